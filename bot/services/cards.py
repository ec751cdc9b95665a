"""What can be done to a roll once it is posted: points, rulings, Apply and Undo. `rolls.change` runs each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.model import permissions
from bot.model.errors import Gone, Refused
from bot.model.rolls import StoredRoll
from bot.services import acting, names
from bot.services.transaction import Transaction
from bot.storage import rolls
from core.combat import engine
from core.combat.records import (
    Actor,
    ActorId,
    Apply,
    Care,
    Drop,
    Moment,
    Offer,
    Outcome,
    React,
    ResistWithFate,
    RuleOn,
    SpendPoint,
    Undo,
)
from core.notation.results import Result, Ruling
from core.words import say


class Resisting(NamedTuple):
    """A point that a target could spend: on which roll, and of which kind."""

    part: int
    is_fate: bool


def spend_point(tx: Transaction, roll: StoredRoll, part: int, shown: int) -> StoredRoll:
    """Add a Character Point's die. `shown` is how many the message had, so a double click spends once."""
    result = _payable(tx, roll, part)
    if roll.exchange.is_settled(part) or len(result.points) != shown:
        return roll
    return _press(tx, roll, SpendPoint(part))


def resist_with_fate(tx: Transaction, roll: StoredRoll, part: int) -> StoredRoll:
    if roll.named(part).name != "resistance":
        raise Gone
    if _payable(tx, roll, part).request.fate or roll.exchange.is_settled(part):
        return roll
    return _press(tx, roll, ResistWithFate(part))


def ways_to_resist(tx: Transaction, roll: StoredRoll) -> list[Resisting]:
    """Return the points that this person could spend against a card."""
    exchange = roll.exchange
    ways = [Resisting(part, False) for part in exchange.open_to_points if exchange.rolls[part].is_passive]
    ways += [Resisting(part, True) for part in exchange.open_to_fate]
    payers = {way: tx.stage.find(exchange.rolls[way.part].whose) for way in ways}
    own = [way for way, payer in payers.items() if payer and names.owns(tx, payer)]
    if ways and not own:
        _payable(tx, roll, ways[0].part)  # refuses, and says whose it is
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
    tx.stage.admit_all(roll.exchange.actors)
    found = [target for blow in roll.exchange.to_answer if (target := tx.scene.find(blow.target))]
    targets = list({target.id: target for target in found}.values())
    own = [one for one in targets if names.owns(tx, one) or _own_crew(tx, one)]
    own = own or [one for one in targets if may_change(tx, one)]  # the GM, for a player who is away
    if targets and not own:
        raise Refused("Only the player of {name}, or the GM, can answer that attack.", name=targets[0].name)
    for target in own:
        crew = _own_crew(tx, target) or [one for one in tx.scene.crew_of(target) if one.can_act]
        pilot = crew[0] if crew else acting.own(tx) if target.character.is_vehicle and names.owns(tx, target) else None
        roll = _press(tx, roll, React(target.id, skill), pilot)
    return roll


def rule_on_wild_one(tx: Transaction, roll: StoredRoll, part: int, ruling: Ruling) -> StoredRoll:
    permissions.require_ruler(tx.seat, roll)
    roll.named(part)
    if roll.exchange.is_settled(part):
        return roll
    return _press(tx, roll, RuleOn(part, ruling))


