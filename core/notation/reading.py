"""Turn typed text and its options into checked requests, or into an error with fixes that roll."""

import re
from dataclasses import replace
from itertools import islice

from core import limits
from core.d6.rules import Rules
from core.errors import DiceError
from core.notation.difficulties import read_difficulty
from core.notation.hints import without_hint
from core.notation.parser import parse
from core.notation.requests import NO_OPTIONS, NOBODY, Options, Request, Roller, request_for, throws_for
from core.notation.slips import keeps_numbers, slips
from core.notation.syntax import Condition, Line
from core.notation.tokens import DICE
from core.text import plain

_MOST_FIXES = 8
_STARTS_WITH_DICE = re.compile(DICE)


def read(text: str, rules: Rules, options: Options = NO_OPTIONS, roller: Roller = NOBODY) -> tuple[Request, ...]:
    """Return a request for each roll in the text. Every limit is checked here, before a die is thrown."""
    if options.fate and rules.fate_name == "none":
        raise DiceError("These rules have no Fate Points.")
    if not 1 <= options.actions <= limits.ACTIONS:
        raise DiceError(f"The limit is 1 to {limits.ACTIONS} actions in a round.")
    text = without_hint(text, roller.names)
    try:
        return _requests(text, rules, options, roller)
    except DiceError as error:
        if error.text != text:  # it lies in an option or in a saved roll
            raise
        raise error.with_fixes(_sound_fixes(error, rules, options, roller)) from None


def read_one(text: str, rules: Rules, options: Options = NO_OPTIONS, roller: Roller = NOBODY) -> Request:
    """Return the request in text that must hold only one."""
    request, *more = read(text, rules, options, roller)
    if more:
        raise DiceError("This takes one roll at a time.", text)
    return request


def _sound_fixes(error: DiceError, rules: Rules, options: Options, roller: Roller) -> list[str]:
    """Return the fixes that roll and keep every number. Slips of one key come before making the rest a label."""

    def is_sound(fix: str) -> bool:
        try:
            return keeps_numbers(error.text, fix) and bool(_requests(fix, rules, options, roller))
        except DiceError:
            return False

    fixes = [fix for fix in (" ".join(fix.split()) for fix in error.fixes) if is_sound(fix)]
    if all(" # " in fix for fix in fixes):
        fixes = [*islice(filter(is_sound, slips(error.text, error.span[0], roller.names)), 2), *fixes]
    return fixes[:_MOST_FIXES]


def _requests(text: str, rules: Rules, options: Options, roller: Roller) -> tuple[Request, ...]:
    lines = parse(text, rules, roller.names)
    is_sorted = _asks_for_sorting(text, lines, options)
    if is_sorted:
        lines[-1] = lines[-1]._replace(label=lines[-1].label[: -len("sorted")].rstrip(" ,"))
    own_rules = rules if options.wild is None else replace(rules, wild_die=options.wild)
    requests: list[Request] = []
    rolls = 0
    throws = 0.0
    for line in lines:
        if options is not NO_OPTIONS:
            line = _with_options(line, text, rules, options)
        rolls += line.repeats * (2 if line.other_side else 1)
        if rolls > limits.ROLLS:
            raise DiceError(f"That is over the limit of {limits.ROLLS} rolls at once.", text, line.span)
        request = request_for(line, text, own_rules, options, roller)
        if line.other_side:
            theirs = request_for(Line(line.other_side, 1, None, "", line.span), text, rules, NO_OPTIONS, roller)
            request = replace(request, against=replace(theirs, is_other_side=True))
        throws += line.repeats * throws_for(request)
        if throws > limits.EXPECTED_THROWS:
            raise DiceError(f"That would pass the limit of {limits.EXPECTED_THROWS:,} throws.", text, line.span)
        requests += [replace(request, is_sorted=True) if is_sorted else request] * line.repeats
    return tuple(requests)


def _asks_for_sorting(text: str, lines: list[Line], options: Options) -> bool:
    """Return whether `sorted` is the last word of several rolls. After a # it is a label like any other."""
    if lines[-1].label.lower().rpartition(" ")[2] != "sorted":
        return False
    is_several = len(lines) > 1 or lines[0].repeats > 1 or options.times > 1
    return is_several and "#" not in text[lines[-1].span[1] :]


def _with_options(line: Line, text: str, rules: Rules, options: Options) -> Line:
    if options.difficulty:
        line = _with_difficulty(line, text, rules, options.difficulty)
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


def _with_difficulty(line: Line, text: str, rules: Rules, difficulty: str) -> Line:
    """Return a line with the test, or the other side, that was given beside it."""
    if _STARTS_WITH_DICE.match(plain(difficulty).strip()):
        read_one(difficulty, rules)
        theirs, *_ = parse(difficulty, rules, {})
        if theirs.test or theirs.other_side or theirs.label:
            raise DiceError("The other side of an opposed roll is just its dice, such as 3D+1.", difficulty)
        given = line._replace(test=None, other_side=theirs.tree)
    else:
        given = line._replace(test=Condition(">=", read_difficulty(difficulty, rules)), other_side=None)
    if (line.test or line.other_side) and line != given:
        raise DiceError(f"The roll and the difficulty option ({difficulty}) disagree. Keep one of them.", text)
    return given
