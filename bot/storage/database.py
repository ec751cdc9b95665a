"""Run queries for as long as the database keeps answering, and never change anything after giving up.

A query is a plain function of a `Connection`. One that writes is a transaction, and any exception
undoes all of it. `locks` says how writers keep out of each other's way.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, CursorResult, Row, Select, Table
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from bot.model.cost import timed
from bot.model.errors import Unavailable, Unconfirmed
from bot.storage.files import make_private
from bot.storage.links import Links, empty_log
from bot.storage.migrate import migrate, stored_format
from bot.storage.urls import read_url

log = logging.getLogger(__name__)
T = TypeVar("T")
Query = Callable[[Connection], T]

_BATCH_BYTES = 300_000
_TRIPS_IN_A_STATEMENT = 4
LONG_PATIENCE = 60.0  # seconds, for work behind a deferred reply


class Patience(NamedTuple):
    """How many seconds of silence the database is allowed while someone waits, beyond what its distance explains."""

    read: float = 0.7
    write: float = 1.1
    connect: float = 5.0  # unless it was silent last time too
    reply: float = 1.8  # for all that one reply needs, before it is acknowledged. Discord allows three


USUAL_PATIENCE = Patience()


def rows_within_bytes(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Row[Any]]:
    """Return a query's first rows, until their `data`, as text, is a batch's worth."""
    found = []
    room = _BATCH_BYTES
    with streamed(connection, query, 16) as rows:
        for row in rows:
            found.append(row)
            room -= len(row.data)
            if room < 0:
                break
    return found


def streamed(connection: Connection, query: Select[*tuple[Any, ...]], at_once: int) -> CursorResult[Any]:
    """Fetch a query's rows a few at a time. Use it in a `with`: SQLite cannot write past a cursor that is left open."""
    return connection.execute(query.execution_options(yield_per=at_once))


def is_writing(connection: Connection) -> bool:
    return connection.info.get("touched") is not None


def touch(connection: Connection, table: Table, key: int) -> None:
    """Note that this write changes a key's rows, so that the table's watcher hears of it when the write ends."""
    connection.info["touched"].append((table, key))


@dataclass
class _Attempt:
    heard: float = field(default_factory=time.perf_counter)  # when the database last moved it on
    connecting: bool = False
    driver: Any = None  # PostgreSQL's connection, while it has one
    abandoned: bool = False
    committing: bool = False


