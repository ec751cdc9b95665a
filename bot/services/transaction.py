"""What every service is given."""

from dataclasses import dataclass

from sqlalchemy import Connection

from bot.model.seat import Seat
from core.throws import Throw


@dataclass(slots=True)
class Occasion:
    """One command or press. Whatever it makes takes its `id`, which is known before anything is stored."""

    seat: Seat
    id: int
    now: int
    throw: Throw
    seeded: bool


@dataclass(slots=True)
class Transaction(Occasion):
    """An occasion with the database open. In a write, any exception undoes all that was done."""

    db: Connection
