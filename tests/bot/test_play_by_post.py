"""A table that does not wait for its GM: automatic blows, pings, calls, and loot."""

import re

import pytest

from tests.fighting import KIRA, TAM, start_fight

HIT = (5, 5, 5, 5, 3, 3, 3, 2, 2)  # Kira wounds a thug


@pytest.fixture
async def tracker(table):
    return await start_fight(table)


@pytest.fixture
async def party(table):
    party = await table.gm.slash("campaign start", name="Long Dark")
    for player, text in ((table.kira, KIRA), (table.tam, TAM)):
        await player.import_sheet(text)
        await player.press(party, "Join")


def attack(person, target, *faces, **options):
    return person.slash("attack", faces, target=target, **options)


def pinged(seen):
    return [int(user) for user in re.findall(r"<@(\d+)>", seen.content)]


async def test_under_auto_a_blow_on_a_foe_lands_at_once(table, tracker):
    kira = table.kira
    await table.gm.slash("rules set", apply="auto")
    assert "apply: auto" in (await table.gm.slash("rules set", preset="opend6")).content
    card = await attack(kira, "Thug 1", *HIT)
    assert "Thug 1 · Wounded" in tracker.text
    assert (await table.tam.press(card, "Undo")).refused("Only the GM")
    await kira.press(card, "Undo")
    await kira.press(card, "Character Point", 5)
    assert "Wounded" not in tracker.text
    await kira.press(card, "Apply")
    assert "Thug 1 (Incapacitated)" in tracker.text
    await kira.slash("damage", (5, 5, 2, 2, 2, 2, 2), damage="2D", target="Thug 2, Tam")
    assert ("Thug 2 · Wounded" in tracker.text, "Tam · " in tracker.text) == (True, False)


async def test_under_auto_it_waits_for_a_ruling_and_then_lands(table, tracker):
    kira = table.kira
    await table.gm.slash("rules set", apply="auto")
    card = await attack(kira, "Thug 1", 5, 5, 5, 5, 6, 6, 1, 2, 2)
    assert ("Stunned" in tracker.text, (await kira.press(card, "Apply")).refused("waits for the GM")) == (False, True)
    await table.gm.press(card, "Complication")
    assert "Thug 1 · Wounded" in tracker.text
    await kira.press(await attack(kira, "Thug 2", 2, 2, 2, 2, actions=1), "Character Point", 2, 3, 3, 3, 2, 2)
    assert "Thug 2 · Wounded" in tracker.text


async def test_by_default_nothing_lands_and_nobody_is_pinged(table, tracker):
    card = await attack(table.kira, "Thug 1", *HIT)
    assert (pinged(card), "Wounded" in tracker.text) == ([], False)
    assert (await table.kira.press(card, "Apply")).private


async def test_a_ping_goes_to_those_who_must_act(table, tracker):
    gm, kira, tam = table.gm, table.kira, table.tam
    await gm.slash("rules set", ping=True, gm=table.managers)
    assert pinged(await attack(kira, "Thug 1", *HIT)) == [gm.id]
    assert pinged(await attack(gm, "Tam", 5, 5, 5, 5, 5, 2, 2, 2, **{"as": "Thug 1"})) == [tam.id]
    assert pinged(await attack(gm, "Thug 2", 5, 5, 5, 5, 5, 2, 2, actions=1, **{"as": "Thug 1"})) == []
    miss = await attack(kira, "Tam", 2, 2, 2, 2, actions=1)
    assert pinged(miss) == []
    told = await kira.press(miss, "Character Point", 2, 5, 5, 5, 2, 2)
    assert (pinged(told), told.message.id != miss.message.id, told.private) == ([tam.id], True, False)
    await kira.press(tracker, "Next")
    assert pinged(await tam.press(tracker, "Next")) == [gm.id]


