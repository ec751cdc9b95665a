"""/simplify and /table."""

from discord import app_commands
from discord.app_commands import Range

from bot import replies, suggestions
from bot.actions import RollDice, RollWithFate
from bot.client import Interaction, answered, perform
from bot.refusal import Refused
from bot.render.message import Message
from bot.render.simplify import Spread, shortcuts_message, table_message
from bot.rolling import post_roll
from bot.seat import take_seat
from bot.storage.records import Ask
from core import limits
from core.d6.simplification import THROWN, Shortcut
from core.notation.forecast import likely_range
from core.notation.odds import request_odds
from core.notation.requests import Options, die_code_of, read_one, written_out

MOST_ROWS = 200


@app_commands.command()
@app_commands.autocomplete(dice=suggestions.dice)
@app_commands.describe(dice="A die code such as 7D+2", fate="Double the code first, for a Fate Point (or Force Point)")
@answered
async def simplify(interaction: Interaction, dice: str, fate: bool = False) -> None:
    """Show the two shortcuts for a big die code."""
    seat = await take_seat(interaction, even_cut_off=True)

    def spread(shortcut: Shortcut | None) -> Spread:
        request = read_one(dice, seat.rules, Options(fate=fate, shortcut=shortcut), seat.roller())
        die_code_of(request)
        return request, likely_range(request_odds(request))

    def shortcuts() -> Message:
        full = spread(None)
        # Written out, the code is what the button says whoever presses it.
        text = written_out(full[0])
        actions = {way: RollWithFate(seat.user, dice, way) if fate else RollDice(text, shortcut=way) for way in THROWN}
        if not all(action.fits for action in actions.values()):
            raise Refused("That is too long to fit on a button. Give just the die code, such as `7D+2`.")
        return shortcuts_message(full, {way: spread(way) for way in THROWN}, actions)

    await replies.send(interaction, await interaction.client.quick_lane.run(seat.user, shortcuts))


@perform.register
async def roll_with_fate(action: RollWithFate, interaction: Interaction) -> None:
    if action.user != interaction.user.id:
        raise Refused(f"This roll spends a point of <@{action.user}>'s. Use `/simplify` for your own.")
    ask = Ask(action.dice, Options(fate=True, shortcut=action.shortcut))
    await post_roll(
        interaction, await take_seat(interaction), ask, interaction.message.id if interaction.message else None
    )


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
