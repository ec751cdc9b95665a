"""Oppose: answer someone's roll with your own."""

from bot import replies
from bot.actions import Oppose, OpposeWith
from bot.client import Interaction, perform
from bot.render.message import Question
from bot.render.roll import roll_message
from bot.rolling import new_roll
from bot.seat import Seat, take_seat
from bot.storage import rolls
from bot.storage.records import Ask, Gone, StoredRoll
from core.play.contest import read_side


@perform.register
async def ask_for_code(action: Oppose, interaction: Interaction) -> None:
    rival = await _open_roll(interaction, await take_seat(interaction), action.roll)
    title = f"Oppose {rival.result(action.index)} by {rival.who}"
    question = Question("dice", "Your die code or skill", "3D+1, or dodge")
    await replies.ask(interaction, title, OpposeWith(action.roll, action.index), question)


@perform.register
async def oppose(action: OpposeWith, interaction: Interaction) -> None:
    seat, dice = await take_seat(interaction), replies.answers(interaction).get("dice", "")
    rival = await _open_roll(interaction, seat, action.roll)
    rival.result(action.index)
    request = read_side(dice, seat.rules, seat.roller())
    roll = new_roll(interaction, seat, Ask(dice), [request], opposes=(rival.id, action.index))
    await interaction.client.store.new_rolls.submit(roll)
    await replies.send(interaction, roll_message(roll, rival=rival))


async def _open_roll(interaction: Interaction, seat: Seat, roll_id: int) -> StoredRoll:
    """Return a roll that everyone can see, since the answer shows its total."""
    roll = await interaction.client.store.read(lambda connection: rolls.get(connection, roll_id, seat.where.channel))
    if not roll.is_open:
        raise Gone
    return roll
