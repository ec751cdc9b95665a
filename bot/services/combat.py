"""Attack, defend and heal. Each finds who is meant, checks who is asking, and leaves the rest to the engine."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.model import permissions
from bot.model.errors import Gone, Refused
from bot.model.ids import FightId, RollId
from bot.model.rolls import Ask, ShownRoll, StoredRoll
from bot.services import acting, cards, fights, names, rolls, sight
from bot.services.transaction import Occasion, Transaction
from bot.storage import history
from core.combat import attacks, defending, healing
from core.combat import damage as damaging
from core.combat.actions import Moment
from core.combat.actors import Actor, ActorId
from core.combat.blows import Blow
from core.combat.care import Kind
from core.combat.damage import Damage
from core.combat.defending import Defend
from core.combat.engine import Step
from core.combat.exchanges import Attack, Exchange
from core.combat.scene import Scene
from core.errors import Undecided
from core.words import say


class Choose(NamedTuple):
    """Again was pressed by a bystander, who could mean either of these as their target."""

    targets: list[str]


def attack(tx: Transaction, asked: Attack, target_names: str, attacker_names: str) -> StoredRoll:
    attackers = acting.some(tx, attacker_names, needs_sheet=not (asked.weapon and asked.skill))
    targets = names.several(tx, target_names, "targets", groups=bool(attackers[1:]), or_stranger=True)
    own = {attacker.id for attacker in attackers}
    if not attacker_names and (target := next((target for target in targets if target.id in own), None)):
        name = tx.scene.group_name(attackers[0])
        others = [other for other in names.offered(tx, "played", groups=True) if other not in (name, target.name)]
        reason = say("That would be {name} attacking {target}. Who attacks?", name=name, target=target.name)
        raise Undecided(reason, "as", [*others[:9], name])
    return _attack(tx, attackers, targets, asked)


def ready_to_attack(tx: Transaction, fight_id: FightId, number: int) -> tuple[Scene, list[list[Actor]]]:
    """Return what the tracker's form is made from. There are several groups until one is picked."""
    groups = acting.from_tracker(tx, fight_id, number)
    first = next((fighter for fighter in groups[0] if fighter.can_act), groups[0][0])
    if len(groups) == 1:
        first.require_able()
    return tx.scene, [[with_habits(tx, first)], *groups[1:]]


def picked(tx: Transaction, answer: str) -> list[Actor]:
    """Return the targets of the tracker's form: names, or on each line "#" and a fighter's number."""
    if not answer.startswith("#"):
        return names.several(tx, answer, "targets")
    numbered = {f"#{fighter.number}": fighter for fighter in tx.scene.fighters}
    if not numbered.keys() >= set(answer.split()):
        raise Refused("That target has left the fight. Press **Attack** again.")
    return [numbered[number] for number in answer.split()]


def attack_from_tracker(tx: Transaction, fight_id: FightId, number: int, asked: Attack, target: str) -> StoredRoll:
    attackers = acting.from_tracker(tx, fight_id, number)[0]
    return _attack(tx, attackers, picked(tx, target), asked)


