"""Roll damage against resistance, apply it, and undo it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from bot.model import permissions
from bot.model.actors import Actor, ActorId
from bot.model.combat import Blow, Blows
from bot.model.errors import Gone, Refused
from bot.model.rolls import Ask, StoredRoll
from bot.services import acting, actors, fights, rolls
from bot.services.transaction import Occasion, Transaction
from core import Character, DiceError, Rules
from core.combat import arms, blows
from core.combat.attacks import blow_against
from core.combat.defence import resistance_of
from core.health.impact import Impact
from core.notation.requests import Request
from core.play.contest import read_damage, read_resistance
from core.sheets.entries import DamageKind


class Damage(NamedTuple):
    """A damage roll as it was asked for. With no `kind`, it has its weapon's."""

    dice: str
    resistance: str = ""
    kind: DamageKind | None = None


def throw_damage(occasion: Occasion, asked: Damage) -> StoredRoll:
    """Roll against nobody in particular, which needs no database."""
    return _throw(occasion, asked, occasion.seat.actor, [])


def throw_damage_at(tx: Transaction, asked: Damage, targets: str, attacker: str) -> StoredRoll:
    """Roll once against any number of targets, who bring their own resistance unless one is given."""
    actor = actors.played_as(tx, attacker) if attacker else acting.lone_copy(tx) or tx.seat.actor
    found = actors.all_targeted(tx, targets) if targets else []
    if asked.resistance and len(found) == 1:
        asked = asked._replace(resistance=typed_resistance(tx, asked.resistance, found[0]))
    return _throw(tx, asked, actor, found)


def typed_resistance(tx: Transaction, typed: str, target: Actor) -> str:
    """Return resistance as dice. Names in it are the target's, for someone who may read their sheet."""
    if target.fighter and not permissions.may_read_codes(tx.seat, target, fights.get(tx).began_by):
        return typed
    request = read_resistance(typed, tx.seat.rules, target.character.roller(wounds=False))
    return request.reading if any(part.name for part in request.parts) else typed


def require_resistance(resistance: Request | None, target: Actor) -> Request:
    if not resistance:
        raise Refused("What does {who} resist with? Add `resistance`, such as 3D.", who=target.id.name or "the target")
    return resistance


def aimed_blow(target: Actor, impact: Impact) -> Blow:
    """Return a blow with all that it takes from its target, and as yet no results."""
    sheet = target.character
    is_real = bool(target.id.fight or target.id.sheet) and not target.is_pattern
    counts_by_hand = sheet.character_points is None and not target.is_veiled
    return Blow(
        target=target.id if is_real else ActorId(target.id.name),
        damage=None,
        resistance=None,
        impact=impact,
        found=sheet.health.wound,
        is_veiled=target.is_veiled,
        takes_points=is_real and (counts_by_hand or bool(sheet.character_points)),
        takes_fate=is_real and bool(sheet.fate_points),
    )


def veiled(request: Request, actor: Actor | None) -> Request:
    return replace(request, is_veiled=True) if actor and actor.is_veiled else request


