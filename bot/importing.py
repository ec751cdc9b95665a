"""An import, from its text to a preview to saved sheets."""

from sqlalchemy import Connection

from bot import replies
from bot.actions import DropImport, PasteSheets, PreviewImport, SaveImport
from bot.client import Interaction, now, perform
from bot.render.character import preview_message
from bot.render.message import Message, notice
from bot.render.text import clip, escape
from bot.seat import take_seat
from bot.storage import fights, sheets
from core import Character
from core.play.sheet_format import import_sheets, is_export
from core.play.stat_blocks.block import Skills
from core.text import counted

_QUICK_LENGTH = 4_000


@perform.register
async def preview_paste(_: PasteSheets, interaction: Interaction) -> None:
    await preview(interaction, replies.answers(interaction).get("text", ""))


async def preview(interaction: Interaction, text: str) -> None:
    """Show what a text would be saved as, and keep it until the user decides."""
    user = interaction.user.id
    message = await _page(interaction, text, PreviewImport(interaction.id, "totals", 0))
    await interaction.client.store.write(lambda c: sheets.put_draft(c, user, interaction.id, now(), text))
    await replies.send(interaction, message)


@perform.register
async def turn_preview(action: PreviewImport, interaction: Interaction) -> None:
    await replies.edit_private(interaction, await _page(interaction, await _draft(interaction, action.draft), action))


@perform.register
async def save(action: SaveImport, interaction: Interaction) -> None:
    seat = await take_seat(interaction)
    characters = await _read(interaction, await _draft(interaction, action.draft), action.skills)
    switching = len(characters) == 1 or not seat.sheet

    def put(connection: Connection) -> None:
        sheets.drop_draft(connection, seat.user, action.draft)
        saved = [sheets.put(connection, seat.user, character) for character in characters]
        if switching:
            sheets.activate(connection, saved[0], seat.where.channel)
            fights.link_sheet(connection, seat.where.channel, saved[0])

    await interaction.client.store.write(put)
    first = escape(characters[0].name if switching else seat.who)
    example = next((entry.name for entry in characters[0].entries if entry.kind == "skill"), "")
    text = f"Saved {counted(len(characters), 'sheet')}. You roll as **{first}** in this channel."
    if len(characters) > 1:
        text += " Roll as another with the `as` option, or switch with `/character use`."
    elif example:
        text += f" Try /roll {clip(escape(example), 80)}."
    await replies.edit_private(interaction, notice(text))


@perform.register
async def drop(action: DropImport, interaction: Interaction) -> None:
    await interaction.client.store.write(
        lambda connection: sheets.drop_draft(connection, interaction.user.id, action.draft)
    )
    await replies.edit_private(interaction, notice("Nothing was saved."))


async def _draft(interaction: Interaction, draft_id: int) -> str:
    return await interaction.client.store.read(
        lambda connection: sheets.draft(connection, interaction.user.id, draft_id)
    )


async def _read(interaction: Interaction, text: str, skills: Skills) -> list[Character]:
    bot, slow = interaction.client, len(text) > _QUICK_LENGTH
    defer = interaction.response.defer if slow and not interaction.response.is_done() else None
    lane = bot.slow_lane if slow else bot.quick_lane
    return await lane.run(interaction.user.id, lambda: import_sheets(text, skills), defer)


async def _page(interaction: Interaction, text: str, at: PreviewImport) -> Message:
    seat, characters = await take_seat(interaction), await _read(interaction, text, at.skills)
    owned = await interaction.client.store.read(lambda connection: sheets.names(connection, seat.user))
    return preview_message(characters, owned, seat.rules, at, switch=not is_export(text))
