"""Buttons that the second release posted, pressed on the database that it left behind.

The main channel has a campaign and a fight in its first round. The channel `aside` counts Body Points.
"""

from dataclasses import replace

import pytest

from core.sheets.formats import export_sheet
from core.sheets.reading import import_sheets
from tests.released.release import HERE, Release, aside, lacks

RELEASE = Release(2)
POSTED, check = RELEASE.posted, RELEASE.check
RETIRED = [POSTED[name] for name in ("healed: Undo", "care: Apply", "blast: Fate Point to resist")]
# What those buttons were for is still stored, and today's buttons reach it.
POSTED["healed: Undo"] = POSTED["healed: Undo"].replace("untreat", "undo")
POSTED["care: Apply"] = POSTED["care: Apply"].replace("treat", "apply")


@pytest.fixture
async def old(sqlite_url, tmp_path):
    async with RELEASE.table(sqlite_url, tmp_path) as table:
        yield table


async def test_format_2_opens_whole(database_url, tmp_path):
    async with RELEASE.table(database_url, tmp_path) as old:
        assert not lacks(
            await old.gm.slash("fight show"),
            "**Kira** · 🛡️ 7 · 2 actions (−1D) · prone",
            "Tam · Incapacitated (−3D)",
            "Thug 1 [Wounded (−1D) · 🛡️ 3], 2 [🛡️ 3], 3 [🛡️ 3 · dazzled to round 2]",
            "Patrol Skimmer · Heavy damage (−2D)",
            "Ogre",
        )
        assert not lacks(
            await old.kira.slash("character show"),
            "11 Character Points · 4 Fate Points",
            "blaster pistol (damage 3D, energy, skill firearms)",
            "flak vest (+1D physical, +1 energy, -1 Dexterity, worn)",
            "helmet (+2, carried)",
            "Credits 1200",
            "firearms+1D vs 20",
        )
        assert not lacks(
            await old.gm.slash("campaign log"),
            "**Tam** · Wounds Unhurt → Incapacitated",
            "**Tam** · Character Points 9 → 8 (award undone)",
            "**Kira** · Character Points 9 → 11, Fate Points 3 → 4 (the rescue)",
            "**Kira** · Credits none → 1200",
        )
        assert not lacks(await old.gm.slash("rules show"), "`point_cap: 3`", "Long Dark")
        assert not lacks(await old.gm.slash("history"), "5D → **25**", "dodge 3D − 1 flak vest − 1D second action")
        exported = await (await old.kira.slash("character export")).file()
        (kira,) = import_sheets(exported.decode())
        assert [line.name for line in kira.effects] == ["prone"]  # that release kept it in the fight
        assert [replace(kira, effects=())] == import_sheets((HERE / "sheet-2.json").read_text("utf-8"))


def test_an_exported_sheet_is_whole():
    (kira,) = import_sheets((HERE / "sheet-2.json").read_text("utf-8"))
    assert (len(kira.entries), kira.character_points, kira.fate_points, kira.health.body_points) == (14, 11, 4, 20)
    assert (kira.weapon("blaster pistol").weapon[:2], kira.counter("Credits").value) == (("firearms", "energy"), 1200)
    assert (kira.entry("flak vest").armor[:3], kira.entry("helmet").armor.worn) == ((1, 1, True), False)
    assert import_sheets(export_sheet(kira)) == [kira]


async def test_the_campaign(old):
    await check(old.kira, "log: More", [], "joined with Character Points 9, Fate Points 3")
    assert b"the rescue" in await (await check(old.kira, "log: CSV", [], "")).file()
    await check(old.gm, "award: Undo", [], "Kira: all taken back")
    await check(old.kira, "improve: Improve", [], "now has dodge 3D+1. 6 Character Points · 3 Fate Points")
    await check(old.tam, "raise: Raise its skills by 1", [], "dodge 2D+2")
    await check(old.tam, "party: Leave", [], "a party of 1")
    await check(old.tam, "party: Join", [], "You are **Tam**")
    await check(old.gm, "foes: Show or delete one", [], "zip gun")
    assert "Thug" in (await old.gm.forge("1:foes:0")).text
    await check(old.gm, "foe: Delete for good", [], "deleted")
    await check(old.gm, "end: End it", [], "has ended")


async def test_a_button_that_is_no_longer_posted_says_so(old):
    for button in RETIRED:
        assert (await old.gm.forge(button)).refused("earlier version")


async def test_applied_cards_can_be_undone(old):
    for button in ("healed: Undo", "stun: Undo", "wound: Undo", "vehicle: Undo", "down: Undo"):
        assert "Apply" in (seen := await old.gm.forge(POSTED[button])).buttons, (button, seen.text)
    tracker = (await old.gm.slash("fight show")).text
    assert [level for level in ("Stunned", "Wounded", "Heavy", "Incapacitated") if level in tracker] == []
    gm, *_ = aside(old)
    await check(gm, "second tracker: Peek", [], "6/10 Body Points")
    await check(gm, "body points: Undo", [], "4 Body Points lost")
    await check(gm, "second tracker: Peek", [], "10/10 Body Points")


