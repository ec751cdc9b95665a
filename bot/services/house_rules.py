"""Change the rules or the GM of a channel, a campaign or a server."""

from bot.model.errors import Refused
from bot.model.house import PlaceSettings, Setting
from bot.model.ids import Scope
from bot.services import permissions
from bot.services.transaction import Transaction
from bot.storage import house_rules, places


def change(tx: Transaction, scope: Scope, wanted: Setting) -> PlaceSettings:
    """Change what one scope says, and return the place as that leaves it."""
    permissions.require_keeper(tx.requester, scope)
    if wanted == Setting():
        raise Refused("Give a `preset`, a rule to change, or a `gm`. `/rules show` has the rules as they are.")
    if wanted.gm and not tx.requester.in_server:
        raise Refused("In a DM, the GM is whoever begins a roll, a call or a fight.")
    place = tx.requester.where.place
    old = places.by_id(tx.db, place).settings.get(scope, Setting())
    house_rules.put(tx.db, place, scope, old.changed_by(wanted))
    return places.by_id(tx.db, place)


def reset(tx: Transaction, scope: Scope) -> PlaceSettings:
    permissions.require_keeper(tx.requester, scope)
    house_rules.reset(tx.db, tx.requester.where.place, scope)
    return places.by_id(tx.db, tx.requester.where.place)
