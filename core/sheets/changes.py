"""What differs between two versions of a sheet, in a few words for each thing."""

from core.sheets.character import Character
from core.sheets.entries import Entry
from core.sheets.printing import entry_text


def changes(before: Character, after: Character) -> list[str]:
    """Return each change to points, wounds, counters and codes, such as "dodge 3D → 3D+1"."""
    old = _facts(before)
    new = _facts(after)
    found = []
    for key in new | old:
        was, now = old.get(key), new.get(key)
        if was != now:
            found.append(f"{key[0]} {'none' if was is None else was} → {'none' if now is None else now}")
    return found


def _facts(sheet: Character) -> dict[tuple[str, str], object]:
    health = sheet.health
    fields = {
        "Name": sheet.name,
        "Character Points": sheet.character_points,
        "Fate Points": sheet.fate_points,
        "Wounds": str(health.wound),
        "Body Points": health.body_points and f"{health.body_left}/{health.body_points}",
        "Wound levels": sheet.traits.wound_levels,
        "Scale": sheet.traits.scale or None,
        **{f"Static {key}": value for key, value in sheet.traits.statics},
    }
    facts: dict[tuple[str, str], object] = {(name, "field"): value for name, value in fields.items()}
    facts |= {(counter.name, "counter"): str(counter)[len(counter.name) + 1 :] for counter in sheet.counters}
    return facts | {(entry.name, "weapon" if entry.is_weapon else "entry"): _value(entry) for entry in sheet.entries}


def _value(entry: Entry) -> str:
    return entry_text(entry)[len(entry.name) :].lstrip(" =")
