"""The CPU of every command, autocomplete and control, in stored rolls, on a usual state and a large one."""

import asyncio
import statistics
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import rig, states
from benchmarks.tour import UNIT, Tour
from benchmarks.tourist import Tourist
from bot.app import build_bot
from bot.messages.actions import Action
from bot.settings import Settings
from bot.storage.database import Database
from tests.stand_in.wire import GUILD, MANAGER, Origin

TABLES = 3
SHOWN = int(sys.argv[1]) if len(sys.argv) > 1 else 25


def commands_in(specs: list[dict[str, Any]], path: str = "") -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """Yield each slash command's full name and its options."""
    for spec in specs:
        options = spec.get("options", [])
        if options and options[0]["type"] == 1:
            yield from commands_in(options, f"{spec['name']} ")
        elif spec["type"] == 1:
            yield path + spec["name"], options


def people_at(table: int, size: states.Size) -> tuple[Origin, list[Origin]]:
    first = 1_000 * (table + 1)
    return Origin(first, GUILD + table, MANAGER), [Origin(first + 1 + n, GUILD + table) for n in range(size.party)]


async def costs_at(size: states.Size, file: Path) -> dict[str, float]:
    """Return each call's seconds of CPU: the median, over the tables, of the dearest time that each made it."""
    url = f"sqlite:///{file}"
    database = Database(url)
    await database.open()
    tables = [people_at(table, size) for table in range(TABLES)]
    for gm, players in tables:
        await database.write(partial(states.fill, size=size, gm=gm, players=players), None)
    await database.close()
    async with AsyncExitStack() as stack:
        ours = await rig.start_ours(stack, url)
        commands = dict(commands_in(ours.discord.rest.commands))
        typed = [
            (name, one["name"]) for name, options in commands.items() for one in options if one.get("autocomplete")
        ]
        turn = asyncio.Lock()
        tourists = [Tourist(ours, turn) for _ in tables]
        await asyncio.gather(*(Tour(one, size, *table).go(typed) for one, table in zip(tourists, tables, strict=True)))
        if "Unexpected error" in ours.discord.log:
            raise SystemExit(ours.discord.log)
    names = {name for tourist in tourists for name in tourist.costs}
    if size is states.LARGE:  # some controls turn pages, which a usual state does not have
        report_what_was_missed(names, list(commands))
    costs = {name: statistics.median_low(max(one.costs[name]) for one in tourists if one.costs[name]) for name in names}
    return costs | {UNIT: statistics.median(cost for one in tourists for cost in one.costs[UNIT])}


def report_what_was_missed(timed: set[str], commands: list[str]) -> None:
    build_bot(Settings())  # so that every kind of control is known
    kinds = {name.split()[1] for name in timed if name.startswith(("press ", "form "))}
    missed = [f"/{command}" for command in commands if not any(name.startswith(f"/{command}") for name in timed)]
    missed += sorted({kind.id_name for kind in Action.__subclasses__()} - kinds)
    if missed:
        print("Not reached:", ", ".join(missed))


async def main(folder: Path) -> None:
    usual = await costs_at(states.USUAL, folder / "usual.db")
    large = await costs_at(states.LARGE, folder / "large.db")
    print(f"{len(large)} calls. A stored roll takes {1000 * usual[UNIT]:.2f} ms, and then {1000 * large[UNIT]:.2f} ms.")
    for title, costs in (("usual", usual), ("large", large)):
        print(f"\n{f'The dearest on the {title} state':<70}{'usual':>7}{'large':>7}")
        for name in sorted(costs, key=costs.get, reverse=True)[:SHOWN]:
            print(f"{name[:68]:<70}{usual.get(name, 0) / usual[UNIT]:>7.1f}{large.get(name, 0) / large[UNIT]:>7.1f}")


if __name__ == "__main__":
    rig.run(main)
