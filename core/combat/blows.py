"""An attack's results and what they do; how a blow is dealt, and how it is taken back."""

from dataclasses import replace
from itertools import product, starmap
from typing import NamedTuple

from core.combat import clocks
from core.combat.fighter import Fighter, State, Taken
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.damage_tables import NO_HARM, Harm
from core.health.impact import Impact, damage_bonus
from core.health.wounds import Health, Wound
from core.notation.results import Result
from core.probability.distribution import Exact
from core.sheets.character import Character

_BLOWS_KEPT = 12


class _Totals(NamedTuple):
    attack: Exact
    damage: Exact
    resistance: Exact


class Dealt(NamedTuple):
    """What a blow or a treatment changed."""

    before: State
    after: State


class Strike(NamedTuple):
    """A bare damage roll has no `attack`, a miss has no `damage`, and `resistance` may not be known."""

    impact: Impact
    attack: Result | None
    damage: Result | None
    resistance: Result | None

    @property
    def hit_by(self) -> Exact:
        return self._hit_by(self.attack.total) if self.attack else 0

    @property
    def hits(self) -> bool:
        return self.hit_by >= 0

    @property
    def harm(self) -> Harm:
        """As the totals stand."""
        return self._harm(next(iter(self._outcomes()))) or NO_HARM

    @property
    def possible_harms(self) -> list[Harm]:
        """Each that a ruling on a wild 1 may yet give, least first."""
        return sorted({harm or NO_HARM for harm in self._outcomes().values()})

    @property
    def over(self) -> Exact:
        """By how much damage, with any bonus, passes resistance."""
        return self.damage.total + self.bonus - self.resistance.total if self.damage and self.resistance else 0

    @property
    def bonus(self) -> int:
        return damage_bonus(self.damage.request.rules, self.hit_by) if self.damage else 0

    def adds_to(self, wound: Wound) -> bool:
        """Return whether its harm would change someone at this level. A stun on a stun starts the clock afresh."""
        harm = self.harm
        if not self.damage or harm == NO_HARM or wound == Wound.DEAD:
            return False
        if harm.body_points or harm.minutes_out or wound == Wound.STUNNED:
            return True
        return self.impact.after(self.damage.request.rules, Health(wound), harm).wound != wound

    def hangs_on(self, result: Result) -> bool:
        """Return whether a ruling on one of its results could change what comes of it."""
        if not result.totals[1:]:
            return False
        if result is self.damage and not self.resistance:  # the total is all that there is
            return True
        outcomes = self._outcomes()
        part = "attack" if result is self.attack else "damage" if result is self.damage else "resistance"
        unruled = {part: result.total}
        return any(harm != outcomes[totals._replace(**unruled)] for totals, harm in outcomes.items())

    def _outcomes(self) -> dict[_Totals, Harm | None]:
        """By each set of totals that may yet count, the present one first. None is a miss."""
        sides = (self.attack, self.damage, self.resistance)
        possible = product(*(side.totals if side else (0,) for side in sides))
        return {totals: self._harm(totals) for totals in starmap(_Totals, possible)}

    def _harm(self, totals: _Totals) -> Harm | None:
        attack, damage, resistance = totals
        hit_by = self._hit_by(attack)
        if hit_by < 0:
            return None
        if not (self.damage and self.resistance):
            return NO_HARM
        return self.impact.harm(self.damage.request.rules, damage, resistance, hit_by)

    def _hit_by(self, total: Exact) -> Exact:
        test = self.attack and self.attack.request.test
        return total - test.target if test else 0


def impact_on(target: Character, *, is_stun: bool = False) -> Impact:
    return Impact(is_stun, target.traits.wound_levels, target.is_vehicle)


def wound(target: Character, harm: Harm, rules: Rules) -> tuple[Character, Dealt]:
    """Deal a blow outside a fight."""
    after = impact_on(target).after(rules, target.health, harm)
    return replace(target, health=after), Dealt(State(target.health), State(after))


