"""All that holds throughout one server or DM."""

from collections.abc import Collection

from sqlalchemy import Connection

from bot.model.house import Place
from bot.storage import house_rules


def by_ids(connection: Connection, ids: Collection[int]) -> dict[int, Place]:
    return {place: Place(settings) for place, settings in house_rules.of_places(connection, ids).items()}
