"""The archetypes and foes that come with the bot.

Each is written as a stat block, in a text file beside this one. `python -m tests.stock` reads those into `sheets.json`,
so that the bot need not load the reader of sheets.
"""

import json
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import get_args

from core import Character, DiceError, Rules
from core.sheets.creation import Genre, usual_genre
from core.sheets.formats import sheet_from
from core.text import fold
from core.words import say


@cache
def archetypes() -> list[tuple[Genre, Character]]:
    return [(genre, sheet) for genre in get_args(Genre) for sheet in _read(genre)]


def archetype(name: str, genre: Genre | None) -> tuple[Genre, Character]:
    known = {fold(sheet.name): (its, sheet) for its, sheet in archetypes() if genre in (None, its)}
    if fold(name) in known:
        return known[fold(name)]
    near = get_close_matches(fold(name), known, n=4, cutoff=0)
    reason = say("There is no such archetype in {genre}.", genre=genre) if genre else say("There is no such archetype.")
    raise DiceError(reason, name, fixes=[known[key][1].name for key in near])


def first_archetype(genre: Genre | None, rules: Rules) -> tuple[Genre, Character]:
    return next(found for found in archetypes() if found[0] == (genre or usual_genre(rules)))


@cache
def foes() -> Mapping[str, Character]:
    """By folded name."""
    return {fold(sheet.name): sheet for sheet in _read("foes")}


def _read(name: str) -> list[Character]:
    by_file = json.loads(files(__name__).joinpath("sheets.json").read_bytes())
    return [sheet_from(data) for data in by_file[name]]
