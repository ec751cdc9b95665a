"""Sheets and fights as they are stored, and whoever acts or is hit in either."""

from dataclasses import replace
from typing import NamedTuple

from bot.model.house import Where
from core import Character
from core.combat.attacks import Combatant
from core.combat.fight import Fight
from core.combat.fighter import Fighter


class Stored(NamedTuple):
    """The length and hash of a sheet's JSON, by which one in memory is weighed and known to be unchanged."""

    size: int = 0
    digest: int = 0


class Sheet(NamedTuple):
    """`stunned_in` is the fight that is timing the character's stun. The clock itself is that fight's.

    A foe is a pattern, which nothing in play changes. The `user` of a campaign's foe is that campaign.
    """

    id: int
    user: int
    character: Character
    stunned_in: int | None = None
    stored: Stored = Stored()
    is_foe: bool = False


class StoredFight(NamedTuple):
    """`moved_from` is the message that the tracker last left, so that a double click does not bring it back there."""

    id: int
    where: Where
    began_by: int
    fight: Fight
    pings: bool = True
    moved_from: int = 0


class ActorId(NamedTuple):
    """Where to find an actor again: on a sheet, in a fight, or both. One with neither is only a name."""

    name: str = ""
    sheet: int | None = None
    fight: int | None = None
    fighter: int | None = None


class Actor(NamedTuple):
    """A sheet's character, or a fighter in this channel's fight."""

    id: ActorId
    owner: int
    character: Character
    fighter: Fighter | None = None
    is_pattern: bool = False

    @property
    def is_veiled(self) -> bool:
        """Whether this is a GM's fighter or foe, whose numbers the table does not see."""
        return self.is_pattern or bool(self.fighter and not self.fighter.player)

    @property
    def combatant(self) -> Combatant:
        return Combatant(self.character, self.fighter)

    @classmethod
    def named(cls, name: str, owner: int = 0) -> "Actor":
        """Return someone who has no sheet and is in no fight."""
        return cls(ActorId(name), owner, Character(name))

    @classmethod
    def of_sheet(cls, sheet: Sheet) -> "Actor":
        return cls(ActorId(sheet.character.name, sheet.id), sheet.user, sheet.character, is_pattern=sheet.is_foe)

    @classmethod
    def of_fighter(cls, stored: StoredFight, fighter: Fighter) -> "Actor":
        own_sheet = fighter.sheet if fighter.player else None
        actor_id = ActorId(fighter.name, own_sheet, stored.id, fighter.number)
        return cls(actor_id, fighter.owner, replace(fighter.character, name=fighter.name), fighter)


class Squad(NamedTuple):
    """One actor, or those of a group who can act."""

    name: str
    actors: list[Actor]

    @property
    def number(self) -> int:
        """By which a button finds them again in their fight."""
        return self.actors[0].id.fighter or 0
