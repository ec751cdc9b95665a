import asyncio
import re
from contextlib import suppress

import pytest

from tests.stand_in.server import NoResponse
from tests.stand_in.wire import GUILD, MANAGER, Origin
from tests.table import rows_in

GM = Origin(user=1, permissions=MANAGER)


async def points_left(discord, origin=None):
    return int(re.search(r"(\d+) Character Point", (await discord.slash("character show", origin or Origin())).text)[1])


async def test_presses_that_race(discord, database_url):
    await discord.start(DATABASE_URL=database_url, OPEND6_SEED="1")
    await discord.slash("character set", name="Character Points", value="9")

    # A double click spends once, and no number of clicks passes the cap.
    roll = await discord.slash("roll", dice="3D")
    for spent in (1, 2):
        await asyncio.gather(*[discord.press(roll, "Character Point") for _ in range(5)])
        assert (roll.points, await points_left(discord)) == (spent, 9 - spent)
    assert "Character Point" not in roll.buttons

    # A ruling during a point, with the first edit overtaken by the second.
    while "Complication" not in roll.buttons or "Character Point" not in roll.buttons:
        roll = await discord.slash("roll", dice="1D")
    discord.rest.delay(0.3, "callback")
    await asyncio.gather(discord.press(roll, "Character Point"), discord.press(roll, "Complication", GM))
    await discord.until(lambda: roll.points and "the total stands" in roll.text, 5)

    # Eight players on one call, each clicking twice.
    call, players = await discord.slash("call", GM, dice="3D"), [Origin(user=n) for n in range(11, 19)]
    for label, seen in (("Roll", lambda: call.text.count("→")), ("Character Point", lambda: call.points)):
        discord.rest.delay(0.3, "callback")
        await asyncio.gather(*[discord.press(call, label, player) for player in players * 2])
        await discord.until(lambda seen=seen: seen() == 8, 5)

    # Two clicks on Next end one turn, and two on Apply deal one wound.
    await discord.slash("fight start", GM)
    tracker = await discord.slash("fight add", GM, name="Guard", count=3, dice="2D", resistance="+0")
    answers = await asyncio.gather(*[discord.press(tracker, "Next", GM) for _ in range(2)])
    await discord.until(lambda: not tracker.embeds, 5)
    (tracker,) = [answer for answer in answers if answer.embeds]
    assert ["▸" in line for line in tracker.embeds[0]["description"].splitlines()] == [False, True, False]
    hit = await discord.slash("damage", GM, damage="1d1+4", target="Guard 1")
    await asyncio.gather(*[discord.press(hit, "Apply", GM) for _ in range(2)])
    await discord.until(lambda: re.search(r"Guard 1\** · Wounded", tracker.text), 5)
    assert discord.rest.violations == []


async def test_two_shards_on_one_postgresql(discord, postgres):
    settings = {"DATABASE_URL": postgres.new_database(), "SHARD_COUNT": "2"}
    await asyncio.gather(*(discord.launch(**settings, SHARD_IDS=shard) for shard in "01"))
    await discord.ready()
    assert (discord.log.count("Migrated"), discord.rest.syncs) == (1, 1)
    here, there = Origin(guild=GUILD), Origin(guild=GUILD + (1 << 22))

    await discord.slash("character set", here, name="Name", value="Kira")
    await discord.slash("character use", there, name="Kira")
    for writer, reader, code in ((here, there, "2D"), (here, there, "3D"), (there, here, "4D")):
        await discord.slash("character set", writer, name="dodge", value=code)
        assert (await discord.slash("roll", reader, dice="dodge")).title.startswith(code)

    for _ in range(5):
        await discord.slash("character set", here, name="Character Points", value="1")
        rolls = {origin: await discord.slash("roll", origin, dice="dodge") for origin in (here, there)}
        answers = await asyncio.gather(
            *[discord.press(roll, "Character Point", origin) for origin, roll in rolls.items()]
        )
        assert sorted("no Character Points left" in answer.text for answer in answers) == [False, True]
        assert sum(roll.points for roll in rolls.values()) == 1
        assert await points_left(discord, there) == 0
    assert discord.rest.violations == []


@pytest.mark.slow
async def test_forgetting_while_the_gm_presses_next_leaves_nothing(discord, postgres):
    url = postgres.new_database()
    await discord.start(DATABASE_URL=url)
    for attempt in range(40):
        guild = GUILD + attempt
        gm, player = (
            Origin(user=100 + attempt, guild=guild, permissions=MANAGER),
            Origin(user=7000 + attempt, guild=guild),
        )
        for name in ("Perception", "Strength"):
            await discord.slash("character set", player, name=name, value="2D")
        await discord.slash("fight start", gm)
        tracker = await discord.slash("fight add", gm, name="Guard", count=3, dice="2D")
        await discord.press(tracker, "Join", player)
        confirm = await discord.slash("privacy forget", player)

        async def press_next(gm=gm, tracker=tracker, wait=attempt / 2000):
            await asyncio.sleep(wait)
            return await discord.press(tracker, "Next", gm)

        forgotten, advanced = await asyncio.gather(discord.press(confirm, "Delete everything", player), press_next())
        assert ("Nothing is stored" in forgotten.text, advanced.private) == (True, False)
    rows = await rows_in(url)
    assert (len(rows["fighters"]), rows["sheets"]) == (3 * 40, [])
    assert "deadlock" not in discord.log


