"""Who must act next on a roll, for a table that asks to be told. That is only ever users, and never the asker."""

from bot.model.ids import UserId
from bot.model.rolls import StoredRoll
from bot.model.seat import Seat
from bot.services import permissions
from bot.services.transaction import Transaction
from core.combat.engine import trials_after
from core.combat.records import ActorId, Blow


def on_a_plain_roll(seat: Seat, roll: StoredRoll) -> list[UserId]:
    """Return the GM, if a roll is for their eyes or awaits their ruling."""
    if not seat.house.customs.ping or roll.ask.visibility == "me":
        return []
    is_needed = roll.ask.is_sealed or any(len(result.totals) > 1 for result in roll.results)
    return [] if not is_needed or permissions.is_gm(seat, roll.user) else _gms(seat, None)


def on(tx: Transaction, roll: StoredRoll) -> list[UserId]:
    """Return the players of its targets, and the GM for their own fighters and for a ruling."""
    exchange = roll.exchange
    if not exchange.outcomes or not tx.seat.house.customs.ping:
        return on_a_plain_roll(tx.seat, roll)
    tx.stage.admit_all(exchange.actors)
    fight = tx.stage.fight
    gms = [] if permissions.is_gm(tx.seat, roll.user) else _gms(tx.seat, fight.began_by if fight else None)
    is_auto = tx.seat.house.customs.apply == "auto"  # then an attacker who took a blow back can apply it again
    due = [one for one in exchange.due if not (is_auto and one.target.is_foe and isinstance(one, Blow))]
    targets = [one.target for one in (*due, *exchange.to_answer)] + [who for who, _ in trials_after(exchange)]
    users = [*gms * bool(exchange.awaited), *(user for who in targets for user in _keepers(tx, who, gms))]
    return [user for user in dict.fromkeys(users) if user != tx.seat.user]


def _keepers(tx: Transaction, who: ActorId, gms: list[UserId]) -> list[UserId]:
    """A vehicle's are its crew's."""
    target = tx.scene.find(who)
    if not target or target.is_foe:
        return gms if target else []
    crew = [one for one in tx.scene.crew_of(target) if not one.is_foe]
    return [UserId(owner) for one in crew or [target] if (owner := tx.stage.owner_of(one))]


def _gms(seat: Seat, began_by: UserId | None) -> list[UserId]:
    """Where the GM is a role, only whoever began the fight is known to have it."""
    named = [UserId(seat.house.gm.id)] if seat.house.gm and not seat.house.gm.is_role else []
    gms = [*(seat.campaign.gms if seat.campaign else ()), *named]
    return [began_by] if began_by and (began_by in gms or not gms) else list(dict.fromkeys(gms))
