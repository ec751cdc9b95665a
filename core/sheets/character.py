"""A character sheet, and what its names stand for in a roll."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Literal

from core import limits
from core.d6.die_code import DieCode
from core.d6.effects import Effect, in_force
from core.d6.rules import Rules, points_named
from core.errors import DiceError
from core.glossary import LANGUAGES
from core.health.damage_tables import damage_table
from core.health.wounds import Health
from core.notation.requests import Roller
from core.sheets.entries import NO_DICE, Counter, DamageKind, Entry, Power, Traits, bonus_text
from core.sheets.names import SheetNames
from core.sheets.skills import HULLS, STRENGTHS, is_standard_skill
from core.sheets.terms import with_things
from core.text import fold
from core.words import say

Points = Literal["character_points", "fate_points"]

UNNAMED = "Unnamed"
_key = lru_cache(maxsize=2_048)(fold)  # most sheets share most of their names
_INITIATIVE = {"Perception": ("acumen",), "Agility": ("dexterity", "reflexes")}


@lru_cache(maxsize=2_048)
def _may_be_a_skill(key: str) -> bool:
    return any(is_standard_skill(key, language) for language in LANGUAGES)


@dataclass(frozen=True)
class Character:
    """A sheet. Points are None where the sheet does not count them.

    `notes` are lines that were understood but are not rolled; `unread` are those that were not understood.
    `warnings` are what a reader doubted, and are not kept with the sheet.
    """

    name: str
    entries: tuple[Entry, ...] = ()
    character_points: int | None = None
    fate_points: int | None = None
    health: Health = field(default_factory=Health)
    notes: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    counters: tuple[Counter, ...] = ()
    traits: Traits = field(default=Traits())
    warnings: tuple[str, ...] = field(default=(), compare=False)
    powers: tuple[Power, ...] = field(default=(), repr=False)
    effects: tuple[Effect, ...] = field(default=(), repr=False)
    stunned_rolls: int = field(default=0, repr=False)  # made since a stun that no fight is timing

    def __getstate__(self) -> dict[str, object]:
        """Pickle the sheet without the tables that are worked out from it."""
        return {one.name: getattr(self, one.name) for one in fields(self)}

    def code(self, name: str) -> DieCode:
        """Return the code that a name stands for. An untrained skill gives its attribute's."""
        meaning = self.names.get(fold(name))
        if not meaning or not meaning.parts:
            near = get_close_matches(fold(name), [key for key, other in self.names.items() if other.parts], n=1)
            raise DiceError(say("{name} has no die code by that name.", name=self.name), name, fixes=near)
        return meaning.code

    def entry(self, *names: str) -> Entry | None:
        """Return the first of these that is on the sheet, in whatever language."""
        return next(filter(None, map(self.names.entry, map(_key, names))), None)

    @property
    def language(self) -> str:
        """That of its attributes, or nothing for English."""
        return self.names.language

    def in_english(self, name: str) -> str:
        """Return the term for an attribute or a skill, less any specialisation, as the rules look for it."""
        key = fold(name).partition(":")[0].strip()
        term = self.names.terms(key)[0]
        return with_things(key, self.language) if self.language and term == key else term

    def weapon(self, name: str) -> Entry | None:
        found = map(self.entry, (f"{name} damage", name))
        return next((entry for entry in found if entry and entry.is_weapon), None)

    def counter(self, name: str) -> Counter | None:
        return next((counter for counter in self.counters if fold(counter.name) == fold(name)), None)

    def power(self, name: str) -> Power | None:
        return next((power for power in self.powers if fold(power.name) == fold(name)), None)

    def attribute_of(self, skill: str) -> str:
        """Return the name of the attribute that a standard skill belongs to here, or nothing."""
        attribute = self.entry(self.names.attribute_of(fold(skill).partition(":")[0]) or "")
        return attribute.name if attribute else ""

    @property
    def is_vehicle(self) -> bool:
        hull = self.entry(*HULLS)
        return bool(hull and hull.kind != "attribute") and not self.entry(*STRENGTHS)

    def with_entry(self, entry: Entry) -> Character:
        """Return this sheet with an entry added, or in place of its namesake."""
        if any(old.key == entry.key for old in self.entries):
            return replace(self, entries=tuple(entry if old.key == entry.key else old for old in self.entries))
        if len(self.entries) >= limits.SHEET_ENTRIES:
            raise DiceError(say("The sheet is at the limit of {limit} entries.", limit=limits.SHEET_ENTRIES))
        return replace(self, entries=(*self.entries, entry))

    def without(self, entry: Entry) -> Character:
        return replace(self, entries=tuple(other for other in self.entries if other != entry))

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        """By folded name. A weapon that shares its name with a skill, even an untrained one, is "blaster damage"."""
        entries = {_key(entry.name): entry for entry in self.entries if not entry.is_weapon}
        weapons = [entry for entry in self.entries if entry.is_weapon]
        others = SheetNames(dict(entries)) if any(_may_be_a_skill(_key(one.name)) for one in weapons) else entries
        for weapon in weapons:
            key = _key(weapon.name)
            entries.setdefault(f"{key} damage" if key in others else key, weapon)
        return entries

    @cached_property
    def names(self) -> SheetNames:
        """Every name that can be rolled: the entries, untrained skills, and short forms of attributes."""
        return SheetNames(self._entries)

    @cached_property
    def _names_for_damage(self) -> SheetNames:
        return SheetNames(self._entries, for_damage=True)

    def roller(self, *, wounds: bool = True, for_damage: bool = False, actions: int = 1) -> Roller:
        """Return what this character brings to a roll. Wounds and actions touch neither damage nor resistance."""
        if wounds and not for_damage:
            return Roller(self.names, self.health.wound, in_force(self.effects, actions), actions)
        names = self._names_for_damage if for_damage else self.names
        return Roller(names, effects=in_force(self.effects, actions, is_passive=True))

    def effects_on(self, name: str) -> DieCode:
        """Return what effects add to a skill or an attribute, where that is counted and not rolled."""
        meaning = self.names.get(fold(name)) if self.effects else None
        lasting = (one for one in self.effects if one.ends != "next-roll")
        return sum((one.code for one in lasting if meaning and one.adds_to(meaning.scopes)), NO_DICE)

    def resistance(self, rules: Rules, kind: DamageKind = "physical", *, is_ion: bool = False) -> str:
        """Return the roll that resists: strength and worn armour. With Body Points, strength resists only a stun.

        A vehicle's shields count too, but not against an ion weapon.
        """
        worn = [entry for entry in self.entries if entry.kind == "armor" and entry.armor.worn and entry.against(kind)]
        terms = [a.name if a.against(kind) == a.code else f"({bonus_text(a.against(kind))})[{a.name}]" for a in worn]
        if damage_table(rules).counts_body_points and kind != "stun" and not self.is_vehicle:
            has_dice = any(armor.against(kind).n for armor in worn)
            return "+".join(terms) if has_dice else str(sum(armor.against(kind).adj for armor in worn))
        if (
            (shields := self.entry("shields"))
            and shields.kind == "stat"
            and shields.code
            and self.is_vehicle
            and not is_ion
        ):
            terms.append(shields.name)
        strength = self.entry(*STRENGTHS, *HULLS)
        return "+".join([strength.name, *terms]) if strength else ""

    def initiative(self, rules: Rules) -> str:
        """Return the name that is rolled for initiative, or nothing if the sheet lacks it."""
        entry = self.entry("initiative", rules.initiative, *_INITIATIVE.get(rules.initiative, ()))
        return entry.name if entry else ""

    def kind_for_rolls(self, rules: Rules) -> Points:
        """Return which of its points add to a roll. Where rules have no Fate Points, Hero Points do."""
        has_hero_points = self.fate_points is not None and (self.traits.has_hero_points or self.entry("might"))
        return "fate_points" if rules.fate_name == "none" and has_hero_points else "character_points"

    def points_for_rolls(self, rules: Rules) -> int | None:
        """Return how many points it has to add to rolls, or None if it does not count them."""
        held: int | None = getattr(self, self.kind_for_rolls(rules))
        return held

    def spend(self, points: Points, rules: Rules, number: int = 1) -> Character:
        """Return this sheet with points taken off, if it counts them. A negative number gives them back."""
        held: int | None = getattr(self, points)
        if held is None:
            return self
        if held < number:
            if held:
                left = points_named(held, points, rules)
                raise DiceError(say("{name} has only {points} left.", name=self.name, points=left))
            if points == "character_points":
                raise DiceError(say("{name} has no Character Points left.", name=self.name))
            if rules.fate_name == "none":
                raise DiceError(say("{name} has no Hero Points left.", name=self.name))
            if rules.fate_name == "Force Point":
                raise DiceError(say("{name} has no Force Points left.", name=self.name))
            raise DiceError(say("{name} has no Fate Points left.", name=self.name))
        if points == "fate_points":
            return replace(self, fate_points=held - number)
        return replace(self, character_points=held - number)
