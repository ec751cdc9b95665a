"""Run a service so that what it changes can be taken back. No service has to know of this."""

from collections.abc import Callable
from typing import TypeVar

from bot.services.transaction import Transaction
from bot.storage.journal import noting, steps

T = TypeVar("T")


def as_a_step(tx: Transaction, name: str, service: Callable[[Transaction], T]) -> tuple[T, bool]:
    """Run a service, and keep all that it changes as one step. Return its result, and whether it left a step.

    `name` is that of its command or button.
    """
    throw = tx.throw
    threw_dice = False

    def noticed(faces: int) -> int:
        nonlocal threw_dice
        threw_dice = True
        return throw(faces)

    tx.throw = noticed
    tx.give_reason("")
    noting.begin(tx.db)
    result = service(tx)
    return result, steps.keep(
        tx.db, steps.Cause(tx.id, name, tx.requester.user, tx.requester.where, tx.now, threw_dice)
    )
