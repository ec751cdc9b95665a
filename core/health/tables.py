"""The ways of taking damage. A new one is a value in `_LADDERS`, or else a class with the members of `DamageTable`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from core.d6.rules import Rules
from core.health.wounds import Health, Wound
from core.probability.distribution import Exact


class Harm(NamedTuple):
    """What one blow does: an injury, or a loss of Body Points."""

    injury: Wound = Wound.UNHURT
    body_points: int = 0


NO_HARM = Harm()


class DamageTable(Protocol):
    @property
    def counts_body_points(self) -> bool:
        """Whether everyone needs Body Points. Armour alone then resists, and no stun wears off."""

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

    def harm(self, damage: Exact, resistance: Exact) -> Harm:
        reached = [injury for injury, margin in self.margins.items() if damage >= resistance + margin]
        return Harm(max(reached, default=Wound.UNHURT))

    def after(self, health: Health, harm: Harm) -> Health:
        if harm.injury <= self.shrugs_off.get(health.wound, Wound.UNHURT):
            return health
        a_step_worse = Wound(min(health.wound + 1, Wound.DEAD))
        return health.with_wound(max(harm.injury, a_step_worse))


class BodyPoints:
    """Whatever passes resistance comes off Body Points, and the wound level follows the share that is left."""

    counts_body_points = True

    def harm(self, damage: Exact, resistance: Exact) -> Harm:
        return Harm(body_points=max(0, (damage - resistance) // 1))

    def after(self, health: Health, harm: Harm) -> Health:
        if not harm.body_points:
            return health
        hurt = health.with_body_left(health.agreed().body_left - harm.body_points)
        return hurt.with_wound(health.wound) if hurt.wound < health.wound else hurt


_MARGINS = {Wound.STUNNED: 1, Wound.WOUNDED: 4, Wound.INCAPACITATED: 9, Wound.MORTALLY_WOUNDED: 13, Wound.DEAD: 16}
_LADDERS = {
    "opend6": WoundLadder(_MARGINS),
    "revised": WoundLadder(
        _MARGINS | {Wound.STUNNED: 0},
        shrugs_off={level: Wound.STUNNED for level in Wound if level} | {Wound.MORTALLY_WOUNDED: Wound.WOUNDED},
    ),
}


def damage_table(rules: Rules) -> DamageTable:
    """Return the table that these rules use. Nothing else looks at the `damage` and `wound_table` switches."""
    return BodyPoints() if rules.damage == "body-points" else _LADDERS[rules.wound_table]