def attack_again(tx: Transaction, roll_id: RollId) -> StoredRoll | Choose:
    """Repeat an attack, with no point spent. Its target strikes back, and others join in with their own weapons."""
    old = rolls.visible(tx, roll_id)
    asked = old.exchange.attack
    if not asked:
        raise Gone
    blows = old.exchange.blows
    blow = blows[0]
    assert blow.attacker
    shooters = list(dict.fromkeys(_shooter(tx, old, one) for one in blows))
    attacker = tx.stage.find(shooters[0])
    is_theirs = old.user == tx.seat.user
    for one in blows if not is_theirs else ():
        target = tx.stage.find(one.target)
        hit = [actor for actor in (*tx.scene.crew_of(target), target) if names.owns(tx, actor)] if target else []
        if hit and one.attacker:
            return _attack(tx, hit[:1], [_found(tx, one.attacker)], Attack(range=asked.range))
    if is_theirs or (attacker and names.owns(tx, attacker)):
        attacker = _found(tx, shooters[0]) if shooters[0].key or shooters[0].number else acting.one(tx, "")
        if attacker.id.can_be_hurt and not names.may_play(tx, attacker):
            raise Refused("{name} is no longer yours to play.", name=attacker.name)
        numbers = {who.number for who in shooters}
        volley = [one for one in tx.scene.fighters if one.number in numbers or one.name in old.exchange.unable]
        is_volley = shooters[1:] or old.exchange.unable
        targets = [_found(tx, who) for who in dict.fromkeys(one.target for one in blows)]
        asked = asked._replace(fate=False, actions=None if attacker.number else asked.actions)
        asked = asked._replace(weapon="", skill="") if len({one.character.name for one in volley}) > 1 else asked
        standing = [target for target in targets if target.can_act]
        return _attack(tx, volley if is_volley and volley else [attacker], standing or targets[:1], asked)
    target = tx.stage.find(blow.target)
    if target and not target.is_foe:
        return Choose(list(dict.fromkeys([blow.attacker.name, target.name])))
    return attack(tx, Attack(range=asked.range, cover=asked.cover, modifier=asked.modifier), blow.target.name, "")


def what_if(tx: Transaction, asked: Attack, target_name: str, difficulty: str, attacker_name: str) -> tuple[Blow, bool]:
    """Return an attack for its odds, and whether those may be shown to the channel."""
    attacker = with_habits(tx, acting.asked_about(tx, attacker_name))
    target = sight.in_full(tx, names.actor(tx, target_name, "targets")) if target_name else Actor.named("")
    blow = attacks.what_if(tx.scene, attacker, target, asked, difficulty, moment_of(tx))
    return blow, sight.is_own(tx, attacker) and sight.is_own(tx, target)


def damage_nobody(occasion: Occasion, asked: Damage) -> StoredRoll:
    """Roll damage against typed resistance outside a fight, which needs no database."""
    seat = occasion.seat
    attacker = seat.actor or Actor.named(seat.display_name)
    exchange = damaging.damage(Scene(seat.rules), attacker, [], asked, Moment(occasion.id, occasion.throw))
    return rolls.record(occasion, Ask(asked.dice), seat.owned_up(exchange))


def damage(tx: Transaction, asked: Damage, target_names: str, attacker_name: str) -> StoredRoll:
    """Return a roll that has changed nothing, and has yet to be stored."""
    attacker = acting.one(tx, attacker_name, asks=False)
    zones = names.zones(tx, target_names) if target_names else []
    return rolls.record(tx, Ask(asked.dice), damaging.damage(tx.scene, attacker, zones, asked, moment_of(tx)))


def damage_at_once(tx: Transaction, asked: Damage, target_names: str, attacker_name: str) -> StoredRoll:
    """Roll damage at a table where it may land with no Apply."""
    roll = damage(tx, asked, target_names, attacker_name)
    return rolls.add(tx, replace(roll, exchange=_saved(tx, (tx.scene, roll.exchange))))


def hurt_passengers(tx: Transaction, roll_id: RollId) -> tuple[ShownRoll, StoredRoll]:
    """Return a card whose passengers have now resisted, and the roll in which they did."""
    old = rolls.visible(tx, roll_id)
    exchange, theirs = damaging.to_passengers(tx.scene, old.exchange, moment_of(tx))
    shown = rolls.change(tx, roll_id, lambda _, roll: replace(roll, exchange=exchange), in_private=False)
    return shown, keep(tx, (tx.scene, theirs))


def defend(tx: Transaction, asked: Defend, name: str) -> StoredRoll:
    return _defend(tx, acting.some(tx, name), asked)


def defend_from_tracker(tx: Transaction, asked: Defend, fight_id: FightId, number: int) -> StoredRoll:
    return _defend(tx, acting.from_tracker(tx, fight_id, number)[0], asked)


