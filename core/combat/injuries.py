"""How a blow's harm lands on someone, and how it is taken back."""

from dataclasses import replace
from typing import NamedTuple

from core import limits
from core.combat import clocks
from core.combat.actors import Actor, Fighter, Lost, State, Taken
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.damage_tables import Harm
from core.health.impact import Impact
from core.health.wounds import Health, Wound
from core.sheets.character import Character
from core.words import say

_BLOWS_KEPT = 2 * limits.FIGHTERS  # so that a whole volley can be undone, even after another


class Applied(NamedTuple):
    """What an outcome changed, with any effects that it ended."""

    before: State
    after: State
    lost: tuple[Lost, ...] = ()


def impact_on(target: Character, *, is_stun: bool = False) -> Impact:
    return Impact(is_stun, target.traits.wound_levels, target.is_vehicle)


def harmed(target: Actor, harm: Harm, key: int, this_round: int, rules: Rules) -> Actor:
    """Return someone after a blow. In a fight it is noted under `key`, by which it can be undone."""
    if not isinstance(target, Fighter):
        stunned_rolls = 0 if harm.injury else target.character.stunned_rolls  # a second stun starts afresh
        health = _health_after(target, harm, rules)
        return target.with_character(replace(target.character, health=health, stunned_rolls=stunned_rolls))
    blow = Taken(key, this_round, harm, target.state)
    hurt = struck(target, blow, rules)
    return replace(hurt, taken=(*_unbroken(target, this_round, rules), blow)[-_BLOWS_KEPT:])


def restored(target: Actor, applied: Applied, this_round: int, rules: Rules) -> Actor:
    """Return someone as they were before a treatment, or a blow from outside their fight, if that was the latest."""
    if isinstance(target, Fighter):
        return without_blow(target, applied, 0, this_round, rules)
    return target.in_state(State(_health_before(target, applied, rules)))


def without_blow(target: Fighter, applied: Applied, key: int, this_round: int, rules: Rules) -> Fighter:
    """Return a fighter as they would be had one blow never landed, with all their other blows and clocks.

    If `key` is not that of a blow in this fight, only the latest change can be undone.
    """
    taken = _unbroken(target, this_round, rules)
    for at, blow in enumerate(taken):
        if blow.key == key:
            return _replayed(replace(target, taken=taken[:at]), blow.before, taken[at + 1 :], this_round, rules)
    is_newly_out = target.out_until not in (None, applied.after.out_until)
    if (taken and key) or is_newly_out:  # whatever it did was healed, or other blows came since
        raise _changed_since(target)
    health = _health_before(target, applied, rules)
    return clocks.run_on(target.in_state(applied.before._replace(health=health)), this_round)


def from_another_fight(applied: Applied) -> Applied:
    """Return a change without the clocks of a fight that its target has left. A stun that it was timing is over."""
    health = applied.before.health
    before = State(health.with_wound(Wound.UNHURT) if applied.before.stunned_until else health)
    return Applied(before, State(applied.after.health), applied.lost)


def _health_before(target: Actor, applied: Applied, rules: Rules) -> Health:
    """Lost Body Points come back in any order, and wound levels latest first."""
    now = target.health
    before = applied.before.health
    after = applied.after.health
    if now == after:
        return before
    counts_points = impact_on(target.character).table(rules).counts_body_points
    change = after.body_lost - before.agreed().body_lost
    if counts_points and now.body_points == after.body_points and now.body_left and max(change, 1) <= now.body_lost:
        return now.with_body_left(now.body_left + change)
    raise _changed_since(target)


def _health_after(target: Actor, harm: Harm, rules: Rules) -> Health:
    return impact_on(target.character).after(rules, target.health, harm)


def struck(target: Fighter, blow: Taken, rules: Rules) -> Fighter:
    """Return a fighter after a blow, with no record of it."""
    hurt = target.with_health(_health_after(target, blow.harm, rules))
    if blow.harm.injury and hurt.health.wound == Wound.STUNNED:
        hurt = clocks.stunned_afresh(hurt, blow.round)
    if blow.harm.minutes_out:
        until = clocks.last_round_of(blow.harm.minutes_out, blow.round)
        hurt = replace(hurt, out_until=max(until, hurt.out_until or 0))
    return hurt


def _replayed(target: Fighter, start: State, blows: tuple[Taken, ...], this_round: int, rules: Rules) -> Fighter:
    fighter = target.in_state(start)
    for blow in blows:
        fighter = clocks.run_on(fighter, blow.round)
        taken = (*fighter.taken, blow._replace(before=fighter.state))
        fighter = replace(struck(fighter, blow, rules), taken=taken)
    fighter = clocks.run_on(fighter, this_round)
    if fighter.health.wound == target.health.wound:
        return replace(fighter, dying_since=target.dying_since, has_stood=target.has_stood)
    return fighter


def _unbroken(target: Fighter, this_round: int, rules: Rules) -> tuple[Taken, ...]:
    """Return the blows that a fighter has taken, unless something else has changed their health since the last."""
    if not target.taken:
        return ()
    replayed = _replayed(target, target.taken[-1].before, target.taken[-1:], this_round, rules)
    is_out_alike = replayed.out_until is None or target.out_until is not None
    return target.taken if replayed.health == target.health and is_out_alike else ()


def _changed_since(target: Actor) -> DiceError:
    reason = say("The wounds of {name} have changed since. Undo any later blow or healing first.", name=target.name)
    return DiceError(reason)
