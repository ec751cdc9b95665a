"""Buy a pip with Character Points."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple
from zlib import crc32

from core.d6.die_code import DieCode
from core.d6.odds import code_odds
from core.d6.rules import Rules
from core.errors import DiceError
from core.sheets.character import Character
from core.sheets.editing import entry_named, with_strength_damage
from core.sheets.entries import Entry, check_name
from core.sheets.skills import ATTRIBUTES, EXTRANORMAL
from core.sheets.terms import terms_of
from core.text import fold
from core.words import say

_MOST_DICE_FOR_ODDS = 100
_COST_OF_A_FIRST_DIE = 20


class Improvement(NamedTuple):
    """The next pip of an `entry`, which may not be on the sheet yet."""

    entry: Entry
    cost: int

    @property
    def to(self) -> DieCode:
        return DieCode(1) if _is_a_first_die(self.entry) else self.entry.code + 1

    def chances(self, rules: Rules) -> list[tuple[str, int, Fraction, Fraction]]:
        """Return each named difficulty at which the pip tells, with the exact chance before and after."""
        if not 1 <= self.entry.dice <= _MOST_DICE_FOR_ODDS:
            return []
        before = code_odds(self.entry.code, rules)
        after = code_odds(self.to, rules)
        rows = [(band, low, before.ccdf(low), after.ccdf(low)) for band, low in rules.bands.items()]
        return [row for row in rows if abs(row[3] - row[2]) >= Fraction(1, 100)]


def next_pip(sheet: Character, name: str) -> Improvement:
    entry = _as_it_stands(sheet, " ".join(name.split()).rstrip(": "))
    if _is_a_first_die(entry):
        return Improvement(entry, _COST_OF_A_FIRST_DIE)
    if entry.kind == "attribute":
        return Improvement(entry, 10 * max(1, entry.dice))
    cost = max(1, entry.dice)
    if entry.is_advanced:
        return Improvement(entry, 2 * cost)
    if ":" in entry.name:
        cost = (cost + 1) // 2
    return Improvement(entry, 2 * cost if sheet.in_english(entry.attribute) in EXTRANORMAL else cost)


def improved(sheet: Character, improvement: Improvement, rules: Rules) -> Character:
    """Return the sheet with the pip paid for and added, to whatever rests on that entry too."""
    if sheet.character_points is None:
        raise DiceError(
            say("{name} has no Character Points on the sheet. Set them first, or set the code itself.", name=sheet.name)
        )
    pips = int(improvement.to.measure - improvement.entry.code.measure)
    raised = sheet.spend("character_points", rules, improvement.cost).with_entry(_raised(improvement.entry, pips))
    return with_strength_damage(with_dependants_raised(raised, improvement.entry, pips), before=sheet)


def dependants(sheet: Character, entry: Entry) -> list[Entry]:
    """Return an attribute's skills, or a skill's specialisations."""
    key = fold(entry.name)
    skills = [other for other in sheet.entries if other.kind == "skill" and not other.is_advanced]
    if entry.kind == "attribute":
        return [skill for skill in skills if fold(skill.attribute or sheet.attribute_of(fold(skill.name))) == key]
    return [skill for skill in skills if fold(skill.name).startswith(f"{key}:")]


def with_dependants_raised(sheet: Character, entry: Entry, pips: int) -> Character:
    raised = {other.key: _raised(other, pips) for other in dependants(sheet, entry)}
    return replace(sheet, entries=tuple(raised.get(other.key, other) for other in sheet.entries))


def _is_a_first_die(entry: Entry) -> bool:
    """Return whether this is Magic or its like, which is not bought by the pip until it has a die."""
    return entry.kind == "attribute" and not entry.dice and terms_of(fold(entry.name))[0] in EXTRANORMAL


def _raised(entry: Entry, pips: int) -> Entry:
    code = DieCode.from_pips(max(0, int(entry.code.measure) + pips))
    return replace(entry, dice=code.n, pips=code.adj)


def _as_it_stands(sheet: Character, name: str) -> Entry:
    """Return a skill or attribute. A new skill stands at its attribute, and a new specialisation at its skill."""
    entry = entry_named(sheet, name)
    if entry and entry.kind in ("attribute", "skill"):
        return (
            replace(entry, attribute=entry.attribute or sheet.attribute_of(fold(name)))
            if entry.kind == "skill" and not entry.is_advanced
            else entry
        )
    if not entry and (term := terms_of(fold(name), sheet.language)[0]) in EXTRANORMAL:
        return Entry(ATTRIBUTES[term] if fold(name) == term else name, "attribute")
    general, colon, special = (part.strip() for part in name.partition(":"))
    if special:
        base = _as_it_stands(sheet, general)
        check_name(name := f"{base.name}{colon} {special}")
        return Entry(name, "skill", base.dice, base.pips, base.attribute or base.name)
    attribute = sheet.entry(sheet.attribute_of(fold(name)))
    if attribute and (not entry or entry.is_weapon):
        return Entry(name, "skill", attribute.dice, attribute.pips, attribute.name)
    if not entry:
        sheet.code(name)  # refuses, with the nearest names
    raise DiceError(say("Character Points improve skills, specialisations and attributes."), name)


def mark_of_dependants(sheet: Character, entry: Entry) -> int:
    """Return a number that changes whenever their codes do."""
    return crc32(" ".join(str(other.code) for other in dependants(sheet, entry)).encode())