def apply(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    """Land whatever is due on those whom this person may change."""
    targets = _changeable(tx, roll, roll.exchange.due)
    return _press(tx, roll, Apply(targets, by_gm=permissions.may_rule(tx.seat, roll)))


def undo(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    targets = _changeable(tx, roll, roll.exchange.to_undo)
    return _press(tx, roll, Undo(targets))


def drop(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    return _press(tx, roll, Drop(_changeable(tx, roll, roll.exchange.to_drop)))


def reveal(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    return replace(roll, revealed=True)


def add_with_costs(tx: Transaction, roll: StoredRoll) -> None:
    """Store a plain roll that spends a Fate Point or declares actions."""
    if rolls.find(tx.db, roll.id, roll.channel):
        raise Refused("That point has been spent, and its roll made.")
    _payable(tx, roll, 0)
    tx.stage.admit_all(roll.exchange.actors)
    scene, _ = engine.begun(tx.scene, roll.exchange)
    tx.stage.save(scene)
    rolls.add(tx.db, roll)


def withdraw(tx: Transaction, roll: StoredRoll) -> None:
    """Take back a roll that Discord would not show, with all that it cost."""
    if rolls.remove(tx.db, roll.id):
        tx.stage.admit_all(roll.exchange.actors)
        tx.stage.save(engine.withdraw(tx.scene, roll.exchange))


def require_right_to_change(tx: Transaction, actor: Actor) -> None:
    """Refuse whoever may not change someone's wounds and effects."""
    fight = tx.stage.fight
    if fight and actor.number:
        is_aboard = any(names.owns(tx, one) for one in tx.scene.crew_of(actor))
        if tx.stage.owner_of(actor) != tx.seat.user and not is_aboard:
            permissions.require_gm(tx.seat, say("Only the GM can change someone else's character."), fight.began_by)
    elif not names.may_play(tx, actor):
        raise Refused("Outside a fight, only the player of {name} or their party's GM can do that.", name=actor.name)
    elif actor.is_foe:
        raise Refused("{name} is a pattern for foes. `/fight add` makes one who can be hurt.", name=actor.name)


def may_change(tx: Transaction, actor: Actor) -> bool:
    try:
        require_right_to_change(tx, actor)
    except Refused:
        return False
    return True


def _own_crew(tx: Transaction, vehicle: Actor) -> list[Actor]:
    return [one for one in tx.scene.crew_of(vehicle) if one.can_act and names.owns(tx, one)]


def _press(tx: Transaction, roll: StoredRoll, offer: Offer, pilot: Actor | None = None) -> StoredRoll:
    tx.stage.admit_all(roll.exchange.actors)
    moment = Moment(roll.id, tx.throw, pilot, lands_on_foes=tx.seat.house.customs.apply == "auto")
    scene, exchange = engine.press(tx.scene, roll.exchange, offer, moment)
    tx.stage.save(scene)
    return replace(roll, exchange=exchange)


def _changeable(tx: Transaction, roll: StoredRoll, outcomes: Sequence[Outcome]) -> set[ActorId]:
    """Return those of some targets that this person may change. Someone else's does not hold up their own."""
    if not roll.exchange.outcomes:
        raise Gone
    tx.stage.admit_all(roll.exchange.actors)
    is_care = isinstance(roll.exchange.outcomes[0], Care)
    is_own_card = tx.seat.house.customs.apply == "auto" and roll.user == tx.seat.user
    for_the_gm = {outcome.target for outcome in outcomes if engine.would_replace(tx.scene, outcome)}
    allowed = set()
    refusal = None
    for who in dict.fromkeys(outcome.target for outcome in outcomes):
        try:
            is_own_blow = is_own_card and who.is_foe and who not in for_the_gm
            target = tx.scene.find(who)
            if target and not (is_own_blow and target.number and not is_care) and not _is_the_gms_call(tx, roll, who):
                require_right_to_change(tx, target)
            allowed.add(who)  # of one who has left, the engine says so
        except Refused as error:
            refusal = refusal or error
    if refusal and not allowed:
        raise refusal
    return allowed


def _is_the_gms_call(tx: Transaction, roll: StoredRoll, target: ActorId) -> bool:
    """Return whether this is the GM, settling a healing or what is left of a fight, which they may do for anyone."""
    is_care = isinstance(roll.exchange.outcomes[0], Care)
    return tx.seat.in_server and permissions.is_gm(tx.seat) and (is_care or bool(target.number))


def _payable(tx: Transaction, roll: StoredRoll, part: int) -> Result:
    """Return one result, if this person is the one who may spend its owner's points."""
    named = roll.named(part)
    if named.result.request.is_other_side:
        raise Gone
    payer = tx.stage.find(named.whose)
    if payer and names.owns(tx, payer):
        return named.result
    if named.is_passive:
        if named.whose.name:
            raise Refused("Only the player of {name} can spend a point on that roll.", name=named.whose.name)
        raise Refused("Only the player of the target can spend a point on that roll.")
    if roll.user != tx.seat.user:
        if any(blow.takes_points for blow in roll.exchange.blows):
            raise Refused("Only {name} can spend a point on this roll. Its target has **Resist**.", name=roll.who)
        raise Refused("Only {name} can spend a point on this roll.", name=roll.who)
    if payer and not names.may_play(tx, payer):
        raise Refused("{name} has left the party, so only their player can spend their points.", name=payer.name)
    return named.result
