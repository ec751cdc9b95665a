"""Copy everything from one database to another, of either kind. A backup is a SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, MetaData, create_engine, exists, insert, select
from sqlalchemy.exc import DatabaseError

from bot.storage.database import Database
from bot.storage.files import make_private
from bot.storage.migrate import migrate, stored_format, upgrade
from bot.storage.tables import metadata

_ROWS_AT_ONCE = 500


class BackupError(Exception):
    """A plain reason why nothing was copied."""


async def back_up(database: Database, path: Path) -> int:
    """Write one moment of a database, which may be in use, to a new file. Return the number of rows."""
    if path.exists():
        raise BackupError(f"{path} already exists. Choose a new name.")
    if database.file and not database.file.exists():
        raise BackupError(f"There is no database at {database.file}.")
    # The file takes its name only once it is whole.
    with TemporaryDirectory(dir=path.parent) as folder:
        with _sqlite_file(partial := Path(folder) / "backup") as target:
            rows = await database.read(lambda source: _back_up(_snapshot(source), target), None)
        make_private(partial)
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
    return source


def _back_up(source: Connection, target: Connection) -> int:
    """A backup has its database's format, so one can be taken before an upgrade has migrated anything."""
    found = stored_format(source)
    if not found:
        raise BackupError("The database is empty. Start the bot once, then back up.")
    upgrade(target, found)
    return _copy(source, target)


def _empty(target: Connection) -> Connection:
    if any(target.scalar(select(exists().select_from(table))) for table in metadata.sorted_tables):
        raise BackupError("The database already holds data, so nothing was restored. Point DATABASE_URL at a new one.")
    return target


def _copy(source: Connection, target: Connection) -> int:
    copied = 0
    layout = MetaData()
    layout.reflect(target, only=lambda name, _: name in metadata.tables)
    for table in layout.sorted_tables:
        for rows in source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            target.execute(insert(table), [dict(row) for row in rows])
            copied += len(rows)
    return copied
