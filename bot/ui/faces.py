"""The dice of a result, in one line."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.messages.text import escape, joined
from core import DieCode
from core.d6.rules import FLAT_POINT
from core.notation.results import CodeResult, Die, Result
from core.notation.syntax import Pool, spell

MOST_LISTED = 30
_MOST_COUNTED = 20


def dice_line(result: Result, most: int = MOST_LISTED) -> str:
    """Return every die in written order. More than `most` in one pool shrink to a count for each face."""
    if isinstance(result, CodeResult):
        return _code_line(result, most)
    pools = iter(result.pools)
    tree = result.request.formula
    assert not isinstance(tree, DieCode)
    return spell(tree, lambda _: _pool(*next(pools), most), escape, gap=" ")


def _code_line(result: CodeResult, most: int) -> str:
    roll = result.roll
    cancelled = result.cancelled
    others = len(roll.die) - roll.rolls
    if others > most:
        kept = _counts(face for at, face in enumerate(roll.die[:others]) if at not in cancelled)
        dice = joined(kept, *(_struck(roll.die[at]) for at in cancelled if at < others), by=" ")
    else:
        dice = " ".join([_struck(face) if at in cancelled else str(face) for at, face in enumerate(roll.die[:others])])
    wild = roll.rolls and f"Wild Die **{_struck(1) if others in cancelled else _chain(roll.die[others:], ' + ')}**"
    points = [f"Point **{_chain(throws, ' + ') or f'+{FLAT_POINT}'}**" for throws in result.points]
    return joined(dice, wild, roll.pips and f"{roll.pips:+}", *points)


def _pool(pool: Pool, dice: Sequence[Die], most: int) -> str:
    if len(dice) <= most:
        return f"[{', '.join([_die(pool, die) for die in dice])}]"
    kept, dropped = (_counts(die.value for die in dice if die.kept == side) for side in (True, False))
    rerolled = sum(bool(die.rerolled) for die in dice)
    return f"[{joined(kept, dropped and _struck(dropped), rerolled and f'({rerolled:,} re-rolled)', by=' ')}]"


def _die(pool: Pool, die: Die) -> str:
    text = _chain(die.throws, "+") if pool.explode else str(die.value)
    if not die.kept:
        text = _struck(text)
    elif pool.success and pool.success.holds(die.value):
        text = f"**{text}**"
    return f"~~{_chain(die.rerolled, ' ')}~~→{text}" if die.rerolled else text


def _struck(dice: object) -> str:
    return f"(~~{dice}~~)"  # in brackets too, since a line through a 4 hardly shows


def _chain(throws: Sequence[int], by: str) -> str:
    if len(throws) > 10:
        return f"{throws[0]}{by}…{by}{throws[-1]} ({len(throws):,} throws)"
    return by.join(map(str, throws)).replace("+-", "-")


def _counts(values: Iterable[int]) -> str:
    counts = Counter(values)
    if len(counts) > _MOST_COUNTED:
        return f"{counts.total():,} dice from {min(counts)} to {max(counts)}"
    return ", ".join([f"{counts[value]}×**{value}**" for value in sorted(counts)])
