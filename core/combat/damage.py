"""Damage with no roll to hit: one blow, a blast over several zones, or what reaches a vehicle's passengers."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core import limits
from core.combat import arms as arming
from core.combat import plans
from core.combat.actions import ActionContext
from core.combat.actors import Actor, ActorId
from core.combat.blows import Blow, Waiting
from core.combat.crews import at_the_guns
from core.combat.defence import resistance_of
from core.combat.exchanges import Exchange
from core.combat.outcomes import NamedRoll
from core.combat.scene import Scene
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.impact import passengers_share
from core.health.wounds import Wound
from core.notation.first_parts import with_first_code
from core.notation.requests import NOBODY, Request
from core.notation.results import throw_request
from core.play.contest import fixed, read_damage
from core.sheets.entries import NO_DICE, DamageKind
from core.text import plain
from core.words import say, say_count

_CODE = r"[0-9]{1,4} ?[dw]6?(?: ?[-+] ?[0-9]{1,4}(?![0-9dw]))?"
_BLAST = re.compile(rf" *({_CODE}(?: ?/ ?{_CODE})+)(?![\w/])")
_WITHOUT_ITS_DS = re.compile(rf" *{_CODE}(?: ?/ ?[0-9]{{1,4}}(?: ?\+ ?[0-9])?){{2,}}(?![\w/])")


class Damage(NamedTuple):
    """A damage roll as it was asked for. With no `kind`, it has its weapon's."""

    dice: str
    resistance: str = ""
    kind: DamageKind | None = None
    fate: bool = False


def damage(
    scene: Scene, attacker: Actor, zones: Sequence[Sequence[Actor]], asked: Damage, context: ActionContext
) -> Exchange:
    """Roll damage once for each zone, for all in it to resist. With no target, a name resists as the attacker's."""
    mount = (
        at_the_guns(scene, attacker, arming.Arms(asked.dice), None).mount if scene.vehicle_of(attacker) else attacker
    )
    hits = by_zone(asked.dice, mount, scene.rules, fate=asked.fate)
    if hits[0].against and asked.resistance:
        raise DiceError(say("The resistance is given twice. Keep the one after vs, or the option."))
    check_zones(zones, hits)
    kind = asked.kind or arming.kind_of(mount.character, hits[0])
    plan = [
        _zone(scene, mount, zone, hit, asked._replace(kind=kind), context)
        for zone, hit in zip(zones if any(zones) else [[Actor.named("")]], hits, strict=False)
        if zone
    ]
    return _thrown(attacker.id, plan, context)


def to_passengers(scene: Scene, exchange: Exchange, context: ActionContext) -> tuple[Exchange, Exchange]:
    """Have everyone aboard resist their share of each blow that has landed. Return the old exchange, and theirs."""
    rules = exchange.rules
    plan = []
    for verdict in exchange.to_pass_on:
        blow = verdict.blow
        vehicle = scene.find(blow.target)
        assert blow.damage is not None
        total = exchange.rolls[blow.damage].result.total + verdict.bonus
        share = fixed(int(total * passengers_share(verdict.harm)), rules)
        crew = [one for one in (scene.crew_of(vehicle) if vehicle else ()) if one.health.wound != Wound.DEAD]
        blows = [_resisting(scene, one, resistance_of(one, "physical", rules), "physical") for one in crew]
        if blows:
            plan.append((share, blows))
    if not plan:
        raise DiceError(say("Nobody aboard has a share left to resist."))
    passing = [verdict.blow for verdict in exchange.to_pass_on]
    passed = [replace(one, has_passengers=False) if one in passing else one for one in exchange.outcomes]
    by = ActorId(passing[0].target.name)
    return replace(exchange, outcomes=tuple(passed)), _thrown(by, plan, context)


