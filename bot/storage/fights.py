"""Queries on fights and their fighters. `SceneStore` is the way to them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, insert, select, update

from bot.model.fights import Holder, StoredFight
from bot.model.house import Location
from bot.model.ids import ChannelId, SheetId, UserId
from bot.model.sheets import Sheet
from bot.storage import sheets
from bot.storage.codecs.fighters import fighter_from, fighter_row
from bot.storage.codecs.unreadable import decoding
from bot.storage.database import touch
from bot.storage.tables import Data, as_text, fighters, fights, house_rules
from core.combat.records import Fight, Fighter, Scene
from core.d6.rules import Rules
from core.sheets.formats import health_data, health_from

_FIGHTERS = (fighters.c.user_id.label("holder"), fighters.c.sheet, as_text(fighters.c.data).label("fighter"))
_OF_CHANNELS = (
    select(*fights.c["channel", "id", "user_id", "place"], as_text(fights.c.data), *_FIGHTERS)
    .outerjoin(fighters, fighters.c.channel == fights.c.channel)
    .where(fights.c.channel.in_([bindparam("channel"), bindparam("parent")]))
    .order_by(fighters.c.position)
)
_UPDATE = update(fights).where(fights.c.channel == bindparam("its_channel"))
_UPDATE_FIGHTER = update(fighters).where(
    fighters.c.channel == bindparam("its_channel"), fighters.c.position == bindparam("its_position")
)


def find(connection: Connection, where: Location, rules: Rules) -> tuple[StoredFight | None, dict[SheetId, Sheet]]:
    """Return a channel's fight, or in a thread with none its channel's, and the sheets of its fighters."""
    rows = connection.execute(_OF_CHANNELS, {"channel": where.channel, "parent": where.parent or 0}).all()
    rows = [row for row in rows if row.channel == where.channel] or rows
    if not rows:
        return None, {}
    their_sheets = sheets.by_ids(connection, {row.sheet for row in rows if row.sheet})
    with decoding("fight"):
        return _decoded(rows, their_sheets, rules), their_sheets


def _decoded(rows: Sequence[Row[*tuple[Any, ...]]], their_sheets: Mapping[SheetId, Sheet], rules: Rules) -> StoredFight:
    first = rows[0]
    data = from_json(first.data)
    left = tuple((name, health_from(health)) for name, health in data.get("left", ()))
    scene = Scene(rules, Fight(first.id, data["round"], data["turn"], data["joined"], frozenset(data["passed"]), left))
    holders: dict[int, Holder] = {}
    for row in filter(lambda row: row.fighter, rows):
        sheet = their_sheets.get(row.sheet)
        fighter = fighter_from(row.fighter, first.id, sheet)
        holders[fighter.number] = Holder(row.holder, sheet.id if sheet else None)
        scene = scene._replace(fighters=(*scene.fighters, fighter))
    for fighter in scene.fighters:
        if fighter.key:
            scene = scene.with_character(fighter, their_sheets[SheetId(fighter.key)].character)
    its_place = Location(first.place, first.channel, data["parent"])
    return StoredFight(first.id, its_place, first.user_id, scene, holders, data["pings"], data["moved_from"])


def save(connection: Connection, old: StoredFight | None, new: StoredFight | None, now: int) -> None:
    """Write the difference between a fight as it was read and as it is. Either may be no fight."""
    if old and not (new and new.id == old.id):  # a thread may start its own beside its channel's
        if not new:
            remove(connection, old.where)
        old = None
    if not new:
        return
    assert new.scene.fight
    _, this_round, turn, joined, passed, left = new.scene.fight
    channel = new.where.channel
    data: Data = {
        "parent": new.where.parent,
        "round": this_round,
        "turn": turn,
        "joined": joined,
        "passed": list(passed),
    }
    data["left"] = [(name, health_data(health)) for name, health in left]
    row = {"made": now, "data": data | {"pings": new.pings, "moved_from": new.moved_from}}
    if old:
        connection.execute(_UPDATE, row | {"its_channel": channel})
    else:
        ids = {"channel": channel, "id": new.id, "user_id": new.began_by, "place": new.where.place}
        connection.execute(insert(fights), row | ids)
        touch(connection, house_rules, new.where.place)
    _save_fighters(connection, channel, _lineup(old) if old else [], _lineup(new))


def remove(connection: Connection, where: Location) -> bool:
    """Delete a channel's own fight, and return whether it had one."""
    touch(connection, house_rules, where.place)
    connection.execute(delete(fighters).where(fighters.c.channel == where.channel))
    return bool(connection.execute(delete(fights).where(fights.c.channel == where.channel)).rowcount)


def where_with_sheets(connection: Connection, ids: Collection[SheetId]) -> list[Location]:
    return _where(connection, fights.c.channel.in_(select(fighters.c.channel).where(fighters.c.sheet.in_(ids))))


def where_with_user(connection: Connection, user: UserId) -> list[Location]:
    """Return where someone began a fight, or has a fighter."""
    fought_in = select(fighters.c.channel).where(fighters.c.user_id == user)
    return _where(connection, (fights.c.user_id == user) | fights.c.channel.in_(fought_in))


def where_idle_since(connection: Connection, then: int, most: int) -> list[Location]:
    return _where(connection, fights.c.made < then, most)


def _where(connection: Connection, which: ColumnElement[bool], most: int | None = None) -> list[Location]:
    rows = connection.execute(select(fights).where(which).limit(most))
    return [
        Location(row.place, row.channel, row.data.get("parent") if isinstance(row.data, dict) else None) for row in rows
    ]


def _lineup(stored: StoredFight) -> list[tuple[Fighter, Holder]]:
    return [(fighter, stored.holders[fighter.number]) for fighter in stored.scene.fighters]


def _save_fighters(
    connection: Connection, channel: ChannelId, old: list[tuple[Fighter, Holder]], new: list[tuple[Fighter, Holder]]
) -> None:
    changed = [
        fighter_row(*now) | {"its_channel": channel, "its_position": at}
        for at, (was, now) in enumerate(zip(old, new, strict=False))
        if was != now
    ]
    if changed:
        connection.execute(_UPDATE_FIGHTER, changed)
    if len(new) > len(old):
        added = [fighter_row(*new[at]) | {"channel": channel, "position": at} for at in range(len(old), len(new))]
        connection.execute(insert(fighters), added)
    elif len(new) < len(old):
        connection.execute(delete(fighters).where(fighters.c.channel == channel, fighters.c.position >= len(new)))
