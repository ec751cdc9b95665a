"""What each name on a sheet stands for in a roll."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from core.d6.effects import DAMAGE, damage_of
from core.glossary import bare, spellings
from core.notation.syntax import Meaning, Part
from core.notes import Note
from core.sheets.entries import Entry
from core.sheets.skills import (
    ABBREVIATIONS,
    AGILITIES,
    ATTRIBUTES,
    POWER_SKILLS,
    SKILLS,
    STRENGTHS,
    UNTRAINED_POWER,
    family_attribute,
    halves_of,
    standard_skills,
)
from core.sheets.terms import language_of, terms_of
from core.text import fold
from core.vocabulary.names import NAMES

STRENGTH_DAMAGE = "strength damage"
_OTHER_NAMES = {short: full.lower() for short, full in ABBREVIATIONS.items()}
_AGILITY = ("dexterity", "dex")  # Foundry's files have Agility, whatever their world calls it
_TRANSLATED = ("attribute", "skill", "stat")
_ENGLISH = {*ATTRIBUTES, *SKILLS}


class SheetNames(Mapping[str, Meaning]):
    """The entries, untrained skills, and short forms of attributes. A meaning is made only when it is asked for.

    `entries` has a weapon that shares its skill's name under "blaster damage". `for_damage` puts weapons first.
    A name is found in any language and without its accents, but is listed only as the sheet would spell it.
    """

    __slots__ = ("_attributes", "_entries", "_for_damage", "_spelled", "_untrained", "language")

    def __init__(self, entries: Mapping[str, Entry], *, for_damage: bool = False) -> None:
        self._entries = entries
        self._for_damage = for_damage
        self._spelled: dict[str, Entry] | None = None
        own = frozenset(key for key, entry in entries.items() if entry.kind == "attribute")
        self.language = language_of(own or frozenset(key for key, entry in entries.items() if entry.kind == "stat"))
        self._attributes, self._untrained = _standard(own, self.language)
        specialised = {
            skill: fold(entry.attribute)
            for key, entry in entries.items()
            if ":" in key and fold(entry.attribute) in own
            for skill in self.terms(key.partition(":")[0].strip())[:1]
        }
        if specialised:
            self._untrained = {**self._untrained, **specialised}

    def terms(self, key: str) -> tuple[str, ...]:
        """Return the English terms that a name stands for here."""
        entry = self._entries.get(key)
        return terms_of(key, self.language, is_skill=bool(entry and entry.kind == "skill"))

    def entry(self, key: str) -> Entry | None:
        """Return the entry that has a name, or else that means the same."""
        if (entry := self._entries.get(key)) or not key[:1].isalpha():
            return entry
        if self._spelled is None:
            self._spelled = self._other_spellings()
        if entry := self._spelled.get(plain := bare(key)) or self._entries.get(plain):
            return entry
        if self.language and (word := NAMES.find(key, self.language)) and word.is_local and word.terms[0] in STRENGTHS:
            return None  # beside Vigueur, Force is the Force
        for term in terms_of(key, self.language):
            if (entry := self._entries.get(term) or self._spelled.get(term)) and entry.kind in _TRANSLATED:
                return entry
        return None

    def attribute_of(self, skill: str) -> str | None:
        """Return the key of the attribute that a skill falls back on."""
        found = self._fallback(skill)
        return found and found[1]

    def strength_damage(self) -> int | None:
        """Return half the dice of Physique, Strength or lifting, rounded up, if the sheet has any of those."""
        sources = filter(None, map(self.entry, ("physique", "strength", "lifting", "lift")))
        best = max((source.dice for source in sources if source.kind in ("attribute", "skill")), default=None)
        return None if best is None else (best + 1) // 2

    def __contains__(self, key: object) -> bool:
        if not isinstance(key, str) or not key[:1].isalpha():  # most rolls start with a number
            return key in self._entries or key in self._untrained
        return bool(self._entry(key) or self._fallback(key) or self._in_full(key)) or self._is_bare_hands(key)

    def __getitem__(self, key: str) -> Meaning:
        if entry := self._entry(key):
            return self._meaning(entry)
        if found := self._fallback(key):
            skill, attribute = found
            name = self._own_word(skill)
            meaning = self._meaning(self._entries[attribute])
            gaps = {"skill": name[0].upper() + name[1:], "attribute": meaning.name}
            harder = UNTRAINED_POWER * (skill in POWER_SKILLS)
            note = Note("untrained_power", **gaps, more=harder) if harder else Note("untrained", **gaps)
            scopes = self._scopes(fold(name), attribute)
            return Meaning(name, meaning.parts, note=note, hindrance=meaning.hindrance, scopes=scopes, harder=harder)
        if entry := self._in_full(key):
            return self._meaning(entry)
        if self._is_bare_hands(key):
            return self._bare_hands()
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        untrained = (self._own_word(skill).lower() for skill in self._untrained)
        return iter(dict.fromkeys([*self._entries, *untrained, *filter(self._in_full, _OTHER_NAMES)]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return bool(self._entries)

    def _entry(self, key: str) -> Entry | None:
        weapon = self.entry(f"{key} damage") if self._for_damage else None
        return weapon if weapon and weapon.is_weapon else self.entry(key)

    def _is_bare_hands(self, key: str) -> bool:
        return self._for_damage and key == STRENGTH_DAMAGE and self._missing_strength_damage() > 0

    def _other_spellings(self) -> dict[str, Entry]:
        """By name without accents, then by likeliest term, by any, by half of a pair, and by an attribute's start."""
        entries = self._entries.items()
        found = [(plain, entry) for key, entry in entries if not key.isascii() for plain in spellings(key)]
        meant = [
            (self.terms(key), entry) for key, entry in entries if entry.kind in _TRANSLATED and key not in _ENGLISH
        ]
        found += [(terms[0], entry) for terms, entry in meant]
        found += [(term, entry) for terms, entry in meant for term in terms[1:]]
        for key, entry in entries:
            halves = halves_of(key, self.language) if entry.kind == "skill" else []
            found += [(term, entry) for half in halves for term in (half, *self.terms(half))]
        for key in self._attributes.values() if self.language else ():
            found += [(short, self._entries[key]) for length in (3, 4) for short in spellings(key[:length])]
        return dict(reversed(found))

    def _fallback(self, key: str) -> tuple[str, str] | None:
        """Return the term for an untrained skill, and the key of its attribute."""
        for skill in (key,) if key in self._untrained else terms_of(key, self.language, is_skill=True):
            attribute = self._untrained.get(skill)
            if attribute := attribute or self._attributes.get(family_attribute(skill, self._attributes) or ""):
                return skill, attribute
        return None

    def _own_word(self, skill: str) -> str:
        return NAMES.translated(skill, self.language) if self.language else skill

    def _scopes(self, *keys: str) -> tuple[str, ...]:
        return (*keys, *(term for key in keys for term in self.terms(key))) if self.language else keys

    def _in_full(self, short: str) -> Entry | None:
        full = _OTHER_NAMES.get(short, "")
        if full not in self._attributes and short in _AGILITY:
            full = "agility"
        return self._entries[self._attributes[full]] if full in self._attributes else None

    def _meaning(self, entry: Entry) -> Meaning:
        name = entry.name
        own = Part(entry.dice, entry.pips, name, "gear")
        match entry.kind:
            case "roll":
                return Meaning(name, saved=entry.text)
            case "attribute" | "skill":
                note = Note("skill_as_damage", skill=name) if self._for_damage and entry.kind == "skill" else ""
                parts = (own._replace(role="action"),)
                is_attribute = entry.kind == "attribute"
                key = fold(name)
                attribute = key if is_attribute else fold(entry.attribute) or self.attribute_of(key) or key
                scopes = self._scopes(key, key.partition(":")[0], key if entry.is_advanced else attribute)
                return Meaning(name, parts, "", note, self._hindrance(attribute), is_attribute, scopes)
            case "stat":
                return Meaning(name, (own._replace(role="own"),), scopes=self._scopes(fold(name)))
            case "melee":
                return self._hand_weapon(entry)
        return _capped(entry, Meaning(name, (own,), scopes=_of_a_weapon(entry) if entry.is_weapon else ()))

    def _hand_weapon(self, weapon: Entry) -> Meaning:
        """Return the damage of a weapon that adds to Strength Damage, or where a game has none to all of strength."""
        own = Part(weapon.dice, weapon.pips, weapon.name, "gear")

        def added_to(name: str, dice: int, pips: int) -> Meaning:
            parts = (Part(dice, pips, name, "own"), own)
            return _capped(
                weapon, Meaning(weapon.name, parts, scopes=(*_of_a_weapon(weapon), *self._scopes(fold(name))))
            )

        arm = next(filter(None, map(self.entry, (STRENGTH_DAMAGE, *STRENGTHS))), None)
        if not arm:
            return Meaning(weapon.name, (own,), note=Note("no_strength"), scopes=_of_a_weapon(weapon))
        printed = added_to(arm.name, arm.dice, arm.pips)
        if dice := self._missing_strength_damage():
            return added_to(self._name_of_strength_damage(), dice, 0)._replace(with_all_of_strength=printed)
        return printed

    def _bare_hands(self) -> Meaning:
        """Return the Strength Damage of a sheet that has no such line."""
        strength = next(filter(None, map(self.entry, STRENGTHS)))
        name = self._name_of_strength_damage()
        part = Part(self._missing_strength_damage(), 0, name, "own")
        return Meaning(name, (part,), scopes=self._scopes(fold(name)), with_all_of_strength=self._meaning(strength))

    def _missing_strength_damage(self) -> int:
        """Return the dice that a sheet's Strength Damage would have, unless it has that line or its game has none."""
        is_of_another_game = "might" in self._attributes or self._attributes.keys() >= {"dexterity", "strength"}
        if is_of_another_game or self.entry(STRENGTH_DAMAGE) or not any(map(self.entry, STRENGTHS)):
            return 0
        return self.strength_damage() or 0

    def _name_of_strength_damage(self) -> str:
        return self._own_word(STRENGTH_DAMAGE) if self.language else STRENGTH_DAMAGE.title()

    def _hindrance(self, attribute: str) -> tuple[Part, ...]:
        if terms_of(attribute, self.language)[0] not in AGILITIES:
            return ()
        worn = (other for other in self._entries.values() if other.kind == "armor" and other.armor.worn)
        return tuple(Part(-a.armor.penalty.n, -a.armor.penalty.adj, a.name, "armor") for a in worn if a.armor.penalty)


@lru_cache(maxsize=64)
def _standard(attributes: frozenset[str], language: str) -> tuple[Mapping[str, str], Mapping[str, str]]:
    """Return the keys of a sheet's attributes by their terms, and by the standard skills that fall back on them."""
    ranked = [(rank, term, key) for key in attributes for rank, term in enumerate(terms_of(key, language))]
    keys = {term: key for _, term, key in sorted(ranked, reverse=True)}
    return keys, {skill: keys[term] for skill, term in standard_skills(frozenset(keys)).items()}


def _of_a_weapon(weapon: Entry) -> tuple[str, ...]:
    """Return the scopes of a weapon's damage. It also goes by its skill, and by the last word of its name."""
    names = filter(None, (fold(weapon.name), fold(weapon.weapon.skill), fold(weapon.name).rpartition(" ")[2]))
    return DAMAGE, *map(damage_of, names)


def _capped(weapon: Entry, meaning: Meaning) -> Meaning:
    most = weapon.weapon.maximum
    if most is None or meaning.code <= most:
        return meaning
    part = Part(most.n, most.adj, weapon.name, "gear")
    return Meaning(weapon.name, (part,), note=Note("capped", code=str(most)), scopes=_of_a_weapon(weapon))
