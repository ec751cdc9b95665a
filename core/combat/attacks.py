"""Make an attack: deal attackers out over targets, and fill in what each fights with."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import NamedTuple

from core.combat import arms as arming
from core.combat import plans, turns
from core.combat.action_count import declare, require_time
from core.combat.actions import ActionContext, acting_as_one, each_able, read_action
from core.combat.actors import Actor, Fighter
from core.combat.ammunition import require_shots, shots_of, with_shots_spent
from core.combat.arms import BARE_HANDS, Arms
from core.combat.blows import Blow
from core.combat.crews import Station, at_the_guns
from core.combat.damage import by_zone, check_zones, one_for_all
from core.combat.exchanges import Attack, Exchange
from core.combat.options import option_named
from core.combat.outcomes import NamedRoll
from core.combat.scene import Scene
from core.combat.steps import Step, begun
from core.combat.wearing_off import used_up
from core.d6.effects import DAMAGE
from core.errors import DiceError
from core.notation.heeding import IN_THEORY, WITH_FATE
from core.notation.hints import SEPARATOR
from core.notation.reading import read_one
from core.notation.requests import Options, Request, with_parts
from core.notation.results import throw_request
from core.notation.syntax import Part
from core.play.contest import read_side
from core.sheets.entries import NO_DICE
from core.sheets.values import written_code
from core.words import say

_ARMS_KEPT = 5


class _Shot(NamedTuple):
    """One attacker's part in an attack, with the weapon and the skill filled in."""

    by: Station
    asked: Attack
    aim: Request


def attack(
    scene: Scene, attackers: Sequence[Actor], zones: Sequence[Sequence[Actor]], asked: Attack, context: ActionContext
) -> Step:
    """Have one actor attack, or several in a volley. Whatever was left out is filled in from their habits.

    Several attackers take the targets in turn. One alone takes an action for each target, unless their weapon is a
    blast. That is thrown once, and does the damage of each target's zone.
    """
    option = option_named(asked.option)
    asked = asked._replace(option=option.name, weapon=asked.weapon or (BARE_HANDS if option.marker else ""))
    targets = [target for zone in zones for target in zone]
    first = next((attacker for attacker in attackers if attacker.can_act), attackers[0])
    is_volley = len(attackers) > 1
    has_a_blast = is_a_blast(scene, first, asked, context)  # this also asks about anything that the first has left open
    is_one_throw = has_a_blast and not is_volley and (len(targets) > 1 or len(zones) > 1)
    if len(zones) > 1 and not is_one_throw:
        raise DiceError(say("Slashes part the zones of one attacker's blast. Put commas between other targets."))
    number = 1 if is_volley or is_one_throw else len(targets)
    able, unable = each_able(attackers, lambda attacker: _aimed(scene, attacker, asked, number, context))
    shots = [shot for _, shot in able]
    if is_volley and len(able) < len(targets):
        raise DiceError(say("There are more targets than the {count} who can attack. Name fewer.", count=len(able)))
    rolls: tuple[NamedRoll, ...] = ()
    if is_one_throw:
        rolls, blows = _blast(scene, shots[0], zones, context)
    else:
        if number > 1:
            shots += [_aimed(scene, _after_a_shot(first, shots[0]), asked, number, context)] * (number - 1)
        pairs = zip(shots, cycle(targets))
        blows = tuple(_blow(scene, *shot, target, context) for shot, target in pairs)
    by, armed, _ = shots[0]
    who = acting_as_one(scene, [attacker for attacker, _ in able], by.hands.id)
    wielder = "" if option.marker else first.character.name  # a grab is no habit
    exchange = Exchange(context.key, who, rolls, blows, armed, wielder, unable, round=scene.round)
    scene = turns.begun_by(scene, attackers)
    for shot in shots:
        spend = partial(with_shots_spent, arms=Arms(shot.asked.weapon, shot.asked.skill))
        scene = scene.changed(shot.by.mount.id, spend)
    bearer = scene.find(by.mount.id)
    if bearer and not bearer.is_foe and (left := shots_of(bearer.character, Arms(armed.weapon, armed.skill))):
        exchange = replace(exchange, shots_left=str(left))
    for attacker, _ in able:
        scene = declare(scene, attacker.id, asked.actions)
        if option.is_all_out:
            scene = scene.with_fighter_changed(attacker.id, lambda now: replace(now, defences=(), is_all_out=True))
    if not option.marker:
        scene = _with_habit(scene, able[0][0], Arms(armed.weapon, armed.skill))
    return begun(scene, exchange.followed(context.throw), asked.actions)


