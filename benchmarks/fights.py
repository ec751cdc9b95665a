"""What a fight's commands cost, one at a time: in stored rolls' worth of CPU, and in round trips to PostgreSQL."""

import asyncio
import itertools
import statistics
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from benchmarks import rig
from tests.fighting import KIRA
from tests.postgres import Postgres
from tests.stand_in.server import StandIn
from tests.stand_in.wire import GUILD, MANAGER, Message, Origin

TABLES = 12  # each has users of its own, so that none is throttled
BATCHES = 7
_guilds = itertools.count(GUILD + 1)
_users = itertools.count(1_000)

Meter = Callable[[], float]


class Table:
    """A server with four players in a fight against some thugs, and a tracker that the bot can still edit."""

    def __init__(self, discord: StandIn) -> None:
        self.discord = discord
        guild = next(_guilds)
        self.gm = Origin(next(_users), guild, MANAGER)
        self.players = [Origin(next(_users), guild) for _ in range(4)]

    async def begin(self, thugs: int, *, together: bool = False) -> "Table":
        discord = self.discord
        await discord.slash("rules set", self.gm, wild_one="cancel")
        tracker = await discord.slash("fight start", self.gm)
        for number, player in enumerate(self.players):
            await discord.press(await discord.import_text(KIRA.replace("Kira", f"H{number}"), player), "Save", player)
            await discord.press(tracker, "Join", player)
        await discord.slash("fight add", self.gm, name="Street Thug", count=thugs, together=together)
        return self

    def attack(self, number: int) -> Awaitable[Message]:
        return self.discord.slash(
            "attack", self.players[number], target=f"Street Thug {number + 1}", bonus="+2D", actions=1
        )


async def costs(discord: StandIn, meter: Meter) -> dict[str, float]:
    """Return what one of each kind of work adds to a meter: the median of several batches, edits included."""
    found = defaultdict(list)

    async def measured(name: str, batch: list[Callable[[], Awaitable[Message]]]) -> list[Message]:
        before = meter()
        answers = [await work() for work in batch]
        await asyncio.sleep(0.05)
        found[name].append((meter() - before) / len(batch))
        return answers

    tables = [await Table(discord).begin(4) for _ in range(TABLES)]
    crowds = [await Table(discord).begin(36, together=True) for _ in range(TABLES)]
    seats = list(itertools.product(tables, range(4)))
    for _ in range(BATCHES):
        await measured("/roll", [partial(discord.slash, "roll", table.players[n], dice="4D+2") for table, n in seats])
        cards = await measured("/attack", [partial(table.attack, number) for table, number in seats])
        hits = [(card, table.gm) for card, (table, _) in zip(cards, seats, strict=True) if "Apply" in card.buttons]
        await measured("Apply", [partial(discord.press, card, "Apply", gm) for card, gm in hits])
        for card, gm in hits:
            await discord.press(card, "Undo", gm)
        trackers = [(await discord.slash("fight show", table.gm), table.gm) for table in tables]
        await measured("Next", [partial(discord.press, tracker, "Next", gm) for tracker, gm in trackers])
        await measured(
            "36 dodge", [partial(discord.slash, "defend", one.gm, actions=1, **{"as": "Street Thug"}) for one in crowds]
        )
    return {name: statistics.median(amounts) for name, amounts in found.items()}


async def dodging_in_a_dm(ours: rig.Run) -> None:
    discord = ours.discord
    user = Origin(next(_users), guild=None)
    await discord.slash("fight start", user)
    await discord.slash("fight add", user, name="Street Thug", count=40, together=True)
    dodges = []
    for _ in range(30):
        dodges.append(asyncio.create_task(discord.slash("defend", user, actions=1, **{"as": "Street Thug"})))
        until = asyncio.create_task(asyncio.sleep(1 / 3))
        while not until.done():
            await ours.timed(discord.command("roll", Origin(next(_users)), {"dice": "4D"}))
    await asyncio.gather(*dodges)
    print(
        f"40 thugs dodge thrice a second: the slowest of {len(ours.latencies_ms)} other rolls took "
        f"{max(ours.latencies_ms):.0f} ms, and {ours.missed} were missed or unsaved"
    )


async def saving_foes(ours: rig.Run, thugs: int) -> None:
    table = Table(ours.discord)
    if thugs:
        await table.begin(thugs)
    await ours.discord.slash("campaign start", table.gm, name="Long Dark")
    preview = await ours.discord.import_text(
        "\n\n".join(f"Foe {n}\nAgility 2D, Strength 3D" for n in range(100)), table.gm
    )
    before = ours.cpu_seconds
    saved = await ours.discord.press(preview, "Save as foes", table.gm)
    print(f"With {thugs and thugs + 4} fighters, {1000 * (ours.cpu_seconds - before):.0f} ms: {saved.content[:15]}")


async def main(folder: Path) -> None:
    async with AsyncExitStack() as stack:
        ours = await rig.start_ours(stack, f"sqlite:///{folder / 'bot.db'}")
        cpu = await costs(ours.discord, lambda: ours.cpu_seconds)
        for name, seconds in cpu.items():
            print(f"{name}: {1000 * seconds:.2f} ms, or {seconds / cpu['/roll']:.1f} rolls")
        await dodging_in_a_dm(ours)
        for thugs in (0, 36):
            await saving_foes(ours, thugs)
    async with AsyncExitStack() as stack:
        link, url = await stack.enter_async_context(stack.enter_context(Postgres()).far_away())
        far = await rig.start_ours(stack, url)
        print("Round trips:", await costs(far.discord, lambda: link.round_trips))


if __name__ == "__main__":
    rig.run(main)
