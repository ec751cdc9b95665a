"""What a fighter does in a forecast: one attack in a round, and a dodge if that pays."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, cast

from core.combat import casting
from core.combat.actions import ActionContext
from core.combat.actors import Defence, Fighter
from core.combat.arms import BARE_HANDS, Arms, weapons_of
from core.combat.attacks import as_it_would_be
from core.combat.blows import Blow
from core.combat.casting import Cast, Trial
from core.combat.crews import at_the_helm
from core.combat.defence import UNDEFENDED, to_beat
from core.combat.defending import Defend, read_defence
from core.combat.exchanges import Attack
from core.combat.margins import is_a_spell, with_margin_to
from core.combat.odds import odds_of
from core.combat.plans import no_resistance
from core.combat.scene import Scene
from core.d6.spells import margin_bonus
from core.errors import DiceError
from core.health.wounds import Wound
from core.notation.requests import Request, die_code_of
from core.sheets.powers import power_named
from core.throws import thrower

Move = Attack | Cast
WITH_A_DODGE = 2  # actions in the round
_NOTHING_IS_THROWN = ActionContext(0, thrower(None))
_NEGLIGIBLE = 1e-5


class Plan(NamedTuple):
    """A move against one target. `damages` has the chance that it gets as far as its blow, with each damage roll."""

    blow: Blow
    aim: Request | None
    damages: dict[Request, float]
    resistance: Request


def is_out(fighter: Fighter) -> bool:
    return fighter.is_out_cold or fighter.health.wound >= Wound.INCAPACITATED


def body_of(scene: Scene, fighter: Fighter) -> Fighter:
    """Return what an attack on a fighter strikes: their vehicle, or else themselves."""
    return scene.vehicle_of(fighter) or fighter


def moves_of(scene: Scene, fighter: Fighter) -> list[Move]:
    """Return each way in which a fighter might do harm. Some may turn out to be impossible."""
    vehicle = scene.vehicle_of(fighter)
    sheet = (vehicle or fighter).character
    arms = [Arms(weapon.name) for weapon in weapons_of(sheet)]
    if not vehicle:
        arms += [*fighter.used, *([] if sheet.is_vehicle else [Arms(BARE_HANDS)])]
    attacks: list[Move] = [Attack(weapon, skill) for weapon, skill in arms]
    return attacks + [Cast(power.name) for power in fighter.character.powers if power.damage]


def planned(scene: Scene, fighter: Fighter, target: Fighter, move: Move, *, has_dodged: bool = False) -> Plan:
    """Have the engine read all the rolls of a move. It raises DiceError for one that cannot be made."""
    attacker = replace(fighter, actions=WITH_A_DODGE, acted=1) if has_dodged else fighter
    blow, trials = _blow(scene, attacker, target, move)
    rolls = {waiting.name: waiting.request for waiting in blow.waiting}
    if "resistance" not in rolls:
        raise no_resistance(target)
    damages: dict[Request, float] = defaultdict(float)
    for bonus, chance in _margin_bonuses(trials).items():
        damages[blow.grown(rolls["damage"], bonus)] += chance
    return Plan(blow, rolls.get("attack"), damages, rolls["resistance"])


def can_be_dodged(scene: Scene, fighter: Fighter, target: Fighter, move: Move) -> bool:
    """Return whether a dodge makes any difference to a move. Under some rules, it counts only at range."""
    low, high = (_blow(scene, fighter, target.with_defence(Defence(total)), move)[0] for total in (0, 1))
    return low.terms != high.terms


def dodge_of(scene: Scene, fighter: Fighter) -> Request | None:
    """Return a fighter's dodge as one of two actions, if it then averages more than being undefended."""
    try:
        by = at_the_helm(scene, fighter, "", None)
        dodge = read_defence(Defend(actions=WITH_A_DODGE), by, scene.rules)
    except DiceError:
        return None
    average = to_beat(Defence(0), scene.rules) + odds_of(dodge).mean
    return dodge if die_code_of(dodge).n and average > UNDEFENDED else None


def _blow(scene: Scene, attacker: Fighter, target: Fighter, move: Move) -> tuple[Blow, list[Trial]]:
    """Return a move's blow, and the rolls of a power that must pass before it."""
    if isinstance(move, Attack):
        return as_it_would_be(scene, attacker, target, move, _NOTHING_IS_THROWN), []
    trials = casting.trials(scene.rules, attacker, [target], move, _NOTHING_IS_THROWN)
    (blow,) = casting.blows_of(scene, attacker, [target], move, len(trials), _NOTHING_IS_THROWN)
    if is_a_spell(power_named(attacker.character, move.power), attacker.character):
        blow = cast(Blow, with_margin_to(move.margin, [blow])[0])
    return blow, trials


def _margin_bonuses(trials: list[Trial]) -> dict[int, float]:
    """Return the chance that a power works with each bonus for its margin. That of its worst roll counts."""
    return _bonuses_of(tuple(trials)) if trials else {0: 1.0}


@lru_cache(maxsize=256)
def _bonuses_of(trials: tuple[Trial, ...]) -> dict[int, float]:
    def chance_of_at_least(margin: int) -> float:
        harder = [trial._replace(number=trial.number + margin) for trial in trials]
        return float(casting.chance_to_work(casting.chances_of(harder)))

    chances: dict[int, float] = defaultdict(float)
    margin = 0
    left = chance_of_at_least(0)
    while left > _NEGLIGIBLE:
        beyond = chance_of_at_least(margin + 1)
        chances[margin_bonus(margin)] += left - beyond
        margin, left = margin + 1, beyond
    return chances
