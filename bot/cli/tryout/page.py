"""simcord's preview page, made to behave as a Discord channel does. This leans on its internals."""

from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.resources import files
from typing import Any

import discord
import simcord
from aiohttp import web
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

from bot.cli.tryout.table import Table
from bot.gateway.client import DiceBot
from bot.hosting.dice_art import draw_faces

_ADDED_TO = {"/app.js": "page.js", "/preview.css": "page.css"}


class Env(simcord.Env):
    """simcord's world, on today's date. Its clock stands still unless it is wound."""

    def __init__(self, bot: DiceBot) -> None:
        super().__init__(bot, shard_count=1, check_errors=False, settle_timeout=30)
        self.backend.clock._epoch = datetime.now(UTC)

    def wind_clock(self) -> None:
        self.backend.advance_clock(max(0, (datetime.now(UTC) - self.now()).total_seconds()))


class Page(Preview):
    def __init__(self, table: Table, port: int) -> None:
        super().__init__(
            table.env,
            table.channel,
            tuple(table.people.values()),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=_emoji_pictures(table.bot),
            port=port,
        )
        self._table = table
        self._wanted_port = port
        self._server = _Server(self, port)
        _FIELD_POLICIES["embed_description"]["mentions"] = True  # Discord shows names there too

    async def __aenter__(self) -> Preview:
        try:
            return await super().__aenter__()
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            cure = "Give another with --port, or leave that out to take any free one."
            raise OSError(f"Port {self._wanted_port} is in use, or is not yours to use. {cure}") from None

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """Aim at no one message, so that the page stays at the end of the channel."""

    def _publish(self, page: Any, **why: Any) -> None:
        self.capture_time = datetime.now(UTC)  # what "2 minutes ago" is counted from
        super()._publish(page, **why)

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        assert isinstance(self.env, Env)
        self.env.wind_clock()
        prepared = super()._prepare_action(page, kind, body)
        table = self._table

        async def run_typed(action: Any, cursor: int) -> Any:
            command = await table.read_typed(page.viewer, body["content"])
            if not command:
                return finish(action, cursor)
            return await self._run_interaction_action(page, action, cursor, command, republish_all=True)

        async def start_fight(action: Any, cursor: int) -> Any:
            await table.start_fight()
            action.interaction = None  # several people acted, and none of it was this viewer's press
            return finish(action, cursor)

        def finish(action: Any, cursor: int) -> Any:
            receipt = self._finish_action(page, action, "settled", cursor)
            self._publish_message_pages()
            return receipt

        if kind == "click" and str(body.get("target_id")) == str(table.welcome):
            return start_fight
        return run_typed if kind == "send_message" else prepared


class _Server(PreviewServer):
    async def _static(self, request: Any) -> Any:
        if "X-Simcord-Capability" in request.headers and not self._authorized(request):
            raise web.HTTPUnauthorized  # page.js asks, so that it can explain an address that is wrong
        response: web.Response = await super()._static(request)
        if name := _ADDED_TO.get(request.path):
            response.text = f"{response.text}\n{files(__package__).joinpath(name).read_text('utf-8')}"
        return response


def _emoji_pictures(bot: DiceBot) -> dict[str, tuple[str, bytes]]:
    """simcord keeps an emoji's name but not its picture, so the page is given those by their addresses."""
    ids = {name: discord.PartialEmoji.from_str(emoji).id for name, emoji in bot.runtime.emojis.items()}
    return {f"{CDN_BASE}/emojis/{ids[name]}.png": (f"{name}.png", picture) for name, picture in draw_faces().items()}
