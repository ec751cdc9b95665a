"""The Discord client, which admits every interaction and hands it to its feature."""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial, wraps
from math import inf
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import InteractionType, app_commands
from discord.ext import tasks

from bot.gateway.context import Context
from bot.gateway.errors import EXPECTED, report
from bot.gateway.router import Router
from bot.gateway.runtime import Runtime, now
from bot.gateway.sync import sync_commands
from bot.model.errors import Refused, Unavailable
from bot.services import privacy
from bot.settings import Settings
from bot.storage.database import LONG_PATIENCE, time_left

log = logging.getLogger(__name__)
_DATABASE_SECONDS = 1.9  # of Discord's three, which must also cover a late commit and the reply
_GOODBYE_SECONDS = 8  # within the ten that Docker allows

P = ParamSpec("P")
Handler = Callable[..., Awaitable[None]]
AnyHandler = TypeVar("AnyHandler", bound=Handler)


class DiceBot(discord.AutoShardedClient):
    def __init__(self, settings: Settings, rng: random.Random | None = None) -> None:
        shards: dict[str, Any] = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
        # An interaction carries all that the bot needs. With no intents, a server costs no memory.
        super().__init__(
            intents=discord.Intents.none(), max_messages=None, allowed_mentions=discord.AllowedMentions.none(), **shards
        )
        self.settings = settings
        self.runtime = Runtime(settings, rng)
        self.store = self.runtime.store
        self.presses: Router[Context] = Router()
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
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

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        action = self.presses.parse(interaction.custom_id or "")
        handler = self.presses.handler_of(action) if action else _unknown_button
        try:
            await self.answer(interaction, type(action).__name__, handler, action)
        except Exception as error:
            await self.tree.on_error(interaction, error)

    async def answer(
        self, interaction: Interaction, name: str, handler: Handler, /, *args: Any, **options: Any
    ) -> None:
        """Run the handler of a command or a press. A mistake or a refusal is an answer too, and not an error."""
        began = time.perf_counter()
        context = interaction.extras["context"] = Context(interaction, self.runtime)
        time_left.set(lambda: inf if context.is_acknowledged else began + _DATABASE_SECONDS - time.perf_counter())
        if task := asyncio.current_task():
            self._in_flight[task] = name, began
            task.add_done_callback(self._finished)
        try:
            if not self.runtime.throttle.allows(interaction.user.id):
                raise Refused("That is a lot of commands at once. Wait a few seconds, and try again.")
            await context.take_seat(even_cut_off=hasattr(handler, "even_cut_off"))
            await handler(context, *args, **options)
        except EXPECTED as error:
            await self.fail(interaction, error)

    async def fail(self, interaction: Interaction, error: Exception) -> None:
        context = interaction.extras.get("context") or Context(interaction, self.runtime)
        self.runtime.metrics.failures.labels(await report(context, error)).inc()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        name, began = self._in_flight.pop(task)
        self.runtime.metrics.seconds.labels(name).observe(time.perf_counter() - began)


Interaction = discord.Interaction[DiceBot]


def answered(
    handler: Callable[Concatenate[Context, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Make a slash command of a handler, whose other parameters are its options."""

    @wraps(handler)
    async def run(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        name = f"/{interaction.command and interaction.command.qualified_name}"
        await interaction.client.answer(interaction, name, handler, *args, **options)

    return run


def even_cut_off(handler: AnyHandler) -> AnyHandler:
    """Mark a handler that runs even while the database is down, under the last known rules and with no sheet."""
    vars(handler)["even_cut_off"] = True
    return handler


@even_cut_off
async def _unknown_button(context: Context, action: None) -> None:
    raise Refused("This bot does not know that button. Run the command again for a fresh one.")


class _Tree(app_commands.CommandTree[DiceBot]):
    async def on_error(self, interaction: Interaction, error: Exception, /) -> None:
        await self.client.fail(interaction, error)
