"""What can be done to a roll once it is posted: points, rulings, Apply and Undo. `rolls.change` runs each."""

from dataclasses import replace
from typing import NamedTuple

from bot.model.errors import Gone, Refused
from bot.model.rolls import StoredRoll
from bot.services import acting, permissions, undoing
from bot.services.transaction import Transaction
from bot.storage import rolls
from bot.storage.journal import noting, steps
from core.combat import engine
from core.combat.records import (
    ActionContext,
    Actor,
    Apply,
    Drop,
    Offer,
    ProlongFate,
    React,
    ResistWithFate,
    RuleOn,
    SpendPoint,
    Undo,
)
from core.notation.results import Ruling
from core.notes import Note
from core.words import say


class Resisting(NamedTuple):
    """A point that a target could spend: on which roll, and of which kind."""

    part: int
    is_fate: bool


def spend_point(tx: Transaction, roll: StoredRoll, part: int, shown: int) -> StoredRoll:
    """Add a Character Point's die. `shown` is how many the message had, so a double click spends once."""
    permissions.require_payer(tx, roll, part)
    result = roll.named(part).result
    if roll.exchange.is_settled(part) or len(result.points) != shown:
        return roll
    _say_what_it_is_spent_on(tx, roll, part)
    return _press(tx, roll, SpendPoint(part))


def resist_with_fate(tx: Transaction, roll: StoredRoll, part: int) -> StoredRoll:
    if roll.named(part).name != "resistance":
        raise Gone
    permissions.require_payer(tx, roll, part)
    if roll.named(part).result.request.fate or roll.exchange.is_settled(part):
        return roll
    _say_what_it_is_spent_on(tx, roll, part)
    return _press(tx, roll, ResistWithFate(part))


