"""How hard someone is to hit, and what resists once they are."""

from dataclasses import replace
from typing import Literal, NamedTuple

from core.combat.fighter import Defence
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.damage_tables import damage_table
from core.notation.requests import Request, die_code_of, with_parts
from core.notation.results import CodeResult, Result, throw_request
from core.notation.syntax import Part
from core.play.contest import fixed, read_resistance
from core.sheets.character import Character
from core.sheets.entries import DamageKind
from core.sheets.skills import AGILITIES
from core.throws import Throw, replay

Range = Literal["point-blank", "short", "medium", "long"]
Cover = Literal["quarter", "half", "three-quarters"]

UNDEFENDED = 10
EASIEST = 3
FULL_DEFENCE = 10
_RANGES = {"point-blank": -5, "short": 0, "medium": 5, "long": 10}
_COVER = {"quarter": 3, "half": 6, "three-quarters": 12}
_STATIC_COVER = {"quarter": 0, "half": 5, "three-quarters": 10}
_STATIC_SKILLS = {
    "dodge": ("dodge", *AGILITIES),
    "block": ("block", "brawling", "brawl", "fighting"),
    "parry": ("parry", "melee parry", "melee combat", "sword"),
}


class Term(NamedTuple):
    """One piece of a difficulty."""

    amount: int
    name: str = ""


def to_beat(defence: Defence, rules: Rules) -> int:
    """Return the number that a defence puts in an attacker's way."""
    return defence.total + FULL_DEFENCE if defence.is_full or rules.defense == "added" else defence.total


def to_remember(result: Result, roll: int, *, is_full: bool, names_a_skill: bool) -> Defence | None:
    """Return what a fight keeps of a defence: nothing of the usual static one, which attacks use anyway."""
    return Defence(int(result.total), is_full, roll) if result.faces or is_full or names_a_skill else None


def static_defence(target: Character, *, up_close: bool = False) -> int:
    """Return Dodge, or up close the best of Dodge, Block and Parry."""
    given = dict(target.traits.statics)
    found = []
    for name in _STATIC_SKILLS if up_close else ["dodge"]:
        skills = [entry for entry in map(target.entry, _STATIC_SKILLS[name]) if entry and not entry.is_weapon]
        if name in given or skills:
            found.append(given[name] if name in given else int(skills[0].code.measure))
    return max(found, default=UNDEFENDED)


def difficulty_terms(
    target: Character,
    defence: Defence | None,
    rules: Rules,
    *,
    up_close: bool = False,
    range_: Range | None = None,
    cover: Cover | None = None,
    modifier: int = 0,
) -> list[Term]:
    """Return the pieces of the difficulty to hit, but for scale."""
    is_static = rules.defense == "static"
    if defence:
        terms = [Term(to_beat(defence, rules), "full defence" if defence.is_full else "defence")]
    else:
        terms = [Term(static_defence(target, up_close=up_close) if is_static else UNDEFENDED)]
    more = [Term(modifier, "modifier")]
    if cover:
        more.insert(0, Term((_STATIC_COVER if is_static else _COVER)[cover], f"{cover} cover"))
    if range_ and not (defence and rules.defense == "reaction"):
        more.insert(0, Term(_RANGES[range_], range_))
    return terms + [term for term in more if term.amount]


def difficulty(terms: list[Term] | tuple[Term, ...]) -> int:
    return max(EASIEST, sum(term.amount for term in terms))


def resistance_of(target: Character, typed: str, kind: DamageKind, rules: Rules) -> Request | None:
    """Return what a target resists with, or None if nobody has said. `typed` is what they joined the fight with."""
    statics = dict(target.traits.statics)
    has_soak = rules.defense == "static" and not target.is_vehicle
    if has_soak and not typed and not damage_table(rules).counts_body_points:
        if "armored soak" in statics:
            return fixed(statics["armored soak"], rules)
        if "soak" in statics:
            worn = [entry for entry in target.entries if entry.kind == "armor" and entry.armor.worn]
            return fixed(statics["soak"] + sum(int(armor.against(kind).measure) for armor in worn), rules)
    text = typed or target.resistance(rules, kind)
    if not text:
        return None
    request = read_resistance(text, rules, target.roller(wounds=False))
    if has_soak and isinstance(request.formula, DieCode):
        return fixed(int(request.formula.measure), rules)
    return (
        replace(request, rules=replace(request.rules, point="none", fate_name="none")) if target.is_vehicle else request
    )


def may_take_fate(result: Result) -> bool:
    """Return whether a resistance roll has dice of the character's own that a Fate Point could still double."""
    if not isinstance(result, CodeResult) or result.points or result.request.fate:
        return False
    return result.request.rules.fate_name != "none" and _own_part(result.request).dice > 0


def with_fate(result: CodeResult, throw: Throw) -> CodeResult:
    """Return a resistance roll with the character's own dice thrown a second time. The dice that it had stay."""
    if not may_take_fate(result):
        raise DiceError("That roll cannot be doubled: it has had a point, or has no dice of the character's own.")
    own = _own_part(result.request)
    request = replace(with_parts(result.request, Part(own.dice, own.pips, role="fate")), fate=True)
    doubled = throw_request(request, replay([*(throw(6) for _ in range(own.dice)), *result.faces]))
    assert isinstance(doubled, CodeResult)
    return replace(doubled, ruling=result.ruling)


def _own_part(request: Request) -> Part:
    code = die_code_of(request)
    first = request.parts[0] if request.parts else Part(code.n, code.adj)
    return Part(0, 0) if first.role == "gear" else first
