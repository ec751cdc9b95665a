"""What a blow does once its kind and its target are counted: stun, the damage bonus, short ladders and vehicles."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from core.d6.rules import Rules
from core.health.damage_tables import NO_HARM, VEHICLE_LEVELS, DamageTable, Harm, damage_table
from core.health.wounds import Health, Wound
from core.probability.distribution import Exact

_INJURIES = (Wound.STUNNED, Wound.WOUNDED, Wound.INCAPACITATED, Wound.MORTALLY_WOUNDED, Wound.DEAD)
_STUN_STEPS = 2
_ADDED_BY_LEVEL = (Wound.INCAPACITATED, Wound.STUNNED, Wound.WOUNDED, Wound.SEVERELY_WOUNDED)


class Impact(NamedTuple):
    """All that decides a blow's harm, but for its totals."""

    is_stun: bool = False
    wound_levels: int | None = None
    on_vehicle: bool = False
    takes_bonus: bool = True

    def table(self, rules: Rules) -> DamageTable:
        return damage_table(rules, vehicle=self.on_vehicle)

    def bonus(self, rules: Rules, hit_by: Exact) -> int:
        """Return what the margin of a hit adds to its damage."""
        return ceil(Fraction(hit_by, 5)) if rules.damage_bonus and self.takes_bonus else 0

    def harm(self, rules: Rules, damage: Exact, resistance: Exact, hit_by: Exact = 0) -> Harm:
        damage += self.bonus(rules, hit_by)
        harm = self.table(rules).harm(damage, resistance)
        if self.on_vehicle or harm == NO_HARM:
            return harm
        if self.is_stun:
            harm = _as_a_stun(harm, rules, minutes=max(1, int(damage - resistance)))
        return harm._replace(injury=on_ladder(harm.injury, self.wound_levels))

    def after(self, rules: Rules, health: Health, harm: Harm) -> Health:
        table = self.table(rules)
        hurt = table.after(health, harm)
        if hurt == health or self.on_vehicle or table.counts_body_points:
            return hurt
        return hurt.with_wound(on_ladder(hurt.wound, self.wound_levels))


def ladder(wound_levels: int | None) -> list[Wound]:
    """Return the levels that someone can be at, least hurt first."""
    return sorted({Wound.UNHURT, Wound.DEAD, *_ADDED_BY_LEVEL[:wound_levels]} if wound_levels else Wound)


def on_ladder(wound: Wound, wound_levels: int | None) -> Wound:
    return next(level for level in ladder(wound_levels) if level >= wound)


def passengers_share(harm: Harm) -> Fraction:
    """Return how much of the damage that did this to a vehicle reaches those inside."""
    return Fraction(list(VEHICLE_LEVELS).index(harm.injury), 4)


def _as_a_stun(harm: Harm, rules: Rules, minutes: int) -> Harm:
    if harm.body_points:
        return harm._replace(minutes_out=minutes)
    if rules.wound_table != "opend6":
        return harm if harm.injury == Wound.STUNNED else Harm(minutes_out=minutes)
    return Harm(_INJURIES[max(0, _INJURIES.index(harm.injury) - _STUN_STEPS)], minutes_out=minutes)
