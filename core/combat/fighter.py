"""One place in a fight's order."""

from __future__ import annotations

from dataclasses import dataclass, replace

from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.tables import damage_table
from core.health.wounds import Health, Wound
from core.notation.reading import read_one
from core.notation.requests import die_code_of
from core.notation.results import throw_request
from core.play.contest import read_resistance, read_side
from core.sheets.character import Character
from core.sheets.editing import with_body_points
from core.sheets.values import check_title
from core.throws import Throw


@dataclass(frozen=True)
class Fighter:
    """A character in a fight, with what lasts only as long as the fight does.

    A `player`'s character is their `sheet` itself. Anyone else has a sheet's codes, but wounds and points of their own.
    """

    name: str  # the character's, numbered if need be
    character: Character
    initiative_code: DieCode
    resistance: str = ""  # as it was typed, in place of the character's own
    owner: int = 0
    player: bool = False
    sheet: int | None = None
    number: int = 0  # in order of joining, and never used twice
    initiative: int = 0
    stunned_until: int | None = None  # the last round of a stun that this fight is timing
    stunned_elsewhere: bool = False  # another fight is timing it

    @property
    def health(self) -> Health:
        return self.character.health

    @property
    def can_act(self) -> bool:
        return self.health.wound.penalty is not None

    def with_health(self, health: Health) -> Fighter:
        """Return this fighter with other wounds. Whatever ends a stun stops its clock."""
        changed = replace(self, character=replace(self.character, health=health))
        if health.wound == Wound.STUNNED:
            return changed
        return replace(changed, stunned_until=None, stunned_elsewhere=False)

    def recovered(self) -> Fighter:
        """Return this fighter without the stun that this fight is timing."""
        if self.stunned_until is None:
            return self
        return self.with_health(self.health.with_wound(Wound.UNHURT))

    def with_initiative(self, rules: Rules, throw: Throw) -> Fighter:
        """Return this fighter with a new initiative roll, less their wounds. With no die left, they go last."""
        code = self.initiative_code
        penalty = self.health.wound.penalty
        if penalty is None or code.n <= penalty:
            return replace(self, initiative=0)
        request = read_one(str(DieCode(code.n - penalty, code.adj)), rules)
        return replace(self, initiative=int(throw_request(request, throw).total))


def enlist(character: Character, rules: Rules, *, dice: str, resistance: str, body: int | None) -> Fighter:
    """Return a fighter from the codes that were given, and from their character for those that were not."""
    name = check_title(character.name)
    roller = character.roller(wounds=False)
    dice = dice or character.initiative(rules)
    if not dice:
        raise DiceError(f"What does {name} roll for initiative? Give the dice, such as 2D.")
    initiative_code = die_code_of(read_side(dice, rules, roller))
    if resistance:
        read_resistance(resistance, rules, roller)
    health = with_body_points(character.health, body, rules) if body else character.health
    if damage_table(rules).counts_body_points and not health.body_points:
        raise DiceError(f"These rules count Body Points. How many has {name}? Give the body too.")
    return Fighter(name, replace(character, name=name, health=health), initiative_code, resistance)
