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
from bot.storage.journal import noting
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
    """Return a channel's fight, or in a thread with none its channel's, and the sheets of its fighters.

    All its fighters are in the order of their rows, hidden or not, since `save` writes the difference row by row.
    """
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
    if old and new and new.id != old.id:  # a thread may start its own beside its channel's
        old = None
    _note_changes(connection, old, new, now)
    if not new:
        if old:
            remove(connection, old.where)
        return
    row = _fight_row(new, now)
    if old:
        connection.execute(_UPDATE, {"made": now, "data": row["data"], "its_channel": new.where.channel})
    else:
        connection.execute(insert(fights), row)
        touch(connection, house_rules, new.where.place)
    _save_fighters(connection, new.where.channel, _lineup(old) if old else [], _lineup(new))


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


def _fight_row(stored: StoredFight, now: int) -> Data:
    fight = stored.scene.fight
    assert fight
    data = {
        "parent": stored.where.parent,
        "round": fight.round,
        "turn": fight.turn,
        "joined": fight.joined,
        "passed": sorted(number for number in fight.passed if number),
        "left": [(name, health_data(health)) for name, health in fight.wounds_of_leavers],
        "pings": stored.pings,
        "moved_from": stored.moved_from,
    }
    where = stored.where
    return {
        "channel": where.channel,
        "id": stored.id,
        "user_id": stored.began_by,
        "place": where.place,
        "made": now,
        "data": data,
    }


def _note_changes(connection: Connection, old: StoredFight | None, new: StoredFight | None, now: int) -> None:
    def fight_versions(*versions: StoredFight | None) -> tuple[Data | None, Data | None]:
        return noting.of_rows(*(version and _fight_row(version, now) for version in versions))

    def fighter_versions(*versions: tuple[Fighter, Holder] | None) -> tuple[Data | None, Data | None]:
        return noting.of_rows(*(version and fighter_row(*version) for version in versions))

    either = new or old
    if not either:
        return
    channel = either.where.channel
    before, after = ({pair[0].number: pair for pair in _lineup(one)} if one else {} for one in (old, new))
    for number in before | after:
        if before.get(number) != after.get(number):
            key = {"channel": channel, "number": number}
            noting.note(connection, "fighters", key, before.get(number), after.get(number), fighter_versions)
    noting.note(connection, "fights", {"channel": channel}, old, new, fight_versions)


def _lineup(stored: StoredFight) -> list[tuple[Fighter, Holder]]:
    return [(fighter, stored.holders[fighter.number]) for fighter in stored.scene.fighters + stored.scene.hidden]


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
