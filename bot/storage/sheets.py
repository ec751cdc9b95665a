"""Character sheets, and which of them is active where. A write locks each sheet that it reads."""

import json
import secrets
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, func, insert, select, update

from bot.model.errors import Refused, Unreadable
from bot.model.ids import CampaignId, Owner, Scope, SheetId, UserId
from bot.model.sheets import Listed, Sheet, Stored
from bot.storage import campaign_log, drafts
from bot.storage.codecs.remembering import remembered
from bot.storage.codecs.unreadable import decoding
from bot.storage.database import is_writing, touch
from bot.storage.journal import noting
from bot.storage.journal.facts import facts_of
from bot.storage.tables import Data, active_sheets, as_text, campaigns, parsed, sheets
from core import Character, limits
from core.notes import Note
from core.sheets.changes import changes
from core.sheets.formats import FORMAT, VERSION, sheet_data, sheet_from
from core.text import fold

Active = Mapping[Scope, Sheet | None]
"""One user's active sheets, by channel. None is a choice to play without, whatever a wider scope has."""

_ACTIVE = (
    select(*active_sheets.c["user_id", "channel"], *sheets.c["id", "stunned_in", "title"], as_text(sheets.c.data))
    .outerjoin(sheets, sheets.c.id == active_sheets.c.sheet)
    .where(active_sheets.c.user_id.in_(bindparam("users")))
)


# In order of id, so that locks are taken in one order.
_WHOLE = select(*sheets.c["id", "user_id", "stunned_in", "foe", "title"], as_text(sheets.c.data)).order_by(sheets.c.id)
_BY_IDS = _WHOLE.where(sheets.c.id.in_(bindparam("ids")))
_BY_IDS_TO_CHANGE = _BY_IDS.with_for_update()
_UPDATE = update(sheets).where(sheets.c.id == bindparam("its_id"))
_character_in = remembered(sheet_from)


def active_for(connection: Connection, known: Mapping[int, Active]) -> dict[int, Active]:
    """Return these users' active sheets. One that is `known` and unchanged is not decoded again."""
    decoded = {sheet.id: sheet for active in known.values() for sheet in active.values() if sheet}
    found: dict[int, dict[Scope, Sheet | None]] = {user: {} for user in known}
    for row in connection.execute(_ACTIVE, {"users": list(known)}).all():
        player, scope, sheet_id, stunned_in, title, text = list(row)
        found[player][scope] = None
        if sheet_id:
            stored = Stored(len(text), hash(text))
            old = decoded.get(sheet_id)
            if not (old and old.stored == stored):
                old = _decoded(Sheet(sheet_id, player, Character(title or ""), stored=stored), text, _read_afresh)
            found[player][scope] = decoded[sheet_id] = old._replace(owner=player, stunned_in=stunned_in)
    return dict(found)


def by_id(connection: Connection, sheet_id: SheetId | None) -> Sheet | None:
    return by_ids(connection, [sheet_id]).get(sheet_id) if sheet_id else None


def by_ids(connection: Connection, ids: Collection[SheetId]) -> dict[SheetId, Sheet]:
    query = _BY_IDS_TO_CHANGE if is_writing(connection) else _BY_IDS
    return {row.id: _sheet(row) for row in connection.execute(query, {"ids": list(ids)})} if ids else {}


def by_name(connection: Connection, owner: Owner, name: str) -> Sheet | None:
    return next(iter(named(connection, [owner], name)), None)


def named(connection: Connection, owners: Collection[Owner], name: str) -> list[Sheet]:
    """Return the sheets of some owners that have one name."""
    key = fold(name).replace("\0", "")
    return _matching(connection, sheets.c.user_id.in_(owners) & (sheets.c.name == key))


def names(connection: Connection, owner: Owner, *, only_foes: bool = False) -> list[str]:
    query = select(sheets.c.title).where(sheets.c.user_id == owner).order_by(sheets.c.name)
    return list(connection.scalars(query.where(sheets.c.foe) if only_foes else query))


def listed(connection: Connection, owner: Owner) -> list[Listed]:
    return _listed(connection, sheets.c.user_id == owner)


