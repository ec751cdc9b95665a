"""Queries on many rolls."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import Connection, or_, select

from bot.model.history import PastRoll
from bot.model.house import Location
from bot.model.ids import PlaceId, UserId
from bot.storage.codecs.history import past_roll_from
from bot.storage.codecs.unreadable import each_readable
from bot.storage.database import rows_within_bytes, streamed
from bot.storage.tables import as_text, rolls
from core.combat.records import Arms
from core.play.luck import Luck

LUCK_ROLLS = 2_000
_ROLLS_SEARCHED_FOR_ARMS = 200
_UNPARSED = [as_text(column) if column is rolls.c.data else column for column in rolls.c if column.key != "tally"]
_OPEN = or_(rolls.c.visibility == "everyone", rolls.c.revealed)


class Viewer(NamedTuple):
    user: UserId
    is_gm: bool


def recent(
    connection: Connection,
    where: Location,
    viewer: Viewer,
    user: UserId | None,
    before: int | None,
    most: int,
    *,
    whole: bool,
) -> list[PastRoll]:
    """Return the channel's rolls that the viewer may see, newest first."""
    visible = _OPEN | ((rolls.c.user_id == viewer.user) & (rolls.c.visibility != "blind"))
    if viewer.is_gm:
        visible |= rolls.c.visibility != "me"
    query = select(*_UNPARSED).where(visible, rolls.c.is_effect.is_(None)).order_by(rolls.c.id.desc()).limit(most)
    if user:  # "+ 0" keeps the planner on the user's index, which is the shorter walk
        query = query.where(rolls.c.user_id == user, rolls.c.place == where.place, rolls.c.channel + 0 == where.channel)
    else:
        query = query.where(rolls.c.channel == where.channel)
    if before:
        query = query.where(rolls.c.id < before)
    if not whole:
        return each_readable("roll", past_roll_from, rows_within_bytes(connection, query))
    with streamed(connection, query, 2) as rows:
        return each_readable("roll", past_roll_from, rows)


def by_ids(connection: Connection, ids: Collection[int]) -> dict[int, PastRoll]:
    found = connection.execute(select(*_UNPARSED).where(rolls.c.id.in_(ids))) if ids else ()
    return {roll.id: roll for roll in each_readable("roll", past_roll_from, found)}


def recently_typed(connection: Connection, place: PlaceId, user: UserId) -> list[str]:
    """Return what a user has lately asked to roll here, newest first."""
    query = select(as_text(rolls.c.data)).where(rolls.c.user_id == user, rolls.c.place == place)
    rows = rows_within_bytes(connection, query.order_by(rolls.c.id.desc()).limit(16))
    return list(filter(None, dict.fromkeys(each_readable("roll", lambda row: from_json(row.data).get("dice"), rows))))


def arms_used(connection: Connection, place: PlaceId, user: UserId, wielder: str) -> tuple[Arms, ...]:
    """Return what one of a user's characters has lately attacked with here, newest first."""
    own = (rolls.c.user_id == user) & (rolls.c.place == place)
    latest = select(rolls.c.id).where(own).order_by(rolls.c.id.desc()).limit(_ROLLS_SEARCHED_FOR_ARMS)
    query = select(as_text(rolls.c.data)).where(rolls.c.id.in_(latest), rolls.c.wielder == wielder)
    found = rows_within_bytes(connection, query.order_by(rolls.c.id.desc()))
    return tuple(dict.fromkeys(each_readable("roll", _arms_in, (row.data for row in found))))


def _arms_in(text: str) -> Arms:
    attack = from_json(text)["attack"]
    return Arms(attack.get("weapon", ""), attack.get("skill", ""))


def luck(connection: Connection, place: PlaceId, user: UserId) -> tuple[int, Luck]:
    """Return how many of a user's latest open rolls were counted, and their dice."""
    query = select(rolls.c.tally).where(rolls.c.user_id == user, rolls.c.place == place, _OPEN)
    tallies = connection.scalars(query.order_by(rolls.c.id.desc()).limit(LUCK_ROLLS)).all()
    tallies = [tally for tally in tallies if isinstance(tally, list) and any(tally)]
    return len(tallies), Luck.of(tallies)
