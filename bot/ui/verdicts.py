"""What a result means, in words: its markers, its test, and who wins."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.messages.message import BLUE, GOLD, RED
from bot.messages.text import escape, joined
from bot.messages.words import told, tr
from core import Rules
from core.combat.records import EASIEST, Term
from core.d6.legend import LegendCode
from core.d6.rules import band_of, margin_name
from core.notation.requests import Request, die_code_of
from core.notation.results import CodeResult, Result
from core.notation.syntax import Condition
from core.probability.distribution import Exact

_SIGNS = {">=": "≥", "<=": "≤"}


class Mark(NamedTuple):
    symbol: str
    colour: int


ORDINARY = Mark("🎲", BLUE)
CRITICAL_SUCCESS = Mark("💥", GOLD)
CRITICAL_FAILURE = Mark("⚠️", RED)


def mark(result: Result) -> Mark:
    if result.wild_one:
        return CRITICAL_FAILURE
    return CRITICAL_SUCCESS if result.wild_sixes else ORDINARY


def roll_name(request: Request) -> str:
    """Return what a roll is called: its reading, or "Wild Die +21" for that shortcut."""
    if request.shortcut == "wild" and request.rules.wild_die:
        return tr("Wild Die {bonus}", bonus=f"{die_code_of(request).adj:+}")
    return request.reading


def difficulty_name(test: Condition, rules: Rules, *, bands: bool = True) -> str:
    """Return "Moderate (15)", or the comparison where it is not a plain difficulty."""
    if test.sign != ">=":
        return escape(f"{_SIGNS.get(test.sign, test.sign)} {test.target}")
    band = bands and band_of(test.target, rules)
    return f"{told(band)} ({test.target})" if band else str(test.target)


def tick(totals: Sequence[Exact], test: Condition | None) -> str:
    """Return ✅ or ❌, or nothing where there is no test or a ruling could change it."""
    passes = {test.holds(total) for total in totals} if test else set()
    return "" if len(passes) != 1 else "✅" if True in passes else "❌"


def verdict(result: Result, total: Exact, test: Condition | None, *, brief: bool = False) -> str:
    """Return whether a total passes a test, and by how much."""
    return f"{tick([total], test)} {_judgement(result, total, test, brief=brief)}" if test else ""


def verdicts(result: Result, test: Condition | None, *, brief: bool = False) -> str:
    """Return the verdict in one line, with both totals' where a ruling could change it."""
    if test and not tick(result.totals, test):
        one, other = (f"{total} {verdict(result, total, test, brief=True)}" for total in result.totals)
        return tr("{one}, or {other}", one=one, other=other)
    return verdict(result, result.total, test, brief=brief)


def meaning(result: Result, *, roller_rules: bool = False) -> list[str]:
    """Return the lines that explain a single result. `roller_rules` is for a roll that no GM can see."""
    test = result.request.test
    if result.wild_one != "choose":
        return [critical(result), verdict(result, result.total, test)]
    lines = [critical(result, roller_rules=roller_rules)]
    for total, way in zip(result.totals, _both_ways(result), strict=True):
        lines.append(f"{tick([total], test)} {way}: {_judgement(result, total, test)}" if test else f"▫️ {way}")
    return lines


def _both_ways(result: Result) -> tuple[str, str]:
    """Return each total that a ruling on a wild 1 could leave, and how."""
    cancelled, full = result.totals
    complicated = tr("**{total}** with a complication", total=full)
    if isinstance(result.request.formula, LegendCode):
        return tr("**{total}** less one success", total=cancelled), complicated
    if _cancels_both(result):
        return tr("**{total}** without the 1 and the highest die", total=cancelled), complicated
    return tr("**{total}** without the highest die", total=cancelled), complicated


def critical(result: Result, *, roller_rules: bool = False) -> str:
    """Return what the Wild Die did, or nothing for an ordinary result."""
    if mark(result) == CRITICAL_SUCCESS:
        return tr("💥 **Critical Success**: a wild 6 rolls again")
    if not result.wild_one:
        return ""
    if result.wild_one == "choose":
        if roller_rules:
            return tr("⚠️ **Critical Failure**: you pick. Until then, **{total}** counts", total=result.total)
        return tr("⚠️ **Critical Failure**: the GM picks. Until then, **{total}** counts", total=result.total)
    if result.wild_one == "complication":
        return tr("⚠️ **Critical Failure**: the total stands, with a complication")
    if isinstance(result.request.formula, LegendCode):
        return tr("⚠️ **Critical Failure**: one success is cancelled")
    if _cancels_both(result):
        return tr("⚠️ **Critical Failure**: the 1 and the highest die are cancelled")
    return tr("⚠️ **Critical Failure**: the highest die is cancelled")


def _cancels_both(result: Result) -> bool:
    return len(result.cancelled) > 1 if isinstance(result, CodeResult) else result.request.rules.cancel == "both"


def _judgement(result: Result, total: Exact, test: Condition, *, brief: bool = False) -> str:
    is_code = result.request.has_bands
    margin = total - test.target
    if brief:
        words = _briefly(total, test)
    else:
        words = _in_full(total, test, difficulty_name(test, result.request.rules, bands=is_code))
    has_margin = is_code and test.sign == ">=" and margin >= 0
    return joined(words, has_margin and margin_name(int(margin)), by=", ")


def _briefly(total: Exact, test: Condition) -> str:
    margin = total - test.target
    if test.sign != ">=":
        return tr("passes") if test.holds(total) else tr("fails")
    if margin < 0:
        return tr("misses by {margin}", margin=-margin)
    return tr("beats by {margin}", margin=margin) if margin else tr("meets")


def _in_full(total: Exact, test: Condition, name: str) -> str:
    margin = total - test.target
    if test.sign != ">=":
        return tr("passes {test}", test=name) if test.holds(total) else tr("fails {test}", test=name)
    if margin < 0:
        return tr("misses {difficulty} by {margin}", difficulty=name, margin=-margin)
    if margin:
        return tr("beats {difficulty} by {margin}", difficulty=name, margin=margin)
    return tr("meets {difficulty}", difficulty=name)


def terms_text(terms: Sequence[Term]) -> str:
    """Return "(10 + 5 medium + 6 half cover)", or nothing where the difficulty to hit is just its one number."""
    first, *rest = terms
    if not rest and first.amount >= EASIEST:
        return f"({told(first.name)})" if first.name else ""
    text = joined(str(first.amount), first.name, by=" ")
    text += "".join(f" {'−' if term.amount < 0 else '+'} {abs(term.amount)} {told(term.name)}" for term in rest)
    if sum(term.amount for term in terms) < EASIEST:
        return tr("({terms}, and at least {least})", terms=text, least=EASIEST)
    return f"({text})"
