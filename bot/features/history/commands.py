"""/history and /luck, and the buttons under a page of history."""

import discord
from discord import app_commands

from bot.features.history.buttons import DownloadHistory, ShowHistory
from bot.features.history.luck import luck_message
from bot.features.history.views import CSV_HEADER, PAGE, csv_rows, history_file, history_message
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.messages.message import LARGEST_FILE, Message
from bot.model.ids import ANYONE, UserId
from bot.services import history

CSV_ROLLS = 5_000
_AT_ONCE = 250


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(show_history)
    bot.tree.add_command(luck)
    bot.presses.add(ShowHistory, turn_page)
    bot.presses.add(DownloadHistory, download)


@app_commands.command(name="history")
@app_commands.describe(user="Only this person's rolls")
@answered
async def show_history(context: Context, user: discord.User | None = None) -> None:
    """Show this channel's recent rolls, just to you."""
    await context.send(await _page(context, ShowHistory(UserId(user.id) if user else ANYONE)))


async def turn_page(context: Context, press: ShowHistory) -> None:
    await context.edit_private(await _page(context, press))


async def _page(context: Context, page: ShowHistory) -> Message:
    return history_message(await context.read(history.recent, user=page.user, before=page.before, most=PAGE + 1), page)


async def download(context: Context, press: DownloadHistory) -> None:
    async with context.runtime.downloads.turn(context.requester.user):
        await context.think(private=True)
        context.be_patient()
        room = min(context.interaction.filesize_limit, LARGEST_FILE) - len(CSV_HEADER)
        parts: list[bytes] = []
        before = 0
        while len(parts) < CSV_ROLLS and room >= 0:
            most = min(_AT_ONCE, CSV_ROLLS - len(parts))
            rolls = await context.read(history.recent, user=press.user, before=before, most=most, whole=False)
            if not rolls:
                break
            before = rolls[-1].id
            for part in map(csv_rows, rolls):
                room -= len(part)
                if room >= 0:
                    parts.append(part)
        await context.send(history_file(len(parts), CSV_HEADER + b"".join(parts)))


@app_commands.command()
@app_commands.describe(user="Whose dice (yours by default)")
@answered
async def luck(context: Context, user: discord.User | None = None) -> None:
    """Compare someone's real dice with fair ones."""
    player = user or context.interaction.user
    rolls, counted = await context.read(history.luck, UserId(player.id))
    await context.send(luck_message(player.display_name, rolls, counted))
