"""The connections to a database: how they are made, how far they reach, and how dead ones are dropped."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakSet

from sqlalchemy import Connection, event
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage.urls import Address

# A pooler may give each transaction another connection, so no prepared statement can be kept or named.
_FOR_A_POOLER = {"statement_cache_size": 0, "prepared_statement_cache_size": 0, "prepared_statement_name_func": str}
_MOST_CONNECTIONS = 10
_CONNECTION_LIMITS = """
    SELECT rolconnlimit FROM pg_roles WHERE rolname = session_user
    UNION SELECT datconnlimit FROM pg_database WHERE datname = current_database()
    UNION SELECT current_setting('max_connections')::int
"""


class Links:
    """Until `survey` has found otherwise, PostgreSQL is taken to be behind a pooler."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._idle: WeakSet[Any] = WeakSet()
        self.is_pooled = not address.file
        self.distance = 0.0  # seconds for a round trip
        self._size = _MOST_CONNECTIONS
        self.engine = self._new_engine()

    async def survey(self) -> None:
        """Learn how far away PostgreSQL is, whether a pooler stands in between, and how many connections it allows."""
        async with self.connect() as connection:
            driver = await driver_of(connection)
            trips = []
            for _ in range(3):
                began = time.perf_counter()
                await driver.execute("SELECT 1")
                trips.append(time.perf_counter() - began)
            answering = (await connection.exec_driver_sql("SELECT pg_backend_pid()")).scalar()
            limits = (await connection.exec_driver_sql(_CONNECTION_LIMITS)).scalars().all()
        self.distance = min(trips)
        is_pooled = self._address.is_pooled or answering != driver.get_server_pid()
        allowed = min(limit for limit in limits if limit > 0)  # -1 stands for no limit
        size = min(_MOST_CONNECTIONS, max(1, allowed // 2))  # the rest are for a backup, or an upgrade's new process
        if (is_pooled, size) != (self.is_pooled, self._size):
            await self.close()
            self.is_pooled = is_pooled
            self._size = size
            self.engine = self._new_engine()
            async with self.connect():  # so that the first command need not
                pass

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[AsyncConnection]:
        connection = await self.engine.connect()
        try:
            yield connection
        finally:
            await connection.close()

    def cut(self, silent: Any) -> None:
        """Drop a connection that has gone quiet, and all that are idle, which most likely have too."""
        for driver in filter(None, (silent, *self._idle)):
            driver.terminate()

    async def close(self) -> None:
        self.cut(None)  # a polite goodbye could wait for ever
        await self.engine.dispose()

    def _new_engine(self) -> AsyncEngine:
        address = self._address
        engine = create_async_engine(
            address.url,
            hide_parameters=True,
            pool_size=self._size,
            max_overflow=0,
            pool_timeout=5,
            pool_use_lifo=True,  # SQLite empties a connection's page cache whenever another has written
            connect_args=address.connect_args | (_FOR_A_POOLER if self.is_pooled else {}),
        )
        event.listen(engine.sync_engine, "before_cursor_execute", _note_progress)
        if address.file:
            event.listen(engine.sync_engine, "connect", _tune_sqlite)
        else:
            event.listen(engine.sync_engine, "checkin", self._note_idle)
            event.listen(engine.sync_engine, "checkout", lambda own, *_: self._idle.discard(own.driver_connection))
        return engine

    def _note_idle(self, own: Any, _record: Any) -> None:
        if own:  # or else it has been cut
            self._idle.add(own.driver_connection)


async def driver_of(connection: AsyncConnection) -> Any:
    return (await connection.get_raw_connection()).driver_connection


def empty_log(connection: Connection) -> None:
    """Empty SQLite's write-ahead log, unless someone is reading it. Waiting for them would hold up every write."""
    usual = connection.exec_driver_sql("PRAGMA busy_timeout").scalar()
    connection.exec_driver_sql("PRAGMA busy_timeout = 100")
    try:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual}")


def _note_progress(connection: Connection, *_: object) -> None:
    if heard := connection.info.get("heard"):
        heard()


def _tune_sqlite(connection: Any, _record: Any) -> None:
    connection.execute("PRAGMA secure_delete = ON")  # what a user has deleted is overwritten
    connection.execute("PRAGMA cache_size = -1000")  # KiB; the system caches the file too
    connection.execute("PRAGMA synchronous = NORMAL")  # a commit outlives the process, if not a power cut
    connection.execute("PRAGMA wal_autocheckpoint = 8000")  # pages; busy ones are then copied back less often