async def test_a_ping_for_a_secret_or_a_wild_1_goes_to_a_gm_who_is_a_user(table):
    gm, kira = table.gm, table.kira
    await gm.slash("rules set", ping=True, gm=table.managers)
    assert "<@" not in (await kira.roll("2D", 2, 1)).content
    await gm.slash("rules set", gm=gm.actor)
    assert pinged(await kira.roll("2D", 2, 1)) == pinged(await kira.roll("2D", 2, 2, visibility="gm")) == [gm.id]
    assert pinged(await kira.roll("2D", 2, 2)) == pinged(await kira.roll("2D", 2, 1, visibility="me")) == []
    assert pinged(await gm.roll("2D", 2, 1)) == []


async def test_a_call_says_who_is_missing_and_the_gm_rolls_for_the_rest(table, party):
    gm, kira = table.gm, table.kira
    await gm.slash("rules set", ping=True)
    call = await gm.slash("call", dice="dodge vs 5")
    assert (sorted(pinged(call)), "Yet to roll: Kira, Tam" in call.text) == ([kira.id, table.tam.id], True)
    await table.tam.press(call, "Roll", 2, 2)
    assert "Yet to roll: Kira\n" in call.text
    assert (await kira.press(call, "Roll for the rest")).refused("Only a GM")
    await gm.press(call, "Roll for the rest", 2, 2, 2)
    assert ("Kira **6** ✅" in call.content, "Yet to" in call.text, "Roll for the rest" in call.buttons) == (
        True,
        False,
        False,
    )
    await kira.press(call, "Character Point", 3)
    assert "Kira **9**" in call.content
    assert (await gm.press(await gm.slash("call", dice="xeno lore"), "Roll for the rest")).refused("cannot roll that")


async def test_under_hidden_the_rest_are_rolled_in_secret(table, party):
    gm, kira = table.gm, table.kira
    call = await gm.submit(await gm.slash("call", dice="Strength", hidden=True), difficulty="9", dice="Strength")
    told = await gm.press(call, "Roll for the rest", 5, 4, 5, 4)
    assert (told.private, told.text.count("**9**")) == (True, 2)
    refusals = [await kira.press(call, "Roll"), await kira.slash("history")]
    assert ["9" in seen.text for seen in (call, *refusals)] == [False] * 3
    assert b'"9"' not in await (await kira.slash("privacy export")).file()
    await gm.press(call, "Reveal")
    assert (call.content.count("**9** ✅"), "**9**" in (await kira.slash("history")).text) == (2, True)


async def test_one_roll_opposes_every_answer(table, party):
    gm = table.gm
    call = await gm.slash("call", (5, 2, 1), dice="dodge vs 3D")
    await table.kira.press(call, "Roll", 2, 2, 3)
    assert ("Against 3D → **3? (8)**" in call.text, call.content.endswith("✅")) == (True, True)
    await gm.pick(call, "GM: Complication")
    assert call.content.endswith("Kira **7** ❌")
    await gm.slash("rules set", ties="defender")
    call = await gm.slash("call", (2, 2), dice="Strength", difficulty="2D")
    await table.tam.press(call, "Roll", 2, 2)
    assert call.content.endswith("❌")


async def test_a_gm_opposes_with_one_of_their_fighters(table, tracker):
    roll = await table.kira.roll("dodge", 3, 3, 3)
    assert len((await table.tam.press(roll, "Oppose")).modal["components"]) == 1
    for name in ("Thug 2", "Thug 1"):
        await table.gm.submit(await table.gm.press(roll, "Oppose"), 2, 2, 2, dice="firearms", who=[name])
    assert ("Thug 2" in roll.text, "Thug 1" in roll.text, "firearms" in roll.text) == (True, True, False)
    again = await table.gm.submit(await table.gm.press(roll, "Oppose"), dice="firearms", who=["Thug 1"])
    assert again.refused("already opposed")


