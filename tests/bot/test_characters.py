import pytest

from bot import actions
from tests.dice import CASES

KIRA = """Kira Vale
Dexterity 2D, blaster 4D+1, Perception 2D, Strength 2D
Character Points 1, Fate Points 1, Body Points 20
Equipment: pistol (3D), vest (+1D physical)"""


def upload(name):
    return name, (CASES / "stat-blocks" / name).read_bytes()


async def test_nothing_is_saved_before_the_preview_is_accepted(table):
    preview = await table.kira.slash("character import", file=upload("additions.txt"))
    assert preview.refused("fighting 1D")
    await table.kira.press(preview, "Skills are additions")
    assert "fighting 4D" in preview.text
    assert (await table.kira.slash("character list")).refused("no sheets")
    assert (await table.tam.forge(preview.buttons["Save"])).refused("no longer kept")
    await table.restart()
    await table.kira.press(preview, "Save")
    assert (await table.kira.roll("fighting", 2, 2, 2, 2)).embed.author.name == "Ferry Guard"
    again = await table.kira.slash("character import", file=upload("additions.txt"))
    assert "Saving replaces your Ferry Guard" in again.text
    await table.kira.press(again, "Cancel")
    assert "fighting 4D" in (await table.kira.slash("character show")).text


@pytest.mark.parametrize(
    ("data", "says"), [(b"\0\1\2\3", "binary"), (b"a" * 300_000, "256 KB"), (b"Hello", "no die code")], ids=range(3)
)
async def test_a_bad_file_changes_nothing(table, data, says):
    assert (await table.kira.slash("character import", file=("sheet.txt", data))).refused(says)
    assert (await table.kira.slash("character list")).refused("no sheets")


async def test_several_sheets_and_one_active_in_each_channel(either_table):
    table = either_table
    preview = await table.gm.slash("character import", file=upload("paragraphs.txt"))
    await table.gm.press(preview, "More")
    assert preview.title == "Gull, Giant"
    await table.gm.press(preview, "Save")
    sea = table.gm.at(table.guild.create_text_channel("sea"))
    assert (await sea.roll("knowledge")).refused("/character use")
    assert (await sea.set("Character Points", "+2")).refused("/character use")
    await sea.slash("character use", name="gull, giant")
    assert (await sea.roll("coordination", 3)).embed.author.name == "Gull, Giant"
    assert (await table.gm.at(await table.thread()).roll("knowledge", 3, 3)).embed.author.name == "Dock Boss"
    as_gull = await table.gm.roll("coordination", 3, **{"as": "Gull, Giant"})
    assert (await table.gm.press(as_gull, "Again", 4)).embed.author.name == "Gull, Giant"
    assert (await table.gm.roll("1D", **{"as": "Dock Bos"})).refused("Did you mean Dock Boss?")
    assert "**Dock Boss** · active here\nGull, Giant" in (await table.gm.slash("character list")).text
    confirm = await table.gm.slash("character delete")
    assert (await table.tam.forge(confirm.buttons["Delete"])).refused("no longer kept")
    await table.gm.press(confirm, "Delete")
    assert (await table.gm.roll("1D", 3)).embed.author.name == "GM"
    await sea.slash("character use", name="none")
    assert (await sea.roll("1D", 3)).embed.author.name == "GM"


async def test_an_export_imports_back_whole(table):
    await table.kira.press(await table.kira.slash("character import", file=upload("headings.txt")), "Save")
    await table.kira.set("snipe", "blaster+1D vs 20")
    await table.kira.set("Wounds", "wounded")
    exported = await (await table.kira.slash("character export")).file()
    await table.tam.press(await table.tam.slash("character import", file=("tessa.json", exported)), "Save")
    assert await (await table.tam.slash("character export")).file() == exported


async def test_a_long_sheet_is_paged(table):
    text = (
        "Agility 2D, " + ", ".join(f"a_very_long_skill_{chr(0x4E00 + n)} 3D" for n in range(299)) + "\n" + "*_" * 3000
    )
    await table.kira.press(await table.kira.slash("character import", file=("long.txt", text.encode())), "Save")
    sheet, seen = await table.kira.slash("character show"), ""
    assert (await table.tam.forge(sheet.buttons["More"])).refused("no longer kept")
    while seen := seen + sheet.text:
        if "More" not in sheet.buttons:
            break
        await table.kira.press(sheet, "More")
    assert all(chr(0x4E00 + n) in seen for n in range(299))
    assert (await table.kira.set("one more", "3D")).refused("limit of 300")


