"""Plan a blow: read every roll that it may need, with all that the rules add, and throw none."""

import re
from dataclasses import replace

from core.combat import arms as arming
from core.combat.actions import ActionContext
from core.combat.actors import Actor
from core.combat.ambush import is_hidden
from core.combat.blows import Blow, Waiting
from core.combat.crews import Station
from core.combat.cuts import cut_by
from core.combat.defence import (
    Term,
    counting,
    difficulty_terms,
    is_all_out,
    lets_react,
    parries_at_range,
    resistance_of,
)
from core.combat.exchanges import Attack
from core.combat.options import option_named
from core.combat.scene import Scene
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.notation.requests import NOBODY, Request, with_parts
from core.notation.syntax import Part
from core.notes import Note
from core.play.contest import read_resistance
from core.sheets.character import Character
from core.sheets.entries import NO_DICE, DamageKind
from core.sheets.terms import with_things
from core.text import fold
from core.words import say

_ION = re.compile(r"\bion\b", re.IGNORECASE)


def planned(
    scene: Scene, aim: Request | None, hit: Request, asked: Attack, by: Station, target: Actor, context: ActionContext
) -> Blow:
    """Return a blow whose rolls are all waiting. With no `aim`, it does not miss."""
    rules = aim.rules if aim else hit.rules
    sheet = by.mount.character
    option = option_named(asked.option)
    kind = "stun" if asked.stun else arming.kind_of(sheet, hit)
    larger, smaller = scale_gap(sheet, hit, target.character)
    waiting = []
    if not option.marker:
        more = Part(option.damage.n, option.damage.adj, option.name, "option")
        waiting.append(Waiting("damage", by.hands.id, with_parts(scaled(hit, larger), more, may_vanish=True)))
        if resists := resistance(target, asked.resistance, hit, kind, rules, context):
            waiting.append(Waiting("resistance", target.id, scaled(resists, smaller)))
    blow = replace(on(scene, target, kind), attacker=by.mount.id, waiting=tuple(waiting), marker=option.marker)
    if not option.takes_bonus:
        blow = replace(blow, impact=blow.impact._replace(takes_bonus=False))
    if not aim:
        return blow
    near = asked.range not in ("medium", "long") and arming.is_up_close(sheet, arming.Arms(asked.weapon, asked.skill))
    held = counting(target, rules, up_close=near)
    terms = difficulty_terms(
        target, rules, up_close=near, range_=asked.range, cover=asked.cover, modifier=asked.modifier
    )
    terms += [Term(option.difficulty, Note(option.name))] if option.name else []
    may_react = lets_react(rules) and target.id.can_be_hurt and target.can_act and not is_all_out(target)
    may_react = may_react and not is_hidden(by.hands)
    parries = (near or parries_at_range(target)) and not target.character.is_vehicle
    return replace(
        blow,
        waiting=(Waiting("attack", by.hands.id, scaled(aim, smaller)), *waiting),
        terms=(Term(aim.test.target),) if aim.test else tuple(terms),
        scale=larger,
        reaction=("parry" if parries else "dodge") if may_react and not held else None,
        cut=cut_by(held, by.mount, asked.weapon, target, rules) if near else None,
    )


def on(scene: Scene, target: Actor, kind: DamageKind) -> Blow:
    return replace(Blow.on(target, scene.rules, is_stun=kind == "stun"), has_passengers=bool(scene.crew_of(target)))


def scale_gap(attacker: Character, hit: Request, target: Character) -> tuple[DieCode, DieCode]:
    """Return by how much the attacker's weapon is larger, and by how much smaller. One of those is nothing."""
    weapon = arming.weapon_in(attacker, hit)
    mine = attacker.traits.scale if not weapon or weapon.weapon.scale is None else weapon.weapon.scale
    theirs = target.traits.scale
    gap = DieCode(mine.n - theirs.n, mine.adj - theirs.adj)  # a plain number must not be carried into dice
    return (gap, NO_DICE) if 3.5 * gap.n + gap.adj > 0 else (NO_DICE, gap * -1)


def scaled(request: Request, gap: DieCode) -> Request:
    return with_parts(request, Part(gap.n, gap.adj, role="scale"))


def resistance(
    target: Actor, typed: str, hit: Request, kind: DamageKind, rules: Rules, context: ActionContext
) -> Request | None:
    """Return a target's own resistance, or that which was typed. Dice that anyone could have typed are no secret."""
    if not typed:
        names = (hit.label, *(part.name for part in hit.parts if part.role == "gear"))
        is_ion = any(_ION.search(with_things(fold(name))) for name in names)
        return resistance_of(target, kind, rules, is_ion=is_ion)
    try:
        return read_resistance(typed, rules, NOBODY)
    except DiceError:
        return read_resistance(typed, rules, context.seen(target).passive_roller())


def no_resistance(target: Actor) -> DiceError:
    if target.name:
        return DiceError(say("What does {name} resist with? Add resistance, such as 3D.", name=target.name))
    return DiceError(say("What does the target resist with? Add resistance, such as 3D."))
