"""The path of a new roll: read, throw, store, show."""

from contextlib import suppress
from dataclasses import replace

from bot.features.rolls.views import placeholder, roll_message
from bot.gateway.context import Context
from bot.gateway.languages import may_not_know_the_rule
from bot.gateway.replies import UNDELIVERED
from bot.messages.message import notice
from bot.messages.words import tr, voice
from bot.model.errors import Refused, Unavailable
from bot.model.house import AUTO
from bot.model.ids import RollId
from bot.model.rolls import Ask, ShownRoll, StoredRoll
from bot.services import acting, cards, rolls
from bot.ui.posting import post_or_withdraw
from core.combat.engine import costs_something
from core.combat.records import Actor
from core.errors import DiceError


async def post_roll(context: Context, ask: Ask) -> None:
    """Roll what was asked, store it, and show it to those who may see it."""
    requester = context.requester
    if ask.is_sealed and not requester.in_server:
        raise Refused("There is no GM to keep a secret in a DM. Use `visibility: me`.")
    if ask.options.fate and requester.cut_off:  # there may be a sheet to take the point from
        raise Unavailable
    if ask.options.fate and requester.damaged and not ask.sheet:
        requester.damaged.readable()
    actor = await _actor(context, ask)
    requests = rolls.requests_for(requester, actor, ask)
    ask = ask._replace(visibility=requests[0].visibility)  # its words may have asked for secrecy
    context.answers_privately = ask.visibility == "me"
    roll = rolls.throw(context.invocation(), actor, ask, requests)
    saved = True
    if actor and not requester.cut_off and costs_something(actor, requests, is_open=roll.is_open):
        pressed = context.interaction.message
        if pressed and ask.options.fate:  # so that one message's buttons spend a point once
            roll = replace(roll, id=RollId(pressed.id))
        roll = await context.write(cards.add_with_costs, roll)
    else:
        saved = await context.keep_roll(roll)
    if ask.is_sealed and not saved:  # nobody could ever peek at it
        raise Unavailable
    shown = ShownRoll(roll, can_pay=rolls.can_pay(actor, requester.rules))
    message = (
        placeholder(roll) if ask.is_sealed else roll_message(shown, requester, context.runtime.emojis, saved=saved)
    )
    await (post_or_withdraw(context, roll, message) if saved else context.send(message))
    if ask.is_sealed:
        context.keep_editable(roll.id, message)
    if saved and requester.house.customs.language == AUTO and may_not_know_the_rule(context.interaction):
        await _offer_language(context, roll)


async def _offer_language(context: Context, roll: StoredRoll) -> None:
    """After someone's first roll in a server, say how to have it in their language. The roll stands, come what may."""
    key = hash((context.requester.where.place, context.user))
    has_rolled = context.runtime.have_rolled.get(key)
    context.runtime.have_rolled.put(key, True)
    with suppress(Unavailable, Refused, *UNDELIVERED):
        if not has_rolled and await context.read(rolls.is_first_here, roll):
            words = tr(
                "Discord lists this server as English, so that is what everyone sees. "
                "To change it, the GM types `/rules set language: {language} scope: server`.",
                language=voice.get().language,
            )
            await context.send(notice(words))


async def _actor(context: Context, ask: Ask) -> Actor | None:
    """In a fight, a roll by name is the fighter's. Any other roll needs no look at the database."""
    requester = context.requester
    if ask.sheet:
        return await context.read(acting.named_roller, ask.sheet)
    if not requester.is_in_a_fight or requester.cut_off:
        return requester.actor
    try:
        requests = rolls.requests_for(requester, requester.unhurt, ask)
    except (DiceError, Refused):
        return await context.read(acting.aboard)
    is_a_fighters = any(request.is_by_name or request.actions > 1 or request.fate for request in requests)
    return await context.read(acting.for_roll, requests) if is_a_fighters else requester.actor