def apply(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    """Deal each blow that would change something, and that this person may."""
    due = [at for at, blow in enumerate(_blows_of(roll).blows) if blow.awaits_applying(roll.results)]
    return _for_each(tx, roll, due, _deal)


def undo(tx: Transaction, roll: StoredRoll) -> StoredRoll:
    dealt = [at for at, blow in enumerate(_blows_of(roll).blows) if blow.dealt]
    return _for_each(tx, roll, reversed(dealt), _take_back)


def _for_each(
    tx: Transaction, roll: StoredRoll, places: Iterable[int], change: Callable[[Transaction, StoredRoll, int], Blow]
) -> StoredRoll:
    """A target who has left, been healed, or is someone else's, does not hold up the others."""
    purpose = _blows_of(roll)
    changed = list(purpose.blows)
    refusal: Exception | None = None
    for at in places:
        try:
            changed[at] = change(tx, roll, at)
        except (Refused, Gone, DiceError) as error:
            refusal = refusal or error
    if refusal and tuple(changed) == purpose.blows:
        raise refusal
    return replace(roll, purpose=replace(purpose, blows=tuple(changed)))


def _deal(tx: Transaction, roll: StoredRoll, at: int) -> Blow:
    blow = _blows_of(roll).blows[at]
    target, stored = actors.to_change(tx, blow.target)
    harm = blow.strike(roll.results).harm
    rules = roll.results[0].request.rules
    if stored and target.fighter:
        fighter, dealt = blows.wound_fighter(target.fighter, _key(roll, at), harm, stored.fight.round, rules)
        fights.save(tx, stored, stored.fight.with_fighter(fighter))
    else:
        character, dealt = blows.wound(target.character, harm, rules)
        actors.save(tx, target, character)
    return replace(blow, dealt=dealt)


def _take_back(tx: Transaction, roll: StoredRoll, at: int) -> Blow:
    blow = _blows_of(roll).blows[at]
    assert blow.dealt
    take_back(tx, blow.target, blow.dealt, roll, _key(roll, at))
    return replace(blow, dealt=None)


def take_back(tx: Transaction, actor: ActorId, dealt: blows.Dealt, roll: StoredRoll, key: int = 0) -> None:
    """Undo what a roll did to someone. A blow has a `key`, and healing has none."""
    target, stored = actors.to_change(tx, actor)
    rules = roll.results[0].request.rules
    if stored and target.fighter:
        fighter = blows.undo_in_fight(target.fighter, key, dealt, stored.fight.round, rules)
        fights.save(tx, stored, stored.fight.with_fighter(fighter))
    else:
        actors.save(tx, target, blows.undo(target.character, dealt, rules))


def _key(roll: StoredRoll, at: int) -> int:
    return crc32(f"{roll.id} {at}".encode()) + 1


def _blows_of(roll: StoredRoll) -> Blows:
    if not isinstance(roll.purpose, Blows):
        raise Gone
    return roll.purpose


def _throw(occasion: Occasion, asked: Damage, actor: Actor | None, targets: Sequence[Actor]) -> StoredRoll:
    rules = occasion.seat.rules
    sheet = actor.character if actor else Character("")
    hit, against = read_damage(asked.dice, rules, sheet.roller(for_damage=True))
    if against and asked.resistance:
        raise Refused("The resistance is given twice. Keep the one after vs, or the option.")
    typed = asked.resistance or against
    kind = asked.kind or arms.kind_of(sheet, hit)
    if targets:
        hit, resistances = _against(targets, hit, kind, sheet, typed)
    else:
        targets = [Actor.named("")]
        resistances = [_of_nobody(typed, kind, sheet, rules)]
    aimed = [aimed_blow(target, blows.impact_on(target.character, is_stun=kind == "stun")) for target in targets]
    purpose = Blows(tuple(replace(blow, damage=0, resistance=at) for at, blow in enumerate(aimed, 1)))
    requests = [veiled(occasion.seat.checked(hit), actor), *resistances]
    return rolls.throw(occasion, actor, Ask(asked.dice), requests, purpose)


def _against(
    targets: Sequence[Actor], hit: Request, kind: DamageKind, attacker: Character, typed: str
) -> tuple[Request, list[Request]]:
    """Return the damage and each target's resistance, with scale."""
    hits = set()
    resistances = []
    for target in targets:
        scaled, found = blow_against(hit, kind, attacker, target.combatant, hit.rules, typed)
        resistance = require_resistance(found, target)
        hits.add(scaled)
        resistances.append(resistance if typed else veiled(resistance, target))
    if len(hits) > 1:
        raise Refused("Those targets differ in scale, and so would the damage. Roll for each scale apart.")
    return hits.pop(), resistances


def _of_nobody(typed: str, kind: DamageKind, own: Character, rules: Rules) -> Request:
    """With no target, any names in the resistance are on the roller's own sheet."""
    if typed:
        return read_resistance(typed, rules, own.roller(wounds=False))
    nobody = Actor.named("")
    return require_resistance(resistance_of(nobody.character, "", kind, rules), nobody)
