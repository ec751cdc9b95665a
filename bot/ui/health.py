"""Wounds and points in words."""

from bot.messages.text import clip, escape, joined
from bot.messages.words import tr_count
from core import Character, Rules
from core.d6.rules import points_named
from core.health.damage_tables import damage_table
from core.health.wording import health_name, level_name
from core.sheets.effects import effects_told


def level_of(character: Character) -> str:
    """Return nothing for the unhurt."""
    wound = character.health.wound
    return level_name(wound, vehicle=character.is_vehicle) if wound else ""


def points_text(character_points: int | None, fate_points: int | None, rules: Rules) -> list[str]:
    """Return each kind of point that is given, by these rules' name for it."""
    points = {"character_points": character_points, "fate_points": fate_points}
    return [points_named(number, kind, rules) for kind, number in points.items() if number is not None]


def status(character: Character, rules: Rules) -> str:
    """Return a sheet's points and wounds, as far as these rules count them, and its effects."""
    body = damage_table(rules, vehicle=character.is_vehicle).counts_body_points
    points = points_text(character.character_points, character.fate_points, rules)
    if character.kind_for_rolls(rules) == "fate_points":
        points[-1] = tr_count("{count:,} Hero Point", "{count:,} Hero Points", character.fate_points or 0)
    return joined(
        *points,
        health_name(character.health.agreed() if body else character.health, body=body, vehicle=character.is_vehicle),
        clip(escape(joined(*effects_told(character.effects))), 600),
    )
