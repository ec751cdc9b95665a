"""Heavy work runs in another process, which can be stopped."""

import asyncio
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from bot.model.errors import Refused
from bot.workers import pool
from bot.workers.queue import FairQueue
from core import DiceError, Rules, parse_stat_blocks
from core.errors import Undecided
from core.notation.reading import read
from tests.stand_in.wire import Origin

KIRA = "Kira\nAgility 3D, dodge 4D"
CAPS = pool.Caps(seconds=60, megabytes=399)  # unlike any other test's, so that these get workers of their own
WITH_NO_FORK_OR_RESOURCE = """
import asyncio, functools, os, sys
from bot.workers.pool import Caps, Workers

assert "resource" not in sys.modules and not hasattr(os, "fork")
job = functools.partial(pow, 2, 5)
print(asyncio.run(Workers(Caps(60, 400)).run(1, job)))
"""


def workers_of(process):
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    children = [child for task in tasks for child in (task / "children").read_text().split()]
    return [child for child in children if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()]


async def test_a_job_past_the_cap_on_time_is_stopped_and_the_next_works(discord):
    bot = await discord.start(JOB_SECONDS="2")
    assert workers_of(bot) == []
    slow = await discord.import_text(f"{KIRA}\nEquipment: " + "a, " * 80_000)
    assert "took too long" in slow.text
    assert "no sheets" in (await discord.slash("character list")).text
    assert "Saved 1 sheet" in (await discord.press(await discord.import_text(KIRA), "Save")).text
    assert len(workers_of(bot)) == 1
    assert "Traceback" not in discord.log


async def test_a_job_past_the_cap_on_memory_is_stopped_and_the_next_works(discord):
    await discord.start(JOB_MEGABYTES="100")
    large = await discord.import_text('{"a": [' + "[[]]," * 1_500_000 + "1]}")
    assert "too much memory" in large.text
    assert "Saved 1 sheet" in (await discord.press(await discord.import_text(KIRA), "Save")).text
    assert "Traceback" not in discord.log


async def test_one_users_jobs_never_hold_up_anothers(discord):
    await discord.start(JOB_SECONDS="60")
    endless = f"{KIRA}\nEquipment: " + "a, " * 80_000
    theirs = [asyncio.ensure_future(discord.import_text(endless, Origin(user=1))) for _ in range(4)]
    assert (await discord.slash("odds", Origin(user=2), dice="4D")).files
    assert not all(job.done() for job in theirs)
    for job in theirs:
        job.cancel()


async def test_the_queue_takes_users_in_turn():
    queue, order = FairQueue(at_once=1, each=3), []

    async def work(user):
        async with queue.turn(user):
            await asyncio.sleep(0)
            order.append(user)

    ends = await asyncio.gather(*map(work, [1, 1, 1, 1, 2]), return_exceptions=True)
    assert order == [1, 2, 1, 1]
    assert isinstance(ends[3], Refused)


async def test_a_worker_is_used_again_and_ends_when_idle():
    workers = pool.Workers(CAPS)
    first, second = await workers.run(1, os.getpid), await workers.run(2, os.getpid)
    assert first == second != os.getpid()
    await asyncio.to_thread(pool.end_idle_workers, 0)
    assert not Path(f"/proc/{first}").exists()


async def test_a_mistake_comes_back_from_a_worker_whole():
    with pytest.raises(DiceError) as mistake:
        await pool.Workers(CAPS).run(1, partial(read, "4D+2 15", Rules()))
    assert mistake.value.fixes[0].says == "4D+2 vs 15"
    assert mistake.value.span == (4, 7)


async def test_so_do_a_question_and_a_sheet_that_has_been_rolled_from():
    (kira,) = parse_stat_blocks(KIRA)
    kira.code("dodge")
    question, sheet = await pool.Workers(CAPS).run(1, partial(list, [Undecided("Who?", "as", ["Kira"]), kira]))
    assert (question.option, question.fixes) == ("as", ("Kira",))
    assert sheet.code("dodge") == kira.code("dodge")


def test_a_worker_runs_where_there_is_no_fork_and_no_resource(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import os\ndel os.fork, os.nice")
    (tmp_path / "resource.py").write_text("raise ImportError")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", WITH_NO_FORK_OR_RESOURCE], env=env, text=True) == "32\n"