async def test_the_gm_brings_in_one_of_the_party(table, party):
    gm = table.gm
    await gm.slash("fight start")
    assert (await gm.slash("fight add", name="Kira", count=2)).refused("only one")
    tracker = await gm.slash("fight add", (4,), name="kira")
    await table.kira.press(tracker, "Join")
    assert (pinged(tracker), "Kira 2" in tracker.text) == ([table.kira.id], False)
    assert (await gm.slash("fight add", name="Kira")).refused("already")
    await gm.slash("fight set", name="Kira", wounds="wounded")
    assert "Wounded" in (await table.kira.slash("character show")).text


async def test_loot_for_the_party(table, party):
    gm, kira = table.gm, table.kira
    await kira.set("Silver", "5")
    award = await gm.slash("award", item="silver", amount=120, who="Kira, tam", reason="the toll")
    assert award.content == "120 silver each for Kira, Tam."
    assert "Silver 5 → 125 (the toll)" in (await gm.slash("campaign log")).text
    await kira.set("Silver", "-100")
    await gm.press(award, "Undo")
    assert ("Kira: 25 silver taken back" in award.text, "Tam: all taken back" in award.text) == (True, True)
    assert "Kira, Tam" in (await gm.slash("award", points=1, who="Kira, Tamm")).buttons
    assert (await gm.slash("award", item="gold")).refused("together")
    assert await gm.suggestions("award", "item", "sil") == ["sil", "Silver"]


async def test_the_gm_asks_about_a_players_attack(table, tracker):
    typed = await table.gm.slash("odds", dice="4D", damage="3D", target="Thug 1")
    for asked in ({"dice": "firearms"}, {"dice": "blaster pistol"}):
        assert (await table.gm.slash("odds", target="Thug 1", **asked, **{"as": "Kira"})).title == typed.title
    assert "4D" in (await table.gm.slash("odds", dice="firearms", **{"as": "Kira"})).text
    assert (await table.tam.slash("odds", dice="firearms", **{"as": "Thug 1"})).refused("no sheet by that name")


async def test_under_auto_an_attacker_still_cannot_apply_a_blow_to_a_player(table, tracker):
    await table.gm.slash("rules set", apply="auto")
    assert (await table.kira.press(await attack(table.kira, "Tam", *HIT), "Apply")).refused("Only the GM")


async def test_under_auto_healing_a_foe_still_waits_for_the_gm(table, tracker):
    await table.gm.slash("rules set", apply="auto")
    await attack(table.kira, "Thug 1", *HIT)
    card = await table.kira.slash("heal", (4, 4, 4, 4), target="Thug 1", actions=1)
    assert "Thug 1 · Wounded" in tracker.text
    assert (await table.kira.press(card, "Apply")).refused("Only the GM")


async def test_a_wild_1_in_a_blow_between_players_pings_the_gm(table, tracker):
    await table.gm.slash("rules set", ping=True)
    assert pinged(await attack(table.kira, "Tam", 4, 4, 4, 1)) == [table.gm.id]


async def test_nobody_is_pinged_for_their_own_roll(table, tracker):
    await table.gm.slash("rules set", ping=True)
    card = await table.kira.slash("damage", (5, 5, *(2,) * 5), damage="2D", target="Kira, Tam")
    assert pinged(card) == [table.tam.id]


async def test_a_roll_made_in_secret_for_a_player_takes_no_points(table, party):
    gm = table.gm
    call = await gm.submit(await gm.slash("call", dice="Strength", hidden=True), difficulty="9", dice="Strength")
    await table.tam.press(call, "Roll", 2, 2)
    await gm.press(call, "Roll for the rest", 5, 4)
    assert (await table.kira.press(call, "Character Point")).refused("takes no points")


async def test_a_hidden_call_gives_away_no_secret_wild_1_until_it_is_revealed(table, party):
    gm = table.gm
    call = await gm.submit(await gm.slash("call", dice="Strength", hidden=True), 5, 1, difficulty="2D", dice="Strength")
    await gm.press(call, "Roll for the rest", 5, 1, 5, 1)
    assert "wild 1" not in f"{call.text} {call.message.components}"
    await gm.press(call, "Reveal")
    assert "rule on a wild 1" in str(call.message.components)
