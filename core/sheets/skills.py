"""The standard attributes and skills of OpenD6, from its open rule text."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from core.vocabulary import names

_GENRES = {
    "adventure": {
        "Reflexes": ("acrobatics, brawling, climbing, contortion, dodge, flying, jumping, melee combat, riding, sneak"),
        "Coordination": "lockpicking, marksmanship, missile weapons, piloting, sleight of hand, throwing",
        "Physique": "lifting, running, stamina, swimming",
        "Knowledge": "business, demolitions, forgery, languages, medicine, navigation, scholar, security, tech",
        "Perception": (
            "artist, gambling, hide, investigation, know-how, repair, search, streetwise, survival, tracking"
        ),
        "Presence": "animal handling, charm, command, con, disguise, intimidation, persuasion, willpower",
        "Magic": "alteration, apportation, conjuration, divination",
        "Psionics": (
            "astral projection, empathy, healing, medium, protection, psychometry, strike, telekinesis, telepathy"
        ),
    },
    "fantasy": {
        "Agility": (
            "acrobatics, fighting, climbing, contortion, dodge, flying, jumping, melee combat, riding, stealth"
        ),
        "Coordination": "charioteering, lockpicking, marksmanship, pilotry, sleight of hand, throwing",
        "Physique": "lifting, running, stamina, swimming",
        "Intellect": "cultures, devices, healing, navigation, reading/writing, scholar, speaking, trading, traps",
        "Acumen": (
            "artist, crafting, disguise, gambling, hide, "
            "investigation, know-how, search, streetwise, survival, tracking"
        ),
        "Charisma": "animal handling, bluff, charm, command, intimidation, mettle, persuasion",
        "Magic": "alteration, apportation, divination, conjuration",
        "Miracles": "divination, favor, strife",
    },
    "space": {
        "Agility": (
            "acrobatics, brawling, dodge, firearms, flying/0-G, "
            "melee combat, missile weapons, riding, running, sleight of hand, throwing"
        ),
        "Strength": "climb/jump, lift, stamina, swim",
        "Mechanical": (
            "comm, exoskeleton operation, gunnery, navigation, piloting, sensors, shields, vehicle operation"
        ),
        "Knowledge": (
            "aliens, astrography, bureaucracy, business, cultures, intimidation, "
            "languages, scholar, security regulations, streetwise, survival, tactics, willpower"
        ),
        "Perception": (
            "artist, bargain, command, con, forgery, gambling, hide, investigation, know-how, persuasion, search, sneak"
        ),
        "Technical": (
            "armor repair, computer interface/repair, demolitions, exoskeleton repair, firearms repair, "
            "flight systems repair, gunnery repair, medicine, "
            "personal equipment repair, robot interface/repair, security, vehicle repair"
        ),
        "Metaphysics": "channel, sense, transform",
    },
}
# Sheets of these families have no genre of the above, and are told by one attribute.
_FAMILIES = {
    "dexterity": {
        "Dexterity": (
            "acrobatics, blaster, bows, brawling parry, dodge, firearms, grenade, melee combat, melee parry, "
            "missile weapons, pick pocket, running, thrown weapons, vehicle blasters"
        ),
        "Knowledge": (
            "alien species, bureaucracy, business, cultures, intimidation, languages, law enforcement, "
            "planetary systems, scholar, streetwise, survival, tactics, value, willpower"
        ),
        "Mechanical": "astrogation, beast riding, communications, sensors, space transports, piloting, gunnery, "
        "shields",
        "Perception": "bargain, command, con, forgery, gambling, hide, investigation, persuasion, search, sneak",
        "Strength": "brawling, climbing/jumping, climbing, jumping, lifting, stamina, swimming",
        "Technical": "demolitions, first aid, security, repair, programming",
    },
    "wit": {"Might": "brawling, lift, stamina", "Agility": "athletics, dodge, stealth", "Wit": "medicine, search"},
}
_ENDINGS = {"mechanical": "operation|piloting|gunnery|shields", "technical": "repair|programming"}
_BY_ENDING = re.compile(
    r"(?:(?!(?:d|the|an?|to|for|of|my|vs|with|during) )[^\W\d_]+[ /-]){1,3}"
    f"(?:{'|'.join(f'(?P<{attribute}>{words})' for attribute, words in _ENDINGS.items())})"
)
_SKILLS = {
    genre: {skill.lower(): attribute.lower() for attribute, skills in table.items() for skill in skills.split(", ")}
    for genre, table in (_GENRES | _FAMILIES).items()
}

ATTRIBUTES = {name.lower(): name for table in _GENRES.values() for name in table} | {
    name.lower(): name for name in ("Dexterity", "Might", "Wit", "Charm", "Extranormal")
}
ABBREVIATIONS = {
    short: ATTRIBUTES[full]
    for full in ATTRIBUTES
    for short in (full[:3], full[:4])
    if short != full and full not in ("might", "charm", "magic", "miracles", "extranormal")
} | {"mig": "Might"}
SKILLS = {skill for skills in _SKILLS.values() for skill in skills}
STRENGTHS = ("physique", "strength", "might")
HULLS = ("toughness", "hull", "body", "body strength", "hull toughness")
STATS = ("strength damage", "funds", "orneriness", "maneuverability", *HULLS)
AGILITIES = ("dexterity", "agility", "reflexes")
EXTRANORMAL = ("magic", "miracles", "psionics", "metaphysics", "extranormal")
ALIKE = (STRENGTHS, AGILITIES, ("perception", "acumen"), ("willpower", "mettle"), ("presence", "charisma"))
"""What stands for what, from one genre to another."""
UNTRAINED_POWER = 5  # what is added to the difficulty of a spell, a miracle or a manipulation
_ARTS = {name.lower(): _GENRES["fantasy"][name].split(", ") for name in ("Magic", "Miracles")}
_ARTS["metaphysics"] = _GENRES["space"]["Metaphysics"].split(", ")
_ARTS = {"extranormal": [skill for skills in _ARTS.values() for skill in skills]} | _ARTS
SPELL_SKILLS = tuple(_ARTS["magic"])
POWER_SKILLS = tuple(dict.fromkeys(_ARTS["extranormal"]))


@lru_cache(maxsize=64)
def standard_skills(attributes: frozenset[str]) -> Mapping[str, str]:
    """Return the attribute of each standard skill, for a sheet with these attributes. All names are folded.

    The genre is the one that shares the most attributes. Where genres tie, they must agree on the skill.
    """
    shared = {genre: sum(name.lower() in attributes for name in table) for genre, table in _GENRES.items()}
    first, *others = [_SKILLS[genre] for genre, count in shared.items() if count == max(shared.values())]
    found = {skill: attribute for skill, attribute in first.items() if all(o.get(skill) == attribute for o in others)}
    families = [_SKILLS[family] for family in _FAMILIES if family in attributes]
    arts = {skill: attribute for attribute, skills in _ARTS.items() if attribute in attributes for skill in skills}
    return {
        skill: attribute
        for table in (*families, found, arts)
        for skill, attribute in table.items()
        if attribute in attributes
    }


def family_attribute(skill: str, attributes: Collection[str]) -> str | None:
    """Return the attribute of a skill such as "swoop operation" or "droid repair", on a Dexterity sheet."""
    found = _BY_ENDING.fullmatch(skill) if "dexterity" in attributes else None
    return found.lastgroup if found and found.lastgroup in attributes else None


def is_standard_skill(skill: str, language: str = "") -> bool:
    terms = (skill, *names.SKILLS.meanings(skill, language))
    return any(term in SKILLS or _BY_ENDING.fullmatch(term) for term in terms)


def halves_of(skill: str, language: str = "") -> list[str]:
    """Return both skills of a pair such as hide/sneak, or nothing."""
    halves = skill.split("/") if "/" in skill and " " not in skill else []
    return halves if all(is_standard_skill(half, language) for half in halves) else []


def usual_attributes(known: Collection[str]) -> list[str]:
    """Return the attributes of the genre that these names most suggest, for a block that gives only its exceptions."""
    tables = [_FAMILIES["dexterity"], *_GENRES.values(), dict.fromkeys(("Might", "Agility", "Wit", "Charm"), "")]
    best = max(tables, key=lambda table: sum(attribute.lower() in known for attribute in table))
    return [attribute for attribute in best if attribute.lower() not in EXTRANORMAL]
