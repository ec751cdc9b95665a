"""A character sheet, and what its names stand for in a roll."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Literal

from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.tables import damage_table
from core.health.wounds import Health
from core.notation.requests import Roller
from core.notation.syntax import Names
from core.sheets.entries import Entry
from core.sheets.names import STRENGTHS, SheetNames
from core.text import counted, fold

Points = Literal["character_points", "fate_points"]

_key = lru_cache(maxsize=2_048)(fold)  # most sheets share most of their names
_INITIATIVE = {"Perception": ("acumen",), "Agility": ("dexterity", "reflexes")}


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
        return {_key(entry.name): entry for entry in self.entries}

    @cached_property
    def names(self) -> Names:
        """Every name that can be rolled: the entries, untrained skills, and short forms of attributes."""
        return SheetNames(self._entries)

    def roller(self, *, wounds: bool = True) -> Roller:
        """Return what this character brings to a roll. Wounds touch neither damage nor resistance."""
        return Roller(self.names, self.health.wound) if wounds else Roller(self.names)

    def resistance(self, rules: Rules) -> str:
        """Return the roll that resists damage: strength and the best armour, or with Body Points armour alone."""
        armor = max((entry for entry in self.entries if entry.kind == "armor"), key=lambda e: e.code, default=None)
        if damage_table(rules).counts_body_points:
            return "0" if not armor else armor.name if armor.dice else str(armor.pips)
        strength = self.entry(*STRENGTHS)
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
