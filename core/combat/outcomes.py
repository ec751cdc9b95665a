"""What the rolls of an exchange are for. Each outcome has one target, and finds its rolls by their places."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple, Self

from core.combat.actors import Actor, ActorId
from core.combat.injuries import Applied, from_another_fight, restored
from core.combat.scene import Scene
from core.combat.upkeep import Dropped, regained
from core.d6 import spells
from core.d6.rules import Rules
from core.health.damage_tables import NO_HARM, Harm
from core.notation.results import Result
from core.probability.distribution import Exact
from core.throws import Throw

RollName = Literal[
    "roll", "attack", "damage", "resistance", "defence", "healing", "recovery", "power", "opposition", "dodge", "parry"
]
"""Each is the key of a `Note`. The last two are made in answer to an attack, on its own card."""


class NamedRoll(NamedTuple):
    """One result in an exchange. Points on it are paid by `whose` dice they are, whoever threw them."""

    name: RollName
    whose: ActorId
    result: Result

    @property
    def is_passive(self) -> bool:
        """Whether it is that of someone who is being hurt or tended, on the card of another."""
        return self.name in ("resistance", "recovery", "opposition", "dodge", "parry")


Rolls = Sequence[NamedRoll]
Totals = Mapping[int, Exact]
"""By the places of their rolls."""


class Check(NamedTuple):
    """A roll that must reach a `number`, to which the total of the roll `against` it is added, if there is one."""

    part: int
    number: int
    against: int | None = None

    @property
    def parts(self) -> list[int]:
        return [self.part] if self.against is None else [self.part, self.against]

    def difficulty(self, totals: Totals) -> Exact:
        return self.number + (0 if self.against is None else totals[self.against])

    def margin(self, totals: Totals) -> Exact:
        return totals[self.part] - self.difficulty(totals)


def totals_of(rolls: Rolls) -> Totals:
    return {part: roll.result.total for part, roll in enumerate(rolls)}


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What an outcome's rolls come to, as their totals stand. It is worked out once, and then only read."""

    rolls: Rolls = field(repr=False)
    is_due: bool  # applying the outcome would do something
    awaited: tuple[int, ...]  # the parts on which a ruling on a wild 1 could change it
    worth_a_point: tuple[int, ...]  # the parts on which a Character Point could
    harm: Harm = NO_HARM


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """Something that rolls decide for one target. By default it takes any point or ruling, and needs no applying.

    It comes about only if all of its `checks` pass, as those of the power that causes it.
    """

    target: ActorId
    applied: Applied | None = None
    checks: tuple[Check, ...] = ()

    @property
    def parts(self) -> list[int]:
        """The places of its rolls."""
        return [part for check in self.checks for part in check.parts]

    @property
    def is_immediate(self) -> bool:
        """Whether it lands as soon as it is thrown, and again whenever a point or a ruling changes it."""
        return False

    @property
    def is_a_trial(self) -> bool:
        """Whether it is of a roll to stay conscious or alive."""
        return False

    @property
    def is_on_a_vehicle(self) -> bool:
        return False

    @property
    def is_settled(self) -> bool:
        return bool(self.applied) and not self.is_immediate

    def passes(self, rolls: Rolls) -> bool:
        """Return whether its checks do, as their totals stand."""
        totals = totals_of(rolls) if self.checks else {}
        return all(check.margin(totals) >= 0 for check in self.checks)

    def margin_bonus(self, rolls: Rolls) -> int:
        """Return what the margin of a spell adds to it, as the totals stand. That of its worst roll counts."""
        return spells.margin_bonus(int(min(check.margin(totals_of(rolls)) for check in self.checks)))

    def points_to_pass(self, rolls: Rolls) -> list[int]:
        """Return the rolls that have fallen short, or if none has then those that oppose them."""
        totals = totals_of(rolls)
        short = [check.part for check in self.checks if check.margin(totals) < 0]
        return short or [check.against for check in self.checks if check.against is not None]

    def checks_hang_on(self, rolls: Rolls, part: int) -> bool:
        """Return whether a ruling on one part's wild 1 could decide its checks, alone or with other rulings."""
        parts = [at for check in self.checks for at in check.parts]
        if part not in parts or len(rolls[part].result.totals) == 1:
            return False
        possible = (dict(zip(parts, each, strict=True)) for each in product(*(rolls[at].result.totals for at in parts)))
        verdicts: dict[tuple[Exact, ...], set[bool]] = {}
        for totals in possible:
            others = tuple(total for at, total in totals.items() if at != part)
            verdicts.setdefault(others, set()).add(all(check.margin(totals) >= 0 for check in self.checks))
        return any(len(found) > 1 for found in verdicts.values())

    def followed(self, rolls: list[NamedRoll], throw: Throw) -> Self:
        """Return this once whatever its totals now call for has been thrown, onto the end of `rolls`."""
        return self

    def worth_a_point(self, rolls: Rolls) -> list[int]:
        """Return the parts on which a point could change something."""
        return self.parts

    def hangs_on(self, rolls: Rolls, part: int) -> bool:
        """Return whether a ruling on one part's wild 1 could change what comes of it."""
        return len(rolls[part].result.totals) > 1

    def is_due(self, rolls: Rolls) -> bool:
        """Return whether applying it would change its target."""
        return False

    def could_replace_something(self, target: Actor) -> bool:
        """Return whether landing this might take away something that Undo or Drop would not bring back."""
        return False

    def land(self, scene: Scene, target: Actor, verdict: Verdict, key: int) -> Dropped:
        """Apply this outcome. Return the new scene, and any effects that have ended. `key` will undo it."""
        raise NotImplementedError

    def take_back(self, scene: Scene, target: Actor, rolls: Rolls, key: int) -> Scene:
        """Return the scene as if it had never been applied."""
        applied = self._applied_to(target)
        return regained(scene.with_actor(restored(target, applied, scene.round, rules_of(rolls))), applied.lost)

    def _applied_to(self, target: Actor) -> Applied:
        assert self.applied
        return self.applied if target.id.fight == self.target.fight else from_another_fight(self.applied)


@dataclass(frozen=True, kw_only=True)
class Guard(Outcome):
    """A defence, which holds from the moment that it is rolled."""

    part: int
    is_full: bool = False
    is_parry: bool = False
    stops_shots: bool = False  # it is a parry that counts at range too
    replaced: int | None = None  # the number to beat of an earlier defence in the same round

    @property
    def parts(self) -> list[int]:
        return [self.part]

    def worth_a_point(self, rolls: Rolls) -> list[int]:
        """A reaction offers no point itself. The blow that it answers decides."""
        return [] if rolls[self.part].is_passive else self.parts


def rules_of(rolls: Rolls) -> Rules:
    """Return the rules that an exchange was thrown under, which hold for it even once the table's have changed."""
    return rolls[0].result.request.rules
