"""Attack, defend and heal. Each finds who is meant, checks who is asking, and leaves the rest to the engine."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from bot.model.errors import Gone, Refused
from bot.model.ids import FightId, RollId
from bot.model.rolls import Ask, ShownRoll, StoredRoll
from bot.services import acting, fights, names, permissions, rolls, sight
from bot.services.transaction import Invocation, Transaction
from bot.storage import history
from core.combat import engine
from core.combat.records import (
    Action,
    ActionContext,
    Actor,
    ActorId,
    Attack,
    Blow,
    Damage,
    Defend,
    Exchange,
    Fighter,
    Heal,
    Kind,
    Rest,
    Scene,
    StandTrial,
    Zones,
)
from core.errors import Fix, Undecided
from core.words import say

Someone = TypeVar("Someone", bound=Actor)


class Choose(NamedTuple):
    """Again was pressed by a bystander, who could mean either of these as their target."""

    targets: list[str]


def attack(tx: Transaction, asked: Attack, target_names: str, attacker_names: str) -> StoredRoll:
    attackers = acting.some(tx, attacker_names, needs_sheet=not (asked.weapon and asked.skill))
    zones = names.zones(tx, target_names, groups=len(attackers) > 1, or_stranger=True)
    targets = [target for zone in zones for target in zone]
    own = {attacker.id for attacker in attackers}
    if not attacker_names and (target := next((target for target in targets if target.id in own), None)):
        first = attackers[0]
        name = tx.scene.group_name(first) if isinstance(first, Fighter) else first.name
        others = [other for other in names.offered(tx, "played", groups=True) if other not in (name, target.name)]
        reason = say("That would be {name} attacking {target}. Who attacks?", name=name, target=target.name)
        raise Undecided(reason, "as", [*others[:9], name])
    return _attack(tx, attackers, zones, asked)


def ready_to_attack(tx: Transaction, fight_id: FightId, number: int) -> tuple[Scene, list[list[Fighter]]]:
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
    targets = picked(tx, target)
    if len(attackers) == 1 and len(targets) > 1:
        attacker = with_habits(tx, attackers[0])
        if engine.is_a_blast(tx.scene, attacker, asked, action_context(tx, attacker)):
            raise Undecided(say("Who is nearest to the blast?"), "target", _ways_to_zone(targets))
    return _attack(tx, attackers, [targets], asked)


def attack_again(tx: Transaction, roll_id: RollId) -> StoredRoll | Choose:
    """Repeat an attack, with no point spent. Its target strikes back, and others join in with their own weapons."""
    old = rolls.visible(tx, roll_id)
    exchange = old.exchange
    asked = exchange.attack
    if not asked:
        raise Gone
    tx.scene_store.admit_all(exchange.actors)
    is_theirs = old.user == tx.requester.user
    if not is_theirs:
        for blow in exchange.blows:
            if defender := _own_fighter_at(tx, blow.target):
                enemy = _found(tx, engine.whom_to_strike_back(tx.scene, exchange, blow.target))
                return _attack(tx, [defender], [[enemy]], Attack(range=asked.range))
    attacker = tx.scene.find(engine.attackers_of(tx.scene, exchange)[0])
    if is_theirs or (attacker and permissions.plays(tx, attacker)):
        return _repeat(tx, exchange)
    blow = exchange.blows[0]
    target = tx.scene.find(blow.target)
    if target and not target.is_foe and blow.attacker:
        return Choose(list(dict.fromkeys([blow.attacker.name, target.name])))
    return attack(tx, Attack(range=asked.range, cover=asked.cover, modifier=asked.modifier), blow.target.name, "")


def what_if(tx: Transaction, asked: Attack, target_name: str, difficulty: str, attacker_name: str) -> tuple[Blow, bool]:
    """Return an attack for its odds, and whether those may be shown to the channel."""
    attacker = with_habits(tx, acting.asked_about(tx, attacker_name))
    target = sight.in_full(tx, names.actor(tx, target_name, "targets")) if target_name else Actor.named("")
    blow = engine.what_if(tx.scene, attacker, target, asked, difficulty, action_context(tx))
    return blow, sight.is_own(tx, attacker) and sight.is_own(tx, target)


def damage_nobody(invocation: Invocation, asked: Damage) -> StoredRoll:
    """Roll damage against typed resistance outside a fight, which needs no database."""
    requester = invocation.requester
    attacker = requester.actor or Actor.named(requester.display_name)
    _, exchange = engine.act(
        Scene(requester.rules), asked, [attacker], [], ActionContext(invocation.id, invocation.throw)
    )
    return rolls.record(invocation, Ask(asked.dice), requester.with_warning_on_first_roll(exchange))


def damage(tx: Transaction, asked: Damage, target_names: str, attacker_name: str) -> StoredRoll:
    attacker = acting.one(tx, attacker_name, asks=False)
    zones = names.zones(tx, target_names) if target_names else []
    return act(tx, asked, [attacker], zones, typed=asked.dice)


def follow_up(tx: Transaction, roll_id: RollId) -> tuple[ShownRoll, StoredRoll]:
    """Roll the damage that a card leads to. Return that card as it is now, and the new roll."""
    old = rolls.visible(tx, roll_id)
    tx.scene_store.admit_all(old.exchange.actors)
    scene, exchange, theirs = engine.follow_up(tx.scene, old.exchange, action_context(tx))
    tx.scene_store.save(scene)
    shown = rolls.change(tx, roll_id, lambda _, roll: replace(roll, exchange=exchange), in_private=False)
    return shown, rolls.add(tx, rolls.record(tx, Ask(""), theirs))


def defend(tx: Transaction, asked: Defend, name: str) -> StoredRoll:
    return act(tx, asked, acting.some(tx, name))


def defend_from_tracker(tx: Transaction, asked: Defend, fight_id: FightId, number: int) -> StoredRoll:
    return act(tx, asked, acting.from_tracker(tx, fight_id, number)[0])


def heal(tx: Transaction, asked: Heal | Rest, patient_name: str, healer_name: str) -> StoredRoll:
    patient = names.actor(tx, patient_name, "patients")
    if isinstance(asked, Rest):  # it rolls the patient's own Physique
        permissions.require_right_to_change(tx, patient)
        if isinstance(patient, Fighter) and not patient.can_act:
            permissions.require_gm(
                tx.requester, say("Only the GM can say that someone who is down has rested."), fights.get(tx).began_by
            )
        return act(tx, asked, [patient])
    healer = acting.one(tx, healer_name)
    return act(tx, asked, [healer], [[patient]])


def stand_trial(tx: Transaction, fight_id: FightId, kind: Kind, number: int, dice: str) -> StoredRoll:
    """Roll to stay conscious or alive: for the fighter with this number, or else for the presser's own."""
    fight = fights.get(tx, fight_id)
    due = [f for f in tx.scene.fighters if engine.trial_due(f) == kind and number in (0, f.number)]
    if not due:
        raise Refused("Nobody needs that roll now.")
    fighter = min(due, key=lambda fighter: (not permissions.plays(tx, fighter), fighter != tx.scene.current))
    if not permissions.plays(tx, fighter):
        permissions.require_gm(tx.requester, say("Only their player or the GM can roll that."), fight.began_by)
    return act(tx, StandTrial(dice), [fighter])


