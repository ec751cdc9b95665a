"""A fight as a channel has it."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.model.house import Location
from bot.model.ids import FightId, SheetId, UserId
from core.combat.records import Scene


class Holder(NamedTuple):
    """Who plays a fighter, and the sheet that has their codes."""

    user: UserId
    sheet: SheetId | None = None


class StoredFight(NamedTuple):
    """A scene, with all about its fight that is no part of the game. `holders` go by the fighters' numbers.

    `moved_from` is the message that the tracker last left, so that a double click does not bring it back there.
    """

    id: FightId
    where: Location
    began_by: UserId
    scene: Scene
    holders: Mapping[int, Holder]
    pings: bool = True
    moved_from: int = 0

    @property
    def initiatives(self) -> int:
        """A number that changes whenever a point is spent on anyone's initiative."""
        return sum(abs(fighter.initiative) for fighter in self.scene.fighters)
