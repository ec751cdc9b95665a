"""Find whoever acts or is hit, and change their wounds or points wherever those are kept."""

from dataclasses import replace

from bot.model import permissions
from bot.model.actors import Actor, ActorId
from bot.model.errors import Refused
from bot.services import fights, reach, sheets
from bot.services.transaction import Transaction
from bot.storage import sheets as stored_sheets
from core import Character, DiceError


def may_play(tx: Transaction, actor: Actor) -> bool:
    return permissions.may_play(tx.seat, actor, () if actor.owner == tx.seat.user else reach.party(tx))


def played_as(tx: Transaction, name: str) -> Actor:
    """Return a fighter that this person may play, or else a sheet. In a fight, a name means its fighter."""
    stored = fights.find(tx)
    found = [Actor.of_fighter(stored, fighter) for fighter in stored.fight.answering_to(name)] if stored else []
    playable = [actor for actor in found if may_play(tx, actor)]
    if playable[1:]:
        raise DiceError("Which one?", name, fixes=[actor.id.name for actor in playable])
    return playable[0] if playable else Actor.of_sheet(reach.named(tx, name))


def playable_names(tx: Transaction) -> list[str]:
    stored = fights.find(tx)
    party = reach.party(tx)
    fighters = [Actor.of_fighter(stored, fighter) for fighter in stored.fight.fighters] if stored else []
    return [actor.id.name for actor in fighters if permissions.may_play(tx.seat, actor, party)] + reach.names(tx)


def targeted(tx: Transaction, name: str) -> Actor:
    """Return someone in the fight, or else a sheet within this person's reach."""
    stored = fights.find(tx)
    sheet = reach.find(tx, name)
    if stored and (stored.fight.answering_to(name) or not sheet):
        return Actor.of_fighter(stored, stored.fight.named(name))
    if not sheet:
        raise Refused("A target is someone in this channel's `/fight`, or one of your own sheets. Or leave it out.")
    return Actor.of_sheet(sheet)


def find(tx: Transaction, actor: ActorId) -> Actor | None:
    """Return an actor as they are now. A player who has left their fight is still found on their sheet."""
    stored = fights.find(tx, actor.fight) if actor.fight else None
    fighter = stored.fight.numbered(actor.fighter) if stored else None
    if stored and fighter:
        return Actor.of_fighter(stored, fighter)
    sheet = stored_sheets.by_id(tx.db, actor.sheet)
    return Actor.of_sheet(sheet) if sheet else None


def save(tx: Transaction, actor: Actor, character: Character) -> None:
    """Keep a change to an actor that was found in this transaction."""
    if actor.fighter:
        stored = fights.get(tx, actor.id.fight)
        under_its_own_name = replace(character, name=actor.fighter.character.name)
        fights.save(tx, stored, stored.fight.with_character(actor.fighter, under_its_own_name))
    elif not actor.is_pattern:
        sheets.change(tx, sheets.get(tx, actor.id.sheet), character)