def wound_fighter(target: Fighter, key: int, harm: Harm, this_round: int, rules: Rules) -> tuple[Fighter, Dealt]:
    """Deal a blow in a fight, and note it under a `key` by which it can be undone."""
    earlier = _unbroken(target, this_round, rules)
    blow = Taken(key, this_round, harm, target.state)
    hurt = replace(_struck(target, blow, rules), blows=(*earlier, blow)[-_BLOWS_KEPT:])
    return hurt, Dealt(target.state, hurt.state)


def undo(target: Character, dealt: Dealt, rules: Rules, *, in_a_fight: bool = False) -> Character:
    """Take back a blow or a treatment. Lost Body Points come back in any order, and wound levels latest first."""
    now, before, after = target.health, dealt.before.health, dealt.after.health
    if now == after:
        has_worn_off = dealt.before.stunned_until and not in_a_fight  # that fight is over
        return replace(target, health=before.with_wound(Wound.UNHURT) if has_worn_off else before)
    counts_points = impact_on(target).table(rules).counts_body_points
    if counts_points and now.body_points == after.body_points and now.body_left and now.body_lost:
        return replace(target, health=now.with_body_left(now.body_left + after.body_lost - before.agreed().body_lost))
    raise _changed_since(target.name)


def undo_in_fight(target: Fighter, key: int, dealt: Dealt, this_round: int, rules: Rules) -> Fighter:
    """Return a fighter as they would be had one blow never landed, with all their other blows and clocks."""
    blows = _unbroken(target, this_round, rules)
    if any(blow.key == key for blow in blows):
        others = [blow for blow in blows if blow.key != key]
        return _replayed(target, blows[0].before, others, this_round, rules)
    is_newly_out = target.out_until not in (None, dealt.after.out_until)
    if (blows and key) or is_newly_out:  # whatever it did was healed, or other blows came since
        raise _changed_since(target.name)
    health = undo(replace(target.character, name=target.name), dealt, rules, in_a_fight=True).health
    return clocks.run_on(target.in_state(dealt.before._replace(health=health)), this_round)


def _struck(target: Fighter, blow: Taken, rules: Rules) -> Fighter:
    """A stun on top of a stun starts the clock afresh."""
    hurt = target.with_health(wound(target.character, blow.harm, rules)[0].health)
    if blow.harm.injury and hurt.health.wound == Wound.STUNNED:
        hurt = replace(hurt, stunned_until=clocks.end_of_a_stun(blow.round), stunned_elsewhere=False)
    if blow.harm.minutes_out:
        until = blow.round + blow.harm.minutes_out * clocks.ROUNDS_IN_A_MINUTE - 1
        hurt = replace(hurt, out_until=max(until, hurt.out_until or 0))
    return hurt


def _replayed(target: Fighter, start: State, blows: list[Taken], this_round: int, rules: Rules) -> Fighter:
    fighter = target.in_state(start)
    taken = []
    for blow in blows:
        fighter = clocks.run_on(fighter, blow.round)
        taken.append(blow._replace(before=fighter.state))
        fighter = _struck(fighter, blow, rules)
    fighter = clocks.run_on(fighter, this_round)
    kept = target if fighter.health.wound == target.health.wound else fighter
    return replace(
        fighter,
        blows=tuple(taken),
        dying_since=kept.dying_since,
        rolled_to_stay_conscious=kept.rolled_to_stay_conscious,
    )


def _unbroken(target: Fighter, this_round: int, rules: Rules) -> list[Taken]:
    """Return the blows that a fighter has taken, unless something else has changed their health since."""
    blows = list(target.blows)
    if not blows:
        return []
    replayed = _replayed(target, blows[0].before, blows, this_round, rules)
    is_out_alike = (replayed.out_until is None) == (target.out_until is None) or replayed.out_until is None
    return blows if replayed.health == target.health and is_out_alike else []


def _changed_since(name: str) -> DiceError:
    return DiceError(f"The wounds of {name} have changed since. Undo any later blow or healing first.")
