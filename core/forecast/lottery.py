"""Rows of chances, from which many draws are made at once."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.combat.odds import odds_of
from core.notation.requests import Request

Numbers = NDArray[np.intp]
Chances = NDArray[np.floating]
NOTHING = 0
"""The first row of every lottery, which always gives 0."""

_NEGLIGIBLE = 1e-7


class Totals(NamedTuple):
    """The chance of each total of a roll, from the `lowest` up."""

    lowest: int
    chances: Chances

    @property
    def values(self) -> Numbers:
        return np.arange(self.lowest, self.lowest + len(self.chances))


@lru_cache(maxsize=1_024)
def totals_of(request: Request) -> Totals:
    """Return a roll's exact odds, less the totals at either end that are too unlikely ever to be drawn."""
    table = odds_of(request).bounded()
    chances = np.zeros(table.points[-1] - table.points[0] + 1)
    chances[np.array(table.points) - table.points[0]] = [weight / table.ways for weight in table.weights]
    first, last = np.flatnonzero(chances > _NEGLIGIBLE)[[0, -1]]
    return Totals(int(table.points[0] + first), chances[first : last + 1] / chances[first : last + 1].sum())


class Lottery:
    """Add all the rows, and then draw. Row n has the numbers from n to n + 1, shared out by its chances."""

    def __init__(self) -> None:
        self._rows = 0
        self._bounds: list[Chances] = []
        self._values: list[Numbers] = []
        self.add(np.ones(1), [0])

    def add(self, chances: Chances, values: Sequence[int] | Numbers) -> int:
        """Add one row, or several with the same values. Return the number of the first."""
        running = np.atleast_2d(chances).cumsum(axis=1)
        first = self._rows
        self._rows += len(running)
        self._bounds.append((running / running[:, -1:] + np.arange(first, self._rows)[:, None]).ravel())
        self._values.append(np.tile(values, len(running)))
        return first

    def draw(self, rows: Numbers, random: np.random.Generator) -> Numbers:
        if len(self._bounds) > 1:
            self._bounds, self._values = [np.concatenate(self._bounds)], [np.concatenate(self._values)]
        lots = rows + random.random(rows.shape, dtype=np.float32)  # short, so that no sum is rounded up to the next row
        return self._values[0][self._bounds[0].searchsorted(lots, side="right")]
