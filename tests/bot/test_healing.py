import pytest

from tests.fighting import KIRA, TAM, TEN_MINUTES, start_fight, wound


@pytest.fixture
async def tracker(table):
    return await start_fight(table)


async def test_medicine_is_applied_by_the_patient_or_the_gm(table, tracker):
    kira, tam = table.kira, table.tam
    assert (await kira.slash("heal", target="Tam")).refused("not hurt")
    tracker = await wound(table, "Tam", "wounded")
    card = await kira.slash("heal", (3, 3, 3, 3), target="Tam")
    assert (card.title, "Apply" in card.buttons) == ("12 vs 15 → No change", False)
    await kira.press(card, "Character Point", 3)
    assert card.content == "Kira treats Tam: **Better: Stunned**"
    assert (await kira.press(card, "Apply")).refused("Only the GM")
    await tam.press(card, "Apply")
    assert "Tam · Stunned" in tracker.text
    await tam.press(card, "Undo")
    assert "Tam · Wounded" in tracker.text
    await wound(table, "Tam", "severely")
    assert (await tam.press(card, "Apply")).refused("Tam is now Severely Wounded, so that roll no longer holds")


async def test_rest_and_a_comrade_outside_a_fight(table):
    kira, tam = table.kira, table.tam
    party = await table.gm.slash("campaign start", name="Long Dark")
    for player, text in ((kira, KIRA), (tam, TAM)):
        await player.import_sheet(text)
    await tam.press(party, "Join")
    await tam.set("Wounds", "severely wounded")
    await table.gm.at(other := table.guild.create_text_channel("other")).slash("campaign link", name="Long Dark")
    kira = kira.at(other)
    assert (await kira.slash("heal", target="Tam")).refused("must be someone whose sheet")
    await kira.press(party, "Join")
    assert (await kira.slash("heal", target="Tam", rest=True)).refused("only the player of Tam")
    await tam.press(await kira.slash("heal", (4, 4, 4, 4), target="Tam"), "Apply")
    assert (await tam.slash("heal", (5, 1), target="Tam", rest=True)).content.endswith("**Worse: Severely Wounded**")
    await tam.press(await tam.slash("heal", (3, 3), target="Tam", rest=True), "Apply")
    assert "Wounded" not in (await tam.slash("character show")).text


async def test_a_point_can_earn_more_dice_of_body_points(table, tracker):
    await table.gm.slash("rules set", damage="body-points")
    await table.gm.slash("fight set", name="Tam", body="12")
    card = await table.kira.slash("heal", (2, 2, 3, 3, 4), target="Tam")
    assert card.title == "10 → 4 Body Points back"
    await table.kira.press(card, "Character Point", 2, 6)
    await table.tam.press(card, "Apply")
    assert "is now 20/20 Body Points" in card.text


async def test_staying_conscious(table, tracker):
    kira = table.kira
    blow = await table.gm.slash("damage", (5, 5, 4, 2, 2), damage="3D", target="Kira")
    await kira.press(blow, "Apply")
    assert (await kira.roll("stamina vs 15", 5, 5, 5)).title == "3D → 15"
    assert (await table.tam.press(blow, "Stay conscious")).refused("Only their player")
    card = await kira.press(blow, "Stay conscious", 4, 4, 4, *TEN_MINUTES)
    assert (card.title, "Stay conscious" in tracker.buttons) == ("12 vs 15 → Passes out for 10 minutes", False)
    assert (await kira.press(blow, "Stay conscious")).refused("Nobody needs")
    assert "💤 Kira (Incapacitated, out cold)" in tracker.text
    await kira.press(card, "Undo")
    await kira.press(card, "Character Point", 3)
    assert card.title == "15 vs 15 → Still conscious"
    assert "− 3D incapacitated" in (await kira.roll("firearms", 4)).text


async def test_holding_on(table, tracker):
    tracker = await wound(table, "Kira", "mortally wounded")
    assert (await table.kira.roll("Strength", 2, 2)).title == "2D → 4"
    assert (await table.kira.roll("firearms")).refused("cannot act")
    for _ in range(12):
        await table.gm.press(tracker, "New round")
    assert (await table.kira.press(tracker, "Hold on", 2, 2)).title == "4 vs 2 → Still alive"
    card = await table.gm.press(tracker, "Hold on", 3, 1)
    await table.gm.press(card, "Cancel highest")
    await table.gm.press(card, "Apply")
    assert "~~Kira~~ (Dead)" in tracker.text
    assert (await table.tam.slash("heal", target="Kira", dice="9D")).refused("is dead")


async def test_a_player_with_no_sheet_is_asked_for_the_dice(table, tracker):
    lio = table.join("Lio")
    await lio.submit(await lio.press(tracker, "Join"), 2, dice="1D")
    tracker = await wound(table, "Lio", "incapacitated")
    card = await lio.submit(await lio.press(tracker, "Stay conscious"), 5, 5, 5, dice="3D")
    assert card.title == "15 vs 15 → Still conscious"


async def test_undoing_a_healing_does_not_wake_someone_knocked_out_since(table, tracker):
    gm = table.gm
    await gm.slash("rules set", wound_table="revised")
    await wound(table, "Kira", "wounded")
    healed = await gm.press(await gm.slash("heal", (5, 5, 5), target="Kira", dice="3D"), "Apply")
    stun = await gm.press(await gm.slash("damage", (5, 5, 2, 2), damage="2D stun", target="Kira"), "Apply")
    assert (await gm.press(healed, "Undo")).refused("later blow")
    for card in (stun, healed):
        await gm.press(card, "Undo")
    assert "**Kira** · Wounded (−1D)" in (await gm.slash("fight show")).text


async def test_body_points_come_back_in_any_order(table, tracker):
    gm = table.gm
    await gm.slash("rules set", damage="body-points")
    hits = [await gm.press(await gm.slash("damage", (n,), damage="1D", target="Kira"), "Apply") for n in (4, 5)]
    await gm.press(await gm.slash("heal", (3,), target="Kira", dice="1D"), "Apply")
    for hit in hits:
        await gm.press(hit, "Undo")
    assert "20/20" in (await gm.slash("fight show")).text
    assert (await gm.slash("fight set", name="Kira", body="none")).refused("Body Points left")


async def test_undoing_a_healing_does_not_restart_the_clock_of_dying(table, tracker):
    tracker = await wound(table, "Kira", "mortally wounded")
    for _ in range(12):
        await table.gm.press(tracker, "New round")
    healed = await table.gm.press(await table.gm.slash("heal", (5,), target="Kira", dice="1D+30"), "Apply")
    await table.gm.press(healed, "Undo")
    assert (await table.kira.press(tracker, "Hold on", 2, 2)).title == "4 vs 2 → Still alive"
    assert "Tam** · Severely Wounded" in (await wound(table, "Tam", "severe")).text
