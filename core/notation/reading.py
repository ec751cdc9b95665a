"""Turn typed text and its options into checked requests, or into an error with fixes that roll."""

from collections.abc import Callable
from dataclasses import replace

from core import limits
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError, Span
from core.notation.difficulties import names_a_band, read_difficulty
from core.notation.difficulty_mistakes import split_opponent
from core.notation.fixes import sound_fixes
from core.notation.heeding import IN_PUBLIC, UNWATCHED, Means, heeded
from core.notation.hints import without_hint
from core.notation.parser import parse
from core.notation.requests import NO_OPTIONS, NOBODY, Options, Request, Roller, request_for, require_alike, throws_for
from core.notation.roll_options import asks_for_secrecy
from core.notation.scaled_codes import refuse_scaled_code
from core.notation.syntax import Condition, Line
from core.notation.tokens import DICE
from core.patterns import lazy_pattern
from core.text import plain
from core.vocabulary.rolls import ROLLS
from core.words import say

_STARTS_WITH_DICE = lazy_pattern(DICE)

Check = Callable[[Request], object]
"""Raises DiceError for a roll that is of no use to the caller. No fix that would fail it is offered."""


def read(
    text: str, rules: Rules, options: Options = NO_OPTIONS, roller: Roller = NOBODY, means: Means = IN_PUBLIC
) -> tuple[Request, ...]:
    """Return a request for each roll in the text. Every limit is checked here, before a die is thrown."""
    return _read(text, rules, options, roller, means, None)


def read_one(
    text: str,
    rules: Rules,
    options: Options = NO_OPTIONS,
    roller: Roller = NOBODY,
    means: Means = IN_PUBLIC,
    check: Check = bool,
) -> Request:
    """Return the request in text that must hold only one."""
    return _read(text, rules, options, roller, means, check)[0]


def read_for_odds(text: str, rules: Rules) -> Request:
    """Return the request whose odds are wanted, where there is no sheet."""
    request = read_one(text, rules, means=UNWATCHED)
    _, opponent = split_opponent(text)
    if opponent:
        raise DiceError(say("The odds against {name} need its die code, as in 5D vs 4D.", name=opponent), text)
    return request


def _read(
    text: str, rules: Rules, options: Options, roller: Roller, means: Means, check_the_one: Check | None
) -> tuple[Request, ...]:
    def attempt(text: str, options: Options, means: Means) -> tuple[Request, ...]:
        requests = _requests(text, rules, options, roller, means)
        if check_the_one:
            if len(requests) > 1:
                raise DiceError(say("This takes one roll at a time."), text)
            check_the_one(requests[0])
        return requests

    text = without_hint(text, roller.names)
    try:
        return attempt(text, options, means)
    except DiceError as error:
        if error.text not in (text, options.difficulty):  # it lies in a saved roll
            raise
        fixed = means._replace(fate="option") if means.fate == "ask" else means
        is_in_text = error.text == text

        def with_fix(fix: str) -> tuple[Request, ...]:
            return (
                attempt(fix, options, fixed) if is_in_text else attempt(text, options._replace(difficulty=fix), fixed)
            )

        fixes = sound_fixes(error, with_fix, roller.names, has_audience=means.secrets is not None)
        raise error.with_fixes(fixes) from None


def _requests(text: str, rules: Rules, given: Options, roller: Roller, means: Means) -> tuple[Request, ...]:
    lines = parse(text, rules, roller.names, has_audience=means.secrets is not None)
    is_sorted = _asks_for_sorting(text, lines, given)
    if is_sorted:
        lines[-1] = lines[-1]._replace(label=lines[-1].label.rpartition(" ")[0].rstrip(" ,"))
    if means.fate in ("ask", "option") and (len(lines) > 1 or lines[0].repeats > 1 or given.times > 1):
        means = means._replace(fate="none")  # the option would spend one on every roll
    requests: list[Request] = []
    rolls = 0
    throws = 0.0
    for line in lines:
        options = given
        if line.instructions:
            options, visibility = heeded(line, text, given, means)
            means = means._replace(visibility=visibility)
        if options is not NO_OPTIONS:
            line = _with_options(line, text, rules, options, means)
        own_rules = rules if options.wild is None else replace(rules, wild_die=options.wild)
        rolls += line.repeats * (2 if line.other_side else 1)
        request = request_for(line, text, own_rules, options, roller)
        if not isinstance(request.formula, DieCode):
            refuse_scaled_code(line, text, x_multiplies=means.secrets is None)
        if line.other_side:
            theirs = request_for(Line(line.other_side, 1, None, "", line.span), text, rules, NO_OPTIONS, roller)
            require_alike(request, theirs, text)
            request = replace(request, against=replace(theirs, is_other_side=True))
        throws += line.repeats * throws_for(request)
        check_limits(rolls, throws, text, line.span)
        requests += [replace(request, is_sorted=True) if is_sorted else request] * line.repeats
    if means.visibility != "everyone":
        return tuple([replace(request, visibility=means.visibility) for request in requests])
    return tuple(requests)


