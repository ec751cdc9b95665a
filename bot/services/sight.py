"""The one gate to a sheet that is not yours. Odds, refusals and fixes are made from what `seen` gives."""

from bot.model import permissions
from bot.model.errors import Refused
from bot.services import names
from bot.services.transaction import Transaction
from core.combat.records import Actor


def seen(tx: Transaction, actor: Actor) -> Actor:
    """Return an actor as this person may know them: in full, or else with no more than the table can see."""
    return actor if _may_read(tx, actor) else actor.from_outside()


def in_full(tx: Transaction, actor: Actor) -> Actor:
    """Return an actor for something that would give away their codes, or refuse."""
    if _may_read(tx, actor):
        return actor
    if actor.is_foe:
        raise Refused("Only the GM can see the numbers of a foe.")
    raise Refused("Only the player of {name}, or their GM, can see those numbers.", name=actor.name)


def is_own(tx: Transaction, actor: Actor) -> bool:
    """Return whether an actor's codes are this person's to show to the channel."""
    return not actor.is_foe and (not actor.character.entries or names.owns(tx, actor) or _is_aboard(tx, actor))


def _may_read(tx: Transaction, actor: Actor) -> bool:
    if not (actor.key or actor.number):  # they are only a name
        return True
    if names.may_play(tx, actor) or _is_aboard(tx, actor):
        return True
    fight = tx.stage.fight
    return bool(fight and actor.number) and permissions.is_gm(tx.seat, fight.began_by if fight else None)


def _is_aboard(tx: Transaction, vehicle: Actor) -> bool:
    return any(names.owns(tx, one) for one in tx.scene.crew_of(vehicle))
