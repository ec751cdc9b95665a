"""Find whoever acts or is hit, and change their wounds or points wherever those are kept."""

from dataclasses import replace

from bot.model import permissions
from bot.model.actors import Actor, ActorId
from bot.model.errors import Refused
from bot.services import fights, sheets
from bot.services.transaction import Transaction
from bot.storage import sheets as stored_sheets
from core import Character


def played_as(tx: Transaction, name: str) -> Actor:
    """Return one of this person's fighters, or else one of their sheets."""
    stored = fights.find(tx)
    found = stored.fight.answering_to(name) if stored else []
    if stored and len(found) == 1 and permissions.may_play(tx.seat, found[0].owner):
        return Actor.of_fighter(stored, found[0])
    return Actor.of_sheet(sheets.named(tx, name))


def playable_names(tx: Transaction) -> list[str]:
    stored = fights.find(tx)
    fighters = stored.fight.fighters if stored else ()
    return [fighter.name for fighter in fighters if permissions.may_play(tx.seat, fighter.owner)] + sheets.names(tx)


def targeted(tx: Transaction, name: str) -> Actor:
    """Return someone in the fight, or else one of this person's sheets. In a fight, a name means its fighter."""
    stored = fights.find(tx)
    own = stored_sheets.by_name(tx.db, tx.seat.user, name)
    if stored and (stored.fight.answering_to(name) or not own):
        return Actor.of_fighter(stored, stored.fight.named(name))
    if not own:
        raise Refused("A target is someone in this channel's `/fight`, or one of your own sheets. Or leave it out.")
    return Actor.of_sheet(own)


def find(tx: Transaction, actor: ActorId) -> Actor | None:
    """Return an actor as they are now. A player who has left their fight is still found on their sheet."""
    stored = fights.find(tx) if actor.fight else None
    fighter = stored.fight.numbered(actor.fighter) if stored and stored.id == actor.fight else None
    if stored and fighter:
        return Actor.of_fighter(stored, fighter)
    sheet = stored_sheets.by_id(tx.db, actor.sheet)
    return Actor.of_sheet(sheet) if sheet else None


def save(tx: Transaction, actor: Actor, character: Character) -> None:
    """Keep a change to an actor that was found in this transaction."""
    if actor.fighter:
        stored = fights.get(tx)
        under_its_own_name = replace(character, name=actor.fighter.character.name)
        fights.save(tx, stored, stored.fight.with_character(actor.fighter, under_its_own_name))
    else:
        sheets.change(tx, sheets.get(tx, actor.id.sheet), character)
