"""Make a roll, look at a stored one, and change it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from bot.model.errors import Gone, Refused, Unavailable, Unreadable
from bot.model.ids import RollId, UserId
from bot.model.requester import Requester
from bot.model.rolls import Answer, Ask, Opposition, ShownRoll, StoredRoll
from bot.services import permissions, waiting
from bot.services.transaction import Invocation, Transaction
from bot.storage import rolls
from core import DiceError, Rules
from core.combat.records import Actor, ActorId, Exchange
from core.notation.mistakes import UnknownName
from core.notation.posts import is_post, read_post
from core.notation.reading import read
from core.notation.requests import NOBODY, Request
from core.notation.results import throw_all
from core.words import Sentence, listed, say

Change = Callable[[Transaction, StoredRoll], StoredRoll]

_NOBODY = UserId(0)
_read_without_sheet = lru_cache(maxsize=512)(read)  # most rolls are one of a few codes


def requests_for(requester: Requester, actor: Actor | None, ask: Ask) -> list[Request]:
    """Read what was asked, with an actor's names and wounds."""
    means = requester.means(actor, ask.visibility)
    roller = actor.roller() if actor else NOBODY
    try:
        if is_post(ask.dice, roller.names):
            requests = read_post(ask.dice, requester.rules, ask.options, roller, means)
        elif actor:
            requests = read(ask.dice, requester.rules, ask.options, roller, means)
        else:
            requests = _read_without_sheet(ask.dice, requester.rules, ask.options, means=means)
    except DiceError as error:
        if actor and actor.character.power(ask.dice):
            raise Refused("{name} is a power, so `/cast` rolls it.", name=ask.dice) from None
        if error.fixes or not isinstance(error, UnknownName):
            raise
        raise _no_such_name(requester, actor, error) from None
    return [requester.checked(request) for request in requests]


def throw(
    invocation: Invocation,
    actor: Actor | None,
    ask: Ask,
    requests: Sequence[Request],
    answers: Answer | Opposition | None = None,
) -> StoredRoll:
    """Return a new plain roll, which has yet to be stored."""
    by = actor.id if actor else ActorId(invocation.requester.display_name)
    return record(
        invocation, ask, Exchange.of_plain_rolls(invocation.id, by, throw_all(requests, invocation.throw)), answers
    )


def record(
    invocation: Invocation, ask: Ask, exchange: Exchange, answers: Answer | Opposition | None = None
) -> StoredRoll:
    requester = invocation.requester
    return StoredRoll(
        id=RollId(invocation.id),
        made=invocation.now,
        place=requester.where.place,
        channel=requester.where.channel,
        user=requester.user,
        ask=ask,
        exchange=exchange,
        answers=answers,
        seeded=invocation.seeded,
        person=requester.display_name if ask.is_sealed else "",
    )


def add(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    rolls.add(tx.db, roll)
    return roll


def visible(tx: Transaction, roll_id: RollId) -> StoredRoll:
    """Return a roll of this channel, if this person may see it."""
    roll = rolls.get(tx.db, roll_id, tx.requester.where.channel)
    if isinstance(roll.answers, Answer):  # it changes only through its call
        raise Gone
    if tx.requester.is_dice_only and (roll.exchange.outcomes or roll.exchange.by.key or roll.exchange.by.fight):
        raise Refused("That roll was made with a sheet or in a fight, and this bot now has only dice.")
    permissions.require_sight(tx.requester, roll)
    return roll


def unveiled(tx: Transaction, roll_id: RollId, refusal: Sentence | None = None) -> ShownRoll:
    """Return a roll for the GM to see the numbers of their foes in it."""
    shown = look(tx, roll_id)
    began_by = shown.roll.user
    if fight_id := next(filter(None, (actor.fight for actor in shown.roll.exchange.actors)), None):
        fight = tx.scene_store.fight
        began_by = fight.began_by if fight and fight.id == fight_id else _NOBODY  # in a DM, its GM is then not known
    permissions.require_gm(tx.requester, refusal or say("Only the GM can peek at the foes."), began_by)
    roll, *rivals = (replace(one, exchange=one.exchange.unveiled()) for one in (shown.roll, *shown.rivals))
    return ShownRoll(roll, tuple(rivals))


def look(tx: Transaction, roll_id: RollId) -> ShownRoll:
    return _with_rivals(tx, visible(tx, roll_id))


def change(tx: Transaction, roll_id: RollId, changed: Change, *, in_private: bool) -> ShownRoll:
    """Change a roll from one of its buttons. A secret one changes only `in_private`, and an open one only in public."""
    old = visible(tx, roll_id)
    if old.is_taken_back:
        raise Refused("That roll has been taken back, so its card no longer changes anything.")
    if in_private and old.revealed:
        raise Refused("That roll has been revealed. Use the buttons on its message in the channel.")
    were_told = waiting.on(tx, old)
    new = changed(tx, old)
    if not (in_private or new.is_open):
        raise Refused("That roll is secret. Press Peek, and use the buttons there.")
    if new != old:
        rolls.save(tx.db, new, was=old)
    shown = _with_rivals(tx, new)
    to_tell = tuple(user for user in waiting.on(tx, new) if user not in were_told)
    return replace(shown, to_tell=to_tell) if to_tell else shown


def can_pay(actor: Actor | None, rules: Rules) -> bool:
    return not actor or actor.character.points_for_rolls(rules) != 0


def _with_rivals(tx: Transaction, roll: StoredRoll) -> ShownRoll:
    """Return all that the message with this roll in it shows."""
    if roll.exchange.outcomes:
        return ShownRoll(roll)
    if roll.host != roll.id:
        roll = rolls.get(tx.db, roll.host, roll.channel)
    ids = list(roll.opposed_by)
    if isinstance(roll.answers, Opposition):
        ids.append(roll.answers.roll)
    found = rolls.each_found(tx.db, ids, roll.channel)
    return ShownRoll(roll, tuple(found), can_pay(tx.scene_store.find(roll.exchange.by), tx.requester.rules))


def is_first_here(tx: Transaction, roll: StoredRoll) -> bool:
    return rolls.is_first(tx.db, roll.id, tx.requester.user, tx.requester.where.place)


def _no_such_name(requester: Requester, actor: Actor | None, error: UnknownName) -> Exception:
    if actor:
        return DiceError(
            say("{name} has no codes on a sheet, so type the dice.", name=actor.name), error.text, error.span
        )
    if requester.is_dice_only:
        return error
    if requester.cut_off:
        return Unavailable()
    if requester.damaged:
        return Unreadable("sheet", requester.damaged.character.name)
    hint = say(
        "To roll by name, make a sheet with /character import, or pick one for this channel with /character use."
    )
    return DiceError(listed([error.reason, hint], by=" "), error.text, error.span)
