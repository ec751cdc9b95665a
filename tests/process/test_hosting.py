"""A host's mistakes explain themselves, and what is stored stays private."""

import asyncio
import resource
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest

from bot.storage.urls import read_url
from tests.stand_in.server import BOT, TOKEN
from tests.stand_in.wire import GUILD, Origin


async def run(discord, *arguments, **settings):
    return await asyncio.wait_for((await discord.launch(BOT, *arguments, **settings)).wait(), 60)


async def test_health_fails_while_rolls_cannot_be_saved(discord, sqlite_url, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    bot = await discord.start(DATABASE_URL=sqlite_url, HEALTH_PORT=str(port))
    await discord.slash("roll", dice="2D")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as web:
        async with asyncio.timeout(30):
            while (await web.get("/healthz")).status != 200:
                await asyncio.sleep(0.1)
        before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (4_096, resource.RLIM_INFINITY))  # as a full disk
        assert (await web.get("/healthz")).status == 503
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)
        assert (await web.get("/healthz")).status == 200
        with closing(sqlite3.connect(tmp_path / "bot.db", isolation_level=None)) as database:
            assert database.execute("SELECT count(*) FROM rolls").fetchone() == (1,)
            database.execute("DROP TABLE sheets")
        assert (await web.get("/healthz")).status == 503


async def test_a_hosted_postgresql_url(discord, postgres):
    url = postgres.new_database()
    usual = (
        "sslmode=prefer&channel_binding=require&connect_timeout=10"
        "&supa=base-pooler.x&application_name=dice&options=-c%20work_mem%3D8MB"
    )
    assert await run(discord, "check", DATABASE_URL=f"{url}&sslmode=disable") == 0
    for wrong in ("sslrootcert=/no/such.crt", "port=abc"):
        assert await run(discord, "check", DATABASE_URL=f"{url}&{wrong}") != 0
        assert wrong.partition("=")[0] in discord.log
    await discord.start(DATABASE_URL=f"{url}&{usual}")
    assert "not saved" not in (await discord.slash("roll", dice="2D")).text
    assert "has no use for these in DATABASE_URL: channel_binding" in discord.log
    assert await run(discord, DATABASE_URL=f"{url}&schema=public") == 1
    assert ("take them out: schema" in discord.log, "Traceback" in discord.log) == (True, False)


async def test_a_url_that_cannot_work_gets_its_cure(discord, postgres):
    for hosts in ("one:5432,two:5432", "one,two"):
        with pytest.raises(ValueError, match="several hosts"):
            read_url(f"postgresql://me:secret@{hosts}/dice")
    assert read_url("postgresql://me:with,comma@one/dice?application_name=a,b").connect_args
    async with postgres.far_away() as (_, url):
        assert await run(discord, "check", DATABASE_URL=url.replace("disable", "verify-full")) != 0
    assert "Add sslrootcert=system" in discord.log


@pytest.mark.parametrize("allowed", [15, 4])
async def test_a_role_with_few_connections_is_enough(discord, postgres, allowed):
    await discord.start(DATABASE_URL=postgres.new_database_of_a_role(allowed))
    origins = [Origin(user=user, guild=GUILD + (user << 22)) for user in range(1, 61)]
    answers = await asyncio.gather(*(discord.slash("character set", one, name="dodge", value="4D") for one in origins))
    assert all("4D" in answer.text for answer in answers)
    assert "too many connections" not in discord.log


@pytest.mark.parametrize("line", [f"Bot {TOKEN}", f"<{TOKEN}>", f"{TOKEN}\nDISCORD_TOKEN="], ids=["Bot", "<>", "twice"])
async def test_a_token_works_however_it_was_pasted(discord, line):
    Path(".env").write_text(f"DISCORD_TOKEN={line}\n")
    assert await run(discord, "check", DISCORD_TOKEN="") == 0
    assert discord.rest.authorization == f"Bot {TOKEN}"


