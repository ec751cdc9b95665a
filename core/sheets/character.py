"""A character sheet, and what its names stand for in a roll."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Literal

from core import limits
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.tables import damage_table
from core.health.wounds import Health
from core.notation.notes import Note
from core.notation.requests import Roller
from core.notation.syntax import Meaning, Names, Part
from core.notation.tokens import tokenize
from core.sheets.skills import ABBREVIATIONS, standard_skills
from core.text import counted, fold

Kind = Literal["attribute", "skill", "stat", "weapon", "melee", "armor", "roll"]
"""A stat, such as Funds, is rolled but is no action. A melee weapon adds to strength. A roll is saved text."""

Points = Literal["character_points", "fate_points"]

_STRENGTH = ("physique", "strength", "might")
_INITIATIVE = {"Perception": ("acumen",), "Agility": ("dexterity", "reflexes")}
_NAME = re.compile(r"[^\W\d_][^;#\[\]()+*<>=]*")


@dataclass(frozen=True)
class Entry:
    """One named line of a sheet. `text` is a saved roll, or else a remark from the stat block."""

    name: str
    kind: Kind
    dice: int = 0
    pips: int = 0
    attribute: str = ""
    text: str = ""

    @property
    def code(self) -> DieCode:
        return DieCode(self.dice, self.pips)


def check_name(name: str) -> None:
    """Refuse a name that could not be told from notation in a roll."""
    folded = fold(name)
    if len(name) > limits.NAME_LENGTH:
        raise DiceError(f"That name is over the limit of {limits.NAME_LENGTH} characters.", name)
    if not _NAME.fullmatch(folded) or not name.isprintable():
        raise DiceError("A name starts with a letter, and has none of ; # + * = < > or brackets.", name)
    if tokenize(f"{folded}(", {})[0].kind != "stray":
        raise DiceError("That name would be read as notation. Choose another.", name)


@dataclass(frozen=True)
class Character:
    """A sheet. Points are None where the sheet does not count them.

    `notes` are lines that were understood but are not rolled; `unread` are those that were not understood.
    """

    name: str
    entries: tuple[Entry, ...] = ()
    character_points: int | None = None
    fate_points: int | None = None
    health: Health = field(default_factory=Health)
    notes: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()

    def code(self, name: str) -> DieCode:
        """Return the code that a name stands for. An untrained skill gives its attribute's."""
        meaning = self.names.get(fold(name))
        if not meaning or not meaning.parts:
            near = get_close_matches(fold(name), [key for key, other in self.names.items() if other.parts], n=1)
            raise DiceError(f"{self.name} has no die code by that name.", name, fixes=near)
        return meaning.code

    def entry(self, *names: str) -> Entry | None:
        """Return the first of these that is on the sheet."""
        return next((self._entries[key] for key in map(fold, names) if key in self._entries), None)

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        return {fold(entry.name): entry for entry in self.entries}

    @cached_property
    def names(self) -> Names:
        """Every name that can be rolled: the entries, untrained skills, and short forms of attributes."""
        attributes = {key for key, entry in self._entries.items() if entry.kind == "attribute"}
        untrained = standard_skills(attributes) | {
            key.partition(":")[0].strip(): fold(entry.attribute)
            for key, entry in self._entries.items()
            if ":" in key and fold(entry.attribute) in attributes
        }
        names = {
            short: self._meaning(self._entries[full.lower()])
            for short, full in ABBREVIATIONS.items()
            if full.lower() in attributes
        }
        for skill, key in untrained.items():
            attribute = self._meaning(self._entries[key])
            note = Note("untrained", skill=skill.capitalize(), attribute=attribute.name)
            names[skill] = Meaning(skill, attribute.parts, note=note)
        return names | {key: self._meaning(entry) for key, entry in self._entries.items()}

    def _meaning(self, entry: Entry) -> Meaning:
        name = entry.name
        dice = entry.dice
        pips = entry.pips
        match entry.kind:
            case "roll":
                return Meaning(name, saved=entry.text)
            case "attribute" | "skill":
                return Meaning(name, (Part(dice, pips, name, "action"),))
            case "stat":
                return Meaning(name, (Part(dice, pips, name, "own"),))
            case "melee":
                if arm := self.entry("strength damage", *_STRENGTH):
                    return Meaning(name, (Part(arm.dice, arm.pips, arm.name, "own"), Part(dice, pips, name, "gear")))
                return Meaning(name, (Part(dice, pips, name, "gear"),), note=Note("no_strength"))
            case _:
                return Meaning(name, (Part(dice, pips, name, "gear"),))

    def roller(self, *, wounds: bool = True) -> Roller:
        """Return what this character brings to a roll. Wounds touch neither damage nor resistance."""
        return Roller(self.names, self.health.wound) if wounds else Roller(self.names)

    def resistance(self, rules: Rules) -> str:
        """Return the roll that resists damage: strength and the best armour, or with Body Points armour alone."""
        armor = max((entry for entry in self.entries if entry.kind == "armor"), key=lambda e: e.code, default=None)
        if damage_table(rules).counts_body_points:
            return "0" if not armor else armor.name if armor.dice else str(armor.pips)
        strength = self.entry(*_STRENGTH)
        return "+".join(entry.name for entry in (strength, armor) if entry) if strength else ""

    def initiative(self, rules: Rules) -> str:
        """Return the name that is rolled for initiative, or nothing if the sheet lacks it."""
        entry = self.entry("initiative", rules.initiative, *_INITIATIVE.get(rules.initiative, ()))
        return entry.name if entry else ""

    def spend(self, points: Points, rules: Rules, number: int = 1) -> Character:
        """Return this sheet with points taken off, if it counts them. A negative number gives them back."""
        held: int | None = getattr(self, points)
        if held is None:
            return self
        if held < number:
            name = rules.fate_name if points == "fate_points" else "Character Point"
            if held:
                raise DiceError(f"{self.name} has only {counted(held, name, f'{name}s')} left.")
            raise DiceError(f"{self.name} has no {name}s left.")
        if points == "fate_points":
            return replace(self, fate_points=held - number)
        return replace(self, character_points=held - number)
