"""/roll, and rolling again."""

from discord import app_commands
from discord.app_commands import Range

from bot import suggestions
from bot.actions import MOST_ACTIONS, RollAgain, RollDice
from bot.changing import visible_roll
from bot.client import Interaction, answered, perform
from bot.rolling import post_roll
from bot.seat import take_seat
from bot.storage.records import Ask, Visibility
from core import limits
from core.notation.requests import Options


@app_commands.command()
@app_commands.rename(sheet="as")
@app_commands.autocomplete(dice=suggestions.dice, difficulty=suggestions.difficulty, sheet=suggestions.played)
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
async def roll(
    interaction: Interaction,
    dice: str,
    difficulty: str = "",
    label: str = "",
    times: Range[int, 1, limits.ROLLS] = 1,
    actions: Range[int, 1, MOST_ACTIONS] = 1,
    fate: bool = False,
    wild: bool | None = None,
    visibility: Visibility = "everyone",
    sheet: str = "",
) -> None:
    """Roll dice, such as 4D+2."""
    ask = Ask(dice, Options(difficulty, label, times, actions, fate, wild), visibility, sheet)
    await post_roll(interaction, await take_seat(interaction, even_cut_off=True), ask)


@perform.register
async def roll_from_id(action: RollDice, interaction: Interaction) -> None:
    await post_roll(interaction, await take_seat(interaction, even_cut_off=True), action.ask)


@perform.register
async def roll_stored_again(action: RollAgain, interaction: Interaction) -> None:
    seat = await take_seat(interaction)
    old = await interaction.client.store.read(lambda connection: visible_roll(connection, seat, action.roll))
    ask = old.ask.again()
    await post_roll(interaction, seat, ask if old.user == seat.user else ask._replace(sheet=""))
