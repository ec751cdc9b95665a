"""Find the words that were meant. A slip is one letter added, dropped, changed, or swapped with the next."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from core.glossary import bare
from core.patterns import lazy_pattern
from core.vocabulary.ordinary import ORDINARY_WORDS

_WORD = lazy_pattern(r"(?<![^\W_])[0-9]*+[^\W_]+")
_NEXT_WORD = lazy_pattern(r" ([^\W_]+)")
_LONGEST_WORD = 30


class Respelling(NamedTuple):
    """What may have been meant by the text from `start` to `end`."""

    start: int
    end: int
    meant: str

    def put_into(self, text: str) -> str:
        """Return the text as it was meant."""
        return text[: self.start] + self.meant + text[self.end :]


class Speller:
    """Knows some words, and finds the slips of them in a text. Accents do not count."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = set(words)
        self._bare_words = {bare(word) for word in self.words}
        # Two words that are one slip apart become the same when each loses at most one letter.
        self._by_remainder: dict[str, list[str]] = {}
        for word in sorted(self._bare_words):
            for remainder in _remainders(word):
                self._by_remainder.setdefault(remainder, []).append(word)
        self.meant_by = lru_cache(maxsize=1_024)(self._meant_by)

    def respellings(self, source: str, start: int, end: int) -> Iterator[Respelling]:
        """Yield each way to mend one slip in a span of plain text. An ordinary word is no slip."""
        for word in _WORD.finditer(source, start, end):
            if not is_ordinary(word[0]):
                yield from (Respelling(*word.span(), meant) for meant in self.meant_by(word[0]))
            following = _NEXT_WORD.match(source, word.end(), end)
            if following and not (is_ordinary(word[0]) and is_ordinary(following[1])):
                joined = bare(word[0] + following[1])
                if joined in self._bare_words:
                    yield Respelling(word.start(), following.end(), joined)

    def _meant_by(self, typed: str) -> tuple[str, ...]:
        """Return the known words that are one slip from a word, and the pairs of them that it runs together."""
        if len(typed) > _LONGEST_WORD:
            return ()
        word = bare(typed)
        near = {known for remainder in _remainders(word) for known in self._by_remainder.get(remainder, ())}
        meant = sorted(known for known in near if known != typed and (known == word or is_one_slip(word, known)))
        for at in range(1, len(word)):
            first = word[:at]
            if first in self._bare_words or first.isdigit():
                seconds = (word[at:], word[at + 1 :])  # the space was dropped, or a letter took its place
                gap = "'" if first == "l" else " "
                meant += [first + gap + second for second in seconds if second in self._bare_words]
        return tuple(meant)


def is_ordinary(word: str) -> bool:
    """Return whether a word in plain text is too common to be taken for a slip."""
    return bare(word) in ORDINARY_WORDS


def is_one_slip(typed: str, meant: str) -> bool:
    """Return whether two words are exactly one slip apart.

    >>> is_one_slip("scret", "secret"), is_one_slip("secert", "secret"), is_one_slip("pirate", "private")
    (True, True, False)
    """
    if typed == meant:
        return False
    at = 0
    while typed[at : at + 1] == meant[at : at + 1]:
        at += 1
    typed, meant = typed[at:], meant[at:]
    is_added = typed[1:] == meant
    is_dropped = typed == meant[1:]
    is_changed = typed[1:] == meant[1:]
    is_swapped = typed[1:2] + typed[:1] + typed[2:] == meant
    return is_added or is_dropped or is_changed or is_swapped


def _remainders(word: str) -> set[str]:
    """Return a word, and each word that is left when it loses one letter."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}
