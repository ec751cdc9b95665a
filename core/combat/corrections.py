"""The GM's last word on a fighter."""

import re
from dataclasses import replace
from typing import NamedTuple

from core.combat.actors import Fighter
from core.combat.ambush import hide, revealed
from core.combat.grants import lines_for
from core.combat.initiative import with_initiative
from core.combat.scene import Scene
from core.combat.upkeep import after_a_change, dropped, lines_called, lines_named
from core.errors import DiceError
from core.health.damage_tables import VEHICLE_LEVELS
from core.health.wounds import Wound
from core.sheets.character import Character
from core.sheets.effects import read_wish, with_effects_added
from core.sheets.values import is_number, read_count, removes
from core.text import fold
from core.vocabulary.values import TYPED, VEHICLE_DAMAGE
from core.words import say

_ENDED = re.compile(r"(?:no|not|no longer|remove|end|drop) (.+)|-([^\W\d].*)")


class Correction(NamedTuple):
    wounds: str = ""
    body: str = ""
    initiative: int | None = None
    condition: str = ""
    rounds: int | None = None
    hidden: bool | None = None


def corrected(scene: Scene, fighter: Fighter, change: Correction) -> Scene:
    """Return the scene with one fighter changed. Setting their wounds also wakes them."""
    if change.rounds and not change.condition:
        raise DiceError(say("Give the condition that lasts so many rounds."))
    if change == Correction():
        raise DiceError(say("Give wounds, body, initiative, a condition or hidden."))
    if change.wounds and change.body:
        raise DiceError(say("Body Points and the wound level follow each other, so give just one."))
    fighter = scene.numbered(fighter.number) or fighter  # correcting one of a group may have moved the others
    if change.hidden is not None:
        scene = hide(scene, fighter) if change.hidden else revealed(scene, [fighter])
        fighter = scene.numbered(fighter.number) or fighter
    health = fighter.health
    if change.body:
        if not is_number(change.body):
            raise DiceError(say("Give the Body Points left, such as 12, or a change such as +5."), change.body)
        fighter = fighter.with_health(health.with_body_left(read_count(change.body, health.agreed().body_left) or 0))
    if change.wounds:
        fighter = fighter.with_health(health.with_wound(_level(change.wounds, fighter.character)))
        fighter = replace(fighter, out_until=None, stunned_until=None)
    scene = after_a_change(scene.with_actor(fighter), fighter.with_health(health))
    if change.condition:
        scene = _with_condition(scene, scene.numbered(fighter.number) or fighter, change)
    return scene if change.initiative is None else with_initiative(scene, fighter, change.initiative)


def _level(name: str, character: Character) -> Wound:
    if not character.is_vehicle:
        return Wound.SEVERELY_WOUNDED if fold(name) == "severe" else Wound.named(name)
    levels = {fold(words): level for level, words in VEHICLE_LEVELS.items()}
    return levels.get(VEHICLE_DAMAGE.english(fold(name)).removesuffix(" damage")) or Wound.named(name)


def _with_condition(scene: Scene, fighter: Fighter, change: Correction) -> Scene:
    """A condition is an effect that ends with its fight. "no prone" ends one, and "none" all that do."""
    typed = fold(change.condition)
    if typed == "clear" or removes(typed):
        return dropped(scene, fighter, [one for one in fighter.effects if one.fight or not fighter.key])[0]
    # "sin aliento" may be a condition itself, so a foreign "no" ends only one that is there.
    denied = re.fullmatch(rf"{TYPED.pattern('no')} (.+)", typed)
    if denied and (lines := lines_called(fighter, denied[1])):
        return dropped(scene, fighter, lines)[0]
    ended = _ENDED.fullmatch(typed)
    if ended and not read_wish(ended[1] or ended[2]).value:
        try:
            return dropped(scene, fighter, lines_named(fighter, ended[1] or ended[2]))[0]
        except DiceError as error:
            raise DiceError(error.reason, change.condition, fixes=[f"no {fix}" for fix in error.fixes]) from None
    wish = read_wish(typed)
    wish = wish._replace(name=wish.name or "condition", rounds=change.rounds or wish.rounds)
    (line,) = lines_for(scene, [wish], fighter, fighter, 0)
    return scene.with_actor(
        replace(fighter, character=with_effects_added(fighter.character, [line._replace(fight=fighter.fight)]))
    )
