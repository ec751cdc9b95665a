"""The standard attributes and skills of OpenD6, from its open rule text."""

from collections.abc import Mapping
from functools import lru_cache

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
_SKILLS = {
    genre: {skill.lower(): attribute.lower() for attribute, skills in table.items() for skill in skills.split(", ")}
    for genre, table in _GENRES.items()
}

ATTRIBUTES = {name.lower(): name for table in _GENRES.values() for name in table} | {
    name.lower(): name for name in ("Dexterity", "Might", "Wit", "Charm")
}
ABBREVIATIONS = {
    short: ATTRIBUTES[full]
    for full in ATTRIBUTES
    for short in (full[:3], full[:4])
    if short != full and full not in ("might", "charm", "magic", "miracles")
}
SKILLS = {skill for skills in _SKILLS.values() for skill in skills}


@lru_cache(maxsize=64)
def standard_skills(attributes: frozenset[str]) -> Mapping[str, str]:
    """Return the attribute of each standard skill, for a sheet with these attributes. All names are folded.

    The genre is the one that shares the most attributes. Where genres tie, they must agree on the skill.
    """
    shared = {genre: sum(name.lower() in attributes for name in table) for genre, table in _GENRES.items()}
    first, *others = [_SKILLS[genre] for genre, count in shared.items() if count == max(shared.values())]
    return {
        skill: attribute
        for skill, attribute in first.items()
        if attribute in attributes and all(other.get(skill) == attribute for other in others)
    }
