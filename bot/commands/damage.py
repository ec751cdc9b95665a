"""/damage."""

from typing import NamedTuple

from discord import app_commands
from sqlalchemy import Connection

from bot import suggestions
from bot.client import Interaction, answered
from bot.refusal import Refused
from bot.render.damage import damage_message
from bot.render.text import escape
from bot.rolling import new_roll, post_even_unsaved
from bot.seat import Seat, take_seat
from bot.storage import fights, sheets
from bot.storage.database import Unavailable
from bot.storage.records import Ask, Blow
from core import Character
from core.notation.requests import NOBODY
from core.play.contest import read_resistance, read_side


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
    found, roller = _Target(Blow(), None), seat.roller(wounds=False)
    if target:
        found = await interaction.client.store.read(lambda connection: _find(connection, seat, target))
        # Typed names would read someone else's sheet, so only its owner and the GM may use them.
        sheet = found.character if found.may_read or not resistance else None
        roller = sheet.roller(wounds=False) if sheet else NOBODY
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
