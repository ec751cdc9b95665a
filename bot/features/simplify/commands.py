"""/simplify and /table."""

from functools import partial

from discord import app_commands
from discord.app_commands import Range

from bot.features.rolls.buttons import RollDice, RollWithFate
from bot.features.simplify.views import Spread, shortcuts_message, table_message
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import even_cut_off
from bot.messages.actions import Action
from bot.messages.message import Message
from bot.model.errors import Refused
from bot.model.requester import Requester
from bot.ui import suggestions
from bot.ui.reading import roller_for
from core import limits
from core.d6.simplification import THROWN, Shortcut
from core.notation.forecast import likely_range
from core.notation.heeding import WITH_FATE
from core.notation.odds import request_odds
from core.notation.reading import read_one
from core.notation.requests import Options, Roller, die_code_of, written_out

_USUAL_ROWS = 50


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(simplify)
    bot.tree.add_command(table)


@app_commands.command()
@app_commands.describe(dice="A die code such as 7D+2", fate="Double the code first, for a Fate Point (or Force Point)")
@answered
@even_cut_off
async def simplify(context: Context, dice: suggestions.Dice, fate: bool = False) -> None:
    """Show the two shortcuts for a big die code."""
    requester = context.requester
    read = partial(
        read_one, dice, requester.rules, Options(fate=fate), means=WITH_FATE, check=partial(die_code_of, typed=dice)
    )
    roller = await roller_for(context, read)
    await context.send(_shortcuts(requester, roller, dice, fate=fate))


def _shortcuts(requester: Requester, roller: Roller, dice: str, *, fate: bool) -> Message:
    def spread(shortcut: Shortcut | None) -> Spread:
        request = read_one(dice, requester.rules, Options(fate=fate, shortcut=shortcut), roller)
        return Spread(request, *likely_range(request_odds(request)))

    def button(shortcut: Shortcut) -> Action:
        # Written out, the code is what the button says whoever presses it.
        action = (
            RollWithFate(requester.user, dice, shortcut)
            if fate
            else RollDice(written_out(full.request), shortcut=shortcut)
        )
        if not action.fits:
            raise Refused("That is too long to fit on a button. Give just the die code, such as `7D+2`.")
        return action

    full = spread(None)
    return shortcuts_message(full, {way: spread(way) for way in THROWN}, {way: button(way) for way in THROWN})


@app_commands.command()
@app_commands.describe(first="The first row, in dice (1 by default)", last="The last row, in dice (50 by default)")
@answered
@even_cut_off
async def table(
    context: Context, first: Range[int, 1, limits.DICE] = 1, last: Range[int, 1, limits.DICE] | None = None
) -> None:
    """Post the die code simplification table."""
    last = last or (_USUAL_ROWS if first <= _USUAL_ROWS else min(first + _USUAL_ROWS - 1, limits.DICE))
    if not 0 <= last - first < limits.TABLE_ROWS:
        raise Refused("The table takes 1 to {most} rows, from `first` up to `last`.", most=limits.TABLE_ROWS)
    await context.send(table_message(first, last))
