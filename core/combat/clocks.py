"""When things wear off: stuns, being knocked out, conditions, defences and declared actions."""

from dataclasses import replace
from math import ceil

from core.combat.fighter import Fighter, Stance
from core.d6.rules import Rules
from core.health.damage_tables import damage_table
from core.health.wounds import Wound

ROUNDS_IN_A_MINUTE = 12


def lasts_until_own_turn(rules: Rules) -> bool:
    """Return whether a defence and declared actions do. Otherwise they last until the round ends."""
    return rules.defense in ("active", "static")


def end_of_a_stun(round_taken: int) -> int:
    """Return its last round."""
    return round_taken + 1


def started(fighter: Fighter, this_round: int, rules: Rules) -> Fighter:
    """Return a fighter with a clock for any stun or mortal wound that has none."""
    wound = fighter.health.wound
    if wound == Wound.MORTALLY_WOUNDED and not fighter.dying_since:
        return replace(fighter, dying_since=this_round)
    if wound != Wound.STUNNED or fighter.stunned_until or fighter.stunned_elsewhere:
        return fighter
    if damage_table(rules, vehicle=fighter.character.is_vehicle).counts_body_points:
        return fighter
    return replace(fighter, stunned_until=end_of_a_stun(this_round))


def run_on(fighter: Fighter, this_round: int) -> Fighter:
    """Return a fighter without the stun, or the unconsciousness, that ended before this round."""
    if fighter.out_until is not None and fighter.out_until < this_round:
        fighter = replace(fighter, out_until=None)
    return fighter.recovered() if (fighter.stunned_until or 0) < this_round else fighter


def at_new_round(fighter: Fighter, this_round: int, rules: Rules) -> Fighter:
    conditions = tuple(c for c in fighter.conditions if c.until is None or c.until >= this_round)
    keeps_stance = lasts_until_own_turn(rules) and fighter.can_act
    return replace(
        run_on(fighter, this_round), conditions=conditions, stance=fighter.stance if keeps_stance else Stance()
    )


def at_own_turn(fighter: Fighter, rules: Rules) -> Fighter:
    return replace(fighter, stance=Stance()) if lasts_until_own_turn(rules) else fighter


def minutes_dying(fighter: Fighter, this_round: int) -> int:
    return ceil((this_round - (fighter.dying_since or this_round) + 1) / ROUNDS_IN_A_MINUTE)
