"""The buttons under a sheet, a list of sheets, and a deletion."""

from bot.features.characters import buttons, views
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.messages.message import notice
from bot.services import sheets


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.ShowSheet, turn_sheet)
    bot.presses.add(buttons.ListSheets, turn_list)
    bot.presses.add(buttons.DeleteSheet, delete_confirmed)


async def turn_sheet(context: Context, press: buttons.ShowSheet) -> None:
    sheet = await context.read(sheets.own, press.sheet)
    await context.edit_private(views.sheet_message(sheet, context.seat.rules, press.page))


async def turn_list(context: Context, press: buttons.ListSheets) -> None:
    await context.edit_private(views.list_message(await context.read(sheets.names), context.seat.sheet, press.page))


async def delete_confirmed(context: Context, press: buttons.DeleteSheet) -> None:
    await context.write_everywhere(sheets.delete, press.sheet)
    await context.edit_private(notice("The sheet is deleted."))
    await context.wipe_deleted()
