"""Roll damage against resistance, apply it, and undo it."""

from dataclasses import replace

from bot.model import permissions
from bot.model.actors import Actor, ActorId, StoredFight
from bot.model.errors import Gone, Refused
from bot.model.rolls import Ask, Blow, StoredRoll
from bot.services import actors, fights, reach, rolls
from bot.services.transaction import Occasion, Transaction
from core import Character
from core.combat import blows
from core.notation.requests import NOBODY, Request, Roller
from core.play.contest import read_damage, read_resistance


def throw_damage(occasion: Occasion, damage: str, resistance: str) -> StoredRoll:
    """Roll against nobody in particular, which needs no database."""
    seat = occasion.seat
    hit, resistance = _read_damage(occasion, damage, resistance)
    resistance = resistance or Character("").resistance(seat.rules)
    return _throw(occasion, damage, hit, resistance, seat.roller(wounds=False), ActorId())


def throw_damage_at(tx: Transaction, damage: str, resistance: str, name: str) -> StoredRoll:
    """Roll against a target, who brings their own resistance unless one is given."""
    hit, resistance = _read_damage(tx, damage, resistance)
    target = actors.targeted(tx, name)
    roller = target.character.roller(wounds=False)
    if resistance and target.fighter and not permissions.may_read_codes(tx.seat, target, fights.get(tx).began_by):
        roller = NOBODY
    typed_on_joining = target.fighter.resistance if target.fighter else ""
    resistance = resistance or typed_on_joining or target.character.resistance(tx.seat.rules)
    return _throw(tx, damage, hit, resistance, roller, target.id)


def apply(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    blow, target, stored = _victim(tx, roll)
    if blow.dealt:
        return roll
    damage = roll.result(blow.damage)
    resistance = roll.result(blow.resistance)
    if stored and target.fighter:
        fight, dealt = blows.wound_fighter(stored.fight, target.fighter, damage, resistance)
        fights.save(tx, stored, fight)
    else:
        character, dealt = blows.wound(target.character, damage, resistance)
        actors.save(tx, target, character)
    return replace(roll, purpose=replace(blow, dealt=dealt))


def undo(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    blow, target, stored = _victim(tx, roll)
    if not blow.dealt:
        return roll
    if stored and target.fighter:
        fights.save(tx, stored, blows.undo_in_fight(stored.fight, target.fighter, blow.dealt))
    else:
        actors.save(tx, target, blows.undo(target.character, blow.dealt))
    return replace(roll, purpose=replace(blow, dealt=None))


def _read_damage(occasion: Occasion, damage: str, resistance: str) -> tuple[Request, str]:
    """Return the damage, and the resistance that was typed: in its own option, or after vs."""
    seat = occasion.seat
    hit, against = read_damage(
        damage, seat.rules, seat.sheet.character.roller(for_damage=True) if seat.sheet else NOBODY
    )
    if against and resistance:
        raise Refused("The resistance is given twice. Keep the one after vs, or the option.")
    return seat.checked(hit), resistance or against


def _throw(
    occasion: Occasion, typed: str, hit: Request, resistance: str, roller: Roller, target: ActorId
) -> StoredRoll:
    if not resistance:
        raise Refused(
            "What does {target} resist with? Add `resistance`, such as 3D.", target=target.name or "the target"
        )
    requests = [hit, read_resistance(resistance, occasion.seat.rules, roller)]
    return rolls.throw(occasion, occasion.seat.actor, Ask(typed), requests, Blow(target, damage=0, resistance=1))


def _victim(tx: Transaction, roll: StoredRoll) -> tuple[Blow, Actor, StoredFight | None]:
    """Return a roll's blow, its target and their fight, if this person may wound them."""
    blow = roll.purpose
    if not isinstance(blow, Blow):
        raise Gone
    target = actors.find(tx, blow.target)
    if blow.target.fight and not (target and target.fighter):
        raise Refused("{target} is no longer in a fight here.", target=blow.target.name)
    if not target:
        raise Gone
    stored = fights.get(tx, target.id.fight) if target.fighter else None
    permissions.require_healer(tx.seat, target, stored.began_by if stored else None, reach.party(tx))
    if target.is_pattern:
        raise Refused("{target} is a pattern for foes. `/fight add` makes one who can be hurt.", target=target.id.name)
    return blow, target, stored
