"""What can be done to an exchange once it has been thrown. Each is a button on its card."""

from collections.abc import Collection
from dataclasses import dataclass

from core.combat.actors import ActorId
from core.notation.results import Ruling


@dataclass(frozen=True)
class SpendPoint:
    """Add a Character Point to the roll at `part`."""

    part: int


@dataclass(frozen=True)
class ResistWithFate:
    """Double the resistance roll at `part` with a Fate Point."""

    part: int


@dataclass(frozen=True)
class ProlongFate:
    """Have the exchange's Fate Point last the whole round."""


@dataclass(frozen=True)
class RuleOn:
    """Settle the wild 1 of the roll at `part`."""

    part: int
    ruling: Ruling


@dataclass(frozen=True)
class React:
    """Have a target dodge or parry the blows on them."""

    target: ActorId
    skill: str = ""


@dataclass(frozen=True)
class Apply:
    """Land what is due on some targets, or with None on all. The GM's Apply rules that any wild 1 cancels."""

    targets: Collection[ActorId] | None = None
    by_gm: bool = False


@dataclass(frozen=True)
class Undo:
    """Take back what has landed on some targets, or with None on all."""

    targets: Collection[ActorId] | None = None


@dataclass(frozen=True)
class Drop:
    """End the effects that were put on some targets, or with None on all."""

    targets: Collection[ActorId] | None = None


Offer = SpendPoint | ResistWithFate | ProlongFate | RuleOn | React | Apply | Undo | Drop
