"""Format 4: a roll may stand in a post, and a draft has a column for the sheet that it will replace."""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import BigInteger, Column, text

revision = "4"
down_revision = "3"

_WITH_DATA = "house_rules rolls calls sheets campaigns campaign_log awards drafts fights fighters"


def upgrade() -> None:
    _note_the_sheets_of_drafts()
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
