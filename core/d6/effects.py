"""An effect: a named change to some of a character's rolls."""

from collections.abc import Container, Iterable
from typing import Literal, NamedTuple

from core.d6.die_code import DieCode
from core.text import fold
from core.vocabulary.names import NAMES
from core.words import say

ACTIONS = "actions"
DAMAGE = "damage"
RESISTANCE = "resistance"
PARRY_AT_RANGE = "parry at range"  # a marker
SCOPES = (ACTIONS, DAMAGE, RESISTANCE)
ATTACK_EFFECTS = (say("grabbed"), say("prone"), say("pushed"), say("tackled"), say("tripped"))
"""The effects that an attack can leave."""


Until = Literal["next-roll", "next-turn"]
"""What ends an effect, other than a number of rounds: the next roll that it changes, or the end of the next turn."""


class Effect(NamedTuple):
    """One line of an effect, which is all the lines of one name. With no `code` it is only a marker, such as prone.

    It adds `to` one of `SCOPES`, a skill, an attribute with its skills, or a weapon's damage.
    A power that is kept up is a line on its caster with some `upkeep`, and whatever else has its `key` ends with that.
    """

    name: str
    code: DieCode = DieCode(0)
    to: str = ACTIONS
    is_skill: bool = False  # its code was that of a skill
    fight: int | None = None  # the one that it ends with
    until: int | None = None  # its last round in that fight
    key: int = 0  # of the exchange that made it
    upkeep: int = 0  # actions in every round
    reaches: tuple[int, ...] = ()  # the keys of the others on whom it is kept up
    rounds: int | None = None  # how many it will last, once its bearer is in a fight
    ends: Literal[Until, "this-turn"] | None = None  # the next turn becomes this turn as it begins

    @property
    def slot(self) -> tuple[str, str, bool]:
        """What no two lines on a character share."""
        return fold(self.name), fold(self.to), bool(self.upkeep)

    @property
    def is_on_damage(self) -> bool:
        return self.to == DAMAGE or self.to.endswith(f" {DAMAGE}")

    def adds_to(self, scopes: Container[str]) -> bool:
        """Return whether it is aimed at one of these folded scopes, in whatever language."""
        key = fold(self.to)
        return key in scopes or any(term in scopes for term in NAMES.meanings(key))

    def has_ended(self, fight: int | None, this_round: int) -> bool:
        """Return whether a fight's clock has run past it."""
        return self.fight == fight and self.until is not None and self.until < this_round


def damage_of(weapon: str) -> str:
    """Return the scope of one weapon's damage."""
    return f"{weapon} {DAMAGE}"


def in_force(effects: tuple[Effect, ...], actions: int = 1, *, is_passive: bool = False) -> tuple[Effect, ...]:
    """Return what changes a roll in a round of so many actions. A skill adds to damage less their penalty."""
    if not effects:
        return ()
    penalty = DieCode(actions - 1 + sum(effect.upkeep for effect in effects))
    kept = passive(effects) if is_passive else effects
    return tuple(
        effect._replace(code=max(DieCode(0), effect.code - penalty))
        if effect.is_skill and effect.is_on_damage and effect.code > 0
        else effect
        for effect in kept
    )


def passive(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """Return those that also bear on a roll that is no action."""
    return tuple(effect for effect in effects if effect.to != ACTIONS)


def effect_name(name: str) -> str:
    """Return an effect's name for showing. One of `ATTACK_EFFECTS` comes back as a sentence, so it is translated."""
    return next((marker for marker in ATTACK_EFFECTS if marker == name), name)
