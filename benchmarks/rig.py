"""A bot's real process on its own stand-in, and what it has used. Linux only."""

import asyncio
import gc
import os
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvloop

from bot.ui.faces import FACES
from tests.stand_in.server import NoResponse, StandIn
from tests.stand_in.wire import Interaction

IN_FLIGHT = 50


class Run:
    def __init__(self, discord: StandIn, pid: int) -> None:
        self.discord = discord
        self.pid = pid
        self.latencies_ms: list[float] = []
        self.missed = 0

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads and its workers."""
        return _cpu_seconds_of(self.pid)

    def megabytes(self, field: str = "VmRSS") -> float:
        """Mebibytes resident now, or with VmHWM at the most."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) / 1024

    async def burst(self, count: int, send: Callable[[StandIn, int], Awaitable[Interaction]]) -> float:
        """Send so many commands, `IN_FLIGHT` at a time, and return the milliseconds of CPU for each."""
        todo = iter(range(count))

        async def keep_sending() -> None:
            for number in todo:
                await self.timed(send(self.discord, number))

        before = self.cpu_seconds
        gc.disable()  # the rig's own pauses would show in the p99
        await asyncio.gather(*(keep_sending() for _ in range(IN_FLIGHT)))
        gc.enable()
        self.discord.rest.interactions.clear()
        return 1000 * (self.cpu_seconds - before) / count

    async def timed(self, command: Awaitable[Interaction]) -> None:
        try:
            reply = await command
        except NoResponse:
            self.missed += 1
        else:
            self.latencies_ms.append(1000 * reply.latency)
            self.missed += reply.message.private or "not saved" in reply.message.text


def _cpu_seconds_of(pid: int) -> float:
    seconds = 0.0
    for thread in Path(f"/proc/{pid}/task").glob("*"):
        with suppress(OSError):  # it has just ended
            seconds += int((thread / "schedstat").read_text().split()[0]) / 1e9
            seconds += sum(_cpu_seconds_of(int(child)) for child in (thread / "children").read_text().split())
    return seconds


async def start_ours(stack: AsyncExitStack, url: str, commands: str = "all") -> Run:
    """Start the bot on an application that has no emojis yet, and wait until it has made them."""
    discord = await stack.enter_async_context(StandIn())
    discord.rest.emojis.clear()
    process = await discord.start(DATABASE_URL=url, COMMANDS=commands)
    await discord.until(lambda: len(discord.rest.emojis) == len(FACES))
    return Run(discord, process.pid)


async def start_floor(stack: AsyncExitStack) -> Run:
    discord = await stack.enter_async_context(StandIn())
    process = await discord.start(sys.executable, str(Path(__file__).with_name("noop_bot.py")))
    return Run(discord, process.pid)


def run(main: Callable[[Path], Coroutine[Any, Any, None]]) -> None:
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)  # away from any .env
        uvloop.run(main(Path(scratch)))
