"""What follows from a point or a ruling: a miss that now hits, a higher defence, or more dice of healing."""

from dataclasses import replace

from bot.model.combat import Blows, Care, Defending
from bot.model.errors import Refused
from bot.model.rolls import StoredRoll
from bot.services import fights
from bot.services.transaction import Transaction


def follow(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    """Return a roll whose totals have changed, with all that they now call for."""
    match roll.purpose:
        case Blows() as purpose:
            results = list(roll.results)
            blows = tuple(blow.followed_through(results, tx.throw) for blow in purpose.blows)
            return replace(roll, results=tuple(results), purpose=replace(purpose, blows=blows))
        case Care() as care:
            treatment = care.treatment.with_dice(roll.results[0], tx.throw)
            return replace(roll, purpose=replace(care, treatment=treatment))
        case Defending() as defending if defending.defenders[0].fight:
            _raise_defences(tx, roll, defending)
    return roll


def _raise_defences(tx: Transaction, roll: StoredRoll, defending: Defending) -> None:
    stored = fights.get(tx, defending.defenders[0].fight)
    fight = stored.fight
    still_holds = False
    for defender, result in zip(defending.defenders, roll.results, strict=True):
        fighter = fight.numbered(defender.fighter)
        if fighter and (defence := fighter.stance.defence) and defence.roll == roll.id:
            fight = fight.with_fighter(fighter.defending(defence._replace(total=int(result.total))))
            still_holds = True
    if not still_holds:
        raise Refused("That defence has ended, so nothing was spent or changed.")
    fights.save(tx, stored, fight)
