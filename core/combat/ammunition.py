"""Count a weapon's shots, if its sheet does."""

import re
from dataclasses import replace

from core.combat.actors import Actor
from core.combat.arms import Arms, first_name_in
from core.errors import DiceError
from core.sheets.character import Character
from core.sheets.entries import Counter
from core.sheets.gear import ammo_name
from core.sheets.terms import with_things
from core.text import fold
from core.words import listed, say

_THROWING = ("throwing", "thrown weapons", "grenade")
_GOES_OFF = re.compile(r"\b(?:grenade|bomb|detonator|mine|missile|rocket|torpedo)(?:e?s)?$")


def shots_of(sheet: Character, arms: Arms) -> Counter | None:
    """Return what an attack uses up: a weapon's ammo, or else the weapon itself if it is thrown or goes off."""
    weapon = sheet.weapon(arms.weapon) if sheet.counters else None
    if not weapon:
        return None
    if ammo := sheet.counter(ammo_name(weapon.name)):
        return ammo
    is_thrown = sheet.in_english(first_name_in(arms.skill or weapon.weapon.skill)) in _THROWING
    if not (is_thrown or _GOES_OFF.search(with_things(fold(weapon.name)))):  # two pistols are not two shots
        return None
    spellings = (weapon.name, f"{weapon.name}s", weapon.name.removesuffix("s"))
    return next(filter(None, map(sheet.counter, spellings)), None)


def require_shots(bearer: Actor, arms: Arms, number: int) -> None:
    shots = shots_of(bearer.character, arms)
    if not shots or shots.value >= number:
        return
    if shots.value:
        raise DiceError(say("{name} has only {counter} left.", name=bearer.name, counter=str(shots)))
    reason = say("{name} has no {counter} left.", name=bearer.name, counter=shots.name)
    if bearer.is_foe:
        cure = say("Use another weapon, or give its damage as weapon, such as 4D.")
    else:
        cure = say("To reload: /character set {counter} {number}", counter=shots.name, number=shots.most or 1)
    raise DiceError(listed([reason, cure], by=" "))


def with_shots_spent(bearer: Actor, arms: Arms, number: int = 1) -> Actor:
    """Return someone with fewer shots, if they count them. A negative number gives them back."""
    sheet = bearer.character
    shots = shots_of(sheet, arms)
    if not shots:
        return bearer
    counters = (one._replace(value=max(0, one.value - number)) if one is shots else one for one in sheet.counters)
    return replace(bearer, character=replace(sheet, counters=tuple(counters)))
