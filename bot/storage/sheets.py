"""Character sheets, which of them is active where, and imports that await a decision."""

import secrets
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from bot.storage.database import first_row, touch
from bot.storage.records import Gone, Where
from bot.storage.tables import active_sheets, drafts, sheets
from core import Character, DiceError, Rules, limits
from core.play.character import Points
from core.play.sheet_format import sheet_data, sheet_from
from core.text import fold


class Sheet(NamedTuple):
    id: int
    user: int
    character: Character


Active = Mapping[int, Sheet]
"""One user's active sheets, by channel."""


def active_for(connection: Connection, users: Collection[int]) -> dict[int, Active]:
    query = select(active_sheets.c.channel, sheets).join(sheets, sheets.c.id == active_sheets.c.sheet)
    found: dict[int, dict[int, Sheet]] = {user: {} for user in users}
    for row in connection.execute(query.where(active_sheets.c.user_id.in_(users))):
        found[row.user_id][row.channel] = _sheet(row)
    return dict(found)


def active_at(active: Active, where: Where) -> Sheet | None:
    """Return the sheet that is active in a channel. A thread falls back on its parent."""
    return active.get(where.channel) or active.get(where.parent or 0)


def by_id(connection: Connection, sheet_id: int | None, *, lock: bool = False) -> Sheet | None:
    return _one(connection, sheets.c.id == sheet_id, lock) if sheet_id else None


def by_ids(connection: Connection, ids: Collection[int], *, lock: bool = False) -> dict[int, Sheet]:
    query = select(sheets).where(sheets.c.id.in_(ids)).order_by(sheets.c.id)  # one order of locks, so no deadlock
    return {row.id: _sheet(row) for row in connection.execute(query.with_for_update() if lock else query)}


def by_name(connection: Connection, user: int, name: str, *, lock: bool = False) -> Sheet | None:
    return _one(connection, (sheets.c.user_id == user) & (sheets.c.name == fold(name).replace("\0", "")), lock)


def names(connection: Connection, user: int) -> list[str]:
    query = select(sheets.c.data).where(sheets.c.user_id == user).order_by(sheets.c.name)
    return [data["name"] for data in connection.scalars(query)]


def put(connection: Connection, user: int, character: Character) -> Sheet:
    """Add a sheet, or replace the user's sheet of the same name."""
    if old := by_name(connection, user, character.name, lock=True):
        return save(connection, old, character)
    if (connection.scalar(select(func.count()).where(sheets.c.user_id == user)) or 0) >= limits.SHEETS:
        raise DiceError(
            f"That would pass the limit of {limits.SHEETS} sheets, so nothing was saved. Delete some first."
        )
    new = Sheet(secrets.randbits(62) + 1, user, character)
    row = {"id": new.id, "user_id": user, "name": fold(character.name), "data": sheet_data(character)}
    connection.execute(insert(sheets).values(row))
    return new


def save(connection: Connection, sheet: Sheet, character: Character) -> Sheet:
    """Change a sheet that this transaction has locked."""
    name = fold(character.name)
    if name != fold(sheet.character.name) and by_name(connection, sheet.user, name):
        raise DiceError(f"You already have a sheet named {character.name}.")
    connection.execute(update(sheets).where(sheets.c.id == sheet.id).values(name=name, data=sheet_data(character)))
    touch(connection, sheets, sheet.user)
    return sheet._replace(character=character)


def spend(connection: Connection, sheet_id: int | None, points: Points, rules: Rules, number: int = 1) -> None:
    """Take points off a sheet, if there is one."""
    if sheet := by_id(connection, sheet_id, lock=True):
        save(connection, sheet, sheet.character.spend(points, rules, number))


def activate(connection: Connection, sheet: Sheet, channel: int) -> None:
    deactivate(connection, sheet.user, channel)
    connection.execute(insert(active_sheets).values(user_id=sheet.user, channel=channel, sheet=sheet.id))


def deactivate(connection: Connection, user: int, channel: int) -> None:
    connection.execute(delete(active_sheets).where(active_sheets.c.user_id == user, active_sheets.c.channel == channel))
    touch(connection, sheets, user)


def remove(connection: Connection, sheet: Sheet) -> None:
    connection.execute(delete(sheets).where(sheets.c.id == sheet.id))
    of_user = active_sheets.c.user_id == sheet.user
    connection.execute(delete(active_sheets).where(of_user, active_sheets.c.sheet == sheet.id))
    touch(connection, sheets, sheet.user)


def put_draft(connection: Connection, user: int, draft_id: int, made: int, text: str) -> None:
    """Keep an import's text until it is saved or dropped. A user has one at a time."""
    connection.execute(delete(drafts).where(drafts.c.user_id == user))
    connection.execute(insert(drafts).values(user_id=user, id=draft_id, made=made, data={"text": text}))


def draft(connection: Connection, user: int, draft_id: int) -> str:
    data = connection.scalar(select(drafts.c.data).where(drafts.c.user_id == user, drafts.c.id == draft_id))
    if not data:
        raise Gone
    return str(data["text"])


def drop_draft(connection: Connection, user: int, draft_id: int) -> None:
    if not connection.execute(delete(drafts).where(drafts.c.user_id == user, drafts.c.id == draft_id)).rowcount:
        raise Gone


def _one(connection: Connection, which: ColumnElement[bool], lock: bool) -> Sheet | None:
    query = select(sheets).where(which)
    row = first_row(connection, query, lock=lock)
    return _sheet(row) if row else None


def _sheet(row: Row[Any]) -> Sheet:
    return Sheet(row.id, row.user_id, sheet_from(row.data))
