"""Look at a stored roll, or change it and redraw its message."""

from collections.abc import Callable

from sqlalchemy import Connection

from bot import replies
from bot.client import Interaction
from bot.refusal import Refused
from bot.render.damage import damage_message
from bot.render.message import Message
from bot.render.roll import roll_message
from bot.seat import Seat
from bot.storage import rolls
from bot.storage.records import Gone, StoredRoll


def stored_message(connection: Connection, seat: Seat, roll: StoredRoll, index: int = 0) -> Message:
    """Return a stored roll's message, with its buttons set to one of its results."""
    if roll.blow:
        return damage_message(roll)
    ids = [*roll.opposed_by, *(roll.opposes[:1] if roll.opposes else ())]
    rivals = [rival for rival_id in ids if (rival := rolls.find(connection, rival_id, roll.channel))]
    return roll_message(roll, index, rivals, rulings=seat.sees_rulings(roll))


def visible_roll(connection: Connection, seat: Seat, roll_id: int, *, lock: bool = False) -> StoredRoll:
    """Return a roll of this channel, if this person may see it."""
    roll = rolls.get(connection, roll_id, seat.where.channel, lock=lock)
    if roll.call:  # it changes only through its call
        raise Gone
    if not seat.may_see(roll):
        who = {"blind": "the GM", "gm": "the roller and the GM"}.get(roll.ask.visibility, "the roller")
        raise Refused(f"That roll is secret: only {who} can see it.")
    return roll


async def change_roll(
    interaction: Interaction,
    seat: Seat,
    roll_id: int,
    change: Callable[[Connection, StoredRoll], StoredRoll],
    index: int = 0,
) -> None:
    """Change a roll under its lock, and redraw the message that was pressed."""
    store = interaction.client.store
    private = replies.is_private(interaction)

    def changed(connection: Connection) -> Message:
        old = visible_roll(connection, seat, roll_id, lock=True)
        if private and old.revealed:
            raise Refused("That roll has been revealed. Use the buttons on its message in the channel.")
        new = change(connection, old)
        if not (private or new.is_open):
            raise Refused("That roll is secret. Press Peek, and use the buttons there.")
        return stored_message(connection, seat, new if new == old else rolls.save(connection, new), index)

    def latest(connection: Connection) -> Message:
        return stored_message(connection, seat, visible_roll(connection, seat, roll_id), index)

    await replies.show_stored(interaction, await store.write(changed), lambda: store.read(latest))
