import asyncio
import re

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
    await asyncio.gather(*[discord.press(tracker, "Next", GM) for _ in range(2)])
    assert ["▸" in line for line in tracker.embeds[0]["description"].splitlines()] == [False, True, False]
    hit = await discord.slash("damage", GM, damage="1d1+4", target="Guard 1")
    await asyncio.gather(*[discord.press(hit, "Apply", GM) for _ in range(2)])
    assert re.search(r"Guard 1\** · Wounded", (await discord.slash("fight show")).text)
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
