"""Wounds in words."""

from bot.messages.text import joined
from core.health.wounds import Health


def health_text(health: Health, *, body: bool) -> str:
    """Return "Wounded (−1D)", with Body Points if they are counted. Nothing for the unhurt."""
    wound = health.wound
    level = wound and (f"{wound} (−{wound.penalty}D)" if wound.penalty else str(wound))
    return joined(level, body and health.body_points and f"{health.body_left}/{health.body_points} Body Points")
