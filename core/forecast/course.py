"""Play many fights at once. Each array has a row for each fight, and fighters go by their place in the scene."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.combat.clocks import lasts_until_own_turn
from core.combat.scene import Scene
from core.forecast.conditions import Conditions
from core.forecast.lottery import NOTHING, Numbers
from core.forecast.records import MOST_ROUNDS
from core.forecast.tables import STANDING, Rows, Tables
from core.forecast.tactics import body_of

Flags = NDArray[np.bool_]


class Setup(NamedTuple):
    """All that is the same in every fight. `rows` go by the number of rounds played, from which on they hold."""

    scene: Scene
    tables: Tables
    rows: Mapping[int, Rows]
    conditions: Conditions
    has_an_order: bool  # or else initiative has yet to be rolled
    have_acted: Flags  # in the first round
    precedence: Numbers  # among those with the same initiative, 0 goes first


class Fights:
    """Fights in which only those who are `present` take part. Side 0 is the party, and side 1 the foes."""

    def __init__(self, setup: Setup, present: Flags, count: int, seed: int) -> None:
        scene = setup.scene
        fighters = scene.fighters
        self._setup = setup
        self._random = np.random.default_rng(seed)
        self._rows = setup.rows[0]
        self._wound_of_state: Numbers = np.minimum(setup.conditions.wound, STANDING[-1])  # those who are out never act
        self._enemy_side = np.array([not one.is_foe for one in fighters], int)
        self._leader = np.array([fighters.index(scene.group_of(one)[-1]) for one in fighters])
        self._actors = np.flatnonzero(present & [scene.takes_turns(one) for one in fighters])
        self.body = np.array([fighters.index(body_of(scene, one)) for one in fighters])
        self.state = np.tile(setup.conditions.first, (count, 1))
        self.rounds = np.zeros(count, int)
        self._dodge = np.zeros_like(self.state)  # 0 for none, or else its total and 1 more
        # The first `standing` of a side's `_targets` are those still up, so that one can be picked with no search.
        self._targets = np.zeros((count, 2, len(fighters)), int)
        self.standing = np.zeros((count, 2), int)
        for side in (0, 1):
            bodies = np.unique(self.body[self._actors[self._enemy_side[self._actors] != side]])
            self._targets[:, side, : len(bodies)] = bodies
            self.standing[:, side] = len(bodies)

    def play(self) -> None:
        setup = self._setup
        rules = setup.scene.rules
        going = np.arange(len(self.state))
        order = np.tile(self._actors, (len(going), 1))
        for played in range(MOST_ROUNDS):
            going = going[self.standing[going].all(axis=1)]
            if not len(going):
                return
            self.rounds[going] += 1
            self._rows = setup.rows.get(played, self._rows)
            if rules.reroll_initiative if played else not setup.has_an_order:
                order[going] = self._new_order(going)
            self._play_round(going, order, np.zeros_like(setup.have_acted) if played else setup.have_acted)
            self.state[going] = setup.conditions.after_round[self.state[going]]

    def _play_round(self, going: Numbers, order: Numbers, have_acted: Flags) -> None:
        dodges_on_own_turn = lasts_until_own_turn(self._setup.scene.rules)
        if not dodges_on_own_turn:  # one roll serves for the round, as the first reaction would
            self._dodge[going] = NOTHING
            for fighter in self._actors[~have_acted[self._actors]]:
                self._roll_dodges(going, np.full(len(going), fighter))
        for turn in range(len(self._actors)):
            up = order[going, turn]
            is_out = self._setup.conditions.is_out[self.state[going, self.body[up]]]
            acts = ~(is_out | have_acted[up]) & (self.standing[going, self._enemy_side[up]] > 0)
            fights, up = going[acts], up[acts]
            if dodges_on_own_turn:
                self._roll_dodges(fights, up)
            self._attack(fights, up)

    def _wound(self, fights: Numbers, fighters: Numbers) -> Numbers:
        states: Numbers = self.state[fights, self.body[fighters]]
        return self._wound_of_state[states]

    def _new_order(self, going: Numbers) -> Numbers:
        everyone = np.arange(len(self.body))
        rows = self._rows.initiative[everyone, self._wound(going[:, None], everyone)]
        totals = self._setup.tables.rolls.draw(rows, self._random)[:, self._leader[self._actors]]
        return self._actors[np.argsort(self._setup.precedence[self._actors] - totals * len(everyone), axis=1)]

    def _roll_dodges(self, fights: Numbers, fighters: Numbers) -> None:
        ever_dodges = self._rows.dodge.any(axis=1) | (self.body == np.arange(len(self.body)))
        fights, fighters = fights[ever_dodges[fighters]], fighters[ever_dodges[fighters]]
        rows = self._rows.dodge[fighters, self._wound(fights, fighters)]
        self._dodge[fights, self.body[fighters]] = self._setup.tables.rolls.draw(rows, self._random)

    def _attack(self, fights: Numbers, attackers: Numbers) -> None:
        rows, blows, conditions = self._rows, self._setup.tables.blows, self._setup.conditions
        side = self._enemy_side[attackers]
        pick = (self._random.random(len(fights)) * self.standing[fights, side]).astype(int)
        targets = self._targets[fights, side, pick]
        has_dodged = (self._dodge[fights, self.body[attackers]] > 0) & (rows.dodge.max(axis=1)[attackers] > 0)
        first_row = rows.attack[attackers, targets, self._wound(fights, attackers), has_dodged.astype(int)]
        dodge = self._dodge[fights, targets] * rows.can_be_dodged[attackers, targets] * (first_row != NOTHING)
        harms = blows.damages.draw(blows.hits.draw(first_row + dodge, self._random), self._random)
        self.state[fights, targets] = after = conditions.after_harm[self.state[fights, targets], harms]
        has_fallen = conditions.is_out[after]
        fights, side, pick = fights[has_fallen], side[has_fallen], pick[has_fallen]
        self.standing[fights, side] -= 1
        self._targets[fights, side, pick] = self._targets[fights, side, self.standing[fights, side]]
