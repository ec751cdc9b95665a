"""Character sheets, and which of them is active where. A write locks each sheet that it reads."""

import secrets
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from bot.model.actors import Sheet
from bot.storage.database import is_writing, touch
from bot.storage.tables import active_sheets, sheets
from core import Character
from core.sheets.formats import sheet_data, sheet_from
from core.text import fold

Active = Mapping[int, Sheet | None]
"""One user's active sheets, by channel. None is a choice to play without, whatever a wider scope has."""


def active_for(connection: Connection, users: Collection[int]) -> dict[int, Active]:
    query = select(active_sheets.c.user_id.label("player"), active_sheets.c.channel, sheets).outerjoin(
        sheets, sheets.c.id == active_sheets.c.sheet
    )
    found: dict[int, dict[int, Sheet | None]] = {user: {} for user in users}
    for row in connection.execute(query.where(active_sheets.c.user_id.in_(users))):
        found[row.player][row.channel] = _sheet(row) if row.id else None
    return dict(found)


def by_id(connection: Connection, sheet_id: int | None) -> Sheet | None:
    return by_ids(connection, [sheet_id]).get(sheet_id) if sheet_id else None


def by_ids(connection: Connection, ids: Collection[int]) -> dict[int, Sheet]:
    return {sheet.id: sheet for sheet in _matching(connection, sheets.c.id.in_(ids))} if ids else {}


def by_name(connection: Connection, user: int, name: str) -> Sheet | None:
    key = fold(name).replace("\0", "")
    return next(iter(_matching(connection, (sheets.c.user_id == user) & (sheets.c.name == key))), None)


def names(connection: Connection, user: int) -> list[str]:
    query = select(sheets.c.data).where(sheets.c.user_id == user).order_by(sheets.c.name)
    return [data["name"] for data in connection.scalars(query)]


def count(connection: Connection, user: int) -> int:
    return connection.scalar(select(func.count()).where(sheets.c.user_id == user)) or 0


def add(connection: Connection, user: int, character: Character) -> Sheet:
    new = Sheet(secrets.randbits(62) + 1, user, character)
    row = {"id": new.id, "user_id": user, "name": fold(character.name), "data": sheet_data(character)}
    connection.execute(insert(sheets).values(row))
    return new


def save(connection: Connection, sheet: Sheet) -> Sheet:
    row = {"name": fold(sheet.character.name), "stunned_in": sheet.stunned_in, "data": sheet_data(sheet.character)}
    connection.execute(update(sheets).where(sheets.c.id == sheet.id).values(row))
    touch(connection, sheets, sheet.user)
    return sheet


def activate(connection: Connection, user: int, sheet: Sheet | None, channel: int) -> None:
    deactivate(connection, user, channel)
    connection.execute(insert(active_sheets).values(user_id=user, channel=channel, sheet=sheet.id if sheet else 0))


def deactivate(connection: Connection, user: int, channel: int) -> None:
    connection.execute(delete(active_sheets).where(active_sheets.c.user_id == user, active_sheets.c.channel == channel))
    touch(connection, sheets, user)


def remove(connection: Connection, sheet: Sheet) -> None:
    connection.execute(delete(sheets).where(sheets.c.id == sheet.id))
    of_user = active_sheets.c.user_id == sheet.user
    connection.execute(delete(active_sheets).where(of_user, active_sheets.c.sheet == sheet.id))
    touch(connection, sheets, sheet.user)


def _matching(connection: Connection, which: ColumnElement[bool]) -> list[Sheet]:
    query = select(sheets).where(which).order_by(sheets.c.id)  # so that locks are taken in one order
    rows = connection.execute(query.with_for_update() if is_writing(connection) else query)
    return [_sheet(row) for row in rows]


def _sheet(row: Row[Any]) -> Sheet:
    return Sheet(row.id, row.user_id, sheet_from(row.data), row.stunned_in)