async def test_apply_and_points_that_race_and_a_mention(discord, database_url):
    await discord.start(DATABASE_URL=database_url, OPEND6_SEED="1")
    player = Origin(user=2)
    for name, value in (("Perception", "1D"), ("Strength", "1D"), ("Character Points", "20")):
        await discord.slash("character set", player, name=name, value=value)
    await discord.press(await discord.slash("fight start", GM), "Join", player)
    tracker = await discord.slash("fight add", GM, name="Ogre", dice="99")
    spent = 0
    for _ in range(6):
        card = await discord.slash("attack", GM, target="user2", skill="1D+20", weapon="1d1+29", actions=1)
        presses = [discord.press(card, label, player) for label in ("Resist", "Apply") * 2]
        await asyncio.gather(*presses)
        await discord.until(lambda card=card: "Undo" in card.buttons, 5)
        spent += card.points
        injury = card.title.partition(" · ")[0]
        await discord.until(lambda injury=injury: injury in tracker.text, 5)
        await asyncio.gather(discord.press(card, "Undo", player), discord.press(card, "Undo", GM))
        await discord.until(lambda injury=injury: injury not in tracker.text, 5)
    assert await points_left(discord, player) == 20 - spent
    moved = await discord.press(tracker, "Next", GM)
    assert (moved.allowed_mentions["parse"], list(map(str, moved.allowed_mentions["users"]))) == ([], ["2"])
    assert discord.rest.violations == []


@pytest.mark.slow
async def test_awards_happen_once_under_races_and_kills(discord, database_url):
    bot = await discord.start(DATABASE_URL=database_url)
    party, players = await discord.slash("campaign start", GM, name="Long Dark"), [Origin(user=n) for n in (2, 3, 4)]
    for player in players:
        for name, value in (("dodge", "4D"), ("Character Points", "0")):
            await discord.slash("character set", player, name=name, value=value)
        await discord.press(party, "Join", player)

    async def points():
        return [await points_left(discord, player) for player in players]

    await discord.slash("award", GM, points=9)
    offer = await discord.slash("character improve", players[0], name="dodge")
    await asyncio.gather(*[discord.press(offer, "Improve", players[0]) for _ in range(4)])
    award = await discord.slash("award", GM, points=2)
    await asyncio.gather(*[discord.press(award, "Undo", GM) for _ in range(4)])
    assert await points() == [5, 9, 9]

    # Whenever the kill lands, each award reached the whole party and the log, or nobody.
    async def give():
        with suppress(NoResponse):
            shown.append(await discord.slash("award", GM, points=1))

    shown = []
    giving = asyncio.gather(*(give() for _ in range(25)))
    while not shown:
        await asyncio.sleep(0)
    await discord.stop(bot)
    await giving
    await discord.start(DATABASE_URL=database_url)
    first, *others = await points()
    given = first - 5
    assert (others, len(shown) <= given <= 25) == ([9 + given] * 2, True)
    rows = await rows_in(database_url)
    assert len(rows["awards"]) == 3 * (given + 2)
    log = await discord.press(await discord.slash("campaign log", GM), "CSV", GM)
    assert (
        sum(
            f"Character Points {9 + n} → {10 + n}".encode() in line
            for n in range(25)
            for line in next(iter(log.files.values())).splitlines()
        )
        >= 2 * given
    )
    await asyncio.gather(*[discord.press(shown[0], "Undo", GM) for _ in range(2)])
    assert await points() == [4 + given, 8 + given, 8 + given]


async def test_reactions_and_automatic_blows_that_race(discord, database_url):
    await discord.start(DATABASE_URL=database_url, OPEND6_SEED="1")
    player = Origin(user=7)
    await discord.slash("rules set", GM, defense="reaction", wild_die=False, apply="auto", damage="body-points")
    for name, value in (("Perception", "1D"), ("Strength", "1D"), ("dodge", "2D"), ("Body Points", "900")):
        await discord.slash("character set", player, name=name, value=value)
    await discord.slash("character set", player, name="Name", value="Kira")
    await discord.press(await discord.slash("fight start", GM), "Join", player)
    await discord.slash("fight add", GM, name="Guard", dice="1", resistance="+0", body=900)

    # Two cards, each dodged twice and applied twice at once: one dodge is rolled, and each blow lands once.
    cards = [await discord.slash("attack", GM, target="Kira", skill="40D", weapon="1d1+4") for _ in range(2)]
    await asyncio.gather(*[discord.press(card, label, player) for card in cards for label in ("Dodge", "Apply") * 2])
    await discord.until(lambda: all("Undo" in card.buttons for card in cards), 5)
    assert sum(card.text.count("**Dodge**") for card in cards) <= 1
    assert "890/900" in (await discord.slash("character show", player)).text

    blows = await asyncio.gather(*[discord.slash("damage", player, damage="1d1+4", target="Guard") for _ in range(4)])
    await asyncio.gather(*[discord.press(blows[0], "Undo", who) for who in (player, GM, player)])
    assert "885/900" in (await discord.press(await discord.slash("fight show", GM), "Peek", GM)).text
    assert discord.rest.violations == []


async def test_two_presses_on_back_at_once_undo_one_step(discord, database_url):
    await discord.start(DATABASE_URL=database_url)
    await discord.slash("fight start", GM)
    tracker = await discord.slash("fight add", GM, name="Rat", count=3, dice="1")
    for _ in range(2):
        tracker = await discord.press(tracker, "Next", GM)
    await asyncio.gather(*[discord.press(tracker, "Back", GM) for _ in range(2)])
    assert "**Rat 2** is up" in (await discord.slash("fight show", GM)).content
