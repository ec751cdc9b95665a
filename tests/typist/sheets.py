"""Make up a character, as plain words and codes."""

from typing import NamedTuple

from core import DieCode

GAMES = [
    {
        "Dexterity": ["blaster", "dodge", "melee combat", "grenade"],
        "Knowledge": ["streetwise", "survival", "languages"],
        "Mechanical": ["astrogation", "sensors", "beast riding"],
        "Perception": ["search", "sneak", "con", "bargain"],
        "Strength": ["brawling", "stamina", "lifting"],
        "Technical": ["first aid", "security", "demolitions"],
    },
    {
        "Agility": ["dodge", "fighting", "melee combat", "stealth", "riding"],
        "Coordination": ["marksmanship", "lockpicking", "throwing"],
        "Physique": ["lifting", "running", "stamina"],
        "Intellect": ["healing", "scholar", "trading"],
        "Acumen": ["search", "tracking", "hide"],
        "Charisma": ["bluff", "command", "persuasion"],
    },
    {
        "Reflexes": ["brawling", "dodge", "sneak", "acrobatics"],
        "Coordination": ["marksmanship", "piloting", "sleight of hand"],
        "Physique": ["lifting", "swimming", "running"],
        "Knowledge": ["medicine", "scholar", "business"],
        "Perception": ["investigation", "search", "streetwise"],
        "Presence": ["con", "intimidation", "willpower"],
    },
    {
        "Might": ["brawling", "lift", "stamina"],
        "Agility": ["dodge", "pistol", "stealth"],
        "Wit": ["search", "medicine", "tracking"],
        "Charm": ["command", "diplomacy", "streetwise"],
    },
]
FIRST_NAMES = ["Ula", "Oren", "Petra", "Dax", "Inès", "Tobin", "Sergeant", "Old", "Captain", "Zoë", "Marsh", "Cave"]
LAST_NAMES = ["Venn", "Pike", "Quoin", "O'Dell", "Harrow", "Moth", "Kell-Ash", "Brask", "Hound", "Tallow", "Müller"]
WEAPONS = {"pistol": "4D", "rifle": "5D+1", "carbine": "5D", "shotgun": "6D", "revolver": "3D+2"}


class Attribute(NamedTuple):
    name: str
    code: str
    skills: dict[str, str]


class Sheet(NamedTuple):
    """`fields` are such as "Move": "10". `weapons` have their damage."""

    name: str
    attributes: list[Attribute]
    fields: dict[str, str]
    weapons: dict[str, str]


def made_up(random):
    attributes = []
    for name, skills in random.choice(GAMES).items():
        code = DieCode.from_pips(random.randint(6, 13))
        known = random.sample(skills, random.randint(0, 3))
        codes = {skill: str(DieCode.from_pips(3 * code.n + code.adj + random.randint(1, 7))) for skill in known}
        attributes.append(Attribute(name, str(code), codes))
    fields = [
        ("Character Points", str(random.randint(1, 20))),
        ("Fate Points", str(random.randint(1, 3))),
        ("Body Points", str(random.randint(21, 40))),
        ("Move", "10"),
        ("Species", "Human"),
    ]
    weapons = {name: WEAPONS[name] for name in random.sample(list(WEAPONS)[1:], random.randint(0, 2))}
    name = f"{random.choice(FIRST_NAMES)} {random.choice(LAST_NAMES)}"
    return Sheet(name, attributes, dict(random.sample(fields, random.randint(1, 5))), weapons)
