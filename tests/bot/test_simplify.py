from core import odds
from tests.table import KIRA


async def test_simplify(table):
    reply = await table.kira.slash("simplify", dice="7D")
    for name, dice in (("**5D+7**", "5D+7"), ("All of 7D", "7D")):
        assert f"{name} · likely {odds(dice).quantile(0.1)} to {odds(dice).quantile(0.9)}" in reply.text
    assert "**Wild Die +21** · likely 22 to 30" in reply.text
    await table.restart()
    assert (await table.tam.press(reply, "Roll 5D+7", 1, 2, 3, 4, 6, 2)).title == "5D+7 → 25!"
    alone = await table.tam.press(reply, "Roll Wild Die +21", 1)
    assert (alone.title, "Cancel highest" in alone.buttons) == ("Wild Die +21 → 22?", False)
    assert (await table.tam.press(alone, "Again", 6, 6, 2)).title == "Wild Die +21 → 35!!"
    assert list((await table.kira.slash("simplify", dice="4D+2")).buttons) == ["Roll 4D+2", "Roll Wild Die +13"]
    assert "Roll 5D+15" in (await table.kira.slash("simplify", dice="4D+2", fate=True)).buttons
    assert (await table.kira.slash("simplify", dice="7d8")).refused("needs a die code")


async def test_table(table):
    reply = await table.gm.slash("table")
    assert not reply.private
    assert "  7D    +7   +21" in reply.text
    rows = (await reply.file()).decode().splitlines()
    assert (rows[0], rows[7], len(rows)) == ("Die Code,5D,Wild Die", "7D,+7,+21", 51)
    assert (await table.gm.slash("table", first=1, last=201)).refused("200 rows")
    assert (await table.gm.slash("table", first=9, last=8)).refused("200 rows")


async def test_a_simplified_roll_is_what_its_button_says_and_spends_fate_once(table):
    await table.kira.import_sheet(KIRA)
    await table.kira.set("Fate Points", "3")
    shortcuts = await table.kira.slash("simplify", dice="blaster vs 12 duel")
    rolled = await table.tam.press(shortcuts, "Roll Wild Die +12", 3)
    assert (rolled.title, rolled.who, "✅" in rolled.text) == ("Wild Die +12 → 15", "Tam · duel", True)
    fated = await table.kira.slash("simplify", dice="blaster", fate=True)
    assert (await table.tam.press(fated, "Roll Wild Die +27")).refused("your own")
    assert (await table.kira.press(fated, "Roll Wild Die +27", 3)).title == "Wild Die +27 → 30"
    assert (await table.kira.press(fated, "Roll Wild Die +27", 3)).refused("has been spent")
    assert "2 Fate Points" in (await table.kira.slash("character show")).text


async def test_it_shows_its_difficulty_and_offers_a_code_for_dice_with_faces(table):
    refusal = await table.kira.slash("simplify", dice="7d6 vs 15")
    assert (await table.kira.press(refusal, "7D vs 15")).title == "7D simplified vs Moderate (15)"
    assert "roll the code as it is" in (await table.kira.slash("table")).text
