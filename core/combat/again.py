"""Make an attack again, or strike back at one."""

from collections.abc import Sequence
from itertools import groupby

from core.combat.actors import Actor, ActorId, Fighter
from core.combat.blows import Blow
from core.combat.exchanges import Attack, Exchange
from core.combat.scene import Scene


def attackers_of(scene: Scene, exchange: Exchange) -> list[ActorId]:
    """Return who made an attack. With a vehicle's weapon, that is whoever fired it from aboard."""
    return list(dict.fromkeys(_attacker_of(scene, exchange, blow) for blow in exchange.blows))


def whom_to_strike_back(scene: Scene, exchange: Exchange, target: ActorId) -> ActorId:
    """Return whom a target strikes back at: an attacker who can still act, and if possible one of their own."""
    blows = sorted(exchange.blows, key=lambda blow: blow.target != target)
    attackers = [blow.attacker for blow in blows if blow.attacker]
    standing = (who for who in attackers if (attacker := scene.find(who)) and attacker.can_act)
    return next(standing, attackers[0])


def zones_of(exchange: Exchange) -> list[list[ActorId]]:
    """Return an attack's targets, each in the zone that they were in."""
    if not exchange.is_one_throw:
        return [list(dict.fromkeys(blow.target for blow in exchange.blows))]
    return [[blow.target for blow in zone] for _, zone in groupby(exchange.blows, key=lambda blow: blow.damage)]


def repeated(
    scene: Scene, exchange: Exchange, first: Actor, zones: Sequence[Sequence[Actor]]
) -> tuple[Attack, list[Actor], list[list[Actor]]]:
    """Return an attack as it would be made again, with its attackers and its targets. No point is spent again."""
    assert exchange.attack
    asked = exchange.attack._replace(
        fate=False, actions=None if isinstance(first, Fighter) else exchange.attack.actions
    )
    attackers = [first]
    numbers = {who.number for who in attackers_of(scene, exchange)}
    if len(numbers) > 1 or exchange.unable:
        attackers = [one for one in scene.fighters if one.number in numbers or one.name in exchange.unable] or attackers
    if len({one.character.name for one in attackers}) > 1:  # each has a weapon of their own
        asked = asked._replace(weapon="", skill="")
    standing = [[target for target in zone if target.can_act] for zone in zones]
    return asked, attackers, standing if any(standing) else [[zones[0][0]]]


def _attacker_of(scene: Scene, exchange: Exchange, blow: Blow) -> ActorId:
    assert blow.attacker
    hands = scene.fighter(exchange.rolls[blow.parts[0]].whose)
    return hands.id if hands and hands.aboard else blow.attacker
