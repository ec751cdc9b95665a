"""/privacy."""

from functools import partial

from discord import ButtonStyle, app_commands

from bot import replies
from bot.actions import Dismiss, Forget
from bot.client import Interaction, answered, perform
from bot.refusal import Refused
from bot.render.export import ExportFile
from bot.render.message import Button, notice
from bot.storage import privacy
from bot.storage.database import LONG_PATIENCE, Unavailable

group = app_commands.Group(name="privacy", description="See or delete what the bot keeps about you")


@group.command()
@answered
async def export(interaction: Interaction) -> None:
    """Get everything that is stored about you, as a file."""
    store, user = interaction.client.store, interaction.user.id
    await interaction.response.defer(ephemeral=True)
    file = ExportFile(await store.read(partial(privacy.export, user=user), LONG_PATIENCE))
    after = 0, 0
    while rolls := await store.read(partial(privacy.export_rolls, user=user, after=after), LONG_PATIENCE):
        file.add_rolls(rolls)
        after = rolls[-1]["place"], rolls[-1]["id"]
    for message in file.messages(interaction.filesize_limit):
        await replies.send(interaction, message)


@group.command()
@answered
async def forget(interaction: Interaction) -> None:
    """Delete everything that is stored about you."""
    warning = (
        "This deletes your rolls, sheets and calls, ends the fights that you began, and unnames you as GM, in every "
        "server. It cannot be undone. Messages already posted stay in Discord."
    )
    confirm = Button("Delete everything", Forget(interaction.user.id), ButtonStyle.danger)
    await replies.send(interaction, notice(warning, confirm, Button("Cancel", Dismiss())))


@perform.register
async def forget_confirmed(action: Forget, interaction: Interaction) -> None:
    store, user = interaction.client.store, interaction.user.id
    if action.user != user:
        raise Refused("That button is someone else's. `/privacy forget` gives you your own.")
    await interaction.response.defer()
    more = await store.write(partial(privacy.forget_rolls, user=user), 5)
    try:
        while more:
            more = await store.write(partial(privacy.forget_rolls, user=user), 5)
        await store.write(partial(privacy.forget, user=user), 5)
    except Unavailable:
        raise Refused("The database stopped answering part of the way. Press the button again to finish.") from None
    await replies.edit_private(interaction, notice("Done. Nothing is stored under your id now."))


@perform.register
async def dismiss(_: Dismiss, interaction: Interaction) -> None:
    await replies.edit_private(interaction, notice("Nothing was changed."))
