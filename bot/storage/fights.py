"""A channel's fight. A player's wounds live on their sheet, and are read from it and written to it here."""

import time
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from bot.storage import sheets
from bot.storage.database import first_row
from bot.storage.tables import fighters, fights
from core.play.fight import Fight, Fighter
from core.play.sheet_format import health_data, health_from


class StoredFight(NamedTuple):
    id: int
    channel: int
    began_by: int
    fight: Fight


def start(connection: Connection, fight_id: int, channel: int, user: int) -> StoredFight:
    stored = StoredFight(fight_id, channel, user, Fight())
    connection.execute(insert(fights).values(channel=channel, id=fight_id, made=0, user_id=user, data={}))
    return save(connection, stored, stored.fight)


def find(connection: Connection, channel: int, *, lock: bool = False) -> StoredFight | None:
    """Return the channel's fight. Its lock covers the players' sheets too."""
    query = select(fights).where(fights.c.channel == channel)
    if not (row := first_row(connection, query, lock=lock)):
        return None
    rows = connection.execute(select(fighters).where(fighters.c.channel == channel).order_by(fighters.c.position))
    stored = [Fighter(**r.data | {"owner": r.user_id, "health": health_from(r.data["health"])}) for r in rows]
    fight = Fight(tuple(stored), **row.data)
    for fighter, sheet in _players(connection, fight, lock):
        fight = fight.with_health(fighter.number, sheet.character.health)
    return StoredFight(row.id, channel, row.user_id, fight)


def save(connection: Connection, stored: StoredFight, fight: Fight) -> StoredFight:
    """Change a fight that this transaction has locked."""
    channel, data = stored.channel, {"round": fight.round, "turn": fight.turn, "joined": fight.joined}
    connection.execute(update(fights).where(fights.c.channel == channel).values(made=int(time.time()), data=data))
    connection.execute(delete(fighters).where(fighters.c.channel == channel))
    rows = []
    for position, fighter in enumerate(fight.fighters):
        fields = vars(fighter) | {"health": health_data(fighter.health)}
        rows.append({"channel": channel, "position": position, "user_id": fields.pop("owner"), "data": fields})
    if rows:
        connection.execute(insert(fighters), rows)
    for fighter, sheet in _players(connection, fight, lock=True):
        if fighter.health != sheet.character.health:
            sheets.save(connection, sheet, replace(sheet.character, health=fighter.health))
    return stored._replace(fight=fight)


def link_sheet(connection: Connection, channel: int, sheet: sheets.Sheet) -> None:
    """Give a sheet to its player's fighter, if they joined the channel's fight without one."""
    stored = find(connection, channel, lock=True)
    if stored and (fighter := stored.fight.played_by(sheet.user, sheet.id)) and not fighter.sheet:
        locked = sheets.by_id(connection, sheet.id, lock=True) or sheet
        save(connection, stored, stored.fight.with_sheet(fighter, sheet.id, locked.character))


def end(connection: Connection, stored: StoredFight) -> StoredFight:
    ended = save(connection, stored, stored.fight.ended())
    connection.execute(delete(fighters).where(fighters.c.channel == stored.channel))
    connection.execute(delete(fights).where(fights.c.channel == stored.channel))
    return ended


def _players(connection: Connection, fight: Fight, lock: bool) -> list[tuple[Fighter, sheets.Sheet]]:
    players = {fighter.sheet: fighter for fighter in fight.fighters if fighter.player and fighter.sheet}
    found = sheets.by_ids(connection, players, lock=lock) if players else {}
    return [(players[sheet_id], sheet) for sheet_id, sheet in found.items()]
