"""Copy everything from one database to another, of either kind. A backup is a SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, create_engine, exists, insert, select
from sqlalchemy.exc import DatabaseError

from bot.storage.database import Database
from bot.storage.migrate import migrate, stored_format
from bot.storage.tables import FORMAT, metadata

_ROWS_AT_ONCE = 5_000


class BackupError(Exception):
    """A plain reason why nothing was copied."""


async def back_up(database: Database, path: Path) -> int:
    """Write one moment of a database, which may be in use, to a new file. Return the number of rows."""
    if path.exists():
        raise BackupError(f"{path} already exists. Choose a new name.")
    if database.is_sqlite and not Path(database.url.database or "").exists():
        raise BackupError(f"There is no database at {database.url.database}.")
    # The file takes its name only once it is whole.
    with TemporaryDirectory(dir=path.parent) as folder:
        with _sqlite_file(partial := Path(folder) / "backup") as target:
            migrate(target)
            rows = await database.read(lambda source: _copy(_snapshot(source), target), None)
        partial.rename(path)
    return rows


async def restore(database: Database, path: Path) -> int:
    """Fill an empty database from a backup, all or nothing. Return the number of rows."""
    if Path(f"{path}-wal").exists():
        raise BackupError(f"{path} is a database in use. Make a backup of it, and restore that.")
    # An older backup is migrated, so work on a copy.
    with TemporaryDirectory() as folder, _sqlite_file(Path(copyfile(path, Path(folder) / "backup"))) as source:
        if not stored_format(source):
            raise BackupError(f"{path} is not an opend6-bot backup.")
        migrate(source)
        await database.open()
        return await database.write(lambda target: _copy(source, _empty(target)), None)


@contextmanager
def _sqlite_file(path: Path) -> Iterator[Connection]:
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    try:
        with engine.begin() as connection:
            yield connection
    except DatabaseError as error:
        raise BackupError(f"The backup file cannot be used: {error.orig}.") from error
    finally:
        engine.dispose()


def _snapshot(source: Connection) -> Connection:
    sqlite = source.dialect.name == "sqlite"
    source.exec_driver_sql("BEGIN" if sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
    if stored_format(source) != FORMAT:
        raise BackupError("The database is empty, or from an older version. Start the bot once, then back up.")
    return source


def _empty(target: Connection) -> Connection:
    if any(target.scalar(select(exists().select_from(table))) for table in metadata.sorted_tables):
        raise BackupError("The database already holds data, so nothing was restored. Point DATABASE_URL at a new one.")
    return target


def _copy(source: Connection, target: Connection) -> int:
    copied = 0
    for table in metadata.sorted_tables:
        for rows in source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            target.execute(insert(table), [dict(row) for row in rows])
            copied += len(rows)
    return copied
