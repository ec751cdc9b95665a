"""/simplify and /table."""

from discord import app_commands
from discord.app_commands import Range

from bot import replies, suggestions
from bot.actions import RollDice
from bot.client import Interaction, answered
from bot.refusal import Refused
from bot.render.message import Message
from bot.render.simplify import Spread, shortcut_ask, shortcuts_message, table_message
from bot.seat import take_seat
from bot.storage.records import Ask
from core import limits
from core.d6.simplification import THROWN
from core.notation.forecast import likely_range
from core.notation.odds import request_odds
from core.notation.requests import Options, die_code_of, read_one

MOST_ROWS = 200


@app_commands.command()
@app_commands.autocomplete(dice=suggestions.dice)
@app_commands.describe(dice="A die code such as 7D+2", fate="Double the code first, for a Fate Point (or Force Point)")
@answered
async def simplify(interaction: Interaction, dice: str, fate: bool = False) -> None:
    """Show the two shortcuts for a big die code."""
    seat, ask = await take_seat(interaction, even_cut_off=True), Ask(dice, Options(fate=fate))
    if not RollDice.of(shortcut_ask(ask, "five")).fits:
        raise Refused("That is too long to fit on a button. Give just the die code, such as `7D+2`.")

    def spread(ask: Ask) -> Spread:
        request = read_one(ask.dice, seat.rules, ask.options, seat.roller())
        die_code_of(request)
        return request, likely_range(request_odds(request))

    def shortcuts() -> Message:
        return shortcuts_message(ask, spread(ask), {way: spread(shortcut_ask(ask, way)) for way in THROWN})

    await replies.send(interaction, await interaction.client.quick_lane.run(seat.user, shortcuts))


@app_commands.command()
@app_commands.describe(first="The first row, in dice (1 by default)", last="The last row, in dice (50 by default)")
@answered
async def table(
    interaction: Interaction, first: Range[int, 1, limits.DICE] = 1, last: Range[int, 1, limits.DICE] | None = None
) -> None:
    """Post the die code simplification table."""
    last = last or (50 if first <= 50 else min(first + 49, limits.DICE))
    if not 0 <= last - first < MOST_ROWS:
        raise Refused(f"The table takes 1 to {MOST_ROWS} rows, from `first` up to `last`.")
    await replies.send(interaction, table_message(first, last))
