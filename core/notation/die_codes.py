"""Tell a die code from plain dice, and list the parts that it is made of."""

from collections.abc import Sequence

from core.d6.die_code import DieCode
from core.d6.effects import effect_name
from core.d6.rules import Rules, fate_word
from core.d6.simplification import Shortcut
from core.health.wounds import Wound
from core.notation.syntax import Brackets, Node, Number, Part, Pool, Product, Sum, Tagged
from core.notes import Note
from core.words import listed, lowered, say


def code_parts(node: Node, *, any_d6: bool = False) -> list[Part] | None:
    """Return the parts of a die code, or None for plain dice. With `any_d6`, 4d6 counts as 4D."""
    match node:
        case Pool():
            is_code = node.faces == 6 and (node.faceless or any_d6) and not (node.modified or node.legend)
            return [Part(node.count, 0)] if is_code else None
        case Number(int(value)):
            return [Part(0, value)]
        case Product((("", Number(int(count))), ("*", Pool(1, 6, counted=False) as die))) if not die.modified:
            return [Part(count, 0)]  # the DSL's 3*D and 2*D6
        case Sum(terms):
            parts: list[Part] = []
            for sign, term in terms:
                if (more := code_parts(term, any_d6=any_d6)) is None:
                    return None
                parts += more if sign > 0 else [part._replace(dice=-part.dice, pips=-part.pips) for part in more]
            return _joined(parts)
        case Brackets(inner, ""):
            return code_parts(inner, any_d6=any_d6)
        case Tagged(_, _, meaning) if meaning and meaning.parts:
            return [*meaning.parts, *meaning.hindrance]
        case Tagged(inner, tag) if tagged := code_parts(inner, any_d6=any_d6):
            first, *rest = tagged
            return [first._replace(name=f"{tag}: {first.name}" if first.name else tag), *rest]
    return None


def arithmetic(parts: Sequence[Part], rules: Rules, shortcut: Shortcut | None = None) -> str:
    """Return how a code adds up: "blaster 5D+1 − 1D wounded". A code that was typed whole needs no words."""
    first, *rest = parts
    if not (rest or first.name or shortcut):
        return ""
    pieces: list[str] = [f"{first.name} {DieCode(first.dice, first.pips)}".strip()]
    for part in rest:
        sign = -1 if (part.dice or part.pips) < 0 else 1
        amount = str(DieCode(part.dice, part.pips) * sign).lstrip("+")
        pieces += filter(None, [f"{'+' if sign > 0 else '−'} {amount}", _reason(part, rules)])
    working = listed(pieces, by=" ")
    return say("{working}, simplified", working=working) if shortcut else working


def _reason(part: Part, rules: Rules) -> str:
    match part.role:
        case "fate":
            return fate_word(rules)
        case "wound":
            return lowered(Wound.keyed(part.name).word)
        case "actions":
            return say("second action") if part.dice == -1 else say("for {actions} actions", actions=1 - part.dice)
        case "upkeep":
            return say("to keep up {power}", power=part.name)
        case "condition":
            return effect_name(part.name)
        case "bonus":
            return say("bonus")
        case "option":
            return Note(part.name)
        case "fire control":
            return say("fire control")
        case "scale":
            return Note("scale")
    return part.name


def _joined(parts: list[Part]) -> list[Part]:
    """Make one part of the dice and pips that open a typed code, since a Fate Point doubles both."""
    match parts:
        case [Part(dice, 0, "", _), Part(0, pips, "", _), *rest] if dice > 0:
            return [Part(dice, pips), *rest]
        case [Part(0, pips, "", _), Part(dice, 0, "", _), *rest] if dice > 0:
            return [Part(dice, pips), *rest]
    return parts
