"""Queries on everything about one user, and on everything that is old."""

from sqlalchemy import Connection, delete, select, update

from bot.storage import tables
from bot.storage.database import touch
from bot.storage.tables import Data, house_rules, rolls

BATCH = 1_000
_PERSONAL = [table for table in tables.metadata.sorted_tables if "user_id" in table.c]


def export(connection: Connection, user: int) -> dict[str, list[Data]]:
    """Return a user's rows, but for their rolls, which may be too many for one query."""
    found = {
        table.name: [row._asdict() for row in connection.execute(select(table).where(table.c.user_id == user))]
        for table in _PERSONAL
        if table is not rolls
    }
    named_gm = select(house_rules.c.place, house_rules.c.scope).where(house_rules.c.gm == user)
    return found | {"named_gm": [row._asdict() for row in connection.execute(named_gm)]}


def export_rolls(connection: Connection, user: int, after: tuple[int, int]) -> list[Data]:
    """Return the next batch of a user's rolls, after a place and an id. A blind roll keeps its secret."""
    place, roll_id = after
    later = (rolls.c.place > place) | ((rolls.c.place == place) & (rolls.c.id > roll_id))
    query = select(rolls).where(rolls.c.user_id == user, rolls.c.place >= place, later)
    found = [row._asdict() for row in connection.execute(query.order_by(rolls.c.place, rolls.c.id).limit(BATCH))]
    for roll in found:
        if roll["visibility"] == "blind" and not roll["revealed"]:
            roll["tally"] = roll["data"]["results"] = "withheld until the GM reveals it"
    return found


def forget_rolls(connection: Connection, user: int) -> bool:
    """Delete a batch of a user's rolls, but for answers to calls, and return whether there may be more."""
    batch = select(rolls.c.id).where(rolls.c.user_id == user, rolls.c.call_id.is_(None)).limit(BATCH)
    return connection.execute(delete(rolls).where(rolls.c.id.in_(batch))).rowcount == BATCH


def forget(connection: Connection, user: int) -> None:
    """Delete everything about a user, once they are out of every fight."""
    for table in _PERSONAL:
        connection.execute(delete(table).where(table.c.user_id == user))
    for place in connection.scalars(select(house_rules.c.place).where(house_rules.c.gm == user)).all():
        touch(connection, house_rules, place)
    connection.execute(update(house_rules).where(house_rules.c.gm == user).values(gm=None))
    touch(connection, tables.sheets, user)


def expire_rolls(connection: Connection, before: int) -> bool:
    """Delete a batch of old rolls, and return whether there may be more."""
    batch = select(rolls.c.id).where(rolls.c.made < before).limit(BATCH)
    return connection.execute(delete(rolls).where(rolls.c.id.in_(batch))).rowcount == BATCH


def expire_calls_and_drafts(connection: Connection, *, calls_before: int, drafts_before: int) -> None:
    connection.execute(delete(tables.calls).where(tables.calls.c.made < calls_before))
    connection.execute(delete(tables.drafts).where(tables.drafts.c.made < drafts_before))
