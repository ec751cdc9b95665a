"""Apply and Undo, under a damage roll."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from bot.actions import ApplyBlow, UndoBlow
from bot.changing import change_roll
from bot.client import Interaction, perform
from bot.refusal import Refused
from bot.render.text import escape
from bot.seat import Seat, take_seat
from bot.storage import fights, sheets
from bot.storage.records import Blow, Gone, StoredRoll
from core.play.contest import margin
from core.play.wounds import Health


class _Victim(NamedTuple):
    """A blow's target, locked. `round` is None outside a fight."""

    blow: Blow
    health: Health
    round: int | None
    save: Callable[[Health], object]


@perform.register
async def apply(action: ApplyBlow, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def wound(connection: Connection, roll: StoredRoll) -> StoredRoll:
        victim = _victim(connection, seat, roll)
        if roll.is_applied:
            return roll
        hit, soak = roll.results
        after = victim.health.hit(margin(hit, soak), hit.request.rules, victim.round)
        victim.save(after)
        return replace(roll, blow=replace(victim.blow, before=victim.health, after=after))

    await change_roll(interaction, seat, action.roll, wound)


@perform.register
async def undo(action: UndoBlow, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def mend(connection: Connection, roll: StoredRoll) -> StoredRoll:
        victim = _victim(connection, seat, roll)
        blow = victim.blow
        if not blow.before:
            return roll
        if victim.health != blow.after:
            raise Refused(f"The wounds of {escape(blow.target)} have changed since. Undo any later blow first.")
        victim.save(blow.before)
        return replace(roll, blow=replace(blow, before=None, after=None))

    await change_roll(interaction, seat, action.roll, mend)


def _victim(connection: Connection, seat: Seat, roll: StoredRoll) -> _Victim:
    """Return the target, if this person may wound it."""
    if not roll.blow:
        raise Gone
    return (_fighter if roll.blow.fight else _own_sheet)(connection, seat, roll.blow)


def _own_sheet(connection: Connection, seat: Seat, blow: Blow) -> _Victim:
    if not (sheet := sheets.by_id(connection, blow.sheet, lock=True)):
        raise Gone
    if sheet.user != seat.user:
        raise Refused(f"Outside a fight, only the player of {escape(blow.target)} can change that sheet.")

    def save(health: Health) -> None:
        sheets.save(connection, sheet, replace(sheet.character, health=health))

    return _Victim(blow, sheet.character.health, None, save)


def _fighter(connection: Connection, seat: Seat, blow: Blow) -> _Victim:
    stored = fights.find(connection, seat.where.channel, lock=True)
    fighters = stored.fight.fighters if stored and stored.id == blow.fight else ()
    if not stored or not (fighter := next((f for f in fighters if f.number == blow.fighter), None)):
        raise Refused(f"{escape(blow.target)} is no longer in a fight here.")
    if fighter.owner != seat.user:
        seat.require_gm("change someone else's wounds", stored.began_by)

    def save(health: Health) -> None:
        fights.save(connection, stored, stored.fight.with_health(fighter.number, health))

    return _Victim(blow, fighter.health, stored.fight.round, save)