def heal(tx: Transaction, patient_name: str, dice: str, healer_name: str, *, rest: bool) -> StoredRoll:
    patient = names.actor(tx, patient_name, "patients")
    if rest:  # it rolls the patient's own Physique
        cards.require_right_to_change(tx, patient)
        if patient.number and not patient.can_act:
            permissions.require_gm(
                tx.seat, say("Only the GM can say that someone who is down has rested."), fights.get(tx).began_by
            )
        return keep(tx, healing.rest(tx.scene, patient, dice, moment_of(tx)))
    healer = acting.one(tx, healer_name)
    return keep(tx, healing.heal(tx.scene, healer, patient, dice, moment_of(tx)))


def stand_trial(tx: Transaction, fight_id: FightId, kind: Kind, number: int, dice: str) -> StoredRoll:
    """Roll to stay conscious or alive: for the fighter with this number, or else for the presser's own."""
    fight = fights.get(tx, fight_id)
    due = [f for f in tx.scene.fighters if healing.trial_due(f) == kind and number in (0, f.number)]
    if not due:
        raise Refused("Nobody needs that roll now.")
    fighter = min(due, key=lambda fighter: (not names.owns(tx, fighter), fighter != tx.scene.current))
    if not names.owns(tx, fighter):
        permissions.require_gm(tx.seat, say("Only their player or the GM can roll that."), fight.began_by)
    return keep(tx, healing.stand_trial(tx.scene, fighter, dice, moment_of(tx)))


def with_habits(tx: Transaction, actor: Actor) -> Actor:
    """Return an actor with what they attacked with before, if this fight has yet to see them do so."""
    if actor.used:
        return actor
    return actor._replace(used=history.arms_used(tx.db, tx.seat.where.place, tx.seat.user, actor.character.name))


def _attack(tx: Transaction, attackers: Sequence[Actor], targets: Sequence[Actor], asked: Attack) -> StoredRoll:
    used = with_habits(tx, attackers[0]).used
    alike = [one._replace(used=used) if one.character.name == attackers[0].character.name else one for one in attackers]
    moment = moment_of(tx, attackers[0])
    return keep(tx, attacks.attack(tx.scene, alike, targets, asked, moment))


def _defend(tx: Transaction, defenders: Sequence[Actor], asked: Defend) -> StoredRoll:
    moment = moment_of(tx, defenders[0])
    return keep(tx, defending.defend(tx.scene, defenders, asked, moment))


def keep(tx: Transaction, step: Step) -> StoredRoll:
    return rolls.add(tx, rolls.record(tx, Ask(""), _saved(tx, step)))


def _saved(tx: Transaction, step: Step) -> Exchange:
    scene, exchange = step
    if tx.seat.house.customs.apply == "auto":
        tx.stage.save(scene)
        tx.stage.admit_the_reached()
        scene, exchange = cards.landing_at_once(tx, (tx.scene, exchange))
    tx.stage.save(scene)
    return exchange


def _shooter(tx: Transaction, roll: StoredRoll, blow: Blow) -> ActorId:
    """Return who made a blow. With a vehicle's weapon, that is whoever fired it from aboard."""
    assert blow.attacker
    hands = tx.stage.find(roll.exchange.rolls[blow.parts[0]].whose)
    return hands.id if hands and hands.aboard else blow.attacker


def moment_of(tx: Transaction, actor: Actor | None = None) -> Moment:
    pilot = acting.own(tx) if actor and actor.character.is_vehicle else None
    return Moment(tx.id, tx.throw, pilot, partial(sight.seen, tx), partial(cards.may_change, tx))


def _found(tx: Transaction, who: ActorId) -> Actor:
    """Return someone on an old card as they are now. One who was only a name may have joined a fight since."""
    return tx.stage.find(who) or names.actor(tx, who.name, "targets", or_stranger=not who.number)
