"""A roll that the GM asks of the whole table."""

from contextlib import suppress
from dataclasses import replace

from bot.model.errors import Gone, Refused
from bot.model.ids import CallId, RollId
from bot.model.requester import Requester
from bot.model.rolls import Answer, Ask, Call, StoredRoll
from bot.services import acting, cards, permissions, rivals, rolls
from bot.services.transaction import Transaction
from bot.storage import calls, sheets
from bot.storage import rolls as stored_rolls
from core import limits
from core.combat.engine import as_a_roller
from core.combat.records import Actor
from core.errors import DiceError
from core.notation.requests import Options, Request
from core.notation.results import Ruling, throw_request
from core.play.calls import answer_call, beating, check_call, needs_code, split_rival
from core.words import say

_ANOTHER_WORKER = 2**17  # in a Discord id: one press makes several rolls, each with an id that no other will have


def get(tx: Transaction, call_id: CallId) -> Call:
    return _with_party(tx, calls.get(tx.db, call_id, tx.requester.where.channel))


def check(requester: Requester, dice: str, options: Options) -> Request:
    """Read a call, if this person may make one."""
    permissions.require_gm(requester, say("Only the GM can call for a roll."))
    return check_call(dice, requester.rules, options)


def check_hidden(requester: Requester, dice: str, options: Options) -> None:
    request = check(requester, dice, options)
    if request.test or request.against:
        raise Refused("Anyone can read a command, so leave the difficulty out. You will be asked for it.")


def make(tx: Transaction, dice: str, options: Options, *, hidden: bool) -> Call:
    dice, request = _read(tx, dice, options)
    rival = throw_request(request.against, tx.throw) if request.against else None
    call = Call(
        id=CallId(tx.id),
        made=tx.now,
        channel=tx.requester.where.channel,
        user=tx.requester.user,
        who=tx.requester.display_name,
        dice=dice,
        rules=tx.requester.rules,
        test=beating(rival, tx.requester.rules) if rival else request.test,
        rival=rival,
        label=options.label,
        hidden=hidden,
    )
    calls.add(tx.db, call)
    return _with_party(tx, call)


def answer(tx: Transaction, call_id: CallId, code: str) -> Call:
    """Roll for a call. `code` is for a player who has no sheet with its skill."""
    call = get(tx, call_id)
    if call.answer_of(tx.requester.user):  # a double click
        return call
    _require_open(call)
    if call.mark_of(tx.requester.user) in call.forgotten:
        raise Refused("You have already rolled for this call, and then had that roll deleted.")
    if len(call.answers) >= limits.CALL_PLAYERS:
        raise Refused("This call is at the limit of {most} players.", most=limits.CALL_PLAYERS)
    actor, request = acting.read_as_own(tx, lambda roller: answer_call(call.dice, call.rules, roller, code))
    stored_rolls.add(tx.db, _answer(tx, call, actor, request, Ask("")))
    return get(tx, call_id)


def roll_for_the_rest(tx: Transaction, call_id: CallId) -> Call:
    """Roll from the sheets of those who have not. One that cannot make the roll is left for its player."""
    call = get(tx, call_id)
    if not tx.requester.campaign:
        raise Gone
    permissions.require_running(tx.requester, tx.requester.campaign)
    _require_open(call)
    missing = call.missing[: limits.CALL_PLAYERS - len(call.answers)]
    made = []
    for at, sheet in enumerate(sheets.by_ids(tx.db, [listed.id for listed in missing]).values(), 1):
        actor = as_a_roller(tx.scene, tx.scene_store.admit(sheet))
        if not needs_code(call.dice, actor.roller()):
            with suppress(DiceError):
                request = answer_call(call.dice, call.rules, actor.roller())
                roll = _answer(tx, call, actor, request, Ask("", visibility="blind" if call.hidden else "everyone"))
                made.append(replace(roll, id=RollId(tx.id + at * _ANOTHER_WORKER), user=sheet.player, person=""))
    if made:
        stored_rolls.add(tx.db, *made)
    elif missing:
        raise Refused("Those who are left cannot roll that from their sheets. Each player presses **Roll**.")
    return get(tx, call_id)


def spend_point(tx: Transaction, call_id: CallId, shown_version: int) -> Call:
    call = get(tx, call_id)
    roll = call.answer_of(tx.requester.user)
    if not roll:
        raise Refused("Press Roll first. A point adds to your own roll.")
    if not roll.is_open:
        raise Refused("The GM has rolled that for you in secret, so it takes no points.")
    assert isinstance(roll.answers, Answer)
    if roll.answers.version > shown_version:  # a double click
        return call
    _require_open(call)
    raised = cards.spend_point(tx, roll, part=0, shown=len(roll.results[0].points))
    stored_rolls.save(tx.db, replace(raised, answers=Answer(call.id, call.version + 1)), was=roll)
    calls.save(tx.db, replace(call, version=call.version + 1))
    return get(tx, call_id)


def rule_on_wild_one(tx: Transaction, call_id: CallId, roll_id: str, ruling: Ruling) -> Call:
    call = get(tx, call_id)
    permissions.require_gm(tx.requester, say("Only the GM can rule on a wild 1."), call.user)
    if call.rival and roll_id == str(call.id):
        rival = call.rival.ruled(ruling)
        calls.save(tx.db, replace(call, rival=rival, test=beating(rival, call.rules)))
    for roll in call.answers:
        if str(roll.id) == roll_id:
            stored_rolls.save(
                tx.db,
                replace(roll, exchange=roll.exchange.with_result(0, roll.results[0].ruled(ruling), tx.throw)),
                was=roll,
            )
    return get(tx, call_id)


def reveal(tx: Transaction, call_id: CallId) -> Call:
    call = get(tx, call_id)
    permissions.require_gm(tx.requester, say("Only the GM can reveal the difficulty."), call.user)
    calls.save(tx.db, replace(call, revealed=call.hidden))
    for roll in call.answers:
        if not roll.is_open:
            stored_rolls.save(tx.db, replace(roll, revealed=True), was=roll)
    return get(tx, call_id)


def _read(tx: Transaction, dice: str, options: Options) -> tuple[str, Request]:
    """Return what each player rolls, and the call as it reads. A foe's skill may stand where a difficulty does."""
    permissions.require_gm(tx.requester, say("Only the GM can call for a roll."))
    alone, words = split_rival(dice, options.difficulty)
    may_be_a_foe = words[:1].isalpha() and not tx.requester.is_dice_only
    theirs = rivals.roll_of(tx, words, (options.difficulty or dice).strip()) if may_be_a_foe else None
    if not theirs:
        return dice, check(tx.requester, dice, options)
    return alone, replace(check(tx.requester, alone, options._replace(difficulty="")), against=theirs)


def _answer(tx: Transaction, call: Call, actor: Actor | None, request: Request, ask: Ask) -> StoredRoll:
    request = replace(request, label=" · ".join(filter(None, [call.label, request.label])))
    roll = rolls.throw(tx, actor, ask, [request], Answer(call.id))
    cards.take_any_costs(tx, actor, roll)
    return roll


def _with_party(tx: Transaction, call: Call) -> Call:
    campaign = tx.requester.campaign
    return replace(call, party=tuple(sheets.listed_as_active(tx.db, [campaign.id]))) if campaign else call


def _require_open(call: Call) -> None:
    if call.revealed:
        raise Refused("The GM has revealed this call, so its rolls are final.")