async def test_undoing_healing_brings_back_the_stun_with_its_clock(old):
    await old.gm.forge(POSTED["healed: Undo"])
    tracker = await check(old.gm, "tracker: New round", [], "2 [Stunned")
    assert "Stunned" not in (await old.gm.press(tracker, "New round")).text


async def test_unapplied_cards_take_points_and_can_be_applied(old):
    await check(old.tam, "unapplied: Character Point", [1], "**11**")
    await check(old.gm, "unapplied: Apply", [], "**Ogre** is now Incapacitated")
    await check(old.tam, "care: Apply", [], "**Tam** is now Severely Wounded")
    await check(old.kira, "blast: Character Point", [2], "**8**")
    await check(old.gm, "blast: Apply", [], "**Kira** is now Wounded")
    await check(old.tam, "volley: Apply", [], "**Tam** is now Mortally Wounded")


async def test_a_miss_still_follows_through(old):
    await check(old.kira, "miss: Character Point", [2, 4, 4, 4, 3, 3], "Incapacitated")
    await check(old.gm, "wild attack: Complication", [3, 3, 3, 3, 3], "Stunned")


async def test_a_foes_codes_stay_the_gms(old):
    await check(old.gm, "wound: Peek", [], "Strength 2D + 1 padded jerkin")
    await check(old.gm, "volley: Peek", [], "zip gun 3D")
    await check(old.gm, "group defence: Peek", [], "Agility 2D")
    await check(old.kira, "wound: Peek", [], "Only the GM")
    assert "jerkin" not in (await old.gm.forge(POSTED["wound: Undo"])).text


async def test_defences_and_the_tracker(old):
    await check(old.kira, "defence: Character Point", [4], "11")
    await check(old.gm, "group defence: Character Point", [2], "5, 3, 3")
    tracker = await check(old.kira, "tracker: Join", [], "**Kira** · 🛡️ 11")
    assert "Thug 1 [Wounded (−1D) · 🛡️ 5]" in tracker.text
    await check(old.kira, "tracker: Attack", [], "Kira attacks")
    answers = {"target": "#7", "weapon": "blaster pistol"}
    await check(old.kira, "attack form: modal", [2, 2], "Kira attacks Ogre", answers=answers)
    await check(old.kira, "wound: Again", [2, 2], "Kira attacks Thug 1")
    await check(old.kira, "tracker: Dodge", [], "Kira already has 11")
    await check(old.tam, "down: Stay conscious", [2, 2, *[1] * 10], "Passes out")
    await check(old.tam, "tracker: Stay conscious", [], "Nobody needs that roll")
    await check(old.kira, "tracker: Next", [], "Round 1 · Thug")


async def test_rolls_and_calls(old):
    gm, kira, tam = aside(old)
    await check(kira, "wild 1: Character Point", [3], "2D → 4? (9)")
    await check(gm, "wild 1: Complication", [], "2D → 9?")
    await check(tam, "long: Again", [2], "a" * 100)
    await check(kira, "several: Character Point", [2], "3? (7)")
    await check(gm, "several: Rule on a wild 1", [], "**3?**")
    await check(tam, "several: Oppose", [], "Oppose Kira")
    await check(tam, "contest: Character Point", [5], "**Tam wins** by 3")
    await check(kira, "secret: Peek", [], "2D → 1? (5)")
    await check(gm, "blind: Reveal", [], "2D → 6?")
    await check(kira, "call: Character Point", [2], "**3? (8)**")
    await check(gm, "call: GM: rule on a wild 1", [], "**3?**")
    await check(gm, "hidden call: modal", [], "hidden", answers={"dice": "2D", "difficulty": "9"})
    await check(kira, "history: Older", [], "the door")


async def test_fixes_and_drafts(old):
    _, kira, tam = aside(old)
    await check(tam, "fix: 1D+1", [2], "the lock: **3**")
    assert (await check(tam, "secrecy fix: 1D visibility: me", [2], "1D → 2")).private
    await check(tam, "secrecy fix: 1D visibility: gm", [2], "rolled in secret")
    await check(tam, "secrecy fix: 1D # secret", [2], "secret: **2**")
    await check(tam, "preview: Skills are additions", [], "dodge 3D")
    await check(tam, "preview: Edit", [], "Edit")
    await check(tam, "preview: Save", [], "Rook")
    await check(kira, "import: modal", [], "Saving replaces Kira", answers={"text": "Wren\nMight 2D"})


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1D no wild", "1D → **4** · no wild"),
        ("1D+2 fate point", "1D+2 → **5** · fate point"),
        ("1D vs 15 moderate", "1D → **4** · moderate"),
        ("2D/1D", "2d6/1d6 → **7/2**"),
        ("1D whisper gm", "1D → **5** · whisper gm"),
        ("1D twice", "1D → **2** · twice"),
    ],
)
async def test_a_roll_stays_as_it_was_thrown_however_its_text_reads_now(old, typed, shown):
    gm, _, tam = aside(old)
    assert shown in (await gm.slash("history", user=tam.actor)).text
    total = shown.split("**")[1]
    await check(gm, f"{typed}: Oppose", [], f"Oppose {total} by Tam")
