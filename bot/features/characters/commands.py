"""/character."""

import discord
from discord import app_commands

from bot.features.characters import importing, presses, views
from bot.features.characters.buttons import DeleteSheet, PasteSheets
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import privately
from bot.messages.message import Question, notice
from bot.messages.text import escape
from bot.services import sheets
from bot.ui import suggestions
from bot.ui.confirming import confirmation
from core.sheets.decoding import check_size, decode

_WHICH = "One of your sheets (the one active here by default)"

group = app_commands.Group(name="character", description="Your character sheets")


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(group)
    presses.setup(bot)
    importing.setup(bot)


@group.command(name="import")
@app_commands.describe(file="A text, CSV or exported file. Leave it out to paste a stat block")
@answered
async def import_sheets(context: Context, file: discord.Attachment | None = None) -> None:
    """Make sheets from a pasted stat block or a file."""
    if not file:
        question = Question("text", "Stat block", "Kira\nAgility 3D+1, dodge 4D, Strength 2D+2 …", most=4_000)
        await context.ask("Import characters", PasteSheets(), question)
        return
    check_size(file.size)
    await context.think(private=True)
    await importing.preview(context, decode(await file.read()))


@group.command()
@app_commands.describe(name=_WHICH)
@answered
async def show(context: Context, name: suggestions.SheetName = "") -> None:
    """Show a sheet, just to you."""
    await context.send(views.sheet_message(await context.read(sheets.chosen, name), context.seat.rules))


@group.command()
@app_commands.describe(name="One of your sheets, or none to play without")
@answered
@privately
async def use(context: Context, name: suggestions.SheetName) -> None:
    """Choose the sheet that you roll from in this channel."""
    sheet = await context.write(sheets.use, name)
    if sheet:
        await context.send(notice(f"You now roll as **{escape(sheet.character.name)}** here."))
    else:
        await context.send(notice("No sheet is set for this channel now."))


@group.command(name="set")
@app_commands.describe(
    name="A skill, Character Points, Wounds, or a name to save a roll under",
    value="4D+1, a number, a change such as +2, a wound level, any roll, or none to remove it",
)
@answered
@privately
async def set_one(context: Context, name: suggestions.Field, value: str) -> None:
    """Change one thing on your sheet, or start a sheet."""
    before, after = await context.write(sheets.set_one, name, value)
    await context.send(views.change_message(before, after, name, context.seat.rules))


@group.command(name="list")
@answered
async def list_sheets(context: Context) -> None:
    """List your sheets."""
    await context.send(views.list_message(await context.read(sheets.names), context.seat.sheet))


@group.command()
@app_commands.describe(name=_WHICH)
@answered
async def export(context: Context, name: suggestions.SheetName = "") -> None:
    """Get a sheet as a file that imports back whole."""
    sheet = await context.read(sheets.chosen, name)
    await context.send(views.export_message(sheet.character))


@group.command()
@app_commands.describe(name=_WHICH)
@answered
async def delete(context: Context, name: suggestions.SheetName = "") -> None:
    """Delete a sheet."""
    sheet = await context.read(sheets.chosen, name)
    question = f"Delete **{escape(sheet.character.name)}** for good?"
    await context.send(confirmation(question, "Delete", DeleteSheet(sheet.id)))
