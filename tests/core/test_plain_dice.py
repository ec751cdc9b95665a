from fractions import Fraction

import pytest

from core import Dice, DiceError, DiceSet
from tests.dice import Scripted


def test_dice_statistics():
    dice = Dice("3d6")
    assert dice == Dice(3, 6) != Dice(3, 8)
    assert (dice.number, dice.faces, dice.min, dice.max) == (3, 6, 3, 18)
    assert (dice.mean, dice.variance, dice.sd) == (Fraction(21, 2), Fraction(35, 4), pytest.approx(2.958, abs=1e-3))
    assert (dice.pdf(10), dice.cdf(4), dice.ccdf(17)) == (Fraction(1, 8), Fraction(1, 54), Fraction(1, 54))
    assert (dice.pdf(2), dice.cdf(99), dice.ccdf(-5), Dice(0).pdf(0)) == (0, 1, 1, 1)
    assert dice.roll(Scripted(6, 1, 2)) == 9


def test_dice_text():
    assert [Dice(text) for text in ("d", "4D", "d20")] == [Dice(1, 6), Dice(4, 6), Dice(1, 20)]
    assert [str(Dice(3)), f"{Dice():Dps}", f"{Dice(2, 8):Dps}", f"{Dice():p}"] == ["3d6", "D", "2D8", "d6"]


@pytest.mark.parametrize("arguments", [(-1,), (1, 0), ("",), ("6",), ("2d6+1",), ("2d0",), (1.5,)])
def test_dice_refuses(arguments):
    with pytest.raises(DiceError):
        Dice(*arguments)


def test_states():
    states = list(Dice(3).states())
    assert (len(states), str(states[0]), str(states[-1])) == (56, "[1,1,1]", "[6,6,6]")
    assert states == sorted(set(states))
    assert states[-1].next() is None
    assert sum(state.probability for state in states if state.sum == 10) == Dice(3).pdf(10)
    assert next(Dice(1000, 1000).states()).sum == 1000


def test_one_state():
    state = next(Dice(3).states()).next()
    assert (state.number, state.faces, state.sum, state.count(1), state.probability) == (3, 6, 4, 2, Fraction(1, 72))
    assert (state.asc(), state.desc()) == ([1, 1, 2], [2, 1, 1])
    assert [(group.value, group.count) for group in state.desc_groups()] == [(2, 1), (1, 2)]
    assert [f"{state:{flags}}" for flags in ("", "c", "d", "cd")] == ["[1,1,2]", "[1:2,2:1]", "[2,1,1]", "[2:1,1:2]"]


@pytest.mark.parametrize(
    ("dice", "text"),
    [
        (DiceSet(), "0"),
        (DiceSet(""), "0"),
        (DiceSet(Fraction(-5, 2)), "-5/2"),
        (DiceSet(Dice(2), 3), "2d6*3"),
        (DiceSet(Dice(2), factor=3), "2d6*3"),
        (DiceSet(2, 8), "2d8"),
        (DiceSet(2, 8, Fraction(1, 2)), "2d8/2"),
        (DiceSet(2, 8, 0), "0"),
        (DiceSet("3d6x2+d10+5"), "1d10+3d6*2+5"),
        (DiceSet("-4d6/2 + 45/2 + 3d8*3/2 + 2 d 10"), "2d10+3d8*3/2-4d6/2+45/2"),
        (DiceSet("2d6+3d6"), "5d6"),
        (DiceSet("2d6*2+2d6*3"), "2d6*3+2d6*2"),
        (DiceSet("1d6") - Dice(), "1d6-1d6"),
        (Dice() + DiceSet(1) + 2, "1d6+3"),
        (10 - +DiceSet("d4"), "-1d4+10"),
        (2 * -DiceSet("d4+1") / 3, "-1d4*2/3-2/3"),
    ],
)
def test_sets_are_built_and_written(dice, text):
    assert str(dice) == text
    assert DiceSet(text) == dice
    assert hash(DiceSet(text)) == hash(dice)


def test_set_statistics():
    dice = DiceSet("2d6*3-d4/2+1")
    assert (len(dice), dice.empty, dice.offset, dice[0].dice, dice[1].factor) == (2, False, 1, Dice(2), Fraction(-1, 2))
    assert (dice.min, dice.max, dice.mean) == (5, Fraction(73, 2), Fraction(83, 4))
    assert dice.variance == Fraction(105, 2) + Fraction(5, 16)
    assert dice.pdf(5) == dice.cdf(5) == dice.ccdf(Fraction(73, 2)) == Fraction(1, 144)
    assert dice.roll(Scripted(1, 2, 3)) == Fraction(17, 2)
    assert f"{dice:Dpsx}" == "2Dx3-D4/2+1"
    assert DiceSet("1d6-1d6").pdf(0) == Fraction(1, 6)


@pytest.mark.parametrize("text", ["3d6+", "d6/0", "d6**2", "two", "2d0", "3d6d8"])
def test_set_refuses(text):
    with pytest.raises(DiceError):
        DiceSet(text)


def test_huge_dice_have_a_mean_but_refuse_a_table():
    assert Dice(10**6, 10**6).mean == Fraction(10**6 * (10**6 + 1), 2)
    with pytest.raises(DiceError, match="limit"):
        Dice(10**6, 10**6).pdf(1)
