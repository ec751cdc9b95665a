"""/privacy."""

from tempfile import TemporaryFile

from discord import app_commands

from bot.features.privacy import jobs
from bot.features.privacy.buttons import Forget
from bot.features.privacy.export_file import ExportFile
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import needs_no_sheet, privately
from bot.messages.message import LARGEST_FILE, notice
from bot.messages.words import tr
from bot.model.errors import Refused, Unavailable
from bot.services import privacy
from bot.ui.confirming import confirmation

_BEFORE_ANY_ROLL = (0, 0)  # a place and an id

group = app_commands.Group(name="privacy", description="See or delete what the bot keeps about you")


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(group)
    bot.presses.add(Forget, forget_confirmed)


@group.command()
@answered
@privately
@needs_no_sheet
async def export(context: Context) -> None:
    """Get everything that is stored about you, as a file."""
    async with context.runtime.downloads.turn(context.requester.user):
        await context.think(private=True)
        context.be_patient()
        with TemporaryFile() as scratch:
            file = ExportFile(scratch)
            file.add(await context.in_worker(jobs.opening, await context.read(privacy.export)))
            after = _BEFORE_ANY_ROLL
            while rolls := await context.read(privacy.export_rolls, after):
                file.add(await context.in_worker(jobs.some_rolls, rolls, is_first=after == _BEFORE_ANY_ROLL))
                after = (rolls[-1]["place"], rolls[-1]["id"])
            file.add(jobs.ending())
            for message in file.messages(min(context.interaction.filesize_limit, LARGEST_FILE)):
                await context.send(message)


@group.command()
@answered
@needs_no_sheet
async def forget(context: Context) -> None:
    """Delete everything that is stored about you."""
    warning = tr(
        "This deletes your rolls, sheets and calls, ends the fights that you began, and unnames you as GM, in every "
        "server. It cannot be undone. Messages already posted stay in Discord."
    )
    await context.send(confirmation(warning, tr("Delete everything"), Forget(context.requester.user)))


@needs_no_sheet
async def forget_confirmed(context: Context, press: Forget) -> None:
    if press.user != context.requester.user:
        raise Refused("That button is someone else's. `/privacy forget` gives you your own.")
    await context.hold()
    context.be_patient()
    more = await context.write(privacy.forget_rolls)
    try:
        while more:
            more = await context.write(privacy.forget_rolls)
        await context.write_everywhere(privacy.forget)
    except Unavailable:
        raise Refused("The database stopped answering part of the way. Press the button again to finish.") from None
    await context.wipe_deleted()
    await context.edit_private(notice(tr("Done. Nothing is stored under your id now.")))
