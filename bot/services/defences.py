"""Roll a defence, which a fight then remembers."""

from typing import NamedTuple

from bot.model.actors import Actor, Squad
from bot.model.combat import Defending
from bot.model.rolls import Ask, StoredRoll
from bot.services import acting, blows, fights, rolls
from bot.services.transaction import Transaction
from bot.storage import rolls as stored_rolls
from core.combat.attacks import read_defence
from core.combat.defence import to_remember
from core.combat.fighter import Defence
from core.notation.requests import Request


class Guard(NamedTuple):
    """A defence as it was asked for."""

    skill: str = ""
    is_full: bool = False
    actions: int | None = None


def defend(tx: Transaction, guard: Guard, name: str) -> StoredRoll:
    return _defend(tx, guard, acting.squad(tx, name))


def defend_from_tracker(tx: Transaction, guard: Guard, fight_id: int, number: int) -> StoredRoll:
    return _defend(tx, guard, acting.from_tracker(tx, fight_id, number)[0])


def _defend(tx: Transaction, guard: Guard, squad: Squad) -> StoredRoll:
    def read(defender: Actor) -> Request:
        pilot = acting.pilot(tx, defender).combatant
        return blows.veiled(
            read_defence(guard.skill, defender.character, pilot, tx.seat.rules, guard.actions), defender
        )

    able, unable = acting.each_able(squad, read)
    defenders = [defender for defender, _ in able]
    purpose = Defending(tuple(defender.id for defender in defenders), guard.is_full, unable)
    roll = rolls.throw(tx, acting.roller_for(tx, squad, defenders), Ask(""), [request for _, request in able], purpose)
    for defender, result in zip(defenders, roll.results, strict=True):
        defence = to_remember(result, roll.id, is_full=guard.is_full, names_a_skill=bool(guard.skill))
        _remember(tx, defender, defence, guard.actions)
    stored_rolls.add(tx.db, roll)
    return roll


def _remember(tx: Transaction, defender: Actor, defence: Defence | None, actions: int | None) -> None:
    fights.change_fighter(tx, defender.id, lambda fighter: fighter.declaring(actions).defending(defence))