def is_a_blast(scene: Scene, attacker: Actor, asked: Attack, context: ActionContext) -> bool:
    """Return whether the weapon that an attack would be made with has zones."""
    by, armed = _armed(scene, attacker, asked, context)
    weapon = by.mount.character.weapon(armed.weapon)
    return bool(weapon and weapon.weapon.zones) and not option_named(asked.option).marker


def what_if(
    scene: Scene, attacker: Actor, target: Actor, asked: Attack, difficulty: str, context: ActionContext
) -> Blow:
    """Return an attack that nobody will throw, for its odds. A difficulty takes the place of the target's defence.

    In place of a skill, a weapon may be named.
    """

    def check(request: Request) -> None:
        if request.against or (request.test and request.test.sign != ">="):
            raise DiceError(say("An attack is rolled against a number. Give difficulty, such as 15, or leave it out."))

    name = asked.skill.partition(SEPARATOR)[0]
    vehicle = scene.vehicle_of(attacker)
    own = attacker.character.entry(name)
    if not asked.weapon and ((own and own.is_weapon) or (vehicle and vehicle.character.weapon(name))):
        by, asked = _armed(scene, attacker, asked._replace(weapon=name, skill=""), context)
    else:
        by = (
            at_the_guns(scene, attacker, Arms(asked.weapon, asked.skill), None)
            if vehicle
            else Station(attacker, attacker)
        )
    roller = by.hands.about_to_act().roller(always_acts=bool(target.name))
    request = read_one(asked.skill, scene.rules, Options(difficulty, fate=asked.fate), roller, IN_THEORY, check)
    weapon = arming.chosen_weapon(by.mount.character, Arms(asked.weapon, asked.skill), _used_with(by, attacker))
    request = _with_fire_control(request, by.mount, weapon)
    blow = _blow(scene, by, asked._replace(weapon=weapon), request, target, context)
    if len(blow.waiting) < 3:
        raise plans.no_resistance(target)
    return blow


def as_it_would_be(scene: Scene, attacker: Actor, target: Actor, asked: Attack, context: ActionContext) -> Blow:
    """Return the blow that `attack` would throw at one target, with its rolls still waiting."""
    return _blow(scene, *_aimed(scene, attacker, asked, 1, context), target, context)


def _aimed(scene: Scene, attacker: Actor, asked: Attack, number: int, context: ActionContext) -> _Shot:
    """Read the roll to hit, as one of a `number` that the attacker makes."""
    by, armed = _armed(scene, attacker, asked, context)
    require_shots(by.mount, Arms(armed.weapon, armed.skill), number)
    require_time(scene, by.hands, asked.actions, takes_the_round=option_named(asked.option).is_all_out)
    request = read_action(
        armed.skill, by.hands, scene.rules, asked.actions, number=number, fate=asked.fate, means=WITH_FATE
    )
    return _Shot(by, armed, _with_bonus(_with_fire_control(request, by.mount, armed.weapon), asked.bonus))


def _after_a_shot(attacker: Actor, shot: _Shot) -> Actor:
    """Return an attacker without the effects that lasted only until their first roll to hit."""
    gone = used_up(attacker, [shot.aim])
    return attacker.with_effects(line for line in attacker.effects if line not in gone)


