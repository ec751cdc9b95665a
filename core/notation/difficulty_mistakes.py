"""Refuse a label that may be a difficulty, and a difficulty that may be part of a label."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from core.d6.rules import OPEND6, Rules
from core.errors import DiceError
from core.notation.mistakes import Misspelt, Typed, as_label
from core.notation.phrases import PHRASES, in_all_languages
from core.notation.spelling import Respelling, Speller, is_ordinary
from core.notation.tokens import ANY_DICE, BAND, DICE, TEST_AHEAD, TEST_WORD, VERY, Token, label_start, tokenize
from core.patterns import lazy_pattern
from core.text import plain
from core.vocabulary.rolls import BANDS, NUMERAL_VALUES, NUMERALS, ROLLS
from core.words import listed, say

_WORD_AFTER_TEST = lazy_pattern(rf"(?<![^\W_])(?P<test>{TEST_WORD}) +(?P<band>(?:{VERY} +)?[^\W\d_]+) *$")
_TEST_AND_SPACE = lazy_pattern(rf"(?<![^\W_]){TEST_WORD}[ :]+")
_OPPONENT = lazy_pattern(rf",? +{TEST_WORD} +(?=[^\W\d_])(?!{DICE}|{BAND})")
_TEST_AHEAD = lazy_pattern(TEST_AHEAD)
_NEXT_NUMERAL = lazy_pattern(r"(?:[ -]+(?:et |y )?)?([^\W\d_]+)")
_WORDS = lazy_pattern(rf" *((?:(?:v\.?|{VERY})[ -]+)?[^\W\d_]+)")
_FOREIGN_TEST_WORDS = frozenset(ROLLS.of("against", "difficulty"))
_TEST_WORDS = frozenset(("vs", "versus", "against", "dc", "tn", "diff", "difficulty", *_FOREIGN_TEST_WORDS))
_AGAINST = frozenset(("against", *ROLLS.of("against")))
_VERSUS = frozenset(("vs", "vs.", "versus"))
_PLURAL = lazy_pattern(r"[^\W\d_]*(?:[^s\W]s|men)(?![^\W_])")
_MOST_COUNTED = 12  # a higher number after "against" is a difficulty, whatever follows it


def check_label(typed: Typed, label: Token) -> None:
    """Refuse words that are nearly a test, which would otherwise be lost in the label."""
    start = label.start
    end = start + len(label.match[0].rstrip())
    for guess in tests_meant(typed.source, start, end):
        fixes = [guess.put_into(typed.text), as_label(typed.text, start, end)]
        reason = say("This looks like a difficulty with a slip in it.")
        raise Misspelt(reason, typed.text, (guess.start, guess.end), fixes)


def check_count(typed: Typed, test: Token, label: Token) -> None:
    """Refuse a die code's difficulty that may be counting what follows it, as in `4D against 2 guards`."""
    word = test.match["compare"].strip()
    number = test.match["target"] or ""
    if not number.isdigit() or word not in _AGAINST | _VERSUS:
        return
    most = 4  # few difficulties are as low as this
    if _PLURAL.match(label.match[0]):
        most = _MOST_COUNTED if word in _AGAINST else 9  # "vs 10 firearms" is common
    if int(number) <= most and label.start > test.end and label.match[0][0].isalpha():
        end = label.start + len(label.match[0].rstrip())
        fixes = [as_label(typed.text, test.start, end), f"{typed.text[: test.end]}, {typed.text[label.start :]}"]
        reason = say("That number may be the difficulty, or part of the label.")
        raise DiceError(reason, typed.text, (test.start, end), fixes)


def split_opponent(text: str) -> tuple[str, str]:
    """Return a roll without any words such as "against dodge" in its label, and what it is against.

    A roll can keep those as a label. Its odds cannot, since they would be the odds of its dice alone.
    """
    source = plain(text)[: label_start(text)]
    found = _OPPONENT.search(source)
    if not found or _TEST_AHEAD.search(source) or next(tests_meant(source, found.start(), len(source)), None):
        return text, ""
    return text[: found.start()] + text[len(source) :], text[found.end() : len(source)].strip()


