"""Start, join, advance and end a channel's fight."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from bot import stock
from bot.model import permissions
from bot.model.actors import ActorId, Sheet, StoredFight
from bot.model.errors import Refused
from bot.services import reach
from bot.services.transaction import Transaction
from bot.storage import fights, sheets
from core import Character, Rules
from core.combat.corrections import Correction, corrected
from core.combat.fight import Fight
from core.combat.fighter import Fighter, enlist
from core.sheets.values import read_scale
from core.text import fold


class Codes(NamedTuple):
    """What was typed for a new fighter, in place of what a sheet says."""

    dice: str = ""
    resistance: str = ""
    body: int | None = None
    scale: str = ""
    levels: int | None = None


def find(tx: Transaction, fight_id: int | None = None) -> StoredFight | None:
    """Return this channel's fight, or in a thread with none its channel's. With an id, it must be that one."""
    for channel in filter(None, (tx.seat.where.channel, tx.seat.where.parent)):
        stored = fights.find(tx.db, channel)
        if stored and fight_id in (None, stored.id):
            return stored._replace(fight=stored.fight.timed(tx.seat.rules))
    return None


def get(tx: Transaction, fight_id: int | None = None) -> StoredFight:
    """Return the channel's fight, which must be the one that a button names, if any."""
    stored = find(tx, fight_id)
    if fight_id is not None and not stored:
        raise Refused("That fight has ended.")
    if not stored:
        raise Refused("There is no fight in this channel. The GM begins one with `/fight start`.")
    return stored


def save(tx: Transaction, stored: StoredFight, fight: Fight) -> StoredFight:
    return fights.save(tx.db, stored._replace(fight=fight.timed(tx.seat.rules)), tx.now)


def start(tx: Transaction, *, pings: bool) -> StoredFight:
    permissions.require_gm(tx.seat, "Only the GM can start a fight.")
    if fights.find(tx.db, tx.seat.where.channel):
        raise Refused("A fight is already on here. `/fight show` brings it back, and `/fight end` ends it.")
    return fights.add(tx.db, StoredFight(tx.id, tx.seat.where, tx.seat.user, Fight(), pings), tx.now)


def add(tx: Transaction, name: str, count: int, codes: Codes, *, together: bool) -> StoredFight:
    """Bring in the GM's fighters, from a foe or a sheet of that name, or else from a stock foe."""
    stored = get(tx)
    permissions.require_gm(tx.seat, "Only the GM can add to a fight.", stored.began_by)
    fighter = _enlist(tx, reach.foe_or_own(tx, name), stock.foes().get(fold(name)) or Character(name), codes)
    return save(tx, stored, stored.fight.joined_by(fighter, count, tx.seat.rules, tx.throw, together=together))


def played(tx: Transaction, fight: Fight) -> Fighter | None:
    """Return this player's fighter for their active sheet, or for no sheet if they have none."""
    return fight.played_by(tx.seat.user, tx.seat.sheet.id if tx.seat.sheet else None)


def own_fighter(tx: Transaction, fight_id: int) -> Fighter | None:
    """Return the fighter that this player already has, if pressing Join would make no new one."""
    return played(tx, _with_active_sheet(tx, get(tx, fight_id)))


def join(tx: Transaction, fight_id: int, codes: Codes) -> StoredFight:
    stored = get(tx, fight_id)
    fight = _with_active_sheet(tx, stored)
    if not played(tx, fight):
        sheet = _active_sheet(tx)
        fighter = _enlist(tx, sheet, Character(tx.seat.display_name), codes)
        fighter = replace(fighter, player=True, stunned_elsewhere=bool(sheet and sheet.stunned_in))
        fight = fight.joined_by(fighter, 1, tx.seat.rules, tx.throw)
    return save(tx, stored, fight)


def advance(
    tx: Transaction, fight_id: int, shown: tuple[int, int], message: int, *, whole_round: bool
) -> tuple[StoredFight, bool]:
    """End a turn or a round from the tracker in `message`, and say whether that was done.

    `shown` is the tracker's round and turn, so an old one or a double click does nothing.
    """
    stored = get(tx, fight_id)
    fight = stored.fight
    current = fight.current
    if shown != (fight.round, current.number if current else 0):
        return stored, False
    if whole_round:
        permissions.require_gm(tx.seat, "Only the GM can start a new round.", stored.began_by)
        fight = fight.next_round(tx.seat.rules, tx.throw)
    else:
        owner = current.owner if current else None
        permissions.require_owner_or_gm(tx.seat, owner, "Only the GM can end someone else's turn.", stored.began_by)
        fight = fight.next_turn(tx.seat.rules, tx.throw)
    return save(tx, stored._replace(moved_from=message), fight), True


