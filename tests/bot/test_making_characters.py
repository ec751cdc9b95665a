import pytest

from bot import stock
from core.sheets.creation import audit
from tests.stand_in import limits
from tests.stock import FOLDER, as_json, as_written
from tests.table import KIRA


def form_text(seen):
    return next(part["value"] for part in limits.walk(seen.modal["components"]) if part["type"] == 4)


async def sheet_text(person):
    return (await person.slash("character show")).text


@pytest.mark.parametrize(("genre", "sheet"), stock.archetypes(), ids=lambda value: getattr(value, "name", value))
def test_an_archetype_is_armed_and_meets_the_budget(genre, sheet):
    assert tuple(audit(sheet, genre)) == (0, 0, [])
    assert any(entry.is_weapon and sheet.entry(entry.weapon.skill) for entry in sheet.entries)


def test_stock_foes_are_read_whole():
    assert len(stock.foes()) == 27
    assert not [foe.name for foe in stock.foes().values() if foe.warnings or foe.unread or foe.notes]


async def test_one_command_one_form_and_one_press_make_a_character(table):
    form = await table.kira.slash("character new", (3, 4), name="Vey", genre="space")
    preview = await table.kira.submit(form, text=form_text(form))
    assert "**Left to spend** · nothing" in preview.text
    assert "⚠️" not in preview.text
    await table.kira.press(preview, "Save")
    assert (await table.kira.roll("firearms", 2, 2, 2, 2)).title == "4D+1 → 9"
    assert "28/28" in (await table.kira.set("Body Points left", "+0")).text


async def test_a_new_character_is_warned_and_never_refused(table):
    form = await table.kira.slash("character new", (3, 4), name="Vey", archetype="freight pilot")
    text = form_text(form).replace("Strength 2D+1", "Strength 6D").replace(", dodge 4D+1", "")
    preview = await table.kira.submit(form, text=text)
    assert preview.embed.description.startswith("⚠️ Strength 6D is outside 1D to 5D.")
    assert "1D on skills" in preview.text
    assert "Strength Damage 3D" in preview.text
    assert "Saved" in (await table.kira.press(preview, "Save")).text


async def test_an_edit_keeps_what_play_changed_meanwhile_and_a_mistake_loses_no_text(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    form = await kira.slash("character edit")
    await kira.set("Character Points", "7")
    failed = await kira.submit(form, text="nothing to roll")
    again = await kira.press(failed, "Edit")
    assert form_text(again) == "nothing to roll"
    text = form_text(form).replace("4D+1", "6D").replace("Kira Vale", "Kira Dunn")
    await kira.press(await kira.submit(again, text=text), "Save")
    shown = await sheet_text(kira)
    assert all(words in shown for words in ["Kira Dunn", "blaster 6D", "7 Character Points"])
    assert (await kira.slash("character list")).title == "1 sheet"


async def test_a_skill_and_a_weapon_share_a_name(table):
    await table.kira.import_sheet(KIRA)
    assert "It is a weapon" in (await table.kira.set("blaster", "damage 5D")).text
    assert (await table.kira.roll("blaster", 2, 2, 2, 2)).title == "4D+1 → 9"
    blow = await table.kira.slash("damage", (2,) * 6, damage="blaster", resistance="1D")
    assert blow.title.endswith("10 against 2")


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("flak jacket", "3D+1", "It is armour"),
        ("blaster rifle", "5D", "`/character weapon`"),
        ("axe", "strength+2D", "It is a weapon"),
        ("search", "4d6+1", "search 4D+1"),
        ("Credits", "400", "Credits 400"),
        ("ammo", "6/6", "ammo 6/6"),
        ("blaster", "+1", "blaster 4D+2"),
        ("vest", "none", "vest is removed"),
    ],
)
async def test_set_says_what_it_made(table, name, value, words):
    await table.kira.import_sheet(KIRA)
    assert words in (await table.kira.set(name, value)).text


async def test_body_points_and_the_wound_level_agree(table):
    await table.gm.slash("rules set", damage="body-points")
    await table.kira.import_sheet(KIRA.replace("Body Points 20", "Body Points: 11 of 30"))
    raised = await table.kira.set("Body Points", "+20")
    assert "Stunned (−1D) · 31/50" in raised.text
    assert "/heal" in raised.text


