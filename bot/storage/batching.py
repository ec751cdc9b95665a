"""Share one trip to the database among everyone who is waiting: a trip costs more than a whole reply."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Generic, TypeVar

from sqlalchemy import Connection, Table

from bot.storage.database import READ_PATIENCE, Database, no_deadline, time_left

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Value = TypeVar("Value")
_GATHER_SECONDS = 0.003


class Batcher(Generic[Item, Outcome]):
    """Runs one batch at a time. What arrives meanwhile is the next batch."""

    def __init__(self, run: Callable[[list[Item], float], Awaitable[Outcome]], patience: float) -> None:
        self._run = run
        self._patience = patience
        self._waiting: list[tuple[Item, asyncio.Future[Outcome]]] = []
        self._deadline = 0.0
        self._usual_size = 1.0
        self._task: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Outcome]:
        """Return the future outcome of the batch that will hold this item."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + min(self._patience, time_left.get()())
        self._deadline = min(deadline, self._deadline) if self._waiting else deadline
        self._waiting.append((item, future := loop.create_future()))
        self._task = self._task or loop.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        no_deadline()  # this task outlives the caller whose context it copied
        while self._waiting:
            if self._usual_size > 2 * len(self._waiting):  # under load, the first of a wave waits for the rest
                await asyncio.sleep(_GATHER_SECONDS)
            batch = self._waiting
            self._waiting = []
            self._usual_size += (len(batch) - self._usual_size) / 4
            try:
                outcome = await self._run(
                    [item for item, _ in batch], self._deadline - asyncio.get_running_loop().time()
                )
            except Exception as error:
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            else:
                for _, future in batch:
                    if not future.done():
                        future.set_result(outcome)
        self._task = None


class Lookup(Generic[Value]):
    """Values by key, read in batches.

    The latest are remembered. That memory is `trusted` only where this process is the sole writer;
    elsewhere every `get` reads afresh, and memory is a last resort for when the database is down.
    """

    SIZE = 5_000

    def __init__(
        self,
        database: Database,
        table: Table,
        query: Callable[[Connection, Collection[int]], Mapping[int, Value]],
        *,
        trusted: bool,
    ) -> None:
        self._database = database
        self._query = query
        self._trusted = trusted
        self._batcher = Batcher(self._read, READ_PATIENCE)
        self._known: OrderedDict[int, Value] = OrderedDict()
        self._writes = 0
        database.watchers[table] = self._forget

    async def get(self, key: int) -> Value:
        if self._trusted and key in self._known:
            self._known.move_to_end(key)
            return self._known[key]
        return (await self._batcher.submit(key))[key]

    def last_known(self, key: int) -> Value | None:
        return self._known.get(key)

    def _forget(self, key: int) -> None:
        self._writes += 1
        self._known.pop(key, None)

    async def _read(self, keys: list[int], patience: float) -> Mapping[int, Value]:
        writes = self._writes
        found = await self._database.read(lambda connection: self._query(connection, set(keys)), patience)
        if writes == self._writes:  # or else what was read may be older than that write
            self._known.update(found)
            while len(self._known) > self.SIZE:
                self._known.popitem(last=False)
        return found
