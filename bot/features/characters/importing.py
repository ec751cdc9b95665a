"""An import, from its text to a preview to saved sheets."""

from functools import partial

from bot.features.characters import buttons, views
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.messages.message import Message, notice
from bot.model.cost import charge
from bot.services import sheets
from core import Character
from core.sheets.formats import import_sheets, is_export
from core.sheets.stat_blocks.block import Skills

_QUICK_LENGTH = 4_000


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.PasteSheets, preview_paste)
    bot.presses.add(buttons.PreviewImport, turn_preview)
    bot.presses.add(buttons.SaveImport, save)
    bot.presses.add(buttons.DropImport, drop)


async def preview(context: Context, text: str) -> None:
    """Show what a text would be saved as, and keep it until the user decides."""
    message = await _page(context, text, buttons.PreviewImport(context.interaction.id, "totals", 0))
    await context.write(sheets.keep_draft, text)
    await context.send(message)


async def preview_paste(context: Context, press: buttons.PasteSheets) -> None:
    await preview(context, context.answers.get("text", ""))


async def turn_preview(context: Context, press: buttons.PreviewImport) -> None:
    await context.edit_private(await _page(context, await context.read(sheets.draft, press.draft), press))


async def save(context: Context, press: buttons.SaveImport) -> None:
    characters = await _read(context, await context.read(sheets.draft, press.draft), press.skills)
    rolls_as = await context.write(sheets.save_draft, press.draft, characters)
    await context.edit_private(views.saved_message(characters, rolls_as))


async def drop(context: Context, press: buttons.DropImport) -> None:
    await context.write(sheets.drop_draft, press.draft)
    await context.edit_private(notice("Nothing was saved."))


async def _read(context: Context, text: str, skills: Skills) -> list[Character]:
    charge(typed=len(text))
    work = partial(import_sheets, text, skills)
    if len(text) > _QUICK_LENGTH:
        return await context.runtime.slow_lane.run(context.seat.user, work, first=context.hold)
    return await context.runtime.quick_lane.run(context.seat.user, work)


async def _page(context: Context, text: str, at: buttons.PreviewImport) -> Message:
    characters = await _read(context, text, at.skills)
    owned = await context.read(sheets.names)
    return views.preview_message(characters, owned, context.seat.rules, at, switch=not is_export(text))
