"""Format 4: a roll may stand in a post, and may have notes that format 3 has no words for."""

from alembic import op

revision = "4"
down_revision = "3"

_WITH_DATA = "house_rules rolls calls sheets campaigns campaign_log awards drafts fights fighters"


def upgrade() -> None:
    for table in _WITH_DATA.split():
        op.execute(f"ALTER TABLE {table} RENAME COLUMN data_3 TO data_4")
