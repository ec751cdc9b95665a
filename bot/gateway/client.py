"""The Discord client, which admits every interaction and hands it to its feature."""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec

import discord
from discord import InteractionType, app_commands
from discord.ext import tasks

from bot.gateway import fixes, sync
from bot.gateway import options as typed_options
from bot.gateway.context import Context
from bot.gateway.errors import EXPECTED, report
from bot.gateway.handlers import Handler, even_cut_off
from bot.gateway.internals import tolerate_bad_events, transformed
from bot.gateway.replies import UNDELIVERED, Expired
from bot.gateway.router import Router
from bot.gateway.runtime import Runtime, now
from bot.messages.actions import Action
from bot.messages.message import Button
from bot.model.errors import Gone, Refused, Unavailable
from bot.model.ids import FightId
from bot.services import expiry
from bot.settings import Settings
from bot.storage import dev_guilds
from bot.storage.database import Patience
from bot.workers import pool
from core import DiceError

log = logging.getLogger(__name__)
_GOODBYE_SECONDS = 8  # within the ten that Docker allows

P = ParamSpec("P")
Work = Callable[[Context], Coroutine[Any, Any, None]]


class DiceBot(discord.AutoShardedClient):
    after_a_fight_changes: Callable[[Context, FightId], Awaitable[None]]  # the fights feature gives this

    def __init__(self, settings: Settings, rng: random.Random | None, patience: Patience) -> None:
        shards: dict[str, Any] = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
        # An interaction carries all that the bot needs. With no intents, a server costs no memory.
        super().__init__(
            intents=discord.Intents.none(), max_messages=None, allowed_mentions=discord.AllowedMentions.none(), **shards
        )
        tolerate_bad_events(self)
        self.settings = settings
        self.runtime = Runtime(settings, rng, patience)
        self.store = self.runtime.store
        self.does_the_chores = 0 in (settings.shard_ids or [0])  # of several processes, one does
        self.prepares_on_login = True
        self.presses: Router[Context] = Router()
        self.presses.add(fixes.RunFixed, self._run_fixed)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        self._in_flight: dict[asyncio.Task[Any], tuple[str, float]] = {}
        self._cleared_guilds: set[int] = set()

    @property
    def invite_link(self) -> str:
        return f"https://discord.com/oauth2/authorize?client_id={self.application_id}&scope=applications.commands"

    async def setup_hook(self) -> None:
        if not self.prepares_on_login:
            return
        self.end_idle_workers.start()
        log.info("Invite the bot: %s", self.invite_link)  # first, since a sync fails where it is not yet invited
        await self.store.open()
        dev_guild = self.settings.dev_guild_id
        if not self.does_the_chores:
            self.runtime.command_ids = await sync.command_ids(self.tree, dev_guild)
            return
        self.runtime.command_ids = await sync.sync_commands(self.tree, dev_guild)
        earlier = await self.store.read(dev_guilds.all_of)
        for guild in earlier:
            await self._clear_stale_commands(guild)
        if earlier or dev_guild:
            await self.store.write(partial(dev_guilds.keep_only, guild=dev_guild))
        self.expire.start()

    async def close(self) -> None:
        """Stop listening, finish the replies under way, and then leave."""
        self.expire.cancel()
        self.end_idle_workers.cancel()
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
        """Delete what has passed HISTORY_DAYS or IDLE_DAYS, in batches that leave room for rolls."""
        settings = self.settings
        note_use = partial(expiry.note_what_is_in_use, now=now(), idle_days=settings.idle_days)
        expire = partial(expiry.expire, now=now(), history_days=settings.history_days, idle_days=settings.idle_days)
        with suppress(Unavailable):
            await self.store.write(note_use)
            while await self.store.write(expire):
                pass
            await self.store.wipe_log()

    @tasks.loop(seconds=30)
    async def end_idle_workers(self) -> None:
        await asyncio.to_thread(pool.end_idle_workers, pool.IDLE_SECONDS)

    async def on_interaction(self, interaction: Interaction) -> None:
        data: Any = interaction.data
        if interaction.type is InteractionType.application_command and data.get("guild_id"):
            await self._clear_stale_commands(int(data["guild_id"]))  # they may be older than this database's note
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        action = self.presses.parse(interaction.custom_id or "")
        try:
            await self.answer(interaction, type(action).__name__, self._pressed(action))
        except Exception as error:
            await self.tree.on_error(interaction, error)

    async def answer(self, interaction: Interaction, name: str, work: Work) -> None:
        """Do the work of a command or a press. A mistake or a refusal is an answer too, and not an error."""
        context = interaction.extras["context"] = Context(interaction, self.runtime)
        context.start_deadline()
        if task := asyncio.current_task():
            self._in_flight[task] = name, time.perf_counter()
            task.add_done_callback(self._finished)
        with context.until_answered:
            try:
                await context.run(work, self.runtime.throttle)
            except EXPECTED as error:
                await self.fail(interaction, error)
            finally:
                with suppress(Expired, *UNDELIVERED):
                    await context.stop_stalling()
            if context.is_acknowledged:
                self.runtime.lateness.proved_in_time(context.age)
            for fight_id in context.changed_fights:
                await self.after_a_fight_changes(context, fight_id)
        del interaction.extras["context"]  # a cycle would keep both until the next collection

    async def run_command(
        self, context: Context, command: typed_options.AnyCommand, options: dict[str, Any], given: dict[str, Any]
    ) -> None:
        """Run a slash command's handler. `given` are the options that were filled in, by the names that users see."""
        handler = vars(command.callback)["__wrapped__"]
        context.name = f"/{command.qualified_name}"
        await _identify(context, handler)
        try:
            options = await _with_typed_options(context, command, options, given)
            await handler(context, **options)
        except DiceError as error:
            kept = self.runtime.long_fixes
            buttons = fixes.fix_buttons(command, options, error, kept, context.interaction.id, context.source)
            await self.fail(context.interaction, error, buttons)

    def _pressed(self, action: Action | None) -> Work:
        async def run(context: Context) -> None:
            if not action:
                raise Refused(
                    "That button is from an earlier version of this bot. Run the command again for a fresh one."
                )
            handler = self.presses.handler_of(action)
            context.name = action.id_name
            await _identify(context, handler)
            await handler(context, action)

        return run

    @even_cut_off
    async def _run_fixed(self, context: Context, press: fixes.RunFixed) -> None:
        commands = {command.qualified_name: command for command in self.tree.walk_commands()}
        command = commands.get(press.command)
        if not isinstance(command, app_commands.Command):
            raise Gone
        options = fixes.fixed_options(command, press, self.runtime.long_fixes)
        context.source = press.source
        given = {option.display_name: options[option.name] for option in command.parameters if option.name in options}
        await self.run_command(context, command, options, given)

    async def _clear_stale_commands(self, guild: int) -> None:
        if guild != self.settings.dev_guild_id and guild not in self._cleared_guilds:
            self._cleared_guilds.add(guild)
            await sync.clear_commands(self.tree, guild)

    async def fail(self, interaction: Interaction, error: Exception, buttons: Sequence[Button] = ()) -> None:
        context = interaction.extras.get("context") or Context(interaction, self.runtime)
        self.runtime.metrics.failures.labels(await report(context, error, buttons)).inc()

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
        command = interaction.command
        assert isinstance(command, app_commands.Command)
        bot = interaction.client
        work = partial(bot.run_command, command=command, options=options, given=vars(interaction.namespace))
        await bot.answer(interaction, f"/{command.qualified_name}", work)

    return run


async def _with_typed_options(
    context: Context, command: typed_options.AnyCommand, filled_in: dict[str, Any], given: dict[str, Any]
) -> dict[str, Any]:
    """Return a command's options with those that were typed as text, each as its handler expects it."""
    options = typed_options.with_typed_options(command, filled_in, given)
    if options is not filled_in:
        for option in command.parameters:
            if option.autocomplete and options.get(option.name) != filled_in.get(option.name):
                options[option.name] = await transformed(context.interaction, option, options[option.name])
    return options


async def _identify(context: Context, handler: Handler) -> None:
    context.answers_privately = hasattr(handler, "privately")
    await context.identify(even_cut_off=hasattr(handler, "even_cut_off"))
    if context.requester.damaged and not vars(handler).keys() & {"even_cut_off", "needs_no_sheet"}:
        context.requester.damaged.readable()


class _Tree(app_commands.CommandTree[DiceBot]):
    async def on_error(self, interaction: Interaction, error: Exception, /) -> None:
        await self.client.fail(interaction, error)
