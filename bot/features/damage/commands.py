"""/damage, and its Apply and Undo."""

from functools import partial

from discord import app_commands

from bot.features.damage.buttons import ApplyBlow, UndoBlow
from bot.features.damage.views import damage_message
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.gateway.handlers import even_cut_off
from bot.services import blows, rolls
from bot.ui import suggestions


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(damage)
    bot.presses.add(ApplyBlow, apply)
    bot.presses.add(UndoBlow, undo)


@app_commands.command()
@app_commands.describe(
    damage="A die code, or a weapon on your sheet",
    resistance="Strength and armour, such as 3D+1. A target may bring its own",
    target="Someone in the fight, or one of your sheets",
)
@answered
@even_cut_off
async def damage(
    context: Context, damage: suggestions.Dice, resistance: str = "", target: suggestions.FighterName = ""
) -> None:
    """Roll damage against resistance, and name the injury."""
    if target:
        roll = await context.read(blows.throw_damage_at, damage, resistance, target)
    else:
        roll = blows.throw_damage(context.occasion(), damage, resistance)
    await context.send(damage_message(roll, context.runtime.emojis, saved=await context.keep_roll(roll)))


async def apply(context: Context, press: ApplyBlow) -> None:
    await _change(context, press.roll, blows.apply)


async def undo(context: Context, press: UndoBlow) -> None:
    await _change(context, press.roll, blows.undo)


async def _change(context: Context, roll_id: int, change: rolls.Change) -> None:
    shown = await context.write(rolls.change, roll_id, change, in_private=context.in_private)
    await context.show_stored(
        shown.roll, partial(damage_message, emojis=context.runtime.emojis), partial(rolls.visible, roll_id=roll_id)
    )
