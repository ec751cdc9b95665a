"""OpenD6 dice, plain dice and their exact odds. docs/library.md shows what is public.

Each name is imported when it is first used, so a program that only rolls dice loads nothing of sheets or fights.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from core.api import odds, roll
    from core.d6.die_code import D, DieCode
    from core.d6.rules import Rules
    from core.d6.simplification import die_code
    from core.d6.wild_die import CriticalFailure, CriticalSuccess, Roll
    from core.encounter import Encounter
    from core.errors import DiceError
    from core.forecast.library import fight_odds
    from core.plain.dice import Dice
    from core.plain.dice_set import DiceSet
    from core.plain.state import DiceState
    from core.probability.distribution import Distribution
    from core.sheets.character import Character
    from core.sheets.reading import parse_stat_blocks

__all__ = [
    "Character",
    "CriticalFailure",
    "CriticalSuccess",
    "D",
    "Dice",
    "DiceError",
    "DiceSet",
    "DiceState",
    "DieCode",
    "Distribution",
    "Encounter",
    "Roll",
    "Rules",
    "die_code",
    "fight_odds",
    "odds",
    "parse_stat_blocks",
    "roll",
]

_HOMES = {
    "odds": "core.api",
    "roll": "core.api",
    "D": "core.d6.die_code",
    "DieCode": "core.d6.die_code",
    "Rules": "core.d6.rules",
    "die_code": "core.d6.simplification",
    "CriticalFailure": "core.d6.wild_die",
    "CriticalSuccess": "core.d6.wild_die",
    "Roll": "core.d6.wild_die",
    "Encounter": "core.encounter",
    "DiceError": "core.errors",
    "fight_odds": "core.forecast.library",
    "Dice": "core.plain.dice",
    "DiceSet": "core.plain.dice_set",
    "DiceState": "core.plain.state",
    "Distribution": "core.probability.distribution",
    "Character": "core.sheets.character",
    "parse_stat_blocks": "core.sheets.reading",
}


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'core' has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return found
