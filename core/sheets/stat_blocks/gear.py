"""Tell weapons and armour from the rest of a character's equipment and abilities."""

import re
from collections.abc import Iterator
from typing import cast

from core.d6.die_code import DieCode
from core.sheets.entries import NO_DICE, Armor, DamageKind, Entry, Weapon
from core.sheets.gear import ADDS_TO_STRENGTH, WORN_THINGS, usual_kind
from core.sheets.skills import is_standard_skill
from core.sheets.stat_blocks.pieces import Pair, items, pairs_in
from core.sheets.stat_blocks.words import CODE, PIPS, has_code, is_attribute
from core.text import fold


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_VALUE = re.compile(rf"(?:(?<![^\W_])(?<!-)|(?=\+)){CODE}|{PIPS}")
_PHYSICAL = _words(r"\bphys(?:ical)?\b|\bblows\b")
_ENERGY = _words(r"\benergy\b")
_PROTECTS = _words(
    r"armou?r|\bAV\b|\bsoak\b|\b(?:against|vs\.?) (?:phys|energy|blows|damage)"
    r"|\bresist(?:ance|ing|s)?\b(?! (?:to |against )?(?:the )?(?:cold|heat|fire|poison|toxin|disease|fear|magic|rad))"
)
_STRENGTH = _words(rf"\b{ADDS_TO_STRENGTH} ?(?=\+)")
_HURTS = _words(rf"\b(?:damage|dmg)\b|{_STRENGTH.pattern}")
_SAYS_NOTHING = _words(
    rf"\b(?:does|doing|deals|inflicts?|grants?|each|damage|dmg|armou?r value|AV)\b:?"
    rf"|\b{ADDS_TO_STRENGTH}\b|\b(?:stun|energy|phys(?:ical)?)\b"
)
_NAME_ENDS = _words(rf" (?={ADDS_TO_STRENGTH}$|(?:damage|dmg|armou?r value):?$)")
_PENALTY = _words(r"-(\d{1,2}D(?:\+[12])?|\d) (?:to |from )?(?:all )?(?:dex|agi|ref)\w*.*")
_MAXIMUM = _words(rf"max(?:imum|\.)?:? ({CODE})(?: damage)?")
_SKILL = _words(r"skill:? (.{1,60})")
_WORN = _words(r"(?:not )?worn|carried")
_DETAIL_ALONE = _words(rf"(?:damage:? |{_STRENGTH.pattern})?(?:{CODE}|{PIPS})(?: .*)?|{_PENALTY.pattern}")
_AROUND_A_NAME = _words(r"^natural [\w -]{0,20}(?:weapon|(?P<armor>armou?r))(?: ?\(R\d+\))?: ?| ?\(R\d+\)")
_HOW_MANY = _words(r"^(?:\d+x?|an?|two|three) (?=[^\W\d_]{2})")
_LABELLED = re.compile(r"([^\d:()]{1,40}?)(?::| -) (.+)")
_WORDS_BEFORE_DAMAGE = 4  # any more, and it is prose about an effect


def gear_pairs(text: str) -> Iterator[Pair]:
    """Yield each thing in a list of gear, with whatever describes it, even after a comma or as a sentence."""
    things: list[Pair] = []
    in_prose = False
    for item in filter(None, items(text)):
        is_natural_armor = any(found["armor"] for found in _AROUND_A_NAME.finditer(item))
        item = _AROUND_A_NAME.sub("", item)
        labelled = _LABELLED.fullmatch(item)
        if things and not labelled and (in_prose or _DETAIL_ALONE.fullmatch(item)) and len(things[-1].detail) < 500:
            things[-1] = things[-1]._replace(detail=", ".join(filter(None, [things[-1].detail, item])))
        elif labelled and not is_attribute(labelled[1]) and not _NAME_ENDS.search(labelled[1]):
            things.append(Pair(labelled[1], "", labelled[2]))
            in_prose = len(labelled[2].split()) > 2
        else:
            first, *rest = pairs_in(item) or [Pair(item)]
            trailing = [str(pair) for pair in rest if not (pair.name and (pair.code or has_code(pair.detail)))]
            details = filter(None, [first.detail, *trailing, "armor" * is_natural_armor])
            things += [first._replace(detail=", ".join(details)), *(pair for pair in rest if str(pair) not in trailing)]
            in_prose = False
    yield from things


def says_if_worn(pair: Pair) -> bool:
    return any(map(_WORN.fullmatch, items(pair.detail)))


