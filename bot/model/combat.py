"""What a stored roll is for, in a fight: blows, a defence, or someone's care."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.model.actors import ActorId
from core.combat.attacks import Order
from core.combat.blows import Dealt, Strike
from core.combat.defence import Term
from core.combat.healing import Treatment
from core.health.impact import Impact
from core.health.wounds import Wound
from core.notation.requests import Request
from core.notation.results import Result, throw_request
from core.throws import Throw


@dataclass(frozen=True)
class Blow:
    """One attacker against one target. `attack`, `damage` and `resistance` are places among the roll's results.

    After a miss, damage and any resistance are `waiting`, since a point or a ruling may yet turn it.
    """

    target: ActorId
    damage: int | None
    resistance: int | None
    dealt: Dealt | None = None
    impact: Impact = field(default=Impact())
    found: Wound = Wound.UNHURT  # how hurt the target was when it was thrown
    is_veiled: bool = False  # the target is a GM's fighter
    takes_points: bool = False  # the target may spend them to resist
    takes_fate: bool = False
    attacker: ActorId | None = None
    attack: int | None = None
    terms: tuple[Term, ...] = ()
    waiting: tuple[Request, ...] = ()

    @property
    def parts(self) -> list[int]:
        return [part for part in (self.attack, self.damage, self.resistance) if part is not None]

    def strike(self, results: Sequence[Result]) -> Strike:
        parts = (self.attack, self.damage, self.resistance)
        return Strike(self.impact, *(None if part is None else results[part] for part in parts))

    def awaits_applying(self, results: Sequence[Result]) -> bool:
        """Outside a fight, nothing counts the minutes of being knocked out."""
        strike = self.strike(results)
        if self.dealt or not strike.adds_to(self.found):
            return False
        return bool(self.target.fight or (self.target.sheet and (strike.harm.injury or strike.harm.body_points)))

    def followed_through(self, results: list[Result], throw: Throw) -> "Blow":
        """If the attack now hits, throw what was waiting, and add it to `results`."""
        if not (self.waiting and self.strike(results).hits):
            return self
        damage = len(results)
        results += [throw_request(request, throw) for request in self.waiting]
        return replace(self, damage=damage, resistance=damage + 1 if self.waiting[1:] else None, waiting=())


@dataclass(frozen=True)
class Blows:
    """An attack, a volley, or damage to one target or several. `wielder` is the character whose weapon it was."""

    blows: tuple[Blow, ...]
    order: Order | None = None
    wielder: str = ""
    unable: tuple[str, ...] = ()  # those of a group who had no die left


@dataclass(frozen=True)
class Defending:
    """Each result is the defence of one of these."""

    defenders: tuple[ActorId, ...]
    is_full: bool = False
    unable: tuple[str, ...] = ()


@dataclass(frozen=True)
class Care:
    """Healing, or a roll to stay conscious or alive."""

    target: ActorId
    treatment: Treatment
    is_veiled: bool = False
    dealt: Dealt | None = None
