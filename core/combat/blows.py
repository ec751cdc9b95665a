"""One attacker against one target: to hit, damage and resistance."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self

from core.combat.actors import Actor, ActorId, Defence, Fighter
from core.combat.cuts import Cut
from core.combat.defence import Term, beside_a_defence, defence_term, difficulty
from core.combat.injuries import harmed, impact_on, without_blow
from core.combat.options import effects_of
from core.combat.outcomes import NamedRoll, Outcome, Rolls, Totals, Verdict, rules_of
from core.combat.scene import Scene
from core.combat.upkeep import Dropped, breaks_hold, regained, shaken
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.d6.spells import Worth, stronger
from core.health.impact import Impact
from core.health.wounds import Wound
from core.notation.first_parts import first_code, with_first_code
from core.notation.requests import Request
from core.notation.results import throw_request
from core.notation.syntax import Condition
from core.notes import Note
from core.probability.distribution import Exact
from core.sheets.effects import with_effects_added
from core.sheets.entries import NO_DICE
from core.throws import Throw


class Waiting(NamedTuple):
    """A roll that has been read, but not thrown."""

    name: Literal["attack", "damage", "resistance"]
    whose: ActorId
    request: Request


@dataclass(frozen=True, kw_only=True)
class Blow(Outcome):
    """A bare damage roll has no `attack`, a miss has no `damage`, and `resistance` may not be known.

    After a miss, damage and resistance go on `waiting`, since a point or a ruling may yet turn it.
    Once its target has answered with a `defence` roll, that takes the place of the first of its `terms`.
    """

    attacker: ActorId | None = None
    attack: int | None = None
    damage: int | None = None
    resistance: int | None = None
    waiting: tuple[Waiting, ...] = ()
    terms: tuple[Term, ...] = ()
    scale: DieCode = NO_DICE  # to be thrown with the attack, and added to its terms
    impact: Impact = field(default=Impact())
    found: Wound = Wound.UNHURT  # how hurt the target was when it landed, or was last judged
    takes_points: bool = False  # the target may spend them to resist
    takes_fate: bool = False
    reaction: Literal["dodge", "parry"] | None = None  # what the target may yet answer with
    defence: int | None = None
    marker: str = ""  # the effect that a hit leaves, in place of damage
    cut: Cut | None = None  # what has yet to follow, if it misses
    grows_as: Worth | None = None  # what its damage is worth, if the margin of a spell adds to that
    has_passengers: bool = False  # they have yet to resist their share

    @classmethod
    def on(cls, target: Actor, rules: Rules, *, is_stun: bool) -> Blow:
        """Return a blow with all that it takes from its target, and as yet no rolls."""
        sheet = target.character
        points = sheet.points_for_rolls(rules)
        counts_by_hand = points is None and not target.is_foe
        return cls(
            target=target.id,
            impact=impact_on(sheet, is_stun=is_stun),
            found=sheet.health.wound,
            takes_points=target.id.can_be_hurt and (counts_by_hand or bool(points)),
            takes_fate=target.id.can_be_hurt and bool(sheet.fate_points),
        )

    @property
    def parts(self) -> list[int]:
        own = (self.attack, self.defence, self.damage, self.resistance)
        return [*super().parts, *(part for part in own if part is not None)]

    @property
    def is_on_a_vehicle(self) -> bool:
        return self.impact.on_vehicle

    def to_hit(self, rolls: Rolls, totals: Totals | None = None) -> tuple[Term, ...]:
        """Return the pieces of its difficulty, by these totals or as they stand."""
        if self.defence is None:
            return self.terms
        name, _, result = rolls[self.defence]
        defence = Defence(int(totals[self.defence] if totals else result.total), is_parry=name == "parry")
        return defence_term(defence, rules_of(rolls)), *beside_a_defence(self.terms, rules_of(rolls))

    def against(self, held: Defence, rules: Rules) -> Self:
        """Return it as judged against a defence that its target has rolled since."""
        return replace(self, reaction=None, terms=(defence_term(held, rules), *beside_a_defence(self.terms, rules)))

    def margin(self, rolls: Rolls, totals: Totals | None = None) -> Exact | None:
        """Return by how much it hits, by these totals or as they stand. Return None for a miss."""
        totals = totals or {part: rolls[part].result.total for part in self.parts}
        if any(check.margin(totals) < 0 for check in self.checks):
            return None
        if self.attack is None:
            return 0
        margin = totals[self.attack] - difficulty(self.to_hit(rolls, totals))
        return margin if margin >= 0 else None

    def followed(self, rolls: list[NamedRoll], throw: Throw) -> Self:
        blow = self
        while blow.waiting and blow.margin(rolls) is not None:
            name, whose, request = blow.waiting[0]
            if name == "attack":
                blow = blow.with_scale_thrown(throw)
                request = replace(request, test=Condition(">=", difficulty(blow.terms)))
            if name == "damage" and blow.grows_as:
                request = blow.grown(request, blow.margin_bonus(rolls))
            place: dict[str, Any] = {name: len(rolls)}
            rolls.append(NamedRoll(name, whose, throw_request(request, throw)))
            blow = replace(blow, waiting=blow.waiting[1:], **place)
        return blow

    def grown(self, damage: Request, margin_bonus: int) -> Request:
        """Return its damage roll with what the margin of a spell adds, if that adds anything."""
        if not self.grows_as:
            return damage
        return with_first_code(damage, stronger(first_code(damage), margin_bonus, self.grows_as))

    def land(self, scene: Scene, target: Actor, verdict: Verdict, key: int) -> Dropped:
        """Hurt the target, or leave the marker on them. `key` labels that change, so that `take_back` can find it."""
        if self.marker:
            held = {line.slot for line in target.effects}  # theirs stay, so that Undo leaves them too
            marks = [line for line in effects_of(self.marker, target.character) if line.slot not in held]
            marks = [line._replace(fight=target.id.fight, key=key) for line in marks]
            return scene.with_actor(replace(target, character=with_effects_added(target.character, marks))), ()
        rules = rules_of(verdict.rolls)
        scene = scene.with_actor(harmed(target, verdict.harm, key, scene.round, rules))
        return shaken(scene, target, is_broken=breaks_hold(verdict.harm, rules))

    def take_back(self, scene: Scene, target: Actor, rolls: Rolls, key: int) -> Scene:
        """Undo this blow. Restore the powers that it interrupted, unless a later blow would also have done so."""
        if self.marker:
            return scene.with_actor(target.with_effects(line for line in target.effects if line.key != key))
        rules = rules_of(rolls)
        applied = self._applied_to(target)
        if not isinstance(target, Fighter):
            return super().take_back(scene, target, rolls, key)
        at = next((at for at, blow in enumerate(target.taken) if blow.key == key), len(target.taken))
        lost = (*applied.lost, *(one for blow in target.taken[at : at + 1] for one in blow.inherited))
        later = {blow.key for blow in target.taken[at + 1 :]}
        target = without_blow(target, applied, key, scene.round, rules)
        heirs = [
            one for one in target.taken if one.key in later and (breaks_hold(one.harm, rules) or not target.can_act)
        ]
        if not (lost and heirs):
            return regained(scene.with_actor(target), lost)
        taken = (one._replace(inherited=one.inherited + lost) if one is heirs[0] else one for one in target.taken)
        return scene.with_actor(replace(target, taken=tuple(taken)))

    def with_scale_thrown(self, throw: Throw) -> Self:
        """Throw the dice that a larger attacker adds to the difficulty."""
        if not self.scale:
            return self
        dice = sum(throw(6) for _ in range(abs(self.scale.n)))
        amount = self.scale.adj + (dice if self.scale.n > 0 else -dice)
        return replace(self, terms=(*self.terms, Term(amount, Note("scale"))), scale=NO_DICE)