async def test_worn_armour_adds_up_and_hinders(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    worn = await kira.slash("character armor", name="shield", value="+1D", energy="+1", penalty="1D")
    assert "Resists with Strength+vest+shield" in worn.text
    assert (await kira.roll("blaster", 2, 2, 2)).title == "3D+1 → 7"
    await kira.slash("character armor", name="shield", value="+1D", worn=False)
    assert (await kira.roll("blaster", 2, 2, 2, 2)).title == "4D+1 → 9"
    armed = await kira.slash("character weapon", name="prod", damage="+1D", skill="brawling", kind="stun")
    assert "prod (damage +1D, stun, skill brawling) = 3D" in armed.text


async def test_a_pip_is_bought_once(table):
    await table.kira.import_sheet(KIRA.replace("Character Points 1", "Character Points 9"))
    offer = await table.kira.slash("character improve", name="blaster")
    assert offer.title == "blaster 4D+1 → 4D+2"
    assert "Costs **4 Character Points**, of 9" in offer.text
    assert "Difficult 16" in offer.text
    button = offer.buttons["Improve"]
    assert (await table.tam.forge(button)).private
    assert "5 Character Points" in (await table.kira.press(offer, "Improve")).text
    assert (await table.kira.forge(button)).refused("nothing more was bought")
    assert not (await table.kira.slash("character improve", name="Dexterity")).buttons


async def test_setting_an_attribute_offers_once_to_raise_its_skills(table):
    await table.kira.import_sheet(KIRA)
    changed = await table.kira.set("Dexterity", "3D")
    button = changed.buttons["Raise its skills by 1D"]
    assert "blaster 5D+1" in (await table.kira.press(changed, "Raise its skills by 1D")).text
    assert (await table.kira.forge(button)).refused("have changed since")


async def test_two_imports_with_no_name_are_two_sheets(table):
    for name in ("Ash", "Birch"):
        await table.kira.submit(await table.kira.import_sheet("Agility 3D"), name=name)
    assert (await table.kira.submit(await table.kira.import_sheet("Agility 4D"), name="ash")).refused("already have")
    assert (await table.kira.slash("character list")).title == "2 sheets"


async def test_importing_over_a_sheet_keeps_its_wounds_and_the_points_not_given(table):
    await table.kira.import_sheet(KIRA)
    await table.kira.set("Wounds", "wounded")
    await table.kira.import_sheet("Kira Vale\nDexterity 5D\nFate Points: 3")
    assert "1 Character Point · 3 Fate Points · Wounded" in await sheet_text(table.kira)


async def test_an_edit_keeps_a_pip_that_was_bought_and_gear_that_was_added_meanwhile(table):
    kira = table.kira
    await kira.import_sheet(KIRA.replace("Character Points 1", "Character Points 9"))
    form = await kira.slash("character edit")
    preview = await kira.submit(
        form, text=form_text(form).replace("Strength 2D", "Strength 3D").replace("Perception 2D", "")
    )
    await kira.press(await kira.slash("character improve", name="blaster"), "Improve")
    await kira.slash("character weapon", name="sword", damage="+2D")
    await kira.set("pistol", "none")
    await kira.press(preview, "Save")
    shown = await sheet_text(kira)
    assert all(words in shown for words in ["5 Character Points", "blaster 4D+2", "Strength 3D", "sword"])
    assert ("pistol" in shown, "Perception" in shown) == (False, False)


async def test_set_does_what_a_hurried_player_meant_or_says_what_it_did(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    assert "pistol (damage 4D)" in (await kira.set("pistol", "+1D")).text
    assert "3 Fate Points" in (await kira.set("fate", "3")).text
    assert "If you meant blaster" in (await kira.set("blastr", "5D")).text
    assert "changed the full number" in (await kira.set("Body Points", "-5")).text


def test_the_stock_that_the_bot_loads_is_what_was_written():
    written = as_written()
    assert (FOLDER / "sheets.json").read_text("utf-8") == as_json(), "run python -m tests.stock"
    assert list(stock.foes().values()) == written["foes"]
    assert [sheet.name for sheets in written.values() for sheet in sheets if sheet.warnings] == []