def listed_as_active(connection: Connection, scopes: Collection[Scope]) -> list[Listed]:
    """Return the sheets that anyone plays in these channels, or that are in these campaigns' parties."""
    return _listed(
        connection, sheets.c.id.in_(select(active_sheets.c.sheet).where(active_sheets.c.channel.in_(scopes)))
    )


def parties_of(connection: Connection, sheet: Sheet) -> list[CampaignId]:
    """Return the campaigns that a sheet has joined."""
    joined = select(active_sheets.c.channel).where(
        active_sheets.c.sheet == sheet.id, active_sheets.c.user_id == sheet.owner
    )
    return list(connection.scalars(select(campaigns.c.id).where(campaigns.c.id.in_(joined))))


def comrades_of(connection: Connection, sheet: Sheet) -> list[str]:
    """Return the names of the others in any party that a sheet is in."""
    comrades = listed_as_active(connection, parties_of(connection, sheet))
    return [listed.name for listed in comrades if listed.id != sheet.id]


def vehicles_of(connection: Connection, owners: Collection[Owner]) -> list[Sheet]:
    candidates = _matching(connection, sheets.c.user_id.in_(owners) & sheets.c.vehicle.is_not(False))
    return sorted((one for one in candidates if one.character.is_vehicle), key=lambda one: fold(one.character.name))


def keeping_up(connection: Connection, owner: Owner) -> list[Sheet]:
    """Return the sheets of an owner that keep a power up."""
    return _matching(connection, (sheets.c.user_id == owner) & sheets.c.keeps_up)


def party(connection: Connection, campaign: CampaignId) -> list[Sheet]:
    members = select(active_sheets.c.sheet).where(active_sheets.c.channel == campaign)
    return sorted(_matching(connection, sheets.c.id.in_(members)), key=lambda sheet: fold(sheet.character.name))


def count(connection: Connection, owner: Owner) -> int:
    return connection.scalar(select(func.count()).where(sheets.c.user_id == owner)) or 0


def add(connection: Connection, owner: Owner, character: Character, *, is_foe: bool = False) -> Sheet:
    new = Sheet(SheetId(secrets.randbits(62) + 1), owner, character, is_foe=is_foe)
    _insert(connection, new)
    noting.note(connection, "sheets", {"id": new.id}, None, new, _versions)
    return new


def put_back(connection: Connection, sheet: Sheet) -> None:
    """Store a sheet that was deleted, under its old id."""
    most = (
        limits.FOES if connection.scalar(select(campaigns.c.id).where(campaigns.c.id == sheet.owner)) else limits.SHEETS
    )
    if count(connection, sheet.owner) >= most:
        raise Refused(
            "That would pass the limit of {limit} sheets, so nothing was saved. Delete some first.", limit=most
        )
    _insert(connection, sheet)
    touch(connection, sheets, sheet.owner)


def save(connection: Connection, sheet: Sheet, *, was: Sheet) -> Sheet:
    """Every change to a sheet comes through here, so none can miss the log of a party that it is in."""
    if not sheet.readable().is_foe:
        campaign_log.add_to_its_parties(connection, sheet, partial(changes, was.character, sheet.character))
    # Being a vehicle depends on the entries alone, and the old version has most likely worked it out.
    is_vehicle = (was if was.character.entries == sheet.character.entries else sheet).character.is_vehicle
    connection.execute(_UPDATE, _row(sheet) | {"its_id": sheet.id, "vehicle": is_vehicle})
    noting.note(connection, "sheets", {"id": sheet.id}, was, sheet, _versions)
    touch(connection, sheets, sheet.owner)
    return sheet


def activate(connection: Connection, user: UserId, sheet: Sheet | None, scope: Scope) -> None:
    deactivate(connection, user, scope)
    noting.insert_row(connection, active_sheets, {"user_id": user, "channel": scope, "sheet": sheet.id if sheet else 0})


def deactivate(connection: Connection, user: UserId, scope: Scope) -> None:
    noting.delete_rows(connection, active_sheets, active_sheets.c.user_id == user, active_sheets.c.channel == scope)
    touch(connection, sheets, user)


