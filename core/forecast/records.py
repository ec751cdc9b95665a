"""What a forecast says. It stands apart, so that showing one does not load NumPy."""

from math import sqrt
from typing import NamedTuple

from core.words import Sentence

MOST_ROUNDS = 50
_STANDARD_ERRORS = 1.96  # for 19 times in 20


class Tuning(NamedTuple):
    """The party's chance to win with one more of the commonest `foe`, and with one fewer unless that leaves none."""

    foe: str
    one_more: float
    one_fewer: float | None


class FightOdds(NamedTuple):
    """Each chance is a share of the `fights` that were played."""

    fights: int
    win: float
    win_unscathed: float  # with nobody down
    unfinished: float  # still going after `MOST_ROUNDS`
    death: float  # of anyone in the party
    death_or_dying: float
    down: dict[str, float]  # for each of the party
    rounds: tuple[int, int, int]  # a tenth of fights are over by the first, half by the second, nine tenths by the last
    tuning: Tuning | None
    remarks: tuple[Sentence, ...]  # on what these fighters have, or lack, that the forecast cannot follow

    @property
    def margin(self) -> float:
        """How far any of its chances may be off, 19 times in 20."""
        return _STANDARD_ERRORS * sqrt(0.25 / self.fights)
