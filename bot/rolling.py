"""The path of a roll, which several commands share: read, throw, store, show."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from sqlalchemy import Connection

from bot import replies
from bot.client import Interaction, now
from bot.refusal import Refused
from bot.render.message import Message
from bot.render.roll import placeholder, roll_message
from bot.seat import Seat, played_as
from bot.storage import rolls, sheets
from bot.storage.database import Unavailable
from bot.storage.records import Ask, StoredRoll
from core import DiceError
from core.notation.mistakes import UnknownName
from core.notation.requests import Request, read
from core.notation.results import throw_request
from core.throws import thrower

_ALREADY_ANSWERED = 40060
_read_without_sheet = lru_cache(maxsize=512)(read)  # most rolls are one of a few codes


def new_roll(interaction: Interaction, seat: Seat, ask: Ask, requests: Iterable[Request], **more: Any) -> StoredRoll:
    """Throw the dice. The roll takes the interaction's id, which is known before it is stored."""
    bot, where = interaction.client, seat.where
    throw = thrower(bot.rng)
    results = tuple([throw_request(request, throw) for request in requests])
    return StoredRoll(
        id=interaction.id,
        made=now(),
        place=where.place,
        channel=where.channel,
        user=seat.user,
        who=seat.who,
        ask=ask,
        results=results,
        sheet=seat.sheet.id if seat.sheet else None,
        seeded=bool(bot.settings.opend6_seed),
        **more,
    )


async def post_roll(interaction: Interaction, seat: Seat, ask: Ask, once: int | None = None) -> None:
    """Roll what was asked, store it, and show it to those who may see it. No two Fate rolls share a `once`."""
    store, sealed = interaction.client.store, ask.is_sealed
    if sealed and not seat.in_server:
        raise Refused("There is no GM to keep a secret in a DM. Use `visibility: me`.")
    if seat.cut_off and (sealed or ask.options.fate or ask.sheet):
        raise Unavailable
    if ask.sheet:
        seat = replace(seat, sheet=await store.read(lambda connection: played_as(connection, seat, ask.sheet)))
    roll = new_roll(interaction, seat, ask, _read(seat, ask))
    if ask.options.fate and roll.sheet:
        await _post_with_fate(interaction, seat, replace(roll, id=once or roll.id))
    elif sealed:
        await store.new_rolls.submit(roll)
        await replies.send(interaction, placeholder(roll))
    else:
        await post_even_unsaved(interaction, seat, roll, lambda saved: _first_message(seat, roll, saved=saved))


async def post_even_unsaved(
    interaction: Interaction, seat: Seat, roll: StoredRoll, draw: Callable[[bool], Message]
) -> None:
    """Store a roll and show it. If the database is down, play goes on, and `draw` is told that it was not saved."""
    saved = not seat.cut_off
    if saved:
        try:
            await interaction.client.store.new_rolls.submit(roll)
        except Unavailable:
            saved = False
    if not saved:
        interaction.client.metrics.unsaved.inc()
    await replies.send(interaction, draw(saved))


def _read(seat: Seat, ask: Ask) -> list[Request]:
    try:
        reader = partial(read, roller=seat.roller()) if seat.sheet else _read_without_sheet
        requests = reader(ask.dice, seat.rules, ask.options)
    except UnknownName as error:
        if error.fixes:
            raise
        if seat.sheet:
            raise DiceError(f"{seat.who} has no codes on a sheet, so type the dice.", error.text, error.span) from None
        if seat.cut_off:
            raise Unavailable from error
        hint = "To roll by name, make a sheet with /character import, or pick one for this channel with /character use."
        raise DiceError(f"{error.reason} {hint}", error.text, error.span) from None
    return list(map(seat.checked, requests))


def _first_message(seat: Seat, roll: StoredRoll, *, saved: bool = True) -> Message:
    if roll.ask.is_sealed:
        return placeholder(roll)
    return roll_message(roll, saved=saved, rulings=seat.sees_rulings(roll))


async def _post_with_fate(interaction: Interaction, seat: Seat, roll: StoredRoll) -> None:
    """Take a point for each result as the roll is stored, and give them back if Discord will not show it."""

    def spend(connection: Connection) -> None:
        if rolls.find(connection, roll.id, roll.channel):
            raise Refused("That point has been spent, and its roll made.")
        sheets.spend(connection, roll.sheet, "fate_points", seat.rules, len(roll.results))
        rolls.add(connection, roll)

    def refund(connection: Connection) -> None:
        if rolls.remove(connection, roll.id):
            sheets.spend(connection, roll.sheet, "fate_points", seat.rules, -len(roll.results))

    await interaction.client.store.write(spend)
    try:
        await replies.send(interaction, _first_message(seat, roll))
    except replies.UNDELIVERED as error:
        if getattr(error, "code", None) != _ALREADY_ANSWERED:  # then an earlier try did arrive
            await interaction.client.store.write(refund, None)  # the interaction's deadline has passed
        raise
