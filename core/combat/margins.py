"""Say which part of a spell its margin will add to."""

from collections.abc import Sequence
from dataclasses import replace

from core.combat.blows import Blow
from core.combat.grants import Casting, Grant
from core.combat.outcomes import Outcome
from core.d6.effects import ACTIONS, RESISTANCE, Effect
from core.d6.spells import Aspect, Worth
from core.notation.first_parts import may_be_doubled
from core.sheets.character import Character
from core.sheets.entries import Power
from core.sheets.skills import ATTRIBUTES, SPELL_SKILLS
from core.sheets.terms import terms_of
from core.text import fold


def is_a_spell(power: Power, sheet: Character) -> bool:
    """Return whether a power is cast with a skill of Magic. Miracles have a divination of their own."""
    skill = power.rolls[0].skill if power.rolls else ""
    is_a_miracle = sheet.entry("miracles") and not sheet.entry("magic")
    return bool(skill) and sheet.in_english(skill) in SPELL_SKILLS and not is_a_miracle


def with_margin_to(aspect: Aspect, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """Return a spell's outcomes, marked to grow by its margin. Its effect is its damage, if it does any."""
    has_damage = any(isinstance(outcome, Blow) for outcome in outcomes)
    marked: list[Outcome] = []
    for outcome in outcomes:
        match outcome, aspect:
            case Blow() as blow, "effect" if _has_dice_to_raise(blow):
                marked.append(replace(blow, grows_as="stun" if blow.impact.is_stun else "damage"))
            case Grant() as grant, "effect" if not has_damage:
                marked.append(replace(grant, grows_as=_worth(grant.effects[0])))
            case Grant() as grant, "duration" if any(line.until or line.rounds for line in grant.effects):
                marked.append(replace(grant, grows_as="duration"))
            case _:
                marked.append(outcome)
    is_counted = any(isinstance(one, Blow | Grant) and one.grows_as for one in marked)
    return [
        replace(one, margin_to=aspect, margin_is_for_the_gm=not is_counted) if isinstance(one, Casting) else one
        for one in marked
    ]


def _has_dice_to_raise(blow: Blow) -> bool:
    return any(one.name == "damage" and may_be_doubled(one.request) for one in blow.waiting)


def _worth(line: Effect) -> Worth | None:
    """Return what a line's dice are worth. The rulebook has no value for dice on every action."""
    if not line.code or line.is_skill or line.to == ACTIONS:
        return None
    if line.to == RESISTANCE:
        return "protection"
    return "attribute" if terms_of(fold(line.to))[0] in ATTRIBUTES else "modifier"
