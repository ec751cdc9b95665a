"""The chance of a miss and of each injury. Endless tails are cut where less than 1e-12 is left."""

from collections import Counter
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from core.combat.attacks import Plan
from core.combat.defence import EASIEST
from core.errors import DiceError
from core.health.damage_tables import Harm
from core.health.impact import damage_bonus
from core.notation.odds import request_odds
from core.notation.requests import Request, die_code_of
from core.probability import algebra
from core.probability.distribution import Distribution
from core.probability.weights import add_into

_MOST_DICE = 100
_ANY_RESISTANCE = 100  # to name each step by


class AttackOdds(NamedTuple):
    """`harms` has the least harm of each kind, mildest first. With `miss`, their chances add up to one."""

    miss: Fraction
    harms: dict[Harm, Fraction]


def attack_odds(plan: Plan, points: int = 0) -> AttackOdds:
    """`points` are Character Points on the attack."""
    assert plan.resistance
    rules = plan.damage.rules
    miss, bonuses = _hits(plan, _odds(plan.attack, points))
    damage = _odds(plan.damage).bounded()
    resistance = _odds(plan.resistance).bounded()
    ways = bonuses.total()
    table: list[int] = []
    for bonus, weight in bonuses.items():
        table += [0] * (bonus + len(damage.weights) - len(table))
        add_into(table, list(damage.weights), bonus, weight)
    below = list(accumulate(table, initial=0))
    steps = plan.impact.table(rules).steps
    falls_short = [0] * len(steps(0))
    for total, weight in zip(resistance.points, resistance.weights, strict=True):
        for at, least in enumerate(steps(total)):
            falls_short[at] += weight * below[min(max(ceil(least) - damage.points[0], 0), len(table))]
    whole = ways * damage.ways * resistance.ways
    leasts = steps(_ANY_RESISTANCE)
    harms: dict[Harm, Fraction] = {}
    for least, (low, high) in zip([leasts[0] - 1, *leasts], pairwise([0, *falls_short, whole]), strict=True):
        harm = plan.impact.harm(rules, least, _ANY_RESISTANCE)
        harm = harm._replace(minutes_out=min(harm.minutes_out, 1))
        harms[harm] = harms.get(harm, 0) + ((1 - miss) * Fraction(high - low, whole) if whole else Fraction(0))
    return AttackOdds(miss, harms)


def _hits(plan: Plan, attack: Distribution) -> tuple[Fraction, Counter[int]]:
    """Return the chance of a miss, and the ways to hit with each damage bonus."""
    rules = plan.damage.rules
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
                bonuses[damage_bonus(rules, total - difficulty)] += weight * ways
    return 1 - hit, bonuses


def _odds(request: Request, points: int = 0) -> Distribution:
    code = die_code_of(request)
    _check_size(code.n)
    return request_odds(request, points) if code.n else algebra.constant(code.adj)


def _check_size(dice: int) -> None:
    if dice > _MOST_DICE:
        raise DiceError(f"The odds of an attack take codes of up to {_MOST_DICE}D.")
