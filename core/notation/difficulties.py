"""Read a difficulty: numbers and the names of bands, added up."""

import re

from core.d6.rules import Rules, band_of
from core.notation.difficulty_mistakes import not_a_difficulty
from core.notation.mistakes import Typed
from core.notation.tokens import BAND, BESIDE_A_BAND, DIFFICULTY, TEST_WORD, VERY
from core.patterns import lazy_pattern
from core.text import plain
from core.vocabulary.rolls import BANDS
from core.words import say

_DIFFICULTY = lazy_pattern(rf" *(?:{TEST_WORD}[ :=]*)?({DIFFICULTY})(?: *\( *{BAND} *\))? *")
_TERM = lazy_pattern(rf"(?P<sign>[-+]?) *(?:(?P<number>[0-9]+)|(?P<band>{BAND})(?P<beside>{BESIDE_A_BAND})?)")
_RANGE = lazy_pattern(r"([0-9]{1,3})-([0-9]{1,3})")
_DEGREE = lazy_pattern(rf"({VERY}[ _-]*)?(.*)")


def read_difficulty(text: str, rules: Rules) -> int:
    """Return the number that a difficulty stands for. A band counts as its lowest number."""
    typed = Typed(text, plain(text))
    found = _DIFFICULTY.fullmatch(typed.source)
    if not found:
        raise not_a_difficulty(typed, 0, len(text), rules)
    return difficulty_at(typed, *found.span(1), rules)


def split_difficulty(text: str) -> tuple[str, str]:
    """Return the difficulty that a text opens with, and any words after it.

    >>> split_difficulty("10+5 pick the lock")
    ('10+5', 'pick the lock')
    """
    found = _DIFFICULTY.match(plain(text))
    if not found or not (text[found.end() - 1].isspace() and text[found.end() :][:1].isalpha()):
        return text, ""
    return text[: found.end()].strip(), text[found.end() :]


def names_a_band(difficulty: str) -> bool:
    return bool(re.search(BAND, plain(difficulty)))


def difficulty_at(typed: Typed, start: int, end: int, rules: Rules) -> int:
    """Return the sum of the difficulty in a span."""
    ends = _RANGE.fullmatch(typed.source[start:end].strip())
    if ends and int(ends[1]) < int(ends[2]):
        raise typed.error(say("A difficulty is one number, not a range."), start, end, ends[1], ends[2])
    terms = list(_TERM.finditer(typed.source, start, end))
    bands = [term["band"] for term in terms if term["band"]]
    if len(bands) > 1 and any(term["band"] and term["sign"] == "-" for term in terms):
        raise typed.error(say("A difficulty is one number, not a range."), start, end, *bands)
    values = (_value(typed, term, rules) * (-1 if term["sign"] == "-" else 1) for term in terms)
    return typed.number(str(sum(values)), start, end)


def _value(typed: Typed, term: re.Match[str], rules: Rules) -> int:
    """Where a band and a number come together, the number counts."""
    if term["number"]:
        return typed.number(term["number"][:30], *term.span())
    bands = {_squeezed(name): lowest for name, lowest in rules.bands.items()}
    band = _in_english(term["band"])
    if not term["beside"]:
        if band not in bands:
            raise not_a_difficulty(typed, *term.span("band"), rules)
        return bands[band]
    number = typed.number(term["beside"].strip(" ()·:=")[:30], *term.span("beside"))
    counts_something = (
        term["beside"][:-1].strip(" 0123456789") == "" and typed.source[term.end() :].strip()[:1].isalpha()
    )
    if counts_something and _squeezed(band_of(number, rules)) != band:  # as in vs easy 2 guards
        start, end = term.span("beside")
        reason = say("That number may be the difficulty, or part of the label.")
        raise typed.error(reason, start, end, f" # {number}", f" ({number})")
    return number


def _in_english(band: str) -> str:
    very, word = _DEGREE.findall(band)[0]
    return ("very" if very else "") + BANDS.english(word)


def _squeezed(band: str) -> str:
    return "".join(filter(str.isalpha, band.lower()))
