"""/damage, Apply and Undo."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from discord import app_commands
from sqlalchemy import Connection

from bot import suggestions
from bot.actions import ApplyBlow, UndoBlow
from bot.changing import change_roll
from bot.client import Interaction, answered, perform
from bot.refusal import Refused
from bot.render.damage import damage_message
from bot.render.text import escape
from bot.rolling import new_roll, post_even_unsaved
from bot.seat import Seat, take_seat
from bot.storage import fights, sheets
from bot.storage.database import Unavailable
from bot.storage.records import Ask, Blow, Gone, StoredRoll
from core import Character
from core.notation.requests import NOBODY
from core.play.contest import margin, read_resistance, read_side
from core.play.wounds import Health


class _Target(NamedTuple):
    blow: Blow
    character: Character | None
    resistance: str = ""
    may_read: bool = True


@app_commands.command()
@app_commands.autocomplete(damage=suggestions.dice, target=suggestions.fighter)
@app_commands.describe(
    damage="A die code, or a weapon on your sheet",
    resistance="Strength and armour, such as 3D+1. A target may bring its own",
    target="Someone in the fight, or one of your sheets",
)
@answered
async def damage(interaction: Interaction, damage: str, resistance: str = "", target: str = "") -> None:
    """Roll damage against resistance, and name the injury."""
    seat = await take_seat(interaction, even_cut_off=True)
    if seat.cut_off and target:
        raise Unavailable
    hit = seat.checked(read_side(damage, seat.rules, seat.roller(wounds=False)))
    found = _Target(Blow(), None)
    if target:
        found = await interaction.client.store.read(lambda connection: _find(connection, seat, target))
    # Typed names would read someone else's sheet, so only its owner and the GM may use them.
    from_sheet = found.character if found.may_read or not resistance else None
    roller = from_sheet.roller(wounds=False) if from_sheet else seat.roller(wounds=False) if not target else NOBODY
    own = (found.character or Character("")).resistance(seat.rules)
    if not (resistance := resistance or found.resistance or own):
        raise Refused(
            f"What does {escape(found.blow.target) or 'the target'} resist with? Add `resistance`, such as 3D."
        )
    roll = new_roll(
        interaction, seat, Ask(damage), [hit, read_resistance(resistance, seat.rules, roller)], blow=found.blow
    )
    await post_even_unsaved(interaction, seat, roll, lambda saved: damage_message(roll, saved=saved))


def _find(connection: Connection, seat: Seat, name: str) -> _Target:
    stored, own = fights.find(connection, seat.where.channel), sheets.by_name(connection, seat.user, name)
    if stored and (stored.fight.find(name) or not own):
        fighter = stored.fight.named(name)
        sheet = sheets.by_id(connection, fighter.sheet)
        blow = Blow(fighter.name, stored.id, fighter.number, sheet.id if sheet and fighter.player else None)
        may_read = fighter.owner == seat.user or seat.is_gm(stored.began_by)
        return _Target(blow, sheet.character if sheet else None, fighter.resistance, may_read)
    if not own:
        raise Refused("A target is someone in this channel's `/fight`, or one of your own sheets. Or leave it out.")
    return _Target(Blow(own.character.name, sheet=own.id), own.character)


@perform.register
async def apply(action: ApplyBlow, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def wound(connection: Connection, roll: StoredRoll) -> StoredRoll:
        blow, before, in_round, save = _health_of(connection, seat, roll)
        if roll.is_applied:
            return roll
        hit, soak = roll.results
        save(after := before.hit(margin(hit, soak), hit.request.rules, in_round))
        return replace(roll, blow=replace(blow, before=before, after=after))

    await change_roll(interaction, seat, action.roll, wound)


@perform.register
async def undo(action: UndoBlow, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def mend(connection: Connection, roll: StoredRoll) -> StoredRoll:
        blow, now, _, save = _health_of(connection, seat, roll)
        if not blow.before:
            return roll
        if now != blow.after:
            raise Refused(f"The wounds of {escape(blow.target)} have changed since. Undo any later blow first.")
        save(blow.before)
        return replace(roll, blow=replace(blow, before=None, after=None))

    await change_roll(interaction, seat, action.roll, mend)


def _health_of(
    connection: Connection, seat: Seat, roll: StoredRoll
) -> tuple[Blow, Health, int | None, Callable[[Health], object]]:
    """Lock a blow's target for someone who may wound it. Return its health, the round, and a way to save it."""
    if not (blow := roll.blow):
        raise Gone
    if blow.fight is None:
        if not (sheet := sheets.by_id(connection, blow.sheet, lock=True)):
            raise Gone
        if sheet.user != seat.user:
            raise Refused(f"Outside a fight, only the player of {escape(blow.target)} can change that sheet.")
        character = sheet.character
        return (
            blow,
            character.health,
            None,
            lambda health: sheets.save(connection, sheet, replace(character, health=health)),
        )
    stored = fights.find(connection, roll.channel, lock=True)
    fighters = stored.fight.fighters if stored and stored.id == blow.fight else ()
    if not stored or not (fighter := next((f for f in fighters if f.number == blow.fighter), None)):
        raise Refused(f"{escape(blow.target)} is no longer in a fight here.")
    if fighter.owner != seat.user:
        seat.require_gm("change someone else's wounds", stored.began_by)
    fight = stored.fight
    return (
        blow,
        fighter.health,
        fight.round,
        lambda h: fights.save(connection, stored, fight.with_health(fighter.number, h)),
    )
