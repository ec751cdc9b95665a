"""The buttons under a sheet, a list of sheets, a change and a deletion."""

from bot.features.characters import buttons, changes, views
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.gateway.handlers import needs_no_sheet
from bot.messages.message import notice
from bot.messages.words import tr
from bot.services import sheets
from bot.ui.undo_button import undo_button


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.ShowSheet, turn_sheet)
    bot.presses.add(buttons.ListSheets, turn_list)
    bot.presses.add(buttons.DeleteSheet, delete_confirmed)
    bot.presses.add(buttons.Improve, improve)
    bot.presses.add(buttons.RaiseSkills, raise_skills)


async def turn_sheet(context: Context, press: buttons.ShowSheet) -> None:
    sheet = await context.read(sheets.reached, press.sheet)
    await context.edit_private(views.sheet_message(sheet, context.requester.rules, press.page))


@needs_no_sheet
async def turn_list(context: Context, press: buttons.ListSheets) -> None:
    await context.edit_private(
        views.list_message(await context.read(sheets.names), context.requester.sheet, press.page)
    )


@needs_no_sheet
async def delete_confirmed(context: Context, press: buttons.DeleteSheet) -> None:
    await context.write_everywhere(sheets.delete, press.sheet)
    await context.edit_private(notice(tr("The sheet is deleted."), undo_button(context.interaction.id)))


async def improve(context: Context, press: buttons.Improve) -> None:
    sheet, pip = await context.write(sheets.improve, press.sheet, press.entry, press.measure)
    await context.edit_private(changes.improved_message(sheet.character, pip, context.requester.rules))


async def raise_skills(context: Context, press: buttons.RaiseSkills) -> None:
    sheet = await context.write(sheets.raise_skills, press.sheet, press.attribute, press.pips, press.mark)
    await context.edit_private(views.sheet_message(sheet, context.requester.rules))
