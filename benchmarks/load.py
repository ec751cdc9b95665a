"""The real process on the stand-in, beside a bot that does nothing. Linux only."""

import asyncio
import gc
import os
import sqlite3
import statistics
import sys
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from tests.stand_in.server import NoResponse, StandIn
from tests.stand_in.wire import GUILD, Origin

IN_FLIGHT = 50
USERS = 2_000
SERVERS = 200
ROLLS = int(os.environ.get("ROLLS", 100_000))
TURNS = 10
DICE = [f"{dice}D{pips}{test}" for dice in range(2, 9) for pips in ("", "+1", "+2") for test in ("", " vs 15 dodge")]
HEAVIEST = ["1000D vs 3500", "500d100", "65d20ro1kh38", "d640*d640", "155d20+155d12"]


class Run:
    """One bot's process, and what its rolls have cost so far."""

    def __init__(self, discord: StandIn, pid: int) -> None:
        self.discord = discord
        self.pid = pid
        self.latencies: list[float] = []
        self.cpu_ms: list[float] = []
        self.megabytes: list[float] = []
        self.missed = 0

    def usage(self) -> tuple[float, float]:
        stat = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK"), int(stat[21]) * os.sysconf(
            "SC_PAGESIZE"
        ) / 1e6

    async def turn(self, rolls: int) -> None:
        todo = iter(range(rolls))
        before, _ = self.usage()

        async def keep_rolling() -> None:
            for n in todo:
                origin = Origin(user=1 + n % USERS, guild=GUILD + n % SERVERS)
                try:
                    reply = await self.discord.command("roll", origin, {"dice": DICE[n % len(DICE)]})
                    self.latencies.append(1000 * reply.latency)
                    self.missed += reply.message.private or "not saved" in reply.message.text
                except NoResponse:
                    self.missed += 1

        gc.disable()  # the rig's own pauses would show in the p99
        await asyncio.gather(*(keep_rolling() for _ in range(IN_FLIGHT)))
        gc.enable()
        self.discord.rest.interactions.clear()
        after, megabytes = self.usage()
        self.cpu_ms.append(1000 * (after - before) / rolls)
        self.megabytes.append(megabytes)

    def report(self, name: str, floor: "Run") -> None:
        cuts = statistics.quantiles(self.latencies, n=100)
        cpu = statistics.mean(self.cpu_ms)
        memory = f"{self.megabytes[0]:.0f} to {self.megabytes[-1]:.0f}"
        ratio = cpu / statistics.mean(floor.cpu_ms)
        print(f"{name:<26}{cpu:>8.3f}{ratio:>7.2f}{cuts[49]:>9.0f}{cuts[98]:>9.0f}{memory:>12}{self.missed:>8}")


async def beside_heavy_odds(run: Run) -> float:
    """Return the slowest /roll, in milliseconds, while five people ask for odds near the limit."""
    asking = asyncio.gather(*(run.discord.slash("odds", Origin(user=n), dice=d) for n, d in enumerate(HEAVIEST, 1)))
    slowest = 0.0
    for user in range(100, 10**6):
        if asking.done():
            break
        slowest = max(slowest, (await run.discord.command("roll", Origin(user=user), {"dice": "4D"})).latency)
    if any(message.private for message in await asking):
        raise SystemExit("One of the heavy odds was refused.")
    return 1000 * slowest


def multiply_rolls(path: Path, times: int) -> int:
    """Copy the stored rolls under older ids, and return how many there are."""
    with closing(sqlite3.connect(path)) as database, database:
        (newest,) = database.execute("SELECT min(id) FROM rolls").fetchone()
        rest = "made, place, channel, user_id, visibility, revealed, tally, data"
        for copy in range(1, times):
            insert = f"INSERT INTO rolls (id, {rest}) SELECT id - ?, {rest} FROM rolls WHERE id >= ?"
            database.execute(insert, ((times - copy) << 40, newest))
        return int(database.execute("SELECT count(*) FROM rolls").fetchone()[0])


async def main(folder: Path) -> None:
    async with AsyncExitStack() as stack:

        async def start(*command: str, **settings: str) -> Run:
            discord = await stack.enter_async_context(StandIn())
            return Run(discord, (await discord.start(*command, **settings)).pid)

        floor = await start(sys.executable, str(Path(__file__).with_name("noop_bot.py")))
        url = os.environ.get("BENCHMARK_DATABASE_URL") or f"sqlite:///{folder / 'bot.db'}"
        ours = await start(DATABASE_URL=url)
        print(f"{'':<26}{'CPU, ms':>8}{'ratio':>7}{'p50, ms':>9}{'p99, ms':>9}{'MB':>12}{'missed':>8}")
        for name in (f"{ROLLS:,} rolls", "ten times stored"):
            for _ in range(TURNS):  # in turns, so that the machine's moods fall on both
                for run in (floor, ours):
                    await run.turn(ROLLS // TURNS)
            floor.report("do-nothing bot", floor)
            ours.report(name, floor)
            if name == "ten times stored" or not url.startswith("sqlite"):
                break
            multiply_rolls(folder / "bot.db", 10)
            floor = Run(floor.discord, floor.pid)
            ours = Run(ours.discord, ours.pid)
        began = time.perf_counter()
        slowest = await beside_heavy_odds(ours)
        print(f"Slowest /roll during {time.perf_counter() - began:.1f} s of heavy odds: {slowest:.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)  # away from any .env
        uvloop.run(main(Path(scratch)))
