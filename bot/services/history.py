"""Past rolls, as far as this person may see them."""

from bot.model import permissions
from bot.model.rolls import PastRoll
from bot.services.transaction import Transaction
from bot.storage import history
from core.play.luck import Luck


def recent(tx: Transaction, *, user: int, before: int, most: int) -> list[PastRoll]:
    """Return this channel's rolls, newest first. `user` and `before` are zero for everyone and for the newest."""
    seat = tx.seat
    viewer = history.Viewer(seat.user, is_gm=seat.in_server and permissions.is_gm(seat))
    return history.recent(tx.db, seat.where, viewer, user, before, most)


def recently_typed(tx: Transaction) -> list[str]:
    return history.recently_typed(tx.db, tx.seat.where.place, tx.seat.user)


def luck(tx: Transaction, user: int) -> tuple[int, Luck]:
    return history.luck(tx.db, tx.seat.where.place, user)
