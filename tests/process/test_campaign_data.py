"""What a campaign keeps, and what it must let go of, on the real process."""

import sqlite3
from contextlib import closing

from core import parse_stat_blocks
from tests.fighting import KIRA
from tests.stand_in.wire import MANAGER, Origin

GM = Origin(user=1, permissions=MANAGER)
PLAYER = Origin(user=2)


def stored(statement):
    with closing(sqlite3.connect("bot.db", isolation_level=None)) as database:
        return database.execute(statement).fetchall()


async def campaign_with_foes(discord, count):
    party = await discord.slash("campaign start", GM, name="Long Dark")
    text = "\n\n".join(f"Name: Foe {number}\nStrength 3D" for number in range(count))
    await discord.press(await discord.import_text(text, GM), "Save as foes", GM)
    return party


async def test_a_quiet_campaign_keeps_its_foes_and_rules(discord, sqlite_url):
    bot = await discord.start(DATABASE_URL=sqlite_url)
    await campaign_with_foes(discord, 2)
    for scope in ("campaign", "channel"):
        await discord.slash("rules set", GM, preset="classic", scope=scope)
    await discord.slash("character set", PLAYER, name="dodge", value="2D")
    await discord.stop(bot)
    stored("UPDATE sheets SET seen = 1"), stored("UPDATE house_rules SET seen = 1")
    await discord.start(DATABASE_URL=sqlite_url, IDLE_DAYS="30")
    await discord.until(
        lambda: stored("SELECT count(*) FROM sheets UNION ALL SELECT count(*) FROM house_rules") == [(2,), (1,)]
    )
    assert "2 foes" in (await discord.slash("campaign foes", GM)).text
    assert "classic" in (await discord.slash("rules show", GM)).text


async def test_names_are_shown_and_go_with_a_gms_reasons_when_they_are_forgotten(discord, sqlite_url, tmp_path):
    await discord.start(DATABASE_URL=sqlite_url)
    party = await campaign_with_foes(discord, 1)
    await discord.press(await discord.import_text(KIRA, PLAYER), "Save", PLAYER)
    await discord.press(party, "Join", PLAYER)
    await discord.slash("award", GM, points=2, reason="a telling reason")
    for command in ("party", "campaign log", "rules show", "fight start"):
        text = (await discord.slash(command, PLAYER)).text
        assert ("user1" in text, "<@" in text) == (True, False), command
    assert b"a telling reason" in (await discord.slash("privacy export", GM)).files["opend6-bot.json"]
    await discord.press(await discord.slash("privacy forget", GM), "Delete everything", GM)
    assert "5 → 7 (award)" in (await discord.slash("campaign log", PLAYER)).text
    left = b"".join(file.read_bytes() for file in tmp_path.glob("bot.db*"))
    assert (b"a telling" in left, b"user1" in left) == (False, False)


async def test_ending_campaigns_keeps_to_the_limit_and_loses_no_foe_unasked(discord, sqlite_url):
    await discord.start(DATABASE_URL=sqlite_url)
    await campaign_with_foes(discord, 60)
    await discord.press(await discord.slash("campaign end", GM), "End it", GM)
    await campaign_with_foes(discord, 60)
    question = await discord.slash("campaign end", GM)
    assert ("no room for 20" in question.text, len(parse_stat_blocks(question.files["foes-1.json"].decode()))) == (
        True,
        20,
    )
    await discord.press(await discord.import_text(KIRA, GM), "Save", GM)
    assert "nothing was changed" in (await discord.press(question, "End it", GM)).text
    question = await discord.slash("campaign end", GM)
    await discord.press(question, "End it", GM)
    assert (stored("SELECT count(*) FROM sheets"), "no room for 21" in question.text) == ([(100,)], True)
