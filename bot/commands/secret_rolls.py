"""Peek and Reveal."""

from dataclasses import replace

from sqlalchemy import Connection

from bot import replies
from bot.actions import Peek, Reveal
from bot.changing import change_roll, stored_message, visible_roll
from bot.client import Interaction, perform
from bot.render.message import Message
from bot.seat import take_seat


@perform.register
async def peek(action: Peek, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def look(connection: Connection) -> Message:
        return stored_message(connection, seat, visible_roll(connection, seat, action.roll))._replace(private=True)

    await replies.send(interaction, await interaction.client.store.read(look))


@perform.register
async def reveal(action: Reveal, interaction: Interaction) -> None:
    await change_roll(
        interaction, await take_seat(interaction), action.roll, lambda _, roll: replace(roll, revealed=True)
    )
