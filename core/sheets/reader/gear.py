"""Tell weapons and armour from the rest of a character's equipment and abilities."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from core import limits
from core.d6.die_code import DieCode
from core.sheets.entries import NO_DICE, Armor, DamageKind, Entry, Reach, Weapon
from core.sheets.gear import is_worn_thing, usual_kind
from core.sheets.reader.fields import scale_in
from core.sheets.reader.labels import GEAR, LABELS, attribute_named, is_a_name, is_skill, opens_a_sentence
from core.sheets.reader.records import Record
from core.sheets.reader.tokens import CODES, END, Token, codes_in, phrase_at, spelled, split, text_of
from core.sheets.skills import AGILITIES
from core.sheets.weapon_names import is_weapon_name

_STRENGTH = {"str", "strength", "might", "mig", "physique"}
_DAMAGE = {"damage", "dmg", "dam"}
_KINDS = {"stun", "energy", "physical", "each"}
_OF_DAMAGE = _STRENGTH | _DAMAGE | _KINDS | {"do", "does", "doing", "deal", "deals", "inflict", "inflicts", "normal"}
_OF_DAMAGE |= {"combined"}
_ARMOR = {"armor", "armour", "av", "soak", "protection"}
_RESIST = {"resist", "resists", "resisting", "resistance", "against", "vs", "versus"}
_HARM = {"damage", "physical", "energy", "blows", "attacks"}
_OF_ARMOR = _ARMOR | _RESIST | _HARM | _STRENGTH | {"value", "to", "total", "totals", "and", "bonus", "from", "for"}
_OF_ARMOR |= {"add", "adds", "grant", "grants", "gives", "provides", "all", "both", "rolls"}
_IN_FULL = {"phys": "physical", "eng": "energy", "en": "energy", "ea": "each", "max": "maximum", "dmg": "damage"}
_HOW_MANY = ("a", "an", "one", "two", "three", "four")
_REACHES: dict[str, Reach] = {"up close": "close", "ranged": "ranged"}
_RANGES = re.compile(r"ranges?:? ?[\d-]+ ?/ ?\d", re.IGNORECASE)
_RANK_GIVEN = re.compile(r"\((?:R|rank )([1-9]\d?)\b", re.IGNORECASE)
_RANK = re.compile(r"R\d.*")


class Thing(NamedTuple):
    """What a record of gear comes to. With no `entry` it is neither weapon nor armour, and `used` none of its codes."""

    name: str
    how_many: int | None = None
    entry: Entry | None = None
    used: Sequence[Token] = ()
    is_guess: bool = False
    says_if_worn: bool = False
    is_quoted: bool = False


class Clause(NamedTuple):
    tokens: list[Token]

    @property
    def codes(self) -> list[Token]:
        return [token for token in self.tokens if token.kind in CODES]

    @property
    def words(self) -> set[str]:
        return {_IN_FULL.get(word, word) for token in self.tokens if token.kind == "word" for word in _words(token)}

    def beside(self, step: int) -> str:
        """Return the word before its first code, or after."""
        kept = (token for token in self.tokens if token.kind not in ("colon", "dash") and _words(token))
        tokens = [END, END, *kept, END, END]
        token = tokens[tokens.index(self.codes[0]) + step]
        return token.term.partition(" ")[0] or token.text.lower()


def _words(token: Token) -> list[str]:
    """An article says nothing, and "dégâts de Vigueur" is one token."""
    return [word for word in re.split("[ /]", token.english.lower()) if not (token.term and word == "the")]


def clauses_of(tokens: Sequence[Token]) -> Iterator[Clause]:
    """Cut at each separator and bracket, and between armour's two values."""
    for part in split(tokens):
        for outer in split(part, at=["group"]):
            codes = [at for at, token in enumerate(outer) if token.kind in CODES]
            if len(codes) > 2 and {"physical", "energy"} <= Clause(outer).words and len(split(outer, at=["slash"])) > 2:
                yield from map(Clause, split(outer, at=["slash"]))
            elif len(codes) > 1 and {"physical", "energy"} <= Clause(outer).words:
                cut = codes[0] + 1 if Clause(outer[: codes[0]]).words & _KINDS else codes[1]
                yield from (Clause(outer[:cut]), Clause(outer[cut:]))
            elif spelled(outer):
                yield Clause(outer)
        for group in (token for token in part if token.kind == "group"):
            yield from clauses_of(group.inner)


def thing_in(record: Record) -> Thing:
    thing, hint, value = _named(record)
    clauses = [clause for clause in clauses_of(value) if not _RANK.fullmatch(spelled(clause.tokens))]
    if hint == "armor" and [token.number is not None for clause in clauses for token in clause.tokens] == [True]:
        clauses = [Clause([Token("bonus", f"+{clauses[0].tokens[0].number}")])]
    readings = [
        (*reading, clause) for clause in clauses if clause.codes and (reading := _reading(clause, hint, record))
    ]
    if not codes_in(value) and (by_rank := _by_rank(record, thing)):
        return by_rank
    if not readings or (opens_a_sentence(thing.name) and not thing.is_quoted):
        is_bare_strength = any(
            _STRENGTH & one.words and one.words - _STRENGTH - {"only"} == {"damage"} for one in clauses
        )
        is_bare_strength = is_bare_strength and (is_a_name(thing.name) and not codes_in(value))
        return thing._replace(entry=Entry(thing.name, "melee")) if is_bare_strength else thing
    kind, doubt, main = min(readings, key=lambda reading: reading[1])
    name = thing.name or ("Armor" if kind == "armor" else "")
    is_guess = doubt > 1 or not (thing.is_quoted or is_a_name(name))
    thing = thing._replace(name=name, is_guess=is_guess, says_if_worn=not thing.name or thing.says_if_worn)
    return (_armor if kind == "armor" else _weapon)(thing, main, clauses)


