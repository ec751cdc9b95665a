"""Keep the newest tracker true while Discord still lets it be edited. Nothing depends on that."""

from contextlib import suppress

from bot.features.fights.views import tracker
from bot.gateway.context import Context
from bot.messages.message import Message
from bot.model.errors import Refused, Unavailable
from bot.services import fights


async def refresh_tracker(context: Context, shown: Message | None = None) -> None:
    """Call this after the reply, from anything that changes what a tracker shows."""
    if not context.seat.is_in_a_fight:
        return

    async def latest() -> Message:
        return tracker(await context.read(fights.get), context.seat.rules, seeded=context.seeded)

    with suppress(Refused, Unavailable):
        stored = await context.read(fights.get)
        await context.show_stored_elsewhere(stored.id, latest, shown)


async def adopt_tracker(context: Context, fight_id: int) -> None:
    """On a press of a tracker that could no longer be edited, win another quarter of an hour. Call it before `send`."""
    if not (context.in_private or context.runtime.editors.get(fight_id)):
        await context.hold()
        context.keep_editable(fight_id)
