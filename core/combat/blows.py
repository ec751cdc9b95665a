"""Damage against resistance: what it does, and how it is dealt and taken back."""

from dataclasses import replace
from typing import NamedTuple

from core.combat.fight import Fight
from core.combat.fighter import Fighter
from core.errors import DiceError
from core.health.tables import Harm, damage_table
from core.health.wounds import Health, Wound
from core.notation.results import Result
from core.sheets.character import Character


class Dealt(NamedTuple):
    """What a blow changed. `stunned_until` is the clock of the stun that the target had before it, in a fight."""

    before: Health
    after: Health
    stunned_until: int | None = None


def harm_done(damage: Result, resistance: Result) -> Harm:
    """Return the harm as the totals stand."""
    return damage_table(damage.request.rules).harm(damage.total, resistance.total)


def possible_harms(damage: Result, resistance: Result) -> list[Harm]:
    """Return each harm that a ruling on a wild 1 may yet give, least first."""
    table = damage_table(damage.request.rules)
    return sorted({table.harm(hit, soak) for hit in damage.totals for soak in resistance.totals})


def wound(target: Character, damage: Result, resistance: Result) -> tuple[Character, Dealt]:
    """Deal a blow outside a fight."""
    after = damage_table(damage.request.rules).after(target.health, harm_done(damage, resistance))
    return replace(target, health=after), Dealt(target.health, after)


def wound_fighter(fight: Fight, target: Fighter, damage: Result, resistance: Result) -> tuple[Fight, Dealt]:
    """Deal a blow in a fight. A stun on top of a stun starts the clock afresh."""
    _, dealt = wound(target.character, damage, resistance)
    hurt = target.with_health(dealt.after)
    if harm_done(damage, resistance).injury and dealt.after.wound == Wound.STUNNED:
        hurt = replace(hurt, stunned_until=fight.end_of_a_stun, stunned_elsewhere=False)
    return fight.with_fighter(hurt), dealt._replace(stunned_until=target.stunned_until)


def undo(target: Character, dealt: Dealt) -> Character:
    """Take a blow back, unless the wounds have changed since."""
    if target.health != dealt.after:
        raise DiceError(f"The wounds of {target.name} have changed since. Undo any later blow first.")
    return replace(target, health=dealt.before)


def undo_in_fight(fight: Fight, target: Fighter, dealt: Dealt) -> Fight:
    """Take a blow back. A stun from before it returns only for the rounds that it had left."""
    before = undo(replace(target.character, name=target.name), dealt).health
    mended = replace(target.with_health(before), stunned_until=dealt.stunned_until)
    has_worn_off = (dealt.stunned_until or 0) < fight.round
    return fight.with_fighter(mended.recovered() if has_worn_off else mended)
