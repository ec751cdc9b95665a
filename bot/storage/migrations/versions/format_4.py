"""Format 4: a roll may stand in a post, drafts and sheets have a new column each, and a log names no outsider."""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, text

revision = "4"
down_revision = "3"

_WITH_DATA = "house_rules rolls calls sheets campaigns campaign_log awards drafts fights fighters"


def upgrade() -> None:
    _note_the_sheets_of_drafts()
    _unname_the_gms_of_other_campaigns()
    op.add_column("sheets", Column("vehicle", Boolean))
    for table in _WITH_DATA.split():
        op.execute(f"ALTER TABLE {table} RENAME COLUMN data_3 TO data_4")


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
