"""The rules, the GM and the campaign of a server, a channel or a thread."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple

from bot.model.ids import CampaignId, ChannelId, PlaceId, Scope, UserId
from core import Rules
from core.d6.rules import layered
from core.sheets.imports import Skills

SERVER: Final = 0
"""The scope of a whole server. Any other scope is a channel or a campaign."""
AUTO: Final = "auto"
"""The language of a table that has chosen none."""
Apply = Literal["gm", "auto"]
_NAMES_KEPT = 100


class Location(NamedTuple):
    """A server (or a DM's channel again), a channel, and a thread's parent."""

    place: PlaceId
    channel: ChannelId
    parent: ChannelId | None = None


class Mention(NamedTuple):
    """A user or a role. A client that has not seen a user shows their mention as a raw id, so their name is kept."""

    id: int
    is_role: bool = False
    name: str = ""


class Customs(NamedTuple):
    """How a table runs, whatever game it plays. These are set as switches are, but no preset touches them."""

    apply: Apply = "gm"
    ping: bool = False
    language: str = AUTO


class Setting(NamedTuple):
    """What one scope says. Whatever it leaves unsaid comes from the next wider one."""

    preset: str | None = None
    switches: tuple[tuple[str, Any], ...] = ()
    gm: Mention | None = None

    def changed_by(self, change: "Setting") -> "Setting":
        """Return this with whatever `change` says. A preset starts the switches afresh."""
        kept = {name: value for name, value in self.switches if not change.preset or name in Customs._fields}
        switches = kept | dict(change.switches)
        return Setting(change.preset or self.preset, tuple(switches.items()), change.gm or self.gm)


Settings = Mapping[int, Setting]
"""One place's settings, by scope."""


class Campaign(NamedTuple):
    """`scopes` are the channels that it covers, and `SERVER` if it covers the rest."""

    id: CampaignId
    name: str
    scopes: tuple[Scope, ...]
    gms: tuple[UserId, ...]
    names: tuple[tuple[UserId, str], ...] = ()  # of its GMs and players, the latest seen last
    skills: Skills = "totals"  # how its last import was read

    def mention(self, user: UserId) -> Mention:
        return Mention(user, name=dict(self.names).get(user, ""))

    def knowing(self, user: UserId, name: str) -> "Campaign":
        """Return this campaign with someone's name as it is now."""
        if (user, name) in self.names:
            return self
        return self._replace(names=(*self.without(user).names, (user, name))[-_NAMES_KEPT:])

    def without(self, user: UserId) -> "Campaign":
        names = tuple(known for known in self.names if known[0] != user)
        return self._replace(gms=tuple(gm for gm in self.gms if gm != user), names=names)


class PlaceSettings(NamedTuple):
    """All that holds throughout a server or a DM. `fights` are the channels that have one.

    `damaged` are the scopes whose rules cannot be read. A campaign that cannot be read is played nowhere.
    """

    settings: Settings
    campaigns: tuple[Campaign, ...] = ()
    fights: frozenset[int] = frozenset()
    damaged: tuple[Scope, ...] = ()

    def campaign_of(self, scope: Scope | None) -> Campaign | None:
        return next((campaign for campaign in self.campaigns if scope in campaign.scopes), None)

    def campaign_at(self, where: Location) -> Campaign | None:
        """Return a channel's own campaign, or else its parent's, or else the server's."""
        if not self.campaigns:
            return None
        return self.campaign_of(where.channel) or self.campaign_of(where.parent) or self.campaign_of(SERVER)


class HouseRules(NamedTuple):
    """What holds in one channel."""

    preset: str
    rules: Rules
    gm: Mention | None
    campaign: Campaign | None = None
    customs: Customs = Customs()


def house_at(place: PlaceSettings, where: Location) -> HouseRules:
    """Return what holds in a channel."""
    campaign = place.campaign_at(where)
    return house_of(place, (SERVER, campaign and campaign.id, where.parent, where.channel), campaign)


def house_of(
    place: PlaceSettings, widest_first: Iterable[int | None] = (SERVER,), campaign: Campaign | None = None
) -> HouseRules:
    """Return what these scopes say between them."""
    settings = place.settings
    return _house(
        tuple([settings[scope] for scope in widest_first if scope is not None and scope in settings]), campaign
    )


@lru_cache(maxsize=1024)
def _house(widest_first: tuple[Setting, ...], campaign: Campaign | None) -> HouseRules:
    preset, rules = _layered(tuple(setting._replace(gm=None) for setting in widest_first))
    gm = next((setting.gm for setting in reversed(widest_first) if setting.gm), None)
    customs = {name: value for setting in widest_first for name, value in setting.switches if name in Customs._fields}
    return HouseRules(preset, rules, gm, campaign, Customs(**customs))


@lru_cache(maxsize=256)
def _layered(widest_first: tuple[Setting, ...]) -> tuple[str, Rules]:
    """Tables with like rules share one `Rules`, which the caches on a roll's path then need not compare."""
    return layered(
        (setting.preset, {name: value for name, value in setting.switches if name not in Customs._fields})
        for setting in widest_first
    )
