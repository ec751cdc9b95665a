"""Make and end effects, and cast powers. Each finds who is meant, and leaves the rest to the engine."""

from typing import NamedTuple

from bot.model.errors import Gone, Refused
from bot.model.ids import FightId, RollId, SheetId
from bot.model.rolls import StoredRoll
from bot.services import acting, combat, names, permissions, rolls, sheets, sight
from bot.services.transaction import Transaction
from core.combat import engine
from core.combat.records import Actor, Cast, Fighter, Trial
from core.errors import DiceError, Undecided
from core.sheets.effects import Wish
from core.sheets.entries import Power
from core.sheets.powers import power_named, with_powers
from core.text import fold
from core.words import say


def make_effect(tx: Transaction, wish: Wish, on: str) -> StoredRoll:
    targets = _bearers(tx, on)
    vehicle = None if on else tx.scene.vehicle_of(targets[0])
    if vehicle and wish.to and vehicle.character.entry(wish.to):
        raise Undecided(say("Who is that effect on?"), "on", [vehicle.name, targets[0].name])
    maker = acting.own(tx) or (
        targets[0] if permissions.may_play(tx, targets[0]) else Actor.named(tx.requester.display_name)
    )
    return combat.act(tx, wish, [maker], [targets])


def end_effect(tx: Transaction, name: str, on: str) -> list[str]:
    """End one effect on whichever of some have it, and return their names."""
    named = _bearers(tx, on)
    bearers = [one for one in named if any(fold(line.name) == fold(name) for line in one.effects)] or named
    scene = tx.scene
    for bearer in bearers:
        permissions.require_right_to_change(tx, bearer)
        scene = engine.without_effect(scene, bearer, name)
    tx.scene_store.save(scene)
    return [bearer.name for bearer in bearers]


def cast(tx: Transaction, asked: Cast, target_names: str, caster_name: str) -> StoredRoll:
    return _cast(tx, caster(tx, caster_name, asked.power), _targets(tx, target_names), asked)


def cast_from_tracker(tx: Transaction, fight_id: FightId, number: int, asked: Cast, target: str) -> StoredRoll:
    group = acting.from_tracker(tx, fight_id, number)[0]
    who = next((fighter for fighter in group if fighter.can_act), group[0])
    targets = combat.picked(tx, target)
    engine.require_a_likely_target(tx.scene, who, targets, asked)
    return _cast(tx, who, targets, asked)


def caster(tx: Transaction, name: str, power: str = "") -> Actor:
    """Return who casts. Of a GM's fighters, that is one who has the power."""
    if name:
        return names.actor(tx, name, "played")
    likely = [one for group in acting.likely(tx) for one in group if one.can_act or not one.is_foe]
    foes = [one for one in tx.scene.fighters if one.is_foe and one.can_act and permissions.may_play(tx, one)]
    for some in (likely, foes):
        able = [one for one in some if one.character.power(power)] or [one for one in some if one.character.powers]
        if len(able) > 1 and power:
            raise Undecided(say("Who casts that?"), "as", [one.name for one in able])
        if able:
            return able[0]
    return acting.one(tx, "", asks=False)


class Prospect(NamedTuple):
    """A power's rolls for its odds, and whether those may be shown to the channel."""

    power: Power
    trials: list[Trial]
    is_public: bool


def what_if(tx: Transaction, asked: Cast, target_name: str, caster_name: str) -> Prospect | None:
    """Return the prospect of a power, if the caster has it."""
    who = acting.asked_about(tx, caster_name) if caster_name else caster(tx, "")
    power = who.character.power(asked.power)
    if not power:
        return None
    targets = _targets(tx, target_name)
    rivals = [sight.in_full(tx, target) for target in targets] if engine.is_opposed(power, asked) else []
    tried = engine.trials(tx.requester.rules, who, rivals, asked, combat.action_context(tx))
    return Prospect(power, tried, all(sight.is_own(tx, actor) for actor in (who, *rivals)))


def cast_in(tx: Transaction, roll_id: RollId) -> Power:
    """Return the power on a card as its caster has it now. A foe's is for the GM alone."""
    exchange = rolls.visible(tx, roll_id).exchange
    if exchange.by.is_foe:
        rolls.unveiled(tx, roll_id)
    who = tx.scene_store.find(exchange.by)
    if not (power := who and who.character.power(exchange.power)):
        raise Gone
    return power


def _cast(tx: Transaction, who: Actor, targets: list[Actor], asked: Cast) -> StoredRoll:
    roll = combat.act(tx, asked, [who], [targets])
    power = power_named(who.character, asked.power)
    fight = tx.scene_store.fight
    pattern = (
        (fight.holders[who.number].sheet if fight and isinstance(who, Fighter) else who.key) if who.is_foe else None
    )
    if pattern and (known := engine.learned(power, asked.difficulty)) != power:  # a foe's powers are its pattern's
        sheet = sheets.get(tx, SheetId(pattern))
        sheets.change(tx, sheet, with_powers(sheet.character, [known]))
    return roll


def _targets(tx: Transaction, typed: str) -> list[Actor]:
    """Outside a fight, a name that is like no other is a stranger's."""
    try:
        return names.several(tx, typed, "patients", groups=True) if typed else []
    except DiceError as error:
        if error.fixes or tx.scene.fight or "," in typed:
            raise
        return names.actors(tx, typed, "patients", or_stranger=True)


def _bearers(tx: Transaction, typed: str) -> list[Actor]:
    return names.several(tx, typed, "patients", groups=True) if typed else _oneself(tx)


def _oneself(tx: Transaction) -> list[Actor]:
    """A GM's foes are never meant unless they are named."""
    own = acting.own(tx)
    if own and not own.is_foe:
        return [own]
    if tx.scene.fighters:
        raise Undecided(say("Who is that effect on?"), "on", names.offered(tx, "targets", groups=True))
    raise Refused("An effect goes on a character. `/character new` makes yours, and `on` names another.")
