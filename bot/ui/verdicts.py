"""What a result means, in words: its markers, its test, and its odds."""

from functools import lru_cache
from typing import NamedTuple

from bot.messages.message import BLUE, GOLD, RED
from bot.messages.text import escape, joined
from core import DiceError, Distribution, Rules
from core.d6.rules import band_of, margin_name
from core.notation.odds import chance, request_odds, seconds_for, share_below
from core.notation.requests import read_one
from core.notation.results import CodeResult, Result
from core.notation.syntax import Condition
from core.probability.distribution import Exact
from core.text import counted, percent

_QUICK_SECONDS = 0.003  # small print is worked out on the event loop
_SIGNS = {">=": "≥", "<=": "≤"}


class Mark(NamedTuple):
    symbol: str
    colour: int


ORDINARY = Mark("🎲", BLUE)
CRITICAL_SUCCESS = Mark("💥", GOLD)
CRITICAL_FAILURE = Mark("⚠️", RED)


def headline(result: Result) -> str:
    """Return "4D+2 → 17!"."""
    return f"{escape(result.reading)} → {result}"


def mark(result: Result) -> Mark:
    if not isinstance(result, CodeResult):
        return ORDINARY
    if result.wild_one:
        return CRITICAL_FAILURE
    return CRITICAL_SUCCESS if result.roll.success else ORDINARY


def difficulty_name(test: Condition, rules: Rules, *, bands: bool = True) -> str:
    """Return "Moderate (15)", or the comparison where it is not a plain difficulty."""
    if test.sign != ">=":
        return escape(f"{_SIGNS.get(test.sign, test.sign)} {test.target}")
    band = bands and band_of(test.target, rules)
    return f"{band} ({test.target})" if band else str(test.target)


def verdict(result: Result, total: Exact, test: Condition | None, *, brief: bool = False) -> str:
    """Return whether a total passes a test, and by how much."""
    return f"{_tick(total, test)} {_judgement(result, total, test, brief=brief)}" if test else ""


def _tick(total: Exact, test: Condition) -> str:
    return "✅" if test.holds(total) else "❌"


def _judgement(result: Result, total: Exact, test: Condition, *, brief: bool = False) -> str:
    is_code = isinstance(result, CodeResult)
    margin = total - test.target
    name = "" if brief else f" {difficulty_name(test, result.request.rules, bands=is_code)}"
    if test.sign != ">=":
        return f"passes{name}" if test.holds(total) else f"fails{name}"
    if margin < 0:
        return f"misses{name} by {-margin}"
    words = f"beats{name} by {margin}" if margin else f"meets{name}"
    return f"{words}, {margin_name(int(margin))}" if is_code else words


def verdicts(result: Result, test: Condition | None, *, brief: bool = False) -> str:
    """Return the verdict in one line, with both totals' where a ruling could change it."""
    if test and len({test.holds(total) for total in result.totals}) > 1:
        return ", or ".join(f"{total} {verdict(result, total, test, brief=True)}" for total in result.totals)
    return verdict(result, result.total, test, brief=brief)


def meaning(result: Result) -> list[str]:
    """Return the lines that explain a single result."""
    test = result.request.test
    symbol = mark(result).symbol
    counts = verdict(result, result.total, test)
    if not isinstance(result, CodeResult) or not (result.wild_one or result.roll.success):
        return [counts]
    if not result.wild_one:
        return [f"{symbol} **Critical Success**: a wild 6 rolls again", counts]
    both = len(result.cancelled) > 1
    cancelled = "the 1 and the highest die are cancelled" if both else "the highest die is cancelled"
    if result.wild_one != "choose":
        outcome = cancelled if result.wild_one == "cancel" else "the total stands, with a complication"
        return [f"{symbol} **Critical Failure**: {outcome}", counts]
    without = "without the 1 and the highest die" if both else "without the highest die"
    lines = [f"{symbol} **Critical Failure**: the GM picks"]
    for total, how in zip(result.totals, (without, "with a complication"), strict=True):
        if test:
            lines.append(f"{_tick(total, test)} **{total}** {how}: {_judgement(result, total, test)}")
        else:
            lines.append(f"▫️ **{total}** {how}")
    return lines


def small_print(result: Result, test: Condition | None, *, rank: bool = True) -> str:
    """Return the chance of a result's test and how good the throw was, unless that would be slow."""
    points = len(result.points) if isinstance(result, CodeResult) else 0
    return _small_print(result.reading, result.request.rules, points, test, result.total if rank else None)


@lru_cache(maxsize=8_192)
def _small_print(reading: str, rules: Rules, points: int, test: Condition | None, total: Exact | None) -> str:
    odds = _quick_odds(reading, rules, points)
    if odds is None or (odds.max is not None and odds.min == odds.max):
        return ""
    spent = f" with {counted(points, 'point', 'points')}" if points else ""
    return joined(
        test and f"{percent(chance(test, odds), 0)} to succeed{spent}", total is not None and _rank(total, odds)
    )


def _rank(total: Exact, odds: Distribution) -> str:
    if total == odds.min:
        return "the lowest possible"
    beaten = int(100 * share_below(total, odds))
    return f"better than {beaten}% of rolls" if beaten else "among the worst rolls"


@lru_cache(maxsize=128)
def _quick_odds(reading: str, rules: Rules, points: int) -> Distribution | None:
    try:
        request = read_one(reading, rules)
        return request_odds(request, points) if seconds_for(request, points) <= _QUICK_SECONDS else None
    except DiceError:
        return None
