"""The tables. A change here needs a migration, and a new `FORMAT`.

Columns hold what queries filter on; the rest of a record is JSON in `data`. A `place` is a server, or
a DM's channel. Ids are Discord's or random, never a sequence, so rows move between databases as they are.
"""

from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Dialect,
    Index,
    Integer,
    Label,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    event,
    text,
    type_coerce,
)

FORMAT = "4"
Data = dict[str, Any]


class Json(TypeDecorator[Any]):
    """JSON kept as text: no query looks inside, and PostgreSQL's own type refuses some strings."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str:
        return to_json(value).decode()

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        if value is None:
            return None
        return parsed(value)


def parsed(text: str) -> Any:
    """Return stored JSON. What is not JSON stays text, so that only its own row fails to be decoded."""
    try:
        return from_json(text)
    except ValueError:
        return text


def as_text(column: Column[Any]) -> Label[str]:
    """Return a JSON column as it is stored, for a query that may not need to parse it."""
    return type_coerce(column, Text).label(column.key)


def _key(name: str) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


def _number(name: str) -> Column[int]:
    return Column(name, BigInteger, nullable=False)


def _data() -> Column[Any]:
    """The column is named for its format, so that an older version which is still running can write nothing."""
    return Column(f"data_{FORMAT}", Json, key="data", nullable=False)


metadata = MetaData()

house_rules = Table(
    "house_rules", metadata, _key("place"), _key("scope"), Column("gm", BigInteger), _data(), Column("seen", BigInteger)
)

rolls = Table(
    "rolls",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False),
    _number("made"),
    _number("place"),
    _number("channel"),
    _number("user_id"),
    Column("call_id", BigInteger),
    Column("visibility", Text, nullable=False),
    Column("revealed", Boolean, nullable=False),
    Column("tally", Json, nullable=False),
    Column("is_effect", Boolean),  # true or null. An effect has no dice, and is kept for its buttons
    Column("taken_back", Boolean),  # true or null
    Column("wielder", Text),  # the name of the character whose weapon an attack was made with
    _data(),
    Index("rolls_by_age", "made"),
    Index("rolls_by_channel", "channel", "id"),
    Index("rolls_by_user", "user_id", "place", "id"),
    Index(
        "one_roll_for_a_call",
        "call_id",
        "user_id",
        unique=True,
        sqlite_where=text("call_id IS NOT NULL"),
    ),
)


@event.listens_for(rolls, "before_create")
def _index_only_answers(table: Table, connection: Connection, **_: Any) -> None:
    # Given to the index above, this would import PostgreSQL's whole dialect into every process.
    if connection.dialect.name == "postgresql":
        (index,) = (index for index in table.indexes if index.unique)
        index.dialect_options["postgresql"]["where"] = index.dialect_options["sqlite"]["where"]


calls = Table("calls", metadata, _key("id"), _number("made"), _number("channel"), _number("user_id"), _data())

sheets = Table(
    "sheets",
    metadata,
    _key("id"),
    _number("user_id"),
    Column("name", Text, nullable=False),  # folded
    _data(),
    Column("stunned_in", BigInteger),
    Column("title", Text),  # the name as it is shown, so that a list need not read each sheet
    Column("seen", BigInteger),
    Column("foe", Boolean),
    Column("vehicle", Boolean),  # so that a list of vehicles need not read each sheet; null until it is next saved
    Column("keeps_up", Boolean),  # a power
    Index("sheets_by_name", "user_id", "name", unique=True),
)

# Where `channel` is a campaign, the row is a place in its party.
active_sheets = Table(
    "active_sheets", metadata, _key("user_id"), _key("channel"), _number("sheet"), Index("parties", "channel")
)

campaigns = Table("campaigns", metadata, _key("id"), _number("place"), _data(), Index("campaigns_by_place", "place"))

campaign_log = Table(
    "campaign_log", metadata, _key("campaign"), _key("id"), _key("user_id"), Column("changed_by", BigInteger), _data()
)

awards = Table("awards", metadata, _key("id"), _key("user_id"), _number("campaign"), _number("made"), _data())

drafts = Table(
    "drafts", metadata, _key("user_id"), _number("id"), _number("made"), _data(), Column("sheet", BigInteger)
)

fights = Table(
    "fights",
    metadata,
    _key("channel"),
    _number("id"),
    _number("made"),
    _number("user_id"),
    _data(),
    Column("place", BigInteger),
    Index("fights_by_place", "place"),
)

fighters = Table(
    "fighters", metadata, _key("channel"), _key("position"), _number("user_id"), _data(), Column("sheet", BigInteger)
)

# A row is one step that can be taken back.
journal = Table(
    "journal",
    metadata,
    _key("id"),  # of the command or the press that made it
    _key("at"),  # microseconds, for their order
    _number("made"),
    _number("place"),
    _number("channel"),
    _number("user_id"),
    Column("cause", Text, nullable=False),
    Column("fight", BigInteger),
    Column("roll", BigInteger),
    Column("people", Text, nullable=False),  # the ids of all whose data it holds, each between spaces
    _data(),
    Index("steps_by_channel", "channel", "at"),
    Index("steps_by_fight", "fight", "at"),
    Index("steps_by_roll", "roll"),
    Index("steps_by_user", "user_id", "at"),
)

dev_guilds = Table("dev_guilds", metadata, _key("guild"))
