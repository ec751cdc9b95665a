"""Format 4: records are stored under the names of their fields, and no query looks inside JSON.

There is also a journal, a roll may stand in a post, and a log names no outsider.
"""

import json
from collections.abc import Callable
from contextlib import suppress

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text, text

from bot.storage.migrations import field_names
from bot.storage.migrations.field_names import Data

revision = "4"
down_revision = "3"

_WITH_DATA = "house_rules rolls calls sheets campaigns campaign_log awards drafts fights fighters"


def upgrade() -> None:
    _note_the_sheets_of_drafts()
    _unname_the_gms_of_other_campaigns()
    _add_columns()
    _add_the_journal()
    _rewrite("rolls", ["id"], """data_3 LIKE '%"outcomes":[%'""", _exchange)
    _rewrite("fighters", ["channel", "position"], "true", lambda data: {"data_3": _json(field_names.fighter(data))})
    _rewrite("sheets", ["id"], """data_3 LIKE '%"upkeep":%'""", _upkeep)
    for table in _WITH_DATA.split():
        op.execute(f"ALTER TABLE {table} RENAME COLUMN data_3 TO data_4")


def _add_columns() -> None:
    op.add_column("sheets", Column("vehicle", Boolean))
    op.add_column("sheets", Column("keeps_up", Boolean))
    op.add_column("rolls", Column("is_effect", Boolean))
    op.add_column("rolls", Column("taken_back", Boolean))
    op.add_column("rolls", Column("wielder", Text))


def _add_the_journal() -> None:
    op.create_table(
        "journal",
        *(Column(name, BigInteger, primary_key=True, autoincrement=False) for name in ("id", "at")),
        *(Column(name, BigInteger, nullable=False) for name in ("made", "place", "channel", "user_id")),
        Column("cause", Text, nullable=False),
        Column("fight", BigInteger),
        Column("roll", BigInteger),
        Column("people", Text, nullable=False),
        Column("data_4", Text, nullable=False),
    )
    op.create_index("steps_by_channel", "journal", ["channel", "at"])
    op.create_index("steps_by_fight", "journal", ["fight", "at"])
    op.create_index("steps_by_roll", "journal", ["roll"])
    op.create_index("steps_by_user", "journal", ["user_id", "at"])


def _exchange(data: Data) -> Data:
    is_effect = None if data["results"] else True
    return {"data_3": _json(field_names.exchange(data)), "wielder": data.get("wielder"), "is_effect": is_effect}


def _upkeep(data: Data) -> Data:
    return {"keeps_up": any(effect.get("upkeep") for effect in data.get("effects", ()))}


def _rewrite(table: str, keys: list[str], which: str, new_columns: Callable[[Data], Data]) -> None:
    """Set some columns of some rows from their JSON, with only their keys in memory at once."""
    bind = op.get_bind()
    this_row = " AND ".join(f"{column} = :{column}" for column in keys)
    for row in bind.exec_driver_sql(f"SELECT {', '.join(keys)} FROM {table} WHERE {which}").mappings().all():
        key = dict(row)
        with suppress(ValueError, LookupError, TypeError, AttributeError):  # a damaged row stays as it is
            values = new_columns(json.loads(bind.scalar(text(f"SELECT data_3 FROM {table} WHERE {this_row}"), key)))
            changes = ", ".join(f"{column} = :{column}" for column in values)
            bind.execute(text(f"UPDATE {table} SET {changes} WHERE {this_row}"), key | values)


def _json(data: Data) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _note_the_sheets_of_drafts() -> None:
    op.add_column("drafts", Column("sheet", BigInteger))
    bind = op.get_bind()
    for user in bind.scalars(text("SELECT user_id FROM drafts")).all():
        with suppress(ValueError, LookupError, TypeError):  # a damaged row stays as it is
            data = json.loads(bind.scalar(text("SELECT data_3 FROM drafts WHERE user_id = :user"), {"user": user}))
            change = text("UPDATE drafts SET sheet = :sheet WHERE user_id = :user")
            bind.execute(change, {"sheet": int(data["over"]), "user": user})


def _unname_the_gms_of_other_campaigns() -> None:
    """A change to a sheet that was in two parties named its maker in both logs."""
    bind = op.get_bind()
    gms: set[int] = set()
    members: dict[int, set[int]] = {}
    for campaign, stored in bind.execute(text("SELECT id, data_3 FROM campaigns")).all():
        with suppress(ValueError, LookupError, TypeError):
            data = json.loads(stored)
            members[campaign] = {*data["gms"], *(user for user, _ in data.get("names", ()))}
            gms.update(data["gms"])
    makers = "SELECT DISTINCT campaign, changed_by FROM campaign_log WHERE changed_by != user_id"
    theirs = "campaign = :campaign AND changed_by = :maker AND changed_by != user_id"
    for campaign, maker in bind.execute(text(makers)).all():
        if maker in gms and maker not in members.get(campaign, {maker}):
            change = text(f"UPDATE campaign_log SET changed_by = NULL WHERE {theirs}")
            bind.execute(change, {"campaign": campaign, "maker": maker})
