"""/rules."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot import replies
from bot.client import Interaction, answered
from bot.refusal import Refused
from bot.render.rules import rules_message
from bot.seat import Seat, take_seat
from bot.storage import house_rules
from bot.storage.house_rules import SERVER, Gm, house_at
from core import limits
from core.d6.rules import Cancel, Damage, Difficulties, FateName, Initiative, Point, Preset, Ties, WildOne, WoundTable

Scope = Literal["channel", "server"]
_SCOPE = "Just this channel (the default), or the whole server"

group = app_commands.Group(name="rules", description="House rules, and who the GM is")


@group.command()
@answered
async def show(interaction: Interaction) -> None:
    """Show the rules of this channel."""
    await replies.send(interaction, rules_message((await take_seat(interaction)).house, "Rules here"))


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
    gm="The user or role who is the GM",
    scope=_SCOPE,
)
@answered
async def set_rules(
    interaction: Interaction,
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
    scope: Scope = "channel",
) -> None:
    """Choose a preset, change single rules, or name the GM."""
    seat = await take_seat(interaction)
    key = _scope_to_change(seat, scope)
    switches = {name: value for name, value in interaction.namespace if name in vars(seat.rules)}
    if not (preset or switches or gm):
        raise Refused("Give a `preset`, a rule to change, or a `gm`. `/rules show` has the rules as they are.")
    if gm and not seat.in_server:
        raise Refused("In a DM, the GM is whoever begins a roll, a call or a fight.")
    named = Gm(gm.id, isinstance(gm, discord.Role)) if gm else None
    await interaction.client.store.write(
        lambda c: house_rules.change(c, seat.where.place, key, preset, switches, named)
    )
    await _announce(interaction, scope, "set")


@group.command()
@app_commands.describe(scope=_SCOPE)
@answered
async def reset(interaction: Interaction, scope: Scope = "channel") -> None:
    """Drop the rules and the GM that were set here."""
    seat = await take_seat(interaction)
    key = _scope_to_change(seat, scope)
    await interaction.client.store.write(lambda connection: house_rules.reset(connection, seat.where.place, key))
    await _announce(interaction, scope, "reset")


def _scope_to_change(seat: Seat, scope: Scope) -> int:
    """Return the scope's key, if this person may change it. One channel's GM has no say over the server."""
    if not seat.in_server:
        if scope == "server":
            raise Refused("A DM has no server. Leave out `scope`.")
        return seat.where.channel
    gm = house_at(seat.settings, None).gm if scope == "server" else seat.house.gm
    if not (seat.manages_server or (gm and seat.answers_to(gm))):
        raise Refused(f"Only this {scope}'s GM, or someone with Manage Server, can change its rules.")
    return SERVER if scope == "server" else seat.where.channel


async def _announce(interaction: Interaction, scope: Scope, done: str) -> None:
    seat = await take_seat(interaction)
    house = house_at(seat.settings, None) if scope == "server" else seat.house
    message = rules_message(house, f"Rules {done} for this {scope}")
    await replies.send(
        interaction, message._replace(content="" if house == seat.house else "This channel keeps its own rules.")
    )
