"""Wounds and points in words."""

from bot.messages.text import joined
from core import Character, Rules
from core.combat.fighter import State
from core.health.damage_tables import VEHICLE_LEVELS, Harm, damage_table
from core.health.wounds import Health, Wound
from core.text import counted


def health_text(health: Health, *, body: bool, vehicle: bool = False) -> str:
    """Return "Wounded (−1D)", with Body Points if they are counted. Nothing for the unhurt."""
    wound = health.wound
    name = level_name(wound, vehicle=vehicle)
    level = wound and (f"{name} (−{wound.penalty}D)" if wound.penalty else name)
    return joined(level, body and health.body_points and f"{health.body_left}/{health.body_points} Body Points")


def level_name(wound: Wound, *, vehicle: bool = False) -> str:
    if not (vehicle and wound in VEHICLE_LEVELS):
        return str(wound)
    return VEHICLE_LEVELS[wound] if wound == Wound.DEAD else f"{VEHICLE_LEVELS[wound]} damage"


def level_of(character: Character) -> str:
    """Return nothing for the unhurt."""
    wound = character.health.wound
    return level_name(wound, vehicle=character.is_vehicle) if wound else ""


def harm_text(harm: Harm) -> str:
    injury = harm.injury and level_name(harm.injury, vehicle=harm.to_vehicle)
    lost = harm.body_points and counted(harm.body_points, "Body Point lost", "Body Points lost")
    out = harm.minutes_out and f"out for {counted(harm.minutes_out, 'minute', 'minutes')}"
    return joined(lost or injury, out, by=", and ") if lost or injury else f"Knocked {out}" if out else "No injury"


def state_text(state: State, rules: Rules, *, veiled: bool, vehicle: bool = False) -> str:
    """Return how a blow or a treatment left someone. A `veiled` fighter's Body Points are the GM's to know."""
    body = damage_table(rules, vehicle=vehicle).counts_body_points and not veiled
    return joined(health_text(state.health, body=body, vehicle=vehicle), state.out_until and "out cold") or "unhurt"


def points_text(character_points: int | None, fate_points: int | None, rules: Rules) -> list[str]:
    """Return each kind of point that is given, by these rules' name for it."""
    fate = "Fate Point" if rules.fate_name == "none" else rules.fate_name
    points = ((character_points, "Character Point"), (fate_points, fate))
    return [counted(number, name, f"{name}s") for number, name in points if number is not None]


def status(character: Character, rules: Rules) -> str:
    """Return a sheet's points and wounds, as far as these rules count them."""
    body = damage_table(rules, vehicle=character.is_vehicle).counts_body_points
    return joined(
        *points_text(character.character_points, character.fate_points, rules),
        health_text(character.health.agreed() if body else character.health, body=body, vehicle=character.is_vehicle),
    )
