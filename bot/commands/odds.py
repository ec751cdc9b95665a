"""/odds."""

from discord import app_commands
from discord.app_commands import Range

from bot import replies, suggestions
from bot.client import Interaction, answered
from bot.render.odds import odds_message
from bot.seat import take_seat
from core import limits
from core.notation.forecast import forecast, forecast_seconds
from core.notation.requests import Options, read_one

_QUICK_SECONDS = 0.05


@app_commands.command()
@app_commands.autocomplete(dice=suggestions.dice, against=suggestions.dice, difficulty=suggestions.difficulty)
@app_commands.describe(
    dice="Anything that /roll takes, such as 4D+2",
    difficulty="A number, or a name such as Moderate",
    against="The other side of an opposed roll",
    points="Character Points spent",
    fate="With a Fate Point (or Force Point)",
)
@answered
async def odds(
    interaction: Interaction,
    dice: str,
    difficulty: str = "",
    against: str = "",
    points: Range[int, 0, limits.POINTS] = 0,
    fate: bool = False,
) -> None:
    """Show the exact chances of a roll."""
    bot, seat = interaction.client, await take_seat(interaction, even_cut_off=True)
    request = seat.checked(read_one(dice, seat.rules, Options(difficulty, fate=fate), seat.roller()))
    rival = read_one(against, seat.rules, roller=seat.roller()) if against else None
    slow = forecast_seconds(request, rival, points) > _QUICK_SECONDS
    lane = bot.slow_lane if slow else bot.quick_lane
    defer = interaction.response.defer if slow or lane.busy else None
    await replies.send(
        interaction, await lane.run(seat.user, lambda: odds_message(forecast(request, rival, points)), defer)
    )
