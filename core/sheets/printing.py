"""A sheet as a stat block that reads back as the same sheet."""

from collections.abc import Iterator
from contextlib import suppress

from core.errors import DiceError
from core.health.wounds import Health
from core.sheets.character import Character
from core.sheets.editing import in_old_order
from core.sheets.entries import Entry, bonus_text
from core.sheets.formats import export_sheet
from core.sheets.gear import usual_kind
from core.sheets.reading import parse_stat_blocks
from core.sheets.skills import ATTRIBUTES
from core.text import fold

_HEADINGS = {"skill": "Skills", "stat": "Other", "weapon": "Weapons", "melee": "Weapons", "armor": "Armor"}


def printed(sheet: Character) -> str:
    """Return a sheet as text. One that no stat block can say, such as with a skill named Move, is its export."""
    text = "\n".join(_lines(sheet))
    with suppress(DiceError):
        if [in_old_order(sheet, read_back) for read_back in parse_stat_blocks(text)] == [sheet]:
            return text
    return export_sheet(sheet)


def entry_text(entry: Entry) -> str:
    """Return an entry as a stat block has it."""
    if entry.kind == "roll":
        return f"{entry.name} = {entry.text}"
    details = ", ".join(filter(None, [*_details(entry), entry.text]))
    head = entry.name if entry.is_weapon or entry.kind == "armor" else f"{entry.name} {_whole(entry)}"
    return f"{head} ({details})" if details else head


def _whole(entry: Entry) -> str:
    return str(entry.code) if entry.dice else f"0D{entry.pips:+}".removesuffix("+0")


def _details(entry: Entry) -> Iterator[str]:
    if entry.is_weapon:
        weapon = entry.weapon
        yield f"damage {bonus_text(entry.code) if entry.kind == 'melee' else _whole(entry)}"
        yield weapon.kind if {weapon.kind, usual_kind(entry.name)} != {"physical"} else ""
        yield weapon.skill and f"skill {weapon.skill}"
        yield "" if weapon.maximum is None else f"maximum {weapon.maximum}"
    elif entry.kind == "armor":
        armor = entry.armor
        yield bonus_text(entry.code) if armor.energy is None else f"{bonus_text(entry.code)} physical"
        yield "" if armor.energy is None else f"{bonus_text(armor.energy)} energy"
        yield f"-{str(armor.penalty).lstrip('+')} Dexterity" if armor.penalty else ""
        yield "worn" if armor.worn else "carried"


def _lines(sheet: Character) -> Iterator[str]:
    yield f"Name: {sheet.name}"
    attributes = {entry.name: entry for entry in sheet.entries if entry.kind == "attribute"}
    for name, attribute in attributes.items():
        skills = [entry_text(entry) for entry in sheet.entries if entry.attribute == name]
        heading = "" if fold(name) in ATTRIBUTES else "Attribute: "
        yield heading + ": ".join(filter(None, [entry_text(attribute), ", ".join(skills)]))
    for heading in dict.fromkeys(_HEADINGS.values()):
        listed = [e for e in sheet.entries if _HEADINGS.get(e.kind) == heading and e.attribute not in attributes]
        if listed:
            yield f"{heading}: {'; '.join(map(entry_text, listed))}"
    traits = sheet.traits
    fields = {
        "Character Points": sheet.character_points,
        "Fate Points": sheet.fate_points,
        "Body Points": _body_points(sheet.health),
        "Wounds": str(sheet.health.wound) if sheet.health.wound else None,
        "Wound levels": traits.wound_levels,
        "Scale": str(traits.scale) if traits.scale else None,
        "Static": ", ".join(f"{key.capitalize()} {value}" for key, value in traits.statics) or None,
        "Counters": "; ".join(map(str, sheet.counters)) or None,
    }
    yield from (f"{label}: {value}" for label, value in fields.items() if value is not None)
    yield from (f"Roll: {entry_text(entry)}" for entry in sheet.entries if entry.kind == "roll")
    yield from (f"Note: {note}" for note in sheet.notes)
    yield from (f"Not read: {piece}" for piece in sheet.unread)


def _body_points(health: Health) -> str | int | None:
    return f"{health.body_left} of {health.body_points}" if health.body_lost else health.body_points
