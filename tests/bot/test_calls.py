import pytest

from tests import buttons
from tests.fighting import start_fight


@pytest.mark.parametrize("preset", ["opend6", "revised", "classic", "mini"])
async def test_a_call(table, preset):
    await table.gm.slash("rules set", preset=preset)
    assert (await table.kira.slash("call", dice="2D")).refused("Only the GM")
    call = await table.gm.slash("call", dice="2D", difficulty="easy", label="ambush")
    await table.kira.press(call, "Roll", 3, 4)
    await table.restart()
    await table.tam.press(call, "Roll", 2, 2)
    assert (await table.tam.press(call, "Roll")).refused("already rolled")
    assert "**Kira** 2D → **7** · ✅ beats by 1" in call.text
    assert "**Tam** 2D → **4** · ❌ misses by 2" in call.text
    assert ("Character Point" in call.buttons) == (preset != "classic")


async def test_a_hidden_call_by_skill(either_table):
    table = either_table
    await table.kira.import_sheet("Kira Vale\nPerception 2D, search 3D\nCharacter Points 1")
    assert (await table.gm.slash("call", dice="search vs 13", hidden=True)).refused("leave the difficulty out")
    assert (await table.gm.slash("call", dice="2D", difficulty="13", hidden=True)).refused("leave the difficulty out")
    modal = await table.gm.slash("call", dice="search-1D", hidden=True)
    call = await table.gm.submit(modal, difficulty="13", dice="search-1D")
    await table.kira.press(call, "Roll", 4, 5)
    await table.tam.submit(await table.tam.press(call, "Roll"), 6, 6, 1, dice="4D+1")
    assert (await table.gm.press(call, "Character Point")).refused("Press Roll first")
    await table.kira.press(call, "Character Point", 4)
    assert (await table.kira.press(call, "Character Point")).refused("no Character Points left")
    assert not any(hint in call.text for hint in ("✅", "❌", "%", "Moderate"))
    assert (await table.kira.press(call, "Reveal")).refused("Only the GM")
    assert (await table.tam.pick(call, "Tam: Complication")).refused("Only the GM")
    await table.gm.pick(call, "Tam: Complication")
    await table.gm.press(call, "Reveal")
    assert "**Kira Vale** 2D → **13** · ✅ meets" in call.text
    assert "**Tam** 3D+1 → **14?** · ✅ beats by 1" in call.text
    assert not call.buttons
    answer = (await table.everything_stored())["rolls"][-1][0]
    assert (await table.tam.forge(buttons.SpendPoint(answer, 0, 0).custom_id)).refused("no longer kept")


async def test_a_call_is_read_as_a_roll_is(table):
    await table.kira.import_sheet("Kira\nPerception 1D, search 2D, xeno lore 1D")
    for typed in ("search the room vs 7", "search · 2D against 7", "search, the room, dc 7"):
        call = await table.gm.slash("call", dice=typed)
        await table.kira.press(call, "Roll", 3, 4)
        assert call.content.endswith("Kira **7** ✅")
        assert (await table.tam.press(call, "Roll")).modal["components"][0]["label"] == "Your die code for search"
    call = await table.gm.press(await table.gm.slash("call", dice="xeno lore 15"), "xeno lore vs 15")
    assert "misses by 12" in (await table.kira.press(call, "Roll", 3)).text
    assert "**3**" in (await table.kira.press(await table.gm.slash("call", dice="xeno lore of old"), "Roll", 3)).text
    assert (await table.gm.slash("call", dice="search hidden: True")).modal


async def test_a_point_on_plain_dice_says_what_it_needs(table):
    call = await table.gm.slash("call", dice="search")
    await table.kira.submit(await table.kira.press(call, "Roll"), 2, dice="1D")
    await table.tam.submit(await table.tam.press(call, "Roll"), 2, dice="1d20")
    assert (await table.tam.press(call, "Character Point")).refused("need a die code")


async def test_forgetting_yourself_is_no_second_try(either_table):
    table = either_table
    call = await table.gm.slash("call", dice="1D vs 5")
    await table.kira.press(call, "Roll", 2)
    await table.kira.press(await table.kira.slash("privacy forget"), "Delete everything")
    assert str(table.kira.id) not in str(await table.everything_stored())
    assert (await table.kira.press(call, "Roll")).refused("already rolled")
    await table.tam.press(call, "Roll", 2)


async def test_a_calls_label_is_in_the_history_of_one_who_typed_a_code(table):
    call = await table.gm.slash("call", dice="search", label="the vault")
    await table.kira.submit(await table.kira.press(call, "Roll"), 2, dice="1D")
    assert "the vault" in (await table.kira.slash("history")).text


@pytest.mark.parametrize(
    "asked",
    [
        {"dice": "dodge vs Thug's firearms"},
        {"dice": "dodge vs firearms"},
        {"dice": "dodge against firearms of Thug 2"},
        {"dice": "dodge", "difficulty": "thug firearms"},
    ],
)
async def test_a_call_against_a_foes_skill_shows_its_total_and_who_succeeded(table, asked):
    await start_fight(table)
    call = await table.gm.slash("call", (3, 3, 3), **asked)
    await table.kira.press(call, "Roll", 4, 4, 4)
    await table.tam.press(call, "Roll", 4, 4)
    assert "· firearms → **9**" in call.text
    assert "1 of 2 succeeded" in call.text
    assert "3 3" not in call.text


async def test_a_call_against_a_stock_foe_asks_for_its_skill(table):
    asked = await table.gm.slash("call", dice="stealth vs Town Guard")
    assert "Town Guard · search → **6**" in (await table.gm.press(asked, "stealth vs Town Guard search", 2, 2, 2)).text


async def test_a_player_cannot_have_a_foe_roll_for_a_call(table):
    await start_fight(table)
    assert (await table.kira.slash("call", dice="dodge vs firearms")).refused("Only the GM")
