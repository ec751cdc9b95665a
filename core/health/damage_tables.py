"""The ways of taking damage. A new one is a value in `_LADDERS`, or else a class with the members of `DamageTable`."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from core.d6.rules import Rules
from core.health.wounds import Health, Wound
from core.probability.distribution import Exact


class Harm(NamedTuple):
    """What one blow does: an injury or a loss of Body Points, and for a stun some minutes out cold."""

    injury: Wound = Wound.UNHURT
    body_points: int = 0
    minutes_out: int = 0
    to_vehicle: bool = False


NO_HARM = Harm()


class DamageTable(Protocol):
    @property
    def counts_body_points(self) -> bool:
        """Whether everyone needs Body Points. Armour alone then resists, and no stun wears off."""

    def steps(self, resistance: Exact) -> list[Exact]:
        """Return the least damage for each worse kind of outcome, lowest first."""

    def harm(self, damage: Exact, resistance: Exact) -> Harm:
        """Return what these totals do to anyone."""

    def after(self, health: Health, harm: Harm) -> Health:
        """Return someone's health once they have taken that harm."""


@dataclass(frozen=True)
class WoundLadder:
    """A worse injury replaces the wound level, and any other raises it a step.

    `margins` has the least by which damage must pass resistance for each injury. `shrugs_off` has, for a level, the
    worst injury that leaves it as it is.
    """

    margins: Mapping[Wound, int]
    shrugs_off: Mapping[Wound, Wound] = field(default_factory=dict)
    counts_body_points: bool = False

    def steps(self, resistance: Exact) -> list[Exact]:
        return [resistance + margin for margin in self.margins.values()]

    def harm(self, damage: Exact, resistance: Exact) -> Harm:
        reached = [injury for injury, margin in self.margins.items() if damage >= resistance + margin]
        return Harm(max(reached, default=Wound.UNHURT))

    def after(self, health: Health, harm: Harm) -> Health:
        if harm.injury <= self.shrugs_off.get(health.wound, Wound.UNHURT):
            return health
        a_step_worse = Wound(min(health.wound + 1, Wound.DEAD))
        return health.with_wound(max(harm.injury, a_step_worse))


class Multiples:
    """Every hit at least stuns, and each time that damage holds resistance is a worse injury."""

    counts_body_points = False
    _INJURIES = (Wound.STUNNED, Wound.WOUNDED, Wound.INCAPACITATED, Wound.MORTALLY_WOUNDED)

    def steps(self, resistance: Exact) -> list[Exact]:
        return [max(resistance, 0) * times for times in (1, 2, 3)]

    def harm(self, damage: Exact, resistance: Exact) -> Harm:
        return Harm(self._INJURIES[bisect_right(self.steps(resistance), damage)])

    def after(self, health: Health, harm: Harm) -> Health:
        after = WoundLadder({}, _STUNS_ADD_NOTHING).after(health, harm)
        if after.wound == Wound.SEVERELY_WOUNDED and after != health:  # no blow in this table leads there
            return after.with_wound(Wound.INCAPACITATED)
        return after


class VehicleLadder(WoundLadder):
    """Only from Heavy does a further hit add a step. `VEHICLE_LEVELS` has the names of its levels."""

    def harm(self, damage: Exact, resistance: Exact) -> Harm:
        injury = super().harm(damage, resistance).injury
        return Harm(injury, to_vehicle=bool(injury))

    def after(self, health: Health, harm: Harm) -> Health:
        level = max(health.wound, harm.injury)
        if health.wound >= Wound.SEVERELY_WOUNDED and harm.injury > Wound.STUNNED:
            level = max(level, Wound.INCAPACITATED if health.wound == Wound.SEVERELY_WOUNDED else Wound.DEAD)
        return health.with_wound(level)


class BodyPoints:
    """Whatever passes resistance comes off Body Points, and the wound level follows the share that is left."""

    counts_body_points = True

    def steps(self, resistance: Exact) -> list[Exact]:
        return [resistance + lost for lost in (1, 6, 11, 16, 21)]

    def harm(self, damage: Exact, resistance: Exact) -> Harm:
        return Harm(body_points=max(0, (damage - resistance) // 1))

    def after(self, health: Health, harm: Harm) -> Health:
        if not harm.body_points:
            return health
        hurt = health.with_body_left(health.agreed().body_left - harm.body_points)
        return hurt.with_wound(health.wound) if hurt.wound < health.wound else hurt


_MARGINS = {Wound.STUNNED: 1, Wound.WOUNDED: 4, Wound.INCAPACITATED: 9, Wound.MORTALLY_WOUNDED: 13, Wound.DEAD: 16}
_STUNS_ADD_NOTHING = {level: Wound.STUNNED for level in Wound if level} | {Wound.MORTALLY_WOUNDED: Wound.WOUNDED}
_LADDERS: dict[str, DamageTable] = {
    "opend6": WoundLadder(_MARGINS),
    "revised": WoundLadder(_MARGINS | {Wound.STUNNED: 0}, _STUNS_ADD_NOTHING),
    "classic": Multiples(),
}
VEHICLE_LEVELS = {
    Wound.STUNNED: "Very Light",
    Wound.WOUNDED: "Light",
    Wound.SEVERELY_WOUNDED: "Heavy",
    Wound.INCAPACITATED: "Severe",
    Wound.DEAD: "Destroyed",
}
_VEHICLES = VehicleLadder(dict(zip(VEHICLE_LEVELS, _MARGINS.values(), strict=True)))


def damage_table(rules: Rules, *, vehicle: bool = False) -> DamageTable:
    """Return the table that these rules use."""
    if vehicle:
        return _VEHICLES
    return BodyPoints() if rules.damage == "body-points" else _LADDERS[rules.wound_table]
