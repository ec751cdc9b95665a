"""Keep fighters hidden until they act. The GM brings one in to work with, and whoever is still hidden goes back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from core.combat.actors import Actor, Fighter
from core.combat.scene import Scene
from core.combat.turns import with_latecomers
from core.errors import DiceError
from core.words import say


def brought_in(scene: Scene, fighters: Sequence[Fighter]) -> Scene:
    """Return the scene with some hidden fighters at their places in the order. They are hidden still."""
    if not fighters:
        return scene
    rest = tuple(one for one in scene.hidden if one not in fighters)
    scene = scene._replace(hidden=rest).with_fighters([*scene.fighters, *fighters])
    return with_latecomers(scene, [one.number for one in fighters])


def with_hidden_apart(scene: Scene) -> Scene:
    """Return a scene that has no trace of anyone hidden, but in `hidden`."""
    hidden = sorted([*scene.hidden, *(one for one in scene.fighters if one.is_hidden)], key=lambda one: one.number)
    if not (hidden and scene.fight):
        return scene
    numbers = {one.number for one in hidden}
    shown = tuple(one for one in scene.fighters if not one.is_hidden)
    taken = {one.name for one in shown}
    for at, one in enumerate(hidden):
        if one.name in taken:  # a newcomer is numbered as if they were not there
            hidden[at] = replace(one, name=scene._replace(fighters=(*shown, *hidden)).free_name(one.character.name))
    fight = scene.fight._replace(passed=scene.fight.passed - numbers)
    return scene._replace(fight=fight, fighters=shown, hidden=tuple(hidden))


def hide(scene: Scene, fighter: Fighter) -> Scene:
    if not fighter.is_foe:
        raise DiceError(say("Only the GM's fighters can be hidden."))
    if scene.fight and fighter in scene.group_of(scene.numbered(scene.fight.turn)):
        raise DiceError(say("{name} is up. Press Next, and then hide them.", name=fighter.name))
    if fighter.aboard or scene.crew_of(fighter):
        raise DiceError(say("Neither a crew nor its vehicle can be hidden."))
    return scene.with_actor(replace(fighter, is_hidden=True))


def revealed(scene: Scene, actors: Iterable[Actor]) -> Scene:
    for actor in actors:
        if is_hidden(actor):
            scene = scene.with_fighter_changed(actor.id, lambda now: replace(now, is_hidden=False))
    return scene


def is_hidden(actor: Actor) -> bool:
    return isinstance(actor, Fighter) and actor.is_hidden


def hidden_whose_turn_it_is(scene: Scene) -> list[Fighter]:
    """Return the hidden who come just before whoever is up, or after them if those are the last."""
    up = scene.current
    if not (up and scene.hidden):
        return []
    whole = brought_in(scene, scene.hidden)
    order = [one for one in whole.fighters if whole.takes_turns(one)]
    places = [at for at, one in enumerate(order) if one.turn_group == up.turn_group and not one.is_hidden]
    before = list(takewhile(is_hidden, reversed(order[: min(places, default=0)])))
    after = order[max(places, default=0) + 1 :]
    return [*reversed(before), *(after if all(map(is_hidden, after)) else ())]
