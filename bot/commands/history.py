"""/history and /luck."""

import discord
from discord import app_commands

from bot import replies
from bot.actions import DownloadHistory, ShowHistory
from bot.client import Interaction, answered, perform
from bot.render.history import PAGE, history_file, history_message, luck_message
from bot.seat import take_seat
from bot.storage import history
from bot.storage.database import LONG_PATIENCE, WRITE_PATIENCE
from bot.storage.history import Past, Viewer

CSV_ROLLS = 5_000
_AT_ONCE = 250


@app_commands.command(name="history")
@app_commands.describe(user="Only this person's rolls")
@answered
async def show_history(interaction: Interaction, user: discord.User | None = None) -> None:
    """Show this channel's recent rolls, just to you."""
    page = ShowHistory(user.id if user else 0)
    await replies.send(interaction, history_message(await _recent(interaction, page, PAGE + 1), page))


@perform.register
async def turn_page(page: ShowHistory, interaction: Interaction) -> None:
    await replies.edit_private(interaction, history_message(await _recent(interaction, page, PAGE + 1), page))


@perform.register
async def download(action: DownloadHistory, interaction: Interaction) -> None:
    await interaction.response.defer(ephemeral=True, thinking=True)
    rolls: list[Past] = []
    faces = 0
    while len(rolls) < CSV_ROLLS and 2 * faces < interaction.filesize_limit:
        more = await _recent(
            interaction, ShowHistory(action.user, rolls[-1].id if rolls else 0), _AT_ONCE, LONG_PATIENCE
        )
        rolls += more
        faces += sum(len(result.get("faces", ())) for roll in more for result in roll.results)
        if len(more) < _AT_ONCE:
            break
    lane = interaction.client.slow_lane
    await replies.send(
        interaction, await lane.run(interaction.user.id, lambda: history_file(rolls, interaction.filesize_limit))
    )


async def _recent(
    interaction: Interaction, page: ShowHistory, most: int, patience: float = WRITE_PATIENCE
) -> list[Past]:
    seat = await take_seat(interaction)
    viewer = Viewer(seat.user, seat.in_server and seat.is_gm(seat.user))
    return await interaction.client.store.read(
        lambda connection: history.recent(connection, seat.where, viewer, page.user, page.before, most), patience
    )


@app_commands.command()
@app_commands.describe(user="Whose dice (yours by default)")
@answered
async def luck(interaction: Interaction, user: discord.User | None = None) -> None:
    """Compare someone's real dice with fair ones."""
    place, player = (await take_seat(interaction)).where.place, user or interaction.user
    rolls, counted = await interaction.client.store.read(lambda connection: history.luck(connection, place, player.id))
    await replies.send(interaction, luck_message(player.display_name, rolls, counted))
