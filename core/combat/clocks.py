"""When things wear off: stuns, being knocked out, effects, defences and declared actions."""

from collections.abc import Container
from dataclasses import replace
from math import ceil

from core.combat.actors import Fighter
from core.d6.effects import Effect
from core.d6.rules import ROUNDS_IN_A_MINUTE, Rules
from core.health.damage_tables import damage_table
from core.health.wounds import Wound


def lasts_until_own_turn(rules: Rules) -> bool:
    """Return whether a defence holds until its maker's turn in the next round. Otherwise it ends with the round."""
    return rules.defense in ("active", "static")


def stunned_afresh(fighter: Fighter, this_round: int) -> Fighter:
    """Return a fighter whose stun lasts this round and the next."""
    return replace(fighter, stunned_until=this_round + 1, stun_timer=fighter.fight)


def timed(line: Effect, fight: int, this_round: int) -> Effect:
    """Return a line of an effect with its rounds or its turn counted by a fight, from this round."""
    if line.rounds:
        return line._replace(fight=fight, until=this_round + line.rounds - 1, rounds=None)
    return line._replace(fight=fight) if line.ends == "next-turn" and not line.fight else line


def started(fighter: Fighter, this_round: int, rules: Rules) -> Fighter:
    """Return a fighter with a clock for any effect, stun or mortal wound that has none, however it came about."""
    if fighter.effects:
        fighter = fighter.with_effects(timed(line, fighter.fight, this_round) for line in fighter.effects)
    wound = fighter.health.wound
    if wound == Wound.MORTALLY_WOUNDED and not fighter.dying_since:
        return replace(fighter, dying_since=this_round)
    if wound != Wound.STUNNED or (fighter.stunned_until and fighter.stun_timer == fighter.fight):
        return fighter
    counts_points = damage_table(rules, vehicle=fighter.character.is_vehicle).counts_body_points
    if counts_points or fighter.stun_timer not in (None, fighter.fight):
        return replace(fighter, stunned_until=None)
    return stunned_afresh(fighter, this_round)


def recovered(fighter: Fighter) -> Fighter:
    """Return a fighter without the stun that their fight is timing."""
    return fighter.with_health(fighter.health.with_wound(Wound.UNHURT)) if fighter.stunned_until else fighter


def out_of_the_fight(fighter: Fighter) -> Fighter:
    """Return a fighter without all that their fight was timing."""
    return recovered(fighter).with_effects(effect for effect in fighter.effects if effect.fight != fighter.fight)


def run_on(fighter: Fighter, this_round: int) -> Fighter:
    """Return a fighter without the stun, or the unconsciousness, that ended before this round."""
    if fighter.out_until is not None and fighter.out_until < this_round:
        fighter = replace(fighter, out_until=None)
    return recovered(fighter) if (fighter.stunned_until or 0) < this_round else fighter


def at_new_round(fighter: Fighter, this_round: int, rules: Rules) -> Fighter:
    """Return a fighter as a round begins. A defence from before the last round has had its turn passed."""
    lasts = lasts_until_own_turn(rules) and fighter.can_act
    held = tuple([defence for defence in fighter.defences if lasts and defence.round == this_round - 1])
    fighter = fighter.with_effects(one for one in fighter.effects if not one.has_ended(fighter.fight, this_round))
    return replace(
        run_on(fighter, this_round),
        defences=held,
        is_all_out=False,
        actions=1,
        acted=0,
        has_spent_fate=False,
        is_doubled=False,
        initiative_points=0,
        waited=0,
    )


def at_turns_of(fighter: Fighter, numbers: Container[int | None], this_round: int) -> Fighter:
    """Return a fighter once some have had their turns come, or been passed over."""
    held = [one for one in fighter.defences if one.round == this_round or (one.pilot or fighter.number) not in numbers]
    if len(held) < len(fighter.defences):
        fighter = replace(fighter, defences=tuple(held))
    if not any(line.ends and line.fight == fighter.fight for line in fighter.effects):
        return fighter
    lines = []
    for line in fighter.effects:
        if line.fight != fighter.fight or line.ends not in ("next-turn", "this-turn"):
            lines.append(line)
        elif line.ends == "next-turn":
            lines.append(line._replace(ends="this-turn") if fighter.number in numbers else line)
    return fighter.with_effects(lines)


def put_off(fighter: Fighter, place: int) -> Fighter:
    """Return a fighter whose turn is still to come, and so are the effects that would have ended with it."""
    lines = (line._replace(ends="next-turn") if line.ends == "this-turn" else line for line in fighter.effects)
    return replace(fighter.with_effects(lines), waited=place)


def last_round_of(minutes: int, this_round: int) -> int:
    return this_round + minutes * ROUNDS_IN_A_MINUTE - 1


def minutes_dying(fighter: Fighter, this_round: int) -> int:
    return ceil((this_round - (fighter.dying_since or this_round) + 1) / ROUNDS_IN_A_MINUTE)
