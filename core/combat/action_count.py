"""Count a fighter's actions in a round, since each after the first costs 1D."""

from dataclasses import replace

from core.combat.actions import overrulable
from core.combat.actors import Actor, ActorId, Fighter
from core.combat.exchanges import Exchange
from core.combat.scene import Scene
from core.words import Sentence, say


def declare(scene: Scene, who: ActorId, actions: int | None) -> Scene:
    """Return the scene with a fighter's number of actions for this round. That overrules the count so far."""
    if not actions:
        return scene
    return scene.with_fighter_changed(who, lambda now: replace(now, actions=actions, acted=min(now.acted, actions)))


def counted(scene: Scene, exchange: Exchange, declared: int | None) -> tuple[Scene, Exchange]:
    """Add a new exchange's actions to the round's, and name on it whoever has taken more than they had declared."""
    undeclared = []
    for who, number in exchange.actions_taken.items():
        fighter = scene.fighter(who)
        if not fighter:
            continue
        if not declared and fighter.acted and fighter.acted + number > fighter.actions:
            undeclared.append(fighter.name)
        scene = with_actions_added(scene, who, number)
        scene = declare(scene, who, declared and max(declared, number))
    return scene, replace(exchange, undeclared=tuple(undeclared)) if undeclared else exchange


def with_actions_added(scene: Scene, who: ActorId, number: int) -> Scene:
    """Return the scene with more actions counted against a fighter. A negative number gives them back."""
    return scene.with_fighter_changed(who, lambda now: replace(now, acted=max(0, now.acted + number)))


def require_time(scene: Scene, actor: Actor, declared: int | None, *, takes_the_round: bool = False) -> None:
    """Refuse an action in a round that has no room for it, unless a number of actions is given to overrule that."""
    if declared or not isinstance(actor, Fighter):
        return
    if reason := _why_no_time(scene, actor, takes_the_round=takes_the_round):
        raise overrulable(reason, actor.acted + 1)


def _why_no_time(scene: Scene, fighter: Fighter, *, takes_the_round: bool) -> Sentence | None:
    if fighter.is_all_out:
        return say("{name} has attacked all-out, which takes the whole round.", name=fighter.name)
    if _is_in_full_defence(scene, fighter):
        return say("{name} has made a full defence, which takes the whole round.", name=fighter.name)
    if takes_the_round and fighter.acted:
        return say("That takes a whole round, and {name} has already acted in this one.", name=fighter.name)
    return None


def _is_in_full_defence(scene: Scene, fighter: Fighter) -> bool:
    vehicle = scene.vehicle_of(fighter)
    flown = [defence for defence in vehicle.defences if defence.pilot == fighter.number] if vehicle else []
    return any(defence.is_full and defence.round == scene.round for defence in (*fighter.defences, *flown))
