"""/character, but for reading an import."""

import re

import discord
from discord import ButtonStyle, app_commands
from sqlalchemy import Connection

from bot import importing, replies, suggestions
from bot.actions import DeleteSheet, Dismiss, ListSheets, PasteSheets, ShowSheet
from bot.client import Interaction, answered, perform
from bot.refusal import Refused
from bot.render.character import entry_text, list_message, sheet_message, status
from bot.render.message import Button, Message, Question, notice
from bot.render.text import escape, joined
from bot.seat import Seat, sheet_named, take_seat
from bot.storage import fights, sheets
from bot.storage.records import Gone
from bot.storage.sheets import Sheet
from core import Character
from core.play.decoding import check_size, decode
from core.play.editing import edited
from core.play.sheet_format import check_fits, export_sheet
from core.text import fold

_WHICH = "One of your sheets (the one active here by default)"

group = app_commands.Group(name="character", description="Your character sheets")


@group.command(name="import")
@app_commands.describe(file="A text, CSV or exported file. Leave it out to paste a stat block")
@answered
async def import_sheets(interaction: Interaction, file: discord.Attachment | None = None) -> None:
    """Make sheets from a pasted stat block or a file."""
    if not file:
        question = Question("text", "Stat block", "Kira\nAgility 3D+1, dodge 4D, Strength 2D+2 …", most=4_000)
        await replies.ask(interaction, "Import characters", PasteSheets(), question)
        return
    check_size(file.size)
    await interaction.response.defer(ephemeral=True)
    await importing.preview(interaction, decode(await file.read()))


@group.command()
@app_commands.autocomplete(name=suggestions.sheet)
@app_commands.describe(name=_WHICH)
@answered
async def show(interaction: Interaction, name: str = "") -> None:
    """Show a sheet, just to you."""
    seat = await take_seat(interaction)
    await replies.send(interaction, sheet_message(await _chosen(interaction, seat, name), seat.rules))


@perform.register
async def turn_sheet(action: ShowSheet, interaction: Interaction) -> None:
    seat = await take_seat(interaction)
    sheet = await interaction.client.store.read(lambda connection: _own(connection, seat, action.sheet))
    await replies.edit_private(interaction, sheet_message(sheet, seat.rules, action.page))


@group.command()
@app_commands.autocomplete(name=suggestions.sheet)
@app_commands.describe(name="One of your sheets, or none to play without")
@answered
async def use(interaction: Interaction, name: str) -> None:
    """Choose the sheet that you roll from in this channel."""
    seat = await take_seat(interaction)

    def choose(connection: Connection) -> str:
        if fold(name) == "none" and not sheets.by_name(connection, seat.user, name):
            sheets.deactivate(connection, seat.user, seat.where.channel)
            return "No sheet is set for this channel now."
        sheets.activate(connection, sheet := sheet_named(connection, seat.user, name), seat.where.channel)
        fights.link_sheet(connection, seat.where.channel, sheet)
        return f"You now roll as **{escape(sheet.character.name)}** here."

    await replies.send(interaction, notice(await interaction.client.store.write(choose)))


@group.command(name="set")
@app_commands.autocomplete(name=suggestions.field)
@app_commands.describe(
    name="A skill, Character Points, Wounds, or a name to save a roll under",
    value="4D+1, a number, a change such as +2, a wound level, any roll, or none to remove it",
)
@answered
async def set_one(interaction: Interaction, name: str, value: str) -> None:
    """Change one thing on your sheet, or start a sheet."""
    seat = await take_seat(interaction)

    def change(connection: Connection) -> Character:
        sheet = sheets.by_id(connection, seat.sheet and seat.sheet.id, lock=True)
        if not sheet:
            if sheets.names(connection, seat.user):
                raise Refused("None of your sheets is active here. Pick one with `/character use`, or import another.")
            sheet = sheets.put(connection, seat.user, Character(seat.member.display_name))
            sheets.activate(connection, sheet, seat.where.channel)
        check_fits(character := edited(sheet.character, name, value, seat.rules))
        sheet = sheets.save(connection, sheet, character)
        if not seat.sheet:
            fights.link_sheet(connection, seat.where.channel, sheet)
        return character

    character = await interaction.client.store.write(change)
    if entry := character.entry(name):
        now = entry_text(character, entry)
    elif seat.sheet and seat.sheet.character.entry(name):
        now = f"{escape(name)} is removed"
    else:
        now = status(character, seat.rules)
    await replies.send(interaction, notice(joined(f"Saved **{escape(character.name)}**", now, by=": ")))


@group.command(name="list")
@answered
async def list_sheets(interaction: Interaction) -> None:
    """List your sheets."""
    await replies.send(interaction, await _list(interaction, 0))


@perform.register
async def turn_list(action: ListSheets, interaction: Interaction) -> None:
    await replies.edit_private(interaction, await _list(interaction, action.page))


async def _list(interaction: Interaction, page: int) -> Message:
    seat = await take_seat(interaction)
    names = await interaction.client.store.read(lambda connection: sheets.names(connection, seat.user))
    return list_message(names, seat.who if seat.sheet else None, page)


@group.command()
@app_commands.autocomplete(name=suggestions.sheet)
@app_commands.describe(name=_WHICH)
@answered
async def export(interaction: Interaction, name: str = "") -> None:
    """Get a sheet as a file that imports back whole."""
    character = (await _chosen(interaction, await take_seat(interaction), name)).character
    file_name = re.sub(r"[^a-z0-9]+", "-", character.name.lower()).strip("-") or "sheet"
    await replies.send(
        interaction, Message(files=[(f"{file_name}.json", export_sheet(character).encode())], private=True)
    )


@group.command()
@app_commands.autocomplete(name=suggestions.sheet)
@app_commands.describe(name=_WHICH)
@answered
async def delete(interaction: Interaction, name: str = "") -> None:
    """Delete a sheet."""
    sheet = await _chosen(interaction, await take_seat(interaction), name)
    buttons = Button("Delete", DeleteSheet(sheet.id), ButtonStyle.danger), Button("Cancel", Dismiss())
    await replies.send(interaction, notice(f"Delete **{escape(sheet.character.name)}** for good?", *buttons))


@perform.register
async def delete_confirmed(action: DeleteSheet, interaction: Interaction) -> None:
    seat = await take_seat(interaction)
    await interaction.client.store.write(
        lambda connection: sheets.remove(connection, _own(connection, seat, action.sheet))
    )
    await replies.edit_private(interaction, notice("The sheet is deleted."))


async def _chosen(interaction: Interaction, seat: Seat, name: str) -> Sheet:
    if name:
        return await interaction.client.store.read(lambda connection: sheet_named(connection, seat.user, name))
    if not seat.sheet:
        raise Refused("You have no sheet active here. `/character import` makes one, and `/character use` picks one.")
    return seat.sheet


def _own(connection: Connection, seat: Seat, sheet_id: int) -> Sheet:
    sheet = sheets.by_id(connection, sheet_id)
    if not sheet or sheet.user != seat.user:
        raise Gone
    return sheet