def check_limits(rolls: int, throws: float, text: str, span: Span) -> None:
    """Refuse more rolls, or more throws of a die, than one message may make."""
    if rolls > limits.ROLLS:
        raise DiceError(say("That is over the limit of {limit} rolls at once.", limit=limits.ROLLS), text, span)
    if throws > limits.EXPECTED_THROWS:
        raise DiceError(say("That would pass the limit of {limit:,} throws.", limit=limits.EXPECTED_THROWS), text, span)


def _asks_for_sorting(text: str, lines: list[Line], options: Options) -> bool:
    """Return whether `sorted` is the last word of several rolls. After a # it is a label like any other."""
    last = lines[-1].label.lower().rpartition(" ")[2]
    if not last or ROLLS.english(last) != "sorted":
        return False
    is_several = len(lines) > 1 or lines[0].repeats > 1 or options.times > 1
    return is_several and "#" not in text[lines[-1].span[1] :]


def _with_options(line: Line, text: str, rules: Rules, options: Options, means: Means) -> Line:
    if options.fate and rules.fate_name == "none":
        raise DiceError(say("These rules have no Fate Points."))
    if not 1 <= options.actions <= limits.ACTIONS:
        raise DiceError(say("The limit is 1 to {limit} actions in a round.", limit=limits.ACTIONS))
    if not 1 <= options.times <= limits.ROLLS:
        raise DiceError(say("The limit is 1 to {limit} rolls at once.", limit=limits.ROLLS))
    if means.visibility == "everyone" and asks_for_secrecy(plain(options.label)):
        raise DiceError(say("That label asks for secrecy. Give visibility as an option of its own."), options.label)
    if options.difficulty:
        line = _with_difficulty(line, text, rules, options.difficulty)
    if options.times != 1:
        if line.repeats not in (1, options.times):
            raise DiceError(
                say("The roll and the times option ({times}) disagree. Keep one of them.", times=options.times), text
            )
        line = line._replace(repeats=options.times)
    if label := " ".join(options.label.split()):
        label = label if line.label in ("", label) else f"{label} · {line.label}"
        if len(label) > limits.LABEL_LENGTH:
            raise DiceError(
                say("That label is over the limit of {limit} characters.", limit=limits.LABEL_LENGTH), label
            )
        line = line._replace(label=label)
    return line


def _with_difficulty(line: Line, text: str, rules: Rules, difficulty: str) -> Line:
    """Return a line with the test, or the other side, that was given beside it."""
    if _STARTS_WITH_DICE.match(plain(difficulty).strip()):
        _requests(difficulty, rules, NO_OPTIONS, NOBODY, IN_PUBLIC)
        theirs, *_ = parse(difficulty, rules, {})
        if theirs.test or theirs.other_side or theirs.label or theirs.instructions:
            raise DiceError(say("The other side of an opposed roll is just its dice, such as 3D+1."), difficulty)
        given = line._replace(test=None, other_side=theirs.tree)
    else:
        given = line._replace(test=Condition(">=", read_difficulty(difficulty, rules)), other_side=None)
    if (line.test or line.other_side) and line != given:
        raise DiceError(
            say("The roll and the difficulty option ({difficulty}) disagree. Keep one of them.", difficulty=difficulty),
            text,
        )
    return given._replace(names_a_band=bool(given.test) and names_a_band(difficulty))
