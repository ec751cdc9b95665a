"""One roll against another: opposed rolls, and damage against resistance."""

from collections.abc import Sequence
from dataclasses import replace

from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.damage_tables import damage_table
from core.notation.reading import read_one
from core.notation.requests import NO_OPTIONS, Options, Request, Roller
from core.probability.distribution import Exact
from core.text import fold


def initiator_wins(initiator: Sequence[Exact], defender: Sequence[Exact], rules: Rules) -> bool | None:
    """Return whether the first roll wins, from each total that may yet count. None means that it hangs on a ruling."""
    wins_ties = rules.ties == "initiator"
    outcomes = {mine > theirs or (wins_ties and mine == theirs) for mine in initiator for theirs in defender}
    return outcomes.pop() if len(outcomes) == 1 else None


def read_side(text: str, rules: Rules, roller: Roller, options: Options = NO_OPTIONS) -> Request:
    """Read a roll that is measured against another, and so has no difficulty."""
    request = read_one(text, rules, options, roller)
    if request.test or request.against:
        raise DiceError("This roll is measured against another, so it takes no difficulty.", text)
    return request


def read_damage(text: str, rules: Rules, roller: Roller) -> tuple[Request, str]:
    """Return a damage roll, and the dice of any resistance that was written after vs."""
    request = read_one(text, rules, roller=roller)
    if request.against:
        return replace(request, against=None), request.against.reading
    return read_side(text, rules, roller), ""


def read_resistance(text: str, rules: Rules, roller: Roller) -> Request:
    """Read resistance, which may be a bare number where it is armour alone."""
    number = fold(text).removeprefix("+")
    if not (number.isascii() and number.isdigit() and len(number) < 7):
        return read_side(text, rules, roller)
    if not damage_table(rules).counts_body_points and int(number) and "+" not in text:
        raise DiceError(f"{number} has no dice.", text, fixes=[f"{number}D", f"a fixed +{number}"])
    return fixed(int(number), rules)


def fixed(total: int, rules: Rules) -> Request:
    """Return a side that rolls no dice."""
    code = DieCode(0, total)
    return Request(str(code), code, replace(rules, wild_die=False, point="none"))
