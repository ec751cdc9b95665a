"""Choose what one fighter does to another, and find its rows for each wound that the first may have."""

from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from core.combat.actors import Fighter
from core.combat.arms import BARE_HANDS
from core.combat.casting import Cast
from core.combat.scene import Scene
from core.errors import DiceError
from core.forecast import tactics
from core.forecast.blows import Blows
from core.forecast.lottery import NOTHING
from core.forecast.tactics import Move, Plan
from core.words import Sentence, listed, say

Hurt = list[tuple[Scene, Fighter]]
"""A fighter in their scene, for each wound with which they still stand."""


class Pairing(NamedTuple):
    """`rows` of `hits` go by wound, and then by whether the attacker has dodged."""

    rows: list[list[int]]
    can_be_dodged: bool


class Pairings:
    """The attacks of one fighter. `remarks` say which of their weapons and powers could not be used."""

    def __init__(self, blows: Blows, scene: Scene, fighter: Fighter, hurt: Hurt) -> None:
        self.remarks: list[Sentence] = []
        self._blows = blows
        self._scene = scene
        self._fighter = fighter
        self._hurt = hurt
        self._known: dict[Hashable, tuple[list[list[Plan | None]], bool]] = {}

    def best_move(self, target: Fighter) -> tuple[Move, Plan] | None:
        """Return the move that is likeliest to harm a target who has no defence."""
        plans = []
        for move in tactics.moves_of(self._scene, self._fighter):
            try:
                plans.append((move, tactics.planned(self._scene, self._fighter, target, move)))
            except DiceError as error:
                if move[0] != BARE_HANDS:
                    unused = say("{name} does not use {move}.", name=self._fighter.character.name, move=move[0])
                    self.remarks.append(listed([unused, error.reason], by=" "))
        return max(plans, key=lambda pair: self._blows.chance_to_harm(pair[1]), default=None)

    def against(self, target: Fighter, dodges: int) -> Pairing | None:
        """Return the rows of the best move. If it can be dodged, one follows each for so many totals of a dodge."""
        best = self.best_move(target)
        if not best:
            return None
        move, plan = best
        by_wound, can_be_dodged = self._when_hurt(move, target)

        def row_of(own: Plan | None) -> int:
            if not own:
                return NOTHING
            return self._blows.add(plan._replace(aim=own.aim, damages=own.damages), dodges if can_be_dodged else 0)

        return Pairing([list(map(row_of, plans)) for plans in by_wound], can_be_dodged)

    def _when_hurt(self, move: Move, target: Fighter) -> tuple[list[list[Plan | None]], bool]:
        """A weapon's own rolls are the same against all targets of one size, so they are read just once."""
        sheet = target.character
        key = move, sheet.traits.scale, sheet.is_vehicle, isinstance(move, Cast) and target.number
        if key not in self._known:
            plans = [_alone_and_after_a_dodge(scene, fighter, target, move) for scene, fighter in self._hurt]
            self._known[key] = plans, tactics.can_be_dodged(self._scene, self._fighter, target, move)
        return self._known[key]


def _alone_and_after_a_dodge(scene: Scene, fighter: Fighter, target: Fighter, move: Move) -> list[Plan | None]:
    plans: list[Plan | None] = [None, None]
    with suppress(DiceError):  # with no die left, they do not attack
        plans[0] = tactics.planned(scene, fighter, target, move)
        plans[1] = tactics.planned(scene, fighter, target, move, has_dodged=True)
    return plans
