import random
from decimal import Decimal

import pytest

from core import CriticalFailure, CriticalSuccess, D, DiceError, DieCode, Roll, die_code
from tests.dice import Scripted


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (DieCode(), "1*D"),
        (DieCode(Decimal("2.9"), Decimal("1.9")), "2*D+1"),
        (DieCode.from_pips(11), "3*D+2"),
        ((4 * D + 2) * 2, "8*D+4"),
        (2 * (4 * D + 2), "8*D+4"),
        (D * Decimal(3), "3*D"),
        (2 * D + 3, "3*D"),
        (2 + 3 * D, "3*D+2"),
        (3 * D + 4 * D + 2, "7*D+2"),
        (2 * D - 2, "1*D+1"),
        (3 * D - D, "2*D"),
        (10 - D, "2*D+1"),
        (D - 5, "0*D-2"),
        (sum([D, 2 * D + 2, DieCode(0, 2)]), "4*D+1"),
        (DieCode(0, 2), "0*D+2"),
        (DieCode(3, -1), "3*D-1"),
    ],
)
def test_arithmetic_and_repr(code, expected):
    assert repr(code) == expected


def test_parts():
    code = 3 * D + 2
    assert (code.n, code.d, code.adj, code.measure) == (3, 3, 2, 11)
    assert isinstance(code.measure, Decimal)
    with pytest.raises(AttributeError):
        code.n = 4


def test_codes_compare_by_measure():
    assert 2 * D == 6 == DieCode(1, 3)
    assert len({2 * D, DieCode(1, 3), 6}) == 1
    assert D + 2 < 2 * D <= 6 < 2 * D + 1
    assert D != "1D"
    assert not DieCode(0, 0)
    assert DieCode(0, 1)


def test_str():
    codes = [3 * D + 2, 3 * D, DieCode(0, 2), DieCode(3, -1), DieCode(0, 0)]
    assert list(map(str, codes)) == ["3D+2", "3D", "+2", "3D-1", "0D"]


@pytest.mark.parametrize(
    ("text", "dice", "pips"),
    [
        *[(text, 3, 2) for text in ("3D+2", "3*D+2", "3d + 2", "3D2", "3D 2", " 3 D+2 ")],
        *[("+1D", 1, 0), ("D", 1, 0), ("3D-1", 3, -1), ("3D+1D+1", 4, 1), ("2*D6+3", 2, 3), ("4D6", 4, 0)],
        *[("2", 0, 2), ("+2", 0, 2), ("3D5", 3, 5), ("3D+7", 3, 7), ("0D", 0, 0)],
    ],
)
def test_parse_str(text, dice, pips):
    code = DieCode.parse_str(text)
    assert (code.n, code.adj) == (dice, pips)


@pytest.mark.parametrize(
    "text", ["2D10", "3D7", "", " ", "3D+", "three", "3D 2 1", "1 2", "3D 2D", "3D+2 dodge", "3D²"]
)
def test_parse_str_refuses(text):
    with pytest.raises(DiceError):
        DieCode.parse_str(text)


@pytest.mark.parametrize(
    ("faces", "kind", "text", "rolls"),
    [
        ([3, 6, 1, 3], Roll, "15", 1),
        ([3, 2, 1, 6, 3], CriticalSuccess, "17!", 2),
        ([3, 2, 1, 6, 6, 1], CriticalSuccess, "21!!", 3),
        ([6, 5, 4, 1], CriticalFailure, "12? (18)", 1),
    ],
)
def test_the_last_die_is_wild(faces, kind, text, rolls):
    roll = (4 * D + 2).roll(Scripted(*faces))
    assert (type(roll), str(roll), roll.die, roll.pips, roll.rolls) == (kind, text, faces, 2, rolls)
    assert (roll.success, roll.fail) == (kind is CriticalSuccess, kind is CriticalFailure)


def test_low_total_and_no_dice():
    assert CriticalFailure([6, 5, 4, 1], 2, 1).low_total == 12
    assert DieCode(0, 2).roll() == Roll([], 2, 0)


def test_the_random_module_is_the_default():
    random.seed(42)
    expected = ["17!", "13!", "12? (18)", "6? (11)", "10", "13", "23", "15", "16!", "10", "9", "12"]
    assert [str((4 * D).roll()) for _ in range(12)] == expected


def test_a_die_stuck_on_six_is_stopped():
    class Stuck(random.Random):
        def randint(self, low, high):
            return high

    with pytest.raises(DiceError, match="1,000,000 throws"):
        D.roll(Stuck())


def test_the_simplification_table():
    table = list(die_code())
    assert len(table) == 50
    assert table[:2] == [("1D", "+0", "+0"), ("2D", "+0", "+4")]
    assert table[4:8] == [("5D", "+0", "+14"), ("6D", "+4", "+18"), ("7D", "+7", "+21"), ("8D", "+11", "+25")]
    assert table[-1] == ("50D", "+158", "+172")
    assert list(die_code(100, 103, 2)) == [("100D", "+333", "+347"), ("102D", "+340", "+354")]