def _by_rank(record: Record, thing: Thing) -> Thing | None:
    """Return natural armour or a natural weapon that gives only its rank. Each rank is worth 1D."""
    key, _ = phrase_at(record.value, 0)
    rank = _RANK_GIVEN.search(record.words)
    if LABELS.get(key) != "natural" or not rank or not is_a_name(thing.name):
        return None
    entry = Entry(thing.name, "armor" if "armo" in key else "melee", int(rank[1]))
    if "ranged" in key:  # one that is no thrown body part does 3D for each rank, with no strength
        return thing._replace(entry=replace(entry, weapon=Weapon(reach="ranged")), is_guess=True)
    return thing._replace(entry=entry)


def _named(record: Record) -> tuple[Thing, str, list[Token]]:
    """Return a thing with its name and count, whether those suggest a weapon or armour, and the rest of its tokens."""
    tokens = [*record.value, END, END]
    name, count, at = record.name, None, 0
    hint = {"weapons": "weapon", "armor": "armor"}.get(record.section, "")
    key, end = phrase_at(tokens, 0)
    is_natural = LABELS.get(key) == "natural" and not name
    if is_natural:
        hint = "armor" if "armo" in key else "weapon"
        at = end + (tokens[end].kind == "group" and not codes_in([tokens[end]]))
        at += tokens[at].kind == "colon"
    elif not name and tokens[1].kind == "word" and (tokens[0].number or tokens[0].english.lower() in _HOW_MANY):
        count, at = tokens[0].number, 1
    start = at
    while not record.name and _is_of_a_name(tokens[at], tokens[at + 1], is_first=at == start):
        at += 1
    is_quoted = tokens[start].kind == "quoted" and at == start + 1
    name = name or (tokens[start].text if is_quoted else spelled(tokens[start:at]))
    name = name or (spelled(tokens[:end]) if is_natural else "")
    if not (is_natural or (is_quoted and hint)):
        language = record.language
        hint = "armor" if is_worn_thing(name, language) else "weapon" if is_weapon_name(name, language) else hint
    return (
        Thing(name, count, says_if_worn=is_natural or record.section == "abilities", is_quoted=is_quoted),
        hint,
        tokens[at:-2],
    )


def _is_of_a_name(token: Token, after: Token, *, is_first: bool) -> bool:
    word = token.term.partition(" ")[0] or token.text.lower()
    if token.kind == "word" and not is_first:
        opens_its_value = after.kind in (*CODES, "colon") or after.english.lower() in _DAMAGE
        is_its_base = token.text.isupper() and after.kind == "bonus" and not after.is_spaced  # "M+2"
        return not (
            is_its_base or word in ("with", "does", "deals") or (word in _STRENGTH | _DAMAGE and opens_its_value)
        )
    is_value = word in _STRENGTH | _DAMAGE and after.kind in CODES
    return (token.kind in ("word", "quoted", "mark", "slash") and not is_value) or (
        token.kind == "number" and not is_first
    )


def _reading(clause: Clause, hint: str, record: Record) -> tuple[str, int] | None:
    """Return what a clause makes of its thing, and how doubtful that is: said, implied by a name, or guessed."""
    words = clause.words
    code = clause.codes[0]
    adds_to_strength = code.kind == "bonus" and (clause.beside(-1) in _STRENGTH or clause.beside(-2) in _STRENGTH)
    if words & {"maximum", "control"} or (code.text[0] == "-" and not adds_to_strength):
        return None
    protects: object = words & _ARMOR or (words & _RESIST and words & _HARM)
    protects = protects or (
        code.kind == "bonus"
        and words & {"physical", "energy"}
        and not (words & _DAMAGE or adds_to_strength or hint == "weapon")
    )
    if protects and hint != "armor" and _is_conditional(clause):
        return None
    if protects and (words <= _OF_ARMOR or code.kind == "bonus"):
        return "armor", 0 if words <= _OF_ARMOR else 2
    if adds_to_strength or _DAMAGE & {clause.beside(-1), clause.beside(1), clause.beside(2)}:
        is_said = words <= _OF_DAMAGE and clause.beside(1) != "to"
        return None if words & {"take", "takes", "to"} and not adds_to_strength else ("weapon", 0 if is_said else 2)
    if clause.tokens[0].english.lower() == "damage" and clause.tokens[1].kind == "colon":  # "Damage: shot 5D / ball 7D"
        return "weapon", 2
    may_be_a_weapon = record.section != "abilities" and (code.kind == "code" or record.section in GEAR)
    if any(token.text == "!" for token in clause.tokens):  # another roller's formula
        may_be_a_weapon = False
    if words <= _KINDS and (hint or may_be_a_weapon):
        return hint or "weapon", 1 if hint else 3
    return None


