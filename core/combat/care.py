"""What a roll does for a patient: medicine, rest, repair, or a trial to stay conscious or alive."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from core.combat import clocks
from core.combat.actors import Actor, Fighter
from core.combat.outcomes import NamedRoll, Outcome, Rolls, Verdict
from core.combat.scene import Scene
from core.combat.upkeep import Dropped, shaken
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.damage_tables import damage_table
from core.health.impact import ladder, on_ladder
from core.health.wording import level_name
from core.health.wounds import Wound
from core.notation.results import Result
from core.probability.distribution import Exact
from core.throws import Throw
from core.words import Sentence, say

Kind = Literal["medicine", "rest", "repair", "stay conscious", "hold on"]

"""Each is the key of a `Note`."""

_WAKING = 10
_LEAST_BODY_POINTS = 2
_DICE_OF_MINUTES_OUT = 10
_MEDICINE = {  # the number to reach, and the level that it brings
    Wound.UNHURT: (_WAKING, Wound.UNHURT),
    Wound.STUNNED: (10, Wound.UNHURT),
    Wound.WOUNDED: (15, Wound.STUNNED),
    Wound.SEVERELY_WOUNDED: (15, Wound.WOUNDED),
    Wound.INCAPACITATED: (20, Wound.SEVERELY_WOUNDED),
    Wound.MORTALLY_WOUNDED: (30, Wound.INCAPACITATED),
}
_REST = {
    Wound.UNHURT: (0, Wound.UNHURT),
    Wound.STUNNED: (0, Wound.UNHURT),
    Wound.WOUNDED: (6, Wound.UNHURT),
    Wound.SEVERELY_WOUNDED: (6, Wound.WOUNDED),
    Wound.INCAPACITATED: (8, Wound.SEVERELY_WOUNDED),
    Wound.MORTALLY_WOUNDED: (8, Wound.INCAPACITATED),
}


_REPAIR = {  # a vehicle's levels, from Very Light to Severe
    Wound.STUNNED: (10, Wound.UNHURT),
    Wound.WOUNDED: (10, Wound.STUNNED),
    Wound.SEVERELY_WOUNDED: (15, Wound.WOUNDED),
    Wound.INCAPACITATED: (20, Wound.SEVERELY_WOUNDED),
    Wound.MORTALLY_WOUNDED: (20, Wound.SEVERELY_WOUNDED),
}
_REST_PERIODS = {
    Wound.WOUNDED: say("3 days"),
    Wound.SEVERELY_WOUNDED: say("3 days"),
    Wound.INCAPACITATED: say("2 weeks"),
    Wound.MORTALLY_WOUNDED: say("5 weeks"),
}
_TABLES = {"rest": _REST, "repair": _REPAIR}


class Relief(NamedTuple):
    """What a roll comes to: a new wound level, Body Points regained, and waking or passing out."""

    wound: Wound | None = None
    body_points: int = 0
    wakes: bool = False
    passes_out: bool = False
    skips_a_stun: bool = False  # it would leave one, which outside a fight has passed


NO_RELIEF = Relief()


@dataclass(frozen=True, kw_only=True)
class Care(Outcome):
    """A roll's kind, and how it found the patient.

    `faces` are the dice that follow it: of the Body Points that it has earned, or of the minutes out cold.
    """

    kind: Kind
    found: Wound
    is_out: bool = False
    wound_levels: int | None = None
    faces: tuple[int, ...] = ()

    @classmethod
    def of(cls, kind: Kind, patient: Actor) -> Self:
        levels = None if kind == "repair" else patient.character.traits.wound_levels
        is_out = patient.is_out_cold
        return cls(target=patient.id, kind=kind, found=patient.health.wound, is_out=is_out, wound_levels=levels)

    @property
    def parts(self) -> list[int]:
        return [0]

    @property
    def is_immediate(self) -> bool:
        return self.kind == "stay conscious"

    @property
    def is_a_trial(self) -> bool:
        return self.kind in ("stay conscious", "hold on")

    @property
    def is_on_a_vehicle(self) -> bool:
        return self.kind == "repair"

    @property
    def difficulty(self) -> int:
        """The number for medicine or rest to reach, which is nothing where it always works."""
        return _TABLES.get(self.kind, _MEDICINE)[self.found][0]

    def period_of_rest(self, rules: Rules) -> Sentence:
        """Return how long a patient rests for this roll."""
        if damage_table(rules).counts_body_points:
            return say("a day")
        return _REST_PERIODS.get(self.found, say("a minute"))

    def relief(self, result: Result) -> Relief:
        test = result.request.test
        passes = not test or test.holds(result.total)
        if self.kind == "stay conscious":
            return Relief(passes_out=not passes)
        if self.kind == "hold on":
            return NO_RELIEF if passes else Relief(Wound.DEAD)
        wakes = self.is_out and (self.kind == "rest" or result.total >= _WAKING)
        if self._gives_points(result):
            least = _LEAST_BODY_POINTS if result.total > 0 else 0
            return Relief(body_points=sum(self.faces) if self.faces else least, wakes=wakes)
        if self.kind == "rest" and self.found > Wound.STUNNED and result.wild_one:
            return Relief(on_ladder(Wound(self.found + 1), self.wound_levels))
        if not (passes and self.found):
            return Relief(wakes=wakes)
        _, better = _TABLES.get(self.kind, _MEDICINE)[self.found]
        level = max(level for level in ladder(self.wound_levels) if level <= better)
        if level == Wound.STUNNED and self.kind == "medicine" and not self.target.number:
            return Relief(Wound.UNHURT, wakes=wakes, skips_a_stun=True)
        return Relief(level, wakes=wakes)

    def is_setback(self, relief: Relief) -> bool:
        return relief.passes_out or (relief.wound is not None and relief.wound > self.found)

    def followed(self, rolls: list[NamedRoll], throw: Throw) -> Self:
        result = rolls[0].result
        dice = _dice_earned(result.total) if self._gives_points(result) else 0
        if self.relief(result).passes_out:
            dice = _DICE_OF_MINUTES_OUT
        return replace(self, faces=(*self.faces, *(throw(6) for _ in range(dice - len(self.faces)))))

    def worth_a_point(self, rolls: Rolls) -> list[int]:
        result = rolls[0].result
        if self.kind == "rest" and self.is_setback(self.relief(result)):  # a wild 1 does that at any total
            return []
        return [] if result.request.test and result.request.test.holds(result.total) else self.parts

    def hangs_on(self, rolls: Rolls, part: int) -> bool:
        result = rolls[0].result
        if len(result.totals) == 1:
            return False
        earns_more = self._gives_points(result) and len(set(map(_dice_earned, result.totals))) > 1
        return earns_more or self.relief(result) != self.relief(result.ruled("complication"))

    def is_due(self, rolls: Rolls) -> bool:
        return self.target.can_be_hurt and self.relief(rolls[0].result) != NO_RELIEF

    def land(self, scene: Scene, target: Actor, verdict: Verdict, key: int) -> Dropped:
        """Refuse if the wound that it was rolled for is no longer there."""
        relief = self.relief(verdict.rolls[0].result)
        health = target.health
        if health.wound == Wound.DEAD or (health.wound != self.found and not relief.body_points):
            now = level_name(health.wound, vehicle=target.character.is_vehicle)
            raise DiceError(say("{name} is now {level}, so that roll no longer holds.", name=target.name, level=now))
        if relief.body_points:
            health = health.with_body_left(health.agreed().body_left + relief.body_points)
        elif relief.wound is not None:
            health = health.with_wound(relief.wound)
        patient = target.with_health(health)
        if isinstance(patient, Fighter) and (relief.passes_out or relief.wakes):
            out_until = clocks.last_round_of(sum(self.faces), scene.round) if relief.passes_out else None
            patient = replace(patient, out_until=out_until)
        return shaken(scene.with_actor(patient), target, is_broken=False)

    def _gives_points(self, result: Result) -> bool:
        return self.kind in ("medicine", "rest") and damage_table(result.request.rules).counts_body_points


def _dice_earned(total: Exact) -> int:
    """Return the dice of Body Points: none up to 5, and one more for each five."""
    return min(6, max(0, (total - 1) // 5))
