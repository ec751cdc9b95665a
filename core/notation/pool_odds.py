"""The odds of one pool of dice, and their cost."""

from fractions import Fraction
from math import ceil, log, log2

from core.notation.syntax import Pool
from core.probability import algebra, effort, weights
from core.probability.distribution import NEGLIGIBLE, Distribution
from core.probability.effort import Effort


def pool_odds(pool: Pool) -> Distribution:
    """Return the distribution of a pool's total."""
    low = pool.values[0]
    if not pool.count:
        return algebra.constant(0)
    if not pool.modified:
        return algebra.from_table(pool.count * low, weights.dice_sum(pool.count, pool.faces), pool.faces**pool.count)
    if _has_tail(pool):
        return algebra.exploding_dice(pool.count, pool.faces)
    if not (pool.reroll or pool.explode or pool.success or (pool.drop_low and pool.drop_high)):
        highest = weights.keep_highest(pool.faces, pool.count, pool.kept)
        return algebra.from_table(pool.kept * low, highest[::-1] if pool.drop_high else highest, pool.faces**pool.count)
    die = _one_die(pool)
    shown = [(value, weight) for value, weight in zip(die.points, die.weights, strict=True) if weight]
    scores = [(int(pool.success.holds(value)) if pool.success else value, weight) for value, weight in shown]
    lowest = min(scores)[0]
    table = _pool_table(pool, [(score - lowest, weight) for score, weight in scores])
    return algebra.from_table(pool.kept * lowest, table, die.ways**pool.count, cut=pool.count * die.cut)


def pool_effort(pool: Pool) -> Effort:
    """Return what `pool_odds` will cost."""
    count = pool.count
    keep = pool.kept
    throws = _depth(pool) + 1
    if not pool.modified or not count:
        return Effort.of_fair_dice(count, pool.faces).plus(Effort.of_constant(-2 * count * pool.fudge))
    if _has_tail(pool):
        explosions = throws + int(2 * count / pool.faces) + int(count**0.5 * 3)
        high = pool.faces * (count + explosions)
        bits = (2 * count + explosions) * log2(pool.faces)
        return Effort.of_table(count, high, bits, effort.stepping(count * high, 2 * bits))
    low, high = (-throws, throws) if pool.fudge else (1, throws * pool.faces)
    faces = high - low + 1
    die_bits = (throws + pool.reroll_once) * log2(pool.faces)
    micros = effort.stepping(8 * faces, die_bits) + (throws - 1) * effort.convolving(faces / 2, pool.faces, die_bits)
    low, high = (0, 1) if pool.success else (low, high)
    length = high - low + 1
    bits = count * die_bits + 8
    if keep == count:
        micros += effort.powering(length, count, die_bits)
    elif pool.drop_low and pool.drop_high:
        micros += faces * count**2 / 2 * (1 + effort.multiplying(keep * length * bits / 2, 60 + bits / 4))
    else:
        step = 2 + count / 20 + effort.multiplying(keep * length * bits / 3, length * bits / 2) * (keep > 1)
        micros += faces * keep * (step + effort.stepping(length, 4 * bits))
    return Effort.of_table(keep * low, keep * high, bits, micros)


def _has_tail(pool: Pool) -> bool:
    if pool.fudge or pool.reroll or pool.keep_text or pool.success or not pool.explode:
        return False
    return pool.explode.among(pool.values) == pool.values[-1:]


def _depth(pool: Pool) -> int:
    """Return how many explosions of one die are followed."""
    if not pool.explode:
        return 0
    return ceil(log(NEGLIGIBLE) / log(len(pool.explode.among(pool.values)) / pool.faces)) + 1


def _one_die(pool: Pool) -> Distribution:
    """Return one die after its re-rolls and explosions."""
    fair = [1] * pool.faces
    first = fair
    if pool.reroll:
        again = pool.reroll.among(pool.values)
        stays, second = (pool.faces, len(again)) if pool.reroll_once else (1, 0)
        first = [second + stays * (value not in again) for value in pool.values]
    if not pool.explode:
        return algebra.from_table(pool.values[0], first, sum(first))
    exploding = pool.explode.among(pool.values)
    depth = _depth(pool)
    low = pool.values[0]
    table = fair  # from the last throw followed, back to the first
    for throw in [*[fair] * (depth - 1), first]:
        ways = sum(table)
        start = min(low, 0)
        going = weights.convolve(table, [w * (v in exploding) for v, w in zip(pool.values, throw, strict=True)])
        table = [0] * (low - start) + going + [0] * pool.faces
        weights.add_into(
            table, [w * (v not in exploding) for v, w in zip(pool.values, throw, strict=True)], -start, ways
        )
        die = algebra.from_table(start + pool.values[0], table, sum(table))
        low = die.points[0]
        table = list(die.weights)
    return algebra.from_table(low, table, sum(table), cut=Fraction(len(exploding), pool.faces) ** depth)


def _pool_table(pool: Pool, ascending: list[weights.Face]) -> list[int]:
    if pool.drop_low and pool.drop_high:
        return weights.keep_middle(ascending, pool.count, pool.drop_low, pool.kept)
    if pool.kept < pool.count:
        return weights.keep_best(ascending[::-1] if pool.drop_low else ascending, pool.count, pool.kept)
    die = [0] * (max(ascending)[0] + 1)
    for score, weight in ascending:
        die[score] += weight
    return weights.power(die, pool.count)
