"""What every command needs first: its place's rules and its user's active sheets, read in batches and remembered.

That memory is `trusted` only where this process is the sole writer. Elsewhere each look reads afresh, and memory saves
decoding a sheet that has not changed, or stands in while the database is down.
"""

from collections.abc import Mapping

from sqlalchemy import Connection

from bot.model.house import PlaceSettings
from bot.model.ids import PlaceId, UserId
from bot.storage import places, sheets, tables
from bot.storage.batching import Batcher
from bot.storage.database import Database
from bot.storage.memory import Memory
from bot.storage.sheets import Active

_PLACES_BYTES = 3_000_000
_SHEETS_BYTES = 20_000_000
_Found = tuple[Mapping[int, PlaceSettings], Mapping[int, Active]]


class Lookups:
    def __init__(self, database: Database, *, trusted: bool) -> None:
        self._database = database
        self._trusted = trusted
        self._batcher = Batcher(self._read)
        self.places: Memory[int, PlaceSettings] = Memory(_PLACES_BYTES, _place_bytes)
        self.sheets: Memory[int, Active] = Memory(_SHEETS_BYTES, _active_bytes)
        database.watchers[tables.house_rules] = self.places.forget
        database.watchers[tables.sheets] = self.sheets.forget

    async def get(self, place_id: PlaceId, user: UserId) -> tuple[PlaceSettings, Active]:
        place = self.places.get(place_id) if self._trusted else None
        active = self.sheets.get(user) if self._trusted else None
        if place is not None and active is not None:
            return place, active
        found_places, found_sheets = await self._batcher.submit((place_id, user))
        return found_places[place_id], found_sheets[user]

    async def _read(self, wanted: list[tuple[int, int]]) -> _Found:
        def query(connection: Connection) -> _Found:
            return (
                places.by_ids(connection, {place for place, _ in wanted}),
                sheets.active_for(connection, {user: self.sheets.get(user) or {} for _, user in wanted}),
            )

        changes = (self.places.changes, self.sheets.changes)
        found_places, found_sheets = await self._database.read(query, self._database.patience.read, alone=True)
        if changes[0] == self.places.changes:  # or else what was read may be older than that write
            self.places.keep(found_places)
        if changes[1] == self.sheets.changes:
            self.sheets.keep(found_sheets)
        return found_places, found_sheets


def _place_bytes(place: PlaceSettings) -> int:
    return 400 + 600 * (len(place.settings) + len(place.campaigns)) + 50 * len(place.fights)


def _active_bytes(active: Active) -> int:
    """In memory, a sheet takes about twice as much as its JSON."""
    sizes = {sheet.id: sheet.stored.size for sheet in active.values() if sheet}
    return 250 + 100 * len(active) + sum(500 + 2 * size for size in sizes.values())
