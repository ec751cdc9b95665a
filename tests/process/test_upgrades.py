"""An older version that is still running when this one starts, and rows that cannot be read."""

import asyncio
import io
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.fighting import KIRA
from tests.stand_in.server import BOT, StandIn
from tests.stand_in.wire import GUILD, MANAGER, Origin

GM = Origin(user=1, permissions=MANAGER)
STRANGERS = [Origin(user=user, guild=GUILD + 1) for user in range(10, 20)]
RELEASES = {1: "366a230", 2: "f2500f7", 3: "9b01fd1"}


def release(number):
    """Return the command that runs a release, from this project's own history."""
    archive = ["git", "-C", Path(__file__).parents[2], "archive", RELEASES[number], "bot", "core"]
    found = subprocess.run(archive, capture_output=True)
    if found.returncode or sys.version_info >= (3, 15):
        pytest.skip("the releases need the project's history, and orjson")
    with tarfile.open(fileobj=io.BytesIO(found.stdout)) as files:
        files.extractall(f"release-{number}", filter="data")
    return (
        sys.executable,
        "-c",
        f"import sys; sys.path.insert(0, 'release-{number}'); import bot.cli.main as m; m.app()",
    )


def stored(statement):
    with closing(sqlite3.connect("bot.db", isolation_level=None)) as database:
        return database.execute(statement).fetchall()


async def save_kira(discord):
    return await discord.press(await discord.import_text(KIRA, GM), "Save", GM)


@pytest.mark.parametrize("number", RELEASES)
async def test_an_older_version_beside_this_one_can_write_nothing(discord, database_url, number):
    async with StandIn() as old:
        await old.start(*release(number), DATABASE_URL=database_url)
        await old.slash("character set", GM, name="dodge", value="2D")
        commands = old.rest.commands
        assert await (await old.launch(BOT, "check", DATABASE_URL=database_url)).wait() == 0
        assert (old.rest.commands, "Saved" in (await old.slash("character set", GM, name="a", value="1D")).text) == (
            commands,
            True,
        )
        preview = await old.import_text(KIRA, GM)
        await discord.start(DATABASE_URL=database_url)
        refused = [
            await old.press(preview, "Save", GM),
            await old.slash("character set", GM, name="dodge", value="9D"),
            await old.slash("fight start", GM),
        ]
        assert ["nothing changed" in answer.text for answer in refused] == [True] * 3
        assert "not saved" in (await old.slash("roll", dice="2D")).text
    assert (await discord.slash("roll", GM, dice="dodge")).title.startswith("2D")
    assert not (await discord.slash("fight start", GM)).private


@pytest.mark.slow
async def test_what_the_first_release_wrote_beside_the_second_is_read(discord, sqlite_url):
    async with StandIn() as first, StandIn() as second:
        await first.start(*release(1), DATABASE_URL=sqlite_url)
        await second.start(*release(2), DATABASE_URL=sqlite_url)
        await save_kira(first)
        await first.slash("character set", GM, name="Wounds", value="severely wounded")
        await first.press(await first.slash("fight start", GM), "Join", GM)
    await discord.start(DATABASE_URL=sqlite_url)
    assert "**Kira** · Severely Wounded" in (await discord.slash("fight show", GM)).text


@pytest.mark.parametrize("damage", ["not JSON", '{"name": 5}'])
async def test_a_row_that_cannot_be_read_troubles_only_its_owner(discord, sqlite_url, damage):
    await discord.start(DATABASE_URL=sqlite_url, SHARD_COUNT="1", SHARD_IDS="0")  # so that nothing is remembered
    await discord.slash("campaign start", GM, name="Long Dark")
    await discord.slash("rules set", GM, preset="classic")
    await save_kira(discord)
    await discord.press(await discord.slash("fight start", GM), "Join", GM)
    roll = await discord.slash("roll", GM, dice="2D")
    for table in ("sheets", "house_rules", "campaigns", "fighters", "rolls"):
        stored(f"UPDATE {table} SET data_4 = '{damage}'")

    own, *others = await asyncio.gather(*(discord.slash("roll", one, dice="2D") for one in (GM, *STRANGERS)))
    assert all("Oppose" in answer.buttons for answer in (own, *others))
    assert ("could not be checked" in own.text, "could not be checked" in others[0].text) == (True, False)
    assert (await discord.slash("history", Origin(user=2))).text.count("→") == 1
    assert "damaged" in (await discord.press(roll, "Oppose", Origin(user=2))).text
    for command, options in (("roll", {"dice": "dodge"}), ("character show", {})):
        assert "sheet of Kira is damaged" in (await discord.slash(command, GM, **options)).text
    assert damage[:5].strip("{") in (await discord.slash("privacy export", GM)).files["opend6-bot.json"].decode()

    await discord.press(await discord.slash("character delete", GM), "Delete", GM)
    await discord.slash("fight end", GM)
    assert "/rules reset" in (await discord.slash("rules show", GM)).text
    await discord.slash("rules reset", GM)
    assert "/campaign end" in (await discord.slash("party", GM)).text
    await discord.press(await discord.slash("campaign end", GM), "End it", GM)
    left = [stored(f"SELECT * FROM {table}") for table in ("sheets", "house_rules", "campaigns", "fighters")]
    assert (left, "Unexpected" in discord.log) == ([[]] * 4, False)


async def test_a_damaged_fight_says_how_to_end_it(discord, sqlite_url):
    await discord.start(DATABASE_URL=sqlite_url)
    await discord.slash("fight start", GM)
    stored("UPDATE fights SET data_4 = '[]'")
    assert "/fight end" in (await discord.slash("fight show")).text
    assert "Only the GM" in (await discord.slash("fight end")).text
    await discord.slash("fight end", GM)
    assert not (await discord.slash("fight start", GM)).private


async def test_forgetting_reaches_damaged_rows(discord, sqlite_url):
    gm = Origin(user=7_654_321, permissions=MANAGER)
    await discord.start(DATABASE_URL=sqlite_url, SHARD_COUNT="1", SHARD_IDS="0")
    await discord.slash("campaign start", gm, name="Long Dark")
    await discord.slash("fight start", gm)
    stored("UPDATE fights SET data_4 = '[]'")
    stored("UPDATE campaigns SET data_4 = substr(data_4, 2)")
    assert "Manage Server" in (await discord.slash("campaign end", Origin(user=gm.user))).text
    await discord.press(await discord.slash("privacy forget", gm), "Delete everything", gm)
    assert "7654321" not in str(stored("SELECT * FROM campaigns") + stored("SELECT * FROM fights"))
