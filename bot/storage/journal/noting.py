"""Note each row that a write changes. Every query that changes a table which can be undone goes through here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, insert

from bot.storage.journal.facts import facts_of
from bot.storage.tables import Data

Versions = Callable[[Any, Any], tuple[Data | None, Data | None]]
"""Gives the facts of two versions of a row. That is put off until the write ends, since many are saved twice."""


@dataclass
class Noted:
    """One row, as a write found it and as it has left it so far. Either is None where there is no row."""

    table: str
    key: Data
    old: Any
    new: Any
    versions: Versions


@dataclass
class Notes:
    """All that one write has changed, in order."""

    rows: dict[tuple[Any, ...], Noted] = field(default_factory=dict)


def begin(connection: Connection) -> None:
    """Note the rest of this write."""
    connection.info["notes"] = Notes()


def stop(connection: Connection) -> Notes | None:
    """Note no more of this write, and return what has been noted. Unless that is kept, the write cannot be undone."""
    notes: Notes | None = connection.info.pop("notes", None)
    return notes


def of_rows(old: Data | None, new: Data | None) -> tuple[Data | None, Data | None]:
    return old and facts_of(old), new and facts_of(new)


def note(connection: Connection, table: str, key: Data, old: Any, new: Any, versions: Versions = of_rows) -> None:
    notes: Notes | None = connection.info.get("notes")
    if notes is not None:
        row = notes.rows.setdefault((table, *key.values()), Noted(table, key, old, new, versions))
        row.new = new


def insert_row(connection: Connection, table: Table, row: Data) -> None:
    connection.execute(insert(table).values(row))
    note(connection, table.name, _key_of(table, row), None, row)


def delete_rows(connection: Connection, table: Table, *which: ColumnElement[bool]) -> list[Data]:
    """Delete some rows, and return them."""
    found = connection.execute(delete(table).where(*which).returning(*table.c))
    rows = [columns_of(table, row) for row in found]
    for row in rows:
        note(connection, table.name, _key_of(table, row), row, None)
    return rows


def columns_of(table: Table, row: Iterable[Any]) -> Data:
    """Return a whole row of a table by the names of its columns."""
    return dict(zip(table.c.keys(), row, strict=True))


def _key_of(table: Table, row: Data) -> Data:
    return {column.key: row[column.key] for column in table.primary_key}
