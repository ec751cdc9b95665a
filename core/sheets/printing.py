"""A sheet as a stat block that reads back as the same sheet.

A stat block is always English.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from core import limits
from core.errors import DiceError
from core.health.wounds import Health
from core.sheets.character import Character
from core.sheets.descriptions import Quote, entry_text, power_details, quoted
from core.sheets.editing import in_old_order
from core.sheets.formats import export_sheet
from core.sheets.reader.labels import LABELS, attribute_named, is_a_name, key_of, term_of
from core.sheets.reading import parse_stat_blocks

_HEADINGS = {"skill": "Skills", "stat": "Other", "weapon": "Weapons", "melee": "Weapons", "armor": "Armor"}
_PLAIN = re.compile(r"[^\W\d_]++(?:(?:[ '’/-]|: )[^\W\d_]++)*+")


def printed(sheet: Character) -> str:
    """Return a sheet as text. Words that the reader would take for something else stand «in quotes»."""
    sheet = replace(sheet, effects=())  # they are no part of a stat block
    for quote in (str, _if_odd):
        text = "\n".join(_lines(sheet, quote))
        with suppress(DiceError):
            if [in_old_order(sheet, read_back) for read_back in parse_stat_blocks(text)] == [sheet]:
                return text
    return "\n".join(_lines(sheet, quoted))


def printed_to_edit(sheet: Character) -> str:
    """Return a sheet as text for a form, which has no room for the texts of its powers.

    One that would be too long to import again comes as an export, which always fits.
    """
    text = printed(replace(sheet, powers=tuple(power._replace(text="") for power in sheet.powers)))
    fits = len(text) <= limits.FILE_BYTES and text.count("\n") < limits.FILE_LINES
    return text if fits else export_sheet(sheet)


def _if_odd(words: str) -> str:
    is_plain = (
        _PLAIN.fullmatch(words)
        and is_a_name(words)
        and LABELS.get(key_of(term_of(words))) in (None, "static", "attribute", "stat")
    )
    return words if is_plain else quoted(words)


def _lines(sheet: Character, quote: Quote) -> Iterator[str]:
    yield f"Name: {quote(sheet.name)}"
    attributes = {entry.name: entry for entry in sheet.entries if entry.kind == "attribute"}
    for name in dict.fromkeys([*attributes, *(entry.attribute for entry in sheet.entries if entry.attribute)]):
        skills = [entry_text(entry, quote) for entry in sheet.entries if entry.attribute == name]
        own = entry_text(attributes[name], quote) if name in attributes else quoted(name)
        is_standard = name == attribute_named(name) and own.startswith(name)
        parting = ": " if name in attributes else "; "
        yield ("" if is_standard else "Attribute: ") + parting.join(filter(None, [own, ", ".join(skills)]))
    for heading in dict.fromkeys(_HEADINGS.values()):
        if entries := [
            entry for entry in sheet.entries if _HEADINGS.get(entry.kind) == heading and not entry.attribute
        ]:
            yield f"{heading}: {'; '.join(entry_text(entry, quote) for entry in entries)}"
    for power in sheet.powers:
        details = power_details(power, quote)
        yield f"Powers: {quote(power.name)} ({details})" if details else f"Powers: {quote(power.name)}"
    traits = sheet.traits
    counters = (str(counter._replace(name=quote(counter.name))) for counter in sheet.counters)
    fields = {
        "Character Points": sheet.character_points,
        "Hero Points" if traits.has_hero_points else "Fate Points": sheet.fate_points,
        "Body Points": _body_points(sheet.health),
        "Wounds": str(sheet.health.wound) if sheet.health.wound else None,
        "Wound levels": traits.wound_levels,
        "Scale": str(traits.scale) if traits.scale else None,
        "Static": ", ".join(f"{key.capitalize()} {value}" for key, value in traits.statics) or None,
        "Counters": "; ".join(counters) or None,
    }
    yield from (f"{label}: {value}" for label, value in fields.items() if value is not None)
    yield from (f"Roll: {entry_text(entry, quote)}" for entry in sheet.entries if entry.kind == "roll")
    yield from (f"Note: {_if_odd(note) if quote is str else quote(note)}" for note in sheet.notes)
    yield from (f"Not used: {quoted(piece)}" for piece in sheet.unread)


def _body_points(health: Health) -> str | int | None:
    return f"{health.body_left} of {health.body_points}" if health.body_lost else health.body_points
