"""The one gate to a sheet that is not yours. Odds, refusals and fixes are made from what `seen` gives."""

from bot.model.errors import Refused
from bot.services import permissions
from bot.services.transaction import Transaction
from core.combat.records import Actor


def seen(tx: Transaction, actor: Actor) -> Actor:
    """Return an actor as this person may know them: in full, or else with no more than the table can see."""
    return actor if permissions.may_read(tx, actor) else actor.from_outside()


def in_full(tx: Transaction, actor: Actor) -> Actor:
    """Return an actor for something that would give away their codes, or refuse."""
    if permissions.may_read(tx, actor):
        return actor
    if actor.is_foe:
        raise Refused("Only the GM can see the numbers of a foe.")
    raise Refused("Only the player of {name}, or their GM, can see those numbers.", name=actor.name)


def is_own(tx: Transaction, actor: Actor) -> bool:
    """Return whether an actor's codes are this person's to show to the channel."""
    return not actor.is_foe and (
        not actor.character.entries or permissions.plays(tx, actor) or permissions.is_aboard(tx, actor)
    )
