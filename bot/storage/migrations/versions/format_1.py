"""Format 1: rules, rolls, calls, sheets and fights."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, Text, text

revision = "1"
down_revision = None


def _create(table: str, keys: str, numbers: str, *more: Column[Any]) -> None:
    op.create_table(
        table,
        *(Column(name, BigInteger, primary_key=True, autoincrement=False) for name in keys.split()),
        *(Column(name, BigInteger, nullable=False) for name in numbers.split()),
        *more,
    )


def _text(name: str) -> Column[str]:
    return Column(name, Text, nullable=False)


def upgrade() -> None:
    _create("house_rules", "place scope", "", Column("gm", BigInteger), _text("data"))
    _create(
        "rolls",
        "",
        "made place channel user_id",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False),
        Column("call_id", BigInteger),
        _text("visibility"),
        Column("revealed", Boolean, nullable=False),
        _text("tally"),
        _text("data"),
    )
    op.create_index("rolls_by_age", "rolls", ["made"])
    op.create_index("rolls_by_channel", "rolls", ["channel", "id"])
    op.create_index("rolls_by_user", "rolls", ["user_id", "place", "id"])
    called = text("call_id IS NOT NULL")
    op.create_index(
        "one_roll_for_a_call",
        "rolls",
        ["call_id", "user_id"],
        unique=True,
        sqlite_where=called,
        postgresql_where=called,
    )
    _create("calls", "id", "made channel user_id", _text("data"))
    _create("sheets", "id", "user_id", _text("name"), _text("data"))
    op.create_index("sheets_by_name", "sheets", ["user_id", "name"], unique=True)
    _create("active_sheets", "user_id channel", "sheet")
    _create("drafts", "user_id", "id made", _text("data"))
    _create("fights", "channel", "id made user_id", _text("data"))
    _create("fighters", "channel position", "user_id", _text("data"))
