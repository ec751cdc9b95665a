"""Keep what one write has changed as a step, and find steps again."""

import time
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Connection, Row, delete, insert, select

from bot.model.house import Location
from bot.model.ids import FightId, RollId, UserId
from bot.storage.codecs.unreadable import each_readable
from bot.storage.journal import noting
from bot.storage.journal.facts import Change, difference
from bot.storage.journal.summaries import Summary, summary_of
from bot.storage.tables import Data, journal
from core.notes import note_data, note_from

_INSERT = insert(journal)
_NEWEST_FIRST = select(journal).order_by(journal.c.at.desc())
_MOST_SEARCHED = 300


class Cause(NamedTuple):
    """The command or the press that a step came from. `name` is such as "/fight end", or a button's "next"."""

    id: int
    name: str
    user: UserId
    where: Location
    made: int
    threw_dice: bool = False


class Step(NamedTuple):
    """One write that can be taken back. `at` puts steps in order, and `roll` is the card that it made or changed."""

    at: int
    cause: Cause
    roll: RollId | None
    summary: Summary
    changes: list[Change]


def keep(connection: Connection, cause: Cause) -> bool:
    """Keep all that this write has changed as one step, and return whether that was anything worth undoing."""
    notes = noting.stop(connection)
    noted = list(notes.rows.values()) if notes else []
    changed = [(row, change) for row in noted if (change := _change_in(row))]
    summary = summary_of([row for row, _ in changed], [change for _, change in changed])
    if not summary:
        return False
    changes = [change for _, change in changed]
    data = {
        "summary": summary._asdict() | {"words": note_data(summary.words)},
        "threw_dice": cause.threw_dice,
        "parent": cause.where.parent,
        "changes": changes,
    }
    row = {
        "id": cause.id,
        "at": time.time_ns() // 1_000,
        "made": cause.made,
        "place": cause.where.place,
        "channel": cause.where.channel,
        "user_id": cause.user,
        "cause": cause.name,
        "fight": summary.fight,
        "roll": next((change.key["id"] for change in changes if change.table == "rolls"), None),
        "people": "".join(f" {person} " for person in {cause.user, *summary.people}),
        "data": data,
    }
    connection.execute(_INSERT, row)
    return True


def caused_by(connection: Connection, cause_id: int) -> list[Step]:
    return _steps(connection, journal.c.id == cause_id)


def latest_here(connection: Connection, where: Location, fight: FightId | None, most: int) -> list[Step]:
    """Return the steps that were made in a channel, or on its fight from a thread."""
    is_here = journal.c.channel == where.channel
    return _steps(connection, is_here | (journal.c.fight == fight) if fight else is_here, most)


def latest_of(connection: Connection, user: UserId, causes: Collection[str], most: int) -> list[Step]:
    return _steps(connection, (journal.c.user_id == user) & journal.c.cause.in_(causes), most)


def latest_in_fight(connection: Connection, fight: FightId, cause: str) -> Step | None:
    return next(iter(_steps(connection, (journal.c.fight == fight) & (journal.c.cause == cause), 1)), None)


def on_card(connection: Connection, roll: RollId) -> list[Step]:
    return _steps(connection, journal.c.roll == roll)


def later_than(connection: Connection, step: Step) -> list[Step]:
    """Return the later steps that are likely to have touched the same things: in its channel, or by its people."""
    is_near = (journal.c.channel == step.cause.where.channel) | journal.c.user_id.in_(step.summary.people)
    if step.summary.fight:
        is_near |= journal.c.fight == step.summary.fight
    return _steps(connection, is_near & (journal.c.at > step.at), _MOST_SEARCHED)


def remove(connection: Connection, cause_id: int) -> None:
    connection.execute(delete(journal).where(journal.c.id == cause_id))


def expire(connection: Connection, before: int) -> None:
    connection.execute(delete(journal).where(journal.c.made < before))


def ended_campaigns(connection: Connection) -> list[int]:
    """Return the campaigns that a step could still bring back."""
    ends = _steps(connection, journal.c.cause == "campaign_end")
    return [change.key["id"] for step in ends for change in step.changes if change.table == "campaigns"]


def forget(connection: Connection, user: UserId) -> None:
    """Delete every step that holds anything of a user's."""
    connection.execute(delete(journal).where(_names(user)))


def export(connection: Connection, user: UserId) -> Iterator[Data]:
    """Yield a user's own steps, and from any step what it keeps of their own sheets."""
    for step in _steps(connection, _names(user)):
        own = {sheet for sheet, owner in step.summary.sheets if owner == user}
        kept = [change._asdict() for change in step.changes if change.table == "sheets" and change.key["id"] in own]
        if step.cause.user == user:
            yield {"made": step.cause.made, "cause": step.cause.name, "what": step.summary.words, "sheets": kept}
        elif kept:
            yield {"made": step.cause.made, "sheets": kept}


def _names(user: UserId) -> ColumnElement[bool]:
    return journal.c.people.contains(f" {user} ")


def _change_in(row: noting.Noted) -> Change | None:
    old, new = from_json(to_json(row.versions(row.old, row.new)))  # as they will be when they are read back
    return difference(row.table, row.key, old, new)


def _steps(connection: Connection, which: ColumnElement[bool], most: int | None = None) -> list[Step]:
    """Return the newest first."""
    return each_readable("step", _step, connection.execute(_NEWEST_FIRST.where(which).limit(most)).all())


def _step(row: Row[*tuple[Any, ...]]) -> Step:
    data = row.data
    where = Location(row.place, row.channel, data["parent"])
    cause = Cause(row.id, row.cause, row.user_id, where, row.made, data["threw_dice"])
    summary = Summary(**data["summary"] | {"words": note_from(data["summary"]["words"])})
    return Step(row.at, cause, row.roll, summary, [Change(*change) for change in data["changes"]])
