"""A character as it is stored."""

from typing import NamedTuple

from bot.model.errors import Unreadable
from bot.model.ids import Owner, SheetId, UserId
from core.combat.records import Actor
from core.sheets.character import Character


class Stored(NamedTuple):
    """The length and hash of a sheet's JSON, by which one in memory is weighed and known to be unchanged."""

    size: int = 0
    digest: int = 0


class Sheet(NamedTuple):
    """A character and its owner. `stunned_in` is the fight that is timing its stun. A foe's is only a pattern."""

    id: SheetId
    owner: Owner
    character: Character
    stunned_in: int | None = None
    stored: Stored = Stored()
    is_foe: bool = False
    is_damaged: bool = False  # it could not be decoded, so its character is only a name

    def readable(self) -> "Sheet":
        if self.is_damaged:
            raise Unreadable("sheet", self.character.name)
        return self

    @property
    def player(self) -> UserId:
        """The owner of a sheet that is played, which a campaign's foe never is."""
        assert not self.is_foe
        return UserId(self.owner)

    @property
    def actor(self) -> Actor:
        """The character as they are outside any fight."""
        return Actor(self.character.name, self.character, self.id, self.is_foe, self.stunned_in)


class Listed(NamedTuple):
    """A sheet in a list, where its contents need not be read."""

    id: SheetId
    owner: Owner
    name: str
