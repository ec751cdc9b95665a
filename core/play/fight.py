"""The order of a fight, its rounds, and the wounds of those in it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import count as counting

from core import limits
from core.d6.die_code import DieCode
from core.d6.rules import Rules
from core.errors import DiceError
from core.notation.requests import NOBODY, die_code_of, read_one
from core.notation.results import throw_request
from core.play.character import Character
from core.play.contest import read_resistance, read_side
from core.play.editing import check_title
from core.play.wounds import Health, Wound
from core.text import fold
from core.throws import Throw


@dataclass(frozen=True)
class Fighter:
    """One place in the order. `sheet` is whose stats they use; only a `player` keeps their wounds on it."""

    name: str
    dice: int  # of initiative
    pips: int
    resistance: str = ""
    health: Health = field(default_factory=Health)
    owner: int = 0
    player: bool = False
    sheet: int | None = None
    number: int = 0  # in order of joining, and never used twice
    initiative: int = 0

    @property
    def attribute(self) -> DieCode:
        return DieCode(self.dice, self.pips)

    def with_initiative(self, rules: Rules, throw: Throw) -> Fighter:
        """Return this fighter with a new initiative roll, less their wounds. With no die left, they go last."""
        penalty = self.health.wound.penalty
        if penalty is None or self.dice <= penalty:
            return replace(self, initiative=0)
        result = throw_request(read_one(str(DieCode(self.dice - penalty, self.pips)), rules), throw)
        return replace(self, initiative=int(result.total))


def enlist(name: str, sheet: Character | None, rules: Rules, dice: str, resistance: str, body: int | None) -> Fighter:
    """Return a fighter from the codes that were given, and from their sheet for those that were not."""
    roller, health = (sheet.roller(wounds=False), sheet.health) if sheet else (NOBODY, Health())
    if not (dice := dice or (sheet.initiative(rules) if sheet else "")):
        raise DiceError(f"What does {check_title(name)} roll for initiative? Give the dice, such as 2D.")
    code = die_code_of(read_side(dice, rules, roller))
    if resistance:
        read_resistance(resistance, rules, roller)
    health = replace(health, body_points=body or health.body_points)
    if rules.damage == "body-points" and not health.body_points:
        raise DiceError(f"These rules count Body Points. How many has {check_title(name)}? Give the body too.")
    return Fighter(sheet.name if sheet else name, code.n, code.adj, resistance, health)


@dataclass(frozen=True)
class Fight:
    """`fighters` are in order of play, and `turn` is the number of the one who is up, once play has begun."""

    fighters: tuple[Fighter, ...] = ()
    round: int = 1
    turn: int | None = None
    joined: int = 0

    @property
    def current(self) -> Fighter | None:
        """Whose turn it is. Until the first turn ends, that is whoever rolled highest so far."""
        return next((f for f in self.fighters if f.number == self.turn), None) or next(iter(self._able()), None)

    def played_by(self, owner: int, sheet: int | None) -> Fighter | None:
        """Return a player's fighter that has this sheet, or else none."""
        own = [f for f in self.fighters if f.player and f.owner == owner and f.sheet in (sheet, None)]
        return min(own, key=lambda fighter: fighter.sheet is None, default=None)

    def find(self, name: str) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fold(fighter.name) == fold(name)), None)

    def named(self, name: str) -> Fighter:
        """Return the fighter of that name, or refuse with the nearest names."""
        if fighter := self.find(name):
            return fighter
        names = {fold(fighter.name): fighter.name for fighter in self.fighters}
        near = [names[key] for key in get_close_matches(fold(name), names, n=2)]
        raise DiceError("Nobody in this fight has that name.", name, fixes=near)

    def joined_by(self, fighter: Fighter, count: int, rules: Rules, throw: Throw) -> Fight:
        """Return this fight with new fighters. Several, or a name that is taken, are numbered."""
        if len(self.fighters) + count > limits.FIGHTERS:
            raise DiceError(f"That would pass the limit of {limits.FIGHTERS} in a fight.")
        if fighter.health.wound == Wound.STUNNED and rules.damage == "wounds":  # its clock starts now
            fighter = replace(fighter, health=replace(fighter.health, stunned_until=self.round + 1))
        name, fight = check_title(fighter.name), self
        for _ in range(count):
            numbered = (f"{name[: limits.NAME_LENGTH - 3]} {n}" for n in counting(1 if count > 1 else 2))
            free = name if count == 1 and not fight.find(name) else next(n for n in numbered if not fight.find(n))
            new = replace(fighter, name=free, number=fight.joined + 1).with_initiative(rules, throw)
            fight = replace(fight, fighters=_in_order([*fight.fighters, new]), joined=new.number)
        return fight

    def without(self, fighter: Fighter, rules: Rules, throw: Throw) -> Fight:
        """Return this fight less one fighter. If it was their turn, it passes to whoever is next."""
        fight = replace(self, fighters=tuple(other for other in self.fighters if other.number != fighter.number))
        if self.turn != fighter.number:
            return fight
        after = self._able(after=fighter)
        return replace(fight, turn=after[0].number) if after else fight.next_round(rules, throw)

    def with_health(self, number: int, health: Health) -> Fight:
        """Return this fight with one fighter's health changed."""
        return replace(
            self, fighters=tuple(replace(f, health=health) if f.number == number else f for f in self.fighters)
        )

    def with_sheet(self, fighter: Fighter, sheet: int, character: Character) -> Fight:
        """Return this fight with a sheet given to a fighter who joined without one. The worse wounds hold."""
        worse = max(character.health, fighter.health, key=lambda health: (health.wound, health.body_lost))
        health = replace(worse, body_points=character.health.body_points or fighter.health.body_points)
        name = fighter.name if self.find(character.name) else character.name
        changed = replace(fighter, name=name, sheet=sheet, health=health)
        return replace(self, fighters=tuple(changed if other == fighter else other for other in self.fighters))

    def next_turn(self, rules: Rules, throw: Throw) -> Fight:
        """Return this fight at the next turn, passing over those who cannot act."""
        if not self.fighters:
            raise DiceError("Nobody has joined the fight yet.")
        after = self._able(after=self.current)
        return replace(self, turn=after[0].number) if after else self.next_round(rules, throw)

    def next_round(self, rules: Rules, throw: Throw) -> Fight:
        """Return this fight at the top of the next round, with stuns worn off."""
        fighters = [replace(fighter, health=fighter.health.recovered(self.round + 1)) for fighter in self.fighters]
        if rules.reroll_initiative:
            fighters = [fighter.with_initiative(rules, throw) for fighter in fighters]
        fight = replace(self, fighters=_in_order(fighters), round=self.round + 1, turn=None)
        return replace(fight, turn=fight.current.number if fight.current else None)

    def ended(self) -> Fight:
        """Return this fight with every stun worn off."""
        return replace(self, fighters=tuple(replace(f, health=f.health.recovered(None)) for f in self.fighters))

    def _able(self, after: Fighter | None = None) -> list[Fighter]:
        start = self.fighters.index(after) + 1 if after else 0
        return [fighter for fighter in self.fighters[start:] if fighter.health.wound < Wound.MORTALLY_WOUNDED]


def _in_order(fighters: Iterable[Fighter]) -> tuple[Fighter, ...]:
    return tuple(sorted(fighters, key=lambda f: (-f.initiative, -f.attribute.measure, f.number)))
