"""The things that a sheet lists."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from core import limits
from core.d6.die_code import DieCode
from core.errors import DiceError
from core.notation.tokens import tokenize
from core.text import fold
from core.words import say

Kind = Literal["attribute", "skill", "stat", "weapon", "melee", "armor", "roll"]
"""A stat, such as Funds, is rolled but is no action. A melee weapon adds to strength. A roll is saved text."""

DamageKind = Literal["physical", "energy", "stun"]
Reach = Literal["close", "ranged"]
NO_DICE = DieCode(0)
_CALIBRE = r"[0-9]{1,3}(?:\.[0-9]{1,2})?(?:mm|cm|ga|-[a-z]{3})"
_NAME = re.compile(rf"(?:[^\W\d_]|{_CALIBRE})[^;#\[\]()+*<>=]*")


class Weapon(NamedTuple):
    """What a weapon has beside its damage. `skill` is empty until it is known, and a blast has further `zones`."""

    skill: str = ""
    kind: DamageKind = "physical"
    maximum: DieCode | None = None
    zones: tuple[DieCode, ...] = ()
    fire_control: DieCode = NO_DICE
    scale: DieCode | None = None  # if that is not its bearer's
    reach: Reach | None = None  # if its name does not tell


class Armor(NamedTuple):
    """What armour has beside its value, which holds for `energy` too unless that is given."""

    energy: DieCode | None = None
    penalty: DieCode = NO_DICE
    worn: bool = True


@dataclass(frozen=True, slots=True)
class Entry:
    """One named line of a sheet. `text` is a saved roll, or else a remark from the stat block."""

    name: str
    kind: Kind
    dice: int = 0
    pips: int = 0
    attribute: str = ""
    text: str = ""
    weapon: Weapon = field(default=Weapon(), repr=False)
    armor: Armor = field(default=Armor(), repr=False)
    is_advanced: bool = field(default=False, repr=False)  # a skill that rests on no attribute

    @property
    def code(self) -> DieCode:
        return DieCode(self.dice, self.pips)

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("weapon", "melee")

    @property
    def key(self) -> tuple[str, bool]:
        """What no two entries of a sheet share. A skill and a weapon may have one name."""
        return fold(self.name), self.is_weapon

    def against(self, kind: DamageKind) -> DieCode:
        """Return what this armour adds against a kind of damage."""
        return self.code if kind == "physical" or self.armor.energy is None else self.armor.energy


class PowerRoll(NamedTuple):
    """A skill that a power takes, and its difficulty as it is typed: "11", "easy or moderate", "target perception".

    Either is empty until it is known.
    """

    skill: str = ""
    difficulty: str = ""


class Power(NamedTuple):
    """A spell, a miracle or a Force power: some rolls that lead to damage or to effects, each kept as it is typed."""

    name: str
    rolls: tuple[PowerRoll, ...] = ()
    damage: str = ""
    aim: str = ""  # the skill that must hit
    effect: str = ""
    keep_up: bool = False
    text: str = ""


class Counter(NamedTuple):
    """Something that is counted and never rolled, such as credits or ammunition."""

    name: str
    value: int
    most: int | None = None

    def __str__(self) -> str:
        return f"{self.name} {self.value}" if self.most is None else f"{self.name} {self.value}/{self.most}"


class Traits(NamedTuple):
    """What only a fight asks of a sheet. `statics` are fixed defences by their keys, such as ("dodge", 11)."""

    wound_levels: int | None = None
    scale: DieCode = NO_DICE  # a plain number is its pips
    statics: tuple[tuple[str, int], ...] = ()
    has_hero_points: bool = False  # they are kept as its Fate Points, since it has Character Points too


def check_name(name: str) -> None:
    """Refuse a name that could not be told from notation in a roll."""
    folded = fold(name)
    if len(name) > limits.NAME_LENGTH:
        raise DiceError(say("That name is over the limit of {limit} characters.", limit=limits.NAME_LENGTH), name)
    if not _NAME.fullmatch(folded) or not name.isprintable():
        raise DiceError(say("A name starts with a letter, and has none of ; # + * = < > or brackets."), name)
    # A name comes before notation, and sheets had names such as W2 before that was a die.
    if not (folded.startswith("w") or folded[0].isdigit()) and tokenize(f"{folded}(", {})[0].kind != "stray":
        raise DiceError(say("That name would be read as notation. Choose another."), name)


def is_fit_name(name: str) -> bool:
    try:
        check_name(name)
    except DiceError:
        return False
    return True


def bonus_text(code: DieCode) -> str:
    """Return a code as an addition: "+1D", "+2"."""
    return f"+{code}".replace("++", "+").replace("+-", "-")