async def test_points_come_off_the_sheet_and_never_go_below_zero(either_table):
    kira = either_table.kira
    await kira.import_sheet(KIRA)
    reply = await kira.roll("strength", 2, 2)
    await kira.press(reply, "Character Point", 3)
    assert (await kira.press(reply, "Character Point")).refused("no Character Points left")
    assert (await kira.roll("1D", 2, 2, 2, 2, fate=True, times=2)).refused("only 1 Fate Point left")
    assert (await kira.roll("strength", 2, 2, 2, 2, fate=True)).title == "4D → 8"
    assert "0 Character Points · 0 Fate Points" in (await kira.slash("character show")).text
    assert (await kira.slash("history")).text.count("Kira Vale") == 2


async def test_names_work_wherever_dice_do(table):
    await table.kira.import_sheet(KIRA)
    await table.tam.set("blaster", "1D")
    reply = await table.kira.roll("blaster vs 10", 2, 2, 2, 2)
    assert (await table.tam.press(reply, "Again", 5)).title == "1D → 5"
    assert (await table.gm.press(reply, "Again")).refused("not a roll")
    assert (
        "**Kira Vale wins**" in (await table.tam.submit(await table.tam.press(reply, "Oppose"), 2, dice="blaster")).text
    )
    assert (await table.kira.slash("odds", dice="blaster", against="strength")).title.startswith("4D+1 against 2D")
    assert "Search is untrained" in (await table.kira.roll("search", 2, 2)).text
    assert (await table.kira.roll("blastr")).refused("Did you mean blaster?")


async def test_autocomplete_puts_what_was_typed_first(table):
    await table.kira.import_sheet(KIRA)
    await table.kira.roll("blaster vs 10", 2, 2, 2, 2)
    assert await table.kira.suggestions("roll", "dice", "bla") == ["bla", "blaster vs 10", "blaster · 4D+1"]
    assert (await table.kira.suggestions("roll", "dice", "Blaster"))[0] == "Blaster · 4D+1"
    assert await table.kira.suggestions("roll", "dice", "b" * 101) == []
    assert await table.tam.suggestions("roll", "dice", "") == []
    assert await table.kira.suggestions("roll", "difficulty", "her") == ["her", "Heroic · 26"]
    assert await table.kira.suggestions("roll", "as", "") == ["Kira Vale"]
    assert "Character Points" in await table.kira.suggestions("character set", "name", "")


async def test_a_whole_fight(either_table):
    table = either_table
    gm, kira = table.gm, table.kira
    await kira.import_sheet(KIRA)
    tracker = await gm.slash("fight start")
    await kira.press(tracker, "Join", 5, 5)
    await kira.press(tracker, "Join")
    tracker = await gm.slash("fight add", (2, 5, 4, 3), name="Guard", count=4, dice="1D", resistance="1D")
    order = ["`▸10` **Kira Vale**", "`  5` Guard 2", "`  4` Guard 3", "`  3` Guard 4", "`  2` Guard 1"]
    assert tracker.embed.description.splitlines() == order

    shot = await kira.roll("blaster", 2, 2, 3, actions=2, difficulty="11")
    await kira.press(shot, "Character Point", 4)
    assert "blaster 4D+1 − 1D second action" in shot.text
    assert "✅ beats Moderate (11) by 1" in shot.text
    hit = await kira.slash("damage", (2, 2, 2, 4), damage="pistol", target="guard 2")
    assert hit.title == "6 against 4 → Stunned"
    assert (await kira.press(hit, "Apply")).refused("Only the GM")
    await gm.press(hit, "Apply")
    assert "Guard 2 · Stunned (−1D)" in (await kira.slash("fight show")).text

    back = await gm.slash("damage", (6, 5, 2, 2, 2), damage="2D", target="Kira Vale")
    assert back.title == "11 against 6 → Wounded"
    await gm.press(back, "Apply")
    assert (await table.tam.press(back, "Undo")).refused("Only the GM")
    await gm.press(back, "Undo")
    assert (await kira.roll("blaster", 2, 2, 2, 2)).title == "4D+1 → 9"
    await gm.press(back, "Apply")
    assert "blaster 4D+1 − 1D wounded" in (await kira.roll("blaster", 2, 2, 2)).text
    resisted = await gm.slash("damage", (2, 2, 2, 2), damage="1D", target="Kira Vale")
    assert "**Resistance** 3D · Strength 2D + 1D vest" in resisted.text

    await table.restart()
    assert (await table.tam.press(tracker, "Next")).refused("Only the GM")
    await kira.press(tracker, "Next")
    assert tracker.title == "⚔️ Round 1 · Guard 2"
    for _ in range(4):
        await gm.press(tracker, "Next")
    assert (tracker.title, "Stunned" in tracker.text) == ("⚔️ Round 2 · Kira Vale", True)
    assert (await kira.press(tracker, "New round")).refused("Only the GM")
    await gm.press(tracker, "New round")
    assert ("Stunned" in tracker.text, "**Kira Vale** · Wounded (−1D)" in tracker.text) == (False, True)
    assert "ended after 3 rounds" in (await gm.slash("fight end")).title
    assert (await gm.press(tracker, "Next")).refused("has ended")
    assert "Wounded" in (await kira.slash("character show")).text


