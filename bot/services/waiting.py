"""Who must act next on a roll, for a table that asks to be told. That is only ever users, and never the asker."""

from bot.model.ids import UserId
from bot.model.requester import Requester
from bot.model.rolls import StoredRoll
from bot.services import permissions
from bot.services.transaction import Transaction
from core.combat.engine import trials_after
from core.combat.records import Actor, ActorId, Blow


def on_a_plain_roll(requester: Requester, roll: StoredRoll) -> list[UserId]:
    """Return the GM, if a roll is for their eyes or awaits their ruling."""
    if not requester.house.customs.ping or roll.ask.visibility == "me":
        return []
    is_needed = roll.ask.is_sealed or any(len(result.totals) > 1 for result in roll.results)
    return [] if not is_needed or permissions.is_gm(requester, roll.user) else _gms(requester, None)


def on(tx: Transaction, roll: StoredRoll) -> list[UserId]:
    """Return the players of its targets, and the GM for their own fighters and for a ruling."""
    exchange = roll.exchange
    if not exchange.outcomes or not tx.requester.house.customs.ping:
        return on_a_plain_roll(tx.requester, roll)
    tx.scene_store.admit_all(exchange.actors)
    fight = tx.scene_store.fight
    gms = [] if permissions.is_gm(tx.requester, roll.user) else _gms(tx.requester, fight.began_by if fight else None)
    is_auto = tx.requester.house.customs.apply == "auto"  # then an attacker who took a blow back can apply it again
    due = [one for one in exchange.due if not (is_auto and one.target.is_foe and isinstance(one, Blow))]
    targets = [one.target for one in (*due, *exchange.to_answer)] + [who for who, _ in trials_after(exchange)]
    users = [user for who in targets for user in _keepers(tx, who, gms)]
    if exchange.awaited:
        users = gms + users
    return [user for user in dict.fromkeys(users) if user != tx.requester.user]


def _keepers(tx: Transaction, who: ActorId, gms: list[UserId]) -> list[UserId]:
    """A vehicle's are its crew's."""
    target = tx.scene.find(who)
    if not target or target.is_foe:
        return gms if target else []
    crew: list[Actor] = [one for one in tx.scene.crew_of(target) if not one.is_foe]
    return [UserId(owner) for one in crew or [target] if (owner := tx.scene_store.owner_of(one))]


def _gms(requester: Requester, began_by: UserId | None) -> list[UserId]:
    """Where the GM is a role, only whoever began the fight is known to have it."""
    named = [UserId(requester.house.gm.id)] if requester.house.gm and not requester.house.gm.is_role else []
    gms = [*(requester.campaign.gms if requester.campaign else ()), *named]
    return [began_by] if began_by and (began_by in gms or not gms) else list(dict.fromkeys(gms))
