"""The lines of a tracker: one for each fighter or group, and one for all who are down."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.messages.text import escape, first_that_fits, joined
from bot.messages.words import told, tr, tr_count
from bot.ui.health import level_of
from bot.ui.names import short_name
from core import Rules
from core.combat.engine import to_beat
from core.combat.records import Fighter, Scene
from core.d6.rules import fate_word
from core.health.damage_tables import damage_table
from core.health.wording import health_name
from core.health.wounds import Wound
from core.notes import Note
from core.sheets.effects import effects_told


class _Style(NamedTuple):
    rules: Rules
    for_gm: bool
    longest_name: int
    names_effects: bool


def order_of(scene: Scene, current: Fighter | None, *, for_gm: bool = False) -> str:
    """The Body Points of foes, and the values of their effects, are only `for_gm`."""
    styles = (_Style(scene.rules, for_gm, *room) for room in ((130, True), (24, True), (12, False)))
    return first_that_fits(_lines(scene, current, style) for style in styles)


def _lines(scene: Scene, current: Fighter | None, style: _Style) -> str:
    up = current.turn_group if current else None
    turns: dict[int | None, list[Fighter]] = {}
    for fighter in scene.fighters:
        if scene.takes_turns(fighter):
            turns.setdefault(fighter.turn_group, []).append(fighter)
    lines = [_line(able, style, is_up=turn == up) for turn, able in turns.items()]
    lines += [_vehicle(scene, one, style) for one in scene.fighters if one.can_act and not scene.takes_turns(one)]
    down = [_down(fighter, style) for fighter in scene.fighters if not fighter.can_act]
    return joined(*lines, down and f"💤 {', '.join(down)}", by="\n")


def _line(able: Sequence[Fighter], style: _Style, *, is_up: bool) -> str:
    first = able[0]
    place = f"`{'▸' if is_up else ' '}{first.initiative:>2}`"
    name = short_name(first.character.name if len(able) > 1 else first.name, style.longest_name)
    name = f"**{name}**" if is_up else name
    if len(able) <= 1:
        return joined(f"{place} {name}", _standing(first, style))
    standings = [_standing(fighter, style) for fighter in able]
    numbers = [fighter.name.rpartition(" ")[2] for fighter in able]
    if len(set(standings)) == 1:
        return joined(f"{place} {name} {', '.join(numbers)}", standings[0])
    members = (
        f"{number} [{standing}]" if standing else number for number, standing in zip(numbers, standings, strict=True)
    )
    return f"{place} {name} {', '.join(members)}"


def _vehicle(scene: Scene, vehicle: Fighter, style: _Style) -> str:
    crew = ", ".join(short_name(one.name, style.longest_name) for one in scene.crew_of(vehicle))
    aboard = tr("aboard: {names}", names=crew) if crew else tr("nobody aboard")
    return joined(f"🛞 {short_name(vehicle.name, style.longest_name)}", _standing(vehicle, style), aboard)


def _standing(fighter: Fighter, style: _Style) -> str:
    actions = fighter.action_count
    effects = list(map(escape, effects_told(fighter.effects, is_secret=fighter.is_foe and not style.for_gm)))
    if effects and not style.names_effects:
        effects = [tr_count("{count} effect", "{count} effects", len(effects))]
    vehicle = fighter.character.is_vehicle
    body = damage_table(style.rules, vehicle=vehicle).counts_body_points and (style.for_gm or not fighter.is_foe)
    return joined(
        health_name(fighter.health, body=body, vehicle=vehicle),
        *(f"{'🤺' if one.is_parry else '🛡️'} {to_beat(one, style.rules)}" for one in fighter.defences),
        fighter.is_hidden and f"🫥 {tr('hidden')}",
        fighter.waited and tr("waits"),
        fighter.is_all_out and Note("all-out"),
        fighter.is_doubled and fate_word(style.rules),
        actions > 1 and tr("{count} actions (−{dice}D)", count=actions, dice=actions - 1),
        *effects,
    )


def _down(fighter: Fighter, style: _Style) -> str:
    name = short_name(fighter.name, style.longest_name)
    level = told(level_of(fighter.character))
    if fighter.health.wound == Wound.DEAD:
        return f"~~{name}~~ ({level})"
    return f"{name} ({joined(level, fighter.out_until and tr('out cold'), by=', ')})"
