"""What each scope of a place says about the rules and the GM."""

from sqlalchemy import Connection, select

from bot.model.errors import Unreadable
from bot.model.house import SERVER, Mention, PlaceSettings, Setting, house_of
from bot.model.ids import PlaceId, Scope, UserId
from bot.storage.codecs.unreadable import decoding
from bot.storage.database import touch
from bot.storage.journal import noting
from bot.storage.tables import Data, house_rules


def setting_from(gm: int | None, data: Data) -> Setting:
    with decoding("set of rules"):
        named = Mention(gm, data["gm_is_role"], data.get("gm_name", "")) if gm else None
        setting = Setting(data["preset"], tuple(data["switches"].items()), named)
        house_of(PlaceSettings({SERVER: setting}))  # so that a wrong switch fails here
        return setting


def put(connection: Connection, place: PlaceId, scope: Scope, setting: Setting) -> None:
    reset(connection, place, scope)
    gm = setting.gm
    data = {"preset": setting.preset, "switches": dict(setting.switches), "gm_is_role": bool(gm and gm.is_role)}
    named = {"gm_name": gm.name} if gm else {}
    noting.insert_row(
        connection, house_rules, {"place": place, "scope": scope, "gm": gm and gm.id, "data": data | named}
    )


def unname(connection: Connection, user: UserId) -> None:
    """Leave every scope that names someone as its GM without one."""
    for row in connection.execute(select(house_rules).where(house_rules.c.gm == user)).all():
        try:
            put(connection, row.place, row.scope, setting_from(None, row.data))
        except Unreadable:
            reset(connection, row.place, row.scope)


def reset(connection: Connection, place: PlaceId, scope: Scope) -> None:
    noting.delete_rows(connection, house_rules, house_rules.c.place == place, house_rules.c.scope == scope)
    touch(connection, house_rules, place)
