"""/roll, and "Roll this" on a message."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.features.rolls import presses
from bot.features.rolls.posting import post_roll
from bot.gateway.client import DiceBot, Interaction, answered
from bot.gateway.context import Context
from bot.gateway.handlers import even_cut_off
from bot.model.errors import Refused
from bot.model.rolls import Ask
from bot.ui import suggestions
from core import DiceError, limits
from core.d6.rules import fate_word
from core.errors import Fix
from core.notation.requests import Options, Visibility
from core.notation.tokens import opens_with_dice
from core.words import say


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(roll)
    bot.tree.add_command(roll_this)
    presses.setup(bot)


@app_commands.command()
@app_commands.rename(sheet="as")
@app_commands.describe(
    dice="A die code such as 4D+2, other dice such as 2d20kh1, or a name on your sheet",
    difficulty="A number, or a name such as Moderate",
    label="What the roll is for",
    times="How many separate rolls",
    actions="Your actions this round: each after the first costs 1D",
    fate="Spend a Fate Point (or Force Point) to double your code",
    wild="False rolls without the Wild Die; True gives 4d6+2 one",
    visibility="Who sees it: everyone, just you, you and the GM, or (blind) the GM alone",
    sheet="Another of your sheets, or one of your fighters",
)
@answered
@even_cut_off
async def roll(
    context: Context,
    dice: suggestions.Dice,
    difficulty: suggestions.Difficulty = "",
    label: str = "",
    times: Range[int, 1, limits.ROLLS] = 1,
    actions: Range[int, 1, limits.ACTIONS] = 1,
    fate: bool = False,
    wild: bool | None = None,
    visibility: Visibility = "everyone",
    sheet: suggestions.PlayedName = "",
) -> None:
    """Roll dice, such as 4D+2."""
    if fate and context.source and not context.interaction.message:  # they picked a message, and typed none of it
        reason = say("That seems to ask for a Fate or Force Point. Nothing has been rolled or spent.")
        raise DiceError(
            reason, dice, fixes=[Fix(dice, says=say("Spend a {point}", point=fate_word(context.requester.rules)))]
        )
    options = Options(difficulty=difficulty, label=label, times=times, actions=actions, fate=fate, wild=wild)
    await post_roll(context, Ask(dice, options, visibility, sheet, context.source))


@app_commands.context_menu(name="Roll this")
async def roll_this(interaction: Interaction, message: discord.Message) -> None:
    await interaction.client.answer(interaction, "Roll this", partial(_roll_message, message=message))


async def _roll_message(context: Context, message: discord.Message) -> None:
    """Give a message's text to /roll, as whoever picked it."""
    text = message.content.strip()
    if "[[" not in text and not opens_with_dice(text.removeprefix("/roll ")):
        await context.identify(even_cut_off=True)  # for the channel's language
        raise Refused("That message has no roll in it. Put each one in double brackets, as in `[[4D+2]]`.")
    context.source = message.id
    bot = context.interaction.client
    await bot.run_command(context, bot.tree.get_command("roll"), {"dice": text}, {"dice": text})