def _blast(
    scene: Scene, shot: _Shot, zones: Sequence[Sequence[Actor]], context: ActionContext
) -> tuple[tuple[NamedRoll, ...], tuple[Blow, ...]]:
    """Throw one attack for all targets, and one damage roll for each zone that has any."""
    by, asked, aim = shot
    damages = by_zone(asked.weapon, _striking(by, aim), aim.rules)
    check_zones(zones, damages)
    planned = [
        [plans.planned(scene, aim, damage, asked, by, target, context) for target in zone]
        for zone, damage in zip(zones, damages, strict=False)
        if zone
    ]
    attack = one_for_all([blow.waiting[0].request for zone in planned for blow in zone])
    hits = [one_for_all([blow.waiting[1].request for blow in zone]) for zone in planned]
    rolls = [NamedRoll("attack", by.hands.id, throw_request(attack, context.throw))]
    blows = []
    for zone, hit in zip(planned, hits, strict=True):
        for blow in zone:
            thrown = replace(blow, attack=0, damage=len(rolls), waiting=blow.waiting[2:])
            blows.append(thrown.with_scale_thrown(context.throw))
        rolls.append(NamedRoll("damage", by.hands.id, throw_request(hit, context.throw)))
    return tuple(rolls), tuple(blows)


def _armed(scene: Scene, attacker: Actor, asked: Attack, context: ActionContext) -> tuple[Station, Attack]:
    arms = Arms(asked.weapon, asked.skill)
    by = at_the_guns(scene, attacker, arms, context.pilot)
    arms = arming.chosen(by.mount.character, arms, _used_with(by, attacker), by.hands.character)
    return by, asked._replace(weapon=arms.weapon, skill=arms.skill)


def _used_with(by: Station, attacker: Actor) -> Sequence[Arms]:
    is_aboard = by.mount.id != attacker.id
    return [arms for arms in attacker.used if not is_aboard or by.mount.character.weapon(arms.weapon)]


def _blow(scene: Scene, by: Station, asked: Attack, aim: Request, target: Actor, context: ActionContext) -> Blow:
    roller = _striking(by, aim).passive_roller(for_damage=True, scope=DAMAGE)
    hit = read_side(arming.damage_text(by.mount.character, asked.weapon), aim.rules, roller)
    return plans.planned(scene, aim, hit, asked, by, target, context)


def _striking(by: Station, aim: Request) -> Actor:
    """Return who rolls the damage of an attack. A Force Point that is spent on it doubles their strength too."""
    mount = by.mount.about_to_act(aim.actions)
    lasts = aim.fate and aim.rules.fate_lasts_the_round and isinstance(mount, Fighter) and by.hands is by.mount
    return replace(mount, is_doubled=True) if lasts else mount


def _with_fire_control(request: Request, mount: Actor, weapon: str) -> Request:
    entry = mount.character.weapon(weapon)
    code = entry.weapon.fire_control if entry else NO_DICE
    request = with_parts(request, Part(code.n, code.adj, role="fire control"))
    return replace(request, is_veiled=True) if mount.is_foe else request


def _with_bonus(request: Request, typed: str) -> Request:
    bonus = written_code(typed) if typed else NO_DICE
    if bonus is None:
        raise DiceError(say("A bonus is dice or pips, such as +1D or -2."), typed)
    return with_parts(request, Part(bonus.n, bonus.adj, role="bonus"))


def _with_habit(scene: Scene, attacker: Actor, arms: Arms) -> Scene:
    """Remember what was used: for every copy of a foe, or for a player with the weapon's skill on their sheet."""
    used = tuple(dict.fromkeys((arms, *attacker.used)))[:_ARMS_KEPT]
    if not attacker.is_foe:
        return scene.changed(
            attacker.id, lambda now: replace(now, used=used, character=arming.with_skill_known(now.character, arms))
        )
    for copy in scene.fighters:
        if copy.is_foe and copy.character.name == attacker.character.name and copy.used != used:
            scene = scene.with_actor(replace(copy, used=used))
    return scene
