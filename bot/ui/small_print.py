"""A result's odds, where they are quick to work out."""

from fractions import Fraction
from functools import lru_cache

from bot.messages.text import joined
from core import DiceError, Distribution, Rules
from core.d6.rules import band_of
from core.notation.odds import chance, chance_that_a_point_turns, request_odds, seconds_for, share_beaten
from core.notation.reading import read_one
from core.notation.results import CodeResult, Result
from core.notation.syntax import Condition
from core.probability.distribution import Exact
from core.text import counted, percent

_QUICK_SECONDS = 0.003  # small print is worked out on the event loop


def small_print(result: Result, test: Condition | None, *, rank: bool = True) -> str:
    """Return the chance of a result's test, and how good the throw was."""
    points = len(result.points) if isinstance(result, CodeResult) else 0
    return _small_print(result.reading, result.request.rules, points, test, result.total if rank else None)


def point_advice(result: Result, test: Condition | None) -> str:
    """Return the chance that a Character Point turns a miss."""
    turns = chance_that_a_point_turns(result, test) if test and isinstance(result, CodeResult) else None
    return "" if turns is None else _point_advice(turns)


def band_reached(result: Result) -> str:
    """Return the hardest named difficulty that a die code's total would pass."""
    if not isinstance(result, CodeResult):
        return ""
    bands = dict.fromkeys(band_of(total, result.request.rules) or "no difficulty" for total in result.totals)
    return f"Reaches {' or '.join(bands)}"


def _point_advice(turns: Fraction) -> str:
    return f"a point would make it: {percent(turns, 0)}" if turns else "one point would not make it"


@lru_cache(maxsize=8_192)
def _small_print(reading: str, rules: Rules, points: int, test: Condition | None, total: Exact | None) -> str:
    odds = _quick_odds(reading, rules, points)
    if odds is None or (odds.max is not None and odds.min == odds.max):
        return ""
    spent = f" with {counted(points, 'point', 'points')}" if points else ""
    return joined(
        test and f"{percent(chance(test, odds), 0)} to succeed{spent}",
        total is not None and _rank(total, odds, low_is_good=bool(test and test.is_roll_under)),
    )


def _rank(total: Exact, odds: Distribution, *, low_is_good: bool) -> str:
    if total == odds.min and not low_is_good:
        return "the lowest possible"
    beaten = int(100 * share_beaten(total, odds, low_is_good=low_is_good))
    return f"better than {beaten}% of rolls" if beaten else "among the worst rolls"


@lru_cache(maxsize=128)
def _quick_odds(reading: str, rules: Rules, points: int) -> Distribution | None:
    try:
        request = read_one(reading, rules)
        return request_odds(request, points) if seconds_for(request, points) <= _QUICK_SECONDS else None
    except DiceError:
        return None
