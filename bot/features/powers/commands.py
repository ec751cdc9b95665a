"""/effect and /cast. Their cards are those of combat."""

from collections.abc import Sequence
from functools import partial

from discord import app_commands
from discord.app_commands import Range

from bot.features.combat import buttons
from bot.features.combat.views import combat_message
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.messages.message import Message, notice, page_buttons
from bot.messages.text import clip, escape, pages
from bot.messages.words import shared, tr
from bot.model.rolls import StoredRoll
from bot.services import powers
from bot.ui import suggestions
from bot.ui.posting import post_or_withdraw
from core import limits
from core.combat import records
from core.combat.records import Cast, Cover
from core.d6.effects import Until, effect_name
from core.d6.spells import Aspect
from core.sheets.effects import wished


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(effect)
    bot.tree.add_command(cast)
    bot.presses.add(buttons.ShowPower, show_text)


@app_commands.command()
@app_commands.describe(
    name="Such as blessed or prone",
    value="Dice or pips such as +2D or -1, or a name on your sheet such as +sense",
    to="actions (the default), damage, resistance, a skill, an attribute, or such as sword damage",
    on="Someone else, a group, or several with commas",
    rounds="How long it lasts in a fight, counting this round. Left out, until it is dropped",
    until="In place of rounds: the next roll that it changes, or the end of its bearer's next turn",
    remove="End the effect of this name",
)
@answered
async def effect(
    context: Context,
    name: suggestions.EffectName,
    value: str = "",
    to: suggestions.Scope = "",
    on: suggestions.Anyone = "",
    rounds: Range[int, 1, limits.ROUNDS] | None = None,
    remove: bool = False,
    until: Until | None = None,
) -> None:
    """Change some of a character's rolls for a while."""
    if remove:
        await context.send(_ended(name, await context.write(powers.end_effect, name, on)))
    else:
        await _post(context, await context.write(powers.make_effect, wished(name, value, to, rounds, until), on))


@app_commands.command()
@app_commands.rename(caster="as", range_="range")
@app_commands.describe(
    power="A spell, a miracle or a Force power on your sheet",
    target="Whom it hits or helps, or several with commas. Left out, its effects are yours",
    difficulty="A number or a name such as Moderate, in place of the power's own",
    modifier="A number added to each difficulty",
    actions="All your actions this round. Each of the power's skills is one",
    fate="Spend a Fate Point (or Force Point) to double your skills",
    caster="One of your fighters, or another of your sheets",
    range_="For a power that is aimed, as in /attack",
    cover="For a power that is aimed, as in /attack",
    margin="For a spell: what half of its margin adds to. Left out, its effect",
)
@answered
async def cast(
    context: Context,
    power: suggestions.PowerName,
    target: suggestions.Anyone = "",
    difficulty: suggestions.Difficulty = "",
    modifier: Range[int, -999, 999] = 0,
    actions: Range[int, 1, limits.ACTIONS] | None = None,
    fate: bool = False,
    caster: suggestions.PlayedName = "",
    range_: records.Range | None = None,
    cover: Cover | None = None,
    margin: Aspect = "effect",
) -> None:
    """Cast a spell or use a power, with its damage or its effects."""
    asked = Cast(power, difficulty, modifier, actions, fate, range_, cover, margin)
    await _post(context, await context.write(powers.cast, asked, target, caster))


async def show_text(context: Context, press: buttons.ShowPower) -> None:
    power = await context.read(powers.cast_in, press.roll)
    texts = pages(map(escape, power.text.split("\n")))
    page = min(press.page, len(texts) - 1)
    turns = page_buttons(page, len(texts), partial(buttons.ShowPower, press.roll))
    await context.edit_private(notice(f"**{escape(power.name)}**\n{texts[page]}", *turns))


@shared
def _ended(name: str, bearers: Sequence[str]) -> Message:
    names = clip(escape(", ".join(bearers)), 1_500)
    return Message(content=tr("**{effect}** has ended on {names}.", effect=escape(effect_name(name)), names=names))


async def _post(context: Context, roll: StoredRoll) -> None:
    await post_or_withdraw(context, roll, combat_message(roll, context.runtime.emojis))
