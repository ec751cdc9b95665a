"""Read a roll that will not be thrown, as its asker would roll it now."""

from collections.abc import Callable

from bot.gateway.context import Context
from bot.services import acting
from core.notation.requests import Request, Roller


async def read_as_own(context: Context, read: Callable[[Roller], Request]) -> Request:
    """Only a sheet in a channel with a fight needs the database."""
    requester = context.requester
    if requester.is_in_a_fight and requester.sheet:
        return (await context.read(acting.read_as_own, read))[1]
    return read(requester.roller())


async def roller_for(context: Context, read: Callable[[Roller], Request]) -> Roller:
    """Return all that would bear on such a roll, to read it in several ways."""
    requester = context.requester
    if requester.is_in_a_fight and requester.sheet and (actor := (await context.read(acting.read_as_own, read))[0]):
        return actor.roller()
    read(requester.roller())
    return requester.roller()
