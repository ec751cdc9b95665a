"""Who is asking, where, under which rules and with which sheet."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.model.house import Campaign, HouseRules, Location, PlaceSettings
from bot.model.ids import UserId
from bot.model.sheets import Sheet
from core import Rules
from core.combat.records import Actor, Exchange
from core.health.wounds import Health
from core.notation.heeding import Means
from core.notation.requests import NOBODY, Request, Roller, Visibility
from core.notes import Note


@dataclass(slots=True)
class Requester:
    """The person who sent a command or pressed a button, with the rules and the sheet that hold for them there.

    `cut_off` means that the database did not answer: the rules are the last known, and there is no sheet.
    """

    user: UserId
    display_name: str
    roles: Collection[int]
    manages_server: bool
    where: Location
    in_server: bool
    place: PlaceSettings
    house: HouseRules
    sheet: Sheet | None
    cut_off: bool = False
    damaged: Sheet | None = None  # the active sheet, if that cannot be read
    is_dice_only: bool = False  # the host has turned off sheets and fights

    @property
    def rules(self) -> Rules:
        return self.house.rules

    @property
    def campaign(self) -> Campaign | None:
        return self.house.campaign

    @property
    def is_in_a_fight(self) -> bool:
        """Whether this channel has one, or the channel of this thread."""
        if self.is_dice_only:
            return False
        return self.where.channel in self.place.fights or self.where.parent in self.place.fights

    @property
    def actor(self) -> Actor | None:
        return self.sheet.actor if self.sheet else None

    @property
    def who(self) -> str:
        return self.sheet.character.name if self.sheet else self.display_name

    def roller(self) -> Roller:
        return self.sheet.actor.roller() if self.sheet else NOBODY

    @property
    def unhurt(self) -> Actor | None:
        """The active sheet for a first reading, which is only to see whether a roll is by name."""
        return self.sheet.actor.with_health(Health()) if self.sheet else None

    def means(self, actor: Actor | None, visibility: Visibility) -> Means:
        """Return what this person's own roll can do: a DM has no GM to keep a secret, and a point must be there."""
        has_fate = self.rules.fate_name != "none" and not (actor and actor.character.fate_points == 0)
        return Means(("me", "gm", "blind") if self.in_server else ("me",), visibility, "ask" if has_fate else "none")

    def checked(self, request: Request) -> Request:
        """Add a warning to a request if the house rules could not be loaded."""
        is_in_doubt = self.cut_off or self.place.damaged
        return replace(request, notes=(*request.notes, Note("rules_unchecked"))) if is_in_doubt else request

    def with_warning_on_first_roll(self, exchange: Exchange) -> Exchange:
        """Add that warning to an exchange."""
        first, *rest = exchange.rolls
        result = replace(first.result, request=self.checked(first.result.request))
        return replace(exchange, rolls=(first._replace(result=result), *rest))
