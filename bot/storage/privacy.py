"""Queries on everything about one user, and on everything that is old."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, delete, select

from bot.model.errors import Unreadable
from bot.model.ids import UserId
from bot.storage import campaign_log, campaigns, drafts, sheets, tables
from bot.storage import house_rules as stored_rules
from bot.storage.codecs.exchanges import veil
from bot.storage.codecs.unreadable import decoding
from bot.storage.database import rows_within_bytes, touch
from bot.storage.journal import steps
from bot.storage.tables import Data, as_text, house_rules, parsed, rolls

BATCH = 1_000
_PERSONAL = [table for table in tables.metadata.sorted_tables if "user_id" in table.c and table is not tables.journal]


def export(connection: Connection, user: UserId) -> dict[str, list[Data]]:
    """Return a user's rows, but for their rolls, which may be too many for one query. Their `data` is still text."""
    found = {table.name: _rows(connection, table, table.c.user_id == user) for table in _PERSONAL if table is not rolls}
    named_in = [campaign for _, campaign in campaigns.that_name(connection, user)]
    log = tables.campaign_log
    made = select(log.c.campaign, log.c.id, log.c.data).where(log.c.changed_by == user, log.c.user_id != user)
    return found | {
        "undo": list(steps.export(connection, user)),
        "named_gm": _rows(connection, house_rules, house_rules.c.gm == user),
        "changes_to_others": [_signed(row) for row in connection.execute(made)],
        "gm_of": [{"id": campaign.id, "name": campaign.name} for campaign in named_in if user in campaign.gms],
        "named_as": [{"campaign": one.id, "name": one.mention(user).name} for one in named_in],
        "parties": [{"id": campaign.id, "name": campaign.name} for campaign in campaigns.joined_by(connection, user)],
    }


def export_rolls(connection: Connection, user: UserId, after: tuple[int, int]) -> list[Data]:
    """Return the next batch of a user's rolls, after a place and an id. Each must go through `exported_roll`."""
    place, roll_id = after
    later = (rolls.c.place > place) | ((rolls.c.place == place) & (rolls.c.id > roll_id))
    query = select(*_unparsed(rolls)).where(rolls.c.user_id == user, rolls.c.place >= place, later)
    query = query.order_by(rolls.c.place, rolls.c.id).limit(BATCH)
    return [row._asdict() for row in rows_within_bytes(connection, query)]


def exported_row(row: Data) -> Data:
    """Return a row with its `data` parsed."""
    return row | {"data": parsed(row["data"])} if "data" in row else row


def exported_roll(row: Data) -> Data:
    """Return a roll as its roller may have it: without a foe's dice, and without the result of a blind roll."""
    roll = exported_row(row)
    try:
        with decoding("roll"):
            veil(roll["data"])
    except Unreadable:
        roll["tally"] = roll["data"] = "withheld, since it is damaged and may hold a secret"
        return roll
    if roll["visibility"] == "blind" and not roll["revealed"]:
        roll["tally"] = roll["data"]["results"] = "withheld until the GM reveals it"
    return roll


def forget_rolls(connection: Connection, user: UserId) -> bool:
    """Delete a batch of a user's rolls, but for answers to calls, and return whether there may be more."""
    return _delete_batch(connection, (rolls.c.user_id == user) & rolls.c.call_id.is_(None))


def forget(connection: Connection, user: UserId) -> None:
    """Delete everything about a user, once they are out of every fight."""
    drafts.drop_edits_of(connection, [sheet.id for sheet in sheets.listed(connection, user)])
    for table in _PERSONAL:
        connection.execute(delete(table).where(table.c.user_id == user))
    steps.forget(connection, user)
    stored_rules.unname(connection, user)
    touch(connection, tables.sheets, user)
    campaign_log.unsign(connection, user)
    for place, campaign in campaigns.that_name(connection, user):
        campaigns.put(connection, place, campaign.without(user))


def expire_rolls(connection: Connection, before: int) -> bool:
    """Delete a batch of old rolls, and return whether there may be more."""
    return _delete_batch(connection, rolls.c.made < before)


def expire_calls_and_drafts(connection: Connection, *, calls_before: int, drafts_before: int) -> None:
    connection.execute(delete(tables.calls).where(tables.calls.c.made < calls_before))
    connection.execute(delete(tables.awards).where(tables.awards.c.made < calls_before))
    connection.execute(delete(tables.drafts).where(tables.drafts.c.made < drafts_before))


def _unparsed(table: Table) -> list[ColumnElement[Any]]:
    return [as_text(column) if column.key == "data" else column for column in table.c]


def _rows(connection: Connection, table: Table, which: ColumnElement[bool]) -> list[Data]:
    names = table.c.keys()
    return [dict(zip(names, row, strict=True)) for row in connection.execute(select(*_unparsed(table)).where(which))]


def _signed(line: Row[*tuple[Any, ...]]) -> Data:
    """Return what a line of a log holds of whoever made the change."""
    reason = line.data.get("reason") if isinstance(line.data, dict) else None
    return {"campaign": line.campaign, "id": line.id, "reason": reason if isinstance(reason, str) else ""}


def _delete_batch(connection: Connection, which: ColumnElement[bool]) -> bool:
    """Deleting overwrites, so it takes as long as the rolls are large, and new rolls wait for it."""
    query = select(rolls.c.id, as_text(rolls.c.data)).where(which).limit(BATCH)
    batch = [row.id for row in rows_within_bytes(connection, query)]
    connection.execute(delete(rolls).where(rolls.c.id.in_(batch)))
    return bool(batch)
