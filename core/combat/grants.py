"""Put effects on someone: by hand, or as what a power does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from core import limits
from core.combat import clocks
from core.combat.actors import Actor, ActorId, Fighter
from core.combat.outcomes import NamedRoll, Outcome, Rolls, Verdict, totals_of
from core.combat.scene import Scene
from core.combat.upkeep import Dropped, dropped, regained
from core.d6.effects import Effect
from core.d6.spells import Aspect, Worth, longer, stronger
from core.errors import DiceError
from core.sheets.effects import Wish, made, with_effects_added
from core.text import fold
from core.throws import Throw
from core.words import say


@dataclass(frozen=True, kw_only=True)
class Casting(Outcome):
    """Whether a power works. Its target is the caster, and whatever it does is an outcome of its own."""

    margin_to: Aspect | None = None  # of a spell
    margin_is_for_the_gm: bool = False  # it adds to nothing that is counted here

    def margin(self, rolls: Rolls) -> int:
        """Return that of its worst roll."""
        return int(min(check.margin(totals_of(rolls)) for check in self.checks))

    def worth_a_point(self, rolls: Rolls) -> list[int]:
        return self.points_to_pass(rolls)

    def hangs_on(self, rolls: Rolls, part: int) -> bool:
        return self.checks_hang_on(rolls, part)


@dataclass(frozen=True, kw_only=True)
class Grant(Outcome):
    """Some lines of an effect for one target. It lands `at_once` where its maker may change them, or else on Apply."""

    effects: tuple[Effect, ...]
    round: int = 0
    at_once: bool = False
    keeper: ActorId | None = None  # another, who must still be keeping it up
    is_untimed: bool = False  # it has rounds, but as yet no fight to count them
    is_dropped: bool = False
    grows_as: Literal[Worth, "duration"] | None = None  # what the margin of a spell has yet to add to

    @property
    def is_immediate(self) -> bool:
        return self.at_once and not self.is_dropped

    def followed(self, rolls: list[NamedRoll], throw: Throw) -> Self:
        """Add a spell's margin once it works: to the dice of the first line, or to the rounds of all."""
        if not (self.grows_as and self.passes(rolls)):
            return self
        bonus = self.margin_bonus(rolls)
        if self.grows_as == "duration":
            lines = [self._longer(line, bonus) for line in self.effects]
        else:
            first, *others = self.effects
            lines = [first._replace(code=stronger(first.code, bonus, self.grows_as)), *others]
        return replace(self, effects=tuple(lines), grows_as=None)

    def worth_a_point(self, rolls: Rolls) -> list[int]:
        return []

    def hangs_on(self, rolls: Rolls, part: int) -> bool:
        return self.checks_hang_on(rolls, part)

    def is_due(self, rolls: Rolls) -> bool:
        return self.target.can_be_hurt and not self.is_dropped and self.passes(rolls)

    def lines_on(self, target: Actor) -> list[Effect]:
        """Return those of its lines that its target still has, whatever their clocks now say."""
        own = {(line.key, line.slot) for line in self.effects}
        return [line for line in target.effects if (line.key, line.slot) in own]

    def could_replace_something(self, target: Actor) -> bool:
        """Only the names are compared, since what a foe's effects add to is secret."""
        names = {fold(line.name) for line in target.effects}
        return any(fold(line.name) in names for line in self.effects)

    def land(self, scene: Scene, target: Actor, verdict: Verdict, key: int) -> Dropped:
        keeper = self.keeper and scene.find(self.keeper)
        if self.keeper and not (keeper and any(line.key == self.effects[0].key for line in keeper.effects)):
            raise DiceError(say("{name} no longer keeps that up.", name=self.keeper.name))
        lines = [line for line in self.effects if line.fight in (None, target.id.fight)]
        if not (lines := [line for line in lines if not line.has_ended(target.id.fight, scene.round)]):
            raise DiceError(say("That effect's time has run out."))
        slots = {line.slot for line in lines}
        scene, lost = dropped(scene, target, [line for line in target.effects if line.slot in slots])
        scene = scene.changed(target.id, lambda now: replace(now, character=with_effects_added(now.character, lines)))
        return self._with_actions(scene, is_kept_up=True), lost

    def take_back(self, scene: Scene, target: Actor, rolls: Rolls, key: int) -> Scene:
        assert self.applied
        scene, lost = dropped(scene, target, self.lines_on(target))
        return self._with_actions(regained(scene, self.applied.lost), is_kept_up=False) if lost else scene

    def _longer(self, line: Effect, bonus: int) -> Effect:
        if line.until:
            rounds = min(limits.ROUNDS, longer(line.until - self.round + 1, bonus))
            return line._replace(until=self.round + rounds - 1)
        return line._replace(rounds=min(limits.ROUNDS, longer(line.rounds, bonus))) if line.rounds else line

    def _with_actions(self, scene: Scene, *, is_kept_up: bool) -> Scene:
        """In the round of its casting, keeping a power up is the same actions as casting it, and no more."""
        fighter = scene.fighter(self.target)
        upkeep = sum(line.upkeep for line in self.effects)
        if not (fighter and upkeep and scene.round == self.round):
            return scene
        if not is_kept_up:
            return scene.with_actor(replace(fighter, acted=fighter.acted + upkeep))
        actions = max(1, fighter.actions - upkeep)
        return scene.with_actor(replace(fighter, actions=actions, acted=max(0, fighter.acted - upkeep)))


def lines_for(scene: Scene, wishes: Sequence[Wish], maker: Actor, target: Actor, key: int) -> tuple[Effect, ...]:
    """Return what some wishes come to on a target. Rounds count only for a fighter, and from this one."""
    lines = [made(wish, maker.character, target.character)._replace(key=key) for wish in wishes]
    if not isinstance(target, Fighter):
        return tuple(lines)
    if scene.has_had_a_turn(target):  # or one round would end before they could roll
        lines = [line._replace(rounds=2) if line.rounds == 1 else line for line in lines]
    return tuple(clocks.timed(line, target.fight, scene.round) for line in lines)
