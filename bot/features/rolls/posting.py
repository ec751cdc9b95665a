"""The path of a new roll: read, throw, store, show."""

from dataclasses import replace

from bot.features.rolls.views import placeholder, roll_message
from bot.gateway.context import Context
from bot.gateway.replies import ALREADY_ANSWERED, UNDELIVERED
from bot.messages.message import Message
from bot.model import permissions
from bot.model.errors import Refused, Unavailable
from bot.model.rolls import Ask, ShownRoll, StoredRoll
from bot.services import actors, points, rolls


async def post_roll(context: Context, ask: Ask, *, once: int | None = None) -> None:
    """Roll what was asked, store it, and show it to those who may see it. No two Fate rolls share a `once`."""
    seat = context.seat
    if ask.is_sealed and not seat.in_server:
        raise Refused("There is no GM to keep a secret in a DM. Use `visibility: me`.")
    if ask.options.fate and seat.cut_off:  # there may be a sheet to take the point from
        raise Unavailable
    actor = await context.read(actors.played_as, ask.sheet) if ask.sheet else seat.actor
    roll = rolls.throw(context.occasion(), actor, ask, rolls.requests_for(seat, actor, ask))
    if ask.options.fate and actor:
        await _post_with_fate(context, replace(roll, id=once or roll.id))
        return
    saved = await context.keep_roll(roll)
    if ask.is_sealed and not saved:  # nobody could ever peek at it
        raise Unavailable
    await context.send(_first_message(context, roll, saved=saved))


def _first_message(context: Context, roll: StoredRoll, *, saved: bool) -> Message:
    if roll.ask.is_sealed:
        return placeholder(roll)
    return roll_message(ShownRoll(roll), saved=saved, rulings=permissions.sees_rulings(context.seat, roll))


async def _post_with_fate(context: Context, roll: StoredRoll) -> None:
    """Take the points as the roll is stored, and give them back if Discord will not show it."""
    await context.write(points.add_fated_roll, roll)
    try:
        await context.send(_first_message(context, roll, saved=True))
    except UNDELIVERED as error:
        if getattr(error, "code", None) != ALREADY_ANSWERED:  # then an earlier try did arrive
            context.be_patient()
            await context.write(points.refund_fated_roll, roll)
        raise
