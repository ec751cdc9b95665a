"""Roll a defence, which a fight then remembers: beforehand, or in answer to an attack."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core.combat.action_count import declare, require_time, with_actions_added
from core.combat.actions import ActionContext, acting_as_one, each_able, hands_of, read_action
from core.combat.actors import Actor, Defence, Fighter
from core.combat.arms import is_close_skill, parry_skill, skill_for
from core.combat.blows import Blow
from core.combat.crews import Station, at_the_helm, handling_of, is_a_manoeuvre, piloting_of, with_handling
from core.combat.cuts import parried_with
from core.combat.defence import counting, is_all_out, parries_at_range, static_defence, to_beat
from core.combat.exchanges import Exchange
from core.combat.outcomes import Guard, NamedRoll, Outcome
from core.combat.scene import Scene
from core.combat.steps import Step, begun
from core.d6.rules import Rules
from core.errors import DiceError, Undecided
from core.notation.heeding import WITH_FATE
from core.notation.hints import without_hint
from core.notation.requests import Request, die_code_of, with_parts
from core.notation.results import throw_request
from core.notation.syntax import Part
from core.play.contest import fixed, read_die_code
from core.sheets.skills import AGILITIES
from core.words import say


class Defend(NamedTuple):
    """A defence as it was asked for."""

    skill: str = ""
    is_full: bool = False
    actions: int | None = None
    may_replace: bool = True  # a defence of this round. Otherwise, that raises AlreadyDefending
    fate: bool = False


class AlreadyDefending(DiceError):
    """A new defence would take the place of one from this round, which may well be better."""


def by_one_press(rules: Rules) -> Defend:
    """Return the defence that a bare press asks for. A static one needs no press, so there it is a full one."""
    return Defend(is_full=rules.defense == "static", may_replace=False)


def defend(scene: Scene, defenders: Sequence[Actor], asked: Defend, context: ActionContext) -> Step:
    """Have one actor defend, or each of a group. Of a crew, one defends their vehicle."""

    def read(defender: Actor) -> tuple[Station, Request]:
        by = at_the_helm(scene, defender, asked.skill, context.pilot)
        request = read_defence(asked, by, scene.rules)
        if asked.is_full:
            require_time(scene, by.hands, asked.actions, takes_the_round=True)
        return by, request

    asked = asked._replace(skill=_skill_meant(defenders[0], asked.skill))
    if not asked.may_replace:
        _require_no_defence(scene, defenders, asked, context)
    able, unable = each_able(defenders, read)
    each = {by.mount.id: (defender, by, request) for defender, (by, request) in reversed(able)}
    rolls: list[NamedRoll] = []
    guards = []
    for defender, by, request in sorted(each.values(), key=lambda one: defenders.index(one[0])):
        result = throw_request(request, context.throw)
        is_parry = is_close_skill(by.hands.character, asked.skill)
        replaced = _of_this_round(scene, by.mount, is_parry=is_parry)
        guards.append(
            Guard(
                target=by.mount.id,
                part=len(rolls),
                is_full=asked.is_full,
                is_parry=is_parry,
                replaced=replaced,
                stops_shots=is_parry and parries_at_range(by.mount),
            )
        )
        rolls.append(NamedRoll("defence", by.hands.id, result))
        scene = declare(scene, defender.id, asked.actions)
        # Attacks use the usual static defence anyway, so nothing is kept of that.
        if result.whole.faces or asked.is_full or asked.skill:
            weapon = parried_with(by.hands.character, asked.skill, by.hands.used) if is_parry else ""
            defence = Defence(int(result.total), asked.is_full, context.key, is_parry=is_parry, weapon=weapon)
            scene = _remembered(scene, by, defence)
        else:
            scene = scene.with_fighter_changed(by.mount.id, lambda now: replace(now, defences=()))
    who = acting_as_one(scene, [defender for defender, _, _ in each.values()], rolls[0].whose)
    return begun(scene, Exchange(context.key, who, tuple(rolls), tuple(guards), unable=unable), asked.actions)


def react(scene: Scene, exchange: Exchange, target: Actor, skill: str, context: ActionContext) -> Step:
    """Have a target answer the blows on them, which are then judged again.

    A defence that they have rolled since, in the same round, serves with no new roll.
    """
    open_blows = [blow for blow in exchange.to_answer if scene.find(blow.target) == target]
    if not open_blows:
        return scene, exchange
    rules = exchange.rules
    kind = open_blows[0].reaction or "dodge"
    is_parry = kind == "parry"
    is_now = scene.round == exchange.round
    rolls = exchange.rolls
    guards: tuple[Guard, ...] = ()
    held = counting(target, rules, up_close=is_parry) if is_now else None
    if not held:
        by = Station(hands_of(target, context.pilot), target)
        declared = None if is_now else 1  # this round's actions do not bear on an earlier round's attack
        skill = skill or (parry_skill(target.character, target.used) if is_parry else "")
        if is_parry and not skill:
            raise Undecided(say("What does {name} defend with?", name=target.name), "skill")
        result = throw_request(read_defence(Defend(skill, actions=declared), by, rules), context.throw)
        guards = (Guard(target=open_blows[0].target, part=len(rolls), is_parry=is_parry),)
        rolls = (*rolls, NamedRoll(kind, by.hands.id, result))
        if is_now:
            scene = _remembered(scene, by, Defence(int(result.total), exchange=exchange.key, is_parry=is_parry))
            scene = with_actions_added(scene, by.hands.id, 1)

    def answered(outcome: Outcome) -> Outcome:
        is_theirs = isinstance(outcome, Blow) and outcome.target == open_blows[0].target
        if not (isinstance(outcome, Blow) and is_theirs and outcome.reaction == kind and not outcome.applied):
            return outcome
        return outcome.against(held, rules) if held else replace(outcome, reaction=None, defence=len(rolls) - 1)

    return scene, replace(exchange, rolls=rolls, outcomes=(*map(answered, exchange.outcomes), *guards)).followed(
        context.throw
    )


def _skill_meant(defender: Actor, typed: str) -> str:
    """Return a hand weapon's skill if the weapon was named, or else what was typed."""
    sheet = defender.character
    entry = sheet.entry(typed) if typed else None
    skill = skill_for(sheet, entry.name, defender.used) if entry and entry.is_weapon else ""
    return skill if skill and is_close_skill(sheet, skill) else typed