def gear_entry(pair: Pair, *, among: str) -> Entry | None:
    """Return the weapon or armour that a thing is, if either. Among abilities or skills, it must say so itself."""
    name, clauses = _name_and_clauses(pair)
    valued = [clause for clause in clauses if _VALUE.search(clause) and not _MAXIMUM.fullmatch(clause)]
    if not valued:
        return None
    # A clause that names damage or armour outranks one that merely comes first, such as "fire control 1D".
    main = min(valued, key=lambda clause: not (_HURTS.search(clause) or _PROTECTS.search(clause) or _is_bare(clause)))
    value = _VALUE.search(main)
    assert value
    is_bonus = value[0].startswith("+")
    is_worn_thing = among == "armor" or bool(WORN_THINGS.search(name)) or "armor" in clauses
    if among == "skill" and pair.code and not (is_bonus and is_worn_thing and not is_standard_skill(fold(name))):
        return _weapon(name, main, clauses) if _HURTS.search(main) or (_HURTS.fullmatch(pair.detail) and name) else None
    if is_bonus and (_PROTECTS.search(main) or (is_worn_thing and not _HURTS.search(main) and _is_bare(main))):
        return _armor(name or "armor", main, clauses)
    if _HURTS.search(main):
        is_prose = len(main[: value.start()].split()) > _WORDS_BEFORE_DAMAGE and not _STRENGTH.search(main)
        return None if is_prose else _weapon(name, main, clauses)
    if not _is_bare(main):
        return None  # a bonus to something else, such as "+1D to search"
    if is_worn_thing or (is_bonus and (_PHYSICAL.search(main) or _ENERGY.search(main))):
        return _armor(name or "armor", main, clauses)
    is_listed = among in ("gear", "armor") or (among == "skill" and not is_bonus) or "damage" in clauses
    return _weapon(name, main, clauses) if is_listed else None


def _name_and_clauses(pair: Pair) -> tuple[str, list[str]]:
    name = _HOW_MANY.sub("", pair.name)
    names_its_kind = _PHYSICAL.match(pair.detail) or _ENERGY.match(pair.detail)  # "vest +2D physical"
    about = (" " if names_its_kind else ", ").join(filter(None, [pair.code, pair.detail]))
    if pair.code and (end := _NAME_ENDS.search(name)):  # "knife STR+1D", "bow damage 4D"
        about = f"{name[end.end() :]} {about}"
        name = name[: end.start()].strip(" :-")
    name, _, extras = name.partition(" with ")
    clauses = [clause.strip(" .") for clause in re.split(r"[,;]|(?<=[a-z])/(?=\+)| and (?=\+)", about)]
    return name, [*filter(None, clauses), *[f"with {extras}"] * bool(extras)]


def _remark(clause: str) -> str:
    """Return what a clause says beside its value and the words that gave its kind."""
    return " ".join(_SAYS_NOTHING.sub("", _VALUE.sub("", clause, count=1)).split()).strip(" :/&")


def _is_bare(clause: str) -> bool:
    return fold(_remark(clause)) in ("", "and") or _remark(clause.partition("/")[0]) == ""


def _code(clause: str) -> DieCode:
    value = _VALUE.search(clause)
    return DieCode.parse_str(value[0]) if value else NO_DICE


def _weapon(name: str, main: str, clauses: list[str]) -> Entry:
    said = re.search(r"\b(stun|energy|physical)\b", fold(main))
    weapon = Weapon(kind=cast(DamageKind, said[1]) if said else usual_kind(name))
    remarks = [_remark(main)]
    for clause in clauses:
        if fold(clause) in ("stun", "energy", "physical"):
            weapon = weapon._replace(kind=cast(DamageKind, fold(clause)))
        elif maximum := _MAXIMUM.fullmatch(clause):
            weapon = weapon._replace(maximum=DieCode.parse_str(maximum[1]))
        elif (skill := _SKILL.fullmatch(clause)) or is_standard_skill(fold(clause)):
            weapon = weapon._replace(skill=skill[1] if skill else clause)
        elif clause is not main and fold(clause) != "damage":
            remarks.append(clause)
    code = _code(main)
    is_melee = _VALUE.findall(main)[0].startswith("+")
    text = ", ".join(filter(None, remarks))
    return Entry(name, "melee" if is_melee else "weapon", code.n, code.adj, text=text, weapon=weapon)


def _armor(name: str, main: str, clauses: list[str]) -> Entry:
    physical = next((clause for clause in clauses if _PHYSICAL.search(clause) and _VALUE.search(clause)), None)
    energy = next((clause for clause in clauses if _ENERGY.search(clause) and _VALUE.search(clause)), None)
    armor = Armor()
    if physical is not energy:
        armor = armor._replace(energy=_code(energy or ""))
    remarks = []
    for clause in clauses:
        if penalty := _PENALTY.fullmatch(clause):
            armor = armor._replace(penalty=DieCode.parse_str(penalty[1]))
        elif _WORN.fullmatch(clause):
            armor = armor._replace(worn=fold(clause) == "worn")
        elif clause not in (main, physical, energy, "armor"):
            remarks.append(clause)
    code = _code(physical or ("" if main is energy else main))
    return Entry(name, "armor", code.n, code.adj, text=", ".join(remarks), armor=armor)
