"""Read one dice token, such as 4d6kh3, and check that it can be thrown."""

import re
from dataclasses import replace
from functools import lru_cache

from core import limits
from core.errors import DiceError
from core.notation.mistakes import Typed
from core.notation.syntax import Condition, Pool
from core.notation.tokens import DICE, MODIFIER, Token
from core.patterns import lazy_pattern
from core.words import say

_MODIFIER = lazy_pattern(MODIFIER)
_PIECES = lazy_pattern(r"([a-z]+|!)([^0-9]*)([0-9]*)")
_SIGNS = {"": "=", "≥": ">=", "≤": "<="}


def comparison(text: str) -> str:
    """Return the plain form of a comparison sign."""
    return _SIGNS.get(text, text)


def read_pool(typed: Typed, token: Token) -> Pool:
    """Return the dice that a token names."""
    try:
        return _known_pool(token.match[0])
    except DiceError:
        return _pool(typed, token.match)  # fails again, now pointing into the whole text


@lru_cache(maxsize=512)
def _known_pool(text: str) -> Pool:
    match = re.fullmatch(DICE, text)
    assert match
    return _pool(Typed(text, text), match)


def _pool(typed: Typed, match: re.Match[str]) -> Pool:
    count = match["count"]
    faces = match["faces"]
    pool = Pool(
        count=int(count or 1),
        faces=6 if faces is None else 100 if faces == "%" else 3 if faces == "f" else int(faces),
        faceless=faces is None,
        fudge=faces == "f",
        legend=match["legend"] is not None,
        counted=count is not None,
    )
    if pool.count > limits.DICE:
        raise typed.error(
            say("That is over the limit of {limit:,} dice in one roll.", limit=limits.DICE), *match.span("count")
        )
    if pool.faces > limits.FACES:
        raise typed.error(say("That is over the limit of {limit:,} faces.", limit=limits.FACES), *match.span("faces"))
    if not pool.faces:
        raise typed.error(say("A die needs at least one face."), *match.span("faces"))
    if pool.legend:
        if faces not in (None, "6"):
            raise typed.error(say("D6 Legend has only six-sided dice, as in 6DL."), *match.span("faces"))
        return pool
    for modifier in _MODIFIER.finditer(typed.source, *match.span("modifiers")):
        pool = _modified(pool, typed, modifier)
    return pool


def expected_throws(pool: Pool) -> float:
    """Return a ceiling on the mean number of throws."""
    throws = 1.0
    if pool.reroll:
        matching = len(pool.reroll.among(pool.values))
        throws = 1 + matching / pool.faces if pool.reroll_once else pool.faces / (pool.faces - matching)
    if pool.explode:
        matching = len(pool.explode.among(pool.values))
        # A re-roll can make the first explosion certain.
        throws += (pool.faces if pool.reroll else matching) / (pool.faces - matching)
    return pool.count * throws


def _modified(pool: Pool, typed: Typed, modifier: re.Match[str]) -> Pool:
    start, end = modifier.span()
    pieces = _PIECES.match(modifier[0])
    assert pieces
    name, sign, digits = pieces.groups()
    if name[0] in "kd":
        return _keeping(pool, typed, "kh" if name == "k" else name, int(digits or 1), start, end)
    condition = Condition(comparison(sign), typed.number(digits, start, end) if digits else pool.values[-1])
    if {"!": pool.explode, "cs": pool.success}.get(name, pool.reroll):
        raise typed.error(say("These dice already have a modifier of that kind."), start, end, "")
    if name == "cs":
        return replace(pool, success=condition)
    matching = len(condition.among(pool.values))
    if not matching:
        as_test = f"! {'vs' if condition.sign == '>=' else condition.sign} {digits}"
        raise typed.error(say("No face of the die matches this."), start, end, *([as_test] if name == "!" else []))
    if matching == pool.faces and name != "ro":
        raise typed.error(say("Every face matches this, so the roll would never end."), start, end)
    return (
        replace(pool, explode=condition) if name == "!" else replace(pool, reroll=condition, reroll_once=name == "ro")
    )


def _keeping(pool: Pool, typed: Typed, name: str, number: int, start: int, end: int) -> Pool:
    dropped = pool.kept - number if name[0] == "k" else number
    if dropped < 0:
        raise typed.error(say("There are not {number:,} dice to keep.", number=number), start, end)
    if dropped >= pool.kept:
        raise typed.error(say("This would leave no dice."), start, end)
    low = dropped if name in ("kh", "dl") else 0
    return replace(
        pool,
        keep_text=f"{pool.keep_text}{name}{number}",
        drop_low=pool.drop_low + low,
        drop_high=pool.drop_high + dropped - low,
    )
