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
    odds = _quick_odds(result.reading, result.request.rules, points)
    if not odds:
        return ""
    low_is_good = bool(test and test.is_roll_under)
    return joined(test and odds.to_succeed(test, points), rank and odds.rank(result.total, low_is_good))


def chance_to_hit(attack: Result) -> str:
    return small_print(attack, attack.request.test, rank=False).replace("succeed", "hit")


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


class _Odds:
    """One roll's odds, with the words that have been asked of them so far."""

    def __init__(self, odds: Distribution) -> None:
        self._odds = odds
        self.to_succeed = lru_cache(maxsize=32)(self._to_succeed)
        self.rank = lru_cache(maxsize=64)(self._rank)

    def _to_succeed(self, test: Condition, points: int) -> str:
        spent = f" with {counted(points, 'point', 'points')}" if points else ""
        return f"{percent(chance(test, self._odds), 0)} to succeed{spent}"

    def _rank(self, total: Exact, low_is_good: bool) -> str:
        if total == self._odds.min and not low_is_good:
            return "the lowest possible"
        share = share_beaten(total, self._odds, low_is_good=low_is_good)
        beaten = 100 * share.numerator // share.denominator
        return f"better than {beaten}% of rolls" if beaten else "among the worst rolls"


@lru_cache(maxsize=128)
def _quick_odds(reading: str, rules: Rules, points: int) -> _Odds | None:
    try:
        request = read_one(reading, rules)
        if seconds_for(request, points) > _QUICK_SECONDS:
            return None
        odds = request_odds(request, points)
    except DiceError:
        return None
    return None if odds.max is not None and odds.min == odds.max else _Odds(odds)
