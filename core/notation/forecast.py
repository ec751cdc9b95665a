"""The answers that a table wants from the odds of a roll."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, gcd
from typing import NamedTuple

from core import limits
from core.d6.die_code import DieCode
from core.errors import DiceError
from core.notation.odds import chance, request_odds, seconds_for
from core.notation.requests import Request
from core.notation.syntax import Condition
from core.probability.distribution import NEGLIGIBLE, Distribution, Exact, exact

LIKELY = Fraction(8, 10)
_TARGET_CHANCES = (Fraction(9, 10), Fraction(3, 4), Fraction(1, 2), Fraction(1, 4), Fraction(1, 10))


class Bar(NamedTuple):
    """The chance of the totals from `low` to `high`, and of `low` or more."""

    low: Exact
    high: Exact
    chance: Fraction
    at_least: Fraction


class Target(NamedTuple):
    """A difficulty and the chance of reaching it."""

    name: str
    difficulty: int
    chance: Fraction


@dataclass(frozen=True)
class Forecast:
    """A roll's prospects. `chance` is of passing its test or beating `against`, and None with neither."""

    request: Request
    against: Request | None
    points: int
    mean: Fraction
    likely: tuple[Exact, Exact]
    chance: Fraction | None
    one_more_die: Fraction | None
    one_more_point: Fraction | None
    bands: list[Target]
    fair: Target
    targets: list[Target]
    curves: list[list[Bar]]


def forecast_seconds(request: Request, against: Request | None, points: int) -> float:
    """Return about how long `forecast` will take, and refuse what it cannot do."""
    if against and (request.test or against.test):
        raise DiceError("Give a difficulty or a roll to oppose, not both.")
    return 4 * seconds_for(request, points) + (4 * seconds_for(against) if against else 0)


def forecast(request: Request, against: Request | None = None, points: int = 0, most_bars: int = 60) -> Forecast:
    """Work out the prospects of a roll."""
    forecast_seconds(request, against, points)
    odds = request_odds(request, points)
    theirs = request_odds(against) if against else None

    def winning(mine: Distribution) -> Fraction | None:
        if theirs:
            return _wins(mine, theirs, ties=request.rules.ties == "initiator")
        return chance(request.test, mine) if request.test else None

    code = request.formula
    more_dice = None
    more_points = None
    bands = []
    if isinstance(code, DieCode):
        bands = [Target(name, low, chance(Condition(">=", low), odds)) for name, low in request.rules.bands.items()]
        if (theirs or request.test) and code.n < limits.DICE:
            more_dice = winning(request_odds(replace(request, formula=DieCode(code.n + 1, code.adj)), points))
        if (theirs or request.test) and points < request.rules.most_points and not request.fate:
            more_points = winning(request_odds(request, points + 1))
    return Forecast(
        request=request,
        against=against,
        points=points,
        mean=odds.mean,
        likely=likely_range(odds),
        chance=winning(odds),
        one_more_die=more_dice,
        one_more_point=more_points,
        bands=bands,
        fair=_closest(odds, Fraction(1, 2)),
        targets=sorted({_closest(odds, wanted) for wanted in _TARGET_CHANCES}),
        curves=_bars([odds, theirs] if theirs else [odds], most_bars),
    )


def likely_range(odds: Distribution) -> tuple[Exact, Exact]:
    """Return the totals between which at least `LIKELY` of rolls fall."""
    return odds.quantile((1 - LIKELY) / 2), odds.quantile((1 + LIKELY) / 2)


def _wins(mine: Distribution, theirs: Distribution, *, ties: bool) -> Fraction:
    wins = mine.beats(theirs, ties=ties)
    if wins == 0 and (mine.max is None or theirs.min is None):
        return NEGLIGIBLE
    return 1 - NEGLIGIBLE if wins == 1 and (theirs.max is None or mine.min is None) else wins


def _closest(odds: Distribution, wanted: Fraction) -> Target:
    """Return the difficulty whose chance comes closest to the one wanted."""
    near = floor(odds.quantile(1 - wanted))
    return min((Target("", n, odds.ccdf(n)) for n in (near, near + 1)), key=lambda target: abs(target.chance - wanted))


def _bars(curves: list[Distribution], most: int) -> list[list[Bar]]:
    """Return bars over one axis, one total wide where they fit, without the faintest ends of long curves."""
    ends = []
    for curve in curves:
        whole = curve.min is not None and curve.max is not None and len(curve.points) <= most
        ends += [curve.quantile(p) for p in ((0, 1) if whole else (Fraction(1, 2000), Fraction(999, 1000)))]
    low = min(ends)
    high = max(ends)
    first = curves[0]
    grain = Fraction(1, first.unit * curves[-1].unit if len(curves) > 1 else first.unit)
    if len(curves) == 1 and not first.tail:
        grain *= gcd(*(point - first.points[0] for point in first.points)) or 1
    width = grain * ceil((high - low + grain) / grain / most)
    edges = [low + width * i for i in range((high - low) // width + 2)]
    return [
        [
            Bar(exact(start), exact(stop - grain), from_start - from_stop, from_start)
            for (start, from_start), (stop, from_stop) in pairwise((edge, curve.ccdf(edge)) for edge in edges)
        ]
        for curve in curves
    ]
