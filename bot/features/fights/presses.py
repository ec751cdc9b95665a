"""The tracker's buttons."""

from contextlib import suppress
from functools import partial

from bot.features.fights import buttons
from bot.features.fights.views import (
    hidden_turn_message,
    joining_questions,
    peek_message,
    raised_message,
    shrunk_tracker,
    tracker,
)
from bot.features.undo.views import undone_message
from bot.gateway.client import DiceBot
from bot.gateway.context import Context
from bot.gateway.replies import UNDELIVERED, Blocked
from bot.messages.message import Message
from bot.messages.words import tr
from bot.model.fights import StoredFight
from bot.model.ids import FightId
from bot.services import acting, fights, permissions, undoing
from bot.ui.posting import adopt_tracker
from bot.ui.whose import ask_who
from core.combat.engine import hidden_whose_turn_it_is
from core.combat.records import Codes
from core.sheets.values import read_count


def setup(bot: DiceBot) -> None:
    bot.presses.add(buttons.JoinFight, join)
    bot.presses.add(buttons.Advance, advance)
    bot.presses.add(buttons.GoBack, go_back)
    bot.presses.add(buttons.RaiseInitiative, raise_initiative)
    bot.presses.add(buttons.PeekAtFight, peek)


async def join(context: Context, press: buttons.JoinFight) -> None:
    """Answer Join, and the modal that it opens for whatever the sheet does not say."""
    given = context.answers
    questions = joining_questions(context.requester)
    if questions and not given and not await context.read(fights.has_joined, press.fight):
        await context.ask(tr("Join the fight"), press, *questions)
        return
    codes = Codes(
        dice=given.get("dice", ""),
        resistance=given.get("resistance", ""),
        body=read_count(given.get("body") or "none"),
    )
    stored = await context.write(fights.join, press.fight, codes)
    await context.show_stored(stored.id, stored, partial(draw_tracker, context))
    await adopt_tracker(context, stored.id)


async def advance(context: Context, press: buttons.Advance) -> None:
    """Bring the tracker to the bottom of the channel. One that is out of date is only redrawn."""
    pressed = context.interaction.message.id if context.interaction.message else 0
    shown = (press.round, press.turn)
    stored, advanced = await context.write(
        fights.advance, press.fight, shown, pressed, whole_round=press.whole_round, waits=press.waits
    )

    def in_its_place(latest: StoredFight) -> Message:
        return shrunk_tracker(press.round) if latest.moved_from == pressed else draw_tracker(context, latest)

    if not advanced:
        await context.show_stored(stored.id, stored, in_its_place)
        return
    context.runtime.posted.drop(stored.id)  # or a racing Apply would redraw the one that is about to shrink
    moved = draw_tracker(context, stored)
    await context.hold()
    await context.send(moved)
    context.keep_editable(stored.id, moved)
    await context.edit(shrunk_tracker(press.round))  # last, so that the channel is never without a tracker
    if is_the_gm(context, stored) and (due := hidden_whose_turn_it_is(stored.scene)):
        await context.send(hidden_turn_message(due))


async def go_back(context: Context, press: buttons.GoBack) -> None:
    stored, undone = await context.write(undoing.go_back, press.fight, (press.round, press.turn))
    await context.show_stored(stored.id, stored, partial(draw_tracker, context))
    await adopt_tracker(context, stored.id)
    if undone:
        await context.send(undone_message(context.requester.display_name, undone))


async def raise_initiative(context: Context, press: buttons.RaiseInitiative) -> None:
    scene, groups = await context.read(lambda tx: (tx.scene, acting.from_tracker(tx, press.fight, press.fighter)))
    if len(groups) > 1:
        again = partial(buttons.RaiseInitiative, press.fight, press.shown)
        await context.send(ask_who(tr("Whose initiative?"), scene, groups, again))
        return
    fighter, added = await context.write(fights.raise_initiative, press.fight, groups[0][0].number, press.shown)
    await adopt_tracker(context, press.fight)
    await context.send(raised_message(fighter, added))


async def peek(context: Context, press: buttons.PeekAtFight) -> None:
    await context.send(peek_message(await context.read(fights.peek, press.fight)))


async def tell_the_table(context: Context, fight_id: FightId) -> None:
    """After any change to a fight, redraw its tracker. If a turn has begun, notify whoever is up."""
    await context.redraw_posted(fight_id, partial(draw_tracker, context))
    latest: StoredFight = context.runtime.latest[fight_id]
    is_in_its_channel = latest.where.channel == context.requester.where.channel  # a mention would open a private thread
    if context.has_new_turn and context.is_acknowledged and is_in_its_channel:
        shown = draw_tracker(context, latest)
        if set(shown.pings) - context.notified - {context.user}:
            with suppress(Blocked, *UNDELIVERED):
                await context.send(Message(content=shown.content, pings=shown.pings))


def is_the_gm(context: Context, stored: StoredFight) -> bool:
    return permissions.is_gm(context.requester, stored.began_by)


def draw_tracker(context: Context, stored: StoredFight) -> Message:
    return tracker(stored, seeded=context.seeded, pings_gm=context.requester.house.customs.ping)
