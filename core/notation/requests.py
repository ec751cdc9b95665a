"""Turn typed text and its options into checked requests, each ready to throw."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from core import limits
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.d6.simplification import Shortcut, simplified
from core.errors import DiceError
from core.health.wounds import Wound
from core.notation.die_codes import arithmetic, code_parts
from core.notation.notes import Note
from core.notation.parser import parse, read_difficulty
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


def read(text: str, rules: Rules, options: Options = NO_OPTIONS, roller: Roller = NOBODY) -> tuple[Request, ...]:
    """Return a request for each roll in the text. Every limit is checked here, before a die is thrown."""
    if options.fate and rules.fate_name == "none":
        raise DiceError("These rules have no Fate Points.")
    if not 1 <= options.actions <= limits.ACTIONS:
        raise DiceError(f"The limit is 1 to {limits.ACTIONS} actions in a round.")
    if options.wild is not None:
        rules = replace(rules, wild_die=options.wild)
    requests: list[Request] = []
    throws = 0.0
    for line in parse(text, rules, roller.names):
        if options is not NO_OPTIONS:
            line = _with_options(line, text, rules, options)
        if len(requests) + line.repeats > limits.ROLLS:
            raise DiceError(f"That is over the limit of {limits.ROLLS} rolls at once.", text, line.span)
        if parts := code_parts(line.tree, any_d6=bool(options.wild)):
            request = _die_code(parts, line, text, rules, options, roller)
            throws += line.repeats * sum(part.dice for part in parts)
        else:
            pools = [node for node in walk(line.tree) if isinstance(node, Pool)]
            request = _plain_dice(pools, line, text, rules, options, roller)
            throws += line.repeats * sum(map(expected_throws, pools))
        if throws > limits.EXPECTED_THROWS:
            raise DiceError(f"That would pass the limit of {limits.EXPECTED_THROWS:,} throws.", text, line.span)
        requests += [request] * line.repeats
    return tuple(requests)


def read_one(text: str, rules: Rules, options: Options = NO_OPTIONS, roller: Roller = NOBODY) -> Request:
    """Return the request in text that must hold only one."""
    request, *more = read(text, rules, options, roller)
    if more:
        raise DiceError("This takes one roll at a time.", text)
    return request


def written_out(request: Request) -> str:
    """Return text that needs no sheet to give the same roll, test and label."""
    test = f" {request.test.sign}{request.test.target}" if request.test else ""
    return f"{request.reading}{test}{' #' * bool(request.label)}{request.label}"


def die_code_of(request: Request) -> DieCode:
    """Return the code of a request that must be a die code."""
    if not isinstance(request.formula, DieCode):
        raise DiceError("This needs a die code, such as 7D+2, with no faces after the D.", request.reading)
    return request.formula


def _with_options(line: Line, text: str, rules: Rules, options: Options) -> Line:
    if options.difficulty:
        test = Condition(">=", read_difficulty(options.difficulty, rules))
        if line.test not in (None, test):
            raise DiceError(f"The roll and the difficulty option ({test.target}) disagree. Keep one of them.", text)
        line = line._replace(test=test)
    if options.times != 1:
        if line.repeats not in (1, options.times):
            raise DiceError(f"The roll and the times option ({options.times}) disagree. Keep one of them.", text)
        line = line._replace(repeats=options.times)
    if label := " ".join(options.label.split()):
        label = label if line.label in ("", label) else f"{label} · {line.label}"
        if len(label) > limits.LABEL_LENGTH:
            raise DiceError(f"That label is over the limit of {limits.LABEL_LENGTH} characters.", label)
        line = line._replace(label=label)
    return line


def _die_code(parts: list[Part], line: Line, text: str, rules: Rules, options: Options, roller: Roller) -> Request:
    if not any(isinstance(node, Pool) for node in walk(line.tree)):
        raise _no_dice(line, text)
    parts = parts + _modifiers(parts, rules, options, roller)
    code = DieCode(sum(part.dice for part in parts), sum(part.pips for part in parts))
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


def _plain_dice(pools: list[Pool], line: Line, text: str, rules: Rules, options: Options, roller: Roller) -> Request:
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
    if rules.wild_die and options.wild is None and {pool.faces for pool in pools} == {6}:
        notes.append(Note("plain_dice", code=f"{max(1, pools[0].count)}D"))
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
