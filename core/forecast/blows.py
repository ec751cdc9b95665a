"""The chances of a blow, in two draws: how it hits, and then what harm that does."""

from functools import lru_cache

import numpy as np

from core.combat.actors import Defence
from core.combat.defence import Term, beside_a_defence, defence_term
from core.combat.odds import difficulties, kinds_of_harm
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.forecast.lottery import NOTHING, Chances, Lottery, Numbers, totals_of
from core.forecast.tactics import Plan
from core.health.damage_tables import NO_HARM, Harm
from core.health.impact import Impact
from core.notation.requests import Request


class Blows:
    """A row of `hits` gives a row of `damages`, and that gives the number of one of the `harms`."""

    def __init__(self, rules: Rules) -> None:
        self.hits = Lottery()
        self.damages = Lottery()
        self.harms = {NO_HARM: NOTHING}
        self._rules = rules
        self._rows: dict[tuple[Request, Request, Impact, int], tuple[int, float]] = {}

    def add(self, plan: Plan, dodges: int) -> int:
        """Add a row against no defence, and then one for each of so many totals of a dodge. Return the first."""
        chances, rows = self._ways_to_hit(plan, dodges)
        misses = np.maximum(0, 1 - chances.sum(axis=1))
        return self.hits.add(np.column_stack([misses, chances]), [NOTHING, *(row for row, _ in rows)])

    def chance_to_harm(self, plan: Plan) -> float:
        """Return it against a target with no defence."""
        chances, rows = self._ways_to_hit(plan, 0)
        return float(chances[0] @ [harms for _, harms in rows])

    def _ways_to_hit(self, plan: Plan, dodges: int) -> tuple[Chances, list[tuple[int, float]]]:
        """Return the chance of each damage roll and bonus, against each defence, and the row that each leads to."""
        blow = plan.blow
        bonuses: Chances = np.ones((1 + dodges, 1))
        if plan.aim:
            bonuses = _bonuses(plan.aim, blow.terms, blow.scale, blow.impact, dodges)
        rows = [
            self._row(damage, plan.resistance, blow.impact, bonus)
            for damage in plan.damages
            for bonus in range(bonuses.shape[1])
        ]
        return np.kron([list(plan.damages.values())], bonuses), rows

    def _row(self, damage: Request, resistance: Request, impact: Impact, bonus: int) -> tuple[int, float]:
        """Return the row of `damages` for a hit, and its chance to do any harm."""
        key = damage, resistance, impact, bonus
        if key not in self._rows:
            harms, chances = _harms(*key, self._rules)
            numbers = [self.harms.setdefault(harm, len(self.harms)) for harm in harms]
            self._rows[key] = self.damages.add(chances, numbers), float(chances[np.flatnonzero(numbers)].sum())
        return self._rows[key]


def _bonuses(aim: Request, terms: tuple[Term, ...], scale: DieCode, impact: Impact, dodges: int) -> Chances:
    """Return the chance to hit with each bonus to damage, against each defence."""
    totals = totals_of(aim)
    numbers, chances_of_numbers = _difficulties(terms, scale, dodges, aim.rules)
    margins = totals.values - numbers[:, None]
    by_margin = _bonus_by_margin(impact, aim.rules, max(0, int(margins.max())))
    bonuses = np.where(margins < 0, -1, by_margin[np.maximum(margins, 0)])
    by_number = [(bonuses == bonus) @ totals.chances for bonus in range(by_margin[-1] + 1)]
    return np.asarray(chances_of_numbers @ np.transpose(by_number))


@lru_cache(maxsize=256)
def _bonus_by_margin(impact: Impact, rules: Rules, most: int) -> Numbers:
    return np.array([impact.bonus(rules, margin) for margin in range(most + 1)])


@lru_cache(maxsize=256)
def _difficulties(terms: tuple[Term, ...], scale: DieCode, dodges: int, rules: Rules) -> tuple[Numbers, Chances]:
    """Return every difficulty that a blow can have, and the chance of each against each defence."""
    dodged = ((defence_term(Defence(total), rules), *beside_a_defence(terms, rules)) for total in range(dodges))
    ways = [difficulties(some, scale) for some in (terms, *dodged)]
    numbers = sorted(set().union(*ways))
    wholes = [one.total() for one in ways]
    chances = [[one[number] / whole for number in numbers] for one, whole in zip(ways, wholes, strict=True)]
    return np.array(numbers), np.array(chances)


def _harms(
    damage: Request, resistance: Request, impact: Impact, bonus: int, rules: Rules
) -> tuple[list[Harm], Chances]:
    """Return each harm that a hit can do, by the engine's own table, and its chance."""
    dealt, resisted = totals_of(damage), totals_of(resistance)
    if impact.table(rules).counts_body_points:  # every point of the difference counts
        chances = np.convolve(dealt.chances, resisted.chances[::-1])
        least = dealt.lowest + bonus - int(resisted.values[-1])
        return [_harm_of(impact, rules, beyond) for beyond in range(least, least + len(chances))], chances
    below = np.concatenate([[0], dealt.chances.cumsum()])
    places = np.clip(_steps(resistance, impact, rules) - dealt.lowest - bonus, 0, len(dealt.chances))
    short_of_each = resisted.chances @ below[places]
    return kinds_of_harm(impact, rules), np.maximum(0, np.diff([0, *short_of_each, 1]))


@lru_cache(maxsize=256)
def _steps(resistance: Request, impact: Impact, rules: Rules) -> Numbers:
    return np.array([impact.table(rules).steps(int(total)) for total in totals_of(resistance).values])


@lru_cache(maxsize=4_096)
def _harm_of(impact: Impact, rules: Rules, beyond_resistance: int) -> Harm:
    harm = impact.harm(rules, beyond_resistance, 0)
    return harm._replace(minutes_out=min(harm.minutes_out, 1))
