"""What was read, but looks wrong."""

import re
from collections.abc import Iterator

from core.sheets.character import Character
from core.sheets.stat_blocks.words import WEAPON_WORDS
from core.text import fold

_NO_NAME = re.compile(
    r"(?:damage|dmg|range|value|total|dice|code|bonus|and|or|with|to|the|at|for|is|has)\b.{0,3}|\w"
    r"|(?:in|over|under|at|on|against|when|while) [^:]*"
)
_WEAPON_NAME = re.compile(rf"[^:]+ {WEAPON_WORDS}(?<!s)", re.IGNORECASE)
_WEAPON_WITH_A_FIGURE = re.compile(rf"^[^(]{{0,40}}\b{WEAPON_WORDS} \([^()]{{0,20}}\d[0OdD]", re.IGNORECASE)
_SENTENCE_WORDS = {"is", "are", "has", "have", "gives", "does", "can", "who", "that", "its", "their", "gets", "it"}
_MOST_NAMED = 5
_MOST_DICE = 30


def doubts(sheet: Character) -> Iterator[str]:
    entries = sheet.entries
    if entries and not sheet.is_vehicle and not any(entry.kind == "attribute" for entry in entries):
        yield "No attribute was found, so untrained skills and resistance cannot be rolled."
    if sheet.is_vehicle and not (sheet.entry("maneuverability") or sheet.traits.scale):
        yield "This has a Body, Hull or Toughness but no Strength, so it is read as a vehicle."
    below = [
        entry.name
        for entry in entries
        if (attribute := sheet.entry(entry.attribute)) and entry.kind == "skill" and entry.code < attribute.code
    ]
    if below:
        yield f"These skills are below their attribute, so they may be additions to it: {_some(below)}."
    narrow = [
        entry.name
        for entry in entries
        if entry.kind == "skill" and (skill := sheet.entry(entry.name.partition(":")[0])) and entry.code < skill.code
    ]
    if narrow := [name for name in narrow if name not in below]:
        yield f"These are below the skill that they narrow, so they may be weapons or additions: {_some(narrow)}."
    odd = [e.name for e in entries if _NO_NAME.fullmatch(fold(e.name)) or _SENTENCE_WORDS & set(fold(e.name).split())]
    if odd:
        yield f"These look like pieces of a sentence, not names: {_some(odd)}."
    armed = [entry.name for entry in entries if entry.kind == "skill" and _WEAPON_NAME.fullmatch(entry.name)]
    armed += [note for note in sheet.notes if _WEAPON_WITH_A_FIGURE.search(note)]
    if armed:
        yield f"These were not read as weapons, but may be: {_some(armed)}."
    large = [f"{entry.name} {entry.code}" for entry in entries if entry.pips >= 10 or entry.dice > _MOST_DICE]
    large += [
        f"{key} {value}" for key, value in sheet.traits.statics if "soak" not in key and value in range(30, 100, 10)
    ]
    if large:
        yield f"These look too large, as if a scan had misread a D: {_some(large)}."


def _some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + (" and more" if names[_MOST_NAMED:] else "")
