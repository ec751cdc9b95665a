"""The text of a sheet, until it is saved or dropped."""

from typing import NamedTuple

from bot.model.ids import NO_SHEET, SheetId
from core.sheets.character import Character
from core.sheets.creation import Genre
from core.sheets.mend import Mend


class Draft(NamedTuple):
    """`over` is the sheet that it will replace, and `opened` that sheet's text when an edit began.

    A draft with a `genre` is a new character, and is held against that genre's budget.
    """

    id: int
    text: str
    over: SheetId = NO_SHEET
    opened: str = ""
    genre: Genre | None = None
    mends: tuple[Mend, ...] = ()


class Reading(NamedTuple):
    """What a draft's texts hold. `mends` has each answer to each doubt, for each character."""

    characters: list[Character]
    opened: Character | None
    mends: list[list[Mend]]
    may_have_additions: bool = False
