"""Look words up in a table of English terms and their translations, however their accents are typed."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

LANGUAGES = ("fr", "de", "es")
"""The columns of a table, after the English."""

_MARKS = re.compile("[\u0300-\u036f]")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ENDINGS = re.compile(r"(?<=\w{3})s\b")
_PLURAL = r"(?=(?:e?[sn]|x)?\b)"


def bare(key: str) -> str:
    """Return a folded name without its accents."""
    return key if key.isascii() else _MARKS.sub("", unicodedata.normalize("NFD", key)).replace("œ", "oe").casefold()


def spellings(key: str) -> tuple[str, ...]:
    """Return the ways to type a folded name without its accents.

    >>> spellings("stärke")
    ('starke', 'staerke')
    """
    return (key,) if key.isascii() else tuple(dict.fromkeys([bare(key), bare(key.translate(_UMLAUTS))]))


class Word(NamedTuple):
    """A translation. One that `is_local` may be English too, so it counts only where its language is known."""

    text: str
    terms: tuple[str, ...]
    language: str
    is_local: bool
    rank: int  # its place in the table, where the likelier words come first


class Glossary:
    """Rows of `term, term | French, French | German | Spanish`, which are parsed only when they are needed."""

    def __init__(self, table: str) -> None:
        self.table = table
        self.within = lru_cache(maxsize=1_024)(self._within)

    @cached_property
    def words(self) -> list[Word]:
        words: list[Word] = []
        for row in self.table.strip().splitlines():
            english, *cells = (cell.strip() for cell in row.split("|"))
            terms = tuple(english.split(", "))
            for language, cell in zip(LANGUAGES, cells, strict=False):
                for text in filter(None, cell.split(", ")):
                    words.append(Word(text.rstrip("*"), terms, language, text[-1] == "*", len(words)))
        return words

    @property
    def openings(self) -> set[str]:
        """The first word, without accents, of each translation that has several."""
        return {key.partition(" ")[0] for key in self._spelled if " " in key}

    def find(self, key: str, language: str = "") -> Word | None:
        """Return the translation that a folded name is. Of two that are spelled alike, `language` decides."""
        found = self._spelled.get(key if key.isascii() else bare(key))
        if not found and language and " " in key:
            found = self._singular.get(_ENDINGS.sub("", bare(key)))
        if not found:
            return None
        own = (word for word in found if word.language == language)
        return next(own, None) or next((word for word in found if not (word.is_local and key.isascii())), None)

    def begun(self, key: str, language: str) -> Word | None:
        """Return a language's first word of which a folded name is the first three or four letters."""
        return self._short.get((bare(key), language))

    def meanings(self, key: str, language: str = "") -> tuple[str, ...]:
        """Return the English terms that a folded name stands for, if it is a translation."""
        word = self.find(key, language)
        return word.terms if word else ()

    def english(self, key: str, language: str = "") -> str:
        """Return the first term that a folded name stands for, or else the name."""
        word = self.find(key, language)
        return word.terms[0] if word else key

    def translated(self, term: str, language: str) -> str:
        """Return a language's first word for a term, or else the term."""
        return self._first.get((term, language), term)

    def spelled_out(self) -> Iterator[tuple[str, Word]]:
        """Yield each way to type each translation that counts anywhere, in lower case."""
        for word in self.words:
            if not word.is_local:
                key = word.text.lower()
                yield from ((spelling, word) for spelling in dict.fromkeys([key, *spellings(key)]))

    def of(self, *terms: str) -> list[str]:
        """Return each way to type each translation of these terms."""
        words = [word.text.lower() for word in self.words if word.terms[0] in terms and not word.is_local]
        return list(dict.fromkeys(spelling for word in words for spelling in (word, *spellings(word))))

    def pattern(self, *terms: str) -> str:
        """Return a group that matches the translations of these terms in plain text."""
        words = [word.text.lower() for word in self.words if word.terms[0] in terms and not word.is_local]
        if not words:
            raise KeyError(terms)
        longest_first = sorted(dict.fromkeys(words), key=len, reverse=True)
        return f"(?:{'|'.join(''.join(map(_letter, word)) for word in longest_first)})"

    def _within(self, key: str, language: str = "") -> tuple[str, ...]:
        """Return the term for each translation inside a folded name, even in the plural."""
        found = (self.find(match[0], language) for match in self._inside.finditer(bare(key)))
        return tuple(word.terms[0] for word in found if word)

    @cached_property
    def _spelled(self) -> dict[str, list[Word]]:
        spelled: dict[str, list[Word]] = {}
        for word in self.words:
            for spelling in spellings(word.text.lower().strip("-")):
                spelled.setdefault(spelling, []).append(word)
        return spelled

    @cached_property
    def _singular(self) -> dict[str, list[Word]]:
        """Arme Blanche is as common as Armes blanches."""
        return {_ENDINGS.sub("", spelling): words for spelling, words in self._spelled.items() if " " in spelling}

    @cached_property
    def _short(self) -> dict[tuple[str, str], Word]:
        return {
            (short, word.language): word
            for word in reversed(self.words)
            for length in (3, 4)
            for short in spellings(word.text.lower()[:length])
        }

    @cached_property
    def _first(self) -> dict[tuple[str, str], str]:
        return {(term, word.language): word.text for word in reversed(self.words) for term in word.terms}

    @cached_property
    def _inside(self) -> re.Pattern[str]:
        texts = {spelling for word in self.words for spelling in spellings(word.text.lower())}
        return re.compile(
            "|".join(
                (r"\b" if text[0] != "-" else "") + re.escape(text.strip("-")) + (_PLURAL if text[-1] != "-" else "")
                for text in sorted(texts, key=lambda text: (-len(text), text))
            )
        )


def _letter(letter: str) -> str:
    if letter.isascii():
        return letter
    plain, *longer = spellings(letter)
    return f"(?:{'|'.join([letter, *longer, plain])})" if longer or len(plain) > 1 else f"[{letter}{plain}]"
