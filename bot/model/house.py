"""The rules and the GM of a server, a channel or a thread."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from core import Rules
from core.d6.rules import layered

SERVER = 0
"""The scope of a whole server. Any other scope is a channel."""


class Where(NamedTuple):
    """A server (or a DM's channel again), a channel, and a thread's parent."""

    place: int
    channel: int
    parent: int | None = None


class Mention(NamedTuple):
    """A user or a role."""

    id: int
    is_role: bool = False


class Setting(NamedTuple):
    """What one scope says. Whatever it leaves unsaid comes from the next wider one."""

    preset: str | None = None
    switches: tuple[tuple[str, Any], ...] = ()
    gm: Mention | None = None

    def changed_by(self, change: "Setting") -> "Setting":
        """Return this with whatever `change` says. A preset starts the switches afresh."""
        switches = dict(() if change.preset else self.switches) | dict(change.switches)
        return Setting(change.preset or self.preset, tuple(switches.items()), change.gm or self.gm)


Settings = Mapping[int, Setting]
"""One place's settings, by scope."""


class Place(NamedTuple):
    """All that holds throughout a server or a DM."""

    settings: Settings


class House(NamedTuple):
    """What holds in one channel."""

    preset: str
    rules: Rules
    gm: Mention | None


def house_at(settings: Settings, where: Where | None) -> House:
    """Return what holds in a channel, or with None in the server at large."""
    scopes = (SERVER, where.parent, where.channel) if where else (SERVER,)
    return _house(tuple([settings[scope] for scope in scopes if scope is not None and scope in settings]))


@lru_cache(maxsize=1024)
def _house(widest_first: tuple[Setting, ...]) -> House:
    preset, rules = layered((setting.preset, dict(setting.switches)) for setting in widest_first)
    gm = next((setting.gm for setting in reversed(widest_first) if setting.gm), None)
    return House(preset, rules, gm)