def from_cuts(scene: Scene, exchange: Exchange, context: ActionContext) -> tuple[Exchange, Exchange]:
    """Roll the damage of each blade that has met a bare hand in a parry. Return the old exchange, and the new."""
    rules = exchange.rules
    plan = []
    for cut in (blow.cut for blow in exchange.to_cut if blow.cut):
        holder, victim = scene.find(cut.holder), scene.find(cut.victim)
        weapon = holder and holder.character.weapon(cut.weapon)
        if holder and victim and weapon:
            hit = read_damage(str(weapon.code), rules, NOBODY) if weapon.dice else fixed(weapon.pips, rules)
            hit = replace(hit, label=weapon.name, is_veiled=holder.is_foe)
            kind = weapon.weapon.kind
            plan.append((hit, [_resisting(scene, victim, resistance_of(victim, kind, rules), kind)]))
            by = ActorId(holder.name, is_foe=holder.is_foe)
    if not plan:
        raise DiceError(say("That has already been rolled, or its weapon or its target is gone."))
    done = [replace(one, cut=None) if one in exchange.to_cut else one for one in exchange.outcomes]
    return replace(exchange, outcomes=tuple(done)), _thrown(by, plan, context)


def check_zones(zones: Sequence[Sequence[Actor]], hits: Sequence[Request]) -> None:
    """Refuse more zones than a blast has, and a target who is in two."""
    if len(zones) > len(hits):
        reason = say_count(
            "The targets are in {zones} zones, but the damage has only {count}. Write a blast as 5D/4D/3D.",
            "The targets are in {zones} zones, but the damage has only {count} zones.",
            len(hits),
            zones=len(zones),
        )
        raise DiceError(reason)
    targets = [target.id for zone in zones for target in zone]
    if len(set(targets)) < len(targets):
        raise DiceError(say("Someone is in two zones. Name each target once."))


def one_for_all(requests: Sequence[Request]) -> Request:
    """Return the one roll that serves for several targets."""
    if len(set(requests)) > 1:
        raise DiceError(say("Those targets differ in scale, and so would the damage. Roll for each scale apart."))
    return requests[0]


def by_zone(dice: str, attacker: Actor, rules: Rules, *, fate: bool = False) -> list[Request]:
    """Return the damage of each zone, from 5D/4D/3D or from a blast weapon's name."""
    roller = attacker.passive_roller(for_damage=True)
    if blast := _BLAST.match(plain(dice)):
        codes = blast[1].split("/")
        if len(codes) > limits.ZONES:
            raise DiceError(say("A blast has at most {limit} zones.", limit=limits.ZONES), dice)
        return [read_damage(code + dice[blast.end() :], rules, roller, fate=fate) for code in codes]
    if slip := _WITHOUT_ITS_DS.match(plain(dice)):
        fix = re.sub(r"(/ ?[0-9]+)", r"\1D", dice[: slip.end()]) + dice[slip.end() :]
        raise DiceError(say("Each zone of a blast needs its D."), dice, fixes=[fix])
    first = read_damage(dice, rules, roller, fate=fate)
    weapon = attacker.character.weapon(first.parts[0].name) if first.parts else None
    return [first, *(with_first_code(first, zone) for zone in (weapon.weapon.zones if weapon else ()))]


def _zone(
    scene: Scene, attacker: Actor, targets: Sequence[Actor], hit: Request, asked: Damage, context: ActionContext
) -> tuple[Request, list[Blow]]:
    assert asked.kind
    scaled = []
    blows = []
    for target in targets:
        gap = plans.scale_gap(attacker.character, hit, target.character)
        larger, smaller = gap if target.name else (NO_DICE, NO_DICE)
        if hit.against:
            resistance: Request | None = replace(hit.against, is_other_side=False)
        else:
            named_on = target if target.name or not asked.resistance else attacker
            resistance = plans.resistance(named_on, asked.resistance, hit, asked.kind, scene.rules, context)
        if not resistance:
            raise plans.no_resistance(target)
        scaled.append(plans.scaled(replace(hit, against=None), larger))
        blows.append(_resisting(scene, target, plans.scaled(resistance, smaller), asked.kind))
    return one_for_all(scaled), blows


def _resisting(scene: Scene, target: Actor, resistance: Request | None, kind: DamageKind) -> Blow:
    return replace(
        plans.on(scene, target, kind), waiting=(Waiting("resistance", target.id, resistance),) if resistance else ()
    )


def _thrown(by: ActorId, plan: Sequence[tuple[Request, list[Blow]]], context: ActionContext) -> Exchange:
    rolls = tuple(NamedRoll("damage", by, throw_request(hit, context.throw)) for hit, _ in plan)
    blows = tuple(replace(blow, damage=part) for part, (_, zone) in enumerate(plan) for blow in zone)
    return Exchange(context.key, by, rolls, blows).followed(context.throw)
