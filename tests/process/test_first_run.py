import asyncio
import signal
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest

from bot.settings import Settings
from tests.stand_in.wire import GUILD, Origin


async def test_it_answers_and_its_buttons_outlive_a_kill(discord):
    bot = await discord.start(OPEND6_SEED="1", LOG_LEVEL="debug")
    roll = await discord.slash("roll", dice="4D+2 a private label")
    shortcuts = await discord.slash("simplify", dice="7D")
    assert roll.title.startswith("4D+2 → ")
    assert ("Seeded" in roll.text, roll.allowed_mentions) == (True, {"parse": []})
    assert "simplification.csv" in (await discord.slash("table")).files
    for origin in (
        Origin(guild=None),
        Origin(guild=GUILD + 1, user_install=True),
        Origin(guild=None, user_install=True),
    ):
        assert (await discord.press(await discord.slash("roll", origin, dice="2D"), "Character Point", origin)).points
    await discord.stop(bot)

    bot = await discord.start(OPEND6_SEED="1")
    assert (await discord.press(roll, "Again")).title == roll.title
    assert (await discord.press(shortcuts, "Roll 5D+7")).title.startswith("5D+7 → ")
    assert (await discord.press(roll, "Character Point")).points
    assert await discord.stop(bot, signal.SIGTERM) == 0
    assert (discord.rest.syncs, discord.rest.violations) == (1, [])
    assert "oauth2/authorize?client_id=" in discord.log
    assert "&scope=applications.commands" in discord.log
    assert not any(word in discord.log for word in ("private label", "Traceback", "WARNING", "ERROR"))


@pytest.mark.parametrize("token", ["", "rejected"])
async def test_without_a_good_token_it_says_how_to_get_one(discord, token):
    discord.rest.inject(401, "users/@me")
    assert await (await discord.launch(DISCORD_TOKEN=token)).wait() == 1
    assert all(words in discord.log for words in ("DISCORD_TOKEN=", "Reset Token", "opend6-bot try"))
    assert "Traceback" not in discord.log


async def test_bad_settings_are_named_without_their_values(discord):
    Path(".env").write_text("DATABASE_URL=mysql://me:hunter2@db/x\nHISTORY_DAYS=soon\n", "utf-8-sig")
    assert await (await discord.launch()).wait() == 1
    assert [line.split(":")[0] for line in discord.log.splitlines()] == ["DATABASE_URL", "HISTORY_DAYS"]
    assert "hunter2" not in discord.log


async def test_a_newer_database_is_refused_untouched(discord, tmp_path, sqlite_url):
    with closing(sqlite3.connect(tmp_path / "bot.db")) as database:
        database.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('99')")
    before = (tmp_path / "bot.db").read_bytes()
    assert await (await discord.launch(DATABASE_URL=sqlite_url)).wait() == 1
    assert "newer opend6-bot" in discord.log
    assert ((tmp_path / "bot.db").read_bytes(), discord.rest.requests) == (before, 0)


def test_the_example_lists_every_setting_with_its_default():
    example = Path(__file__).parents[2] / ".env.example"
    assert all(f"\n{name.upper()}=" in example.read_text() for name in Settings.model_fields)
    assert Settings(_env_file=example) == Settings()


async def test_health_metrics_and_the_limit_for_each_user(discord):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    discord.rest.inject(403, "users/@me")  # the first start fails, and the bot backs off and tries again
    await discord.launch(HEALTH_PORT=str(port))
    await discord.until(lambda: "Trying again" in discord.log)
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as web:
        assert (await web.get("/healthz")).status == 503
        await discord.ready()
        replies = await asyncio.gather(*(discord.slash("roll", dice="2D") for _ in range(100)))
        assert not any(reply.private for reply in replies[:30])
        assert any("Wait a few seconds" in reply.text for reply in replies)
        assert not (await discord.slash("roll", Origin(user=7), dice="2D")).private
        async with asyncio.timeout(30):
            while (await web.get("/healthz")).status != 200:
                await asyncio.sleep(0.1)
        metrics = await (await web.get("/metrics")).text()
    assert 'opend6_interaction_seconds_count{name="/roll"}' in metrics
    assert "opend6_shards_connected 1.0" in metrics
