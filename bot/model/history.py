"""Rolls in a list, as they were shown. Unlike a `StoredRoll`, these cost nothing to throw again."""

from typing import NamedTuple

from bot.model.ids import CallId
from core import Rules
from core.health.damage_tables import Harm
from core.notation.requests import Visibility
from core.notation.syntax import Condition
from core.probability.distribution import Exact


class PastResult(NamedTuple):
    """`winners` has a name for each contest that the result was in, or None while that hangs on a ruling."""

    reading: str
    shown: str
    totals: tuple[Exact, ...]
    rules: Rules
    label: str
    arithmetic: str
    faces: list[int]
    points: list[list[int]]
    test: Condition | None
    is_other_side: bool
    harm: Harm | None = None
    winners: tuple[str | None, ...] = ()


class PastRoll(NamedTuple):
    id: int
    made: int
    who: str
    typed: str
    secret: Visibility | None
    seeded: bool
    results: list[PastResult]
    call: CallId | None
    opposes: tuple[int, int] | None
    opposed_by: list[int]
    is_taken_back: bool = False