def _is_conditional(clause: Clause) -> bool:
    """Return whether what is resisted is narrower than damage: "against weapons that are not blessed"."""
    at = next((at for at, token in enumerate(clause.tokens) if _RESIST.intersection(_words(token))), None)
    return at is not None and bool(Clause(clause.tokens[at:]).words - _OF_ARMOR - {"or", "any"})


def _weapon(thing: Thing, main: Clause, clauses: list[Clause]) -> Thing:
    first = main.codes[0]
    zones = (
        main.codes[1:]
        if sum(token.kind == "slash" for token in main.tokens) == len(main.codes) - 1 < limits.ZONES
        else []
    )
    if any(zone.code >= first.code for zone in zones) and main.words != {"damage"}:  # a blast weakens with distance
        zones = []
    weapon = Weapon(kind=usual_kind(thing.name), zones=tuple(zone.code for zone in zones))
    used = [first, *zones]
    remarks = []
    for clause in clauses:
        words = clause.words
        text = spelled(clause.tokens)
        if (clause is main or len(clause.tokens) == 1) and len(kinds := words & {"stun", "energy", "physical"}) == 1:
            weapon = weapon._replace(kind=cast(DamageKind, kinds.pop()))
        elif clause.codes and words - _DAMAGE in ({"maximum"}, {"fire", "control"}):
            weapon = weapon._replace(**{"fire_control" if "fire" in words else "maximum": clause.codes[0].code})  # type: ignore[arg-type]
            used.append(clause.codes[0])
        elif clause is not main and (scale := _own_scale(clause)) is not None:
            weapon = weapon._replace(scale=scale)
            used += clause.codes[:1]
        elif text.lower() in _REACHES and clause.tokens[0].kind != "quoted":
            weapon = weapon._replace(reach=_REACHES[text.lower()])
        elif clause.tokens[0].english.lower() == "skill" and not clause.codes:
            skill = clause.tokens[-1]
            weapon = weapon._replace(skill=skill.text if skill.kind == "quoted" else spelled(clause.tokens[1:]))
        elif not clause.codes and clause.tokens[0].kind != "quoted" and is_skill(text, clause.tokens[0].language):
            weapon = weapon._replace(skill=text)
        elif not (clause.codes or (words and words <= _DAMAGE)):
            remarks.append(text_of(clause.tokens))
            if first.kind == "bonus" and _RANGES.match(text) and clause.tokens[0].kind != "quoted":
                weapon = weapon._replace(reach=weapon.reach or "ranged")
    code = first.code
    entry = Entry(
        thing.name,
        "melee" if first.kind == "bonus" else "weapon",
        code.n,
        code.adj,
        text=", ".join(remarks),
        weapon=weapon,
    )
    return thing._replace(entry=entry, used=used)


def _own_scale(clause: Clause) -> DieCode | None:
    """Read "Scale: Starfighter", "scale 6D" or "starfighter scale"."""
    words = [token for token in clause.tokens if token.kind != "colon"]
    if len(words) > 1 and words[0].english.lower() == "scale":
        return scale_in(words[1:])
    return scale_in(words) if spelled(words).lower().endswith(("-scale", " scale")) else None


def _armor(thing: Thing, main: Clause, clauses: list[Clause]) -> Thing:
    valued = [clause for clause in clauses if clause.codes and clause.codes[0].text[0] != "-"]
    physical = next((clause for clause in valued if clause.words & {"physical", "blows"}), None)
    energy = next((clause for clause in valued if "energy" in clause.words), None)
    if not energy and any("energy" in clause.words for clause in clauses[clauses.index(main) + 1 :][:1]):
        energy = physical  # "+1D against physical, energy or magical attacks"
    blows = physical or (None if main is energy else main)
    armor = Armor(None if physical is energy else energy.codes[0].code if energy else NO_DICE)
    read = [clause for clause in (blows, energy) if clause]
    is_guess = thing.is_guess or not all(clause.words <= _OF_ARMOR for clause in read)
    remarks = []
    for clause in clauses:
        hinders = any(attribute_named(word).lower() in AGILITIES for word in clause.words)
        if hinders and clause.codes and clause.codes[0].text[0] == "-":
            armor = armor._replace(penalty=DieCode.parse_str(clause.codes[0].text[1:]))
            read.append(clause)
        elif clause.words in ({"worn"}, {"not", "worn"}, {"carried"}):
            armor = armor._replace(worn=clause.words == {"worn"})
            thing = thing._replace(says_if_worn=True)
        elif not clause.codes:
            remarks.append(text_of(clause.tokens))
    code = blows.codes[0].code if blows else NO_DICE
    entry = Entry(thing.name, "armor", code.n, code.adj, text=", ".join(remarks), armor=armor)
    return thing._replace(entry=entry, used=[clause.codes[0] for clause in read], is_guess=is_guess)
