"""Post a roll that has been stored, and keep hold of the tracker that it was made from."""

from bot.gateway.context import Context
from bot.gateway.replies import UNDELIVERED, Blocked, Expired
from bot.messages.message import Message
from bot.messages.text import escape, joined
from bot.messages.words import in_public, tr
from bot.model.ids import FightId
from bot.model.rolls import ShownRoll, StoredRoll
from bot.services import cards, waiting


async def post_or_withdraw(context: Context, roll: StoredRoll, message: Message) -> None:
    """Where Discord only may have failed to show it, the roll stands, unless it cost a point."""
    if context.requester.house.customs.ping and not message.private:
        is_plain = not roll.exchange.outcomes
        message = message.pinging(
            waiting.on_a_plain_roll(context.requester, roll) if is_plain else await context.read(waiting.on, roll)
        )
    try:
        await context.send(message)
    except (Expired, Blocked, *UNDELIVERED) as error:
        if isinstance(error, Expired | Blocked) or any(result.request.fate for result in roll.results):
            context.be_patient()
            await context.write(cards.withdraw, roll)
        if isinstance(error, Blocked):
            error.was_withdrawn = True
        raise


async def adopt_tracker(context: Context, fight_id: FightId) -> None:
    """On a press of a tracker that could no longer be edited, win another quarter of an hour. Call it before `send`."""
    if not (context.in_private or context.runtime.posted.get(fight_id)):
        await context.hold()
        context.keep_editable(fight_id)


async def tell_of_a_change(context: Context, shown: ShownRoll) -> None:
    """An edit notifies nobody, so those who must now act get a message of their own."""
    if shown.to_tell:
        pressed = context.interaction.message
        link = pressed and not context.in_private and pressed.jump_url
        with in_public():
            words = tr("The roll of {name} now waits for you.", name=escape(shown.roll.who))
        await context.send(Message(content=joined(words, link, by=" ")).pinging(shown.to_tell))
