"""The rules and the GM of a server, a channel or a thread."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, insert, select

from bot.storage.database import first_row, touch
from bot.storage.records import Where
from bot.storage.tables import Data, house_rules
from core import Rules

SERVER = 0
"""The scope of a whole server. Any other scope is a channel."""


class Gm(NamedTuple):
    id: int
    is_role: bool


class Setting(NamedTuple):
    """What one scope says. Whatever it leaves unsaid comes from the next wider one."""

    preset: str | None = None
    switches: tuple[tuple[str, Any], ...] = ()
    gm: Gm | None = None


class House(NamedTuple):
    """What holds in one channel."""

    preset: str
    rules: Rules
    gm: Gm | None


Settings = Mapping[int, Setting]


def of_places(connection: Connection, places: Collection[int]) -> dict[int, Settings]:
    found: dict[int, dict[int, Setting]] = {place: {} for place in places}
    for row in connection.execute(select(house_rules).where(house_rules.c.place.in_(places))):
        found[row.place][row.scope] = _setting(row)
    return dict(found)


def house_at(settings: Settings, where: Where | None) -> House:
    """Return what holds in a channel, or with None in the server at large."""
    scopes = (SERVER, where.parent, where.channel) if where else (SERVER,)
    return _layered(tuple([settings[scope] for scope in scopes if scope is not None and scope in settings]))


def change(connection: Connection, place: int, scope: int, preset: str | None, switches: Data, gm: Gm | None) -> None:
    """Change what one scope says. A preset starts its switches afresh."""
    here = house_rules.c.place == place, house_rules.c.scope == scope
    row = first_row(connection, select(house_rules).where(*here), lock=True)
    old = _setting(row) if row else Setting()
    gm = gm or old.gm
    data = {
        "preset": preset or old.preset,
        "switches": switches if preset else dict(old.switches) | switches,
        "gm_is_role": bool(gm and gm.is_role),
    }
    if row:
        connection.execute(house_rules.update().where(*here).values(gm=gm and gm.id, data=data))
    else:
        connection.execute(insert(house_rules).values(place=place, scope=scope, gm=gm and gm.id, data=data))
    touch(connection, house_rules, place)


def reset(connection: Connection, place: int, scope: int) -> None:
    connection.execute(delete(house_rules).where(house_rules.c.place == place, house_rules.c.scope == scope))
    touch(connection, house_rules, place)


def _setting(row: Row[Any]) -> Setting:
    gm = Gm(row.gm, row.data["gm_is_role"]) if row.gm else None
    return Setting(row.data["preset"], tuple(row.data["switches"].items()), gm)


@lru_cache(maxsize=1024)
def _layered(widest_first: tuple[Setting, ...]) -> House:
    house = House("opend6", Rules.preset("opend6"), None)
    for preset, switches, gm in widest_first:
        rules = Rules.preset(preset) if preset else house.rules
        house = House(preset or house.preset, replace(rules, **dict(switches)), gm or house.gm)
    return house
