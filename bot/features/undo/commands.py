"""/undo, and a press on any button that takes a step back."""

from discord import app_commands

from bot.features.fights.views import tracker
from bot.features.undo import views
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import needs_no_sheet, privately
from bot.services import undoing
from bot.ui.undo_button import TakeBack


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(undo)
    bot.presses.add(TakeBack, take_back)


@app_commands.command()
@answered
@privately
@needs_no_sheet
async def undo(context: Context) -> None:
    """Take back a mistake."""
    await context.send(views.steps_message(await context.read(undoing.offered)))


@needs_no_sheet
async def take_back(context: Context, press: TakeBack) -> None:
    undone = await context.write_everywhere(undoing.undo, press.cause)
    if context.in_private or not undone.is_public:
        await context.edit_private(views.undone_notice(undone.words))
    if not undone.is_public:
        return
    line = views.undone_message(context.requester.display_name, undone.words)
    if not undone.fight:
        await context.send(line)
        return
    shown = tracker(undone.fight, seeded=context.seeded, pings_gm=context.requester.house.customs.ping)
    await context.send(shown._replace(content=f"{line.content}\n{shown.content}"))
    context.keep_editable(undone.fight.id, shown)
