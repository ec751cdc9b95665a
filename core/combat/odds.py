"""The chance of a miss and of each injury. Endless tails are cut where less than 1e-12 is left."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from core.combat.blows import Blow
from core.combat.defence import Term, difficulty
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.damage_tables import Harm
from core.health.impact import Impact
from core.notation.odds import request_odds
from core.notation.requests import Request, die_code_of
from core.probability import algebra
from core.probability.distribution import Distribution
from core.probability.weights import add_into
from core.words import say

_MOST_DICE = 100
_ANY_RESISTANCE = 100  # to name each step by


class AttackOdds(NamedTuple):
    """`harms` has the least harm of each kind, mildest first. With `miss`, their chances add up to one."""

    miss: Fraction
    harms: dict[Harm, Fraction]


def attack_odds(plan: Blow, points: int = 0) -> AttackOdds:
    """Return the odds of a blow whose three rolls are all waiting. `points` are Character Points on the attack."""
    attack, damage, resistance = (waiting.request for waiting in plan.waiting)
    miss, bonuses = _hits(plan, odds_of(attack, points))
    short_of_each, whole = _ways_short_of_each_step(plan, bonuses, odds_of(damage), odds_of(resistance))
    kinds = kinds_of_harm(plan.impact, attack.rules)
    harms = dict.fromkeys(kinds, Fraction(0))
    for harm, (low, high) in zip(kinds, pairwise([0, *short_of_each, whole]), strict=True):
        harms[harm] += (1 - miss) * Fraction(high - low, whole or 1)
    return AttackOdds(miss, harms)


def kinds_of_harm(impact: Impact, rules: Rules) -> list[Harm]:
    """Return the least harm below the table's first step, and from each of its steps. Some may be alike."""
    steps = impact.table(rules).steps(_ANY_RESISTANCE)
    harms = [impact.harm(rules, damage, _ANY_RESISTANCE) for damage in (steps[0] - 1, *steps)]
    return [harm._replace(minutes_out=min(harm.minutes_out, 1)) for harm in harms]


def _ways_short_of_each_step(
    plan: Blow, bonuses: Counter[int], damage_odds: Distribution, resistance_odds: Distribution
) -> tuple[list[int], int]:
    """Return the ways for a hit's damage to fall short of each step of the table, and all of its ways."""
    damage = damage_odds.bounded()
    resistance = resistance_odds.bounded()
    with_bonus = [0] * (max(bonuses, default=0) + len(damage.weights))
    for bonus, weight in bonuses.items():
        add_into(with_bonus, list(damage.weights), bonus, weight)
    below = list(accumulate(with_bonus, initial=0))
    steps = plan.impact.table(plan.waiting[0].request.rules).steps
    short_of_each = [0] * len(steps(0))
    for total, weight in zip(resistance.points, resistance.weights, strict=True):
        for at, least in enumerate(steps(total)):
            totals_below = min(max(ceil(least) - damage.points[0], 0), len(with_bonus))
            short_of_each[at] += weight * below[totals_below]
    return short_of_each, bonuses.total() * damage.ways * resistance.ways


def difficulties(terms: Sequence[Term], scale: DieCode) -> Counter[int]:
    """Return the ways for a blow to have each difficulty, once the dice of any scale are thrown."""
    _check_size(abs(scale.n))
    thrown = algebra.fair_dice(abs(scale.n), 6) if scale.n else algebra.constant(0)
    ways: Counter[int] = Counter()
    for dice, weight in zip(thrown.points, thrown.weights, strict=True):
        ways[difficulty([*terms, Term(scale.adj + (dice if scale.n > 0 else -dice))])] += weight
    return ways


def _hits(plan: Blow, attack: Distribution) -> tuple[Fraction, Counter[int]]:
    """Return the chance of a miss, and the ways to hit with each damage bonus."""
    rules = plan.waiting[0].request.rules
    to_reach = difficulties(plan.terms, plan.scale)
    table = attack.bounded()
    hit = Fraction(0)
    bonuses: Counter[int] = Counter()
    for number, weight in to_reach.items():
        hit += attack.ccdf(number) * Fraction(weight, to_reach.total())
        for total, ways in zip(table.points, table.weights, strict=True):
            if total >= number:
                bonuses[plan.impact.bonus(rules, total - number)] += weight * ways
    return 1 - hit, bonuses


def odds_of(request: Request, points: int = 0) -> Distribution:
    code = die_code_of(request)
    _check_size(code.n)
    return request_odds(request, points) if code.n else algebra.constant(code.adj)


def _check_size(dice: int) -> None:
    if dice > _MOST_DICE:
        raise DiceError(say("The odds of an attack take codes of up to {most_dice}D.", most_dice=_MOST_DICE))
