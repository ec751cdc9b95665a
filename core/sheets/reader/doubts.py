"""Say what was guessed, and what was read but looks wrong."""

from collections.abc import Iterator

from core.sheets.character import Character
from core.sheets.entries import Entry
from core.words import Sentence, say

_MOST_NAMED = 5
_MOST_DICE = 30


def guessed(entry: Entry, words: str) -> Sentence:
    """Return the warning for an entry that is a guess. `mending` finds the entry again by its gaps."""
    gaps = {"name": entry.name, "words": words, "entry": entry.key}
    if entry.is_weapon:
        return say("{name} was read as a weapon, from: {words}", **gaps)
    if entry.kind == "armor":
        return say("{name} was read as armour, from: {words}", **gaps)
    if entry.kind == "attribute":
        return say("{name} was read as an attribute, from: {words}", **gaps)
    return say("{name} was read as a skill, from: {words}", **gaps)


def doubts(sheet: Character) -> Iterator[Sentence]:
    entries = sheet.entries
    skills = [entry for entry in entries if entry.kind == "skill"]
    if entries and not sheet.is_vehicle and not any(entry.kind == "attribute" for entry in entries):
        yield say("No attribute was found, so untrained skills and resistance cannot be rolled.")
    if sheet.is_vehicle and not (sheet.entry("maneuverability") or sheet.traits.scale):
        yield say("This has a Body, Hull or Toughness but no Strength, so it is read as a vehicle.")
    below = [
        skill.name for skill in skills if (attribute := sheet.entry(skill.attribute)) and skill.code < attribute.code
    ]
    if below:
        yield say(
            "These skills are below their attribute, so they may be additions to it: {names}.", names=_some(below)
        )
    narrow = [
        one.name for one in skills if (skill := sheet.entry(one.name.partition(":")[0])) and one.code < skill.code
    ]
    if narrow := [name for name in narrow if name not in below]:
        yield say(
            "These are below the skill that they narrow, so they may be weapons or additions: {names}.",
            names=_some(narrow),
        )
    large = [
        f"{entry.name} {entry.code}"
        for entry in entries
        if (entry.pips >= 10 and entry.kind != "stat") or entry.dice > _MOST_DICE
    ]
    large += [
        f"{key} {value}" for key, value in sheet.traits.statics if "soak" not in key and value in range(30, 100, 10)
    ]
    if large:
        yield say("These look too large, as if a scan had misread a D: {names}.", names=_some(large))


def _some(names: list[str]) -> str:
    return ", ".join([*names[:_MOST_NAMED], *(["…"] if len(names) > _MOST_NAMED else [])])