def with_habits(tx: Transaction, actor: Someone) -> Someone:
    """Return an actor with what they attacked with before, if this fight has yet to see them do so."""
    if actor.used:
        return actor
    return replace(
        actor, used=history.arms_used(tx.db, tx.requester.where.place, tx.requester.user, actor.character.name)
    )


def act(tx: Transaction, action: Action, actors: Sequence[Actor], zones: Zones = (), *, typed: str = "") -> StoredRoll:
    """Have the engine throw an action, and store all that comes of it."""
    scene, exchange = engine.act(tx.scene, action, actors, zones, action_context(tx, actors[0]))
    tx.scene_store.save(scene)
    return rolls.add(tx, rolls.record(tx, Ask(typed), exchange))


def _attack(tx: Transaction, attackers: Sequence[Actor], zones: Zones, asked: Attack) -> StoredRoll:
    used = with_habits(tx, attackers[0]).used
    alike = [replace(one, used=used) if one.character.name == attackers[0].character.name else one for one in attackers]
    return act(tx, asked, alike, zones)


def _repeat(tx: Transaction, exchange: Exchange) -> StoredRoll:
    who = engine.attackers_of(tx.scene, exchange)[0]
    first = _found(tx, who) if who.key or who.number else acting.one(tx, "")
    if first.id.can_be_hurt and not permissions.may_play(tx, first):
        raise Refused("{name} is no longer yours to play.", name=first.name)
    targets = [[_found(tx, target) for target in zone] for zone in engine.zones_of(exchange)]
    asked, attackers, zones = engine.repeated(tx.scene, exchange, first, targets)
    return _attack(tx, attackers, zones, asked)


def _own_fighter_at(tx: Transaction, who: ActorId) -> Actor | None:
    """Return this person's fighter aboard a target, or else that target if it is theirs."""
    target = tx.scene.find(who)
    candidates = (*tx.scene.crew_of(target), target) if target else ()
    return next((one for one in candidates if permissions.plays(tx, one)), None)


def _ways_to_zone(targets: Sequence[Actor]) -> list[Fix]:
    """Return the likeliest ways for targets to stand round a blast: all in its first zone, or one alone there."""
    everyone = [target.name for target in targets]
    ways = [Fix(", ".join(everyone), says=say("All equally near"))]
    for nearest in everyone:
        others = ", ".join(name for name in everyone if name != nearest)
        ways.append(Fix(f"{nearest} / {others}", says=nearest))
    return ways


def action_context(tx: Transaction, actor: Actor | None = None) -> ActionContext:
    pilot = acting.own(tx) if actor and actor.character.is_vehicle else None
    return ActionContext(
        tx.id,
        tx.throw,
        pilot,
        partial(sight.seen, tx),
        partial(permissions.may_change, tx),
        tx.requester.house.customs.apply == "auto",
    )


def _found(tx: Transaction, who: ActorId) -> Actor:
    """Return someone on an old card as they are now. One who was only a name may have joined a fight since."""
    return tx.scene_store.find(who) or names.actor(tx, who.name, "targets", or_stranger=not who.number)
