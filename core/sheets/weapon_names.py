"""What a weapon's name says about it."""

import re

from core.sheets.terms import with_things
from core.text import fold

_BLADES = ("melee combat", "melee weapons", "melee")
_GUNS = ("firearms", "marksmanship", "guns")
_WIELDED_WITH = {  # the first that fits a name decides
    "lightsaber|lightsabre": ("lightsaber",),
    "grenade|detonator": ("grenade", "throwing"),
    "cannon|turbolaser|torpedo|torpedoe|missile|launcher|ballista|catapult|bomb|mine|charge|flamethrower": (),
    "bowcaster": ("bowcaster",),
    "blaster|hold-out": ("blaster", *_GUNS),
    "(?:cross|long|short)?bow": ("bow", "bows", "archery", "missile weapons", "marksmanship"),
    "pistol|revolver|handgun": ("pistol", *_GUNS),
    "rifle|carbine|musket|shotgun|gun|six-shooter|smg": ("rifle", *_GUNS),
    r"\w*sword|sabre|saber|rapier|scimitar|cutlass|katana": ("sword", *_BLADES),
    r"\w*(?:knife|knive|blade|dagger|axe|hammer|staff|stick)|vibro-?ax|machete|hatchet|mace|club|cudgel"
    "|baton|flail|maul|spear|pike|halberd|lance|whip|cane|crowbar": _BLADES,
    "claw|bite|teeth|fang|talon|beak|horn|tusk|tail|sting|stinger|pincer|mandible|hoof|kick|fist|punch|tentacle": (
        "brawling",
        "fighting",
        "brawl",
    ),
    "sling|dart|arrow|javelin|laser|weapon": (),
}
_MISSILE = re.compile(r"\b(?:\w*bow|sling(?:shot)?|dart|arrow|javelin|shuriken|boomerang|throw(?:ing|n))s?\b")
_BLADE = re.compile(
    r"(?:sword|sabre|saber|rapier|scimitar|cutlass|katana|knife|knive|blade|dagger|axe?|machete|hatchet|spear|pike"
    r"|halberd|lance|bayonet|sickle|scythe)s?\b"
)
_PATTERNS = {re.compile(rf"\b(?:{words})s?\b"): skills for words, skills in _WIELDED_WITH.items()}


def is_weapon_name(name: str, language: str = "") -> bool:
    name = with_things(fold(name), language)
    return any(pattern.search(name) for pattern in _PATTERNS)


def is_missile_name(name: str, language: str = "") -> bool:
    """Return whether a weapon of this name is shot or thrown."""
    return bool(_MISSILE.search(with_things(fold(name), language)))


def is_blade_name(name: str, language: str = "") -> bool:
    """Return whether a weapon of this name has an edge or a point."""
    return bool(_BLADE.search(with_things(fold(name), language)))


def usual_skills(weapon: str, language: str = "") -> tuple[str, ...]:
    """Return the skills that wield a weapon of this name in one game or another, or none where it is not plain."""
    name = with_things(fold(weapon), language)
    return (
        () if "throw" in name else next((skills for pattern, skills in _PATTERNS.items() if pattern.search(name)), ())
    )
