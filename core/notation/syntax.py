"""The syntax tree of a roll, and its canonical text."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import ceil, floor
from typing import Literal, NamedTuple

from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import Span
from core.notation.phrases import Topic
from core.probability.distribution import Exact

_HALF = Fraction(1, 2)
_COMPARE = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}

FUNCTIONS: Mapping[str, Callable[[Exact], Exact]] = {
    "floor": floor,
    "ceil": ceil,
    "round": lambda x: floor(x + _HALF) if x > 0 else ceil(x - _HALF),
    "abs": lambda x: -x if x < 0 else x,
}


class Condition(NamedTuple):
    """A comparison with a number: of one die for a modifier, or of the total for a test."""

    sign: str
    target: int

    def holds(self, value: Exact) -> bool:
        return bool(_COMPARE[self.sign](value, self.target))

    @property
    def is_roll_under(self) -> bool:
        return "<" in self.sign

    def among(self, faces: range) -> range:
        """Return the faces for which it holds."""
        low = {">=": self.target, ">": self.target + 1, "=": self.target}.get(self.sign, faces.start)
        stop = {"<=": self.target + 1, "<": self.target, "=": self.target + 1}.get(self.sign, faces.stop)
        return range(max(low, faces.start), min(stop, faces.stop))

    def __str__(self) -> str:
        return f"{self.sign.strip('=') and self.sign}{self.target}"


Role = Literal[
    "typed",
    "action",
    "own",
    "gear",
    "armor",
    "fate",
    "wound",
    "actions",
    "upkeep",
    "condition",
    "bonus",
    "scale",
    "option",
    "fire control",
]
"""An action is the character's own, and feels wounds. From "armor" on, they are what the rules add or take off.

A "condition" is any effect.
"""


class Part(NamedTuple):
    """One piece of a die code, such as a skill, a weapon or a penalty. A wound's name is its key."""

    dice: int
    pips: int
    name: str = ""
    role: Role = "typed"


class Meaning(NamedTuple):
    """What a name on a sheet stands for: the parts of a die code, or the text of a saved roll."""

    name: str
    parts: tuple[Part, ...] = ()
    saved: str = ""
    note: str = ""
    hindrance: tuple[Part, ...] = ()  # what worn armour takes off a roll of it
    is_attribute: bool = False
    scopes: tuple[str, ...] = ()  # by which an effect can be aimed at it, folded
    harder: int = 0  # what it adds to a difficulty
    with_all_of_strength: Meaning | None = None  # where this has a Strength Damage that was worked out

    def under(self, rules: Rules) -> Meaning:
        """Return what the name stands for under some rules."""
        return self.with_all_of_strength if self.with_all_of_strength and rules.adds_all_of_strength else self

    @property
    def hint(self) -> str:
        """What autocomplete shows beside the name."""
        return self.saved or str(self.code)

    @property
    def code(self) -> DieCode:
        first, *rest = [DieCode(part.dice, part.pips) for part in self.parts]
        return sum(rest, first)


Names = Mapping[str, Meaning]
"""Meanings by folded name."""


@dataclass(frozen=True, slots=True)
class Number:
    value: Exact
    text: str


@dataclass(frozen=True)
class Pool:
    """Like dice with their modifiers."""

    count: int
    faces: int
    faceless: bool = field(default=False, compare=False)
    fudge: bool = False
    legend: bool = False
    reroll: Condition | None = None
    reroll_once: bool = False
    explode: Condition | None = None
    keep_text: str = ""
    drop_low: int = 0
    drop_high: int = 0
    success: Condition | None = None
    counted: bool = field(default=True, compare=False)  # false for a lone D, which the DSL multiplies: 3*D

    @property
    def values(self) -> range:
        return range(-1, 2) if self.fudge else range(1, self.faces + 1)

    @property
    def kept(self) -> int:
        return self.count - self.drop_low - self.drop_high

    @cached_property
    def modified(self) -> bool:
        return bool(self.reroll or self.explode or self.keep_text or self.success)

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        text = f"{self.count}d{'F' if self.fudge else self.faces}"
        if self.reroll:
            text += f"{'ro' if self.reroll_once else 'rr'}{self.reroll}"
        if self.explode:
            text += "!" if self.explode == ("=", self.values[-1]) else f"!{self.explode}"
        return text + self.keep_text + (f"cs{self.success}" if self.success else "")


@dataclass(frozen=True, slots=True)
class Sum:
    terms: tuple[tuple[int, Node], ...]  # each with its sign, 1 or -1


@dataclass(frozen=True, slots=True)
class Product:
    factors: tuple[tuple[str, Node], ...]  # each with its operator: none for the first, then *, x or /


@dataclass(frozen=True, slots=True)
class Brackets:
    inner: Node
    function: str = ""


@dataclass(frozen=True, slots=True)
class Tagged:
    """An atom with a tag, or a name from a sheet with what it stands for."""

    inner: Node
    tag: str
    meaning: Meaning | None = None


Node = Number | Pool | Sum | Product | Brackets | Tagged


class Instruction(NamedTuple):
    """Words in a roll that ask for something. `span` is their place, and `words` that of the label that they are in.

    It `is_sure` if it has one reading, and `is_option` if it is written as one, like `fate: True`.
    """

    topic: Topic
    readings: tuple[str | int | bool, ...]
    span: Span
    words: Span
    is_sure: bool
    is_option: bool = False


class Line(NamedTuple):
    """One roll as it was typed. It may have a `test`, or the dice of an `other_side`."""

    tree: Node
    repeats: int
    test: Condition | None
    label: str
    span: tuple[int, int]
    note: str = ""
    other_side: Node | None = None
    names_a_band: bool = False  # its difficulty is such as Moderate
    is_by_name: bool = False
    instructions: tuple[Instruction, ...] = ()
    end: int = 0  # where its label after #, or the next roll, begins


def walk(node: Node) -> list[Node]:
    """Return a node and all below it, in written order."""
    if isinstance(node, (Number, Pool)):
        return [node]
    if isinstance(node, (Brackets, Tagged)):
        return [node, *walk(node.inner)]
    nodes: list[Node] = [node]
    for _, child in node.terms if isinstance(node, Sum) else node.factors:
        nodes += walk(child)
    return nodes


def spell(node: Node, pool: Callable[[Pool], str] = str, words: Callable[[str], str] = str, gap: str = "") -> str:
    """Return the canonical text. To show a throw, `pool` writes the dice and `words` escapes the rest."""
    match node:
        case Pool():
            return pool(node)
        case Number():
            return node.text
        case Sum(terms):
            text = ""
            for sign, term in terms:
                if text:
                    text += f"{gap}{'+' if sign > 0 else '-'}{gap}"
                elif sign < 0:
                    text = "-"
                text += spell(term, pool, words, gap)
            return text
        case Product(factors):
            signs = {"": "", "/": f"{gap}/{gap}"}
            times = f"{gap}{words('*')}{gap}"
            return "".join([signs.get(sign, times) + spell(factor, pool, words, gap) for sign, factor in factors])
        case Brackets(inner, function):
            return f"{function}({spell(inner, pool, words, gap)})"
        case Tagged(inner, tag):
            return spell(inner, pool, words, gap) + words(f"[{tag}]")
