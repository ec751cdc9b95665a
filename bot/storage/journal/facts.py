"""What has changed in one row, and how to put just that back.

A row is a flat dictionary of facts: its columns, and each key of its JSON as "data.key". A list of named things, such
as a sheet's entries, has a fact for each thing.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.storage.tables import Data
from core.text import fold

DATA = "data."
_LISTS = {"data.entries", "data.powers", "data.effects", "data.counters"}
_AMOUNTS = {"data.character_points", "data.fate_points"}  # undone by their difference, so a later award stays
_NOT_WORTH_UNDOING = {"seen", "made", "position", "data.moved_from", "data.names"}
_ABSENT = object()


class Change(NamedTuple):
    """The facts of one row that differ. `old` is None for a row that was made, and `new` for one that was deleted."""

    table: str
    key: Data
    old: Data | None
    new: Data | None

    @property
    def facts(self) -> set[str]:
        return {*(self.old or ()), *(self.new or ())}


class Trampled(Exception):
    """A later change is in the way: of one `thing` in a list, of one `fact`, or with neither of the whole row."""

    def __init__(self, change: Change, fact: str | None = None, thing: tuple[Any, ...] | None = None) -> None:
        self.change = change
        self.fact = fact
        self.thing = thing

    def is_caused_by(self, later: Change) -> bool:
        if (later.table, later.key) != (self.change.table, self.change.key):
            return False
        if self.fact is None or later.old is None or later.new is None:
            return True
        if self.thing is None or self.fact not in later.facts:
            return self.fact in later.facts
        went = [thing for _, thing in later.old[self.fact]]
        return self.thing in map(_name_of, [*went, *later.new[self.fact]])


def facts_of(row: Mapping[str, Any]) -> Data:
    if not isinstance(row.get("data"), dict):  # it has none, or is damaged
        return dict(row)
    columns = {name: value for name, value in row.items() if name != "data"}
    return columns | {DATA + key: value for key, value in row["data"].items()}


def row_of(facts: Data) -> Data:
    data = {name.removeprefix(DATA): value for name, value in facts.items() if name.startswith(DATA)}
    columns = {name: value for name, value in facts.items() if not name.startswith(DATA)}
    return columns | {"data": data} if data else columns


def difference(table: str, key: Data, old: Data | None, new: Data | None) -> Change | None:
    """Return what differs between two versions of a row, if anything does."""
    if old is None or new is None:
        return None if old is new else Change(table, key, old, new)
    before: Data = {}
    after: Data = {}
    for fact in (old.keys() | new.keys()) - _NOT_WORTH_UNDOING:
        if old.get(fact, _ABSENT) == new.get(fact, _ABSENT):
            continue
        if fact in _LISTS:
            before[fact], after[fact] = _differing_things(old.get(fact, []), new.get(fact, []))
            continue
        if fact in old:
            before[fact] = old[fact]
        if fact in new:
            after[fact] = new[fact]
    return Change(table, key, before, after) if before or after else None


def undone(change: Change, now: Data | None) -> Data | None:
    """Return a row with one change taken out of it, or None if that made it. Raise `Trampled` where that cannot be."""
    if change.new is None:
        if now is not None:
            raise Trampled(change)
        return change.old
    if now is None:
        raise Trampled(change)
    if change.old is None:
        stored = {fact for fact in now if fact.startswith(DATA)}
        for fact in (change.new.keys() | stored) - _NOT_WORTH_UNDOING:
            if (now.get(fact) or None) != (change.new.get(fact) or None):
                raise Trampled(change)
        return None
    row = dict(now)
    for fact in change.facts:
        value = _undone_value(change, fact, change.old.get(fact, _ABSENT), change.new.get(fact, _ABSENT), now)
        if value is _ABSENT:
            del row[fact]
        else:
            row[fact] = value
    return row


def _undone_value(change: Change, fact: str, old: Any, new: Any, row: Data) -> Any:
    now = row.get(fact, _ABSENT)
    if fact in _LISTS:
        return _undone_list(change, fact, old, new, row.get(fact, []))
    if now == new:
        return old
    if fact in _AMOUNTS and all(type(number) is int for number in (old, new, now)) and now + old >= new:
        return now + old - new
    raise Trampled(change, fact)


def _differing_things(old: list[Any], new: list[Any]) -> tuple[list[Any], list[Any]]:
    """Return the things that went, each with its place, and those that came."""
    in_old = set(map(repr, old))
    in_new = set(map(repr, new))
    went = [[at, thing] for at, thing in enumerate(old) if repr(thing) not in in_new]
    came = [thing for thing in new if repr(thing) not in in_old]
    if [thing for thing in old if repr(thing) in in_new] != [thing for thing in new if repr(thing) in in_old]:
        return [[at, thing] for at, thing in enumerate(old)], new  # their order has changed
    return went, came


def _undone_list(change: Change, fact: str, went: list[Any], came: list[Any], now: list[Any]) -> list[Any]:
    things = {_name_of(thing): thing for thing in now}
    returning = {_name_of(thing): [at, thing] for at, thing in went}
    for thing in came:
        name = _name_of(thing)
        found = things.pop(name, None)
        if found == thing:
            continue
        if fact != "data.counters" or not found or name not in returning:
            raise Trampled(change, fact, name)
        at, (title, old_amount, most) = returning[name]
        amount = found[1] + old_amount - thing[1]
        if amount < 0 or found[2] != thing[2]:
            raise Trampled(change, fact, name)
        returning[name] = [at, [title, amount, most]]
    if taken := returning.keys() & things.keys():
        raise Trampled(change, fact, taken.pop())
    restored = list(things.values())
    for at, thing in returning.values():
        restored.insert(at, thing)
    return restored


def _name_of(thing: Any) -> tuple[Any, ...]:
    """Return what no two things in a list share. A counter is a list, with its name first."""
    if isinstance(thing, list):
        return (fold(thing[0]),)
    is_weapon = thing.get("kind") in ("weapon", "melee")
    return fold(thing["name"]), is_weapon, fold(thing.get("to", "")), "upkeep" in thing
