"""End effects, with whatever their bearer was keeping up on others, and bring them back."""

from collections.abc import Iterable, Sequence

from core import limits
from core.combat.actors import Actor, Lost
from core.combat.scene import Scene
from core.d6.effects import Effect
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.damage_tables import Harm
from core.health.wounds import Wound
from core.text import fold, near_names
from core.vocabulary.values import MARKERS
from core.words import say

Dropped = tuple[Scene, tuple[Lost, ...]]


def dropped(scene: Scene, bearer: Actor, lines: Iterable[Effect]) -> Dropped:
    """Return the scene without some of someone's effects, and all that has ended with them."""
    ended = set(lines)
    keys = {line.key for line in ended if line.upkeep and line.key}
    names = {fold(line.name) for line in ended if line.upkeep}
    lost: list[Lost] = []
    for actor in scene.fighters + scene.others if ended else ():
        is_bearer = actor.id == bearer.id
        gone = [
            line
            for line in actor.effects
            if line.key in keys or (is_bearer and (line in ended or fold(line.name) in names))
        ]
        if gone:
            scene = scene.with_actor(actor.with_effects(line for line in actor.effects if line not in gone))
            lost += [Lost(actor.id, line) for line in gone]
    return scene, tuple(lost)


def without_upkeep(scene: Scene, caster: Actor) -> Scene:
    """Return the scene without anything that a caster keeps up."""
    return dropped(scene, caster, [line for line in caster.effects if line.upkeep])[0]


def without_effect(scene: Scene, bearer: Actor, name: str) -> Scene:
    """Return the scene without one of someone's effects, and without all that it was keeping up."""
    return dropped(scene, bearer, lines_named(bearer, name))[0]


def lines_called(bearer: Actor, name: str) -> list[Effect]:
    """Return the lines of an effect. A marker such as prone may be called so in any language."""
    key = MARKERS.english(fold(name))
    return [line for line in bearer.effects if MARKERS.english(fold(line.name)) == key]


def lines_named(bearer: Actor, name: str) -> list[Effect]:
    if lines := lines_called(bearer, name):
        return lines
    names = list(dict.fromkeys(line.name for line in bearer.effects))
    reason = say("{name} has no effect by that name.", name=bearer.name)
    raise DiceError(reason, name, fixes=near_names(name, names) or names[:5])


def breaks_hold(harm: Harm, rules: Rules) -> bool:
    """Return whether a blow ends what its target keeps up, even if they are still on their feet."""
    return rules.wound_table != "opend6" and bool(harm.injury >= Wound.STUNNED or harm.minutes_out or harm.body_points)


def shaken(scene: Scene, who: Actor, *, is_broken: bool) -> Dropped:
    """Return the scene without what someone keeps up, if their hold `is_broken` or they can no longer act."""
    now = scene.find(who.id)
    if not now or (now.can_act and not is_broken):
        return scene, ()
    return dropped(scene, now, [line for line in now.effects if line.upkeep])


def after_a_change(scene: Scene, was: Actor) -> Scene:
    """Return the scene once someone's wounds have been set by hand, which shakes them as a blow would."""
    now = scene.find(was.id)
    wound = now.health.wound if now else was.health.wound
    return shaken(scene, was, is_broken=wound > was.health.wound and breaks_hold(Harm(wound), scene.rules))[0]


def regained(scene: Scene, lost: Sequence[Lost]) -> Scene:
    """Return the scene with effects put back, but for those that have run out or been replaced since."""
    for who, line in lost:
        actor = scene.find(who)
        if not actor or line.fight not in (None, actor.id.fight) or line.has_ended(actor.id.fight, scene.round):
            continue
        if len(actor.effects) < limits.EFFECTS and all(other.slot != line.slot for other in actor.effects):
            scene = scene.with_actor(actor.with_effects([*actor.effects, line]))
    return scene
