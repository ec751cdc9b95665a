"""Buttons that the first release posted, pressed on the database that it left behind."""

import pytest

from tests.released.release import Release

RELEASE = Release(1)
POSTED, check = RELEASE.posted, RELEASE.check


@pytest.fixture
async def old(sqlite_url, tmp_path):
    async with RELEASE.table(sqlite_url, tmp_path) as table:
        yield table


async def test_rolls(old):
    await check(old.kira, "wild 1: Character Point", [3], "2D → 4? (9)")
    await check(old.gm, "wild 1: Complication", [], "2D → 9?")
    await check(old.gm, "wild 1: Cancel highest", [], "2D → 9?")
    await check(old.tam, "wild 1: Again", [2, 2], "the door")
    await check(old.tam, "wild 1: Oppose", [], "Oppose 9? by Kira Vale")
    await check(old.tam, "long: Again", [2], "a" * 100)
    await check(old.kira, "several: select", [], "earlier version", chosen="1")
    await check(old.kira, "secret: Peek", [], "1D → 4")
    await check(old.gm, "secret: Reveal", [], "1D → 4")
    await check(old.tam, "simplify: Roll Wild Die +21", [2], "→ 23")
    await check(old.kira, "fate: Roll Wild Die +11", [2], "→ 13")
    assert "4 Character Points · 1 Fate Point" in (await old.kira.slash("character show")).text


async def test_a_contest_in_two_messages(old):
    await check(old.tam, "answer: Character Point", [3], "**Tam wins** by 2")
    await check(old.kira, "contest: Character Point", [5], "**Kira Vale wins** by 3")
    await check(old.gm, "contest: modal", [2], "**Kira Vale wins** by 10", answers={"dice": "1D"})


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1D visibility: me", "1D → **2** · visibility: me"),
        ("1D+2 moderate", "1D+2 → **5** · moderate"),
        ("1D against 15", "1D → **4** · against 15"),
        ("2D=1", "2D → **5**"),
        ("2#1D sorted", "1D → **2**, **5** · sorted"),
        ("2d6+2", "2d6+2 → **7**"),
    ],
)
async def test_a_roll_stays_as_it_was_thrown_however_its_text_reads_now(old, typed, shown):
    assert shown in (await old.gm.slash("history", user=old.tam.actor)).text
    total = shown.split("**")[1]
    await check(old.gm, f"{typed}: Oppose", [], f"Oppose {total} by Tam")


async def test_a_call(old):
    await check(old.tam, "call: Roll", [2], "**Tam** 1D → **2**", answers={"dice": "1D"})
    await check(old.kira, "call: Character Point", [2], "**3? (8)**")
    await check(old.gm, "call: select", [], "**8?**", chosen=POSTED["call: complication"])
    await check(old.gm, "call: Reveal", [], "beats by 1")
    await check(old.gm, "hidden call: modal", [], "hidden", answers={"dice": "2D", "difficulty": "9"})


async def test_a_fight(old):
    await check(old.kira, "tracker: Join", [], "**Kira Vale** · Stunned")
    await check(old.gm, "stun: Undo", [], "9 against 6")
    await check(old.kira, "hit on a guard: Character Point", [1], "10 against 2")
    await check(old.gm, "hit on a guard: Apply", [], "is now Wounded")
    await check(old.kira, "hit on Kira: Point to resist", [4], "10 against 10")
    await check(old.gm, "tracker: New round", [], "Round 2 · Kira Vale")
    tracker = await check(old.gm, "tracker: Next", [], "Guard 2 · Wounded")
    assert "Stunned" not in tracker.text
    assert (await old.gm.roll("blaster", 4, **{"as": "Guard 2"})).title == "4"


async def test_a_stun_keeps_its_clock(old):
    tracker = await check(old.gm, "tracker: New round", [], "Stunned")
    assert "Stunned" not in (await old.gm.press(tracker, "New round")).text


async def test_sheets_history_and_privacy(old):
    await check(old.kira, "history: Older", [], "the door")
    assert b"the door" in await (await check(old.kira, "history: Download CSV", [], "roll")).file()
    await check(old.gm, "list: More", [], "Page 2")
    await check(old.tam, "sheet: More", [], "Page 2")
    await check(old.tam, "preview: Skills are additions", [], "dodge 3D")
    await check(old.tam, "preview: Save", [], "Rook")
    await check(old.tam, "preview: Cancel", [], "no longer kept")
    await check(old.tam, "import: modal", [], "Wren", answers={"text": "Wren\nMight 2D"})
    await check(old.tam, "delete: Delete", [], "deleted")
    await check(old.tam, "forget: Cancel", [], "Nothing was changed")
    await check(old.tam, "forget: Delete everything", [], "Nothing is stored")


async def test_again_on_a_roll_that_asked_for_secrecy_is_not_public(old):
    assert (await old.tam.forge(POSTED["1D visibility: me: Again"], 2)).refused("1D → 2")
