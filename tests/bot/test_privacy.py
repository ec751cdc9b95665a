import json

import pytest

from tests.fighting import start_fight
from tests.table import KIRA, open_table


async def test_privacy(either_table):
    table = either_table
    await table.kira.import_sheet("Kira: Perception 1D, Strength 1D")
    roll, kept = await table.kira.roll("1D", 3), await table.tam.roll("1D", 3)
    await table.gm.slash("fight start")
    await table.kira.press(await table.gm.slash("fight show"), "Join", 2)
    await table.gm.slash("rules set", gm=table.kira.actor)
    await table.kira.slash("call", dice="2D")
    await table.kira.submit(await table.kira.slash("character import"), text="Agility 2D")

    async def held():
        data = json.loads(await (await table.kira.slash("privacy export")).file())
        return {name for name, rows in data.items() if rows}

    assert await held() == {"rolls", "sheets", "active_sheets", "fighters", "calls", "drafts", "named_gm", "undo"}
    await table.kira.press(await table.kira.slash("privacy forget"), "Cancel")
    confirm = await table.kira.slash("privacy forget")
    assert (await table.tam.forge(confirm.buttons["Delete everything"])).refused("someone else's")
    await table.kira.press(confirm, "Delete everything")
    assert ("Nothing is stored" in confirm.text, await held()) == (True, set())
    assert (await table.kira.press(roll, "Character Point")).refused("no longer kept")
    assert (await table.kira.roll("perception")).refused("not a roll")
    assert (await table.tam.press(kept, "Character Point", 1)).title == "1D → 4"


async def test_rolls_calls_and_drafts_expire_but_sheets_stay(database_url):
    async with open_table(database_url, history_days=1) as table:
        await table.kira.set("dodge", "1D")
        reply, call = await table.kira.roll("dodge", 3), await table.gm.slash("call", dice="1D")
        await table.kira.submit(await table.kira.slash("character import"), text="Agility 2D")
        await table.env.advance_time(23 * 3600)
        await table.kira.press(reply, "Character Point", 2)
        await table.env.advance_time(3 * 3600)
        kept = {name for name, rows in (await table.everything_stored()).items() if rows}
        assert kept == {"sheets", "active_sheets", "journal"}
        assert (await table.kira.press(reply, "Character Point")).refused("no longer kept")
        assert (await table.kira.press(call, "Roll")).refused("no longer kept")
        assert (await table.kira.press(reply, "Again", 4)).title == "1D → 4"


async def test_with_idle_days_only_what_nobody_uses_expires(database_url):
    async with open_table(database_url, idle_days=4) as table:
        away = table.elsewhere(table.tam)
        for person in (table.kira, away):
            await person.set("dodge", "1D")
        for gm in (table.gm, away):
            await gm.slash("rules set", preset="mini")
        await table.gm.slash("fight start")
        for _ in range(3):
            await table.kira.roll("dodge", 3)
            await table.env.advance_time(36 * 3600)
        stored = await table.everything_stored()
        assert ([row[1] for row in stored["sheets"]], stored["fights"]) == ([table.kira.id], [])
        assert [row[0] for row in stored["house_rules"]] == [table.guild.id]


async def test_a_gms_open_edit_of_a_sheet_goes_with_its_player(table):
    party = await table.gm.slash("campaign start", name="Long Dark")
    await table.kira.import_sheet(KIRA)
    await table.kira.press(party, "Join")
    await table.gm.slash("character edit", **{"as": "Kira Vale"})
    await table.kira.press(await table.kira.slash("privacy forget"), "Delete everything")
    assert "Kira" not in str(await table.everything_stored())


@pytest.mark.parametrize("in_a_fight", [False, True])
async def test_forgetting_ends_what_is_kept_up_on_others(table, in_a_fight):
    kira, tam = table.kira, table.tam
    if in_a_fight:
        await start_fight(table)
    await kira.import_sheet(
        "Kira\nSkills: control 2D\nPowers: Shelter (control vs 5, keep up, effect +1D to resistance)"
    )
    await tam.import_sheet("Tam\nAgility 2D, Strength 2D")
    await tam.press(await kira.slash("cast", (4, 4), power="Shelter", target="Tam"), "Apply")
    assert b"Shelter" in await (await tam.slash("character export")).file()
    await kira.press(await kira.slash("privacy forget"), "Delete everything")
    assert b"Shelter" not in await (await tam.slash("character export")).file()