def peek(tx: Transaction, fight_id: int) -> StoredFight:
    stored = get(tx, fight_id)
    permissions.require_gm(tx.seat, "Only the GM can peek at the GM's fighters.", stored.began_by)
    return stored


def remove(tx: Transaction, name: str) -> StoredFight:
    stored = get(tx)
    fighter = stored.fight.named(name)
    permissions.require_owner_or_gm(tx.seat, fighter.owner, "Only the GM can remove someone else.", stored.began_by)
    return take_out(tx, stored, fighter, tx.seat.rules)


def take_out(tx: Transaction, stored: StoredFight, fighter: Fighter, rules: Rules) -> StoredFight:
    fight, leaver = stored.fight.without(fighter, rules, tx.throw)
    fights.save_sheets(tx.db, stored.id, [leaver])
    return fights.save(tx.db, stored._replace(fight=fight), tx.now)


def correct(tx: Transaction, name: str, change: Correction) -> StoredFight:
    """Change one fighter, or each of a group."""
    stored = get(tx)
    permissions.require_gm(tx.seat, "Only the GM can correct a fighter.", stored.began_by)
    fight = stored.fight
    for fighter in fight.group_named(name) or [fight.named(name)]:
        fight = corrected(fight, fighter, change)
    return save(tx, stored, fight)


def change_fighter(tx: Transaction, actor: ActorId, changed: Callable[[Fighter], Fighter]) -> None:
    """Change a fighter as they are now, if this actor is one."""
    stored = find(tx, actor.fight) if actor.fight else None
    fighter = stored.fight.numbered(actor.fighter) if stored else None
    if stored and fighter and (new := changed(fighter)) != fighter:
        save(tx, stored, stored.fight.with_fighter(new))


def declare_actions(tx: Transaction, actor: ActorId, actions: int | None) -> None:
    if actions:
        change_fighter(tx, actor, lambda fighter: fighter.declaring(actions))


def end(tx: Transaction) -> StoredFight:
    stored = get(tx)
    permissions.require_gm(tx.seat, "Only the GM can end a fight.", stored.began_by)
    ended = stored._replace(fight=stored.fight.ended())
    fights.remove(tx.db, ended)
    return ended


def close(db: Connection, channel: int) -> None:
    """End a fight that nobody is there to end."""
    if stored := fights.find(db, channel):
        fights.remove(db, stored._replace(fight=stored.fight.ended()))


def bring_sheet(tx: Transaction, sheet: Sheet, *, active: bool) -> Sheet:
    """Tell this channel's fight of a new, chosen or changed sheet, and return the sheet as that leaves it."""
    stored = find(tx)
    if not stored:
        return sheet
    save(tx, stored, _with_sheet(stored.fight, sheet, active=active))
    return sheets.by_id(tx.db, sheet.id) or sheet


def release_sheet(db: Connection, sheet: Sheet, now: int) -> None:
    """Let the fighters of a sheet that is about to be deleted keep its codes and their wounds."""
    for stored in fights.with_sheet(db, sheet.id):
        fight = stored.fight
        for fighter in stored.fight.fighters:
            if fighter.sheet == sheet.id:
                fight = fight.with_fighter(replace(fighter, sheet=None, stunned_elsewhere=False))
        fights.save(db, stored._replace(fight=fight), now)


def _active_sheet(tx: Transaction) -> Sheet | None:
    return sheets.by_id(tx.db, tx.seat.sheet.id) if tx.seat.sheet else None


def _with_active_sheet(tx: Transaction, stored: StoredFight) -> Fight:
    """The sheet may have been chosen in a thread's parent since its player joined."""
    sheet = _active_sheet(tx)
    return _with_sheet(stored.fight, sheet, active=True) if sheet else stored.fight


def _enlist(tx: Transaction, sheet: Sheet | None, otherwise: Character, codes: Codes) -> Fighter:
    character = sheet.character if sheet else otherwise
    traits = character.traits._replace(wound_levels=codes.levels or character.traits.wound_levels)
    character = replace(character, traits=traits._replace(scale=read_scale(codes.scale)) if codes.scale else traits)
    fighter = enlist(character, tx.seat.rules, dice=codes.dice, resistance=codes.resistance, body=codes.body)
    return replace(fighter, owner=tx.seat.user, sheet=sheet.id if sheet else None)


def _with_sheet(fight: Fight, sheet: Sheet, *, active: bool) -> Fight:
    is_timed = sheet.stunned_in is not None
    return fight.with_sheet(sheet.user, sheet.id, sheet.character, active=active, stunned_elsewhere=is_timed)
