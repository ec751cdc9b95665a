"""What lasts for as long as the bot runs."""

import random
from collections.abc import Mapping

import discord

from bot.gateway.fixes import RunFixed
from bot.gateway.lateness import Lateness
from bot.gateway.metrics import Metrics
from bot.gateway.recent import Recent
from bot.gateway.redrawing import Latest, Posted
from bot.gateway.throttle import Throttle
from bot.randomness import dice_source
from bot.settings import Settings
from bot.storage.database import Patience
from bot.storage.store import Store
from bot.workers.pool import Caps, Workers
from bot.workers.queue import FairQueue


def now() -> int:
    """Return the time in seconds, by discord.py's clock, which simcord can wind."""
    return int(discord.utils.utcnow().timestamp())


class Runtime:
    def __init__(self, settings: Settings, rng: random.Random | None, patience: Patience) -> None:
        self.settings = settings
        self.rng = rng or dice_source(settings.opend6_seed)
        self.store = Store(settings.database_url, patience, shared=settings.shard_ids is not None)
        self.metrics = Metrics()
        self.workers = Workers(Caps(settings.job_seconds, settings.job_megabytes))
        self.downloads = FairQueue(at_once=2, each=1)  # each holds a file in memory
        self.throttle = Throttle()
        self.typing_throttle = Throttle()  # typing must not use up a user's commands
        self.lateness = Lateness()
        self.posted: Recent[Posted] = Recent()  # by the id of what each shows
        self.latest = Latest()
        self.long_fixes: Recent[RunFixed] = Recent()
        self.have_rolled: Recent[bool] = Recent()  # by place and user, which spares asking the database
        self.emojis: Mapping[str, str] = {}
        self.command_ids: Mapping[str, int] = {}
