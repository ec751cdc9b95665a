"""Queries on single rolls."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from bot.model.errors import Gone
from bot.model.ids import ChannelId, PlaceId, RollId, UserId
from bot.model.rolls import StoredRoll
from bot.storage.codecs.rolls import roll_from, roll_row
from bot.storage.codecs.unreadable import decoding, each_readable
from bot.storage.journal import noting
from bot.storage.tables import Data, rolls

_INSERT = insert(rolls)
_FIND = select(rolls).where(rolls.c.id == bindparam("id"), rolls.c.channel == bindparam("channel"))
_UPDATE = update(rolls).where(rolls.c.id == bindparam("its_id"))


def add(connection: Connection, *new: StoredRoll) -> None:
    add_rows(connection, [roll_row(roll) for roll in new])
    for roll in new:
        noting.note(connection, "rolls", {"id": roll.id}, None, roll, _versions)


def add_rows(connection: Connection, rows: list[Data]) -> None:
    connection.execute(_INSERT, rows)


def add_and_remove_one(connection: Connection) -> None:
    """Do all that saving a roll takes, where the newest go, and leave nothing."""
    newest = RollId(2**63 - 1)
    ids = dict.fromkeys(("id", "made", "place", "channel", "user_id"), newest)
    add_rows(connection, [ids | {"visibility": "me", "revealed": False, "tally": [], "data": {"time": time.time()}}])
    remove(connection, newest)


def find(connection: Connection, roll_id: RollId, channel: ChannelId) -> StoredRoll | None:
    """Return a roll, but only to the channel that it was made in."""
    row = connection.execute(_FIND, {"id": roll_id, "channel": channel}).first()
    with decoding("roll"):
        return roll_from(row) if row else None


def is_first(connection: Connection, roll: RollId, user: UserId, place: PlaceId) -> bool:
    """Return whether no earlier roll of this user is kept in a place."""
    earlier = select(rolls.c.id).where(rolls.c.user_id == user, rolls.c.place == place, rolls.c.id < roll)
    return connection.execute(earlier.limit(1)).first() is None


def each_found(connection: Connection, ids: Sequence[RollId], channel: ChannelId) -> list[StoredRoll]:
    rows = (connection.execute(_FIND, {"id": roll_id, "channel": channel}).first() for roll_id in ids)
    return each_readable("roll", roll_from, filter(None, rows))


def get(connection: Connection, roll_id: RollId, channel: ChannelId) -> StoredRoll:
    roll = find(connection, roll_id, channel)
    if not roll:
        raise Gone
    return roll


def save(connection: Connection, roll: StoredRoll, *, was: StoredRoll) -> StoredRoll:
    noting.note(connection, "rolls", {"id": roll.id}, was, roll, _versions)
    row = roll_row(roll)
    connection.execute(_UPDATE, {"its_id": roll.id} | {column: row[column] for column in ("revealed", "tally", "data")})
    return roll


def remove(connection: Connection, roll_id: RollId) -> bool:
    """Delete a roll, and return whether it was there."""
    return bool(connection.execute(delete(rolls).where(rolls.c.id == roll_id)).rowcount)


def _versions(old: StoredRoll | None, new: StoredRoll) -> tuple[Data | None, Data | None]:
    """A new roll is only ever marked as taken back, so the journal needs none of it."""
    if not old:
        return None, {}
    before, after = ({name: row[name] for name in ("tally", "data")} for row in map(roll_row, (old, new)))
    return noting.of_rows(before, after)
