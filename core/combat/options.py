"""Ways to attack that trade difficulty for damage."""

from typing import NamedTuple

from core.d6.die_code import DieCode
from core.d6.effects import Effect
from core.errors import DiceError
from core.notation.hints import SEPARATOR
from core.notes import Note
from core.sheets.character import Character
from core.sheets.skills import AGILITIES
from core.text import fold, near_names
from core.words import listed, say

STUMBLES = {"prone": "tripped", "pushed": "pushed"}
"""The markers that put their target off balance, each with the name of the effect that does so."""
_STUMBLE = DieCode(-2)


class Option(NamedTuple):
    """A way to attack. Its `name` is the key of a `Note`.

    An option with a `marker` does no damage. A hit leaves an effect of that name instead.
    """

    name: str = ""
    difficulty: int = 0
    damage: DieCode = DieCode(0)
    marker: str = ""
    is_all_out: bool = False
    takes_bonus: bool = True  # under the rule damage_bonus


OPTIONS = (
    Option("all-out", -6, DieCode(1), is_all_out=True),
    Option("full auto", -6, DieCode(2)),
    Option("sweep", -6, DieCode(-3)),
    Option("lunge", 3, DieCode(-1)),
    Option("grab", 6, marker="grabbed"),
    Option("trip", 6, marker="prone"),
    Option("push", 3, marker="pushed"),
    Option("tackle", 3, marker="tackled"),
    Option("head", 3, DieCode(0, 12)),
    Option("heart", 12, DieCode(0, 12)),
    Option("arm", 3, DieCode(0, -2), takes_bonus=False),
    Option("leg", 3, DieCode(0, -1), takes_bonus=False),
    Option("hand", 12, DieCode(0, -2), takes_bonus=False),
)


def effects_of(marker: str, target: Character) -> list[Effect]:
    """Return what a hit with a marker leaves. A trip or a push also hinders the next roll that takes agility."""
    name = STUMBLES.get(marker)
    agility = target.entry(*AGILITIES)
    if not (name and agility):
        return [Effect(marker)]
    stumble = Effect(name, _STUMBLE, agility.name, ends="next-roll")
    return [stumble] if name == marker else [Effect(marker), stumble]


def option_named(name: str) -> Option:
    """With no name, return one that changes nothing."""
    key = fold(name.partition(SEPARATOR)[0]).replace("-", " ")
    for option in (Option(), *OPTIONS):
        if option.name.replace("-", " ") == key:
            return option
    names = [option.name for option in OPTIONS]
    raise DiceError(
        say("The options are: {names}.", names=listed([Note(name) for name in names])),
        name,
        fixes=near_names(name, names),
    )
