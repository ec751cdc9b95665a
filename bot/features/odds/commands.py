"""/odds."""

from functools import partial

from discord import app_commands
from discord.app_commands import Range

from bot.features.odds.views import odds_message
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import even_cut_off
from bot.model.cost import charge
from bot.model.secrecy import refuse_if_secret_was_asked
from bot.ui import suggestions
from core import limits
from core.notation.forecast import forecast, forecast_seconds
from core.notation.reading import read_one
from core.notation.requests import Options

_QUICK_SECONDS = 0.05


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(odds)


@app_commands.command()
@app_commands.describe(
    dice="Anything that /roll takes, such as 4D+2",
    difficulty="A number, or a name such as Moderate",
    against="The other side of an opposed roll",
    points="Character Points spent",
    fate="With a Fate Point (or Force Point)",
)
@answered
@even_cut_off
async def odds(
    context: Context,
    dice: suggestions.Dice,
    difficulty: suggestions.Difficulty = "",
    against: suggestions.Dice = "",
    points: Range[int, 0, limits.POINTS] = 0,
    fate: bool = False,
) -> None:
    """Show the exact chances of a roll."""
    seat = context.seat
    request = seat.checked(read_one(dice, seat.rules, Options(difficulty, fate=fate), seat.roller()))
    refuse_if_secret_was_asked(dice, request.label, can_be_secret=False)
    rival = read_one(against, seat.rules, roller=seat.roller()) if against else None
    seconds = forecast_seconds(request, rival, points)
    charge(odds_seconds=seconds / 2)  # the estimate is a ceiling
    slow = seconds > _QUICK_SECONDS
    lane = context.runtime.slow_lane if slow else context.runtime.quick_lane
    think = partial(context.think, private=False) if slow or lane.busy else None
    await context.send(await lane.run(seat.user, lambda: odds_message(forecast(request, rival, points)), first=think))
