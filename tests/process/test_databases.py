"""Databases as hosts really have them: behind a pooler, far away, and on links that drop."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.fighting import KIRA
from tests.stand_in.server import BOT
from tests.stand_in.wire import GUILD, MANAGER, Origin


async def play_a_fight(discord, number=0):
    gm = Origin(user=100 + number, guild=GUILD + number, permissions=MANAGER)
    kira = Origin(user=200 + number, guild=GUILD + number)
    await discord.press(await discord.import_text(KIRA, kira), "Save", kira)
    tracker = await discord.slash("fight start", gm)
    await discord.press(tracker, "Join", kira)
    await discord.slash("fight add", gm, name="Orc", dice="1", resistance="1D")
    card = await discord.slash("attack", kira, target="Orc", skill="2D+30", weapon="2D+300")
    assert "Apply" in card.buttons, card.text
    await discord.press(card, "Apply", gm)
    roll = await discord.slash("roll", kira, dice="dodge")
    assert ("is now Dead" in card.text, "Oppose" in roll.buttons) == (True, True)


async def check(discord, url):
    assert await (await discord.launch(BOT, "check", DATABASE_URL=url)).wait() == 0


@pytest.mark.parametrize("flag", ["", "&pgbouncer=true"])
async def test_pgbouncer_in_transaction_mode_before_and_after_a_restart(discord, postgres, need, flag):
    program = need(shutil.which("pgbouncer", path=f"{os.defpath}:/usr/sbin"), "PgBouncer")
    with postgres.behind_pgbouncer(program) as url:
        for first in (0, 4):
            bot = await discord.start(DATABASE_URL=url + flag)
            await asyncio.gather(*(play_a_fight(discord, first + number) for number in range(4)))
            await discord.stop(bot)
        await check(discord, url + flag)
    assert ("The database failed" in discord.log, "pgbouncer=true" in discord.log) == (False, True)


@pytest.mark.parametrize("milliseconds", [30, pytest.param(80, marks=pytest.mark.slow)])
async def test_a_database_that_is_far_away(discord, postgres, milliseconds):
    async with postgres.far_away() as (link, url):
        await check(discord, url)  # which makes the tables while they are near
        link.delay = milliseconds / 1000
        await discord.start(DATABASE_URL=url)
        await play_a_fight(discord)
        crowd = [Origin(user=user) for user in range(1, 7)]
        cards = await asyncio.gather(
            *(discord.slash("attack", one, target="Orc", skill="2D", weapon="2D") for one in crowd)
        )
        assert ["attacks Orc" in card.content for card in cards] == [True] * 6
        await check(discord, url)
    assert float(discord.log.rpartition("A round trip takes ")[2].split()[0]) >= milliseconds


async def test_connections_that_are_dropped_in_silence(discord, postgres):
    async with postgres.far_away() as (link, url):
        await discord.start(DATABASE_URL=url)
        await play_a_fight(discord, 3)  # so that the work of starting is over, and every connection is idle
        for number in range(3):
            await asyncio.gather(*(discord.slash("history", Origin(user=user)) for user in range(1, 9)))
            link.go_quiet()
            await discord.slash("character set", name="dodge", value="2D")  # the one that may fail
            await play_a_fight(discord, number)


async def test_a_backups_open_read_holds_up_no_roll(discord, sqlite_url, tmp_path):
    await discord.start(DATABASE_URL=sqlite_url)
    await discord.slash("character set", name="dodge", value="2D")
    with closing(sqlite3.connect(tmp_path / "bot.db", isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM sheets").fetchall()
        await discord.press(await discord.slash("character delete"), "Delete")  # which ends in a checkpoint
        assert "not saved" not in (await discord.slash("roll", dice="2D")).text
