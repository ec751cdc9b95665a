"""The order of a fight, its turns and its rounds."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count as counting

from core import limits
from core.combat import clocks
from core.combat.fighter import Fighter
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.wounds import Health
from core.sheets.character import Character
from core.text import fold, near_names
from core.throws import Throw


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
        return self.numbered(self.turn) or next(iter(self._able()), None)

    def with_them(self, fighter: Fighter | None) -> list[Fighter]:
        """Return a fighter's whole group, or just them."""
        return [other for other in self.fighters if fighter and other.turn_group == fighter.turn_group]

    def group_name(self, fighter: Fighter) -> str:
        """Return "Thug" for a group, "Thug 4-6" if other thugs are about, or a lone fighter's own name."""
        group = self.with_them(fighter)
        if len(group) == 1:
            return fighter.name
        if self.answering_to(fighter.character.name) == group:
            return fighter.character.name
        return f"{group[0].name}-{group[-1].name.rpartition(' ')[2]}"

    def group_named(self, name: str) -> list[Fighter]:
        firsts = {fighter.group: fighter for fighter in self.fighters if fighter.group}.values()
        return self.with_them(next((f for f in firsts if fold(self.group_name(f)) == fold(name)), None))

    def numbered(self, number: int | None) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.number == number), None)

    def played_by(self, owner: int, sheet: int | None) -> Fighter | None:
        """Return the fighter that a player has here with this sheet, or with None their one that has no sheet."""
        own = (fighter for fighter in self.fighters if fighter.player and fighter.owner == owner)
        return next((fighter for fighter in own if fighter.sheet == sheet), None)

    def answering_to(self, name: str) -> list[Fighter]:
        """Return the fighter of that name, or else all who are numbered copies of it."""
        key = fold(name)
        exact = [fighter for fighter in self.fighters if fold(fighter.name) == key]
        copies = [fighter for fighter in self.fighters if fold(fighter.character.name) == key]
        return exact or sorted(copies, key=lambda fighter: fighter.number)

    def named(self, name: str) -> Fighter:
        """Return the one fighter that a name means, or refuse with those that it may mean."""
        found = self.answering_to(name)
        if len(found) == 1:
            return found[0]
        if found:
            raise DiceError("Which one?", name, fixes=[fighter.name for fighter in found])
        near = near_names(name, [fighter.name for fighter in self.fighters])
        raise DiceError("Nobody in this fight has that name.", name, fixes=near)

    def with_fighter(self, changed: Fighter) -> Fight:
        """Return this fight with a new version of one of its fighters."""
        fighters = (changed if fighter.number == changed.number else fighter for fighter in self.fighters)
        return replace(self, fighters=tuple(fighters))

    def joined_by(self, fighter: Fighter, count: int, rules: Rules, throw: Throw, *, together: bool = False) -> Fight:
        """Return this fight with new fighters. Several, or a name that is taken, are numbered."""
        if len(self.fighters) + count > limits.FIGHTERS:
            raise DiceError(f"That would pass the limit of {limits.FIGHTERS} in a fight.")
        fight = self
        if together and count > 1:
            fighter = replace(fighter.with_initiative(rules, throw), group=self.joined + 1)
        for _ in range(count):
            new = replace(fighter, name=fight._free_name(fighter.name, numbered=count > 1), number=fight.joined + 1)
            new = new if new.group else new.with_initiative(rules, throw)
            fight = replace(fight, fighters=_in_order([*fight.fighters, new]), joined=new.number)
        return fight.timed(rules)

    def with_initiative(self, fighter: Fighter, initiative: int) -> Fight:
        """Return this fight with a fighter, and any group of theirs, at another place in the order."""
        moved = (replace(f, initiative=initiative) if f.turn_group == fighter.turn_group else f for f in self.fighters)
        return replace(self, fighters=_in_order(moved))

    def with_character(self, fighter: Fighter, character: Character) -> Fight:
        """Return this fight with a fighter's character as it is now. A new name reaches the order too."""
        if character.name != fighter.character.name:
            others = self._less(fighter)
            fighter = replace(fighter, name=others._free_name(character.name, numbered=False))
        return self.with_fighter(replace(fighter, character=character).with_health(character.health))

    def with_sheet(
        self, owner: int, sheet: int, character: Character, *, active: bool, stunned_elsewhere: bool
    ) -> Fight:
        """Return this fight with a sheet given to those of its owner's fighters who were waiting for it.

        They are the ones that had a sheet of its name. An `active` sheet also goes to a player who never had one.
        """
        fight = self
        for fighter in self.fighters:
            if fighter.owner != owner or fighter.sheet:
                continue
            same_name = fold(fighter.character.name) == fold(character.name)
            if not fighter.player:
                if same_name and fighter.character.entries:
                    fight = fight.with_fighter(replace(fighter, sheet=sheet))
            elif (same_name or (active and not fighter.character.entries)) and not fight.played_by(owner, sheet):
                linked = replace(
                    fighter, sheet=sheet, stunned_elsewhere=stunned_elsewhere and not fighter.stunned_until
                )
                fight = fight.with_character(linked, _with_worse_wounds(character, fighter))
        return fight

    def timed(self, rules: Rules) -> Fight:
        """Return this fight with a clock for each stun and mortal wound that has none, however it came about."""
        return replace(self, fighters=tuple(clocks.started(fighter, self.round, rules) for fighter in self.fighters))

    def without(self, leaver: Fighter, rules: Rules, throw: Throw) -> tuple[Fight, Fighter]:
        """Return this fight less one fighter, and them as they leave: with no rounds to count, a stun ends.

        If it was their turn, it passes to whoever is next.
        """
        fight = self._less(leaver)
        if self.turn == leaver.number:
            group = [other for other in fight.with_them(leaver) if other.can_act]
            waiting = self._able(after=leaver)
            if group:
                fight = replace(fight, turn=group[0].number)
            else:
                fight = fight._at_turn_of(waiting[0], rules) if waiting else fight.next_round(rules, throw)
        return fight, leaver.recovered()

    def next_turn(self, rules: Rules, throw: Throw) -> Fight:
        """Return this fight at the next turn, passing over those who cannot act."""
        if not self.fighters:
            raise DiceError("Nobody has joined the fight yet.")
        waiting = self._able(after=self.current)
        return self._at_turn_of(waiting[0], rules) if waiting else self.next_round(rules, throw)

    def next_round(self, rules: Rules, throw: Throw) -> Fight:
        """Return this fight at the top of the next round, less whatever has worn off."""
        fighters = [clocks.at_new_round(fighter, self.round + 1, rules) for fighter in self.fighters]
        if rules.reroll_initiative:
            rollers = {
                f.turn_group: f for f in sorted(fighters, key=lambda f: f.can_act)
            }  # for a group, one who can act
            groups = dict.fromkeys(fighter.turn_group for fighter in fighters)
            rolled = {group: rollers[group].with_initiative(rules, throw).initiative for group in groups}
            fighters = [replace(fighter, initiative=rolled[fighter.turn_group]) for fighter in fighters]
        fight = replace(self, fighters=_in_order(fighters), round=self.round + 1, turn=None)
        return fight._at_turn_of(fight.current, rules) if fight.current else fight

    def ended(self) -> Fight:
        """Return this fight with every stun that it was timing worn off."""
        return replace(self, fighters=tuple(fighter.recovered() for fighter in self.fighters))

    def _at_turn_of(self, up: Fighter, rules: Rules) -> Fight:
        fighters = (clocks.at_own_turn(f, rules) if f.turn_group == up.turn_group else f for f in self.fighters)
        return replace(self, fighters=tuple(fighters), turn=up.number)

    def _able(self, after: Fighter | None = None) -> list[Fighter]:
        start = self.fighters.index(after) + 1 if after else 0
        return [
            fighter
            for fighter in self.fighters[start:]
            if fighter.can_act and not (after and fighter.turn_group == after.turn_group)
        ]

    def _less(self, fighter: Fighter) -> Fight:
        return replace(self, fighters=tuple(other for other in self.fighters if other.number != fighter.number))

    def _free_name(self, name: str, *, numbered: bool) -> str:
        taken = {fold(fighter.name) for fighter in self.fighters}
        if not (numbered or self.answering_to(name)):
            return name
        stem = name[: limits.NAME_LENGTH - 3]
        names = (f"{stem} {number}" for number in counting(1 if numbered else 2))
        return next(name for name in names if fold(name) not in taken)


def _in_order(fighters: Iterable[Fighter]) -> tuple[Fighter, ...]:
    return tuple(sorted(fighters, key=lambda f: (-f.initiative, -f.initiative_code.measure, f.turn_group, f.number)))


def _with_worse_wounds(character: Character, fighter: Fighter) -> Character:
    health = character.health
    if not health.body_points:
        health = Health(body_points=fighter.health.body_points).with_wound(health.wound)
    if health.body_points == fighter.health.body_points:
        return replace(character, health=max(health, fighter.health, key=lambda h: (h.wound, h.body_lost)))
    return replace(
        character, health=health.with_wound(fighter.health.wound) if fighter.health.wound > health.wound else health
    )
