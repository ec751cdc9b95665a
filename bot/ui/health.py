"""Wounds and points in words."""

from bot.messages.text import joined
from core import Character, Rules
from core.health.tables import Harm, damage_table
from core.health.wounds import Health
from core.text import counted


def health_text(health: Health, *, body: bool) -> str:
    """Return "Wounded (−1D)", with Body Points if they are counted. Nothing for the unhurt."""
    wound = health.wound
    level = wound and (f"{wound} (−{wound.penalty}D)" if wound.penalty else str(wound))
    return joined(level, body and health.body_points and f"{health.body_left}/{health.body_points} Body Points")


def harm_text(harm: Harm) -> str:
    if harm.body_points:
        return counted(harm.body_points, "Body Point lost", "Body Points lost")
    return str(harm.injury) if harm.injury else "No injury"


def status(character: Character, rules: Rules) -> str:
    """Return a sheet's points and wounds, as far as these rules count them."""
    fate = "Fate Point" if rules.fate_name == "none" else rules.fate_name
    points = ((character.character_points, "Character Point"), (character.fate_points, fate))
    body = damage_table(rules).counts_body_points
    return joined(
        *(counted(held, name, f"{name}s") for held, name in points if held is not None),
        health_text(character.health.agreed() if body else character.health, body=body),
    )
