"""/campaign, /party and /award."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.features.campaigns import buttons, presses, views
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.model.errors import Refused
from bot.model.ids import ANYONE, UserId
from bot.services import campaigns, parties
from bot.ui import suggestions
from core import limits
from core.sheets.awards import Award

group = app_commands.Group(name="campaign", description="A party, its GMs, its channels and its foes")


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(group)
    bot.tree.add_command(party)
    bot.tree.add_command(award)
    presses.setup(bot)


@group.command()
@app_commands.describe(name="What it is called", scope="This channel with its threads (the default), or the server")
@answered
async def start(context: Context, name: str, scope: Literal["channel", "server"] = "channel") -> None:
    """Begin a campaign, with you as its GM."""
    await context.write(campaigns.start, name, whole_server=scope == "server")
    await context.send(views.party_message(await context.read(parties.get), context.requester.rules))


@group.command()
@app_commands.describe(name="A campaign that you are a GM of")
@answered
async def link(context: Context, name: suggestions.CampaignName) -> None:
    """Add this channel to a campaign."""
    campaign = await context.write(campaigns.link, name)
    await context.send(views.linked_message(campaign))


@group.command()
@answered
async def unlink(context: Context) -> None:
    """Drop this channel from its campaign."""
    campaign = await context.write(campaigns.unlink)
    await context.send(views.unlinked_message(campaign))


@group.command()
@app_commands.describe(user="Who", remove="True to remove them")
@answered
async def gm(context: Context, user: discord.User, remove: bool = False) -> None:
    """Add a GM to this campaign, or remove one."""
    if user.bot and not remove:
        raise Refused("A bot cannot be a GM.")
    campaign = await context.write(campaigns.set_gm, UserId(user.id), user.display_name, remove=remove)
    await context.send(views.gm_message(campaign, user.display_name, removed=remove))


@group.command()
@answered
async def foes(context: Context) -> None:
    """List, show and delete this campaign's foes."""
    await context.send(views.foes_message(await context.read(campaigns.foe_names), 0))


@group.command()
@app_commands.describe(user="Only this player's character")
@answered
async def log(context: Context, user: discord.User | None = None) -> None:
    """Show every change to the party's points, codes and wounds."""
    await context.send(await presses.log_page(context, None, UserId(user.id) if user else ANYONE, 0))


@group.command()
@answered
async def end(context: Context) -> None:
    """End this campaign. Players keep their sheets."""
    await context.send(views.ending_message(*await context.read(campaigns.ending)))


@app_commands.command()
@answered
async def party(context: Context) -> None:
    """Show this campaign's party, and join or leave it."""
    await context.send(views.party_message(await context.write(parties.visit), context.requester.rules))


@app_commands.command()
@app_commands.describe(
    points="Character Points for each",
    fate="Fate Points for each",
    who="One character, or several with commas (the whole party by default)",
    reason="What it is for",
    item="Something that is counted, such as silver",
    amount="How much of that for each",
)
@answered
async def award(
    context: Context,
    points: Range[int, 0, limits.AWARD] = 0,
    fate: Range[int, 0, limits.AWARD] = 0,
    who: suggestions.Member = "",
    reason: Range[str, 0, limits.LABEL_LENGTH] = "",
    item: suggestions.Item = "",
    amount: Range[int, 0, limits.NUMBER] = 0,
) -> None:
    """Give points or loot to the party, or to some of it."""
    shares = await context.write(parties.award, Award(points, fate, amount, " ".join(item.split())), who, reason)
    campaign = await context.read(campaigns.here)
    undo = buttons.UndoAward(campaign.id, context.interaction.id)
    await context.send(views.award_message(shares, undo, context.requester.rules, reason))