async def test_a_tilde_is_the_home_folder_unless_an_earlier_version_made_it_a_folder(discord, tmp_path):
    settings = {"HOME": str(tmp_path / "home"), "DATABASE_URL": "sqlite:///~/dice.db"}
    assert await run(discord, "check", **settings) == 0
    assert ((tmp_path / "home" / "dice.db").exists(), Path("~").exists()) == (True, False)
    (tmp_path / "home").rename("~")
    assert await run(discord, "check", **settings) == 0
    assert not (tmp_path / "home").exists()


async def test_files_are_private_and_forgotten_text_is_in_none_of_them(discord, sqlite_url, tmp_path):
    (tmp_path / "bot.db").touch(0o644)
    await discord.start(DATABASE_URL=sqlite_url)
    await discord.slash("roll", dice="2D a telling label")
    await discord.slash("character set", name="a telling skill", value="2D")
    assert any(b"a telling" in file.read_bytes() for file in tmp_path.glob("bot.db*"))
    await discord.press(await discord.slash("privacy forget"), "Delete everything")
    assert await run(discord, "backup", "bot.db.copy", DATABASE_URL=sqlite_url) == 0
    files = list(tmp_path.glob("bot.db*"))
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 4
    assert not any(b"a telling" in file.read_bytes() for file in files)


@pytest.mark.slow
async def test_check_names_each_cure_and_never_opens_the_gateway(discord):
    discord.rest.application = {"integration_types_config": {"0": {}, "1": {}}}
    assert await run(discord, "check") == 0
    assert ("FAILED" in discord.log, "oauth2/authorize" in discord.log, discord.rest.syncs) == (False, True, 0)

    discord.rest.application = {"integration_types_config": {"0": {}}}
    discord.rest.inject(403, "commands")
    Path("notes.txt").write_text("This is not a database, though it is long enough to be one. " * 9)
    assert await run(discord, "check", DEV_GUILD_ID=str(GUILD), DATABASE_URL="sqlite:///notes.txt") == 1
    assert all(cure in discord.log for cure in ("Correct DATABASE_URL", "Tick User Install", "correct DEV_GUILD_ID"))

    discord.rest.inject(401, "users/@me")
    assert await run(discord, "check") == 1
    assert ("Reset Token" in discord.log, "Traceback" in discord.log, discord.gateway.stats) == (True, False, {})


@pytest.mark.slow
async def test_a_database_of_format_1_can_be_backed_up_before_it_is_migrated(discord, sqlite_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "bot.db")) as file:
        file.executescript((Path(__file__).parents[1] / "released" / "table-1.sql").read_text("utf-8"))
    assert await run(discord, "check", DATABASE_URL=sqlite_url) == 0
    assert await run(discord, "backup", "old.db", DATABASE_URL=sqlite_url) == 0
    for name in ("bot.db", "old.db"):
        with closing(sqlite3.connect(name)) as file:
            assert file.execute("SELECT version_num, count(*) FROM alembic_version, sheets").fetchone() == ("1", 33)
    assert await run(discord, "restore", "old.db", DATABASE_URL="sqlite:///new.db") == 0


async def test_idle_data_expires_only_where_the_host_asks(discord, sqlite_url, tmp_path):
    def stored(statement):
        with closing(sqlite3.connect(tmp_path / "bot.db", isolation_level=None)) as database:
            return database.execute(statement).fetchone()

    bot = await discord.start(DATABASE_URL=sqlite_url)
    await discord.slash("character set", name="dodge", value="2D")
    for settings, left in (({}, (1, None)), ({"IDLE_DAYS": "30"}, (0, None))):
        await discord.stop(bot)
        stored("UPDATE sheets SET seen = 1")
        bot = await discord.start(DATABASE_URL=sqlite_url, **settings)
        await discord.until(lambda left=left: stored("SELECT count(*), max(seen) FROM sheets") == left, 10)
