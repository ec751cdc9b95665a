"""What the margin of a spell buys: half of it adds to the value of the spell's effect, range or duration."""

from fractions import Fraction
from itertools import count
from math import ceil
from typing import Literal

from core.d6.die_code import DieCode
from core.d6.rules import ROUNDS_IN_A_MINUTE

Aspect = Literal["effect", "range", "duration"]
Worth = Literal["stun", "damage", "protection", "modifier", "attribute"]
"""What a spell's dice do, which decides how much value each of their pips has."""

_VALUE_OF_A_PIP: dict[Worth, Fraction] = {
    "stun": Fraction(3, 4),
    "damage": Fraction(1),
    "protection": Fraction(1),
    "modifier": Fraction(3, 2),  # to a skill, or to damage
    "attribute": Fraction(2),
}
_SECONDS_IN_A_ROUND = 60 // ROUNDS_IN_A_MINUTE
_FIRST_MEASURES = (1, 1.5, 2.5, 3.5, 5)
_LATER_MEASURES = (10, 15, 25, 40, 60)  # and so on, ten times as much for each five of value


def margin_bonus(margin: int) -> int:
    return ceil(margin / 2)


def stronger(code: DieCode, bonus: int, worth: Worth) -> DieCode:
    """Return the code that a spell's dice come to, once a bonus is added to their value."""
    each = _VALUE_OF_A_PIP[worth]
    pips = abs(int(code.measure))
    raised = (ceil(pips * each) + bonus) // each
    if not bonus or raised == pips:
        return code
    return DieCode.from_pips(raised) * (-1 if code < 0 else 1)


def longer(rounds: int, bonus: int) -> int:
    """Return the rounds that a duration comes to, once a bonus is added to its value."""
    value = next(value for value in count() if _seconds(value) >= rounds * _SECONDS_IN_A_ROUND)
    return int(_seconds(value + bonus) // _SECONDS_IN_A_ROUND) if bonus else rounds


def _seconds(value: int) -> float:
    if value < len(_FIRST_MEASURES):
        return _FIRST_MEASURES[value]
    tens, step = divmod(value - len(_FIRST_MEASURES), len(_LATER_MEASURES))
    return int(_LATER_MEASURES[step] * 10**tens)
