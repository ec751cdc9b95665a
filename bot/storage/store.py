"""The database, with the two fast paths that every roll takes."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from weakref import WeakValueDictionary

from sqlalchemy import Connection, select

from bot.model.ids import PlaceId
from bot.storage import rolls, tables
from bot.storage.batching import Batcher
from bot.storage.database import USUAL_PATIENCE, Database, Patience
from bot.storage.lookups import Lookups
from bot.storage.tables import Data


class Store(Database):
    def __init__(self, url: str, patience: Patience = USUAL_PATIENCE, *, shared: bool = False) -> None:
        """`shared` says that other processes write too, which is always assumed of PostgreSQL."""
        super().__init__(url, patience)
        self.lookups = Lookups(self, trusted=self.is_sqlite and not shared)
        self.new_rolls: Batcher[Data, None] = Batcher(self._add_rolls)
        self._turns: WeakValueDictionary[PlaceId, asyncio.Lock] = WeakValueDictionary()

    def turn_at(self, place: PlaceId) -> AbstractAsyncContextManager[object]:
        """Queue a place's writers here. Waiting in PostgreSQL would hold a connection, and look like its silence."""
        return nullcontext() if self.is_sqlite else self._turns.setdefault(place, asyncio.Lock())

    async def prove_working(self, patience: float) -> None:
        """Read every table and save a roll, or raise `Unavailable`. A full disk still answers a plain query."""
        await self.write(_probe, patience)

    async def _add_rolls(self, rows: list[Data]) -> None:
        await self.write(lambda connection: rolls.add_rows(connection, rows), self.patience.write)


def _probe(connection: Connection) -> None:
    for table in tables.metadata.sorted_tables:
        connection.execute(select(table).limit(1)).all()
    rolls.add_and_remove_one(connection)
