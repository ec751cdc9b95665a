"""A throw of six-sided dice whose last is the Wild Die."""

from dataclasses import dataclass
from typing import ClassVar

from core.throws import Throw


@dataclass(frozen=True)
class Roll:
    """The faces thrown, ending with the `rolls` throws of the Wild Die, and the pips to add."""

    die: list[int]
    pips: int
    rolls: int

    success: ClassVar[bool] = False
    fail: ClassVar[bool] = False

    @property
    def total(self) -> int:
        return sum(self.die) + self.pips

    def __str__(self) -> str:
        return str(self.total)


class CriticalSuccess(Roll):
    """The Wild Die showed 6 and was thrown again: `17!`."""

    success = True

    def __str__(self) -> str:
        return f"{self.total}{'!' * (self.rolls - 1)}"


class CriticalFailure(Roll):
    """The Wild Die showed 1: `12? (18)`."""

    fail = True

    @property
    def low_total(self) -> int:
        """The total without the highest die."""
        return self.total - max(self.die)

    def __str__(self) -> str:
        return f"{self.low_total}? ({self.total})"


def exploding_die(throw: Throw) -> list[int]:
    """Throw one die for as long as it shows 6."""
    faces = [throw(6)]
    while faces[-1] == 6:
        faces.append(throw(6))
    return faces


def throw_dice(dice: int, pips: int, throw: Throw, *, wild_die: bool = True) -> Roll:
    """Throw the dice of a die code."""
    if not dice or not wild_die:
        return Roll([throw(6) for _ in range(dice)], pips, 0)
    others = [throw(6) for _ in range(dice - 1)]
    wild = exploding_die(throw)
    kind = {1: CriticalFailure, 6: CriticalSuccess}.get(wild[0], Roll)
    return kind(others + wild, pips, len(wild))
