"""A channel's fight. A player's character lives on their sheet, and is read from it and written to it here."""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from bot.model.actors import Sheet, StoredFight
from bot.model.house import Where
from bot.storage import sheets
from bot.storage.codecs.fighters import fighter_from, fighter_row
from bot.storage.database import touch
from bot.storage.tables import fighters, fights, house_rules
from core.combat.fight import Fight
from core.combat.fighter import Fighter
from core.health.wounds import Wound


def add(connection: Connection, stored: StoredFight, now: int) -> StoredFight:
    row = {"channel": stored.where.channel, "id": stored.id, "made": now, "user_id": stored.began_by, "data": {}}
    connection.execute(insert(fights).values(row | {"place": stored.where.place}))
    touch(connection, house_rules, stored.where.place)
    return save(connection, stored, now)


def find(connection: Connection, channel: int) -> StoredFight | None:
    row = connection.execute(select(fights).where(fights.c.channel == channel)).first()
    if not row:
        return None
    rows = connection.execute(select(fighters).where(fighters.c.channel == channel).order_by(fighters.c.position)).all()
    their_sheets = sheets.by_ids(connection, {row.sheet for row in rows if row.sheet})
    fight = Fight(
        fighters=tuple(fighter_from(row, their_sheets.get(row.sheet)) for row in rows),
        round=row.data["round"],
        turn=row.data["turn"],
        joined=row.data["joined"],
    )
    for fighter in fight.fighters:
        if fighter.player and fighter.sheet:
            fight = _with_own_sheet(fight, row.id, fighter, their_sheets[fighter.sheet])
    where = Where(row.place, channel, row.data["parent"])
    return StoredFight(row.id, where, row.user_id, fight, row.data["pings"], row.data["moved_from"])


def save(connection: Connection, stored: StoredFight, now: int) -> StoredFight:
    fight = stored.fight
    channel = stored.where.channel
    data = {
        "parent": stored.where.parent,
        "round": fight.round,
        "turn": fight.turn,
        "joined": fight.joined,
        "pings": stored.pings,
        "moved_from": stored.moved_from,
    }
    connection.execute(update(fights).where(fights.c.channel == channel).values(made=now, data=data))
    connection.execute(delete(fighters).where(fighters.c.channel == channel))
    rows = [fighter_row(fighter) | {"channel": channel, "position": at} for at, fighter in enumerate(fight.fighters)]
    if rows:
        connection.execute(insert(fighters), rows)
    save_sheets(connection, stored.id, fight.fighters)
    return stored


def save_sheets(connection: Connection, fight_id: int, changed: Iterable[Fighter]) -> None:
    """Write what a fight has done to its players' characters onto their sheets."""
    players = {fighter.sheet: fighter for fighter in changed if fighter.player and fighter.sheet}
    for sheet in sheets.by_ids(connection, players).values():
        fighter = players[sheet.id]
        elsewhere = sheet.stunned_in if fighter.stunned_elsewhere else None
        new = sheet._replace(character=fighter.character, stunned_in=fight_id if fighter.stunned_until else elsewhere)
        if new != sheet:
            sheets.save(connection, new)


def remove(connection: Connection, stored: StoredFight) -> None:
    save_sheets(connection, stored.id, stored.fight.fighters)
    connection.execute(delete(fighters).where(fighters.c.channel == stored.where.channel))
    connection.execute(delete(fights).where(fights.c.channel == stored.where.channel))
    touch(connection, house_rules, stored.where.place)


def with_sheet(connection: Connection, sheet_id: int) -> list[StoredFight]:
    return _matching(connection, fights.c.channel.in_(select(fighters.c.channel).where(fighters.c.sheet == sheet_id)))


def with_user(connection: Connection, user: int) -> list[StoredFight]:
    """Return the fights that someone began, or has a fighter in."""
    fought_in = select(fighters.c.channel).where(fighters.c.user_id == user)
    return _matching(connection, (fights.c.user_id == user) | fights.c.channel.in_(fought_in))


def idle_since(connection: Connection, then: int, most: int) -> list[StoredFight]:
    return _matching(connection, fights.c.made < then, most)


def _matching(connection: Connection, which: ColumnElement[bool], most: int | None = None) -> list[StoredFight]:
    channels = connection.scalars(select(fights.c.channel).where(which).limit(most)).all()
    return [stored for channel in channels if (stored := find(connection, channel))]


def _with_own_sheet(fight: Fight, fight_id: int, fighter: Fighter, sheet: Sheet) -> Fight:
    if sheet.stunned_in != fight_id:  # any clock here was for an earlier stun
        is_stunned = sheet.character.health.wound == Wound.STUNNED
        fighter = replace(fighter, stunned_until=None, stunned_elsewhere=is_stunned and bool(sheet.stunned_in))
    return fight.with_character(fighter, sheet.character)
