"""Injuries, and how they add up."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction

from core.d6.rules import Rules
from core.errors import DiceError
from core.text import fold


class Wound(IntEnum):
    """A wound level, or the injury from one blow."""

    UNHURT = 0
    STUNNED = 1
    WOUNDED = 2
    SEVERELY_WOUNDED = 3
    INCAPACITATED = 4
    MORTALLY_WOUNDED = 5
    DEAD = 6

    @classmethod
    def named(cls, name: str) -> Wound:
        """Return the level with this name, or the first word of it."""
        wanted = {"none": "unhurt", "healthy": "unhurt", "0": "unhurt"}.get(fold(name), fold(name))
        for level in cls:
            if wanted in (str(level).lower(), str(level).lower().split()[0]):
                return level
        raise DiceError(f"The wound levels are {', '.join(map(str, cls))}.", name)

    @property
    def penalty(self) -> int | None:
        """The dice lost on every action, or None for one who cannot act."""
        return (0, 1, 1, 2, 3, None, None)[self]

    def __str__(self) -> str:
        return self.name.replace("_", " ").title()


_BY_DIFFERENCE = {
    16: Wound.DEAD,
    13: Wound.MORTALLY_WOUNDED,
    9: Wound.INCAPACITATED,
    4: Wound.WOUNDED,
    1: Wound.STUNNED,
}
_BY_PERCENT_LEFT = {60: Wound.STUNNED, 40: Wound.WOUNDED, 20: Wound.SEVERELY_WOUNDED, 10: Wound.INCAPACITATED}


def injury(difference: int, rules: Rules) -> Wound:
    """Return the injury from damage that passes resistance by this much."""
    if difference == 0 and rules.wound_table == "revised":
        return Wound.STUNNED
    return next((level for least, level in _BY_DIFFERENCE.items() if difference >= least), Wound.UNHURT)


@dataclass(frozen=True)
class Health:
    """How hurt someone is. `body_points` is their full number, if they have one."""

    wound: Wound = Wound.UNHURT
    body_points: int | None = None
    body_lost: int = 0
    stunned_until: int | None = None  # the last round of a stun taken in a fight

    @property
    def body_left(self) -> int:
        return max(0, (self.body_points or 0) - self.body_lost)

    def hit(self, difference: int, rules: Rules, in_round: int | None = None) -> Health:
        """Return this health after damage that passes resistance by `difference`."""
        if rules.damage == "body-points":
            return self.with_body_left(self.body_left - difference) if difference > 0 else self
        taken, revised = injury(difference, rules), rules.wound_table == "revised"
        if taken > self.wound or taken == Wound.UNHURT:
            wound = max(taken, self.wound)
        elif revised and (taken == Wound.STUNNED or (self.wound == Wound.MORTALLY_WOUNDED and taken <= Wound.WOUNDED)):
            wound = self.wound
        else:
            wound = Wound(min(self.wound + 1, Wound.DEAD))
        if wound != Wound.STUNNED:
            return replace(self, wound=wound, stunned_until=None)
        return replace(self, wound=wound, stunned_until=in_round and in_round + 1) if taken else self

    def with_body_left(self, left: int) -> Health:
        """Return this health with so many Body Points left, and the wound level that follows."""
        if not self.body_points:
            raise DiceError(
                "There are no Body Points to count. Set them on the sheet, or remove the fighter and add them anew."
            )
        left = min(max(left, 0), self.body_points)
        percent = Fraction(100 * left, self.body_points)
        wound = next((level for least, level in _BY_PERCENT_LEFT.items() if percent >= least), Wound.MORTALLY_WOUNDED)
        wound = Wound.UNHURT if percent > 80 else wound if left else Wound.DEAD
        return Health(wound, self.body_points, self.body_points - left)

    def recovered(self, in_round: int | None) -> Health:
        """Return this health at the start of a round, or at the end of the fight (None): stuns wear off."""
        if self.stunned_until is None or (in_round is not None and in_round <= self.stunned_until):
            return self
        return replace(self, wound=Wound.UNHURT, stunned_until=None)
