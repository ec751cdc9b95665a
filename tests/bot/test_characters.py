import pytest

from tests.dice import CASES
from tests.table import KIRA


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
    assert (await table.kira.roll("fighting", 2, 2, 2, 2)).who == "Ferry Guard"
    again = await table.kira.slash("character import", file=upload("additions.txt"))
    assert "replaces" in again.text
    await table.kira.press(again, "Cancel")
    assert "fighting 4D" in (await table.kira.slash("character show")).text


@pytest.mark.parametrize(
    ("data", "says"),
    [(bytes(range(256)), "binary"), (b"a" * 300_000, "256 KB"), (b"Hello", "no die code")],
    ids=range(3),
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
    assert (await sea.roll("coordination", 3)).who == "Gull, Giant"
    assert (await table.gm.at(await table.thread()).roll("knowledge", 3, 3)).who == "Dock Boss"
    as_gull = await table.gm.roll("coordination", 3, **{"as": "Gull, Giant"})
    assert (await table.gm.press(as_gull, "Again", 4)).who == "Gull, Giant"
    assert (await table.gm.roll("1D", **{"as": "Dock Bos"})).refused("Did you mean Dock Boss?")
    assert "**Dock Boss** · active here\nGull, Giant" in (await table.gm.slash("character list")).text
    confirm = await table.gm.slash("character delete")
    assert (await table.tam.forge(confirm.buttons["Delete"])).refused("no longer kept")
    await table.gm.press(confirm, "Delete")
    assert (await table.gm.roll("1D", 3)).who == "GM"
    await sea.slash("character use", name="none")
    assert (await sea.roll("1D", 3)).who == "GM"


async def test_an_export_imports_back_whole(table):
    await table.kira.press(await table.kira.slash("character import", file=upload("headings.txt")), "Save")
    await table.kira.set("snipe", "blaster+1D vs 20")
    await table.kira.set("Wounds", "wounded")
    exported = await (await table.kira.slash("character export")).file()
    await table.tam.press(await table.tam.slash("character import", file=("tessa.json", exported)), "Save")
    assert await (await table.tam.slash("character export")).file() == exported


async def test_a_long_sheet_is_paged(table):
    text = (
        "Long\nAgility 2D, "
        + ", ".join(f"a_very_long_skill_{chr(0x4E00 + n)} 3D" for n in range(299))
        + "\n"
        + "*_" * 3000
    )
    preview = await table.kira.slash("character import", file=("long.txt", text.encode()))
    assert "Saved" in (await table.kira.press(preview, "Save")).text
    sheet, seen = await table.kira.slash("character show"), ""
    assert (await table.tam.forge(sheet.buttons["More"])).refused("no longer kept")
    while seen := seen + sheet.text:
        if "More" not in sheet.buttons:
            break
        await table.kira.press(sheet, "More")
    assert all(chr(0x4E00 + n) in seen for n in range(299))
    assert (await table.kira.set("one more", "3D")).refused("limit of 300")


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
    assert (await table.kira.roll("blastr")).refused("Did you mean blaster 4D+1?")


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


async def test_an_import_that_passes_the_limit_part_of_the_way_saves_nothing(either_table):
    kira = either_table.kira
    await kira.set("dodge", "3D")
    crowd = "\n".join(f"Guard {number}: Might 2D" for number in range(100))
    assert (await kira.import_sheet(crowd)).refused("limit of 100")
    assert (await kira.slash("character list")).title == "1 sheet"


async def test_a_sheet_cannot_take_the_name_of_another(table):
    await table.kira.import_sheet("Rook: Might 2D\nWren: Might 3D")
    assert (await table.kira.set("Name", "wren")).refused("already have a sheet named wren")
    assert "Saved **ROOK**" in (await table.kira.set("Name", "ROOK")).text


async def test_a_thread_can_go_without_its_channels_sheet(table):
    await table.kira.import_sheet(KIRA)
    aside = table.kira.at(await table.thread())
    await aside.slash("character use", name="none")
    assert [(await person.roll("1D", 2)).who for person in (aside, table.kira)] == ["Kira", "Kira Vale"]
