"""Queries on single rolls."""

from sqlalchemy import Connection, delete, insert, select, update

from bot.storage.database import first_row
from bot.storage.records import Gone, StoredRoll, roll_from, roll_row
from bot.storage.tables import rolls

_INSERT = insert(rolls)


def add(connection: Connection, *new: StoredRoll) -> None:
    connection.execute(_INSERT, [roll_row(roll) for roll in new])


def find(connection: Connection, roll_id: int, channel: int, *, lock: bool = False) -> StoredRoll | None:
    """Return a roll, but only to the channel that it was made in."""
    query = select(rolls).where(rolls.c.id == roll_id, rolls.c.channel == channel)
    row = first_row(connection, query, lock=lock)
    return roll_from(row) if row else None


def get(connection: Connection, roll_id: int, channel: int, *, lock: bool = False) -> StoredRoll:
    if not (roll := find(connection, roll_id, channel, lock=lock)):
        raise Gone
    return roll


def save(connection: Connection, roll: StoredRoll) -> StoredRoll:
    connection.execute(update(rolls).where(rolls.c.id == roll.id).values(roll_row(roll)))
    return roll


def remove(connection: Connection, roll_id: int) -> bool:
    """Delete a roll, and return whether it was there."""
    return bool(connection.execute(delete(rolls).where(rolls.c.id == roll_id)).rowcount)
