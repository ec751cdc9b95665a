"""Cast a power, or make an effect by hand."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import NamedTuple

from core.combat import plans, turns
from core.combat.action_count import require_time
from core.combat.actions import ActionContext, read_action
from core.combat.actors import Actor, Fighter
from core.combat.blows import Blow
from core.combat.crews import Station
from core.combat.defence import Cover, Range
from core.combat.exchanges import Attack, Exchange
from core.combat.grants import Casting, Grant, lines_for
from core.combat.margins import is_a_spell, with_margin_to
from core.combat.outcomes import Check, NamedRoll, Outcome
from core.combat.scene import Scene
from core.combat.steps import Step, begun
from core.d6.effects import Effect
from core.d6.rules import Rules
from core.d6.spells import Aspect
from core.errors import DiceError, Fix, Undecided
from core.notation.difficulties import read_difficulty
from core.notation.odds import chance, request_odds
from core.notation.requests import Request, die_code_of, with_parts
from core.notation.results import throw_request
from core.notation.syntax import Condition, Part
from core.play.contest import read_side
from core.sheets.character import Character
from core.sheets.effects import Wish, read_wishes, with_effects_added
from core.sheets.entries import Power, PowerRoll
from core.sheets.powers import (
    UNKNOWN,
    VERSUS,
    cases_of,
    check_rolls,
    opposing_skills,
    power_named,
    read_rolls,
    rolls_text,
    skills_to_cast_with,
    with_powers,
)
from core.sheets.skills import ALIKE
from core.text import fold, plain
from core.words import either, say


class Cast(NamedTuple):
    """A cast as it was asked for. Its `difficulty` is one for each roll, or one for all, or whole rolls."""

    power: str
    difficulty: str = ""
    modifier: int = 0
    actions: int | None = None
    fate: bool = False
    range: Range | None = None
    cover: Cover | None = None
    margin: Aspect = "effect"


class Trial(NamedTuple):
    """One of a power's rolls, unthrown, with the number that it must reach and any roll that adds to that."""

    request: Request
    number: int
    against: Request | None = None

    def chance(self) -> Fraction:
        """Return the exact chance that it passes. A wild 1 that awaits the GM counts as cancelling."""
        odds = request_odds(self.request)
        if self.against and die_code_of(self.against).n:
            return odds.beats(request_odds(with_parts(self.against, Part(0, self.number))))
        return chance(Condition(">=", self.number + (die_code_of(self.against).adj if self.against else 0)), odds)


def make_effect(scene: Scene, maker: Actor, targets: Sequence[Actor], wish: Wish, context: ActionContext) -> Step:
    """Put an effect on some targets, or offer it to those whom its maker may not change."""
    for target in targets:
        if not target.id.can_be_hurt:
            raise DiceError(
                say("{name} has no sheet and is in no fight, so nothing could keep an effect.", name=target.name)
            )
    grants = [_grant(scene, [wish], maker, target, context) for target in targets]
    return begun(scene, Exchange(context.key, maker.id, (), tuple(grants)))


def cast(scene: Scene, caster: Actor, targets: Sequence[Actor], asked: Cast, context: ActionContext) -> Step:
    """Throw a power's rolls, and whatever follows if they all pass. Nothing is thrown until all of it can be."""
    power = power_named(caster.character, asked.power)
    if (is_opposed(power, asked) or power.damage) and not targets:
        others = [one for one in scene.fighters if one.is_foe != caster.is_foe and one.can_act]
        if others:
            raise Undecided(say("Whom does {power} hit?", power=power.name), "target", [one.name for one in others])
    if (asked.range or asked.cover) and not power.aim:
        raise DiceError(
            say("{power} is not aimed, so range and cover do not count. Give a modifier instead.", power=power.name)
        )
    require_time(scene, caster, asked.actions)
    tried = trials(scene.rules, caster, targets, asked, context)
    checks: list[Check] = []
    for at, trial in enumerate(tried):
        against = len(tried) + sum(check.against is not None for check in checks) if trial.against else None
        checks.append(Check(at, trial.number, against))
    outcomes = [Casting(target=caster.id), *_grants(scene, power, caster, targets, len(tried), context)]
    if power.damage:
        outcomes += blows_of(scene, caster, targets or [Actor.named("")], asked, len(tried), context)
    caster.character.spend("fate_points", scene.rules, tried[0].request.fate)  # refuses before a die is thrown

    rolls = [NamedRoll("power", caster.id, throw_request(trial.request, context.throw)) for trial in tried]
    rolls += [
        NamedRoll("opposition", targets[0].id, throw_request(one.against, context.throw))
        for one in tried
        if one.against
    ]
    if is_a_spell(learned(power, asked.difficulty), caster.character):
        outcomes = with_margin_to(asked.margin, outcomes)
    gated = tuple(replace(outcome, checks=tuple(checks)) for outcome in outcomes)
    exchange = Exchange(
        context.key,
        caster.id,
        tuple(rolls),
        gated,
        power=power.name,
        has_text=bool(power.text),
        round=scene.round,
        aimed_at=tuple(target.name for target in targets),
    )
    scene = turns.begun_by(scene, [caster])
    if (known := learned(power, asked.difficulty)) != power and not (caster.is_foe and caster.key):
        scene = scene.changed(caster.id, lambda now: replace(now, character=with_powers(now.character, [known])))
    return begun(scene, exchange.followed(context.throw), asked.actions)


