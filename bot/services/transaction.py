"""What every service is given."""

from dataclasses import dataclass

from sqlalchemy import Connection

from bot.model.seat import Seat
from bot.storage.stage import Stage
from core.combat.records import Scene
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
    opened_stage: Stage | None = None

    @property
    def stage(self) -> Stage:
        """The channel's scene and its fight, which are read when they are first needed, and only then."""
        if not self.opened_stage:
            self.opened_stage = Stage(self.db, self.seat.where, self.seat.rules, self.now)
        return self.opened_stage

    @property
    def scene(self) -> Scene:
        return self.stage.scene