def remove(connection: Connection, sheet: Sheet) -> None:
    campaign_log.add_to_its_parties(connection, sheet, lambda: [Note("deleted")])
    drafts.drop_edits_of(connection, [sheet.id])
    of_user = active_sheets.c.user_id == sheet.owner
    noting.delete_rows(connection, active_sheets, of_user, active_sheets.c.sheet == sheet.id)
    connection.execute(delete(sheets).where(sheets.c.id == sheet.id))
    _note_deleted(connection, sheet)
    touch(connection, sheets, sheet.owner)


def exports_of(connection: Connection, ids: Collection[SheetId]) -> list[str]:
    """Return some foes as JSON that imports. A sheet is stored as it is exported, so none has to be decoded."""
    query = select(as_text(sheets.c.data)).where(sheets.c.id.in_(ids)).order_by(sheets.c.name)
    head = json.dumps({"format": FORMAT, "version": VERSION}).removesuffix("}")
    return [f"{head}, {text[1:]}" for text in connection.scalars(query) if isinstance(parsed(text), dict)]


def remove_foes(connection: Connection, ids: Collection[SheetId]) -> None:
    """Delete some foes. Unlike a character, a foe is active nowhere and in no log."""
    drafts.drop_edits_of(connection, ids)
    for foe in by_ids(connection, ids).values():
        _note_deleted(connection, foe)
    connection.execute(delete(sheets).where(sheets.c.id.in_(ids)))


def hand_over(connection: Connection, campaign: CampaignId, user: UserId) -> None:
    """Give all of a campaign's foes to one user."""
    handing = update(sheets).where(sheets.c.user_id == campaign).values(user_id=user, seen=None)
    for foe in connection.scalars(handing.returning(sheets.c.id)).all():
        noting.note(connection, "owners", {"id": foe}, {"user_id": campaign}, {"user_id": user})
    touch(connection, sheets, user)


def facts_of_sheet(sheet: Sheet) -> Data:
    """Return a sheet as the journal has it: without the columns that are worked out from it."""
    row = {
        "user_id": sheet.owner,
        "stunned_in": sheet.stunned_in,
        "foe": sheet.is_foe,
        "data": sheet_data(sheet.character),
    }
    return facts_of(row)


def _versions(old: Sheet | None, new: Sheet | None) -> tuple[Data | None, Data | None]:
    if old and new and (old.character.entries, old.character.powers) == (new.character.entries, new.character.powers):
        # They are most of a sheet, and seldom change.
        old, new = (one._replace(character=replace(one.character, entries=(), powers=())) for one in (old, new))
    return old and facts_of_sheet(old), new and facts_of_sheet(new)


def _note_deleted(connection: Connection, sheet: Sheet) -> None:
    if not sheet.is_damaged:  # there is nothing of that to bring back
        noting.note(connection, "sheets", {"id": sheet.id}, sheet, None, _versions)


def _insert(connection: Connection, sheet: Sheet) -> None:
    connection.execute(insert(sheets).values(_row(sheet) | {"id": sheet.id, "vehicle": sheet.character.is_vehicle}))


def _listed(connection: Connection, which: ColumnElement[bool]) -> list[Listed]:
    rows = connection.execute(select(*sheets.c["id", "user_id", "title"]).where(which).order_by(sheets.c.name))
    return [Listed(*row) for row in rows]


def _matching(connection: Connection, which: ColumnElement[bool]) -> list[Sheet]:
    query = _WHOLE.where(which)
    return [_sheet(row) for row in connection.execute(query.with_for_update() if is_writing(connection) else query)]


def _sheet(row: Row[*tuple[Any, ...]]) -> Sheet:
    sheet = Sheet(row.id, row.user_id, Character(row.title or ""), row.stunned_in, is_foe=bool(row.foe))
    return _decoded(sheet, row.data, _character_in)


def _decoded(sheet: Sheet, text: str, read: Callable[[str], Character]) -> Sheet:
    with suppress(Unreadable), decoding("sheet"):
        return sheet._replace(character=read(text))
    return sheet._replace(is_damaged=True)


def _read_afresh(text: str) -> Character:
    return sheet_from(from_json(text))


def _row(sheet: Sheet) -> Data:
    character = sheet.character
    return {
        "user_id": sheet.owner,
        "name": fold(character.name),
        "title": character.name,
        "stunned_in": sheet.stunned_in,
        "seen": None,
        "foe": sheet.is_foe,
        "keeps_up": sheet.actor.keeps_up,
        "data": sheet_data(character),
    }