def blows_of(
    scene: Scene, caster: Actor, targets: Sequence[Actor], asked: Cast, skills: int, context: ActionContext
) -> list[Blow]:
    """Return the blow of a power on each target, unthrown. `skills` is the number of its rolls."""
    power = power_named(caster.character, asked.power)
    aimed = asked._replace(fate=asked.fate and scene.rules.fate_lasts_the_round)  # aiming is a roll of its own
    aim = _action(power.aim, power, caster, skills, aimed, scene.rules) if power.aim else None
    hit = read_side(power.damage, scene.rules, caster.passive_roller(for_damage=True))
    attack = Attack(skill=power.aim, range=asked.range, cover=asked.cover)
    return [plans.planned(scene, aim, hit, attack, Station(caster, caster), target, context) for target in targets]


def trials(rules: Rules, caster: Actor, targets: Sequence[Actor], asked: Cast, context: ActionContext) -> list[Trial]:
    """Return a power's rolls as this cast would make them. Ask for any skill or difficulty that is not known."""
    power = power_named(caster.character, asked.power)
    rolls = _as_asked(power, asked.difficulty)
    try:
        check_rolls(caster.character, rolls, asked.difficulty, rules)
    except DiceError as error:
        raise (
            error if asked.difficulty or not error.fixes else Undecided(error.reason, "difficulty", error.fixes)
        ) from None
    _require_known(power, rolls, caster, rules)
    tried = []
    for roll in rolls:
        request = _action(roll.skill, power, caster, len(rolls), asked, rules)
        number = asked.modifier + caster.character.names[fold(roll.skill)].harder
        if skills := opposing_skills(roll.difficulty):
            tried.append(Trial(request, number, _opposition(skills, power, targets, rules, context)))
        else:
            number += read_difficulty(roll.difficulty, rules)
            tried.append(Trial(request if caster.is_foe else replace(request, test=Condition(">=", number)), number))
    return tried


def require_a_likely_target(scene: Scene, caster: Actor, targets: Sequence[Actor], asked: Cast) -> None:
    """Ask who is meant if a power that only helps is aimed at the other side, as a form that needs a target may do."""
    power = power_named(caster.character, asked.power)
    values = [plain(wish.value) for wish in read_wishes(power.effect) if wish.value]
    only_helps = not power.damage and bool(values) and not any(value.startswith("-") for value in values)
    if only_helps and targets[0].is_foe != caster.is_foe:
        allies = [one.name for one in scene.fighters if one.is_foe == caster.is_foe]
        raise Undecided(say("Who is {power} for?", power=power.name), "target", allies)


def is_opposed(power: Power, asked: Cast) -> bool:
    """Return whether the target rolls against this cast."""
    return any(opposing_skills(roll.difficulty) for roll in _as_asked(power, asked.difficulty))


def chances_of(tried: Sequence[Trial]) -> list[Fraction]:
    """Return the chance of each of a power's rolls."""
    return [trial.chance() for trial in tried]


def chance_to_work(chances: Sequence[Fraction]) -> Fraction:
    """Return the chance that a power works, which takes every one of its rolls."""
    return prod(chances, start=Fraction(1))


def learned(power: Power, difficulty: str) -> Power:
    """Return a power with what a cast has told of it. A difficulty that only it left open differs from cast to cast."""
    if power.rolls and all(roll.skill for roll in power.rolls):
        return power
    rolls = _as_asked(power, difficulty)
    kept = [
        new._replace(difficulty=old.difficulty or new.difficulty) for new, old in zip(rolls, power.rolls, strict=False)
    ]
    return power._replace(rolls=(*kept, *rolls[len(kept) :]))


def _as_asked(power: Power, difficulty: str) -> tuple[PowerRoll, ...]:
    """One difficulty alone is for each roll that has none, or for all if each has."""
    rolls = power.rolls or (PowerRoll(),)
    if VERSUS.search(fold(difficulty)):
        given = read_rolls(difficulty)
        if all(roll.skill for roll in given):
            return given
        difficulty = ";".join(roll.difficulty or UNKNOWN for roll in given)
    numbers = [fold(number) for number in difficulty.split(";") if number.strip()]
    if len(numbers) == 1:
        is_open = [len(cases_of(roll.difficulty)) != 1 for roll in rolls]
        numbers = [numbers[0] if is_it or not any(is_open) else UNKNOWN for is_it in is_open]
    if numbers and len(numbers) != len(rolls):
        reason = say("Give one difficulty, or one for each of its rolls: {rolls}.", rolls=rolls_text(rolls))
        raise DiceError(reason, difficulty)
    return tuple(
        roll if number == UNKNOWN else roll._replace(difficulty=number)
        for roll, number in zip(rolls, numbers or [UNKNOWN] * len(rolls), strict=True)
    )


