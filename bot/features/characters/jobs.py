"""The parts of /character that run in a worker. Each imports the reader itself, so that the bot never loads it."""

from collections.abc import Sequence
from functools import lru_cache

from bot.model.drafts import Draft, Reading
from core import Character, limits
from core.sheets.imports import Skills
from core.sheets.mend import Mend

_MOST_FIGURES = 25  # a select has no more choices


def text_of_file(data: bytes) -> str:
    """Return an uploaded file as a draft's text. A Foundry pack is condensed, so that no press has to read it again."""
    from core.sheets.decoding import decode
    from core.sheets.reading import condensed, import_sheets

    text = decode(data)
    return condensed(import_sheets(text)) if len(text) > limits.FILE_BYTES else text


def text_to_edit(character: Character) -> str:
    from core.sheets.printing import printed_to_edit

    return printed_to_edit(character)


def read_draft(draft: Draft, skills: Skills) -> Reading:
    from core.sheets.mending import mended

    characters = mended(_imported(draft.text, skills), draft.mends)
    opened = _as_opened(draft.opened) if draft.opened else None
    return Reading(characters, opened, [_mends_of(character, at) for at, character in enumerate(characters)])


@lru_cache(maxsize=4)  # each press on a preview reads its draft again
def _imported(text: str, skills: Skills) -> Sequence[Character]:
    from core.sheets.reading import import_sheets

    return import_sheets(text, skills)


@lru_cache(maxsize=4)
def _as_opened(text: str) -> Character:
    from core.sheets.reading import parse_stat_blocks

    return parse_stat_blocks(text)[0]


def _mends_of(character: Character, number: int) -> dict[str, Mend]:
    """Return the ways to file a character's first open figures, by their values in the select."""
    from core.sheets.mending import open_figures

    figures = enumerate(open_figures(character)[:_MOST_FIGURES])
    return {f"{at} {filing}": Mend(number, figure.words, filing) for at, figure in figures for filing in figure.filings}
