"""How long others wait for a roll, odds or an import while one user asks for the most work that they can."""

import asyncio
import itertools
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from pathlib import Path

from sqlalchemy import Connection

import core
from benchmarks import rig
from benchmarks.states import LARGE, hero_text
from bot.storage import rolls
from bot.storage.codecs.rolls import roll_row
from bot.storage.database import Database
from tests.rolls import stored_roll
from tests.stand_in.server import StandIn
from tests.stand_in.wire import GUILD, Origin

HUGE = "25#1000d1000000"
SLOW = "25#1000d2!"
HEAVIEST_ODDS = ["1000D vs 3500", "500d100", "65d20ro1kh38", "d640*d640", "155d20+155d12"]
HOARDER = Origin(user=1)


def hoard(connection: Connection) -> None:
    results = core.roll(HUGE, random.Random(0))
    row = roll_row(
        stored_roll(HUGE, results, made=int(time.time()), place=GUILD, channel=HOARDER.channel, user=HOARDER.user)
    )
    for first in range(1, 1_000, 50):
        rolls.add_rows(connection, [row | {"id": first + number} for number in range(50)])


def at_once(count: int, send: Callable[[], Awaitable[object]]) -> Awaitable[object]:
    return asyncio.gather(*(send() for _ in range(count)))


async def slow_rolls(discord: StandIn) -> None:
    await at_once(60, lambda: discord.slash("roll", Origin(user=2), dice=SLOW))


async def presses(discord: StandIn) -> None:
    roll = await discord.slash("roll", Origin(user=3), dice=SLOW)
    await at_once(60, lambda: discord.press(roll, "Oppose", Origin(user=4)))


async def histories(discord: StandIn) -> None:
    await at_once(60, lambda: discord.slash("history", Origin(user=5, guild=GUILD)))


async def exports(discord: StandIn) -> None:
    await at_once(20, lambda: discord.slash("privacy export", HOARDER))
    await asyncio.sleep(3)  # for its later parts


async def downloads(discord: StandIn) -> None:
    page = await discord.slash("history", Origin(user=6))
    await at_once(20, lambda: discord.press(page, "Download CSV", Origin(user=6)))


async def heavy_odds(discord: StandIn) -> None:
    await asyncio.gather(*(discord.slash("odds", Origin(user=7), dice=dice) for dice in HEAVIEST_ODDS))


async def power_odds(discord: StandIn) -> None:
    caster = Origin(user=8)
    sheet = "Ur\nPerception 990D, control 990D, sense 990D, alter 990D"
    await discord.press(await discord.import_text(sheet, caster), "Save", caster)
    rolls = ", ".join(f"{skill} vs target perception" for skill in ("control", "sense", "alter"))
    await discord.slash("character power", caster, name="Storm", roll=rolls)
    await at_once(5, lambda: discord.slash("odds", caster, dice="Storm", target="Ur"))


async def imports(discord: StandIn) -> None:
    texts = [f"[Kira]\nAgility{' ' * 20_000}3D", f"{'a.' * 9_900}b = 1", *(hero_text(name, LARGE) for name in "AB")]
    await asyncio.gather(*(discord.import_text(text, Origin(user=9)) for text in texts))


async def seconds_of(answer: Awaitable[object]) -> float:
    began = time.perf_counter()
    await answer
    return time.perf_counter() - began


async def heavy_work_of_others(discord: StandIn, others: Iterator[Origin], working: asyncio.Task[None]) -> float:
    """Return the longest that anyone else waited for odds or an import."""
    waits = [0.0]
    while not working.done():
        waits.append(await seconds_of(discord.slash("odds", next(others), dice="4D")))
        waits.append(await seconds_of(discord.import_text("Tam: Agility 3D", next(others))))
        await asyncio.sleep(0.1)
    return max(waits)


async def main(folder: Path) -> None:
    url = f"sqlite:///{folder / 'bot.db'}"
    database = Database(url)
    await database.open()
    await database.write(hoard, None)
    await database.close()
    others = (Origin(user=user, guild=GUILD + 1) for user in itertools.count(100))
    async with AsyncExitStack() as stack:
        ours = await rig.start_ours(stack, url)
        for work in (slow_rolls, presses, histories, exports, downloads, heavy_odds, power_odds, imports):
            run = rig.Run(ours.discord, ours.pid)
            working = asyncio.create_task(work(ours.discord))
            heavy = asyncio.create_task(heavy_work_of_others(ours.discord, others, working))
            while not working.done():
                await run.timed(ours.discord.command("roll", next(others), {"dice": "4D"}))
                await asyncio.sleep(0.01)
            working.result()
            print(
                f"{work.__name__}: of {len(run.latencies_ms)} other rolls, slowest {max(run.latencies_ms):.0f} ms, "
                f"{run.missed} were missed or unsaved; slowest odds or import {1000 * await heavy:.0f} ms; "
                f"at most {run.megabytes('VmHWM'):.0f} MiB so far"
            )


if __name__ == "__main__":
    rig.run(main)
