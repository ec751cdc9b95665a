"""What differs between two versions of a sheet, in a few words for each thing."""

from typing import TypeVar

from core.d6.effects import SCOPES, Effect
from core.notes import Note
from core.sheets.character import Character
from core.sheets.descriptions import entry_text, power_details
from core.sheets.entries import Entry, Power, bonus_text
from core.sheets.powers import UNKNOWN

T = TypeVar("T")


def changes(before: Character, after: Character) -> list[Note]:
    """Return each change to points, wounds, counters and codes, such as "dodge 3D → 3D+1"."""
    old = _facts(before, after)
    new = _facts(after, before)
    pairs = {key: (old.get(key), new.get(key)) for key in new | old}
    return [
        Note("changed", what=what, was=Note("none") if was is None else was, now=Note("none") if now is None else now)
        for (what, _), (was, now) in pairs.items()
        if was != now
    ]


def _facts(sheet: Character, other: Character) -> dict[tuple[str, str], str | int | None]:
    """Return a sheet's values by what they are of, less the entries and powers that are the same on another."""
    entries = _not_among(sheet.entries, other.entries)
    powers = _not_among(sheet.powers, other.powers)
    health = sheet.health
    fields = {
        Note("name"): sheet.name,
        Note("character_points"): sheet.character_points,
        Note("fate_points"): sheet.fate_points,
        Note("wounds"): health.wound.word,
        Note("body_points"): health.body_points and f"{health.body_left}/{health.body_points}",
        Note("wound_levels"): sheet.traits.wound_levels,
        Note("size"): str(sheet.traits.scale) if sheet.traits.scale else None,
        **{Note("static", name=key): value for key, value in sheet.traits.statics},
    }
    facts: dict[tuple[str, str], str | int | None] = {(name, "field"): value for name, value in fields.items()}
    facts |= {(counter.name, "counter"): str(counter)[len(counter.name) + 1 :] for counter in sheet.counters}
    facts |= {(Note("effect", name=line.name), str(line.slot)): _line_value(line) for line in sheet.effects}
    facts |= {(Note("power_named", name=power.name), "power"): _power_value(power) for power in powers}
    return facts | {(entry.name, "weapon" if entry.is_weapon else "entry"): _value(entry) for entry in entries}


def _not_among(things: tuple[T, ...], others: tuple[T, ...]) -> list[T]:
    if things == others:
        return []
    known = set(others)
    return [thing for thing in things if thing not in known]


def _value(entry: Entry) -> str:
    return entry_text(entry)[len(entry.name) :].lstrip(" =")


def _line_value(line: Effect) -> str:
    if line.upkeep or not line.code:
        return Note("kept_up" if line.upkeep else "marker")
    return Note("adds", value=bonus_text(line.code), scope=Note(line.to) if line.to in SCOPES else line.to)


def _power_value(power: Power) -> str:
    return str(power_details(power._replace(text=""))) or UNKNOWN
