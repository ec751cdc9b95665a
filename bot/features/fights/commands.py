"""/fight."""

from discord import app_commands
from discord.app_commands import Range

from bot.features.fights import presses
from bot.features.fights.views import ended_message, tracker
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.model.actors import StoredFight
from bot.services import fights
from bot.ui import suggestions
from core import limits

group = app_commands.Group(name="fight", description="Track a fight's order, rounds and wounds")


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(group)
    presses.setup(bot)


@group.command()
@answered
async def start(context: Context) -> None:
    """Start a fight in this channel."""
    await _post_tracker(context, await context.write(fights.start))


@group.command()
@app_commands.describe(
    name="Any name. One of your sheets brings its own codes",
    count="How many, numbered from 1",
    dice="The die code for initiative",
    resistance="The die code that resists damage",
    body="Body Points, if the rules count them",
)
@answered
async def add(
    context: Context,
    name: suggestions.SheetName,
    count: Range[int, 1, limits.FIGHTERS] = 1,
    dice: str = "",
    resistance: str = "",
    body: Range[int, 1, 999_999] | None = None,
) -> None:
    """Bring foes or allies into the fight."""
    await _post_tracker(context, await context.write(fights.add, name, count, fights.Codes(dice, resistance, body)))


@group.command()
@app_commands.describe(name="Who leaves")
@answered
async def remove(context: Context, name: suggestions.FighterName) -> None:
    """Take someone out of the fight."""
    await _post_tracker(context, await context.write(fights.remove, name))


@group.command()
@answered
async def show(context: Context) -> None:
    """Post a fresh tracker."""
    await _post_tracker(context, await context.read(fights.get))


@group.command()
@answered
async def end(context: Context) -> None:
    """End the fight. Wounds stay on sheets."""
    await context.send(ended_message(await context.write(fights.end), context.seat.rules))


async def _post_tracker(context: Context, stored: StoredFight) -> None:
    await context.send(tracker(stored, context.seat.rules, seeded=context.seeded))
