"""/call."""

from discord import app_commands

from bot.features.calls import presses
from bot.features.calls.buttons import HideCall
from bot.gateway.client import DiceBot, answered
from bot.gateway.context import Context
from bot.messages.message import Question
from bot.messages.words import tr
from bot.services import calls
from bot.ui import suggestions
from core import limits
from core.notation.hints import without_hint
from core.notation.requests import Options


def setup(bot: DiceBot) -> None:
    bot.tree.add_command(call)
    presses.setup(bot)


@app_commands.command()
@app_commands.describe(
    dice="A skill such as search, or any roll",
    difficulty="A number, a name such as Moderate, or dice that oppose everyone",
    label="What the roll is for",
    hidden="Give the difficulty privately, and hold back the verdicts until you reveal them",
)
@answered
async def call(
    context: Context,
    dice: suggestions.Dice,
    difficulty: suggestions.Difficulty = "",
    label: str = "",
    hidden: bool = False,
) -> None:
    """Ask everyone for a roll."""
    dice = without_hint(dice, context.requester.roller().names)
    options = Options(difficulty=difficulty, label=label)
    if not hidden:
        await presses.post(context, await context.write(calls.make, dice, options, hidden=False))
        return
    calls.check_hidden(context.requester, dice, options)
    # The modal carries the whole call, so it needs nothing stored.
    await context.ask(
        tr("A hidden difficulty"),
        HideCall(),
        Question("difficulty", tr("Difficulty"), tr("15, or Moderate"), most=30),
        Question("dice", tr("Dice"), default=dice, most=limits.INPUT_LENGTH),
        Question("label", tr("Label"), default=" ".join(label.split()), required=False, most=limits.LABEL_LENGTH),
    )
