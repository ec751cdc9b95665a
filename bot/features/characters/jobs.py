"""The parts of /character that run in a worker. Each imports the reader itself, so that the bot never loads it."""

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
    from core.sheets.reading import import_sheets, parse_stat_blocks

    characters = mended(import_sheets(draft.text, skills), draft.mends)
    opened = parse_stat_blocks(draft.opened)[0] if draft.opened else None
    return Reading(characters, opened, [_mends_of(character, at) for at, character in enumerate(characters)])


def _mends_of(character: Character, number: int) -> dict[str, Mend]:
    """Return the ways to file a character's first open figures, by their values in the select."""
    from core.sheets.mending import open_figures

    figures = enumerate(open_figures(character)[:_MOST_FIGURES])
    return {f"{at} {filing}": Mend(number, figure.words, filing) for at, figure in figures for filing in figure.filings}
