"""A sheet as plain data: the form in which it is stored and exported. Keys are spelled out, and never change."""

import json
from dataclasses import replace
from sys import intern
from typing import Any, cast, get_args

from core import limits
from core.errors import DiceError
from core.health.wounds import Health, Wound
from core.sheets.character import Character
from core.sheets.editing import check_title
from core.sheets.entries import Entry, Kind, check_name
from core.sheets.stat_blocks.block import Skills
from core.sheets.stat_blocks.reader import parse_stat_blocks
from core.text import fold

Data = dict[str, Any]
FORMAT = "opend6-bot sheet"
VERSION = 2


def health_data(health: Health) -> Data:
    return {"wound": health.wound.key, "body_points": health.body_points, "body_lost": health.body_lost}


def health_from(data: Data) -> Health:
    return Health(Wound.keyed(data["wound"]), data["body_points"], data["body_lost"])


def _entry_data(entry: Entry) -> Data:
    data = {
        "name": entry.name,
        "kind": entry.kind,
        "dice": entry.dice,
        "pips": entry.pips,
        "attribute": entry.attribute,
        "text": entry.text,
    }
    return {key: value for key, value in data.items() if value}


def _entry_from(data: Data) -> Entry:
    return Entry(
        name=intern(data["name"]),  # most sheets share most of these words
        kind=cast(Kind, intern(data["kind"])),
        dice=data.get("dice", 0),
        pips=data.get("pips", 0),
        attribute=intern(data.get("attribute", "")),
        text=data.get("text", ""),
    )


def sheet_data(sheet: Character) -> Data:
    """Return a sheet as data for JSON."""
    return {
        "name": sheet.name,
        "entries": [_entry_data(entry) for entry in sheet.entries],
        "character_points": sheet.character_points,
        "fate_points": sheet.fate_points,
        "health": health_data(sheet.health),
        "notes": list(sheet.notes),
        "unread": list(sheet.unread),
    }


def sheet_from(data: Data) -> Character:
    """Return the sheet that `sheet_data` gave this data for."""
    return Character(
        name=data["name"],
        entries=tuple(map(_entry_from, data["entries"])),
        character_points=data["character_points"],
        fate_points=data["fate_points"],
        health=health_from(data["health"]),
        notes=tuple(data["notes"]),
        unread=tuple(data["unread"]),
    )


def from_version_1(data: Data) -> Data:
    """Return a sheet's data as version 2 has it. Version 1 named its wound level in words."""
    health = data["health"]
    return data | {"health": health | {"wound": health["wound"].lower().replace(" ", "_")}}


def export_sheet(sheet: Character) -> str:
    """Return the text of a file that `import_sheets` reads back whole."""
    return json.dumps({"format": FORMAT, "version": VERSION, **sheet_data(sheet)}, ensure_ascii=False, indent=1)


def check_fits(sheet: Character) -> None:
    """Refuse a sheet whose export would be too big to import again."""
    if len(export_sheet(sheet).encode()) > limits.FILE_BYTES - 1024:  # wounds and points may add a few bytes
        raise DiceError(f"With its notes, {sheet.name} would be over the limit of {limits.FILE_BYTES // 1024} KB.")


def is_export(text: str) -> bool:
    return text.lstrip().startswith("{") or f'"{FORMAT}"' in text


def import_sheets(text: str, skills: Skills = "totals") -> list[Character]:
    """Return the sheets in an export or in stat blocks, each with a name of its own."""
    sheets = [_from_export(text)] if is_export(text) else parse_stat_blocks(text, skills=skills)
    taken: set[str] = set()
    for at, sheet in enumerate(sheets):
        name = sheet.name
        number = 1
        while fold(name) in taken:
            number += 1
            name = f"{sheet.name[: limits.NAME_LENGTH - 4]} {number}"
        taken.add(fold(name))
        sheets[at] = replace(sheet, name=name)
        check_fits(sheets[at])
    return sheets


def _from_export(text: str) -> Character:
    try:
        data = json.loads(text[text.index("{") : text.rindex("}") + 1])  # it may have come in a code block
        if data.pop("format", None) != FORMAT:
            raise DiceError("That JSON is not a sheet exported by this bot. Paste the stat block as text instead.")
        if data["version"] > VERSION:
            raise DiceError("That sheet was exported by a newer version of this bot.")
        return _checked(sheet_from(from_version_1(data) if data["version"] == 1 else data))
    except DiceError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise DiceError("That exported sheet is damaged, so nothing was read from it.") from None


def _checked(sheet: Character) -> Character:
    """Raise ValueError for a sheet that this bot could not have written: a file may have been edited."""
    health = sheet.health
    counts = [sheet.character_points, sheet.fate_points, health.body_points]
    numbers = [n for n in counts if n is not None] + [health.body_lost, *(entry.dice for entry in sheet.entries)]
    texts = [*sheet.notes, *sheet.unread, *(entry.attribute + entry.text for entry in sheet.entries)]
    for entry in sheet.entries:
        check_name(entry.name)
    sound = (
        all(type(n) is int and 0 <= n <= limits.NUMBER for n in numbers)
        and all(type(entry.pips) is int and abs(entry.pips) <= limits.NUMBER for entry in sheet.entries)
        and all(entry.kind in get_args(Kind) and (entry.text or entry.kind != "roll") for entry in sheet.entries)
        and b"\0" not in "".join(texts).encode()
        and len({fold(entry.name) for entry in sheet.entries}) == len(sheet.entries) <= limits.SHEET_ENTRIES
    )
    if not sound:
        raise ValueError
    return replace(sheet, name=check_title(sheet.name))
