"""/help."""

from discord import app_commands

from bot import replies
from bot.client import Interaction, answered
from bot.render.help import Topic, help_message
from bot.seat import take_seat


@app_commands.command(name="help")
@app_commands.describe(topic="Something to know more about")
@answered
async def show_help(interaction: Interaction, topic: Topic | None = None) -> None:
    """Show some examples, just to you."""
    seat = await take_seat(interaction, even_cut_off=True)
    await replies.send(interaction, help_message(topic, seat.rules))
