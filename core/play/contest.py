"""One roll against another: opposed rolls, and damage against resistance."""

from dataclasses import replace

from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.tables import damage_table
from core.notation.requests import NO_OPTIONS, Options, Request, Roller, read_one
from core.notation.results import Result
from core.text import fold


def initiator_wins(initiator: Result, defender: Result) -> bool | None:
    """Return whether the first roll wins, or None while that hangs on a ruling."""
    ties = initiator.request.rules.ties == "initiator"
    outcomes = {mine > theirs or (ties and mine == theirs) for mine in initiator.totals for theirs in defender.totals}
    return outcomes.pop() if len(outcomes) == 1 else None


def read_side(text: str, rules: Rules, roller: Roller, options: Options = NO_OPTIONS) -> Request:
    """Read a roll that is measured against another, and so has no difficulty."""
    request = read_one(text, rules, options, roller)
    if request.test:
        raise DiceError("This roll is measured against another, so it takes no difficulty.", text)
    return request


def read_resistance(text: str, rules: Rules, roller: Roller) -> Request:
    """Read resistance, which may be a bare number where it is armour alone."""
    number = fold(text).removeprefix("+")
    if not (number.isascii() and number.isdigit() and len(number) < 7):
        return read_side(text, rules, roller)
    if not damage_table(rules).counts_body_points and int(number) and "+" not in text:
        raise DiceError(f"{number} has no dice.", text, fixes=[f"{number}D", f"a fixed +{number}"])
    code = DieCode(0, int(number))
    return Request(str(code), code, replace(rules, wild_die=False, point="none"))
