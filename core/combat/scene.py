"""All that an action can read or change."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from core import limits
from core.combat import clocks
from core.combat.actors import Actor, ActorId, Fighter
from core.d6.rules import Rules
from core.errors import DiceError
from core.health.wounds import Health
from core.sheets.character import Character
from core.text import fold, near_names
from core.words import say


class Fight(NamedTuple):
    """Where a fight has got to. `turn` is the number of the fighter who is up, once play has begun.

    `passed` has the numbers of all whose turn has come in this round, so that a new order skips and repeats nobody.
    """

    key: int = 1
    round: int = 1
    turn: int | None = None
    joined: int = 0
    passed: frozenset[int | None] = frozenset()
    wounds_of_leavers: tuple[tuple[str, Health], ...] = ()  # by name, of those who have no sheet to keep them


class Scene(NamedTuple):
    """The rules, any fight with its fighters in order of play, and the `others` who take part from outside it.

    Fighters who are `hidden` are kept apart, so that nothing can find or show one by mistake.
    """

    rules: Rules
    fight: Fight | None = None
    fighters: tuple[Fighter, ...] = ()
    others: tuple[Actor, ...] = ()
    hidden: tuple[Fighter, ...] = ()

    @property
    def round(self) -> int:
        return self.fight.round if self.fight else 0

    @property
    def current(self) -> Fighter | None:
        """Whose turn it is. Until the first turn ends, that is whoever rolled highest so far."""
        up = self.numbered(self.fight.turn) if self.fight else None
        return up or next((fighter for fighter in self.fighters if self.takes_turns(fighter)), None)

    @property
    def turn(self) -> tuple[int, int | None] | None:
        """The round, and the number of whoever is up. While only one side has gathered, no turn has begun."""
        current = self.current
        has_both_sides = len({fighter.is_foe for fighter in self.fighters}) == 2
        if self.fight and current and (self.fight.turn or has_both_sides):
            return self.round, current.number
        return None

    def takes_turns(self, fighter: Fighter) -> bool:
        """A vehicle leaves that to its crew."""
        return fighter.can_act and fighter.has_turn and not self.crew_of(fighter)

    def has_had_a_turn(self, fighter: Fighter) -> bool:
        """Return whether a fighter's turn in this round is over."""
        up = self.current
        has_come = self.fight is not None and fighter.number in self.fight.passed
        return has_come and not (up and up.turn_group == fighter.turn_group)

    def crew_of(self, vehicle: Actor) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.is_aboard(vehicle)]

    def vehicle_of(self, actor: Actor) -> Fighter | None:
        """Return what someone is aboard, while that still works."""
        vehicle = self.numbered(actor.aboard) if isinstance(actor, Fighter) and actor.aboard else None
        return vehicle if vehicle and vehicle.can_act else None

    def numbered(self, number: int | None) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.number == number), None)

    def find(self, who: ActorId) -> Actor | None:
        """Return someone as they are now. A player who has left their fight is still found by their key."""
        if self.fight and who.fight == self.fight.key and (fighter := self.numbered(who.number)):
            return fighter
        return next((actor for actor in self.fighters + self.others if who.key and actor.key == who.key), None)

    def fighter(self, who: ActorId) -> Fighter | None:
        """Return someone as they are now, if they are in the fight."""
        actor = self.find(who)
        return actor if isinstance(actor, Fighter) else None

    def group_of(self, fighter: Fighter | None) -> list[Fighter]:
        """Return a fighter's whole group, or just them."""
        return [other for other in self.fighters if fighter and other.turn_group == fighter.turn_group]

    def group_name(self, fighter: Fighter) -> str:
        """Return "Thug" for a group, "Thug 4-6" if other thugs are about, or a lone fighter's own name."""
        group = self.group_of(fighter)
        if len(group) < 2:
            return fighter.name
        if len(self._copies(fighter.character.name)) == len(group):
            return fighter.character.name
        return f"{group[0].name}-{group[-1].name.rpartition(' ')[2]}"

    def named(self, name: str, *, groups: bool = False, among: Callable[[Fighter], bool] = bool) -> list[Fighter]:
        """Return the fighter that a name means, or with `groups` a whole group, or nobody. Ask if it fits several."""
        key = fold(name)
        found = [fighter for fighter in self.fighters if fold(fighter.name) == key]
        if groups and not found:
            firsts = {fighter.group: fighter for fighter in self.fighters if fighter.group}.values()
            if group := self.group_of(next((first for first in firsts if fold(self.group_name(first)) == key), None)):
                return list(filter(among, group))
        found = list(filter(among, found or self._copies(name)))
        if len(found) > 1:
            raise DiceError(say("Which one?"), name, fixes=[fighter.name for fighter in found])
        return found

    def nobody_named(self, name: str) -> DiceError:
        near = near_names(name, [fighter.name for fighter in self.fighters])
        return DiceError(say("Nobody in this fight has that name."), name, fixes=near)

    def free_name(self, name: str, *, numbered: bool = False) -> str:
        """Return a name for a new fighter. One that is taken, or is one of several, gets a number."""
        taken = {fold(fighter.name) for fighter in self.fighters}
        if not (numbered or fold(name) in taken or self._copies(name)):
            return name
        names = (f"{name[: limits.NAME_LENGTH - 3]} {number}" for number in range(1 if numbered else 2, 100))
        return next(name for name in names if fold(name) not in taken)

    def with_actor(self, actor: Actor) -> Scene:
        """Return this scene with a new version of someone, and a clock for any stun or mortal wound that needs one."""
        if isinstance(actor, Fighter):
            actor = clocks.started(actor, self.round, self.rules)
            return self._replace(fighters=tuple([actor if f.number == actor.number else f for f in self.fighters]))
        others = [other for other in self.others if other.key != actor.key]
        return self._replace(others=(*others, actor)) if actor.key else self

    def changed(self, who: ActorId, change: Callable[[Actor], Actor]) -> Scene:
        """Return this scene with a change to someone as they are now, if they are in it."""
        actor = self.find(who)
        return self.with_actor(change(actor)) if actor else self

    def with_fighter_changed(self, who: ActorId, change: Callable[[Fighter], Fighter]) -> Scene:
        """Return this scene with a change to someone as they are now, if they are in its fight."""
        fighter = self.fighter(who)
        return self.with_actor(change(fighter)) if fighter else self

    def with_fighters(self, fighters: Iterable[Fighter]) -> Scene:
        """Return this scene with these fighters, in order of play and with their clocks started."""
        timed = (clocks.started(fighter, self.round, self.rules) for fighter in fighters)
        return self._replace(fighters=tuple(sorted(timed, key=_precedence, reverse=True)))

    def with_character(self, actor: Actor, character: Character) -> Scene:
        """Return this scene with someone's sheet as it is now. A new name reaches the order too."""
        if character.name != actor.character.name:
            rest = self._replace(fighters=tuple(other for other in self.fighters if other.number != actor.id.number))
            actor = replace(
                actor, name=rest.free_name(character.name) if isinstance(actor, Fighter) else character.name
            )
        return self.with_actor(actor.with_character(character))

    def has_copies_of(self, name: str) -> bool:
        return bool(self._copies(name))

    def _copies(self, name: str) -> list[Fighter]:
        key = fold(name)
        copies = [fighter for fighter in self.fighters if fold(fighter.character.name) == key]
        return sorted(copies, key=lambda fighter: fighter.number)


def _precedence(fighter: Fighter) -> tuple[object, ...]:
    """Return what puts a fighter ahead in the order. Where all else is equal, the first to join goes first."""
    code = fighter.initiative_code.measure
    return -fighter.waited, fighter.initiative, code, fighter.tie_breakers, -fighter.turn_group, -fighter.number


def names_in(typed: str) -> list[str]:
    """Return each name in a list with commas. In "Thug 1, 3", the 3 is a thug too."""
    return zones_in([typed], typed)[0]


def zones_in(lists: Iterable[str], typed: str) -> list[list[str]]:
    """Return the names in each of some lists. A bare number goes by the name before it, even in an earlier one."""
    zones: list[list[str]] = []
    last = ""
    for text in lists:
        zones.append([])
        for name in filter(None, map(str.strip, text.split(","))):
            zones[-1].append(last := f"{last.rpartition(' ')[0]} {name}".strip() if name.isdigit() else name)
    if not 1 <= sum(map(len, zones)) <= limits.FIGHTERS:
        raise DiceError(say("Give 1 to {limit} names.", limit=limits.FIGHTERS), typed)
    return zones
