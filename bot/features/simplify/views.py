"""The two shortcuts for a code, and the whole table."""

from collections.abc import Mapping
from typing import NamedTuple

from discord import ButtonStyle

from bot.messages.actions import Action
from bot.messages.message import Button, Message, card
from bot.messages.text import code_block, csv_bytes, escape, joined
from core import die_code
from core.d6.simplification import HEADER, Shortcut
from core.notation.forecast import LIKELY
from core.notation.requests import Request, die_code_of
from core.probability.distribution import Exact
from core.text import percent


class Spread(NamedTuple):
    """A roll and its likely range."""

    request: Request
    low: Exact
    high: Exact


def shortcuts_message(
    full: Spread, shortcuts: Mapping[Shortcut, Spread], actions: Mapping[Shortcut, Action]
) -> Message:
    request, low, high = full
    lines = [escape(request.arithmetic)]
    buttons = []
    for shortcut, (short, short_low, short_high) in shortcuts.items():
        name = _name(short, shortcut)
        if shortcut == "five" and short.reading == request.reading:
            lines.append(f"**{name}** · five dice or fewer, so roll it as it is")
        else:
            lines.append(f"**{name}** · likely {short_low} to {short_high}")
        buttons.append(Button(f"Roll {name}", actions[shortcut], ButtonStyle.primary))
    lines.append(f"All of {request.reading} · likely {low} to {high}")
    footer = joined(
        f"Much the same average, but fewer dice give a narrower spread. Likely means {percent(LIKELY, 0)} of rolls.",
        request.fate and f"Rolling spends the {request.rules.fate_name}.",
        by=" ",
    )
    return Message(
        card(f"{request.reading} simplified", joined(*lines, by="\n"), author=request.label, footer=footer), [buttons]
    )


def _name(request: Request, shortcut: Shortcut) -> str:
    if shortcut == "wild" and request.rules.wild_die:
        return f"Wild Die {die_code_of(request).adj:+}"
    return request.reading


def table_message(first: int, last: int) -> Message:
    rows = list(die_code(first, last + 1))
    shown = [("Code", "5D", "Wild"), *rows]
    widths = [max(len(row[column]) for row in shown) for column in range(3)]
    lines = ["  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)) for row in shown]
    footer = "Look up the dice, then roll 5D or the Wild Die alone, and add that column's bonus and your pips."
    embed = card("Die code simplification", code_block("\n".join(lines)), footer=footer)
    return Message(embed, files=[("simplification.csv", csv_bytes([HEADER, *rows]))])
