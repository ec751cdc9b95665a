"""A GM's call for a roll, with the answers so far."""

from dataclasses import dataclass

from sqlalchemy import Connection, insert, select, update

from bot.storage.database import first_row
from bot.storage.records import Gone, StoredRoll, roll_from, rules_data
from bot.storage.tables import Data, calls, rolls
from core import Rules
from core.notation.syntax import Condition


@dataclass(frozen=True)
class Call:
    """`hidden` holds back the test. `version` counts the points spent, so that a double click can be told."""

    id: int
    made: int
    channel: int
    user: int
    who: str
    dice: str
    rules: Rules
    label: str = ""
    test: Condition | None = None
    hidden: bool = False
    revealed: bool = False
    version: int = 0
    answers: tuple[StoredRoll, ...] = ()

    def answer_of(self, user: int) -> StoredRoll | None:
        return next((roll for roll in self.answers if roll.user == user), None)


def add(connection: Connection, call: Call) -> None:
    row = {"id": call.id, "made": call.made, "channel": call.channel, "user_id": call.user, "data": _data(call)}
    connection.execute(insert(calls).values(row))


def get(connection: Connection, call_id: int, channel: int, *, lock: bool = False) -> Call:
    """Return a call. Its lock covers its answers too."""
    query = select(calls).where(calls.c.id == call_id, calls.c.channel == channel)
    if not (row := first_row(connection, query, lock=lock)):
        raise Gone
    answers = connection.execute(select(rolls).where(rolls.c.call_id == call_id)).all()
    data: Data = row.data | {
        "rules": Rules(**row.data["rules"]),
        "test": row.data["test"] and Condition(*row.data["test"]),
        "answers": tuple(sorted(map(roll_from, answers), key=lambda roll: roll.id)),
    }
    return Call(row.id, row.made, row.channel, row.user_id, **data)


def save(connection: Connection, call: Call) -> None:
    connection.execute(update(calls).where(calls.c.id == call.id).values(data=_data(call)))


def _data(call: Call) -> Data:
    data = {name: getattr(call, name) for name in ("who", "dice", "label", "hidden", "revealed", "version")}
    return data | {"rules": rules_data(call.rules), "test": call.test and list(call.test)}
