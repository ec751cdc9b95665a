"""Export or forget one user. docs/privacy.md describes both to users."""

from dataclasses import replace

from bot.model.house import house_at
from bot.services import fights
from bot.services.transaction import Transaction
from bot.storage import calls, places, privacy
from bot.storage import fights as stored_fights
from bot.storage.tables import Data


def export(tx: Transaction) -> dict[str, list[Data]]:
    return privacy.export(tx.db, tx.seat.user)


def export_rolls(tx: Transaction, after: tuple[int, int]) -> list[Data]:
    return privacy.export_rolls(tx.db, tx.seat.user, after)


def forget_rolls(tx: Transaction) -> bool:
    """Delete a batch of this person's rolls, and return whether there may be more."""
    return privacy.forget_rolls(tx.db, tx.seat.user)


def forget(tx: Transaction) -> None:
    """Delete everything about this person, with all places held. They leave each fight, and those they began end."""
    user = tx.seat.user
    for stored in stored_fights.with_user(tx.db, user):
        if stored.began_by == user:
            fights.close(tx.db, stored.where.channel)
        else:
            _leave(tx, stored.where.channel)
    for call in calls.answered_by(tx.db, user):  # or forgetting would be a second try
        calls.save(tx.db, replace(call, forgotten=(*call.forgotten, call.mark_of(user))))
    privacy.forget(tx.db, user)


def _leave(tx: Transaction, channel: int) -> None:
    while stored := stored_fights.find(tx.db, channel):
        own = [fighter for fighter in stored.fight.fighters if fighter.owner == tx.seat.user]
        if not own:
            return
        rules = house_at(places.by_id(tx.db, stored.where.place), stored.where).rules
        fights.take_out(tx, stored, own[0], rules)
