"""The answers that a table wants from the odds of a roll."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, gcd
from typing import NamedTuple

from core import limits
from core.d6.die_code import DieCode
from core.d6.legend import LegendCode
from core.errors import DiceError
from core.notation.odds import chance, request_odds, seconds_for
from core.notation.requests import Request, require_alike
from core.notation.syntax import Condition
from core.probability.distribution import NEGLIGIBLE, Distribution, Exact, exact
from core.words import say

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


class Spread(NamedTuple):
    mean: Fraction
    likely: tuple[Exact, Exact]


@dataclass(frozen=True)
class Forecast:
    """A roll's prospects. `chance` is of passing its test or beating `against`, and None with neither.

    Every figure counts a wild 1 as the rules do, or where the GM chooses as cancelled. `with_complications` is then the
    chance, or else that of the fair difficulty, if it is always a complication. A roll-under's targets are ceilings.
    """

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
    with_complications: Fraction | None
    theirs: Spread | None


def forecast(request: Request, against: Request | None = None, points: int = 0, most_bars: int = 60) -> Forecast:
    """Work out the prospects of a roll."""
    if against and (request.test or request.against or against.test or against.against):
        raise DiceError(say("Give a difficulty or a roll to oppose, not both."))
    against = against or request.against
    if against:
        require_alike(request, against)
        seconds_for(against)  # if either side is too much work, refuse before doing the other
    test = request.test
    odds = request_odds(request, points)
    theirs = request_odds(against) if against else None
    sign = "<=" if test and test.is_roll_under else ">="
    fair = _closest(odds, Fraction(1, 2), sign)

    def winning(mine: Distribution, other: Distribution | None = theirs) -> Fraction:
        if other:
            return _wins(mine, other, ties=request.rules.ties == "initiator")
        return chance(test or Condition(">=", fair.difficulty), mine)

    code = request.formula
    more_dice = more_points = with_complications = None
    bands = []
    if isinstance(code, DieCode) and sign == ">=":
        bands = [Target(name, low, chance(Condition(">=", low), odds)) for name, low in request.rules.bands.items()]
        if (theirs or test) and code.n < limits.DICE:
            more_dice = winning(request_odds(replace(request, formula=DieCode(code.n + 1, code.adj)), points))
        if (theirs or test) and points < request.rules.most_points and not request.fate:
            more_points = winning(request_odds(request, points + 1))
    elif isinstance(code, LegendCode) and sign == ">=" and (theirs or test) and code.n < limits.DICE:
        more_dice = winning(request_odds(replace(request, formula=LegendCode(code.n + 1))))
    if any(has_wild_die(side) and side.rules.wild_one == "choose" for side in (request, against) if side):
        with_complications = winning(_complicated(request, points), _complicated(against, 0) if against else None)
    return Forecast(
        request=request,
        against=against,
        points=points,
        mean=odds.mean,
        likely=likely_range(odds),
        chance=winning(odds) if theirs or test else None,
        one_more_die=more_dice,
        one_more_point=more_points,
        bands=bands,
        fair=fair,
        targets=sorted({_closest(odds, wanted, sign) for wanted in _TARGET_CHANCES}),
        curves=_bars([odds, theirs] if theirs else [odds], most_bars),
        with_complications=with_complications,
        theirs=Spread(theirs.mean, likely_range(theirs)) if theirs else None,
    )


def has_wild_die(request: Request) -> bool:
    return isinstance(request.formula, DieCode | LegendCode) and request.rules.wild_die


def _complicated(request: Request, points: int) -> Distribution:
    return request_odds(replace(request, rules=replace(request.rules, wild_one="complication")), points)


def likely_range(odds: Distribution) -> tuple[Exact, Exact]:
    """Return the totals between which at least `LIKELY` of rolls fall."""
    return odds.quantile((1 - LIKELY) / 2), odds.quantile((1 + LIKELY) / 2)


def _wins(mine: Distribution, theirs: Distribution, *, ties: bool) -> Fraction:
    wins = mine.beats(theirs, ties=ties)
    if wins == 0 and (mine.max is None or theirs.min is None):
        return NEGLIGIBLE
    return 1 - NEGLIGIBLE if wins == 1 and (theirs.max is None or mine.min is None) else wins


def _closest(odds: Distribution, wanted: Fraction, sign: str) -> Target:
    """Return the difficulty whose chance comes closest to the one wanted."""
    if sign == "<=":
        near = ceil(odds.quantile(wanted))
        targets = [Target("", number, odds.cdf(number)) for number in (near, near - 1)]
    else:
        near = floor(odds.quantile(1 - wanted))
        targets = [Target("", number, odds.ccdf(number)) for number in (near, near + 1)]
    return min(targets, key=lambda target: abs(target.chance - wanted))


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
