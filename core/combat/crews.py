"""Board a vehicle, and find whose skill and whose weapons an action aboard it uses."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core.combat import turns
from core.combat.actions import hands_of
from core.combat.actors import Actor, Fighter
from core.combat.ambush import revealed
from core.combat.arms import Arms, is_close_skill, weapons_of
from core.combat.scene import Scene
from core.d6.die_code import DieCode
from core.errors import DiceError
from core.health.wounds import Wound
from core.notation.hints import SEPARATOR
from core.notation.requests import Request
from core.sheets.character import Character
from core.sheets.entries import NO_DICE, Entry
from core.text import fold
from core.throws import Throw
from core.vocabulary.names import NAMES
from core.words import say

_PILOTING = re.compile(r"\b(?:pilot(?:ing|ry)?|operation|space transports|drive|driving|charioteering)\b")
_REPAIR = re.compile(
    r"^(?:(?:vehicle|flight systems|space transports?|star\w+|capital ship|repulsorlift|walker) )?repair$"
)


class Station(NamedTuple):
    """The `hands` that bring a skill, and the `mount` that brings a weapon or a defence. On foot they are one."""

    hands: Actor
    mount: Actor


def with_vehicle(scene: Scene, vehicle: Actor, throw: Throw) -> tuple[Scene, Fighter]:
    """Return the scene with a vehicle in its fight for someone to board, and that vehicle as it has joined."""
    _require_a_vehicle(vehicle)
    scene = turns.join(scene, turns.Recruit(vehicle, has_turn=False), throw)
    return scene, max(scene.fighters, key=lambda fighter: fighter.number)


def boarded(scene: Scene, fighter: Fighter, vehicle: Fighter | None) -> Scene:
    """Return the scene with a fighter aboard a vehicle, or aboard none. With a player aboard, it is no secret."""
    if not vehicle:
        if not fighter.aboard:
            raise DiceError(say("{name} is not aboard anything.", name=fighter.name))
        return scene.with_actor(replace(fighter, aboard=None))
    _require_a_vehicle(vehicle)
    if fighter.character.is_vehicle:
        raise DiceError(say("{name} is a vehicle. Only people go aboard.", name=fighter.name))
    scene = revealed(scene, [vehicle])
    if vehicle.health.wound == Wound.DEAD:
        raise DiceError(say("{name} is destroyed.", name=vehicle.name))
    scene = scene.with_fighter_changed(
        vehicle.id, lambda now: replace(now, is_foe=now.is_foe and fighter.is_foe, group=None)
    )
    return scene.with_actor(replace(fighter, aboard=vehicle.number, is_hidden=False))


def at_the_guns(scene: Scene, actor: Actor, asked: Arms, pilot: Actor | None) -> Station:
    """Aboard, the vehicle's weapons come first. One of their own must be named, or its skill."""
    vehicle = scene.vehicle_of(actor)
    if vehicle and weapons_of(vehicle.character):
        own_skills = {fold(entry.weapon.skill) for entry in weapons_of(actor.character)} - {""}
        weapon = asked.weapon.partition(SEPARATOR)[0]
        if vehicle.character.weapon(weapon) if weapon else fold(asked.skill) not in own_skills:
            return Station(hands_of(vehicle, actor), vehicle)
    return Station(hands_of(actor, pilot), actor)


def at_the_helm(scene: Scene, actor: Actor, skill: str, pilot: Actor | None) -> Station:
    """Aboard, a defence is the vehicle's, unless it is a dodge or a parry by name."""
    vehicle = scene.vehicle_of(actor)
    sheet = actor.character
    is_a_dodge = sheet.in_english(re.split(r"[-+·]", skill)[0]).startswith("dodge")
    if vehicle and not (is_a_dodge or is_close_skill(sheet, skill)):
        return Station(hands_of(vehicle, actor), vehicle)
    return Station(hands_of(actor, pilot), actor)


def handling_of(vehicle: Actor) -> Entry | None:
    """Return a vehicle's Maneuverability, less its damage."""
    entry = vehicle.character.entry("maneuverability")
    if not entry:
        return None
    code = max(NO_DICE, entry.code - DieCode(vehicle.health.wound.penalty or 0))
    return replace(entry, dice=code.n, pips=code.adj)


def with_handling(actor: Actor, vehicle: Actor | None) -> Actor:
    """Return someone for whose rolls the name Maneuverability means their vehicle's. This is never to be saved."""
    handling = vehicle and handling_of(vehicle)
    if not handling:
        return actor
    entries = [entry for entry in actor.character.entries if entry.key != handling.key]
    return replace(actor, character=replace(actor.character, entries=(*entries, handling)))


def as_a_roller(scene: Scene, actor: Actor) -> Actor:
    """Return someone with every name that they can roll, which aboard a vehicle includes its Maneuverability."""
    return with_handling(actor, scene.vehicle_of(actor))


def is_a_manoeuvre(defence: Request) -> bool:
    """Return whether a defence is a vehicle's."""
    return any(NAMES.english(fold(part.name)) == "maneuverability" for part in defence.parts)


def piloting_of(hands: Character, vehicle: Character) -> str:
    """Return the skill that the vehicle's own sheet names, or else their best of the kind, or nothing."""
    skills = [entry.name for entry in vehicle.entries if entry.kind == "skill"]
    named = [name for name in skills if _PILOTING.search(f"{fold(name)} {vehicle.in_english(name)}")]
    return _best(hands, _PILOTING, (*named, "piloting", "pilotry", "vehicle operation"), first=named)


def repair_of(hands: Character) -> str:
    return _best(hands, _REPAIR, ("vehicle repair", "repair", "devices", "technical"))


def _best(sheet: Character, kind: re.Pattern[str], untrained: Sequence[str], first: Sequence[str] = ()) -> str:
    trained = [entry for entry in sheet.entries if entry.kind == "skill" and kind.search(sheet.in_english(entry.name))]
    if trained:
        named = [sheet.entry(name) for name in first]
        return max(trained, key=lambda entry: (entry in named, ":" not in entry.name, entry.code)).name
    return next((name for name in untrained if fold(name) in sheet.names), "")


def _require_a_vehicle(vehicle: Actor) -> None:
    if not vehicle.character.is_vehicle:
        reason = say(
            "{name} is no vehicle. A vehicle's sheet has a Toughness or a Hull, and no Strength.", name=vehicle.name
        )
        raise DiceError(reason)
