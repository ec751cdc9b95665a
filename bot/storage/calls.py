"""A GM's call for a roll, with the answers so far."""

from sqlalchemy import Connection, insert, select, update

from bot.model.errors import Gone
from bot.model.rolls import Call
from bot.storage.codecs.rolls import call_from, call_row, roll_from
from bot.storage.tables import calls, rolls


def add(connection: Connection, call: Call) -> None:
    connection.execute(insert(calls).values(call_row(call)))


def get(connection: Connection, call_id: int, channel: int) -> Call:
    row = connection.execute(select(calls).where(calls.c.id == call_id, calls.c.channel == channel)).first()
    if not row:
        raise Gone
    answers = map(roll_from, connection.execute(select(rolls).where(rolls.c.call_id == call_id)))
    return call_from(row, tuple(sorted(answers, key=lambda roll: roll.id)))


def save(connection: Connection, call: Call) -> None:
    connection.execute(update(calls).where(calls.c.id == call.id).values(call_row(call)))
