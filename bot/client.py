"""The Discord client. It owns the store and the dice, and admits every interaction."""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial, singledispatch, wraps
from math import inf
from typing import Any, Concatenate, ParamSpec

import discord
from discord import InteractionType, app_commands
from discord.ext import tasks

from bot.actions import Action
from bot.errors import EXPECTED, report
from bot.hosting.metrics import Metrics
from bot.hosting.sync import sync_commands
from bot.hosting.throttle import Lane, Throttle
from bot.randomness import dice_source
from bot.refusal import Refused
from bot.settings import Settings
from bot.storage import privacy
from bot.storage.database import LONG_PATIENCE, Unavailable, time_left
from bot.storage.store import Store

log = logging.getLogger(__name__)
_DATABASE_SECONDS = 1.9  # of Discord's three, which must also cover a late commit and the reply
_GOODBYE_SECONDS = 8  # within the ten that Docker allows


def now() -> int:
    """Return the time in seconds, by discord.py's clock, which simcord can wind."""
    return int(discord.utils.utcnow().timestamp())


@singledispatch
async def perform(action: Action | None, interaction: discord.Interaction[Any]) -> None:
    """Answer a press or a modal. Each command module registers the actions that it handles."""
    raise Refused("This bot does not know that button. Run the command again for a fresh one.")


class DiceBot(discord.AutoShardedClient):
    def __init__(self, settings: Settings, rng: random.Random | None = None) -> None:
        shards: dict[str, Any] = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
        # An interaction carries all that the bot needs. With no intents, a server costs no memory.
        super().__init__(
            intents=discord.Intents.none(), max_messages=None, allowed_mentions=discord.AllowedMentions.none(), **shards
        )
        self.settings = settings
        self.rng = rng or dice_source(settings.opend6_seed)
        self.store = Store(settings.database_url, shared=settings.shard_ids is not None)
        self.metrics = Metrics()
        self.quick_lane, self.slow_lane = Lane(queue=50, each=5), Lane(queue=8, each=2)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        self._throttle, self.typing_throttle = Throttle(), Throttle()  # typing must not use up a user's commands
        self._in_flight: dict[asyncio.Task[Any], tuple[str, float]] = {}

    async def setup_hook(self) -> None:
        await self.store.open()
        if 0 in (self.settings.shard_ids or [0]):  # one process does the chores
            await sync_commands(self.tree, self.settings.dev_guild_id)
            self.expire.start()
        log.info("Invite the bot: https://discord.com/oauth2/authorize?client_id=%s", self.application_id)

    async def close(self) -> None:
        """Stop listening, finish the replies under way, and then leave."""
        self.expire.cancel()
        if self._in_flight:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GOODBYE_SECONDS):
                    await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                    while self._in_flight:
                        await asyncio.wait(self._in_flight)
        await super().close()
        await self.store.close()

    @tasks.loop(hours=1)
    async def expire(self) -> None:
        """Delete what has passed HISTORY_DAYS, in batches that leave room for rolls."""
        query = partial(privacy.expire, now=now(), history_days=self.settings.history_days)
        with suppress(Unavailable):
            while await self.store.write(query, LONG_PATIENCE):
                pass

    async def answer(self, interaction: Interaction, name: str, work: Callable[[], Awaitable[None]]) -> None:
        """Do the work of a command or a press. A mistake or a refusal is an answer too, and not an error."""
        began = time.perf_counter()
        time_left.set(
            lambda: inf if interaction.response.is_done() else began + _DATABASE_SECONDS - time.perf_counter()
        )
        if task := asyncio.current_task():
            self._in_flight[task] = name, began
            task.add_done_callback(self._finished)
        try:
            if not self._throttle.allows(interaction.user.id):
                raise Refused("That is a lot of commands at once. Wait a few seconds, and try again.")
            await work()
        except EXPECTED as error:
            await self.fail(interaction, error)

    async def fail(self, interaction: Interaction, error: Exception) -> None:
        self.metrics.failures.labels(await report(interaction, error)).inc()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        name, began = self._in_flight.pop(task)
        self.metrics.seconds.labels(name).observe(time.perf_counter() - began)

    async def on_interaction(self, interaction: Interaction) -> None:
        """Route presses and modals by their id alone, so that both outlive a restart."""
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            action = Action.parse(interaction.custom_id or "")
            try:
                await self.answer(interaction, type(action).__name__, lambda: perform(action, interaction))
            except Exception as error:
                await self.tree.on_error(interaction, error)


Interaction = discord.Interaction[DiceBot]
P = ParamSpec("P")
Command = Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]


def answered(command: Command[P]) -> Command[P]:
    """Send a slash command through `DiceBot.answer`."""

    @wraps(command)
    async def run(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        name = f"/{interaction.command and interaction.command.qualified_name}"
        await interaction.client.answer(interaction, name, lambda: command(interaction, *args, **options))

    return run


class _Tree(app_commands.CommandTree[DiceBot]):
    async def on_error(self, interaction: Interaction, error: Exception, /) -> None:
        await self.client.fail(interaction, error)
