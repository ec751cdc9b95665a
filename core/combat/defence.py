"""How hard someone is to hit, and what resists once they are."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from core.combat.actors import Actor, Defence, Fighter
from core.combat.upkeep import lines_called
from core.d6.die_code import DieCode
from core.d6.effects import PARRY_AT_RANGE, RESISTANCE
from core.d6.rules import Rules
from core.health.damage_tables import damage_table
from core.notation.first_parts import may_be_doubled
from core.notation.requests import Request, effect_parts
from core.notation.results import Result
from core.notes import Note
from core.play.contest import fixed, read_resistance
from core.sheets.character import Character
from core.sheets.entries import DamageKind
from core.sheets.skills import AGILITIES, STRENGTHS

Range = Literal["point-blank", "short", "medium", "long"]
Cover = Literal["quarter", "half", "three-quarters"]

UNDEFENDED = 10
EASIEST = 3
FULL_DEFENCE = 10
_RANGES = {"point-blank": -5, "short": 0, "medium": 5, "long": 10}
_PRONE = 6  # easier from near by, and harder from afar
_CROUCHING = 3
_COVER = {"quarter": 3, "half": 6, "three-quarters": 12}
_STATIC_COVER = {"quarter": 0, "half": 5, "three-quarters": 10}
_STATIC_SKILLS = {
    "dodge": ("dodge", *AGILITIES),
    "block": ("block", "brawling", "brawl", "fighting"),
    "parry": ("parry", "melee parry", "melee combat", "sword"),
}


class Term(NamedTuple):
    """One piece of a difficulty. The first may have no name."""

    amount: int
    name: Note | None = None


def to_beat(defence: Defence, rules: Rules) -> int:
    """Return the number that a defence puts in an attacker's way."""
    return defence.total + FULL_DEFENCE if defence.is_full or rules.defense == "added" else defence.total


def static_defence(target: Character, *, up_close: bool = False) -> int:
    """Return Dodge, or up close the best of Dodge, Block and Parry."""
    given = dict(target.traits.statics)
    found = []
    for name in _STATIC_SKILLS if up_close else ["dodge"]:
        skills = [entry for entry in map(target.entry, _STATIC_SKILLS[name]) if entry and not entry.is_weapon]
        if name in given or skills:
            more = target.effects_on(skills[0].name if skills else name)
            found.append((given[name] if name in given else int(skills[0].code.measure)) + int(more.measure))
    return max(found, default=UNDEFENDED)


def counting(target: Actor, rules: Rules, *, up_close: bool) -> Defence | None:
    """Return the best defence that counts. A parry does only up close, and where one reacts, a dodge only at range."""
    if not isinstance(target, Fighter) or not target.can_act:
        return None
    dodges = target.character.is_vehicle or not (up_close and lets_react(rules))
    held = [one for one in target.defences if (up_close or parries_at_range(target) if one.is_parry else dodges)]
    return max(held, key=lambda defence: to_beat(defence, rules), default=None)


def parries_at_range(actor: Actor) -> bool:
    """Return whether an effect lets someone's parry stop a shot."""
    return bool(lines_called(actor, PARRY_AT_RANGE))


def is_all_out(actor: Actor) -> bool:
    """Return whether someone has given up this round's defence for an all-out attack."""
    return isinstance(actor, Fighter) and actor.is_all_out


def lets_react(rules: Rules) -> bool:
    """Return whether a defence can be rolled after the attack that it answers."""
    return rules.defense in ("reaction", "added")


def defence_term(defence: Defence, rules: Rules) -> Term:
    name = "full_defence" if defence.is_full else "parry" if defence.is_parry else "defence"
    return Term(to_beat(defence, rules), Note(name))


def beside_a_defence(terms: Sequence[Term], rules: Rules) -> tuple[Term, ...]:
    """Return those pieces of a difficulty that a defence does not take the place of."""
    return tuple(
        term for term in terms[1:] if not (rules.defense == "reaction" and term.name and term.name.key in _RANGES)
    )


def to_hit_up_close(parry: Defence, rules: Rules) -> int:
    """Return the difficulty of a plain blow against a parry."""
    terms = [Term(UNDEFENDED), Term(_RANGES[rules.melee], Note(rules.melee))]
    return difficulty([defence_term(parry, rules), *beside_a_defence(terms, rules)])


def difficulty_terms(
    target: Actor, rules: Rules, *, up_close: bool, range_: Range | None, cover: Cover | None, modifier: int
) -> list[Term]:
    """Return the pieces of the difficulty to hit, but for scale."""
    is_static = rules.defense == "static"
    usual = static_defence(target.character, up_close=up_close) if is_static else UNDEFENDED
    terms = [Term(min(usual, UNDEFENDED) if is_all_out(target) else usual)]
    range_ = range_ or (rules.melee if up_close else "short")
    terms.append(Term(_RANGES[range_], Note(range_)))
    if lines_called(target, "prone"):
        terms.append(Term(_PRONE if range_ in ("medium", "long") else -_PRONE, Note("prone_target")))
    elif lines_called(target, "crouching"):
        terms.append(Term(_CROUCHING, Note("crouching_target")))
    if cover:
        terms.append(Term((_STATIC_COVER if is_static else _COVER)[cover], Note(f"{cover}_cover")))
    terms = terms[:1] + [term for term in (*terms[1:], Term(modifier, Note("modifier"))) if term.amount]
    defence = counting(target, rules, up_close=up_close)
    return [defence_term(defence, rules), *beside_a_defence(terms, rules)] if defence else terms


def difficulty(terms: Sequence[Term]) -> int:
    return max(EASIEST, sum(term.amount for term in terms))


def resistance_of(target: Actor, kind: DamageKind, rules: Rules, *, is_ion: bool = False) -> Request | None:
    """Return what a target resists with, or None if nobody has said."""
    sheet = target.character
    typed = target.resistance if isinstance(target, Fighter) else ""
    has_soak = rules.defense == "static" and not sheet.is_vehicle
    soak = _printed_soak(sheet, kind) if has_soak and not typed else None
    roller = target.passive_roller(scope=RESISTANCE)
    if soak is not None:
        soak = max(0, soak + sum(3 * part.dice + part.pips for part in effect_parts(roller, STRENGTHS)))
    if soak is None or damage_table(rules).counts_body_points:
        text = typed or sheet.resistance(rules, kind, is_ion=is_ion)
        if not text:
            return None
        request = read_resistance(text, rules, roller)
        if sheet.is_vehicle:
            return replace(request, rules=replace(request.rules, point="none", fate_name="none"))
        if not (has_soak and isinstance(request.formula, DieCode)):
            return request
        soak = int(request.formula.measure)
    return replace(fixed(soak, rules), is_veiled=target.is_foe)


def _printed_soak(sheet: Character, kind: DamageKind) -> int | None:
    statics = dict(sheet.traits.statics)
    if "armored soak" in statics or "soak" not in statics:
        return statics.get("armored soak")
    worn = [entry for entry in sheet.entries if entry.kind == "armor" and entry.armor.worn]
    return statics["soak"] + sum(int(armor.against(kind).measure) for armor in worn)


def may_take_fate(result: Result) -> bool:
    """Return whether a resistance roll has dice of the character's own that a Fate Point could still double."""
    request = result.whole.request
    return request.rules.fate_name != "none" and not result.points and may_be_doubled(request)
