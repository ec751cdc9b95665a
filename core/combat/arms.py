"""What someone attacks with: the weapon, and the skill that wields it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core.d6.rules import OPEND6
from core.errors import DiceError, Undecided
from core.notation.hints import without_hint
from core.notation.requests import Request
from core.play.contest import read_side
from core.sheets.character import Character
from core.sheets.entries import DamageKind, Entry
from core.sheets.names import STRENGTH_DAMAGE
from core.sheets.skills import AGILITIES, STRENGTHS
from core.sheets.weapon_names import is_missile_name, usual_skills
from core.text import fold
from core.vocabulary.blocks import DETAILS
from core.vocabulary.values import TYPED
from core.words import say

BARE_HANDS = "bare hands"
_FISTS = ("brawling", "fighting", "brawl")
_UP_CLOSE = (*_FISTS, "melee combat", "melee", "sword", "lightsaber")
_AT_RANGE = ("firearms", "blaster", "marksmanship", "missile weapons", "bows", "throwing", "gunnery")
_HAND_TO_HAND = re.compile(
    r"(?:^| )(?:brawl(?:ing)?|fighting|melee(?: combat)?|martial arts|parry|block|fencing|swordplay"
    r"|\w*(?:sword|blade|saber|sabre|axe)s?)$"
)
_MOST_OFFERED = 10
_ADDED_DICE = re.compile(r" *[-+] *\d.*")


class Arms(NamedTuple):
    """Each is a name on the sheet, or dice."""

    weapon: str = ""
    skill: str = ""


def weapons_of(sheet: Character) -> list[Entry]:
    return [entry for entry in sheet.entries if entry.is_weapon]


def skills_to_offer(sheet: Character) -> list[str]:
    """Return the names that might wield a weapon, the likeliest first."""
    usual = [skill for skill in (*_AT_RANGE, *_UP_CLOSE) if skill in sheet.names and not sheet.weapon(skill)]
    usual = [sheet.names[skill].name for skill in usual] if sheet.language else usual
    trained = [entry.name for entry in sheet.entries if entry.kind == "skill"]
    trained.sort(key=lambda name: sheet.in_english(name) not in (*_AT_RANGE, *_UP_CLOSE))
    attributes = [entry.name for entry in sheet.entries if entry.kind == "attribute"]
    return list({fold(name): name for name in (*trained[:3], *usual, *trained, *attributes)}.values())


def skill_for(sheet: Character, weapon: str, used: Sequence[Arms], wielder: Character | None = None) -> str:
    """Return the skill that a weapon is known to take, or nothing. A skill that its wielder cannot roll is no use."""
    entry = sheet.weapon(weapon) or sheet.weapon(_ADDED_DICE.sub("", weapon))
    if entry and fold(entry.weapon.skill) in (wielder or sheet).names:
        return entry.weapon.skill
    before = next((arms.skill for arms in used if fold(arms.weapon) == fold(weapon)), "")
    if before:
        return before
    if fold(weapon) == BARE_HANDS:
        return next((skill for skill in (*_FISTS, *STRENGTHS) if skill in sheet.names), "")
    namesake = sheet.entry(weapon)
    if entry and namesake and namesake.kind == "skill":
        return namesake.name
    hands = wielder or sheet
    if not entry:
        return ""
    if sheet.is_vehicle:
        usual: Sequence[str] = [] if entry.weapon.skill else ["gunnery"]
    else:
        usual = usual_skills(entry.name, sheet.language)
    plain = [skill for skill in usual if skill in hands.names]
    plain = [skill for skill in plain if hands.names[skill].parts[:1] and hands.names[skill].parts[0].role == "action"]
    return hands.names[min(plain, key=lambda skill: not hands.entry(skill))].name if plain else ""


def chosen(sheet: Character, asked: Arms, used: Sequence[Arms], wielder: Character) -> Arms:
    """Fill in what was left out: with the last `used`, or the only weapon and its skill, or bare hands.

    The `wielder` is the sheet itself, or the crew of a vehicle.
    """
    weapon = chosen_weapon(sheet, asked, used)
    read_side(damage_text(sheet, weapon), OPEND6, sheet.roller(for_damage=True))  # a slip, before asking about it
    last = (
        used[0]
        if used and not asked.weapon and weapon == used[0].weapon and is_a_sum(wielder, used[0].skill)
        else Arms()
    )
    skill = without_hint(asked.skill, wielder.names) or last.skill or skill_for(sheet, weapon, used, wielder)
    if not skill:
        reason = say("Which skill does {name} use with {weapon}?", name=wielder.name, weapon=weapon)
        raise Undecided(reason, "skill", skills_to_offer(wielder)[:_MOST_OFFERED])
    return Arms(weapon, skill)


def chosen_weapon(sheet: Character, asked: Arms, used: Sequence[Arms]) -> str:
    if not asked.weapon:
        return _usual_weapon(sheet, without_hint(asked.skill, sheet.names), used)
    roller = sheet.roller(for_damage=True)
    weapon = without_hint(asked.weapon, roller.names).strip()
    entry = sheet.weapon(weapon)
    if sheet.power(weapon) and fold(weapon) not in roller.names:
        raise DiceError(say("{name} is a power, so /cast rolls it.", name=weapon))
    if not entry and TYPED.english(fold(weapon)) in (BARE_HANDS, "unarmed", "fists"):
        return BARE_HANDS
    return entry.name if entry else weapon


def with_skill_known(sheet: Character, arms: Arms) -> Character:
    """Return the sheet with the skill noted beside a weapon that had none."""
    entry = sheet.weapon(arms.weapon)
    if not entry or entry.weapon.skill or fold(arms.skill) not in sheet.names:
        return sheet
    return sheet.with_entry(replace(entry, weapon=entry.weapon._replace(skill=sheet.names[fold(arms.skill)].name)))


def damage_text(sheet: Character, weapon: str) -> str:
    if fold(weapon) != BARE_HANDS or sheet.weapon(weapon):
        return weapon
    strength = sheet.entry("strength damage", *STRENGTHS)
    if not strength:
        raise DiceError(say("{name} has no strength to hit with. Give weapon, such as 4D.", name=sheet.name))
    is_worked_out = not sheet.entry(STRENGTH_DAMAGE) and STRENGTH_DAMAGE in sheet.roller(for_damage=True).names
    return STRENGTH_DAMAGE if is_worked_out else strength.name


def is_up_close(sheet: Character, arms: Arms) -> bool:
    """Return whether an attack is hand to hand. Its skill says so, since a dagger can be thrown, or else its weapon."""
    if is_close_skill(sheet, arms.skill):
        return True
    if sheet.in_english(first_name_in(arms.skill)) in _AT_RANGE:
        return False
    entry = sheet.weapon(arms.weapon)
    if not entry:
        return fold(arms.weapon) == BARE_HANDS
    if entry.weapon.reach:
        return entry.weapon.reach == "close"
    if is_missile_name(entry.name, sheet.language):
        return False
    return entry.kind == "melee" or any(skill in _UP_CLOSE for skill in usual_skills(entry.name, sheet.language))


def is_close_skill(sheet: Character, skill: str) -> bool:
    """Return whether a skill fights hand to hand, and so parries."""
    return bool(_HAND_TO_HAND.search(sheet.in_english(first_name_in(skill))))


def is_bare_handed(sheet: Character, skill: str) -> bool:
    """Return whether a skill fights or parries with no weapon."""
    return sheet.in_english(first_name_in(skill)).removesuffix(" parry") in (*_FISTS, "martial arts")


def first_name_in(skill: str) -> str:
    """Return the skill that a sum such as lightsaber+sense opens with, less any specialisation."""
    return re.split(r"[-+:·]", fold(skill))[0].strip()


def parry_skill(sheet: Character, used: Sequence[Arms]) -> str:
    """Return a skill that is for parrying, or else the one last fought with, or else the best, or nothing."""
    trained = [entry for entry in sheet.entries if entry.kind == "skill" and is_close_skill(sheet, entry.name)]
    last = next((fold(arms.skill) for arms in used if is_close_skill(sheet, arms.skill)), "")
    if trained:
        parries = [entry for entry in trained if "parry" in f"{fold(entry.name)} {sheet.in_english(entry.name)}"]
        return max(parries or trained, key=lambda entry: (fold(entry.name) == last, entry.code)).name
    return next((name for name in ("melee parry", "melee combat", *_FISTS, *AGILITIES) if name in sheet.names), "")


def kind_of(sheet: Character, damage: Request) -> DamageKind:
    """Return the kind of a damage roll: the one that its label names, or else its weapon's."""
    words = [DETAILS.english(word) for word in fold(damage.label).split()]
    if "stun" in words and not {"no", "not"} & set(words):
        return "stun"
    if "energy" in words:
        return "energy"
    weapon = weapon_in(sheet, damage)
    return weapon.weapon.kind if weapon else "physical"


