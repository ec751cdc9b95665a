"""What each scope of a place says about the rules and the GM."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, insert, select

from bot.model.house import Mention, Setting, Settings
from bot.storage.database import touch
from bot.storage.tables import house_rules

_OF_PLACES = select(house_rules).where(house_rules.c.place.in_(bindparam("places")))


def of_places(connection: Connection, places: Collection[int]) -> dict[int, Settings]:
    found: dict[int, dict[int, Setting]] = {place: {} for place in places}
    for row in connection.execute(_OF_PLACES, {"places": list(places)}):
        gm = Mention(row.gm, row.data["gm_is_role"]) if row.gm else None
        found[row.place][row.scope] = Setting(row.data["preset"], tuple(row.data["switches"].items()), gm)
    return dict(found)


def of_place(connection: Connection, place: int) -> Settings:
    return of_places(connection, [place])[place]


def put(connection: Connection, place: int, scope: int, setting: Setting) -> None:
    reset(connection, place, scope)
    gm = setting.gm
    data = {"preset": setting.preset, "switches": dict(setting.switches), "gm_is_role": bool(gm and gm.is_role)}
    connection.execute(insert(house_rules).values(place=place, scope=scope, gm=gm and gm.id, data=data))


def reset(connection: Connection, place: int, scope: int) -> None:
    connection.execute(delete(house_rules).where(house_rules.c.place == place, house_rules.c.scope == scope))
    touch(connection, house_rules, place)
