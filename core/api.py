"""Roll typed text, or get its odds, in one call."""

import random

from core.d6.rules import OPEND6, Rules
from core.notation.heeding import UNWATCHED
from core.notation.odds import request_odds
from core.notation.reading import read, read_for_odds
from core.notation.results import Result, throw_all
from core.probability.distribution import Distribution
from core.throws import thrower


def roll(text: str, rng: random.Random | None = None, *, rules: Rules = OPEND6) -> tuple[Result, ...]:
    """Return one result for each roll in the text. Each has `total`, `reading`, `label`, and markers in `str`."""
    return throw_all(read(text, rules, means=UNWATCHED), thrower(rng))


def odds(text: str, *, rules: Rules = OPEND6, points: int = 0) -> Distribution:
    """Return the exact distribution of a roll's total, with this many Character Points spent."""
    return request_odds(read_for_odds(text, rules), points)
