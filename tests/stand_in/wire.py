"""Discord's objects, as far as the bot looks at them."""

import asyncio
import itertools
import re
import time
from dataclasses import dataclass, field

from tests.stand_in import limits

APP, USER, GUILD, CHANNEL = (10**17 + (n << 22) for n in range(1, 5))
USE_EXTERNAL_APPS = 1 << 50
MEMBER = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 31 | USE_EXTERNAL_APPS
MANAGER = MEMBER | 1 << 5
STAMP = "2026-01-01T00:00:00+00:00"
_serial = itertools.count()


def new_id(ahead=0.0):
    """Return an id that was made now, or by a clock that is so many seconds ahead."""
    return int((time.time() + ahead) * 1000 - 1420070400000) << 22 | next(_serial) % 2**22


@dataclass(frozen=True)
class Origin:
    """Who acts, and where. A guild of None is a DM."""

    user: int = USER
    guild: int | None = GUILD
    permissions: int = MEMBER
    user_install: bool = False
    thread: int | None = None
    is_voice: bool = False
    roles: tuple = ()
    forced_private: bool = False
    lacks: tuple = ()  # keys that the event's channel is sent without
    locale: str = "en-US"
    guild_locale: str = "en-US"
    age: float = 0.0  # seconds by which the event is late, as after a resume

    @property
    def channel(self):
        if self.thread:
            return self.thread
        return CHANNEL + self.guild - GUILD if self.guild else self.user + 1


@dataclass
class Message:
    channel: int
    flags: int = 0
    id: int = field(default_factory=new_id)
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    allowed_mentions: dict | None = None
    notified: list = field(default_factory=list)  # by its first version, since an edit notifies nobody
    attachments: list = field(default_factory=list)
    deleted: bool = False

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
    def points(self):
        """How many Character Points it shows, as pictures or in digits."""
        return self.text.count("Point **") + len(re.findall(r"<:point_[1-5]:", self.text))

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
    original: Message | None = None
    followups: list = field(default_factory=list)
    started: float = field(default_factory=time.perf_counter)
    latency: float = 0.0
    deferred: bool = False
    answered_with: int = 0  # the type of its callback
    data: dict | None = None  # of a modal or of choices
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
            "locale": origin.locale,
            "context": 0 if guild else 2 if origin.user_install else 1,
            "app_permissions": str(MEMBER - USE_EXTERNAL_APPS),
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
        member = {"user": user(origin.user), "roles": list(map(str, origin.roles)), "joined_at": STAMP, "flags": 0}
        channel = thread(origin) if origin.thread else text_channel(guild)
        if origin.is_voice:
            channel["type"] = 2
        return event | {
            "guild_id": str(guild),
            "guild": {"id": str(guild), "locale": origin.guild_locale, "features": []},
            "guild_locale": origin.guild_locale,
            "channel": {key: value for key, value in channel.items() if key not in origin.lacks},
            "member": member | {"permissions": str(origin.permissions)},
        }


def user(id):
    return {"id": str(id), "username": f"user{id % 10000}", "discriminator": "0", "avatar": None, "bot": id == APP}


def text_channel(guild):
    return {"id": str(Origin(guild=guild).channel), "type": 0, "guild_id": str(guild), "name": "table", "position": 0}


def thread(origin):
    archive = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": STAMP, "locked": False}
    where = {"id": str(origin.thread), "parent_id": text_channel(origin.guild)["id"], "guild_id": str(origin.guild)}
    return where | {
        "type": 11,
        "name": "aside",
        "owner_id": "1",
        "message_count": 1,
        "member_count": 1,
        "thread_metadata": archive,
    }
