"""The switches on which tables differ, and their presets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from core import limits
from core.errors import DiceError
from core.words import Sentence, say, say_count

Preset = Literal["opend6", "revised", "classic", "mini"]
WildOne = Literal["choose", "cancel", "complication", "ignore"]
Cancel = Literal["highest", "both"]
Point = Literal["die", "flat", "none"]
FateName = Literal["Fate Point", "Force Point", "none"]
Ties = Literal["initiator", "defender"]
Difficulties = Literal["opend6", "revised", "mini"]
Initiative = Literal["Perception", "Agility", "Dexterity", "Reflexes"]
Damage = Literal["wounds", "body-points"]
WoundTable = Literal["opend6", "revised", "classic"]
Melee = Literal["point-blank", "short"]
Defense = Literal["active", "reaction", "added", "static"]

FLAT_POINT = 6
ROUNDS_IN_A_MINUTE = 12

_LOWER_BANDS = {
    say("Very Easy"): 1,
    say("Easy"): 6,
    say("Moderate"): 11,
    say("Difficult"): 16,
    say("Very Difficult"): 21,
}
_BANDS = {
    "opend6": _LOWER_BANDS | {say("Heroic"): 26, say("Legendary"): 31},
    "revised": _LOWER_BANDS | {say("Heroic"): 31},
    "mini": _LOWER_BANDS | {say("Very Easy"): 2, say("Heroic"): 31},
}
_MARGINS = {
    17: say("Incredible"),
    13: say("Spectacular"),
    9: say("Superior"),
    5: say("Good"),
    1: say("Solid"),
    0: say("Minimal"),
}
_CHOICES = {
    "wild_die": (True, False),
    "wild_one": get_args(WildOne),
    "cancel": get_args(Cancel),
    "point": get_args(Point),
    "point_cap": tuple(range(limits.POINTS + 1)),
    "fate_name": get_args(FateName),
    "ties": get_args(Ties),
    "difficulties": get_args(Difficulties),
    "initiative": get_args(Initiative),
    "reroll_initiative": (True, False),
    "damage": get_args(Damage),
    "wound_table": get_args(WoundTable),
    "d6_is_wild": (True, False),
    "defense": get_args(Defense),
    "damage_bonus": (True, False),
    "melee": get_args(Melee),
}


@dataclass(frozen=True)
class Rules:
    """One table's rules. Start from `Rules.preset`, and make a house rule with `dataclasses.replace`."""

    wild_die: bool = True
    wild_one: WildOne = "choose"
    cancel: Cancel = "highest"
    point: Point = "die"
    point_cap: int = 2
    fate_name: FateName = "Fate Point"
    ties: Ties = "initiator"
    difficulties: Difficulties = "opend6"
    initiative: Initiative = "Perception"
    reroll_initiative: bool = False
    damage: Damage = "wounds"
    wound_table: WoundTable = "opend6"
    d6_is_wild: bool = False
    defense: Defense = "active"
    damage_bonus: bool = False
    melee: Melee = "point-blank"

    def __post_init__(self) -> None:
        for switch, choices in _CHOICES.items():
            if getattr(self, switch) not in choices:
                raise DiceError(
                    say("{switch} must be one of {choices}.", switch=switch, choices=", ".join(map(str, choices)))
                )

    @staticmethod
    def preset(name: str) -> Rules:
        """Return the rules named "opend6", "revised", "classic" or "mini"."""
        if name not in _PRESETS:
            raise DiceError(say("The presets are {presets}.", presets=", ".join(_PRESETS)), name)
        return _PRESETS[name]

    @property
    def bands(self) -> dict[str, int]:
        """The lowest number of each named difficulty, easiest first."""
        return dict(_BANDS[self.difficulties].items())

    @property
    def adds_all_of_strength(self) -> bool:
        """Whether a hand weapon does, where a sheet has no Strength Damage. Games that fight at short range do."""
        return self.melee == "short"

    @property
    def fate_lasts_the_round(self) -> bool:
        """Whether a point that doubles a roll in a fight always doubles the rest of that round's too."""
        return self.fate_name == "Force Point"

    @property
    def most_points(self) -> int:
        """How many Character Points one roll may take."""
        return 0 if self.point == "none" else self.point_cap


def fate_word(rules: Rules) -> Sentence:
    """Return what these rules call the point that doubles a code."""
    return say("Force Point") if rules.fate_name == "Force Point" else say("Fate Point")


def points_named(number: int, points: str, rules: Rules) -> Sentence:
    """Return "2 Character Points", or so many "fate_points" by these rules' name for them."""
    if points != "fate_points":
        return say_count("{count:,} Character Point", "{count:,} Character Points", number)
    if rules.fate_name == "Force Point":
        return say_count("{count:,} Force Point", "{count:,} Force Points", number)
    return say_count("{count:,} Fate Point", "{count:,} Fate Points", number)


def idle_switches(rules: Rules) -> dict[str, str]:
    """Return each switch that has no effect under these rules, with the switch that is the cause."""
    idle = {}
    if rules.wild_one in ("complication", "ignore"):
        idle["cancel"] = "wild_one"
    if not rules.wild_die:
        idle |= dict.fromkeys(("wild_one", "cancel", "d6_is_wild"), "wild_die")
    if rules.point == "none":
        idle["point_cap"] = "point"
    elif not rules.point_cap:
        idle["point"] = "point_cap"
    if rules.damage == "body-points":
        idle["wound_table"] = "damage"
    return idle


def band_of(difficulty: int, rules: Rules) -> str:
    """Return the name of the band that holds this difficulty, or nothing below the easiest."""
    return next((name for name, low in reversed(_BANDS[rules.difficulties].items()) if difficulty >= low), "")


def margin_name(margin: int) -> str:
    """Return what it is worth to succeed by this much."""
    return next(name for low, name in _MARGINS.items() if margin >= low)


OPEND6 = Rules()
_PRESETS = {
    "opend6": OPEND6,
    "revised": Rules(
        cancel="both",
        fate_name="Force Point",
        difficulties="revised",
        wound_table="revised",
        defense="reaction",
        melee="short",
    ),
    "classic": Rules(
        wild_die=False,
        point="none",
        fate_name="Force Point",
        difficulties="revised",
        wound_table="classic",
        defense="added",
        melee="short",
    ),
    "mini": Rules(
        wild_one="ignore",
        cancel="both",
        point="flat",
        point_cap=3,
        fate_name="none",
        ties="defender",
        difficulties="mini",
        initiative="Agility",
        defense="static",
        melee="short",
    ),
}


def layered(widest_first: Iterable[tuple[str | None, Mapping[str, Any]]]) -> tuple[str, Rules]:
    """Return the preset and the rules that hold, from each scope's preset and switches. A preset starts afresh."""
    name = "opend6"
    rules = OPEND6
    for preset, switches in widest_first:
        if preset:
            name = preset
            rules = Rules.preset(preset)
        rules = replace(rules, **switches)
    return name, rules
