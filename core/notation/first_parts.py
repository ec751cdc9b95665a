"""Change the dice that a roll opens with, once it has been read or thrown: double them, or put others in place."""

from dataclasses import replace

from core.d6.die_code import DieCode
from core.notation.die_codes import arithmetic
from core.notation.requests import Request, die_code_of, with_parts
from core.notation.results import Result, throw_request
from core.notation.syntax import Part
from core.throws import Throw, replay


def has_own_dice(request: Request) -> bool:
    """Return whether a roll has dice from a sheet that are the character's own, and are not yet doubled."""
    return may_be_doubled(request) and _first_part(request).role in ("action", "own")


def may_be_doubled(request: Request) -> bool:
    """Return whether a roll opens with dice that are no gear, and are not yet doubled."""
    if not isinstance(request.formula, DieCode) or request.is_doubled:
        return False
    first = _first_part(request)
    return first.role != "gear" and first.dice > 0


def doubled(request: Request) -> Request:
    first = _first_part(request)
    return with_parts(request, Part(first.dice, first.pips, role="fate"))


def thrown_again_doubled(result: Result, throw: Throw, *, is_paid_for: bool = False) -> Result:
    """Return a result with the character's own dice thrown a second time. The dice that it had stay."""
    whole = result.whole
    request = replace(doubled(whole.request), fate=is_paid_for)
    more = [throw(6) for _ in range(_first_part(whole.request).dice)]
    new = throw_request(request, replay([*more, *whole.faces]))
    return new.ruled(whole.ruling) if whole.ruling else new


def first_code(request: Request) -> DieCode:
    first = _first_part(request)
    return DieCode(first.dice, first.pips)


def with_first_code(request: Request, code: DieCode) -> Request:
    """Return a request that opens with other dice. All that was added to them stays."""
    first = _first_part(request)._replace(dice=code.n, pips=code.adj)
    working = arithmetic([first], request.rules)
    alone = replace(request, reading=str(code), formula=code, parts=(first,) if working else (), arithmetic=working)
    return with_parts(alone, *request.parts[1:], may_vanish=True)


def _first_part(request: Request) -> Part:
    code = die_code_of(request)
    return request.parts[0] if request.parts else Part(code.n, code.adj)
