"""Oppose: answer someone's roll with your own."""

from dataclasses import replace

from sqlalchemy import Connection

from bot import replies
from bot.actions import Oppose, OpposeWith
from bot.changing import visible_roll
from bot.client import Interaction, perform
from bot.render.message import Message, Question
from bot.render.roll import roll_message
from bot.rolling import new_roll
from bot.seat import Seat, take_seat
from bot.storage import rolls
from bot.storage.records import Ask, Gone, StoredRoll
from core.play.contest import read_side

_REMEMBERED = 5  # answers that the first roll's message has room for


@perform.register
async def ask_for_code(action: Oppose, interaction: Interaction) -> None:
    seat = await take_seat(interaction)
    rival = await interaction.client.store.read(lambda connection: _open_roll(connection, seat, action.roll))
    title = f"Oppose {rival.result(action.index)} by {rival.who}"
    question = Question("dice", "Your die code or skill", "3D+1, or dodge")
    await replies.ask(interaction, title, OpposeWith(action.roll, action.index), question)


@perform.register
async def oppose(action: OpposeWith, interaction: Interaction) -> None:
    seat, dice = await take_seat(interaction), replies.answers(interaction).get("dice", "")

    def answer(connection: Connection) -> Message:
        rival = _open_roll(connection, seat, action.roll, lock=True)
        rival.result(action.index)
        request = read_side(dice, seat.rules, seat.roller())
        rolls.add(
            connection, roll := new_roll(interaction, seat, Ask(dice), [request], opposes=(rival.id, action.index))
        )
        rolls.save(connection, replace(rival, opposed_by=(*rival.opposed_by, roll.id)[-_REMEMBERED:]))
        return roll_message(roll, rivals=[rival])

    await replies.send(interaction, await interaction.client.store.write(answer))


def _open_roll(connection: Connection, seat: Seat, roll_id: int, *, lock: bool = False) -> StoredRoll:
    """Return a roll that everyone can see, since the answer shows its total."""
    roll = visible_roll(connection, seat, roll_id, lock=lock)
    if not roll.is_open:
        raise Gone
    return roll
