"""Roll to heal someone, to rest, or to stay conscious or alive."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from core.combat import clocks
from core.combat.action_count import require_time
from core.combat.actions import ActionContext, read_action
from core.combat.actors import Actor, ActorId, Fighter, State
from core.combat.care import Care, Kind
from core.combat.crews import repair_of
from core.combat.exchanges import Exchange
from core.combat.outcomes import NamedRoll, RollName
from core.combat.scene import Scene
from core.combat.steps import Step, begun
from core.d6.rules import Rules
from core.errors import DiceError, Undecided
from core.health.damage_tables import damage_table
from core.health.wounds import Wound
from core.notation.heeding import WITH_FATE
from core.notation.requests import Options, Request, die_code_of
from core.notation.results import throw_request
from core.notation.syntax import Condition
from core.play.contest import read_bare
from core.sheets.character import Character
from core.sheets.skills import STRENGTHS
from core.text import fold
from core.words import say

_TRIALS: dict[Wound, Kind] = {Wound.INCAPACITATED: "stay conscious", Wound.MORTALLY_WOUNDED: "hold on"}
_STAYING_CONSCIOUS = 15


class Heal(NamedTuple):
    """Medicine or repair. With no `dice`, the healer's own skill is rolled."""

    dice: str = ""
    fate: bool = False
    actions: int | None = None


class Rest(NamedTuple):
    """Natural healing. With no `dice`, the patient's Physique is rolled."""

    dice: str = ""
    fate: bool = False


class StandTrial(NamedTuple):
    """Whichever roll is due: to stay conscious, or to stay alive."""

    dice: str = ""


def heal(scene: Scene, healer: Actor, patient: Actor, asked: Heal, context: ActionContext) -> Step:
    """Roll medicine, or for a vehicle repair, or whatever was asked for in their place."""
    _require_hurt(patient)
    healer.require_able()
    require_time(scene, healer, asked.actions)
    if patient.character.is_vehicle:
        care = Care.of("repair", patient)
        dice = _to_roll(asked.dice, repair_of(healer.character))
        question = say("What does {name} roll to repair?", name=healer.name)
    else:
        care = Care.of("medicine", patient)
        dice = _to_roll(asked.dice, _medicine_of(healer.character))
        question = say("What does {name} roll to heal?", name=healer.name)
    if not dice:
        raise Undecided(question, "dice")
    request = read_action(dice, healer, scene.rules, asked.actions, fate=asked.fate, means=WITH_FATE)
    return begun(scene, _thrown(healer, care, _tested(request, care), context), asked.actions)


def rest(scene: Scene, patient: Actor, asked: Rest, context: ActionContext) -> Step:
    """Roll the patient's own Physique, in full."""
    if patient.character.is_vehicle:
        raise DiceError(say("A vehicle does not mend with rest. Leave out rest to repair it."))
    _require_hurt(patient)
    care = Care.of("rest", patient)
    request = _in_full(patient, asked.dice, STRENGTHS, scene.rules, fate=asked.fate)
    return begun(scene, _thrown(patient, care, _tested(request, care), context))


def trial_after(state: State) -> Kind | None:
    """Return the roll that these wounds call for from a player. There is one to stay conscious, and any to hold on."""
    kind = _TRIALS.get(state.health.wound)
    return None if kind == "stay conscious" and (state.out_until or state.has_stood) else kind


def trials_after(exchange: Exchange) -> list[tuple[ActorId, Kind]]:
    """Return each player in a fight whom an exchange's blows have left needing a roll, with that roll."""
    latest = {blow.target: blow.applied for blow in exchange.blows if blow.applied and not blow.impact.on_vehicle}
    due = [(who, trial_after(applied.after)) for who, applied in latest.items() if who.number and not who.is_foe]
    return [(who, kind) for who, kind in due if kind]


def trial_due(fighter: Fighter) -> Kind | None:
    """Return the roll that a fighter has yet to make."""
    return None if fighter.is_foe or fighter.character.is_vehicle else trial_after(fighter.state)


def stand_trial(scene: Scene, fighter: Fighter, dice: str, context: ActionContext) -> Step:
    """Make the roll that is due, to stay conscious or alive."""
    sheet = fighter.character
    if trial_due(fighter) == "hold on":
        care = Care.of("hold on", fighter)
        request = _in_full(fighter, dice, STRENGTHS, scene.rules)
        number = clocks.minutes_dying(fighter, scene.round)
    else:
        care = Care.of("stay conscious", fighter)
        known = [name for name in ("stamina", "willpower", "mettle", *STRENGTHS) if name in sheet.names]
        request = _in_full(fighter, dice, sorted(known, key=sheet.code, reverse=True), scene.rules)
        number = _STAYING_CONSCIOUS
        scene = scene.with_actor(replace(fighter, has_stood=True))
    return begun(scene, _thrown(fighter, care, replace(request, test=Condition(">=", number)), context))


def _require_hurt(patient: Actor) -> None:
    if patient.character.is_vehicle and patient.health.wound in (Wound.UNHURT, Wound.DEAD):
        if patient.health.wound:
            raise DiceError(say("{name} is destroyed.", name=patient.name))
        raise DiceError(say("{name} is not damaged.", name=patient.name))
    if patient.health.wound == Wound.DEAD:
        raise DiceError(say("{name} is dead.", name=patient.name))
    if not (patient.health.wound or patient.is_out_cold or patient.health.body_lost):
        raise DiceError(say("{name} is not hurt.", name=patient.name))


def _medicine_of(sheet: Character) -> str:
    """Return what someone rolls to heal, or nothing. An advanced skill adds to first aid."""
    trained = sheet.entry("medicine", "healing", "first aid")
    if not trained:
        return next((name for name in ("first aid", "medicine", "healing") if name in sheet.names), "")
    return f"first aid+{trained.name}" if trained.is_advanced and "first aid" in sheet.names else trained.name


def _tested(request: Request, care: Care) -> Request:
    """Return a request with the number that it must reach. Body Points come back by any total."""
    has_a_test = care.difficulty and not damage_table(request.rules, vehicle=care.is_on_a_vehicle).counts_body_points
    return replace(request, test=Condition(">=", care.difficulty) if has_a_test else None)


def _thrown(roller: Actor, care: Care, request: Request, context: ActionContext) -> Exchange:
    name: RollName = "healing" if care.kind in ("medicine", "repair") else "recovery"
    roll = NamedRoll(name, roller.id, throw_request(request, context.throw))
    return Exchange(context.key, roller.id, (roll,), (care,)).followed(context.throw)


def _to_roll(typed: str, usual: str) -> str:
    """Return what was typed in place of the usual roll. With a sign, such as +1D, it adds to that."""
    if fold(typed).startswith(("+", "-")):
        return f"{usual} {typed}" if usual else ""
    return typed or usual


def _in_full(actor: Actor, dice: str, names: Sequence[str], rules: Rules, *, fate: bool = False) -> Request:
    dice = _to_roll(dice, next((name for name in names if name in actor.character.names), ""))
    if not dice:
        raise Undecided(say("What is the Physique or Strength of {name}?", name=actor.name), "dice")
    return read_bare(
        dice, rules, actor.passive_roller(), Options(fate=fate), WITH_FATE, partial(die_code_of, typed=dice)
    )
