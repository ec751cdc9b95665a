"""Spend Character Points and Fate Points. Rolls, calls and blows all pay here."""

from bot.model import permissions
from bot.model.actors import ActorId
from bot.model.combat import Blows
from bot.model.errors import Gone, Refused
from bot.model.rolls import StoredRoll
from bot.services import actors
from bot.services.transaction import Transaction
from bot.storage import rolls
from core.combat.defence import with_fate
from core.sheets.character import Points


def pay(tx: Transaction, payer: ActorId, points: Points, number: int = 1) -> None:
    """Take points from whoever counts them. A negative number gives them back."""
    if actor := actors.find(tx, payer):
        if not actors.may_play(tx, actor):
            raise Refused("{name} has left the party, so only their player can spend their points.", name=payer.name)
        actors.save(tx, actor, actor.character.spend(points, tx.seat.rules, number))
    elif payer.fight and number > 0:
        raise Refused("{name} is no longer in a fight here, so has no points to spend.", name=payer.name)


def spend_point(tx: Transaction, roll: StoredRoll, part: int, shown: int) -> StoredRoll:
    """Add a Character Point's die. `shown` is how many the message had, so a double click spends once."""
    payer = _payer(tx, roll, part)
    result = roll.code_result(part)
    if result.request.is_other_side:
        raise Gone
    if roll.is_settled(part) or len(result.points) != shown:
        return roll
    pay(tx, payer, "character_points")
    return roll.with_result(part, result.with_point(tx.throw))


def resist_with_fate(tx: Transaction, roll: StoredRoll, part: int) -> StoredRoll:
    if not (isinstance(roll.purpose, Blows) and roll.resister(part)):
        raise Gone
    payer = _payer(tx, roll, part)
    result = roll.code_result(part)
    if roll.is_settled(part) or result.request.fate:
        return roll
    pay(tx, payer, "fate_points")
    return roll.with_result(part, with_fate(result, tx.throw))


def add_fated_roll(tx: Transaction, roll: StoredRoll) -> None:
    """Store a roll, and take a Fate Point for each result that it doubles."""
    if rolls.find(tx.db, roll.id, roll.channel):
        raise Refused("That point has been spent, and its roll made.")
    pay(tx, roll.actor, "fate_points", _fated(roll))
    rolls.add(tx.db, roll)


def withdraw_roll(tx: Transaction, roll: StoredRoll) -> None:
    """Take back a roll that Discord would not show, with any Fate Points."""
    if rolls.remove(tx.db, roll.id) and _fated(roll):
        pay(tx, roll.actor, "fate_points", -_fated(roll))


def _fated(roll: StoredRoll) -> int:
    return sum(result.request.fate for result in roll.results)


def _payer(tx: Transaction, roll: StoredRoll, part: int) -> ActorId:
    """Return whose point it is, if the presser is the one who may spend it."""
    if target := roll.resister(part):
        permissions.require_resister(tx.seat, actors.find(tx, target), target.name)
        return target
    if roll.user != tx.seat.user:
        permissions.require_fellow_gm(tx.seat, actors.find(tx, roll.actor), roll)
    return roll.thrower(part)
