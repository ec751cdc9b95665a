from bot.gateway.throttle import BURST, Throttle
from tests import buttons
from tests.fighting import start_fight
from tests.table import KIRA


async def test_damage_waits_for_points_and_rulings(table):
    await table.kira.import_sheet(KIRA)
    await table.kira.press(await table.gm.slash("fight start"), "Join", 2, 2)
    hit = await table.gm.slash("damage", (6, 6, 1, 2, 2, 2), damage="3D", target="Kira Vale")
    assert hit.title == "Stunned · 7? (13) against 6"
    assert "It could be Wounded instead" in hit.text
    await table.gm.press(hit, "Complication")
    assert (await table.gm.press(hit, "Resist")).refused("Only the player")
    await table.kira.submit(await table.kira.press(hit, "Resist"), 5, way=["1 False"])
    assert hit.title == "Stunned · 13? against 11"
    await table.gm.press(hit, "Apply")
    await table.gm.slash("fight end")
    assert "0 Character Points · 1 Fate Point\n" in (await table.kira.slash("character show")).text


async def test_body_points_and_a_target_outside_a_fight(table):
    await table.gm.slash("rules set", damage="body-points")
    await table.kira.import_sheet(KIRA)
    assert (await table.gm.slash("damage", (5,), damage="1D")).title == "5 Body Points lost · 5 against 0"
    assert (await table.gm.slash("damage", damage="1D", target="Kira Vale")).refused("your own sheets")
    hit = await table.kira.slash("damage", (6, 5, 2), damage="2D", target="Kira Vale")
    assert (await table.gm.press(hit, "Apply")).refused("only the player")
    await table.kira.press(hit, "Apply")
    assert "Wounded (−1D) · 11/20 Body Points" in hit.text
    tracker = await table.gm.slash("fight start")
    assert (await table.gm.slash("fight add", name="Thug", dice="1D")).refused("Body Points")
    await table.tam.submit(await table.tam.press(tracker, "Join"), 2, dice="1D", body="9")
    assert "9/9 Body Points" in tracker.text
    assert (await table.kira.forge(buttons.ApplyBlow(1).custom_id)).refused("no longer kept")


async def test_an_applied_blow_takes_no_more_points_or_rulings(table):
    await table.kira.import_sheet(KIRA)
    hit = await table.kira.slash("damage", (6, 6, 1, 2, 2, 2), damage="3D", target="Kira Vale")
    stale = hit.buttons
    await table.gm.press(hit, "Cancel highest")
    await table.kira.press(hit, "Apply")
    for person, label in ((table.kira, "Character Point"), (table.gm, "Complication")):
        assert (await person.forge(stale[label])).title == "Stunned · 7? against 6"
    assert (await table.kira.forge(stale["Resist"])).refused("none was spent")
    assert "1 Character Point" in (await table.kira.slash("character show")).text


async def test_a_wild_one_that_awaits_the_gm_holds_up_the_targets_apply(table):
    await table.kira.import_sheet(KIRA)
    hit = await table.kira.slash("damage", (6, 6, 1, 2, 2, 2), damage="3D", target="Kira Vale")
    assert (await table.kira.press(hit, "Apply")).refused("waits for the GM")
    await table.gm.press(hit, "Complication")
    await table.kira.press(hit, "Apply")
    assert "is now Wounded" in hit.text


async def test_a_refusal_in_the_middle_of_an_apply_lands_nothing_twice(table):
    """Reading four large sheets costs more than is left of the GM's share."""
    gm = table.gm
    await start_fight(table, thugs=4)
    card = await gm.slash("damage", (5, 4, *[2] * 8), damage="2D", target="Thug 1, 2, 3, 4")
    before = await table.everything_stored()
    table.bot.runtime.throttle.open_tab(gm.id).pay(BURST)
    assert (await gm.press(card, "Apply")).refused("a lot of work")
    assert await table.everything_stored() == before
    table.bot.runtime.throttle = Throttle()
    await gm.press(card, "Apply")
    assert card.text.count("is now Wounded") == 4
