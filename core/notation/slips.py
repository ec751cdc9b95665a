"""Guess what one wrong key has done to the dice of a roll. `spelling` does that for words."""

import re
from collections import Counter
from collections.abc import Iterator

from core.notation.syntax import Names
from core.notation.tokens import tokenize
from core.patterns import lazy_pattern
from core.text import plain

_LONGEST = 100  # each guess costs a reading, and nobody types more than this by thumb
_REACH = 6
_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm")
_LOOK_ALIKES = str.maketrans("oliOLI", "011011")
_LOOKS_LIKE_DIGITS = lazy_pattern(r"[oliOLI]+(?![^\W\d_])|[oO]+")
_OTHER_SHIFT = dict(zip("=_@$%^&", "+-24567", strict=True))
_DIGITS_AS_LETTERS = lazy_pattern(r"(?<=\d)[oli]+|[oli]+(?=\d)")


def slips(text: str, start: int, names: Names) -> Iterator[str]:
    """Yield the text with one key near `start` put right, where that key is then no part of a label."""
    if len(text) > _LONGEST:
        return
    places = range(max(0, start - 1), min(len(text), start + _REACH))
    for repair in (_swapped, _look_alike, _doubled, _neighbours):
        for at in places:
            for guess in repair(text, at):
                if _is_notation(guess, start, at, names):
                    yield guess


def keeps_numbers(text: str, fix: str) -> bool:
    """Return whether every number in a text is in its fix too. A letter that looks like a digit may become one."""
    as_digits = _DIGITS_AS_LETTERS.sub(lambda letters: letters[0].translate(_LOOK_ALIKES), plain(text))
    return any(_numbers(reading) <= _numbers(plain(fix)) for reading in (plain(text), as_digits))


def _numbers(text: str) -> Counter[str]:
    return Counter(re.findall(r"[0-9]+", text))


def _look_alike(text: str, at: int) -> Iterator[str]:
    if meant := _OTHER_SHIFT.get(text[at]):
        yield text[:at] + meant + text[at + 1 :]
    elif letters := _LOOKS_LIKE_DIGITS.match(text, at):
        yield text[:at] + letters[0].translate(_LOOK_ALIKES) + text[letters.end() :]


def _doubled(text: str, at: int) -> Iterator[str]:
    if text[at].isalpha() and text[at].lower() == text[at + 1 : at + 2].lower():
        yield text[:at] + text[at + 1 :]


def _swapped(text: str, at: int) -> Iterator[str]:
    pair = text[at : at + 2]
    if pair.isalpha():
        yield text[:at] + pair[::-1] + text[at + 2 :]


def _neighbours(text: str, at: int) -> Iterator[str]:
    for key in _keys_beside(text[at].lower()) if text[at].isalpha() else "":
        if key != "x":  # that would read almost anything as a product
            yield text[:at] + (key.upper() if text[at].isupper() else key) + text[at + 1 :]


def _keys_beside(key: str) -> str:
    """Return the keys that touch one, those of its own row first."""
    for row, keys in enumerate(_ROWS):
        if key in keys:
            at = keys.index(key)
            above = _ROWS[row - 1][at : at + 2] if row else ""
            below = "".join(_ROWS[row + 1 : row + 2])[max(0, at - 1) : at + 1]
            return keys[max(0, at - 1) : at] + keys[at + 1 : at + 2] + above + below
    return ""


def _is_notation(guess: str, start: int, changed: int, names: Names) -> bool:
    labels = [token for token in tokenize(plain(guess), names) if token.kind in ("words", "label")]
    return not any(label.start <= at < label.end for label in labels for at in (start, changed))
