"""Read a difficulty: numbers and the names of bands, added up."""

import re
from difflib import get_close_matches

from core.d6.rules import Rules
from core.errors import DiceError
from core.notation.mistakes import Typed
from core.notation.tokens import BAND, DIFFICULTY
from core.text import fold, plain

_DIFFICULTY = re.compile(DIFFICULTY)
_TERM = re.compile(rf"(?P<sign>[-+]?) *(?:(?P<number>[0-9]+)|(?P<band>{BAND}))")
_RANGE = re.compile(r"([0-9]{1,3})-([0-9]{1,3})")
_WORDS = re.compile(r" *((?:very +)?[^\W\d_]+)")


def read_difficulty(text: str, rules: Rules) -> int:
    """Return the number that a difficulty stands for. A band counts as its lowest number."""
    typed = Typed(text, plain(text))
    if not _DIFFICULTY.fullmatch(typed.source.strip()):
        raise not_a_difficulty(typed, 0, len(text), rules)
    return difficulty_at(typed, 0, len(text), rules)


def difficulty_at(typed: Typed, start: int, end: int, rules: Rules) -> int:
    """Return the sum of the difficulty in a span."""
    ends = _RANGE.fullmatch(typed.source[start:end].strip())
    if ends and int(ends[1]) < int(ends[2]):
        raise typed.error("A difficulty is one number, not a range.", start, end, ends[1], ends[2])
    bands = {name.lower(): lowest for name, lowest in rules.bands.items()}
    total = 0
    for term in _TERM.finditer(typed.source, start, end):
        if term["band"] and fold(term["band"]) not in bands:
            raise not_a_difficulty(typed, *term.span("band"), rules)
        value = bands[fold(term["band"])] if term["band"] else typed.number(term["number"][:30], *term.span())
        total += -value if term["sign"] == "-" else value
    return typed.number(str(total), start, end)


def not_a_difficulty(typed: Typed, start: int, end: int, rules: Rules) -> DiceError:
    """Return the error for a span that should hold a difficulty, with any band that it nearly spells."""
    message = f"A difficulty is a whole number, or one of {', '.join(rules.bands)}."
    words = _WORDS.match(typed.source, start)
    if not words:
        return typed.error(message, start, end)
    bands = [name.lower() for name in rules.bands]
    near = get_close_matches(words[1], bands, n=1, cutoff=0.7) or [b for b in bands if b.startswith(words[1])][:1]
    return typed.error(message, *words.span(1), *near)