def _require_known(power: Power, rolls: tuple[PowerRoll, ...], caster: Actor, rules: Rules) -> None:
    for at, roll in enumerate(rolls):
        cases = cases_of(roll.difficulty)
        if not roll.skill:
            reason = say("Which skill casts {power}?", power=power.name)
            answers = {skill: roll._replace(skill=skill) for skill in skills_to_cast_with(caster.character)}
        elif len(cases) != 1:
            reason = say("How hard is the {skill} roll of {power} this time?", skill=roll.skill, power=power.name)
            answers = {case: roll._replace(difficulty=fold(case)) for case in cases or rules.bands}
        else:
            continue
        fixes = [Fix(rolls_text([*rolls[:at], new, *rolls[at + 1 :]]), says) for says, new in answers.items()]
        raise Undecided(reason, "difficulty", fixes, by_button=not roll.skill)


def _action(skill: str, power: Power, caster: Actor, skills: int, asked: Cast, rules: Rules) -> Request:
    """Each of a power's skills is an action. Casting it afresh takes the place of keeping it up."""
    caster = caster.with_effects(
        one for one in caster.effects if not (one.upkeep and fold(one.name) == fold(power.name))
    )
    return read_action(skill, caster, rules, asked.actions, number=skills, fate=asked.fate)


def _opposition(
    skills: Sequence[str], power: Power, targets: Sequence[Actor], rules: Rules, context: ActionContext
) -> Request:
    """Return the target's roll against a power.

    If they lack its skills, whoever may read their sheet is asked for a difficulty. Anyone else must not learn of
    that, so the target then rolls Perception, or failing that their lowest attribute.
    """
    if len(targets) != 1:
        raise DiceError(say("{power} is rolled against one target. Give just one.", power=power.name))
    (target,) = targets
    sheet = target.character
    best = _best_of(sheet, skills)
    if not best and context.seen(target) != target:
        codes = [entry for entry in sheet.entries if entry.kind == "attribute"] or sheet.entries
        rolled = [entry for entry in codes if entry.kind in ("attribute", "skill", "stat") and entry.dice]
        lowest = min(rolled, key=lambda entry: entry.code, default=None)
        best = _best_of(sheet, ["perception"]) or (lowest.name if lowest else "")
    if not best:
        reason = say("How hard is that? {name} has no {skill} to roll.", name=target.name, skill=either(skills))
        raise Undecided(reason, "difficulty", rules.bands)
    return read_side(best, rules, target.passive_roller(scope="opposition"))


def _best_of(sheet: Character, skills: Sequence[str]) -> str:
    """Return whichever of some skills, or else of their like, has the most dice on a sheet."""
    alike = [other for skill in skills for names in ALIKE if skill in names for other in names]
    known = [name for name in skills if name in sheet.names] or [name for name in alike if name in sheet.names]
    return max((name for name in known if sheet.names[name].parts), key=sheet.code, default="")


def _grants(
    scene: Scene, power: Power, caster: Actor, targets: Sequence[Actor], skills: int, context: ActionContext
) -> list[Outcome]:
    """The caster's own comes first, since it ends any earlier cast that they were keeping up."""
    wishes = [wish._replace(name=wish.name or power.name) for wish in read_wishes(power.effect)]
    grants = [_grant(scene, wishes, caster, target, context) for target in targets or [caster] if wishes]
    if not (power.keep_up and caster.id.can_be_hurt):
        return list(grants)
    ends = {(line.fight, line.until, line.rounds) for grant in grants for line in grant.effects}
    fight, until, rounds = ends.pop() if len(ends) == 1 else (None, None, None)
    if fight and not isinstance(caster, Fighter):
        fight = until = None
    fight = fight or (None if caster.key else caster.id.fight)  # nothing remembers them beyond it
    reaches = tuple(grant.target.key for grant in grants if grant.target.key and grant.target != caster.id)
    upkeep = Effect(
        power.name, fight=fight, until=until, key=context.key, upkeep=skills, reaches=reaches, rounds=rounds
    )
    own = [line for grant in grants if grant.target == caster.id for line in grant.effects]
    with_effects_added(caster.character, [*own, upkeep])  # refuses one too many
    others = [
        replace(
            grant,
            keeper=caster.id,
            effects=tuple(line._replace(fight=line.fight or (fight and grant.target.fight)) for line in grant.effects),
        )
        for grant in grants
        if grant.target != caster.id
    ]
    is_untimed = any(grant.is_untimed for grant in grants)
    return [
        Grant(target=caster.id, effects=(*own, upkeep), round=scene.round, at_once=True, is_untimed=is_untimed),
        *others,
    ]


def _grant(scene: Scene, wishes: Sequence[Wish], maker: Actor, target: Actor, context: ActionContext) -> Grant:
    lines = lines_for(scene, wishes, maker, context.seen(target), context.key)
    with_effects_added(target.character, lines)  # refuses one too many
    return Grant(
        target=target.id,
        effects=lines,
        round=scene.round,
        at_once=context.may_change(target),
        is_untimed=not isinstance(target, Fighter) and any(wish.rounds for wish in wishes),
    )
