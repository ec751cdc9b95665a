"""Buttons that the third release posted, pressed on the database that it left behind.

The main channel has a campaign and a fight, with powers, effects and a crewed ship. `aside` plays `revised`.
"""

import pytest

from core.sheets.formats import export_sheet
from core.sheets.reading import import_sheets
from tests.released.release import HERE, Release, aside, lacks

RELEASE = Release(3)
POSTED, check = RELEASE.posted, RELEASE.check


@pytest.fixture
async def old(sqlite_url, tmp_path):
    async with RELEASE.table(sqlite_url, tmp_path) as table:
        yield table


async def tracker(table):
    return (await table.gm.slash("fight show")).text


async def test_format_3_opens_whole(database_url, tmp_path):
    async with RELEASE.table(database_url, tmp_path) as old:
        assert not lacks(
            await old.gm.slash("fight show"),
            "**Kira** · Shelter kept up",
            "Tam · 🛡️ 9 · Shelter +1D to resistance · blessed +1D to dodge to round 3",
            "Thug 1 [Wounded (−1D) · 🛡️ 3], 2 [Stunned (−1D) · dazzled to round 2], 3 [🛡️ 6 · prone]",
            "Gannet · Heavy damage (−2D) · 🛡️ 9 · aboard: Kira, Tam",
        )
        assert not lacks(
            await old.gm.slash("campaign log"),
            "**Tam** · effect Shelter none → +1D to resistance",
            "**Kira** · silver none → 120 (award) · by GM",
            "**Tam** · Character Points 4 → 6 (the rescue) · by GM",
        )
        assert not lacks(
            await old.gm.slash("history"),
            "gunnery 3D + 2D fire control · 2 2 2 2 2 · vs 10 ✅",
            "**Wasp Fighter** hidden → **14**, **18**; 4D → **8** · attack on Gannet",
            "control 4D − 1D to keep up Shelter · 2 2 2 · vs 12 ❌",
        )
        exported = await (await old.kira.slash("character export", name="Kira")).file()
        assert import_sheets(exported.decode()) == import_sheets((HERE / "sheet-3.json").read_text("utf-8"))


def test_an_exported_sheet_is_whole():
    (kira,) = import_sheets((HERE / "sheet-3.json").read_text("utf-8"))
    assert [power.name for power in kira.powers] == ["Focus", "Shelter", "Dart", "Shove", "Hunch", "Glass Rain"]
    assert "Shards fall from a clear sky." in kira.power("Glass Rain").text
    assert [effect.name for effect in kira.effects] == ["Shelter"]
    assert kira.counter("silver").value == 120
    assert import_sheets(export_sheet(kira)) == [kira]


@pytest.mark.parametrize(
    ("card", "gone"),
    [("wound", "Wounded"), ("stun", "Stunned"), ("trip", "prone"), ("ship hit", "Heavy damage")],
)
async def test_an_applied_card_can_be_undone_and_applied_again(old, card, gone):
    undone = await old.gm.forge(POSTED[f"{card}: Undo"])
    assert gone not in await tracker(old)
    await old.gm.press(undone, "Apply")
    assert gone in await tracker(old)


@pytest.mark.parametrize(
    ("card", "result"),
    [
        ("unapplied", "**Ogre** is now Wounded"),
        ("blast", "**Thug 3** is now Wounded"),
        ("dart", "**Thug 3** is now Wounded"),
        ("shove", "**Ogre** is now Wounded"),
        ("care", "**Thug 1** is now Stunned"),
        ("passengers", "**Tam** is now Stunned"),
        ("ship's gun", "**Wasp Fighter** is now Light damage"),
    ],
)
async def test_an_unapplied_card_can_be_applied(old, card, result):
    await check(old.gm, f"{card}: Apply", [], result)


async def test_points_and_rulings_still_turn_a_card(old):
    await check(old.kira, "miss: Character Point", [2, 4, 4, 4, 3, 3], "Wounded")
    await check(old.gm, "wild attack: Complication", [3, 3, 3, 3, 3], "Stunned")
    await check(old.tam, "defence: Character Point", [4], "**13**")
    await check(old.kira, "ship's dodge: Character Point", [2], "**11**")


async def test_powers_and_effects(old):
    await check(old.tam, "rain: Text", [], "Shards fall")
    await check(old.kira, "offered: Apply", [], "cheered")
    await check(old.tam, "blessed: Drop", [], "blessed")
    await check(old.kira, "shelter: Drop", [], "Shelter")
    shown = await tracker(old)
    assert "cheered" in shown
    assert "blessed" not in shown
    assert "Shelter" not in shown


async def test_a_foes_codes_stay_the_gms(old):
    await check(old.gm, "wound: Peek", [], "Strength 2D + 1 padded jerkin")
    await check(old.kira, "wound: Peek", [], "Only the GM")


async def test_the_campaign_and_the_tracker(old):
    await check(old.gm, "award: Undo", [], "Kira: all taken back")
    await check(old.gm, "loot: Undo", [], "Tam: all taken back")
    await check(old.kira, "tracker: Attack", [], "Kira attacks")
    await check(old.kira, "tracker: Next", [], "Round 1 · Tam")


async def test_a_blow_that_awaits_a_reaction(old):
    _, kira, _ = aside(old)
    await check(kira, "reaction: Dodge", [5, 5], "**10**")


async def test_rolls_calls_and_drafts(old):
    gm, kira, tam = aside(old)
    await check(gm, "wild 1: Complication", [], "2D → 6?")
    await check(kira, "secret: Peek", [], "2D → 6")
    await check(kira, "call: Character Point", [2], "**2? (7)**")
    await check(tam, "legend: Again", [3, 3, 3], "3DL → 3")
    await check(tam, "fix: 1D+1 (label: the lock)", [2], "the lock: **3**")
    await check(tam, "preview: Save", [], "Rook")


async def test_a_roll_stays_as_it_was_thrown_however_its_text_reads_now(old):
    gm, _, tam = aside(old)
    assert not lacks(await gm.slash("history", user=tam.actor), "2d6\\*2 → **12**", "1D → **4** · scret")


async def test_a_log_no_longer_names_the_gm_of_another_campaign(sqlite_url, tmp_path):
    release = Release(3)
    release.dump += """
        INSERT INTO campaigns VALUES(7, 8, '{"name":"Far","scopes":[9],"gms":[4242],"names":[[4242,"Outsider"]]}');
        UPDATE campaign_log SET changed_by = 4242 WHERE data_3 LIKE '%"what":"silver"%';
    """
    async with release.table(sqlite_url, tmp_path) as old:
        log = (await old.gm.slash("campaign log")).text
    assert ("silver" in log, "4242" in log, "GM" in log) == (True, False, True)
