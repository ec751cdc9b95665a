"""/healthz and /metrics."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.gateway.client import DiceBot
from bot.model.errors import Unavailable


@asynccontextmanager
async def serve_health(host: str, port: int, current: Callable[[], DiceBot]) -> AsyncIterator[None]:
    """Serve both pages about the bot that `current` gives, which is a new one after each failed start."""

    async def healthz(_: web.Request) -> web.Response:
        bot = current()
        if not bot.is_ready() or _connected(bot) < len(bot.shards):
            return web.Response(status=503, text="not connected to Discord\n")
        try:
            await bot.store.prove_working(patience=2)
        except Unavailable:
            return web.Response(status=503, text="the database cannot save a roll\n")
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        bot = current()
        bot.runtime.metrics.shards.set(_connected(bot))
        return web.Response(
            body=generate_latest(bot.runtime.metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()


def _connected(bot: DiceBot) -> int:
    return sum(not shard.is_closed() for shard in bot.shards.values())