class Database:
    def __init__(self, url: str, patience: Patience = USUAL_PATIENCE) -> None:
        self.patience = patience
        address = read_url(url)
        self.file = address.file
        self.is_sqlite = self.file is not None
        if address.ignored:
            log.warning("The PostgreSQL driver has no use for these in DATABASE_URL: %s", ", ".join(address.ignored))
        self.links = Links(address)
        self._writer: AbstractAsyncContextManager[None] = asyncio.Lock() if self.is_sqlite else nullcontext()
        self._is_open = False
        self._was_silent = False
        self.watchers: dict[Table, Callable[[int], None]] = {}
        self._running: set[asyncio.Task[Any]] = set()

    async def open(self) -> None:
        """Create or migrate the database. One from a newer version is refused before anything is written."""
        if self._is_open:
            return
        if self.file:
            try:
                make_private(self.file)
            except OSError as error:
                raise _unavailable(error) from error
        await self.read(stored_format)
        if self.is_sqlite:
            await self.read(lambda c: c.exec_driver_sql("PRAGMA journal_mode = WAL").all())
        await self.write(migrate, None)
        if not self.is_sqlite:
            await self._within(LONG_PATIENCE, self.links.survey(), _Attempt())
        self._is_open = True

    async def close(self) -> None:
        if self._running:
            await asyncio.wait(self._running, timeout=6)
        await self.links.close()

    async def wipe_log(self) -> None:
        """Leave nothing readable in SQLite's log of what was just deleted."""
        if self.is_sqlite:
            async with self._writer:
                await self.read(empty_log)

    async def read(self, query: Query[T], patience: float | None = LONG_PATIENCE, *, alone: bool = False) -> T:
        """Run a query that changes nothing. If each of its statements can stand `alone`, that saves two round trips."""
        attempt = _Attempt()
        alone = alone and not (self.is_sqlite or self.links.is_pooled)
        return await self._within(patience, self._read(query, attempt, alone=alone), attempt)

    async def write(self, query: Query[T], patience: float | None = LONG_PATIENCE) -> T:
        attempt = _Attempt()
        return await self._within(patience, self._write(query, attempt), attempt)

    async def _within(self, patience: float | None, work: Coroutine[Any, Any, T], attempt: _Attempt) -> T:
        # Cancelling would leave the outcome unknown, so late work runs on and rolls itself back.
        task = asyncio.create_task(timed(work))
        self._running.add(task)
        task.add_done_callback(self._finished)
        if not await self._is_done_before_silence(task, attempt, patience):
            attempt.abandoned = self._was_silent = True
            self.links.cut(attempt.driver)
            log.warning("The database did not answer in time")
            raise Unconfirmed if attempt.committing else Unavailable
        try:
            return task.result()
        except Exception as error:
            if not isinstance(error, SQLAlchemyError | OSError) and not type(error).__module__.startswith("asyncpg"):
                raise
            if attempt.committing and not self.is_sqlite:
                raise Unconfirmed from error
            raise _unavailable(error) from error

    async def _is_done_before_silence(self, task: asyncio.Task[Any], attempt: _Attempt, patience: float | None) -> bool:
        """Wait for work while it moves. The first connection that goes quiet is cut, which makes it start again."""
        may_start_again = not self._was_silent
        while not task.done():
            allowed = (patience or inf) + _TRIPS_IN_A_STATEMENT * self.links.distance
            if attempt.committing or (attempt.connecting and not self._was_silent):
                allowed += self.patience.connect if attempt.connecting else self.patience.write
            if (left := attempt.heard + allowed - time.perf_counter()) > 0:
                await asyncio.wait([task], timeout=patience and min(left, patience))
            elif may_start_again and attempt.driver and not attempt.committing:
                may_start_again = False
                attempt.heard = time.perf_counter()
                self.links.cut(attempt.driver)
            else:
                return False
        return True

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            task.exception()  # an abandoned attempt's error has nobody left to hear it

    async def _read(self, query: Query[T], attempt: _Attempt, *, alone: bool = False) -> T:
        try:
            return await self._run(query, attempt, alone=alone)
        except DBAPIError as error:
            if not error.connection_invalidated or attempt.committing or attempt.abandoned:
                raise
        return await self._run(query, attempt, alone=alone)  # the pool's connection had gone stale

    async def _run(self, query: Query[T], attempt: _Attempt, *, alone: bool) -> T:
        def heard(*_: object) -> None:
            attempt.heard = time.perf_counter()

        def run(connection: Connection) -> T:
            heard()
            attempt.connecting = self._was_silent = False
            if attempt.abandoned:
                raise Unavailable
            if not self.is_sqlite:
                attempt.driver = connection.connection.driver_connection
            if alone:
                connection.execution_options(isolation_level="AUTOCOMMIT")
            connection.info["touched"] = None
            connection.info["heard"] = heard
            return query(connection)

        attempt.connecting = not self.is_sqlite
        try:
            async with self.links.connect() as connection:
                return await connection.run_sync(run)
        finally:
            attempt.driver = None

    async def _write(self, query: Query[T], attempt: _Attempt) -> T:
        touched: list[tuple[Table, int]] = []

        def transaction(connection: Connection) -> T:
            connection.info["touched"] = touched
            connection.info["signed"] = connection.info["notes"] = None
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            result = query(connection)
            if attempt.abandoned:
                raise Unavailable
            attempt.committing = True
            connection.info["heard"]()
            connection.commit()
            return result

        try:
            async with self._writer:
                with suppress(IntegrityError):  # another process made the same row first; a second look will see it
                    return await self._read(transaction, attempt)
                return await self._read(transaction, attempt)
        finally:
            for table, key in touched:
                if watcher := self.watchers.get(table):
                    watcher(key)


def _unavailable(error: Exception) -> Unavailable:
    cause = getattr(error, "orig", None) or error
    # PostgreSQL quotes the offending values after the first line.
    reason = f"{type(cause).__name__}: {str(cause).partition(chr(10))[0]}"
    if "root certificate file" in reason:  # which sslmode=verify-full needs
        reason += ". Add sslrootcert=system to DATABASE_URL, or the path of your provider's certificate."
    log.warning("The database failed: %s", reason)
    return Unavailable(reason)