def prolong_fate(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    permissions.require_payer(tx, roll, 0)
    return _press(tx, roll, ProlongFate())


def ways_to_resist(tx: Transaction, roll: StoredRoll) -> list[Resisting]:
    """Return the points that this person could spend against a card."""
    exchange = roll.exchange
    ways = [Resisting(part, False) for part in exchange.open_to_points if exchange.rolls[part].is_passive]
    ways += [Resisting(part, True) for part in exchange.open_to_fate]
    payers = {way: tx.scene_store.find(exchange.rolls[way.part].whose) for way in ways}
    own = [way for way, payer in payers.items() if payer and permissions.plays(tx, payer)]
    if ways and not own:
        permissions.require_payer(tx, roll, ways[0].part)  # refuses, and says whose it is
    return own


def resist(tx: Transaction, roll: StoredRoll, way: Resisting, shown: int) -> StoredRoll:
    """`shown` is how many points the whole card had, so a double click spends once."""
    if way.is_fate:
        return resist_with_fate(tx, roll, way.part)
    return (
        spend_point(tx, roll, way.part, len(roll.named(way.part).result.points)) if roll.points_spent == shown else roll
    )


def react(tx: Transaction, roll: StoredRoll, skill: str) -> StoredRoll:
    """Dodge or parry for each target that this person plays, or is aboard."""
    tx.scene_store.admit_all(roll.exchange.actors)
    found = [target for blow in roll.exchange.to_answer if (target := tx.scene.find(blow.target))]
    targets = list({target.id: target for target in found}.values())
    own = [one for one in targets if permissions.plays(tx, one) or _own_crew(tx, one)]
    own = own or [one for one in targets if permissions.may_change(tx, one)]  # the GM, for a player who is away
    if targets and not own:
        raise Refused("Only the player of {name}, or the GM, can answer that attack.", name=targets[0].name)
    for target in own:
        crew = _own_crew(tx, target) or [one for one in tx.scene.crew_of(target) if one.can_act]
        pilot = (
            crew[0]
            if crew
            else acting.own(tx)
            if target.character.is_vehicle and permissions.plays(tx, target)
            else None
        )
        roll = _press(tx, roll, React(target.id, skill), pilot)
    return roll


def rule_on_wild_one(tx: Transaction, roll: StoredRoll, part: int, ruling: Ruling) -> StoredRoll:
    permissions.require_ruler(tx.requester, roll)
    roll.named(part)
    if roll.exchange.is_settled(part):
        return roll
    return _press(tx, roll, RuleOn(part, ruling))


def apply(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    """Land whatever is due on those whom this person may change."""
    targets = permissions.changeable_targets(tx, roll, roll.exchange.due)
    return _press(tx, roll, Apply(targets, by_gm=permissions.may_rule(tx.requester, roll)))


def undo(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    """Lift a card's outcomes. What a blow on a vehicle has done to its passengers goes with it."""
    targets = permissions.changeable_targets(tx, roll, roll.exchange.to_undo)
    if any(outcome.is_a_trial for outcome in roll.exchange.to_undo):
        permissions.require_gm(tx.requester, say("Only the GM can undo a roll to stay conscious or alive."), roll.user)
    if any(blow.is_on_a_vehicle and blow.target in targets for blow in roll.exchange.blows):
        for theirs in rolls.each_found(tx.db, undoing.cards_made_from(tx, roll.id), roll.channel):
            if theirs.exchange.to_undo:
                rolls.save(tx.db, _press(tx, theirs, Undo()), was=theirs)
    return _press(tx, roll, Undo(targets))


def drop(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    return _press(tx, roll, Drop(permissions.changeable_targets(tx, roll, roll.exchange.to_drop)))


def reveal(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    return replace(roll, revealed=True)


def add_with_costs(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    """Store a plain roll that spends a Fate Point, declares actions or uses something up."""
    if rolls.find(tx.db, roll.id, roll.channel):
        raise Refused("That point has been spent, and its roll made.")
    permissions.require_payer(tx, roll, 0)
    roll = _take_costs(tx, roll)
    rolls.add(tx.db, roll)
    return roll


def take_any_costs(tx: Transaction, actor: Actor | None, roll: StoredRoll) -> None:
    """Take what an answer to a call or to another roll costs. Most cost nothing, and need no look at the fight."""
    requests = [result.whole.request for result in roll.results]
    if actor and engine.costs_something(actor, requests, is_open=roll.is_open):
        _take_costs(tx, roll)


def withdraw(tx: Transaction, roll: StoredRoll) -> None:
    """Take back a roll that Discord would not show, with all that it cost."""
    noting.stop(tx.db)
    steps.remove(tx.db, tx.id)
    if rolls.remove(tx.db, roll.id):
        tx.scene_store.admit_all(roll.exchange.actors)
        tx.scene_store.save(engine.withdraw(tx.scene, roll.exchange))


def _take_costs(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    _say_what_it_is_spent_on(tx, roll, 0)
    tx.scene_store.admit_all(roll.exchange.actors)
    scene, exchange = engine.begun(tx.scene, roll.exchange)
    tx.scene_store.save(scene)
    return replace(roll, exchange=exchange)


def _own_crew(tx: Transaction, vehicle: Actor) -> list[Actor]:
    return [one for one in tx.scene.crew_of(vehicle) if one.can_act and permissions.plays(tx, one)]


def _say_what_it_is_spent_on(tx: Transaction, roll: StoredRoll, part: int) -> None:
    """Give the campaign's log a reason. Of a secret roll, that is only that it was one."""
    name, _, result = roll.named(part)
    request = result.request
    rolled = (request.label or (request.parts[0].name if request.parts else "")) if roll.is_open else ""
    tx.give_reason(Note("spent_on", roll=rolled or Note(name)))


def _press(tx: Transaction, roll: StoredRoll, offer: Offer, pilot: Actor | None = None) -> StoredRoll:
    tx.scene_store.admit_all(roll.exchange.actors)
    context = ActionContext(roll.id, tx.throw, pilot, lands_on_foes=tx.requester.house.customs.apply == "auto")
    scene, exchange = engine.press(tx.scene, roll.exchange, offer, context)
    tx.scene_store.save(scene)
    return replace(roll, exchange=exchange)
