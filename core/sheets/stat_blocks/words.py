"""The words that every step looks for."""

import re
from typing import Literal

from core.sheets.skills import ABBREVIATIONS, ATTRIBUTES
from core.text import fold

CODE = r"(?:\+ ?)?[0-9]{1,3} ?[dD]6?(?: ?[-+] ?[0-9]{1,2}(?![\ddD])|[12])?(?![^\W_])"
PIPS = r"\+ ?[0-9]{1,2}(?![^\W_])"
BARE_CODE = re.compile(rf"(?<![^\W_]){CODE}")
ATTRIBUTE = "|".join(ATTRIBUTES.values())
LONGEST_LINE = 4_000  # lines are joined and split only up to here, so that reading time stays in line with size

WEAPON_WORDS = r"(?:pistol|rifle|carbine|revolver|shotgun|cannon|blade|knife|dagger|axe|club|spear|grenade)s?"

Section = Literal["codes", "attribute", "attributes", "skills", "stats", "gear", "armor", "abilities", "name", "field"]
HEADINGS: dict[Section, str] = {
    "field": (
        r"(?:character|char\.?|fate|force|hero|body|hit|dark side) (?:points?|pts\.?)|[cfb]ps?|wound levels?|wounds"
        r"|all stats|attribute dice|scale|static(?: defen[cs]es?)?|counters|silver|gold|credits|cash"
        r"|move|type|template|class|occupation|species|gender|sex|age|height|weight"
        r"|player(?:'s)?(?: name)?|title|tags|crew|passengers|cost"
        r"|capsule|quote|background|personality|objectives|(?:physical )?description|notes?|(?:dis)?advantages"
        r"|complications?|force[- ]sensitive\??"
    ),
    "name": r"(?:character )?name|character",
    "attributes": r"attributes|stats",
    "attribute": r"attribute(?=:)",
    "stats": r"other(?=:)",
    "skills": r"(?:force )?skills",
    "gear": r"equipment|gear|weapons?|attacks?|(?:carries|carrying|possessions|inventory|items)(?=:)",
    "abilities": r"(?:natural|special) abilit(?:y|ies)|perks?",
    "armor": r"armou?r(?: value)?",
}
ANY_HEADING = "|".join(HEADINGS.values())
VERBATIM = re.compile(r"(Note|Not read|Roll|Doubt): (.*)")
"""Lines that the bot writes itself, and takes back just as they are."""


def has_code(text: str) -> bool:
    return bool(BARE_CODE.search(text))


def is_attribute(name: str) -> bool:
    return fold(name) in ATTRIBUTES or fold(name) in ABBREVIATIONS


def spaced(key: str) -> str:
    """Return a program's key, such as fate_points or fatePoints, as words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).replace("_", " ") if key[:1].islower() else key.replace("_", " ")
