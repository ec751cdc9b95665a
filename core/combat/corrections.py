"""The GM's last word on a fighter."""

import re
from dataclasses import replace
from typing import NamedTuple

from core import limits
from core.combat.fight import Fight
from core.combat.fighter import Condition, Fighter
from core.errors import DiceError
from core.health.damage_tables import VEHICLE_LEVELS
from core.health.wounds import Wound
from core.sheets.character import Character
from core.sheets.entries import NO_DICE
from core.sheets.values import REMOVE, check_title, is_number, read_count, written_code
from core.text import fold

_DICE_IN_A_CONDITION = re.compile(r"\(?([-+] ?\d+(?:d6?(?: ?[-+] ?\d+)?)?)\)?(?!\w)")
_LONGEST_CONDITION = 30


class Correction(NamedTuple):
    wounds: str = ""
    body: str = ""
    initiative: int | None = None
    condition: str = ""
    rounds: int | None = None


def corrected(fight: Fight, fighter: Fighter, change: Correction) -> Fight:
    if change.rounds and not change.condition:
        raise DiceError("Give the condition that lasts so many rounds.")
    if change == Correction():
        raise DiceError("Give wounds, body, initiative or a condition.")
    if change.wounds and change.body:
        raise DiceError("Body Points and the wound level follow each other, so give just one.")
    fighter = fight.numbered(fighter.number) or fighter  # correcting one of a group may have moved the others
    health = fighter.health
    if change.body:
        if not is_number(change.body):
            raise DiceError("Give the Body Points left, such as 12, or a change such as +5.", change.body)
        fighter = fighter.with_health(health.with_body_left(read_count(change.body, health.agreed().body_left) or 0))
    if change.wounds:
        fighter = fighter.with_health(health.with_wound(_level(change.wounds, fighter.character)))
        fighter = replace(fighter, out_until=None, stunned_until=None)
    if change.condition:
        until = fight.round + change.rounds - 1 if change.rounds else None
        fighter = replace(fighter, conditions=_with_condition(fighter.conditions, change.condition, until))
    fight = fight.with_fighter(fighter)
    return fight if change.initiative is None else fight.with_initiative(fighter, change.initiative)


def _level(name: str, character: Character) -> Wound:
    if not character.is_vehicle:
        return Wound.SEVERELY_WOUNDED if fold(name) == "severe" else Wound.named(name)
    levels = {fold(words): level for level, words in VEHICLE_LEVELS.items()}
    return levels.get(fold(name).removesuffix(" damage")) or Wound.named(name)


def _with_condition(conditions: tuple[Condition, ...], text: str, until: int | None) -> tuple[Condition, ...]:
    if fold(text) in (*REMOVE, "clear"):
        return ()
    found = _DICE_IN_A_CONDITION.search(fold(text))
    name = _DICE_IN_A_CONDITION.sub(" ", fold(text), count=1).strip(" ,:")
    if re.search(r"\d", name):
        raise DiceError("Give a condition's dice once, with a sign, as in: dazzled -1D.", text)
    code = written_code(found[1]) if found else NO_DICE
    if code is None or len(name) > _LONGEST_CONDITION:
        raise DiceError(f"A condition has up to {_LONGEST_CONDITION} letters, and any dice, as in: dazzled -1D.", text)
    name = check_title(name or "condition")
    others = [condition for condition in conditions if condition.name != name]
    if len(others) >= limits.CONDITIONS:
        raise DiceError(f"A fighter has at most {limits.CONDITIONS} conditions. Set none to clear them.")
    return (*others, Condition(name, code, until))
