"""Oppose someone's roll. The answer joins that roll's message, so that only one message names a winner."""

from dataclasses import replace
from functools import partial

from bot.model.errors import Gone, Refused
from bot.model.ids import RollId
from bot.model.rolls import Ask, Opposition, ShownRoll, StoredRoll
from bot.services import acting, cards, permissions, rolls
from bot.services.transaction import Transaction
from bot.storage import rolls as stored_rolls
from bot.storage import sheets
from core.combat.records import Actor
from core.play.contest import read_answer

MOST_RIVALS = 5  # as many as a message has room for


def opposable(tx: Transaction, roll_id: RollId, part: int | None, who: str = "") -> StoredRoll:
    """Return a roll, if this person may oppose that part of it, or with None some part."""
    shown = rolls.look(tx, roll_id)
    roll = shown.roll
    if roll.id != roll_id or not roll.is_open or roll.exchange.outcomes:
        raise Gone
    if roll.user == tx.requester.user:
        raise Refused("That is your own roll. To roll both sides yourself, type them together, as in `/roll 5D vs 4D`.")
    if part is not None:
        roll.named(part)
    answers = [contest for contest in shown.contests if contest.first.roll is roll]
    own = [
        one.second.roll.who for one in answers if one.second.roll.user == tx.requester.user and one.first.part == part
    ]
    if who in own if who else (own and not stand_ins(tx)):
        raise Refused("You have already opposed that roll.")
    if len(answers) >= MOST_RIVALS:
        raise Refused("That roll is at the limit of {most} opponents.", most=MOST_RIVALS)
    return roll


def stand_ins(tx: Transaction) -> list[str]:
    """Return the fighters and foes whom a GM could oppose a roll with."""
    if tx.requester.is_dice_only:
        return []
    fight = tx.scene_store.fight
    if not permissions.is_gm(tx.requester, fight.began_by if fight else None):
        return []
    fighters = [one.name for one in tx.scene.fighters if one.is_foe and one.can_act and permissions.plays(tx, one)]
    owners = [owner for owner in (permissions.campaign_run(tx), tx.requester.user) if owner]
    foes = [
        name
        for owner in owners
        for name in sheets.names(tx.db, owner, only_foes=True)
        if not tx.scene.has_copies_of(name)
    ]
    return list(dict.fromkeys([*fighters, *foes]))


def oppose(tx: Transaction, roll_id: RollId, part: int, dice: str, who: str) -> ShownRoll:
    read = partial(read_answer, dice, tx.requester.rules, rival=opposable(tx, roll_id, part).named(part).result.request)
    if who:
        actor: Actor | None = (chosen := acting.named_roller(tx, who))
        request = read(chosen.roller())
    else:
        actor, request = acting.read_as_own(tx, read)
    rival = opposable(tx, roll_id, part, actor.name if actor else tx.requester.display_name)
    roll = rolls.throw(tx, actor, Ask(dice), [request], Opposition(rival.id, part, in_its_message=True))
    cards.take_any_costs(tx, actor, roll)
    stored_rolls.add(tx.db, roll)
    stored_rolls.save(tx.db, replace(rival, opposed_by=(*rival.opposed_by, roll.id)), was=rival)
    return rolls.look(tx, roll_id)


def own_side(tx: Transaction, roll_id: RollId, shown: int, shown_by_rivals: tuple[int, ...]) -> tuple[RollId, int]:
    """Return the presser's own roll in a message, and how many points the message had on it."""
    rivals = [side.roll for side in rolls.look(tx, roll_id).sides if side.roll.id != roll_id]
    for rival, points in zip(rivals, shown_by_rivals, strict=False):
        if rival.user == tx.requester.user:
            return rival.id, points
    return roll_id, shown
