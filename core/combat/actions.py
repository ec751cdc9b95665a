"""What attacks, defences and healing share: who brings the skill, and reading it as an action."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from core import limits
from core.combat.actors import Actor, ActorId, Fighter
from core.combat.scene import Scene
from core.d6.effects import ACTIONS
from core.d6.rules import Rules
from core.errors import DiceError, Fix, Undecided
from core.health.wounds import Health
from core.notation.heeding import IN_PUBLIC, Means
from core.notation.requests import Options, Request, die_code_of
from core.play.contest import read_bare
from core.throws import Throw
from core.words import Sentence, listed, say

T = TypeVar("T")


def _in_full(actor: Actor) -> Actor:
    return actor


class ActionContext(NamedTuple):
    """What an action needs from outside its scene.

    `key` will be its exchange's. `pilot` is the asker's own character, should the actor be a vehicle. `seen` gives
    an actor as the asker may know them: whatever the asker typed is checked against that, so that no refusal tells of
    a sheet that is not theirs. `may_change` says on whom their effects land with no Apply.
    """

    key: int
    throw: Throw
    pilot: Actor | None = None
    seen: Callable[[Actor], Actor] = _in_full
    may_change: Callable[[Actor], bool] = bool
    lands_on_foes: bool = False  # the table has chosen that blows on the GM's fighters need no Apply


def read_action(
    text: str,
    actor: Actor,
    rules: Rules,
    declared: int | None = None,
    *,
    number: int = 1,
    fate: bool = False,
    means: Means = IN_PUBLIC,
) -> Request:
    """Read a skill or a code as something that is done in a fight, so that wounds come off it even if it is typed.

    It is one of a `number` of actions that are taken together, on top of any earlier in the round.
    """

    if isinstance(actor, Fighter) and actor.must_stay_conscious:
        raise DiceError(
            say("{name} is Incapacitated, and must first press Stay conscious on the tracker.", name=actor.name)
        )

    def check(request: Request) -> None:
        die_code_of(request, text)
        if any(part.role == "gear" for part in request.parts):
            raise DiceError(say("That is gear, not a skill."), text)

    def read(actions: int | None) -> Request:
        roller = actor.about_to_act(actions, number).roller(always_acts=True)
        return read_bare(text, rules, roller, Options(fate=fate), means, check)

    try:
        return read(declared)
    except DiceError:
        if declared or not actor.acted:
            raise
        read(actor.actions)  # so that any other mistake is told of first
        reason = say("{name} has already acted in this round, and has no die left for that.", name=actor.name)
        raise overrulable(reason, actor.actions) from None


def overrulable(reason: Sentence, actions: int) -> Undecided:
    """Return the refusal of an action, with the number of `actions` that would let it go ahead."""
    words = listed([reason, say("The option actions overrules that.")], by=" ")
    return Undecided(words, "actions", [Fix(str(actions), says=say("Do it anyway"))], by_button=True)


def hands_of(actor: Actor, pilot: Actor | None) -> Actor:
    """Return who brings the skill: the actor, or for a vehicle its pilot, or else the crew on its own sheet."""
    actor.require_able()
    if not actor.character.is_vehicle:
        return actor
    is_aboard = isinstance(pilot, Fighter) and pilot.is_aboard(actor)
    if not pilot or pilot.character.is_vehicle or (actor.is_foe and not is_aboard):
        return replace(actor, character=replace(actor.character, health=Health()))  # its damage is no wound of theirs
    pilot.require_able()
    effects = dict.fromkeys([*pilot.effects, *(effect for effect in actor.effects if effect.to == ACTIONS)])
    return replace(pilot.with_effects(effects), actions=max(pilot.actions, actor.actions))


def each_able(actors: Sequence[Actor], read: Callable[[Actor], T]) -> tuple[list[tuple[Actor, T]], tuple[str, ...]]:
    """Read something for each of several, and name those whose wounds leave no roll. If none has one, say why."""
    able = []
    unable = {}
    for actor in [actor for actor in actors if actor.can_act] or actors:
        try:
            able.append((actor, read(actor)))
        except DiceError as error:
            unable[actor.name] = error
    if not able:
        raise next(iter(unable.values()))
    return able, tuple(unable)


def acting_as_one(scene: Scene, actors: Sequence[Actor], hands: ActorId) -> ActorId:
    """Return whose exchange it is: a group's under its name, or else that of the `hands` that acted."""
    first, *others = actors
    if not others:
        return hands
    group = [member.id for member in scene.group_of(scene.fighter(first.id))]
    if isinstance(first, Fighter) and all(other.id in group for other in others):
        names = scene.group_name(first)
    else:
        names = ", ".join(dict.fromkeys(one.character.name for one in actors))
    return first.id._replace(name=names[: 2 * limits.NAME_LENGTH])
