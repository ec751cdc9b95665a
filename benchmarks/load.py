"""CPU and memory for stored rolls, beside a bot that does nothing. Name rows as arguments to run only those."""

import os
import random
import statistics
import sys
from contextlib import AsyncExitStack, nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from benchmarks import rig
from bot.model.house import Campaign
from bot.storage import campaigns, sheets
from bot.storage.database import Database
from core import Character
from core.sheets.entries import Entry
from core.sheets.skills import SKILLS
from tests.postgres import Postgres
from tests.stand_in.server import StandIn
from tests.stand_in.wire import GUILD, Interaction, Origin

SERVERS = 200
BURSTS = int(os.environ.get("BURSTS", 10))
TESTS = ("", " vs 15 dodge")
DICE = [f"{dice}D{pips}{test}" for dice in range(2, 9) for pips in ("", "+1", "+2") for test in TESTS]
ATTRIBUTES = ("Agility", "Strength", "Mechanical", "Knowledge", "Perception", "Technical")


class Load(NamedTuple):
    users: int = 2_000
    with_sheets: int = 0
    postgresql: bool = False
    campaigns: bool = False


LOADS = {
    "codes": Load(),
    "names": Load(with_sheets=1_000),
    "campaigns": Load(campaigns=True),
    "postgresql": Load(postgresql=True),
    "postgresql-names": Load(with_sheets=1_000, postgresql=True),
    "sheets": Load(users=5_000, with_sheets=5_000),
}


def origin(number: int) -> Origin:
    return Origin(user=1 + number, guild=GUILD + number % SERVERS)


def players(load: Load) -> range:
    return range(0, load.users, load.users // load.with_sheets) if load.with_sheets else range(0)


def prepare(connection: Connection, load: Load) -> None:
    """Give each server any campaign, and each player a sheet of 50 entries like nobody else's."""
    for number in range(SERVERS * load.campaigns):
        first = origin(number)
        campaigns.put(connection, first.guild, Campaign(1 + number, "Long Dark", (first.channel,), (first.user,)))
    for number in players(load):
        rng = random.Random(number)
        skills = ["dodge", *rng.sample(sorted(SKILLS - {"dodge"}), 43)]
        entries = [Entry(name, "attribute", rng.randint(2, 4), rng.randrange(3)) for name in ATTRIBUTES]
        entries += [
            Entry(name, "skill", rng.randint(4, 7), rng.randrange(3), rng.choice(ATTRIBUTES)) for name in skills
        ]
        player = origin(number)
        sheet = sheets.add(connection, player.user, Character(f"Hero {number}", tuple(entries), 5, 1))
        sheets.activate(connection, player.user, sheet, player.channel)


async def measure(name: str, load: Load, url: str) -> None:
    by_name = players(load)

    async def roll(discord: StandIn, number: int) -> Interaction:
        dice = f"dodge{TESTS[number % 3 == 0]}" if number in by_name else DICE[number % len(DICE)]
        return await discord.command("roll", origin(number), {"dice": dice})

    if by_name or load.campaigns:
        database = Database(url)
        await database.open()
        await database.write(partial(prepare, load=load), None)
        await database.close()
    async with AsyncExitStack() as stack:
        floor = await rig.start_floor(stack)
        ours = await rig.start_ours(stack, url)
        # In turns, so that the machine's moods fall on both.
        turns = [(await floor.burst(load.users, roll), await ours.burst(load.users, roll)) for _ in range(BURSTS)]
        ratios = [mine / least for least, mine in turns]
        cuts = statistics.quantiles(ours.latencies_ms, n=100)
        print(
            f"{name}: {statistics.median(turn[1] for turn in turns):.2f} ms of CPU, {statistics.median(ratios):.2f}x "
            f"the floor's (first burst {ratios[0]:.2f}x, worst {max(ratios):.2f}x); p50 {cuts[49]:.0f} ms, "
            f"p99 {cuts[98]:.0f} ms; {ours.megabytes():.0f} MiB beside {floor.megabytes():.0f}; {ours.missed} missed"
        )


async def main(folder: Path) -> None:
    for name in sys.argv[1:] or LOADS:
        with Postgres() if LOADS[name].postgresql else nullcontext() as server:
            await measure(name, LOADS[name], server.new_database() if server else f"sqlite:///{folder / name}.db")


if __name__ == "__main__":
    rig.run(main)
