"""A parry that pits a blade against a bare hand hurts the hand, whichever of the two attacked."""

from collections.abc import Sequence
from typing import NamedTuple

from core.combat import arms as arming
from core.combat.actors import Actor, ActorId, Defence
from core.combat.arms import BARE_HANDS, Arms
from core.d6.rules import Rules
from core.sheets.character import Character
from core.sheets.entries import Entry
from core.sheets.weapon_names import is_blade_name
from core.text import fold


class Cut(NamedTuple):
    """The damage of a weapon alone, with no strength behind it, which is due if a blow is parried."""

    holder: ActorId
    weapon: str
    victim: ActorId


def parried_with(sheet: Character, skill: str, used: Sequence[Arms]) -> str:
    """Return what someone parries with: bare hands, or the weapon of that skill that they used last, or nothing."""
    if arming.is_bare_handed(sheet, skill):
        return BARE_HANDS
    own = [entry.name for entry in arming.weapons_of(sheet)]
    names = [*(arms.weapon for arms in used if arms.weapon in own), *own]
    is_general = "parry" in sheet.in_english(arming.first_name_in(skill))
    for name in names:
        its_skill = arming.skill_for(sheet, name, used)
        if fold(its_skill) == arming.first_name_in(skill) or (is_general and arming.is_close_skill(sheet, its_skill)):
            return name
    return ""


def cut_by(parry: Defence | None, attacker: Actor, weapon: str, target: Actor, rules: Rules) -> Cut | None:
    """Return the cut that would follow if this parry stopped an attack. Armour spares whoever blocks a blade."""
    if not parry or rules.defense != "active":
        return None
    if weapon == BARE_HANDS and _is_sharp(target.character, target.character.weapon(parry.weapon)):
        return Cut(target.id, parry.weapon, attacker.id)
    is_armored = any(entry.kind == "armor" and entry.armor.worn for entry in target.character.entries)
    blade = attacker.character.weapon(weapon)
    if parry.weapon == BARE_HANDS and not is_armored and blade and _is_sharp(attacker.character, blade):
        return Cut(attacker.id, blade.name, target.id)
    return None


def _is_sharp(sheet: Character, weapon: Entry | None) -> bool:
    if not weapon or weapon.code <= 0:
        return False
    return weapon.weapon.kind == "energy" or is_blade_name(weapon.name, sheet.language)
