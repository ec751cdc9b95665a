"""Heal someone, or roll for them to stay conscious or alive; then apply that, or undo it."""

from dataclasses import replace

from bot.model import permissions
from bot.model.actors import Actor
from bot.model.combat import Care
from bot.model.errors import Gone, Refused
from bot.model.rolls import Ask, StoredRoll
from bot.services import acting, actors, aftermath, blows, fights, reach, rolls
from bot.services.transaction import Transaction
from bot.storage import rolls as stored_rolls
from core.combat import healing
from core.notation.requests import Request
from core.text import fold


def heal(tx: Transaction, name: str, dice: str, healer_name: str, *, rest: bool) -> StoredRoll:
    patient = _patient(tx, name)
    if rest:  # it rolls the patient's own Physique
        actors.to_change(tx, patient.id)
    healer = patient if rest else acting.one(tx, healer_name)
    request, treatment = healing.read_healing(healer.combatant, patient.combatant, dice, tx.seat.rules, rest=rest)
    return _roll(tx, healer, patient, request, treatment)


def stand_trial(tx: Transaction, fight_id: int, kind: healing.Kind, number: int, dice: str) -> StoredRoll:
    """Roll to stay conscious or alive: for the fighter with this number, or else for the presser's own."""
    stored = fights.get(tx, fight_id)
    due = [f for f in stored.fight.fighters if healing.trial_due(f) == kind and number in (0, f.number)]
    if not due:
        raise Refused("Nobody needs that roll now.")
    fighter = min(due, key=lambda fighter: (fighter.owner != tx.seat.user, fighter != stored.fight.current))
    permissions.require_owner_or_gm(
        tx.seat, fighter.owner, "Only their player or the GM can roll that.", stored.began_by
    )
    request, treatment = healing.read_trial(fighter, kind, dice, stored.fight.round, tx.seat.rules)
    fights.save(tx, stored, stored.fight.with_fighter(healing.having_stood(fighter, kind)))
    patient = Actor.of_fighter(stored, fighter)
    return _roll(tx, patient, patient, request, treatment)


def apply(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    purpose = _care_of(roll)
    patient, stored = actors.to_change(tx, purpose.target)
    relief = purpose.treatment.relief(roll.results[0])
    if purpose.dealt or relief == healing.NO_RELIEF:
        return roll
    dealt = healing.treat(patient.combatant, purpose.treatment, relief)
    if stored and patient.fighter:
        fights.save(tx, stored, stored.fight.with_fighter(patient.fighter.in_state(dealt.after)))
    else:
        actors.save(tx, patient, replace(patient.character, health=dealt.after.health))
    return replace(roll, purpose=replace(purpose, dealt=dealt))


def undo(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    purpose = _care_of(roll)
    if purpose.dealt:
        blows.take_back(tx, purpose.target, purpose.dealt, roll)
    return replace(roll, purpose=replace(purpose, dealt=None))


def _patient(tx: Transaction, name: str) -> Actor:
    stored = fights.find(tx)
    comrades = [sheet for sheet in reach.comrades(tx) if fold(sheet.character.name) == fold(name)]
    if len(comrades) == 1 and not (stored and stored.fight.answering_to(name)):
        return Actor.of_sheet(comrades[0])
    if not (stored or reach.find(tx, name)):
        raise Refused("A patient is someone in this channel's `/fight`, in your `/party`, or one of your own sheets.")
    return actors.targeted(tx, name)


def _roll(tx: Transaction, roller: Actor, patient: Actor, request: Request, treatment: healing.Treatment) -> StoredRoll:
    purpose = Care(patient.id, treatment, patient.is_veiled)
    roll = aftermath.follow(tx, rolls.throw(tx, roller, Ask(""), [blows.veiled(request, roller)], purpose))
    stored_rolls.add(tx.db, roll)
    return roll


def _care_of(roll: StoredRoll) -> Care:
    if not isinstance(roll.purpose, Care):
        raise Gone
    return roll.purpose
