"""Wounds in words."""

from bot.messages.text import joined
from core.health.tables import Harm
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
