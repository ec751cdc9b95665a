"""The chance of a miss and of each injury. Endless tails are cut where less than 1e-12 is left."""

from collections import Counter
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from core.combat.blows import Blow
from core.combat.defence import EASIEST
from core.errors import DiceError
from core.health.damage_tables import Harm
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
    miss, bonuses = _hits(plan, _odds(attack, points))
    short_of_each, whole = _ways_short_of_each_step(plan, bonuses, _odds(damage), _odds(resistance))
    harms = dict.fromkeys(_kinds_of_harm(plan), Fraction(0))
    for harm, (low, high) in zip(_kinds_of_harm(plan), pairwise([0, *short_of_each, whole]), strict=True):
        harms[harm] += (1 - miss) * Fraction(high - low, whole or 1)
    return AttackOdds(miss, harms)


def _kinds_of_harm(plan: Blow) -> list[Harm]:
    """Return the least harm below the table's first step, and from each of its steps. Some may be alike."""
    rules = plan.waiting[0].request.rules
    steps = plan.impact.table(rules).steps(_ANY_RESISTANCE)
    harms = [plan.impact.harm(rules, damage, _ANY_RESISTANCE) for damage in (steps[0] - 1, *steps)]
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


def _hits(plan: Blow, attack: Distribution) -> tuple[Fraction, Counter[int]]:
    """Return the chance of a miss, and the ways to hit with each damage bonus."""
    rules = plan.waiting[0].request.rules
    base = sum(term.amount for term in plan.terms) + plan.scale.adj
    _check_size(abs(plan.scale.n))
    scale = algebra.fair_dice(abs(plan.scale.n), 6) if plan.scale.n else algebra.constant(0)
    table = attack.bounded()
    hit = Fraction(0)
    bonuses: Counter[int] = Counter()
    for dice, weight in zip(scale.points, scale.weights, strict=True):
        difficulty = max(EASIEST, base + (dice if plan.scale.n > 0 else -dice))
        hit += attack.ccdf(difficulty) * Fraction(weight, scale.ways)
        for total, ways in zip(table.points, table.weights, strict=True):
            if total >= difficulty:
                bonuses[plan.impact.bonus(rules, total - difficulty)] += weight * ways
    return 1 - hit, bonuses


def _odds(request: Request, points: int = 0) -> Distribution:
    code = die_code_of(request)
    _check_size(code.n)
    return request_odds(request, points) if code.n else algebra.constant(code.adj)


def _check_size(dice: int) -> None:
    if dice > _MOST_DICE:
        raise DiceError(say("The odds of an attack take codes of up to {most_dice}D.", most_dice=_MOST_DICE))
