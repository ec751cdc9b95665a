"""The memory of the real process at rest: once it has started and answered a few rolls."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks import rig


async def main(folder: Path) -> None:
    async with AsyncExitStack() as stack:
        runs = {"A bot that does nothing": await rig.start_floor(stack)}
        for commands in ("all", "dice"):
            runs[f"COMMANDS={commands}"] = await rig.start_ours(stack, f"sqlite:///{folder / commands}.db", commands)
        for name, run in runs.items():
            for _ in range(20):
                await run.discord.slash("roll", dice="4D+2")
            await asyncio.sleep(1)
            print(f"{name}: {run.megabytes():.0f} MiB")


if __name__ == "__main__":
    rig.run(main)
