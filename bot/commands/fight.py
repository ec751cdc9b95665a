"""/fight and its tracker."""

from collections.abc import Callable
from dataclasses import replace

from discord import app_commands
from discord.app_commands import Range
from sqlalchemy import Connection

from bot import replies, suggestions
from bot.actions import Advance, JoinFight
from bot.client import Interaction, answered, perform
from bot.refusal import Refused
from bot.render.fight import tracker
from bot.render.message import Message, Question
from bot.seat import Seat, take_seat
from bot.storage import fights, sheets
from bot.storage.fights import StoredFight
from core import Character, Rules, limits
from core.play.editing import read_count
from core.play.fight import Fight, enlist
from core.throws import thrower

Change = Callable[[Connection, StoredFight], Fight]

group = app_commands.Group(name="fight", description="Track a fight's order, rounds and wounds")


@group.command()
@answered
async def start(interaction: Interaction) -> None:
    """Start a fight in this channel."""
    seat = await take_seat(interaction)
    seat.require_gm("start a fight")

    def begin(connection: Connection) -> StoredFight:
        if fights.find(connection, seat.where.channel):
            raise Refused("A fight is already on here. `/fight show` brings it back, and `/fight end` ends it.")
        return fights.start(connection, interaction.id, seat.where.channel, seat.user)

    await replies.send(interaction, _tracker(interaction, seat, await interaction.client.store.write(begin)))


@group.command()
@app_commands.autocomplete(name=suggestions.sheet)
@app_commands.describe(
    name="Any name. One of your sheets brings its own codes",
    count="How many, numbered from 1",
    dice="The die code for initiative",
    resistance="The die code that resists damage",
    body="Body Points, if the rules count them",
)
@answered
async def add(
    interaction: Interaction,
    name: str,
    count: Range[int, 1, limits.FIGHTERS] = 1,
    dice: str = "",
    resistance: str = "",
    body: Range[int, 1, 999_999] | None = None,
) -> None:
    """Bring foes or allies into the fight."""
    seat = await take_seat(interaction)

    def bring_in(connection: Connection, stored: StoredFight) -> Fight:
        seat.require_gm("add to a fight", stored.began_by)
        sheet = sheets.by_name(connection, seat.user, name)
        character = sheet.character if sheet else None
        fighter = enlist(name, character, seat.rules, dice, resistance, body)
        fighter = replace(fighter, owner=seat.user, sheet=sheet.id if sheet else None)
        return stored.fight.joined_by(fighter, count, seat.rules, thrower(interaction.client.rng))

    await replies.send(interaction, await _change(interaction, seat, bring_in))


@group.command()
@app_commands.autocomplete(name=suggestions.fighter)
@app_commands.describe(name="Who leaves")
@answered
async def remove(interaction: Interaction, name: str) -> None:
    """Take someone out of the fight."""
    seat = await take_seat(interaction)

    def take_out(connection: Connection, stored: StoredFight) -> Fight:
        fighter = stored.fight.named(name)
        if fighter.owner != seat.user:
            seat.require_gm("remove someone else", stored.began_by)
        # A stun must not stay on their sheet, with no rounds left to wear it off.
        fights.save(connection, stored, stored.fight.with_health(fighter.number, fighter.health.recovered(None)))
        return stored.fight.without(fighter, seat.rules, thrower(interaction.client.rng))

    await replies.send(interaction, await _change(interaction, seat, take_out))


@group.command()
@answered
async def show(interaction: Interaction) -> None:
    """Post a fresh tracker."""
    await replies.send(interaction, await _latest(interaction, await take_seat(interaction)))


@group.command()
@answered
async def end(interaction: Interaction) -> None:
    """End the fight. Wounds stay on sheets."""
    seat = await take_seat(interaction)

    def finish(connection: Connection) -> StoredFight:
        stored = _fight(connection, seat, lock=True)
        seat.require_gm("end a fight", stored.began_by)
        return fights.end(connection, stored)

    await replies.send(interaction, tracker(await interaction.client.store.write(finish), seat.rules, ended=True))


