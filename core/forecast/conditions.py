"""Every state of health that the fighters can come to, and how a harm or a new round leads from one to another."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.combat import clocks
from core.combat.actors import Fighter, Taken
from core.combat.injuries import impact_on, struck
from core.combat.scene import Scene
from core.forecast.lottery import Numbers
from core.forecast.tactics import is_out
from core.health.damage_tables import Harm
from core.health.wounds import Wound


class Conditions(NamedTuple):
    """States go by number. `first` has that of each fighter."""

    first: Numbers
    after_harm: Numbers  # by state and harm
    after_round: Numbers
    wound: Numbers
    is_out: NDArray[np.bool_]


def conditions_of(scene: Scene, fighters: Sequence[Fighter], harms: Sequence[Harm]) -> Conditions:
    """Have the engine land each harm on each state, until no new state comes of it."""
    numbers: dict[Hashable, int] = {}
    states: list[Fighter] = []

    def number_of(fighter: Fighter, like: Hashable) -> int:
        number = numbers.setdefault((like, fighter.health, fighter.stunned_until, fighter.is_out_cold), len(states))
        if number == len(states):
            states.append(fighter)
            likes.append(like)
        return number

    likes: list[Hashable] = []
    first = [number_of(fighter, impact_on(fighter.character)) for fighter in fighters]
    after_harm = []
    after_round = []
    for number, (state, like) in enumerate(zip(states, likes, strict=True)):  # both grow as they are gone through
        if is_out(state):
            after_harm.append([number] * len(harms))
            after_round.append(number)
        else:
            after_harm.append([number_of(hurt, like) for hurt in _after_each(scene, state, harms)])
            after_round.append(number_of(_a_round_later(scene, state), like))
    return Conditions(
        np.array(first),
        np.array(after_harm),
        np.array(after_round),
        np.array([state.health.wound for state in states]),
        np.array([is_out(state) for state in states]),
    )


def _after_each(scene: Scene, fighter: Fighter, harms: Sequence[Harm]) -> list[Fighter]:
    after: dict[Harm, Fighter] = {}
    dead = None
    for harm in sorted(harms, key=lambda harm: harm.body_points):
        if dead and harm.body_points:  # a greater loss can do no more
            after[harm] = dead
            continue
        after[harm] = struck(fighter, Taken(0, scene.round, harm, fighter.state), scene.rules)
        if harm.body_points and after[harm].health.wound == Wound.DEAD:
            dead = after[harm]
    return [after[harm] for harm in harms]


def _a_round_later(scene: Scene, fighter: Fighter) -> Fighter:
    """Every state is told as if it were in the scene's own round, so a stun's last round comes nearer."""
    later = clocks.run_on(fighter, scene.round + 1)
    return replace(later, stunned_until=later.stunned_until - 1) if later.stunned_until else later