def not_a_difficulty(typed: Typed, start: int, end: int, rules: Rules) -> DiceError:
    """Return the error for a span that should hold a difficulty, with any number or band that it nearly spells."""
    message = say("A difficulty is a whole number, or one of {bands}.", bands=listed(list(rules.bands)))
    words = _WORDS.match(typed.source, start)
    if not words:
        return typed.error(message, start, end)
    if number := _number_in_words(typed.source, words.start(1)):
        return typed.error(message, number.start, number.end, number.meant)
    near = _bands_like(words[1], rules, cutoff=0.7) or _foreign_bands_like(words[1], cutoff=0.7)
    return typed.error(message, *words.span(1), *near)


def tests_meant(source: str, start: int, end: int) -> Iterator[Respelling]:
    """Yield each change to a label that would make a test of it."""
    for respelling in _speller().respellings(source, start, end):
        if respelling.end - respelling.start > 1 and _makes_a_test(respelling, source, end):
            yield respelling._replace(meant="vs") if respelling.meant in _TEST_WORDS else respelling
    for test in _TEST_AND_SPACE.finditer(source, start, end):
        number = _number_in_words(source[:end], test.end())
        if number and (number.end == end or int(number.meant) > _MOST_COUNTED):  # not "against two guards"
            yield number
    if found := _WORD_AFTER_TEST.search(source, start, end):
        near = _bands_like(found["band"], OPEND6, cutoff=0.82)
        if found["test"].split()[0] in _FOREIGN_TEST_WORDS:  # or "against modern" would be a slip
            near = _foreign_bands_like(found["band"], cutoff=0.82) or near
        yield from (Respelling(*found.span("band"), band) for band in near)


def _makes_a_test(respelling: Respelling, source: str, end: int) -> bool:
    """Return whether a respelt word would open a test, wherever in a label it stands."""
    token = tokenize(ANY_DICE + respelling.meant + source[respelling.end : end], {})[1]
    return token.kind == "test" and (bool(token.match["target"]) or token.match["other_side"] is not None)


def _number_in_words(source: str, start: int) -> Respelling | None:
    """Return the digits for a number that is written out at a place, such as "twenty-one"."""
    total = 0
    end = start
    while (word := _NEXT_NUMERAL.match(source, end)) and (value := _numerals().get(NUMERALS.english(word[1]))):
        if total and (total % 10 or value > 9):  # only units follow tens
            break
        total += value
        end = word.end()
    return Respelling(start, end, str(total)) if total else None


@cache
def _numerals() -> dict[str, int]:
    english = dict.fromkeys(word.terms[0] for word in NUMERALS.words)
    return dict(zip(english, NUMERAL_VALUES, strict=True))


@cache
def _speller() -> Speller:
    bands = [word for band in OPEND6.bands for word in band.lower().split()]
    return Speller([*_TEST_WORDS, *bands, *BANDS.of(*bands), *ROLLS.of("very")])


def _bands_like(words: str, rules: Rules, *, cutoff: float) -> list[str]:
    """Return the named difficulty that some words may mean: by another name for it, by a slip, or by its start."""
    bands = [name.lower() for name in rules.bands]
    words = re.sub(r"^v(?:ery|\.)?[ -]+", "very ", words)
    rows = [row for row in PHRASES if row.topic == "difficulty" and row.lone]
    others = [row for row in rows if re.fullmatch(in_all_languages(row.lone), words)]
    return (
        [str(row.readings[0]) for row in others]
        or get_close_matches(words, bands, n=1, cutoff=cutoff)
        or [band for band in bands if band.startswith(words) and len(words) > 2 and words != "very"][:1]
    )


def _foreign_bands_like(words: str, *, cutoff: float) -> list[str]:
    """Return the translation of a named difficulty that some words nearly spell."""
    *very, last = words.replace("-", " ").split()
    bands = {key: word.text for key, word in BANDS.spelled_out()}
    near = [] if is_ordinary(last) else get_close_matches(last, bands, n=1, cutoff=cutoff)
    return [" ".join([*very, bands[key]]) for key in near]