def weapon_in(sheet: Character, damage: Request) -> Entry | None:
    """Return the weapon that a damage roll draws on, if any."""
    weapons = (sheet.weapon(part.name) for part in damage.parts if part.role == "gear")
    return next(filter(None, weapons), None)


def is_a_sum(sheet: Character, text: str) -> bool:
    """Return whether text adds up names on a sheet, as in lightsaber+sense."""
    return "+" in text and all(fold(name) in sheet.names for name in text.split("+"))


def _can_still_use(sheet: Character, weapon: str) -> bool:
    return bool(sheet.weapon(weapon)) or weapon == BARE_HANDS or weapon[0].isdigit() or is_a_sum(sheet, weapon)


def _usual_weapon(sheet: Character, skill: str, used: Sequence[Arms]) -> str:
    own = weapons_of(sheet)
    if fold(skill) in sheet.names:
        spellings = {fold(skill), fold(sheet.names[fold(skill)].name)}
        wielded = [entry for entry in own if fold(skill_for(sheet, entry.name, used)) in spellings]
        used = [arms for arms in used if fold(arms.skill) in spellings]
        if not (wielded or used) and sheet.names.terms(fold(skill))[0] in _FISTS:
            return BARE_HANDS
        own = wielded or own
    kept = [arms for arms in used if _can_still_use(sheet, arms.weapon)]
    if kept:
        return kept[0].weapon
    if len(own) > 1:
        offered = [entry.name for entry in own[:_MOST_OFFERED]]
        raise Undecided(say("Which weapon does {name} use?", name=sheet.name), "weapon", offered)
    if not own and not sheet.entry("strength damage", *STRENGTHS):
        raise DiceError(say("{name} has no weapon. Give weapon and skill, such as 5D and 4D+1.", name=sheet.name))
    return own[0].name if own else BARE_HANDS
