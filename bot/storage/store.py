"""The database, with the three fast paths that every roll takes."""

from bot.model.rolls import StoredRoll
from bot.storage import house_rules, rolls, sheets, tables
from bot.storage.batching import Batcher, Lookup
from bot.storage.database import WRITE_PATIENCE, Database


class Store(Database):
    def __init__(self, url: str, *, shared: bool = False) -> None:
        """`shared` says that other processes write too, which is always assumed of PostgreSQL."""
        super().__init__(url)
        alone = self.is_sqlite and not shared
        self.house_rules = Lookup(self, tables.house_rules, house_rules.of_places, trusted=alone)
        self.active_sheets = Lookup(self, tables.sheets, sheets.active_for, trusted=alone)
        self.new_rolls = Batcher(self._add_rolls, WRITE_PATIENCE)

    async def _add_rolls(self, batch: list[StoredRoll], patience: float) -> None:
        await self.write(lambda connection: rolls.add(connection, *batch), patience)
