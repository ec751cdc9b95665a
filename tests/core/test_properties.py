import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core import D, Dice, DiceError, DiceSet, Rules, odds, roll
from tests.dice import Scripted
from tests.strategies import expressions, junk

OPEND6 = Rules.preset("opend6")


class NeedsDie(Exception):
    pass


class Prefix(Scripted):
    def randint(self, low, high):
        if not self.faces:
            raise NeedsDie(high)
        return super().randint(low, high)


def every_roll(text, rules=OPEND6, least=0, most_rolls=4000):
    """Roll every sequence of faces that is at least so likely. Return the totals' chances, or None for too many."""
    chances, todo = Counter(), [((), Fraction(1))]
    for _ in range(most_rolls):
        if not todo:
            return chances
        faces, chance = todo.pop()
        try:
            chances[roll(text, Prefix(*faces), rules=rules)[0].total] += chance
        except NeedsDie as needs:
            (sides,) = needs.args
            todo += [((*faces, face), chance / sides) for face in range(1, sides + 1) if chance / sides >= least]
    return None


@settings(max_examples=80)
@given(expressions(leaves=2))
def test_odds_equal_every_possible_roll(text):
    chances = every_roll(text, most_rolls=1500)
    assume(chances)
    distribution = odds(text)
    assert {total: distribution.pdf(total) for total in chances} == chances
    assert (distribution.min, distribution.max) == (min(chances), max(chances))
    assert distribution.mean == sum(total * chance for total, chance in chances.items())


@settings(max_examples=40)
@given(expressions(explode=True, leaves=1))
def test_exploding_odds_hold_every_likely_roll(text):
    chances = every_roll(text, least=Fraction(1, 1500))
    assume(chances)
    distribution, unexplored = odds(text), 1 - sum(chances.values())
    for total, chance in chances.items():
        assert chance - 1e-12 <= distribution.pdf(total) <= chance + unexplored + 1e-12


@pytest.mark.parametrize("cancel", ["highest", "both"])
@pytest.mark.parametrize("wild_one", ["choose", "cancel", "complication", "ignore"])
@pytest.mark.parametrize("text", ["1D", "2D-1", "3D+2"])
def test_wild_die_odds_equal_every_roll_up_to_two_explosions(text, wild_one, cancel):
    rules = replace(OPEND6, wild_one=wild_one, cancel=cancel)
    chances = every_roll(text, rules, least=Fraction(1, 6 ** (int(text[0]) + 1)))
    distribution = odds(text, rules=rules)
    assert all(distribution.pdf(total) == chances[total] for total in range(-2, 12))
    assert distribution.min == min(chances)


@given(st.integers(1, 12), st.integers(2, 12), st.data())
def test_pools_agree_with_icepool(count, faces, data):
    keep, die = data.draw(st.integers(1, count)), icepool.d(faces)
    text, judge = data.draw(
        st.sampled_from(
            [
                ("", lambda: count @ die),
                (f"kh{keep}", lambda: die.highest(count, keep)),
                (f"kl{keep}", lambda: die.lowest(count, keep)),
                (f"ro1kh{keep}", lambda: die.reroll([1], depth=1).highest(count, keep)),
                ("rr1", lambda: count @ die.reroll([1], depth="inf")),
                ("cs>=2", lambda: count @ die.map(lambda face: int(face >= 2))),
            ]
        )
    )
    distribution, judged = odds(f"{count}d{faces}{text}"), judge()
    assert all(distribution.pdf(total) == judged.probability(total) for total in judged)


@pytest.mark.parametrize(
    ("text", "judged"),
    [
        ("3d200ro1", lambda: 3 @ icepool.d(200).reroll([1], depth=1)),
        ("60d20+50d12", lambda: 60 @ icepool.d20 + 50 @ icepool.d12),
        ("30d6!", lambda: 30 @ icepool.d6.explode(depth=16)),
        ("2d6!+2d8!", lambda: 2 @ icepool.d6.explode(depth=20) + 2 @ icepool.d8.explode(depth=20)),
        ("3d6!>=5kh2", lambda: icepool.d6.explode([5, 6], depth=30).highest(3, 2)),
    ],
)
def test_large_and_exploding_dice_agree_with_icepool(text, judged):
    distribution, die = odds(text), judged()
    for total in (die.quantile_low(percent) for percent in (1, 30, 50, 99)):
        assert distribution.cdf(total) == pytest.approx(die.probability("<=", total), abs=1e-11)


@given(expressions(explode=True, leaves=5), st.integers())
def test_a_reading_parses_back_to_the_same_roll(text, seed):
    (first,) = roll(text, random.Random(seed))
    (second,) = roll(first.reading, random.Random(seed))
    assert (second.reading, second.total, second.faces) == (first.reading, first.total, first.faces)


@settings(max_examples=1500)
@given(junk)
def test_any_text_gives_a_result_or_a_dice_error(text):
    try:
        outcome = [result.reading for result in roll(text, random.Random(0))]
    except DiceError as error:
        outcome = error
    if isinstance(outcome, DiceError):
        assert 0 <= outcome.span[0] <= outcome.span[1] <= len(outcome.text)
    else:
        assert [roll(reading)[0].reading for reading in outcome] == outcome


class Loaded(random.Random):
    """Turns one throw in twenty into the top face."""

    def randint(self, low, high):
        return high if self.random() < 0.05 else super().randint(low, high)


@pytest.mark.parametrize(("dice", "fair"), [(random.Random, True), (Loaded, False)])
@pytest.mark.parametrize(
    ("text", "roller"),
    [
        ("3D", lambda rng: roll("3D", rng)[0].total),
        ("3D", lambda rng: thrown.low_total if (thrown := (3 * D).roll(rng)).fail else thrown.total),
        ("4d6!kh3", lambda rng: roll("4d6!kh3", rng)[0].total),
        ("3d6", Dice(3).roll),
        ("2d6+d8", DiceSet("2d6+d8").roll),
    ],
)
def test_chi_square_passes_fair_dice_and_catches_loaded_ones(text, roller, dice, fair):
    rng, rolls, distribution = dice(1), 5000, odds(text)
    seen = Counter(min(max(roller(rng), 6), 16) for _ in range(rolls))
    expected = {total: distribution.pdf(total) for total in range(7, 16)}
    expected |= {6: distribution.cdf(6), 16: distribution.ccdf(16)}
    statistic = sum((seen[total] - rolls * chance) ** 2 / (rolls * chance) for total, chance in expected.items())
    assert (statistic < 29.59) == fair  # ten degrees of freedom, one false alarm in a thousand
