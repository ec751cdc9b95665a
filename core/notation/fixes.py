"""Choose the fixes to offer for a mistake, and say what each will do."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, islice

from core.d6.rules import fate_word
from core.errors import DiceError, Fix
from core.notation.heeding import Question
from core.notation.instructions import take_out
from core.notation.mistakes import Misspelt
from core.notation.phrases import Topic
from core.notation.requests import Request
from core.notation.slips import keeps_numbers, slips
from core.notation.syntax import Names
from core.notation.tokens import tokenize
from core.text import plain
from core.words import listed, say, say_count

_MOST_FIXES = 8
_MOST_QUESTIONS = 3
_MOST_READ = 1_200  # characters, in all the fixes that are tried for one mistake

Attempt = Callable[[str], Sequence[Request]]
"""Reads a fix in the place of the mistaken text, with all else as it was."""


def sound_fixes(error: DiceError, attempt: Attempt, names: Names, *, has_audience: bool) -> list[Fix]:
    """Return the fixes that roll, and that lose nothing of what was typed. Slips of one key come before a label."""

    def topics(text: str) -> set[Topic]:
        return {found.topic for found in take_out(plain(text), names, has_audience=has_audience)[1]} - {"difficulty"}

    asked = topics(error.text)
    kept = asked & {"visibility"} if isinstance(error, Question) else asked
    difficulty = _difficulty_before(error, names)

    attempts = iter(range(max(2, _MOST_READ // (len(error.text) + 1))))

    def sound(guesses: Iterator[str]) -> Iterator[Fix]:
        for guess in guesses:
            is_faithful = isinstance(guess, Fix) or isinstance(error, Question) or keeps_numbers(error.text, guess)
            keeps_difficulty = isinstance(guess, Fix) or difficulty in ("", *_difficulties(guess, names))
            if is_faithful and keeps_difficulty and kept <= topics(guess):
                rolls = _rolls(guess, attempt, attempts, _MOST_QUESTIONS)
                yield from (fix for fix in rolls if kept & {"visibility"} <= topics(fix))

    fixes = list(sound(iter(error.fixes)))
    if isinstance(error, Misspelt) and all("#" in fix for fix in fixes):
        fixes = [*islice(sound(slips(error.text, error.span[0], names)), 2), *fixes]
    different = {fix.says: fix for fix in reversed(fixes)}
    return [fix for fix in fixes if different[fix.says] is fix][:_MOST_FIXES]


def _rolls(text: str, attempt: Attempt, attempts: Iterator[int], questions: int) -> Iterator[Fix]:
    """Yield a fix if it rolls. If it would only bring a question, yield each answer to that.

    Each reading uses up one of `attempts`.
    """
    if next(attempts, None) is None:
        return
    text = " ".join(text.split())
    try:
        yield Fix(text, says=in_final_terms(attempt(text)))
    except Question as question:
        for answer in question.fixes if questions and question.text == text else ():
            yield from _rolls(answer, attempt, attempts, questions - 1)
    except DiceError:
        return


def _difficulty_before(error: DiceError, names: Names) -> str:
    """Return a difficulty that stands whole ahead of the mistake, and so must stay as it is."""
    start = error.span[0]
    whole = error.text[: start + 1].rpartition(" ")[0]
    found = _difficulties(whole, names)
    return found[-1] if found and found[-1][-1].isdigit() else ""


def _difficulties(text: str, names: Names) -> list[str]:
    tests = (token.match["target"] for token in tokenize(plain(text), names) if token.kind == "test")
    return [target.replace(" ", "") for target in tests if target]


def in_final_terms(requests: Sequence[Request]) -> str:
    """Return what these will roll, such as "3D+2 vs 15 (2 actions), only for the GM"."""
    runs = [(request, len(list(run))) for request, run in groupby(requests)]
    rolls = listed([_one_roll(request, times) for request, times in runs], by="; ")
    match requests[0].visibility:
        case "me":
            return say("{roll}, only for you", roll=rolls)
        case "gm":
            return say("{roll}, only for you and the GM", roll=rolls)
        case "blind":
            return say("{roll}, only for the GM", roll=rolls)
    return rolls


def _one_roll(request: Request, times: int) -> str:
    names = [part.name for part in request.parts if part.name and part.role in ("typed", "action", "own", "gear")]
    roll = " ".join([*names[-1:], request.reading])
    if request.against:
        roll += f" vs {request.against.reading}"
    elif request.test:
        roll += f" {'vs' if request.test.sign == '>=' else request.test.sign} {request.test.target}"
    remarks = [
        times > 1 and say_count("{count} roll", "{count} rolls", times),
        request.actions > 1 and say_count("{count} action", "{count} actions", request.actions),
        request.fate and say("spends a {point}", point=fate_word(request.rules)),
        any(getattr(note, "key", "") == "wild_die_off" for note in request.notes) and say("no Wild Die"),
        request.label and say("label: {label}", label=request.label),
    ]
    given = [remark for remark in remarks if remark]
    return say("{roll} ({remarks})", roll=roll, remarks=listed(given)) if given else roll
