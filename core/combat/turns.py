"""Join a fight, take turns in it, and leave it."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from core import limits
from core.combat import clocks, initiative
from core.combat.actors import Actor, Fighter, State
from core.combat.scene import Scene
from core.combat.upkeep import dropped
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.damage_tables import damage_table
from core.health.wounds import Health
from core.notation.requests import die_code_of
from core.play.contest import read_die_code, read_resistance
from core.sheets.editing import with_body_points
from core.sheets.effects import with_effects_added
from core.sheets.values import check_title, read_scale
from core.throws import Throw
from core.words import say


class Codes(NamedTuple):
    """What was typed for a new fighter, in place of what their sheet says."""

    dice: str = ""
    resistance: str = ""
    body: int | None = None
    scale: str = ""
    levels: int | None = None


class Recruit(NamedTuple):
    """Someone who is ready to join a fight."""

    actor: Actor
    initiative_code: DieCode = DieCode(0)
    resistance: str = ""
    has_turn: bool = True
    is_hidden: bool = False


def enlisted(actor: Actor, codes: Codes, rules: Rules) -> Recruit:
    """Return someone ready to join a fight, from the codes that were given and from their sheet for the rest."""
    character = actor.character
    name = check_title(character.name)
    roller = actor.passive_roller()._replace(effects=())  # they come and go, and these codes are kept
    dice = codes.dice or character.initiative(rules)
    if not dice:
        raise DiceError(say("What does {name} roll for initiative? Give the dice, such as 2D.", name=name))
    is_fixed = dice.isascii() and dice.isdigit() and len(dice) < 4
    initiative_code = DieCode(0, int(dice)) if is_fixed else die_code_of(read_die_code(dice, rules, roller))
    if codes.resistance:
        read_resistance(codes.resistance, rules, roller)
    health = with_body_points(character.health, codes.body, rules) if codes.body else character.health
    if damage_table(rules, vehicle=character.is_vehicle).counts_body_points and not health.body_points:
        raise DiceError(say("These rules count Body Points. How many has {name}? Give the body too.", name=name))
    traits = character.traits._replace(
        wound_levels=codes.levels or character.traits.wound_levels,
        scale=read_scale(codes.scale) if codes.scale else character.traits.scale,
    )
    character = replace(character, name=name, health=health, traits=traits)
    return Recruit(replace(actor, name=name, character=character), initiative_code, codes.resistance)


def join(scene: Scene, recruit: Recruit, throw: Throw, *, count: int = 1, together: bool = False) -> Scene:
    """Return the scene with copies of a recruit in its fight. They take the next numbers."""
    fight = scene.fight
    assert fight
    if len(scene.fighters) + len(scene.hidden) + count > limits.FIGHTERS:
        raise DiceError(say("That would pass the limit of {limit} in a fight.", limit=limits.FIGHTERS))
    actor = recruit.actor
    first = Fighter(
        actor.name,
        actor.character,
        key=None if actor.is_foe else actor.key,
        is_foe=actor.is_foe,
        stun_timer=actor.stun_timer,
        used=actor.used,
        fight=fight.key,
        number=fight.joined + 1,
        initiative_code=recruit.initiative_code,
        resistance=recruit.resistance,
        has_turn=recruit.has_turn,
        is_hidden=recruit.is_hidden,
        tie_breakers=initiative.tie_breakers(actor.character),
    )
    kept = dict(fight.wounds_of_leavers)
    if not (first.key or first.is_foe) and first.character.name in kept:
        first = first.in_state(State(kept.pop(first.character.name)))
    if together and count > 1:
        first = replace(first, initiative=initiative.rolled(first, scene.rules, throw), group=first.number)
    others = tuple(other for other in scene.others if other.key != first.key)
    grown = fight._replace(joined=fight.joined + count, wounds_of_leavers=tuple(kept.items()))
    scene = scene._replace(fight=grown, others=others)
    for number in range(first.number, first.number + count):
        total = first.initiative if first.group else initiative.rolled(first, scene.rules, throw)
        new = replace(first, name=scene.free_name(first.name, numbered=count > 1), number=number)
        scene = scene._replace(fighters=(*scene.fighters, initiative.placed(new, total, scene.rules)))
    return with_latecomers(scene.with_fighters(scene.fighters), range(first.number, first.number + count))


def take_up_sheet(scene: Scene, fighter: Fighter, owner: Actor) -> Scene:
    """Return the scene with a sheet given to a player who joined without it. The worse wounds of the two stay."""
    health = owner.health
    if not health.body_points:
        health = Health(body_points=fighter.health.body_points).with_wound(health.wound)
    if health.body_points == fighter.health.body_points:
        health = max(health, fighter.health, key=lambda one: (one.wound, one.body_lost))
    elif fighter.health.wound > health.wound:
        health = health.with_wound(fighter.health.wound)
    linked = replace(fighter, key=owner.key, stun_timer=fighter.stun_timer or owner.stun_timer)
    scene = scene._replace(others=tuple(other for other in scene.others if other.key != owner.key))
    return scene.with_character(linked, with_effects_added(replace(owner.character, health=health), fighter.effects))


def with_wounds_kept(scene: Scene, leavers: Sequence[Fighter]) -> Scene:
    """Have the fight remember the wounds of leavers who have no sheet, so that leaving and joining again heals none."""
    assert scene.fight
    kept = dict(scene.fight.wounds_of_leavers)
    for leaver in leavers:
        if not (leaver.key or leaver.is_foe):
            kept[leaver.character.name] = _outside(leaver).health
    return scene._replace(fight=scene.fight._replace(wounds_of_leavers=tuple(kept.items())[-limits.FIGHTERS :]))


def leave(scene: Scene, leavers: Sequence[Fighter], throw: Throw) -> Scene:
    """Return the scene with some fighters out of its fight. If it was their turn, that passes to whoever is next."""
    numbers = {leaver.number for leaver in leavers}
    for leaver in leavers:  # nothing remembers one who has no sheet, so what they keep up ends
        scene, _ = dropped(
            scene, leaver, [one for one in leaver.effects if not leaver.key or one.fight == leaver.fight]
        )
    assert scene.fight
    leavers = [fighter for fighter in scene.fighters if fighter.number in numbers]
    up = scene.numbered(scene.fight.turn)
    following = [*scene.group_of(up), *_waiting_after(scene, up)]
    following = [fighter for fighter in following if scene.takes_turns(fighter) and fighter.number not in numbers]
    staying = (fighter for fighter in scene.fighters if fighter.number not in numbers)
    rest = scene._replace(
        fighters=tuple(replace(one, aboard=None) if one.aboard in numbers else one for one in staying)
    )
    for leaver in leavers:
        rest = rest.with_actor(_outside(leaver))
    if not (up and up.number in numbers):
        return rest
    return _at_turn_of(rest, following[0]) if following else next_round(rest, throw)


def end(scene: Scene) -> Scene:
    """Return the scene with its fight over."""
    after = Scene(scene.rules, others=scene.others)
    for fighter in scene.fighters:
        after = after.with_actor(_outside(fighter))
    return after


def next_turn(scene: Scene, throw: Throw) -> Scene:
    """Return the scene at the next turn, passing over those who cannot act."""
    if not scene.fighters:
        raise DiceError(say("Nobody has joined the fight yet."))
    scene = begun_by(scene, scene.group_of(scene.current))
    for fighter in scene.group_of(scene.current):
        if fighter.initiative_points:
            scene = scene.with_actor(replace(fighter, initiative_points=0))
    waiting = _waiting_after(scene, scene.current)
    return _at_turn_of(scene, waiting[0]) if waiting else next_round(scene, throw)


def may_wait(scene: Scene) -> bool:
    """Return whether whoever is up can put their turn off: once in a round, and while someone has yet to act."""
    up = scene.current
    return bool(scene.turn and up and not up.waited and _waiting_after(scene, up))


def wait(scene: Scene) -> Scene:
    """Return the scene at the next turn, with whoever was up moved to the end of this round."""
    if not may_wait(scene):
        raise DiceError(say("Nobody is left to wait for in this round."))
    assert scene.fight
    group = {fighter.number for fighter in scene.group_of(scene.current)}
    following = _waiting_after(scene, scene.current)[0]
    place = 1 + max(fighter.waited for fighter in scene.fighters)
    fighters = (clocks.put_off(one, place) if one.number in group else one for one in scene.fighters)
    scene = scene._replace(fight=scene.fight._replace(passed=scene.fight.passed - group))
    return _at_turn_of(scene.with_fighters(fighters), following)


def past_a_fallen_foe(scene: Scene, throw: Throw) -> Scene:
    """Pass the turn on if the foe who is up has gone down, with all of their group.

    A player who goes down keeps their turn, since a point may yet keep them on their feet.
    """
    up = scene.numbered(scene.fight.turn) if scene.fight else None
    if up and up.is_foe and not any(scene.takes_turns(one) for one in scene.group_of(up)):
        return next_turn(scene, throw)
    return scene


def begun_by(scene: Scene, actors: Sequence[Actor]) -> Scene:
    """Return the scene with play under way, if these actors have the first turn. A newcomer then cannot take it."""
    current = scene.current
    is_first = scene.fight and scene.fight.turn is None and current and current.id in [actor.id for actor in actors]
    return _at_turn_of(scene, current) if is_first and current else scene


def next_round(scene: Scene, throw: Throw) -> Scene:
    """Return the scene at the top of the next round, less whatever has worn off."""
    assert scene.fight
    rules = scene.rules
    scene = scene._replace(fight=scene.fight._replace(round=scene.round + 1, turn=None, passed=frozenset()))
    fighters = [clocks.at_new_round(fighter, scene.round, rules) for fighter in scene.fighters]
    if rules.reroll_initiative:
        # For a group, one who can act rolls.
        rollers = {fighter.turn_group: fighter for fighter in sorted(fighters, key=lambda fighter: fighter.can_act)}
        groups = dict.fromkeys(fighter.turn_group for fighter in fighters)
        rolled = {group: initiative.rolled(rollers[group], rules, throw) for group in groups}
        fighters = [initiative.placed(fighter, rolled[fighter.turn_group], rules) for fighter in fighters]
    hidden = tuple(clocks.at_new_round(fighter, scene.round, rules) for fighter in scene.hidden)
    scene = scene.with_fighters(fighters)._replace(hidden=hidden)
    return _at_turn_of(scene, scene.current) if scene.current else scene


def _outside(fighter: Fighter) -> Actor:
    """Return a fighter as they leave. With no rounds to count, a stun ends, and so does any effect that they time."""
    fighter = clocks.out_of_the_fight(fighter)
    return Actor(fighter.character.name, fighter.character, fighter.key, fighter.is_foe, fighter.stun_timer)


def with_latecomers(scene: Scene, newcomers: Container[int]) -> Scene:
    """Return the scene with those newcomers whose place in this round has gone by left to wait for the next."""
    assert scene.fight
    up = scene.numbered(scene.fight.turn)
    ahead = scene.fighters[: scene.fighters.index(up)] if up else ()
    late = {fighter.number for fighter in ahead if fighter.number in newcomers}
    return scene._replace(fight=scene.fight._replace(passed=scene.fight.passed | late))


def _waiting_after(scene: Scene, up: Fighter | None) -> list[Fighter]:
    assert scene.fight
    done = scene.fight.passed | {fighter.number for fighter in scene.group_of(up)}
    return [fighter for fighter in scene.fighters if fighter.number not in done and scene.takes_turns(fighter)]


def _at_turn_of(scene: Scene, up: Fighter) -> Scene:
    assert scene.fight
    reached = max(at for at, fighter in enumerate(scene.fighters) if fighter.turn_group == up.turn_group) + 1
    passed = {f.number for f in scene.fighters[:reached] if f.turn_group == up.turn_group or not scene.takes_turns(f)}
    fighters = tuple([clocks.at_turns_of(fighter, passed, scene.round) for fighter in scene.fighters])
    return scene._replace(
        fighters=fighters, fight=scene.fight._replace(turn=up.number, passed=scene.fight.passed | passed)
    )