@perform.register
async def join(action: JoinFight, interaction: Interaction) -> None:
    """Answer Join, and the modal that it opens for whatever the sheet does not say."""
    seat, given = await take_seat(interaction), replies.answers(interaction)
    sheet, character = (seat.sheet.id, seat.sheet.character) if seat.sheet else (None, None)
    seen = await interaction.client.store.read(lambda connection: _fight(connection, seat, action.fight))
    if not (given or seen.fight.played_by(seat.user, sheet)) and (questions := _unknowns(character, seat.rules)):
        await replies.ask(interaction, "Join the fight", action, *questions)
        return

    def step_in(connection: Connection, stored: StoredFight) -> Fight:
        if stored.fight.played_by(seat.user, sheet):
            if seat.sheet:  # it may have been chosen in a thread's parent since
                fights.link_sheet(connection, stored.channel, seat.sheet)
            return _fight(connection, seat).fight
        body = read_count(given.get("body") or "none")
        fighter = enlist(seat.who, character, seat.rules, given.get("dice", ""), given.get("resistance", ""), body)
        fighter = replace(fighter, owner=seat.user, player=True, sheet=sheet)
        return stored.fight.joined_by(fighter, 1, seat.rules, thrower(interaction.client.rng))

    await _redraw(interaction, seat, action.fight, step_in)


def _unknowns(character: Character | None, rules: Rules) -> list[Question]:
    questions = []
    if not (character and character.initiative(rules)):
        questions.append(Question("dice", f"Initiative ({rules.initiative})", "3D+1"))
    if not (character and character.resistance(rules)):
        questions.append(Question("resistance", "Resistance to damage", "2D+2", required=False))
    if rules.damage == "body-points" and not (character and character.health.body_points):
        questions.append(Question("body", "Body Points", "25", most=6))
    return questions


@perform.register
async def advance(action: Advance, interaction: Interaction) -> None:
    seat = await take_seat(interaction)

    def move_on(_: Connection, stored: StoredFight) -> Fight:
        fight, current = stored.fight, stored.fight.current
        if (fight.round, current.number if current else 0) != (action.round, action.turn):
            return fight  # an old tracker, or a second click: just redraw
        if action.whole_round or not current or current.owner != seat.user:
            seat.require_gm("start a new round" if action.whole_round else "end someone else's turn", stored.began_by)
        move = fight.next_round if action.whole_round else fight.next_turn
        return move(seat.rules, thrower(interaction.client.rng))

    await _redraw(interaction, seat, action.fight, move_on)


def _fight(connection: Connection, seat: Seat, fight_id: int | None = None, *, lock: bool = False) -> StoredFight:
    stored = fights.find(connection, seat.where.channel, lock=lock)
    if fight_id is not None and (not stored or stored.id != fight_id):
        raise Refused("That fight has ended.")
    if not stored:
        raise Refused("There is no fight in this channel. The GM begins one with `/fight start`.")
    return stored


def _tracker(interaction: Interaction, seat: Seat, stored: StoredFight) -> Message:
    return tracker(stored, seat.rules, seeded=bool(interaction.client.settings.opend6_seed))


async def _latest(interaction: Interaction, seat: Seat, fight_id: int | None = None) -> Message:
    return _tracker(interaction, seat, await interaction.client.store.read(lambda c: _fight(c, seat, fight_id)))


async def _change(interaction: Interaction, seat: Seat, change: Change, fight_id: int | None = None) -> Message:
    def changed(connection: Connection) -> StoredFight:
        stored = _fight(connection, seat, fight_id, lock=True)
        return fights.save(connection, stored, change(connection, stored))

    return _tracker(interaction, seat, await interaction.client.store.write(changed))


async def _redraw(interaction: Interaction, seat: Seat, fight_id: int, change: Change) -> None:
    message = await _change(interaction, seat, change, fight_id)
    await replies.show_stored(interaction, message, lambda: _latest(interaction, seat, fight_id))
