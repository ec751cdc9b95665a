"""Discord's objects, as far as the bot looks at them."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

from tests.stand_in import limits

APP, USER, GUILD, CHANNEL = (10**17 + (n << 22) for n in range(1, 5))
MEMBER = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 31
MANAGER = MEMBER | 1 << 5
STAMP = "2026-01-01T00:00:00+00:00"
ids = itertools.count(int(time.time() * 1000 - 1420070400000) << 22)


@dataclass(frozen=True)
class Origin:
    """Who acts, and where. A guild of None is a DM."""

    user: int = USER
    guild: int | None = GUILD
    permissions: int = MEMBER
    user_install: bool = False

    @property
    def channel(self):
        return CHANNEL + self.guild - GUILD if self.guild else self.user + 1


@dataclass
class Message:
    channel: int
    flags: int = 0
    id: int = field(default_factory=lambda: next(ids))
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    allowed_mentions: dict | None = None

    @property
    def private(self):
        return bool(self.flags & limits.EPHEMERAL)

    @property
    def title(self):
        return self.embeds[0]["title"]

    @property
    def text(self):
        return "\n".join([self.content, *(text for embed in self.embeds for _, text, _ in limits.embed_texts(embed))])

    @property
    def buttons(self):
        return {c["label"]: c["custom_id"] for c in limits.walk(self.components) if c["type"] == 2}

    def wire(self):
        empty = {"edited_timestamp": None, "mentions": [], "mention_roles": [], "attachments": []}
        off = {"tts": False, "pinned": False, "mention_everyone": False}
        parts = {"content": self.content, "embeds": self.embeds, "components": self.components, "flags": self.flags}
        where = {"id": str(self.id), "channel_id": str(self.channel), "author": user(APP), "timestamp": STAMP}
        return {"type": 0, **where, **parts, **empty, **off}


@dataclass
class Interaction:
    """One interaction under way. `message` is what it made or changed."""

    origin: Origin
    kind: int
    pressed: Message | None
    message: Message | None = None
    started: float = field(default_factory=time.perf_counter)
    latency: float = 0.0
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    shown: asyncio.Event = field(default_factory=asyncio.Event)

    def wire(self, id, data):
        origin, guild = self.origin, self.origin.guild
        event = {
            "id": str(id),
            "application_id": str(APP),
            "type": self.kind,
            "data": data,
            "token": f"t{id}",
            "version": 1,
            "channel_id": str(origin.channel),
            "locale": "en-US",
            "context": 0 if guild else 2 if origin.user_install else 1,
            "app_permissions": str(MEMBER),
            "entitlements": [],
            "attachment_size_limit": limits.FILE_LIMIT,
            "authorizing_integration_owners": {"1": str(origin.user)}
            if origin.user_install
            else {"0": str(guild or 0)},
        }
        if self.pressed:
            event["message"] = self.pressed.wire()
        if not guild:
            channel = {"id": str(origin.channel), "type": 1, "recipients": [user(origin.user)]}
            return event | {"user": user(origin.user), "channel": channel}
        member = {"user": user(origin.user), "roles": [], "joined_at": STAMP, "flags": 0}
        return event | {
            "guild_id": str(guild),
            "guild": {"id": str(guild), "locale": "en-US", "features": []},
            "channel": text_channel(guild),
            "member": member | {"permissions": str(origin.permissions)},
        }


def user(id):
    return {"id": str(id), "username": f"user{id % 10000}", "discriminator": "0", "avatar": None, "bot": id == APP}


def text_channel(guild):
    return {"id": str(Origin(guild=guild).channel), "type": 0, "guild_id": str(guild), "name": "table", "position": 0}
