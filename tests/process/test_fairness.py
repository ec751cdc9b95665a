"""One user's heaviest commands, on the real process. These count refusals and bytes; benchmarks.fairness has times."""

import asyncio
import gzip
import json
import random
from pathlib import Path

import pytest

import core
from bot.storage import rolls
from bot.storage.codecs.rolls import roll_row
from bot.storage.database import Database
from tests.rolls import stored_roll
from tests.stand_in.wire import GUILD, Origin

SLOW = "25#1000d2!"
HOARDER = Origin(user=1)


def answered(replies):
    return sum(not any(words in reply.text for words in ("Wait a few", "still working")) for reply in replies)


def peak_mebibytes(process):
    return int(Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


async def hoard(url, count):
    text = "25#1000d1000000"
    results = core.roll(text, random.Random(0))
    row = roll_row(stored_roll(text, results, made=2**33, place=GUILD, channel=HOARDER.channel, user=HOARDER.user))
    database = Database(url)
    await database.open()
    await database.write(lambda c: rolls.add_rows(c, [row | {"id": n} for n in range(1, count + 1)]), None)
    await database.close()


async def test_heavy_work_costs_its_time_and_an_ordinary_player_never_notices(discord):
    await discord.start()
    heavy = await asyncio.gather(*(discord.slash("roll", HOARDER, dice=SLOW) for _ in range(60)))
    assert 1 <= answered(heavy) < 50
    odds = await asyncio.gather(*(discord.slash("odds", Origin(user=4), dice="100d100") for _ in range(60)))
    assert 1 <= answered(odds) < 20
    ordinary = [await discord.slash("roll", Origin(user=5), dice="3#12D+2 vs 15") for _ in range(50)]
    assert answered(ordinary) == 50


async def test_replaying_a_heavy_roll_is_charged_to_whoever_presses(discord):
    await discord.start()
    secret = await discord.slash("roll", dice=SLOW, visibility="gm")
    peeks = await asyncio.gather(*(discord.press(secret, "Peek", Origin(user=2)) for _ in range(60)))
    assert 1 <= answered(peeks) < 50


@pytest.mark.slow
async def test_downloads_go_one_at_a_time_and_in_bounded_memory(discord, database_url):
    await hoard(database_url, 300)  # 53 MB of JSON, and ten times that once parsed
    bot = await discord.start(DATABASE_URL=database_url)
    exports = await asyncio.gather(*(discord.command("privacy export", HOARDER, {}) for _ in range(20)))
    (export,) = [interaction for interaction in exports if interaction.original.files]
    assert [interaction.deferred for interaction in exports].count(False) == 19
    parts = int(export.original.content.split(" parts")[0].split()[-1])
    await discord.until(lambda: len(export.followups) == parts - 1)
    packed = b"".join(data for message in (export.original, *export.followups) for data in message.files.values())
    assert [roll["id"] for roll in json.loads(gzip.decompress(packed))["rolls"]] == list(range(1, 301))

    page = await discord.slash("history", Origin(user=2))
    files = await asyncio.gather(*(discord.press(page, "Download CSV", Origin(user=2)) for _ in range(20)))
    assert answered(files) == 1
    assert peak_mebibytes(bot) < 200
