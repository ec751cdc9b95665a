"""Character sheets, and which of them is active where. A write locks each sheet that it reads."""

import secrets
from collections.abc import Collection, Mapping
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, func, insert, select, update

from bot.model.actors import Sheet, Stored
from bot.storage import campaign_log
from bot.storage.database import is_writing, touch
from bot.storage.tables import Data, active_sheets, as_text, sheets
from core import Character
from core.sheets.changes import changes
from core.sheets.formats import sheet_data, sheet_from
from core.text import fold

Active = Mapping[int, Sheet | None]
"""One user's active sheets, by channel. None is a choice to play without, whatever a wider scope has."""

_ACTIVE = (
    select(active_sheets.c.user_id, active_sheets.c.channel, sheets.c.id, sheets.c.stunned_in, as_text(sheets.c.data))
    .outerjoin(sheets, sheets.c.id == active_sheets.c.sheet)
    .where(active_sheets.c.user_id.in_(bindparam("users")))
)


def active_for(connection: Connection, known: Mapping[int, Active]) -> dict[int, Active]:
    """Return these users' active sheets. One that is `known` and unchanged is not decoded again."""
    decoded = {sheet.id: sheet for active in known.values() for sheet in active.values() if sheet}
    found: dict[int, dict[int, Sheet | None]] = {user: {} for user in known}
    for player, channel, sheet_id, stunned_in, text in connection.execute(_ACTIVE, {"users": list(known)}).all():
        found[player][channel] = None
        if sheet_id:
            stored = Stored(len(text), hash(text))
            old = decoded.get(sheet_id)
            character = old.character if old and old.stored == stored else sheet_from(orjson.loads(text))
            found[player][channel] = decoded[sheet_id] = Sheet(sheet_id, player, character, stunned_in, stored)
    return dict(found)


def by_id(connection: Connection, sheet_id: int | None) -> Sheet | None:
    return by_ids(connection, [sheet_id]).get(sheet_id) if sheet_id else None


def by_ids(connection: Connection, ids: Collection[int]) -> dict[int, Sheet]:
    return {sheet.id: sheet for sheet in _matching(connection, sheets.c.id.in_(ids))} if ids else {}


def by_name(connection: Connection, user: int, name: str) -> Sheet | None:
    key = fold(name).replace("\0", "")
    return next(iter(_matching(connection, (sheets.c.user_id == user) & (sheets.c.name == key))), None)


def names(connection: Connection, user: int, *, only_foes: bool = False) -> list[str]:
    query = select(sheets.c.title).where(sheets.c.user_id == user).order_by(sheets.c.name)
    return list(connection.scalars(query.where(sheets.c.foe) if only_foes else query))


def owned_by(connection: Connection, user: int) -> list[Sheet]:
    return _matching(connection, sheets.c.user_id == user)


def party(connection: Connection, campaign: int) -> list[Sheet]:
    members = select(active_sheets.c.sheet).where(active_sheets.c.channel == campaign)
    return sorted(_matching(connection, sheets.c.id.in_(members)), key=lambda sheet: fold(sheet.character.name))


def count(connection: Connection, user: int) -> int:
    return connection.scalar(select(func.count()).where(sheets.c.user_id == user)) or 0


def add(connection: Connection, user: int, character: Character, *, is_foe: bool = False) -> Sheet:
    new = Sheet(secrets.randbits(62) + 1, user, character, is_foe=is_foe)
    connection.execute(insert(sheets).values(_row(new) | {"id": new.id}))
    return new


def save(connection: Connection, sheet: Sheet) -> Sheet:
    """Every change to a sheet comes through here, so none can miss the log of a party that it is in."""
    parties = campaign_log.parties_of(connection, sheet)
    if parties and (old := by_id(connection, sheet.id)):
        campaign_log.add(connection, parties, sheet, changes(old.character, sheet.character))
    connection.execute(update(sheets).where(sheets.c.id == sheet.id).values(_row(sheet)))
    touch(connection, sheets, sheet.user)
    return sheet


def activate(connection: Connection, user: int, sheet: Sheet | None, channel: int) -> None:
    deactivate(connection, user, channel)
    connection.execute(insert(active_sheets).values(user_id=user, channel=channel, sheet=sheet.id if sheet else 0))


def deactivate(connection: Connection, user: int, channel: int) -> None:
    connection.execute(delete(active_sheets).where(active_sheets.c.user_id == user, active_sheets.c.channel == channel))
    touch(connection, sheets, user)


def remove(connection: Connection, sheet: Sheet) -> None:
    campaign_log.add(connection, campaign_log.parties_of(connection, sheet), sheet, ["deleted the sheet"])
    connection.execute(delete(sheets).where(sheets.c.id == sheet.id))
    of_user = active_sheets.c.user_id == sheet.user
    connection.execute(delete(active_sheets).where(of_user, active_sheets.c.sheet == sheet.id))
    touch(connection, sheets, sheet.user)


def _matching(connection: Connection, which: ColumnElement[bool]) -> list[Sheet]:
    query = select(sheets).where(which).order_by(sheets.c.id)  # so that locks are taken in one order
    rows = connection.execute(query.with_for_update() if is_writing(connection) else query)
    return [_sheet(row) for row in rows]


def _sheet(row: Row[Any]) -> Sheet:
    return Sheet(row.id, row.user_id, sheet_from(row.data), row.stunned_in, is_foe=bool(row.foe))


def _row(sheet: Sheet) -> Data:
    character = sheet.character
    return {
        "user_id": sheet.user,
        "name": fold(character.name),
        "title": character.name,
        "stunned_in": sheet.stunned_in,
        "seen": None,
        "foe": sheet.is_foe,
        "data": sheet_data(character),
    }