async def test_a_fight_with_no_sheets(table):
    gm, kira = table.gm, table.kira
    for command in ("fight show", "fight end"):
        assert (await gm.slash(command)).refused("no fight")
    assert (await kira.slash("fight start")).refused("Only the GM")
    old = await gm.slash("fight start")
    assert (await gm.slash("fight start")).refused("already on")
    await kira.submit(await kira.press(old, "Join"), 4, dice="1D", resistance="1D")
    assert (await gm.slash("fight add", name="Ogre")).refused("initiative")
    assert (await kira.slash("fight add", name="Ogre", dice="1D")).refused("Only the GM")
    assert (await gm.slash("fight add", name="Rat", dice="1D", count=40)).refused("limit of 40")
    await gm.press(await gm.slash("fight add", (2,), name="Ogre", dice="1D"), "Next")
    await gm.press(old, "Next")  # drawn before that turn, so it only redraws
    assert old.title == "⚔️ Round 1 · Ogre"
    assert (await kira.slash("damage", damage="1D", target="Ogre")).refused("resist with")
    assert (await kira.slash("damage", damage="1D", target="Orge")).refused("Did you mean Ogre?")
    first, second = [await gm.slash("damage", (5, 2), damage="1D+2", target="Kira") for _ in range(2)]
    await kira.press(first, "Apply")
    await gm.press(second, "Apply")
    assert "Severely Wounded (−2D)" in second.text
    assert (await gm.press(first, "Undo")).refused("changed since")
    assert (await kira.slash("fight remove", name="Ogre")).refused("Only the GM")
    assert (await gm.slash("fight remove", name="Ogre")).title == "⚔️ Round 2 · Kira"
    assert (await kira.slash("fight end")).refused("Only the GM")


async def test_foes_from_a_sheet_keep_their_own_wounds(table):
    await table.gm.import_sheet("Guard\nPerception 1D, Strength 1D, blaster 2D")
    await table.gm.slash("fight start")
    await table.gm.slash("fight add", (3, 2), name="guard", count=2)
    await table.gm.press(await table.kira.slash("damage", (5, 2), damage="1D+2", target="Guard 2"), "Apply")
    assert (await table.gm.roll("blaster", 4, **{"as": "Guard 2"})).title == "1D → 4"
    assert (await table.gm.roll("blaster", 4, 4, **{"as": "Guard 1"})).title == "2D → 8"
    assert await table.gm.suggestions("roll", "as", "") == ["Guard 1", "Guard 2", "Guard"]
    assert (await table.kira.slash("damage", damage="1D", target="Guard 1", resistance="blaster")).refused("not a roll")
    assert await table.kira.suggestions("damage", "target", "") == ["Guard 1", "Guard 2 · Wounded"]


