"""One roll against another: opposed rolls, and damage against resistance."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.damage_tables import damage_table
from core.notation.heeding import IN_PUBLIC, WITH_FATE, Means
from core.notation.reading import Check, read_one
from core.notation.requests import (
    NO_OPTIONS,
    Options,
    Request,
    Roller,
    die_code_of,
    effect_parts,
    refuse_legend,
    require_alike,
    with_parts,
)
from core.probability.distribution import Exact
from core.text import fold
from core.words import say


def initiator_wins(initiator: Sequence[Exact], defender: Sequence[Exact], rules: Rules) -> bool | None:
    """Return whether the first roll wins, from each total that may yet count. None means that it hangs on a ruling."""
    wins_ties = rules.ties == "initiator"
    outcomes = {mine > theirs or (wins_ties and mine == theirs) for mine in initiator for theirs in defender}
    return outcomes.pop() if len(outcomes) == 1 else None


def read_bare(
    text: str,
    rules: Rules,
    roller: Roller,
    options: Options = NO_OPTIONS,
    means: Means = IN_PUBLIC,
    check: Check = bool,
) -> Request:
    """Read a roll that is measured against another, and so has no difficulty."""

    def check_bare(request: Request) -> None:
        if request.test or request.against:
            raise DiceError(say("This roll is measured against another, so it takes no difficulty."), text)
        check(request)

    return read_one(text, rules, options, roller, means, check_bare)


def read_side(text: str, rules: Rules, roller: Roller) -> Request:
    """Read dice whose total is measured against another."""
    return read_bare(text, rules, roller, check=partial(refuse_legend, typed=text))


def read_die_code(text: str, rules: Rules, roller: Roller) -> Request:
    """Read a die code with no difficulty."""
    return read_bare(text, rules, roller, check=partial(die_code_of, typed=text))


def read_answer(text: str, rules: Rules, roller: Roller, rival: Request) -> Request:
    """Read a roll that opposes one already thrown."""
    return read_bare(text, rules, roller, check=partial(require_alike, against=rival, typed=text))


def read_damage(text: str, rules: Rules, roller: Roller, *, fate: bool = False) -> Request:
    """Read a damage roll. Any resistance that is written after vs is its other side."""

    def check(request: Request) -> None:
        refuse_legend(request, text)
        if request.test:
            raise DiceError(say("This roll is measured against another, so it takes no difficulty."), text)

    return read_one(text, rules, Options(fate=fate), roller, WITH_FATE, check)


def read_resistance(text: str, rules: Rules, roller: Roller) -> Request:
    """Read resistance, which may be a bare number where it is armour alone."""
    number = fold(text).removeprefix("+")
    if not (number.isascii() and number.isdigit() and len(number) < 7):
        return read_side(text, rules, roller)
    if not damage_table(rules).counts_body_points and int(number) and "+" not in text:
        raise DiceError(say("{number} has no dice.", number=number), text, fixes=[f"{number}D", f"a fixed +{number}"])
    request = replace(fixed(int(number), rules), is_veiled=roller.is_veiled)
    effects = effect_parts(roller)
    return with_parts(replace(request, rules=rules), *effects, may_vanish=True) if effects else request


def fixed(total: int, rules: Rules) -> Request:
    """Return a side that rolls no dice."""
    code = DieCode(0, total)
    return Request(str(code), code, replace(rules, wild_die=False, point="none"))
