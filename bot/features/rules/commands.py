"""/rules."""

from collections.abc import Collection
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.messages.catalogues import languages
from bot.messages.message import Message
from bot.messages.words import choice_name, in_public, option_name, shared, told, tr
from bot.model.errors import Refused
from bot.model.house import (
    AUTO,
    SERVER,
    Apply,
    Customs,
    HouseRules,
    Mention,
    PlaceSettings,
    Setting,
    house_at,
    house_of,
)
from bot.model.ids import Scope
from bot.model.requester import Requester
from bot.services import house_rules
from bot.ui.rules import rules_message
from bot.ui.undo_button import undo_button
from core import limits
from core.d6.rules import (
    Cancel,
    Damage,
    Defense,
    Difficulties,
    FateName,
    Initiative,
    Melee,
    Point,
    Preset,
    Ties,
    WildOne,
    WoundTable,
    idle_switches,
)
from core.words import say

Extent = Literal["channel", "campaign", "server"]
_SCOPE = "Just this channel (the default), its campaign, or the whole server"
_SET = {
    "channel": say("Rules set for this channel"),
    "campaign": say("Rules set for this campaign"),
    "server": say("Rules set for this server"),
}
_RESET = {
    "channel": say("Rules reset for this channel"),
    "campaign": say("Rules reset for this campaign"),
    "server": say("Rules reset for this server"),
}

group = app_commands.Group(name="rules", description="House rules, and who the GM is")


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(group)


@group.command()
@answered
async def show(context: Context) -> None:
    """Show the rules of this channel."""
    await context.send(_rules_here(context.requester))


@group.command(name="set")
@app_commands.describe(
    preset="Start afresh from an edition's rules",
    wild_die="Whether one die is the Wild Die",
    wild_one="What a wild 1 does: the GM chooses, or always the same",
    cancel="What a cancelled 1 removes: the highest die, or both it and the 1",
    point="What a Character Point adds: an exploding die, a flat 6, or nothing",
    point_cap="The most Character Points on one roll",
    fate_name="The name of the point that doubles a code, or none",
    ties="Who wins a tied opposed roll",
    difficulties="Whose list of named difficulties to use",
    initiative="The attribute rolled for initiative",
    reroll_initiative="Whether to roll initiative again each round",
    damage="Wound levels or Body Points",
    wound_table="Whose way of adding up wounds to use",
    d6_is_wild="Whether 4d6+2 is read as the die code 4D+2, with a Wild Die",
    defense="How a dodge counts: in place of the 10 to hit, of range too, added to it, or as a fixed number",
    melee="Point-blank is 5 easier and adds Strength Damage. Short adds all of strength",
    damage_bonus="Whether a fifth of the margin of a hit adds to its damage",
    apply="Whether a blow on a GM's fighter waits for the GM, or lands at once",
    ping="Whether to mention those who must now act, for play by post",
    language="The language of replies. auto follows the server's, and in private each user's own",
    gm="The user or role who is the GM",
    scope=_SCOPE,
)
@app_commands.choices(language=[app_commands.Choice(name=code, value=code) for code in (AUTO, *languages())])
@answered
async def set_rules(
    context: Context,
    preset: Preset | None = None,
    wild_die: bool | None = None,
    wild_one: WildOne | None = None,
    cancel: Cancel | None = None,
    point: Point | None = None,
    point_cap: Range[int, 0, limits.POINTS] | None = None,
    fate_name: FateName | None = None,
    ties: Ties | None = None,
    difficulties: Difficulties | None = None,
    initiative: Initiative | None = None,
    reroll_initiative: bool | None = None,
    damage: Damage | None = None,
    wound_table: WoundTable | None = None,
    gm: discord.Member | discord.User | discord.Role | None = None,
    scope: Extent = "channel",
    d6_is_wild: bool | None = None,
    defense: Defense | None = None,
    damage_bonus: bool | None = None,
    apply: Apply | None = None,
    ping: bool | None = None,
    language: str | None = None,
    melee: Melee | None = None,
) -> None:
    """Choose a preset, change single rules, or name the GM."""
    known = (*vars(context.requester.rules), *Customs._fields)
    switches = tuple((name, value) for name, value in context.interaction.namespace if name in known)
    named = Mention(gm.id, is_role=True) if gm else None
    if isinstance(gm, discord.Member | discord.User):
        named = Mention(gm.id, name=gm.display_name)
    place = await context.write(house_rules.change, _key(context.requester, scope), Setting(preset, switches, named))
    await _announce(context, place, scope, _SET[scope], changed=dict(switches))


@group.command()
@app_commands.describe(scope=_SCOPE)
@answered
async def reset(context: Context, scope: Extent = "channel") -> None:
    """Drop the rules and the GM that were set here."""
    place = await context.write(house_rules.reset, _key(context.requester, scope))
    await _announce(context, place, scope, _RESET[scope])


@shared
def _rules_here(requester: Requester) -> Message:
    damaged = [_damage_in(requester, scope) for scope in requester.place.damaged[:5]]
    return rules_message(requester.house, tr("Rules here"), damaged, requester)


def _damage_in(requester: Requester, scope: Scope) -> str:
    if scope == SERVER:
        return tr("⚠️ The server's stored rules are damaged, and left out. `/rules reset scope: server` removes them.")
    if any(campaign.id == scope for campaign in requester.place.campaigns):
        return tr("⚠️ A campaign's stored rules are damaged, and left out. `/rules reset scope: campaign` removes them.")
    return tr("⚠️ The stored rules of {channel} are damaged. `/rules reset` there removes them.", channel=f"<#{scope}>")


def _key(requester: Requester, scope: Extent) -> Scope:
    if scope == "channel":
        return requester.where.channel
    if not requester.in_server:
        raise Refused("A DM has no server. Leave out `scope`.")
    if scope == "server":
        return SERVER
    if not requester.campaign and requester.is_dice_only:
        raise Refused("This channel is in no campaign.")
    if not requester.campaign:
        raise Refused("This channel is in no campaign. `/campaign start` begins one.")
    return requester.campaign.id


async def _announce(
    context: Context, place: PlaceSettings, scope: Extent, heading: str, changed: Collection[str] = ()
) -> None:
    house = here = house_at(place, context.requester.where)
    if scope != "channel":
        house = house_of(
            place, (SERVER, _key(context.requester, scope)), here.campaign if scope == "campaign" else None
        )
    context.speak(here.customs.language)
    with in_public():
        remarks = [_idle(house, *why) for why in idle_switches(house.rules).items() if why[0] in changed]
        if house._replace(campaign=here.campaign) != here:
            remarks.append(tr("This channel keeps its own rules."))
        message = rules_message(house, told(heading), remarks, context.requester)
    was_reset = _key(context.requester, scope) not in place.settings
    if was_reset and context.left_a_step and not context.requester.is_dice_only:
        message = message._replace(rows=[[undo_button(context.interaction.id)]])
    await context.send(message)
    await context.identify(even_cut_off=True)  # so that these are the last known rules, should the database go down


def _idle(house: HouseRules, switch: str, cause: str) -> str:
    names = {"switch": option_name(switch), "cause": option_name(cause)}
    value = choice_name(str(getattr(house.rules, cause)))
    return tr("`{switch}` has no effect while `{cause}` is `{value}`.", **names, value=value)