async def test_damage_waits_for_points_and_rulings(table):
    await table.kira.import_sheet(KIRA)
    await table.kira.press(await table.gm.slash("fight start"), "Join", 2, 2)
    hit = await table.gm.slash("damage", (6, 6, 1, 2, 2, 2), damage="3D", target="Kira Vale")
    assert hit.title == "7? (13) against 6 → Stunned"
    assert "It could be Wounded instead" in hit.text
    await table.gm.press(hit, "Complication")
    assert (await table.gm.press(hit, "Point to resist")).refused("Only the player")
    await table.kira.press(hit, "Point to resist", 5)
    assert hit.title == "13? against 11 → Stunned"
    await table.gm.press(hit, "Apply")
    await table.gm.slash("fight end")
    assert "0 Character Points · 1 Fate Point · 20/20" in (await table.kira.slash("character show")).text


async def test_body_points_and_a_target_outside_a_fight(table):
    await table.gm.slash("rules set", damage="body-points")
    await table.kira.import_sheet(KIRA)
    assert (await table.gm.slash("damage", (5,), damage="1D")).title == "5 against 0 → 5 Body Points lost"
    assert (await table.gm.slash("damage", damage="1D", target="Kira Vale")).refused("your own sheets")
    hit = await table.kira.slash("damage", (6, 5, 2), damage="2D", target="Kira Vale")
    assert (await table.gm.press(hit, "Apply")).refused("only the player")
    await table.kira.press(hit, "Apply")
    assert "Wounded (−1D) · 11/20 Body Points" in hit.text
    tracker = await table.gm.slash("fight start")
    assert (await table.gm.slash("fight add", name="Thug", dice="1D")).refused("Body Points")
    await table.tam.submit(await table.tam.press(tracker, "Join"), 2, dice="1D", body="9")
    assert "9/9 Body Points" in tracker.text
    assert (await table.kira.forge(actions.ApplyBlow(1).custom_id)).refused("no longer kept")


async def test_a_simplified_roll_is_what_its_button_says_and_spends_fate_once(table):
    await table.kira.import_sheet(KIRA)
    await table.kira.set("Fate Points", "3")
    shortcuts = await table.kira.slash("simplify", dice="blaster vs 12 duel")
    rolled = await table.tam.press(shortcuts, "Roll Wild Die +12", 3)
    assert (rolled.title, rolled.embed.author.name, "✅" in rolled.text) == ("1D+12 → 15", "Tam · duel", True)
    fated = await table.kira.slash("simplify", dice="blaster", fate=True)
    assert (await table.tam.press(fated, "Roll Wild Die +27")).refused("your own")
    assert (await table.kira.press(fated, "Roll Wild Die +27", 3)).title == "1D+27 → 30"
    assert (await table.kira.press(fated, "Roll Wild Die +27", 3)).refused("has been spent")
    assert "2 Fate Points" in (await table.kira.slash("character show")).text


async def test_a_sheet_can_come_after_joining_and_an_old_stun_wears_off(table):
    await table.kira.import_sheet(KIRA)
    await table.kira.set("Wounds", "stunned")
    tracker = await table.gm.slash("fight start")
    await table.kira.press(tracker, "Join", 4)
    await table.tam.submit(await table.tam.press(tracker, "Join"), 2, dice="1D", resistance="1D")
    await table.gm.press(await table.gm.slash("damage", (5, 2), damage="1D+2", target="Tam"), "Apply")
    await table.tam.import_sheet("Zed\nAgility 2D")
    assert (await table.tam.roll("dodge", 3)).title == "1D → 3"
    for _ in range(2):
        await table.gm.press(tracker, "New round")
    assert tracker.embed.description.splitlines() == ["`▸ 4` **Kira Vale**", "`  2` Zed · Wounded (−1D)"]


async def test_join_asks_only_what_the_sheet_does_not_say(table):
    await table.kira.set("Perception", "1D")
    await table.kira.submit(await table.kira.press(await table.gm.slash("fight start"), "Join"), 3, resistance="1D")
    assert (await table.gm.slash("damage", (2, 2), damage="1D", target="Kira")).title == "2 against 2 → No injury"
    assert (await table.kira.set("Perception", "none")).refused("Perception is removed")
    await table.gm.slash("fight add", (2,), name="Thug", dice="1D")
    assert (await table.gm.roll("knife", **{"as": "Thug"})).refused("Thug has no codes")
