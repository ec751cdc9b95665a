"""Change the rules or the GM of a channel or a server."""

from bot.model import permissions
from bot.model.errors import Refused
from bot.model.house import Setting, Settings
from bot.services.transaction import Transaction
from bot.storage import house_rules


def change(tx: Transaction, scope: int, wanted: Setting) -> Settings:
    """Change what one scope says, and return what all of this place's now say."""
    permissions.require_keeper_of_rules(tx.seat, scope)
    if wanted == Setting():
        raise Refused("Give a `preset`, a rule to change, or a `gm`. `/rules show` has the rules as they are.")
    if wanted.gm and not tx.seat.in_server:
        raise Refused("In a DM, the GM is whoever begins a roll, a call or a fight.")
    place = tx.seat.where.place
    old = house_rules.of_place(tx.db, place).get(scope, Setting())
    house_rules.put(tx.db, place, scope, old.changed_by(wanted))
    return house_rules.of_place(tx.db, place)


def reset(tx: Transaction, scope: int) -> Settings:
    permissions.require_keeper_of_rules(tx.seat, scope)
    house_rules.reset(tx.db, tx.seat.where.place, scope)
    return house_rules.of_place(tx.db, tx.seat.where.place)
