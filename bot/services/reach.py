"""The sheets that a name may mean for this person: their own, and for a campaign's GM its party and its foes."""

from bot.model import permissions
from bot.model.actors import Sheet
from bot.model.errors import Refused
from bot.services.transaction import Transaction
from bot.storage import sheets
from core import DiceError
from core.text import fold, near_names


def campaign_run(tx: Transaction) -> int | None:
    """Return this channel's campaign, if this person is one of its GMs."""
    campaign = tx.seat.campaign
    return campaign.id if campaign and permissions.runs(tx.seat, campaign) else None


def party(tx: Transaction) -> list[Sheet]:
    """Return the party, to its GMs alone."""
    campaign = campaign_run(tx)
    return sheets.party(tx.db, campaign) if campaign else []


def comrades(tx: Transaction) -> list[Sheet]:
    """Return the party to one who is in it. They may tend each other's wounds, which the log shows them anyway."""
    members = sheets.party(tx.db, tx.seat.campaign.id) if tx.seat.campaign else []
    return members if any(sheet.user == tx.seat.user for sheet in members) else []


def party_names(tx: Transaction) -> list[str]:
    return [sheet.character.name for sheet in party(tx)]


def foe_and_own_names(tx: Transaction) -> list[str]:
    return [name for owner in _owners(tx) for name in sheets.names(tx.db, owner)]


def names(tx: Transaction) -> list[str]:
    return party_names(tx) + foe_and_own_names(tx)


def foe_or_own(tx: Transaction, name: str) -> Sheet | None:
    return next(filter(None, (sheets.by_name(tx.db, owner, name) for owner in _owners(tx))), None)


def find(tx: Transaction, name: str) -> Sheet | None:
    """The party comes first, since a GM may well keep an old copy of a player's sheet."""
    members = [sheet for sheet in party(tx) if fold(sheet.character.name) == fold(name)]
    if members[1:]:
        raise Refused("Two of the party are named {name}. One of their players must change the name.", name=name)
    return members[0] if members else foe_or_own(tx, name)


def named(tx: Transaction, name: str) -> Sheet:
    if sheet := find(tx, name):
        return sheet
    near = near_names(name, names(tx))
    others = (
        " A party's sheets are open only to their campaign's GMs."
        if tx.seat.campaign
        else " /character list shows yours."
    )
    if campaign_run(tx):
        others = " Nor has the party or any foe."
    raise DiceError(f"You have no sheet by that name.{others}", name, fixes=near)


def _owners(tx: Transaction) -> list[int]:
    return [owner for owner in (campaign_run(tx), tx.seat.user) if owner]
