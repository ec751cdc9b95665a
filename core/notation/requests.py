"""One roll, ready to throw: its dice with whatever the rules add or take off."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from core import limits
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.d6.simplification import Shortcut, simplified
from core.errors import DiceError
from core.health.wounds import Wound
from core.notation.die_codes import arithmetic, code_parts
from core.notation.notes import Note
from core.notation.pools import expected_throws
from core.notation.syntax import Condition, Line, Names, Node, Number, Part, Pool, Product, Tagged, spell, walk


class Options(NamedTuple):
    """What may be asked beside the text."""

    difficulty: str = ""
    label: str = ""
    times: int = 1
    actions: int = 1
    fate: bool = False
    wild: bool | None = None
    shortcut: Shortcut | None = None


class Roller(NamedTuple):
    """What a character brings to a roll."""

    names: Names
    wound: Wound = Wound.UNHURT

    @property
    def penalty(self) -> int | None:
        return self.wound.penalty


NOBODY = Roller({})
NO_OPTIONS = Options()


@dataclass(frozen=True, slots=True)
class Request:
    """One roll, as it was read."""

    reading: str
    formula: DieCode | Node = field(compare=False)  # the reading says it all
    rules: Rules
    test: Condition | None = None
    label: str = ""
    arithmetic: str = ""
    notes: tuple[str, ...] = ()
    fate: bool = False
    parts: tuple[Part, ...] = ()  # what `arithmetic` puts into words, if anything
    shortcut: Shortcut | None = None
    against: Request | None = None  # the other side of an opposed roll, until both are thrown
    is_other_side: bool = False
    is_sorted: bool = field(default=False, compare=False)


def request_for(line: Line, text: str, rules: Rules, options: Options, roller: Roller) -> Request:
    """Return the request for one side of a line."""
    any_d6 = options.wild or (rules.wild_die and rules.d6_is_wild)
    if parts := code_parts(line.tree, any_d6=any_d6):
        return _die_code(parts, line, text, rules, options, roller)
    return _plain_dice(line, text, rules, options, roller)


def throws_for(request: Request) -> float:
    """Return about how many dice a request will throw."""
    formula = request.formula
    own = formula.n if isinstance(formula, DieCode) else sum(map(expected_throws, _pools(formula)))
    return own + throws_for(request.against) if request.against else own


def _pools(tree: Node) -> list[Pool]:
    return [node for node in walk(tree) if isinstance(node, Pool)]


def written_out(request: Request) -> str:
    """Return text that needs no sheet to give the same roll, test and label."""
    test = f" {request.test.sign}{request.test.target}" if request.test else ""
    test += f" vs {request.against.reading}" if request.against else ""
    return f"{request.reading}{test}{' #' * bool(request.label)}{request.label}"


def die_code_of(request: Request, typed: str = "") -> DieCode:
    """Return the code of a request that must be a die code. `typed` is its text, for the fix of 7d6."""
    if isinstance(request.formula, DieCode):
        return request.formula
    fixes = [re.sub(r"(?i)d6(?![0-9])", "D", typed)] if typed and code_parts(request.formula, any_d6=True) else []
    raise DiceError(
        "This needs a die code, such as 7D+2, with no faces after the D.", typed or request.reading, fixes=fixes
    )


def _die_code(parts: list[Part], line: Line, text: str, rules: Rules, options: Options, roller: Roller) -> Request:
    if not _pools(line.tree):
        raise _no_dice(line, text)
    parts = parts + _modifiers(parts, rules, options, roller)
    code = _added_up(parts)
    if code.n < 1:
        raise DiceError(
            f"{arithmetic(parts, rules) or code} leaves less than 1D, so there is no roll.", text, line.span
        )
    if options.shortcut:
        code, rules = simplified(code, rules, options.shortcut)
    if code.n > limits.DICE:
        raise DiceError(f"That is over the limit of {limits.DICE:,} dice in one roll.", text, line.span)
    notes = [line.note, *_sheet_notes(line.tree)]
    if options.wild is False:
        notes.append(Note("wild_die_off"))
    working = arithmetic(parts, rules, options.shortcut)
    return Request(
        reading=str(code),
        formula=code,
        rules=rules,
        test=line.test,
        label=line.label,
        arithmetic=working,
        notes=tuple(filter(None, notes)),
        fate=options.fate,
        parts=tuple(parts) if working else (),
        shortcut=options.shortcut,
    )


def _added_up(parts: list[Part]) -> DieCode:
    return DieCode(sum(part.dice for part in parts), sum(part.pips for part in parts))


def _modifiers(parts: list[Part], rules: Rules, options: Options, roller: Roller) -> list[Part]:
    """Return what a Fate Point, wounds and extra actions add to a code."""
    modifiers = []
    roles = {part.role for part in parts}
    if options.fate:
        own = [part for part in parts if part.role in ("action", "own")]
        own = own or [part for part in parts if part.role == "typed" and part.dice > 0 and "gear" not in roles]
        if not own:
            raise DiceError(f"A {rules.fate_name} doubles a character's own dice, and this roll has none.")
        modifiers.append(Part(own[0].dice, own[0].pips, role="fate"))
    if "action" in roles and roller.penalty != 0:
        if roller.penalty is None:
            raise DiceError(
                f"A character who is {str(roller.wound).lower()} cannot act. To roll anyway, type the die code."
            )
        modifiers.append(Part(-roller.penalty, 0, roller.wound.key, "wound"))
    if options.actions > 1:
        if "gear" in roles:
            raise DiceError("Extra actions do not touch damage or resistance rolls.")
        modifiers.append(Part(1 - options.actions, 0, role="actions"))
    return modifiers


def _plain_dice(line: Line, text: str, rules: Rules, options: Options, roller: Roller) -> Request:
    pools = _pools(line.tree)
    if not pools:
        raise _no_dice(line, text)
    if sum([pool.count for pool in pools]) > limits.DICE:
        raise DiceError(f"That is over the limit of {limits.DICE:,} dice in one roll.", text, line.span)
    if options.fate or options.actions > 1 or options.wild or options.shortcut:
        asked = "fate" if options.fate else "actions" if options.actions > 1 else "wild" if options.wild else "simplify"
        raise DiceError(f"The {asked} option needs a die code, such as 4D+2.", text, line.span)
    notes = [line.note]
    match line.tree:
        case Pool(count, 1 | 2 as faces) if count > 1 and not line.tree.modified:
            notes.append(Note("few_faces", faces=str(faces), code=f"{count}D+{faces}"))
        case Product((("", Pool() as pool), ("x", Number(int(times))))) | Product(
            (("", Number(int(times))), ("x", Pool() as pool))
        ) if 1 < times <= limits.ROLLS:
            dice = f"{pool.count}D" if pool.faceless and not pool.modified else pool
            notes.append(Note("multiplies", times=str(times), roll=f"{times}#{dice}"))
    as_code = code_parts(line.tree, any_d6=True) if rules.wild_die and options.wild is None else None
    if as_code and _added_up(as_code).n > 0:
        notes.append(Note("plain_dice", code=str(_added_up(as_code))))
    if roller.names and (from_sheet := _sheet_notes(line.tree)):
        notes += from_sheet
        if roller.wound:
            notes.append(Note("wounds_left_out"))
    return Request(spell(line.tree), line.tree, rules, line.test, line.label, "", tuple(filter(None, notes)))


def _sheet_notes(tree: Node) -> list[str]:
    """Return a note, perhaps empty, for each name in a roll."""
    return [node.meaning.note for node in walk(tree) if isinstance(node, Tagged) and node.meaning]


def _no_dice(line: Line, text: str) -> DiceError:
    start, end = line.span
    typed = text[start:end]
    number, plus, rest = typed.partition("+")
    fixes = [f"{text[:start]}{number.strip()}D{plus}{rest}{text[end:]}".strip()] if number.strip().isdigit() else []
    return DiceError(f"{typed} has no dice.", text, line.span, fixes)
