"""Change one thing on a sheet."""

import re
from dataclasses import replace

from core import limits
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.wounds import Health, Wound
from core.notation.reading import read
from core.sheets.character import Character
from core.sheets.entries import Entry, Kind, check_name
from core.sheets.skills import ABBREVIATIONS, ATTRIBUTES, standard_skills
from core.text import fold

FIELDS = ("Name", "Character Points", "Fate Points", "Wounds", "Body Points", "Body Points left")
STATS = ("strength damage", "funds")
_WEAPON = re.compile(r"str ?(?P<adds>\+.+)|damage (?P<alone>.+)")
REMOVE = ("none", "delete", "remove")


def check_title(name: str) -> str:
    """Return a character's or fighter's name, tidied, if it is within the limit."""
    name = " ".join(name.split())
    if not 1 <= len(name) <= limits.NAME_LENGTH or any(c < " " or "\ud800" <= c <= "\udfff" for c in name):
        raise DiceError(f"A name has 1 to {limits.NAME_LENGTH} characters.", name)
    return name


def edited(sheet: Character, name: str, value: str, rules: Rules) -> Character:
    """Return the sheet with one of `FIELDS`, a die code or a saved roll set. The value "none" removes an entry."""
    health = sheet.health
    match fold(name).removesuffix("s"):
        case "name":
            return replace(sheet, name=check_title(value))
        case "character point" | "cp":
            return replace(sheet, character_points=read_count(value, sheet.character_points))
        case "fate point" | "force point" | "fp":
            return replace(sheet, fate_points=read_count(value, sheet.fate_points))
        case "wound" | "wound level":
            wound = Wound.named(value)
            return replace(sheet, health=Health(wound, health.body_points, health.body_lost if wound else 0))
        case "body point":
            return replace(sheet, health=replace(health, body_points=read_count(value, health.body_points) or None))
        case "body points left":
            return replace(sheet, health=health.with_body_left(read_count(value, health.body_left) or 0))
    return _with_entry(sheet, " ".join(name.split()), value.strip(), rules)


def read_count(value: str, held: int | None = None) -> int | None:
    """Read a number, a change to `held` such as +2, or "none"."""
    text = fold(value).replace(" ", "")
    if text in REMOVE:
        return None
    digits = text[1:] if text[:1] in "+-" else text
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 6):
        raise DiceError("This takes a whole number such as 5, or a change such as +2.", value)
    if (number := int(text) if digits == text else (held or 0) + int(text)) < 0:
        raise DiceError(f"That would go below zero: the sheet has {held or 0}.", value)
    return number


def _with_entry(sheet: Character, name: str, value: str, rules: Rules) -> Character:
    old = sheet.entry(name, ABBREVIATIONS.get(fold(name), "") if fold(name) != "tech" else "")
    if fold(value) in REMOVE:
        if not old:
            raise DiceError("The sheet has no such entry.", name)
        return replace(sheet, entries=tuple(entry for entry in sheet.entries if entry is not old))
    check_name(name)
    if not old and len(sheet.entries) >= limits.SHEET_ENTRIES:
        raise DiceError(f"The sheet is at the limit of {limits.SHEET_ENTRIES} entries.")
    new = _entry(sheet, old, old.name if old else name, value)
    entries = tuple(new if entry is old else entry for entry in sheet.entries) if old else (*sheet.entries, new)
    changed = replace(sheet, entries=entries)
    if new.kind == "roll":
        read(value, rules, roller=changed.roller(wounds=False))  # refuses a mistake, or a loop
    return changed


def _entry(sheet: Character, old: Entry | None, name: str, value: str) -> Entry:
    marked = _WEAPON.fullmatch(fold(value))
    text = marked["adds"] or marked["alone"] if marked else fold(value)
    if (code := _written_code(text)) is None:
        if old and old.kind != "roll":
            raise DiceError(f"{name} takes a die code, such as 4D+1. To save other dice, use a new name.", value)
        return Entry(name, "roll", text=value)
    kind = _kind(old, fold(name), is_weapon=bool(marked), is_bonus=text.startswith("+"))
    if kind not in ("armor", "melee"):
        if text.startswith(("+", "-")):
            raise DiceError("Give the whole code, such as 4D+1. A weapon that adds to strength is STR+1D.", value)
        if "d" not in text:
            raise DiceError(f"{value} has no dice.", value, fixes=[f"{text}D"] if text.isdigit() else [])
    attributes = {fold(entry.name): entry.name for entry in sheet.entries if entry.kind == "attribute"}
    attribute = (old and old.attribute) or attributes.get(
        standard_skills(frozenset(attributes)).get(fold(name), ""), ""
    )
    return Entry(name, kind, code.n, code.adj, attribute if kind == "skill" else "")


def _kind(old: Entry | None, key: str, *, is_weapon: bool, is_bonus: bool) -> Kind:
    """Return what a code is: a weapon if it says so, else what it was before, else what its name suggests."""
    if is_weapon or (old and old.kind in ("weapon", "melee")):
        return "melee" if is_bonus else "weapon"
    if old and old.kind != "roll":
        return old.kind
    if key.split()[-1] in ("armor", "armour"):
        return "armor"
    return "attribute" if key in ATTRIBUTES else "stat" if key in STATS else "skill"


def _written_code(text: str) -> DieCode | None:
    """Return a bare die code. In a roll 4d6 is plain dice and "4D 2" a mistake, so those are left to the parser."""
    words = fold(text)
    if any(word[:1].isdigit() for word in words.replace(" ", "").split("d")[1:]):
        return None
    try:
        code = DieCode.parse_str(text)
    except DiceError:
        return None
    return code if 0 <= code.n <= limits.DICE and abs(code.adj) <= limits.NUMBER else None
