"""Judge an outcome: work out all that its rolls come to, in one go."""

from dataclasses import dataclass
from itertools import product

from core.combat.blows import Blow
from core.combat.defence import Term, difficulty
from core.combat.outcomes import Outcome, Rolls, Verdict, rules_of
from core.health.damage_tables import NO_HARM, Harm
from core.health.impact import passengers_share
from core.health.wounds import Health, Wound
from core.notation.results import Result
from core.probability.distribution import Exact

_Harms = dict[tuple[Exact, ...], Harm | None]
"""The harm for each set of totals that a ruling may yet give, in the order of a blow's parts. A miss is None."""


@dataclass(frozen=True, kw_only=True)
class BlowVerdict(Verdict):
    """What a blow comes to. Everything on its card is read from here."""

    blow: Blow
    terms: tuple[Term, ...]  # the pieces of its difficulty
    difficulty: int
    is_hit: bool
    bonus: int  # what the margin of the hit adds to its damage
    possible_harms: tuple[Harm, ...]  # each that a ruling may yet give, the least first
    leaves: Wound  # the level that its injury brings the target to
    adds_nothing: bool  # it does harm, but the target is already hurt as badly
    may_react: bool  # the target could still dodge or parry it, and has reason to
    reaches_passengers: bool

    @property
    def could_do_harm(self) -> bool:
        return self.possible_harms[-1] != NO_HARM


def judge(outcome: Outcome, rolls: Rolls) -> Verdict:
    if isinstance(outcome, Blow):
        return judge_blow(outcome, rolls)
    return Verdict(
        rolls=rolls,
        is_due=outcome.is_due(rolls),
        awaited=tuple(part for part in outcome.parts if outcome.hangs_on(rolls, part)),
        worth_a_point=tuple(outcome.worth_a_point(rolls)),
    )


def judge_blow(blow: Blow, rolls: Rolls) -> BlowVerdict:
    rules = rules_of(rolls)
    harms = _harms_by_totals(blow, rolls)
    harm = harms[tuple(rolls[part].result.total for part in blow.parts)] or NO_HARM
    possible_harms = tuple(sorted({possible or NO_HARM for possible in harms.values()}))
    could_do_harm = possible_harms[-1] != NO_HARM
    margin = blow.margin(rolls)
    is_hit = margin is not None
    terms = blow.to_hit(rolls)
    leaves = blow.impact.after(rules, Health(blow.found), harm).wound if harm.injury else blow.found
    return BlowVerdict(
        rolls=rolls,
        blow=blow,
        terms=terms,
        difficulty=difficulty(terms),
        is_hit=is_hit,
        bonus=blow.impact.bonus(rules, margin) if margin and blow.damage is not None else 0,
        harm=harm,
        possible_harms=possible_harms,
        leaves=leaves,
        adds_nothing=_adds_nothing(harm, blow.found, leaves),
        may_react=_may_react(blow, harms),
        reaches_passengers=blow.has_passengers and harm.to_vehicle and passengers_share(harm) > 0,
        is_due=_is_due(blow, harm, is_hit=is_hit),
        awaited=tuple(part for part in blow.parts if _hangs_on(blow, rolls, part, harms)),
        worth_a_point=_worth_a_point(blow, rolls, is_hit=is_hit, could_do_harm=could_do_harm),
    )


def _harms_by_totals(blow: Blow, rolls: Rolls) -> _Harms:
    parts = blow.parts
    harms: _Harms = {}
    for possible in product(*(rolls[part].result.totals for part in parts)):
        totals = dict(zip(parts, possible, strict=True))
        margin = blow.margin(rolls, totals)
        if margin is None:
            harms[possible] = None
        elif blow.damage is None or blow.resistance is None:
            harms[possible] = NO_HARM
        else:
            harm = blow.impact.harm(rules_of(rolls), totals[blow.damage], totals[blow.resistance], margin)
            if harm.body_points and harm.minutes_out:  # Physique saves Body Points, but no minutes
                own = _rolled_by_physique(rolls[blow.resistance].result, totals[blow.resistance])
                harm = harm._replace(minutes_out=harm.minutes_out + own)
            harms[possible] = harm
    return harms


def _rolled_by_physique(resistance: Result, total: Exact) -> int:
    """Return the share of a resistance total that is not armour's, whose dice are taken to be the first thrown."""
    whole = resistance.whole
    if not whole.request.parts:
        return 0
    armor = [part for part in whole.request.parts[1:] if part.role != "fate"]
    dice = max(0, sum(part.dice for part in armor))
    return max(0, int(total) - sum(whole.faces[:dice]) - sum(part.pips for part in armor))


def _adds_nothing(harm: Harm, before: Wound, after: Wound) -> bool:
    if harm == NO_HARM:
        return False
    if before == Wound.DEAD:
        return True
    if harm.body_points or harm.minutes_out or before == Wound.STUNNED:  # a second stun restarts the clock
        return False
    return after == before


def _is_due(blow: Blow, harm: Harm, *, is_hit: bool) -> bool:
    """A blow that adds nothing is due too, since it will count if an earlier one is undone."""
    if not blow.target.can_be_hurt:
        return False
    if blow.marker:
        return is_hit
    if blow.target.number:
        return harm != NO_HARM
    return bool(harm.injury or harm.body_points)  # outside a fight, nothing counts the minutes of being knocked out


def _may_react(blow: Blow, harms: _Harms) -> bool:
    if not blow.reaction or blow.applied or blow.attack is None:
        return False
    hits = [harm for harm in harms.values() if harm is not None]
    any_hit_matters = bool(blow.marker) or blow.resistance is None
    return any(any_hit_matters or harm != NO_HARM for harm in hits)


def _hangs_on(blow: Blow, rolls: Rolls, part: int, harms: _Harms) -> bool:
    """Return whether a ruling on one part's wild 1 could change the blow's harm."""
    result = rolls[part].result
    if len(result.totals) == 1:
        return False
    if part == blow.damage and blow.resistance is None:  # the total is all that there is
        return True
    at = blow.parts.index(part)
    return any(harm != harms[(*totals[:at], result.total, *totals[at + 1 :])] for totals, harm in harms.items())


def _worth_a_point(blow: Blow, rolls: Rolls, *, is_hit: bool, could_do_harm: bool) -> tuple[int, ...]:
    """After a miss a point goes to the attack, and after a hit to the damage. The target's goes to resistance."""
    if not blow.passes(rolls):
        return ()
    if not is_hit:
        parts = [blow.attack]
    elif blow.damage is None:
        parts = [blow.defence]
    else:
        parts = [blow.damage]
        if rules_of(rolls).damage_bonus and blow.impact.takes_bonus:
            parts.append(blow.attack)
        if blow.takes_points and could_do_harm:
            parts.append(blow.resistance)
        if blow.takes_points:
            parts.append(blow.defence)
    return tuple(part for part in parts if part is not None)
