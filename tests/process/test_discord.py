"""Each way in which Discord differs from its models, on the real process."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from discord import app_commands

from bot.app import build_bot
from bot.gateway.sync import sync_commands
from bot.messages.catalogues import command_words
from bot.settings import Settings
from bot.ui.faces import FACES
from tests.bot.test_translations import folder  # noqa: F401 - a fixture
from tests.stand_in.server import TOKEN, NoResponse
from tests.stand_in.wire import GUILD, MANAGER, Origin

GM = Origin(user=1, permissions=MANAGER)


async def test_labels_threads_and_hidden_embeds(discord):
    await discord.start()
    await discord.slash("character set", name="dodge", value="4D")
    (choice,) = await discord.suggestions("roll", "dice", "")
    assert choice["name"] == "dodge · 4D"
    await discord.slash("character set", name=choice["name"], value="2D")
    assert len(await discord.suggestions("roll", "dice", "")) == 1

    await discord.slash("rules set", GM, preset="classic")
    roll = await discord.slash("roll", Origin(thread=55), dice=choice["name"])
    assert (roll.title[:4], "Character Point" in roll.buttons) == ("2D →", False)
    assert roll.content.endswith(f"**{roll.title[5:]}**")


@pytest.mark.parametrize("skew", [0, 90, -90])
async def test_an_expired_command_changes_nothing_whatever_the_clock(discord, skew):
    discord.clock_skew = skew
    await discord.start()
    late = Origin(user=1, permissions=MANAGER, age=4)
    refusal = await discord.slash("fight add", GM, name="Orc", dice="2D")
    assert (refusal.private, "no fight" in refusal.text) == (True, True)
    assert not (await discord.slash("fight start", GM)).private
    tracker = await discord.slash(
        "fight add", Origin(user=1, permissions=MANAGER, age=1.5), name="Rat", count=2, dice="1D"
    )
    lost = await asyncio.gather(
        discord.slash("fight add", late, name="Orc", dice="2D"),
        discord.slash("roll", late, dice="2D"),
        discord.press(tracker, "New round", late),
        return_exceptions=True,
    )
    assert all(isinstance(answer, NoResponse) for answer in lost)
    shown = await discord.slash("fight show")
    assert ("Orc" in shown.text, "Round 1" in shown.text) == (False, True)
    assert "no rolls" in (await discord.slash("history")).text
    assert (await discord.slash("roll", dice="2D", visibility="me")).private
    assert "Unexpected" not in discord.log


@pytest.mark.parametrize("seconds_fast", [1.2, 2, 2.9])
async def test_a_clock_that_is_a_little_fast_is_learned(discord, seconds_fast):
    discord.clock_skew = -seconds_fast
    await discord.start()
    rolls = [await discord.command("roll", GM, {"dice": "2D"}) for _ in range(4)]
    assert (rolls[0].deferred, rolls[-1].deferred) == (True, False)


async def test_a_retried_callback_goes_on_to_the_edit(discord):
    await discord.start()
    await discord.slash("character set", name="Fate Points", value="2")
    discord.rest.lose_response("callback")
    roll = await discord.slash("roll", dice="2D", fate=True)
    discord.rest.lose_response("callback")
    assert "opend6-bot.json" in (await discord.slash("privacy export")).files
    await discord.until(lambda: len(discord.rest.violations) == 2)
    assert (roll.title[:2], "1 Fate Point" in (await discord.slash("character show")).text) == ("4D", True)
    assert "Unexpected" not in discord.log


async def test_a_reply_that_is_forced_private_says_so(discord):
    await discord.start()
    origin = Origin(user_install=True, forced_private=True)
    roll = await discord.slash("roll", origin, dice="2D")
    await discord.until(lambda: "Nobody else can see" in roll.content, 5)
    assert "Nobody else can see" in (await discord.press(roll, "Character Point", origin)).content
    assert "Nobody else can see" in (await discord.slash("roll", replace(origin, age=1.5), dice="2D")).content
    assert "Nobody" not in (await discord.slash("roll", origin, dice="2D", visibility="me")).content
    assert "Nobody" not in (await discord.slash("roll", Origin(user_install=True), dice="2D")).content


@pytest.mark.parametrize(("code", "cure"), [(4004, "Reset Token"), (4011, "SHARD_COUNT"), (4014, "Upgrade")])
async def test_a_final_close_code_is_not_retried(discord, code, cure):
    discord.gateway.close_code = code
    assert await asyncio.wait_for((await discord.launch()).wait(), 60) == 1
    assert (discord.gateway.stats["identifies"], cure in discord.log, "Traceback" in discord.log) == (1, True, False)


@pytest.mark.parametrize(("status", "cure"), [(403, "not installed in the server"), (400, "are ticked")])
async def test_a_refused_sync_gives_the_link_and_the_cure_and_then_recovers(discord, status, cure):
    discord.rest.inject(status, "PUT")
    await discord.start(DEV_GUILD_ID=str(GUILD))
    assert discord.log.index("oauth2/authorize") < discord.log.index(cure)
    assert "Could not reach" not in discord.log


@pytest.mark.parametrize("remembers", [True, False])
async def test_unsetting_the_dev_guild_takes_its_copies_away(discord, sqlite_url, remembers):
    await discord.stop(await discord.start(DEV_GUILD_ID=str(GUILD), DATABASE_URL=sqlite_url))
    assert discord.rest.guild_commands[GUILD]
    await discord.start(DATABASE_URL=sqlite_url if remembers else f"{sqlite_url}.other")
    if not remembers:
        await discord.slash("roll", dice="2D")
    await discord.until(lambda: not discord.rest.guild_commands[GUILD], 5)
    assert discord.rest.commands


async def test_emojis_are_made_once_and_digits_serve_without_them(discord):
    discord.rest.emojis.clear()
    discord.rest.inject(403, "POST applications", times=99, code=50001)
    bot = await discord.start()
    await discord.until(lambda: "dice are digits" in discord.log)
    assert "Wild Die **" in (await discord.slash("roll", dice="2D")).text
    discord.rest.heal()
    for _ in range(2):
        await discord.stop(bot)
        bot = await discord.start()
        await discord.until(lambda: len(discord.rest.emojis) == len(FACES))
    await asyncio.sleep(0.5)
    assert "<:wild_" in (await discord.slash("roll", dice="2D")).text
    assert discord.rest.violations == []


async def test_a_placeholder_is_redrawn_by_its_token_but_nothing_depends_on_it(discord):
    await discord.start()
    secret = await discord.slash("roll", dice="3D", visibility="gm")
    peek = await discord.press(secret, "Peek")
    await discord.press(peek, "Character Point")
    await discord.until(lambda: "1 point has" in secret.content, 5)
    discord.rest.inject(401, "PATCH", code=50027)
    assert "Character Point" not in (await discord.press(peek, "Character Point")).buttons
    await discord.press(secret, "Peek")
    assert ("2 points have" in secret.content, "Unexpected" in discord.log) == (True, False)


async def test_autocomplete_answers_with_a_broken_database(discord, sqlite_url, tmp_path):
    await discord.start(DATABASE_URL=sqlite_url, SHARD_COUNT="1", SHARD_IDS="0")
    with closing(sqlite3.connect(tmp_path / "bot.db", isolation_level=None)) as lock:
        lock.executescript("ALTER TABLE rolls RENAME TO gone")
        assert await discord.suggestions("roll", "dice", "4D") == [{"name": "4D", "value": "4D"}]


async def test_translations_and_context_menus_sync_only_when_they_change(discord, monkeypatch, folder):  # noqa: F811
    async def menu(interaction, message: app_commands.commands.Message):
        pass

    monkeypatch.setattr("discord.http.Route.BASE", f"{discord.url}/api/v10")
    bot = build_bot(Settings())
    bot.tree.add_command(app_commands.ContextMenu(name="Count this", callback=menu))
    async with bot:
        await bot.login(TOKEN)
        await sync_commands(bot.tree, None)
        assert discord.rest.syncs == 1
        german = folder / "de.po"
        german.write_text(german.read_text("utf-8").replace('"schwierigkeit"', '"mindestwurf"'), "utf-8")
        command_words.cache_clear()
        await sync_commands(bot.tree, None)
        assert discord.rest.syncs == 2