def _require_no_defence(scene: Scene, defenders: Sequence[Actor], asked: Defend, context: ActionContext) -> None:
    for defender in filter(lambda one: one.can_act, defenders):
        by = at_the_helm(scene, defender, asked.skill, context.pilot)
        number = _of_this_round(scene, by.mount, is_parry=is_close_skill(by.hands.character, asked.skill))
        if number is not None:
            raise AlreadyDefending(
                say(
                    "{name} already has {number} to hit in this round. A new roll replaces it, even if it is lower.",
                    name=by.mount.name,
                    number=number,
                )
            )


def _of_this_round(scene: Scene, defender: Actor, *, is_parry: bool) -> int | None:
    """Return the number to beat of a dodge, or of a parry, that was rolled in this round."""
    for defence in defender.defences if isinstance(defender, Fighter) else ():
        if defence.round == scene.round and defence.is_parry == is_parry:
            return to_beat(defence, scene.rules)
    return None


def _remembered(scene: Scene, by: Station, defence: Defence) -> Scene:
    pilot = by.hands.number if isinstance(by.hands, Fighter) and by.hands.is_aboard(by.mount) else None
    defence = defence._replace(round=scene.round, pilot=pilot)
    return scene.with_fighter_changed(by.mount.id, lambda now: now.with_defence(defence))


def read_defence(asked: Defend, by: Station, rules: Rules) -> Request:
    """Return the roll of a defence. A vehicle adds its Maneuverability, less its damage, to its pilot's skill."""
    hands, defender = by
    sheet = defender.character
    if is_all_out(hands):
        raise DiceError(say("{name} has attacked all-out, so has no defence in this round.", name=hands.name))
    skill = without_hint(asked.skill, hands.character.names)
    if rules.defense == "static" and not sheet.is_vehicle:
        if asked.fate:
            raise DiceError(say("These rules roll no defence, so there is nothing to double."))
        typed = skill and die_code_of(read_die_code(skill, rules, defender.passive_roller()))
        return replace(fixed(int(typed.measure) if typed else static_defence(sheet), rules), is_veiled=defender.is_foe)
    dodges = (name for name in ("dodge", *AGILITIES) if name in sheet.names)
    skill = skill or (piloting_of(hands.character, sheet) if sheet.is_vehicle else next(dodges, ""))
    if not skill:
        raise Undecided(say("What does {name} defend with?", name=hands.name), "skill")
    if not sheet.is_vehicle:
        return read_action(skill, hands, rules, asked.actions, fate=asked.fate, means=WITH_FATE)
    request = read_action(skill, with_handling(hands, defender), rules, asked.actions, fate=asked.fate, means=WITH_FATE)
    handling = handling_of(defender)
    if not handling or is_a_manoeuvre(request):
        return request
    return with_parts(request, Part(handling.dice, handling.pips, handling.name, "own"))
