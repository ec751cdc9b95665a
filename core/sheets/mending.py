"""Put right what the reader guessed at or left unused, without touching the text."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core.errors import DiceError
from core.sheets.character import Character
from core.sheets.entries import Entry, check_name, is_fit_name
from core.sheets.gear import usual_kind
from core.sheets.imports import each_its_own
from core.sheets.mend import Filing, Mend
from core.sheets.reader.cells import tokens_of
from core.sheets.reader.gear import thing_in
from core.sheets.reader.records import Record
from core.sheets.reader.tokens import codes_in
from core.sheets.values import check_title
from core.words import Sentence, say


class Figure(NamedTuple):
    """Words that were guessed at, with the entry that came of it, or else that were not used."""

    words: str
    entry: Entry | None = None

    @property
    def filings(self) -> list[Filing]:
        """Without a name and a code, it can only be a note."""
        is_whole = self.entry or (codes_in(tokens_of(self.words)) and is_fit_name(self.name))
        return ["skill", "weapon", "armor", "note"] if is_whole else ["note"]

    @property
    def name(self) -> str:
        return self.entry.name if self.entry else thing_in(Record("gear", "", tokens_of(self.words))).name


def open_figures(sheet: Character) -> list[Figure]:
    entries = {entry.key: entry for entry in sheet.entries}
    guesses = [warning.gaps for warning in sheet.warnings if isinstance(warning, Sentence) and "entry" in warning.gaps]
    guessed = [Figure(gaps["words"], entries[gaps["entry"]]) for gaps in guesses if gaps["entry"] in entries]
    return [*guessed, *map(Figure, dict.fromkeys(sheet.unread))]


def mended(sheets: Sequence[Character], mends: Sequence[Mend]) -> list[Character]:
    """Return the sheets with each mend made that still has something to mend."""
    changed = list(sheets)
    for at, words, filing in mends:
        if at >= len(changed):
            continue
        if not filing:
            changed[at] = replace(changed[at], name=check_title(words))
        elif figure := next((figure for figure in open_figures(changed[at]) if figure.words == words), None):
            changed[at] = _filed(changed[at], figure, filing)
    return each_its_own(changed) if mends else changed


def _filed(sheet: Character, figure: Figure, filing: Filing) -> Character:
    old = figure.entry
    warnings = tuple(one for one in sheet.warnings if not (old and getattr(one, "gaps", {}).get("entry") == old.key))
    sheet = replace(sheet, warnings=warnings, unread=tuple(words for words in sheet.unread if words != figure.words))
    if old and filing == ("weapon" if old.is_weapon else old.kind):  # the guess was right
        return sheet
    sheet = sheet.without(old) if old else sheet
    if filing == "note" or filing not in figure.filings:
        return replace(sheet, notes=(*sheet.notes, figure.words))
    first = codes_in(tokens_of(figure.words))[:1]
    code = old.code if old else first[0].code
    is_bonus = bool(first) and first[0].kind == "bonus"
    entry = Entry(figure.name, "melee" if filing == "weapon" and is_bonus else filing, code.n, code.adj)
    if filing == "skill":
        attribute = sheet.entry(sheet.attribute_of(entry.name))
        code += attribute.code if attribute and is_bonus else 0
        entry = replace(entry, dice=code.n, pips=code.adj, attribute=attribute.name if attribute else "")
    elif filing == "weapon":
        entry = replace(entry, weapon=entry.weapon._replace(kind=usual_kind(entry.name)))
    check_name(entry.name)
    if code < 0 and entry.kind != "melee":
        raise DiceError(say("{code} is below nothing, so it can only be a note.", code=code))
    if any(other.key == entry.key for other in sheet.entries):
        raise DiceError(say("The sheet already has {name}. Press Edit to give this another name.", name=entry.name))
    return sheet.with_entry(entry)
