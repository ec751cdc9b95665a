from dataclasses import replace
from fractions import Fraction

import pytest

from core import DiceError, Rules, odds
from core.notation.forecast import forecast
from core.notation.odds import chance
from core.notation.reading import read_one
from core.text import percent
from tests.dice import cases

OPEND6 = Rules.preset("opend6")
WILD_ONE = {
    "highest": OPEND6,
    "both": replace(OPEND6, cancel="both"),
    "nothing": replace(OPEND6, wild_one="complication"),
    "plain": replace(OPEND6, wild_die=False),
}


@pytest.mark.parametrize("case", cases("odds.tsv"), ids=lambda case: " ".join(list(case.values())[:4]))
def test_case(case):
    distribution = odds(case["code"], rules=WILD_ONE[case["wild_1"]], points=int(case["points"]))
    assert distribution.ccdf(int(case["difficulty"])) == Fraction(case["chance"])


def test_the_wild_die_is_exact_without_end():
    wild = odds("1D", rules=WILD_ONE["nothing"])
    assert (wild.mean, wild.min, wild.max, wild.cut) == (Fraction(21, 5), 1, None, 0)
    assert wild.sd == pytest.approx((266 / 25) ** 0.5)
    assert (wild.pdf(6), wild.pdf(6001), wild.ccdf(6001)) == (0, Fraction(1, 6**1001), Fraction(1, 6**1000))
    assert [wild.quantile(p) for p in (0, 0.5, Fraction(5, 6), 0.9, 0.99)] == [1, 3, 5, 9, 16]


def test_flat_points():
    mini = Rules.preset("mini")
    assert odds("2D", rules=mini, points=3).mean == Fraction(7, 2) + Fraction(21, 5) + 18


def test_a_cut_tail_says_how_much():
    distribution = odds("2d6!kh1-1d4!")
    assert 0 < distribution.cut < 1e-12
    assert (distribution.min, distribution.max) == (None, None)
    assert odds("3d6!cs>=5").max == 3


@pytest.mark.parametrize(("mine", "theirs", "points"), [("4D+2", "3D", 0), ("1D", "9D", 2), ("3d6!", "2D", 0)])
def test_opposed_wild_dice_are_exact(mine, theirs, points):
    a, b = odds(mine, points=points), odds(theirs)
    assert a.beats(b) + b.beats(a, ties=False) == 1
    assert a.beats(b) == pytest.approx(sum(a.pdf(x) * b.cdf(x) for x in range(200)), abs=1e-15)


def test_opposed_plain_dice():
    assert odds("d6").beats(odds("d6")) == Fraction(21, 36)
    assert odds("d6/2").beats(odds("d4"), ties=False) == Fraction(6, 24)
    assert odds("1D", rules=WILD_ONE["nothing"]).beats(odds("1D", rules=WILD_ONE["nothing"])) == Fraction(4, 7)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("4D vs 1000000000", "<0.1%"),
        ("4D < 1000000000", ">99.9%"),
        ("2d6!kh1 vs 900", "<0.1%"),
        ("-1d6! vs -900", ">99.9%"),
        ("20D vs 21", ">99.9%"),
        ("4D vs 3", "100%"),
        ("2d6 > 12", "0%"),
        ("2d6 = 7", "16.7%"),
        ("2d6 < 7", "41.7%"),
        ("2d6 <= 7", "58.3%"),
    ],
)
def test_never_a_false_certainty(text, shown):
    assert percent(chance(read_one(text, OPEND6).test, odds(text))) == shown


@pytest.mark.parametrize("text", ["1000d1000", "1000d100kh500", "d1000000*d1000000", "1/d100000", "500d20!>10"])
def test_too_much_work_is_refused_with_what_would_fit(text):
    with pytest.raises(DiceError, match="fit"):
        odds(text)


@pytest.mark.parametrize("text", ["1000D", "1000d6", "100d100", "50d20kh25", "1000d6cs>3", "4d6!kh3", "d100000"])
def test_what_is_said_to_fit_does(text):
    distribution = odds(text)
    assert distribution.cdf(distribution.quantile(0.5)) >= 0.5


@pytest.mark.parametrize(("text", "points"), [("2d6", 1), ("4D", 3), ("4D", -1), ("2#4D", 0)])
def test_refusals(text, points):
    with pytest.raises(DiceError):
        odds(text, points=points)


def test_forecast():
    told = forecast(read_one("4D+2 vs 15", OPEND6))
    assert (told.chance, told.one_more_die) == (Fraction(1597, 2592), odds("5D+2").ccdf(15))
    assert told.one_more_point == odds("4D+2", points=1).ccdf(15)
    assert (told.fair.difficulty, told.likely) == (16, (9, 22))
    assert odds("4D+2").cdf(8) < 0.1 <= odds("4D+2").cdf(9)
    assert sum(bar.chance for bar in told.curves[0]) > 0.998


@pytest.mark.parametrize("text", ["1000D", "3d6*10", "1d6/1d6", "0d6", "1d6!-1d6!", "d100000"])
def test_bars_cover_the_roll(text):
    (bars,) = forecast(read_one(text, OPEND6), most_bars=40).curves
    assert len(bars) <= 40
    assert sum(bar.chance for bar in bars) > 0.998


@pytest.mark.parametrize("text", ["3d6", "2d4*2", "1d6/4", "2D"])
def test_the_whole_table_has_each_possible_total(text):
    distribution = odds(text)
    table = distribution.chances()
    totals = list(table)
    assert (sum(table.values()), totals, min(table.values()) > 0) == (1, sorted(totals), True)
    assert all(table[total] == distribution.pdf(total) for total in totals[:20])
