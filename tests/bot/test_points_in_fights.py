"""Fate Points on every kind of roll and for a whole round, Character Points on initiative, and Hero Points."""

import pytest

from tests.fighting import start_fight, wound

FAR = {"target": "Thug 1", "modifier": 50}  # so that nothing is thrown but the attack


@pytest.fixture
async def tracker(table):
    tracker = await start_fight(table)
    await table.kira.slash("character weapon", name="axe", damage="+2D", skill="dodge")
    return tracker


async def points_of(person):
    return (await person.slash("character show")).text


@pytest.mark.parametrize(
    ("command", "asked", "dice", "working"),
    [
        ("defend", {}, 6, "dodge 3D + 3D Fate Point"),
        ("heal", {"target": "Tam"}, 8, "medicine 4D + 4D Fate Point"),
        ("heal", {"target": "Kira", "rest": True}, 4, "Strength 2D + 2D Fate Point"),
        ("damage", {"damage": "axe", "target": "Tam"}, 4 + 3, "Strength Damage 1D + 2D axe + 1D Fate Point"),
    ],
)
async def test_fate_doubles_a_characters_own_dice(table, tracker, command, asked, dice, working):
    await wound(table, "Tam", "wounded")
    if "rest" in asked:
        await wound(table, "Kira", "wounded")
    assert working in (await table.kira.slash(command, (2,) * dice, fate=True, **asked)).text
    assert "0 Fate Points" in await points_of(table.kira)


async def test_fate_cannot_double_a_gun(table, tracker):
    assert (await table.kira.slash("damage", damage="blaster pistol", target="Tam", fate=True)).refused("own dice")
    assert "1 Fate Point" in await points_of(table.kira)


async def test_a_press_makes_a_fate_point_last_the_round(table, tracker):
    kira = table.kira
    card = await kira.slash("attack", (2,) * (6 + 3 + 2), target="Thug 1", weapon="axe", fate=True)
    assert (await table.tam.press(card, "Whole round")).refused("Only Kira")
    await kira.press(card, "Whole round", 2)
    assert "2D axe + 1D Fate Point" in card.text
    assert "Whole round" not in card.buttons
    assert "Kira** · Fate Point" in tracker.text
    dodge = await kira.slash("defend", (2,) * 5, fate=True)
    assert "dodge 3D + 3D Fate Point − 1D second action" in dodge.text
    assert "Character Point" not in dodge.buttons
    assert "Strength 2D + 2D Fate Point" in (await table.gm.slash("damage", (2,) * 5, damage="1D", target="Kira")).text
    await kira.roll("2D", 2, 2)
    await table.gm.press(tracker, "New round")
    assert "Fate" not in (await kira.roll("dodge", 2, 2, 2)).text


async def test_a_plain_roll_offers_the_whole_round_too(table, tracker):
    card = await table.kira.roll("dodge", *(2,) * 6, fate=True)
    await table.kira.press(card, "Whole round")
    assert "doubles all their rolls in this round" in card.text
    assert "+ 4D Fate Point" in (await table.kira.roll("firearms", *(2,) * 8)).text


async def test_with_no_press_it_lasts_one_roll_and_a_late_press_is_refused(table, tracker):
    card = await table.kira.roll("dodge", *(2,) * 6, fate=True)
    assert "Fate" not in (await table.kira.roll("dodge", 2, 2, 2)).text
    await table.gm.press(tracker, "New round")
    assert (await table.kira.press(card, "Whole round")).refused("is over")


@pytest.mark.parametrize("preset", ["revised", "classic"])
async def test_a_force_point_always_lasts_the_round(table, tracker, preset):
    await table.gm.slash("rules set", preset=preset)
    card = await table.kira.slash("attack", (2,) * (6 + 6 + 2), target="Thug 1", weapon="axe", fate=True)
    assert "Strength 2D + 2D axe + 2D Force Point" in card.text
    assert "Whole round" not in card.buttons
    assert "Force Point" in (await table.kira.slash("defend", (2,) * 5)).text


async def test_a_character_point_raises_initiative(table, tracker):
    tam = table.tam
    await tam.set("Character Points", "3")
    stale = tracker.buttons["Point on initiative"]
    assert "+8, for **12**" in (await tam.press(tracker, "Point on initiative", 6, 2)).text
    assert "**Tam** is up" in tracker.text
    assert (await tam.forge(stale)).refused("no point was spent")
    await tam.press(tracker, "Point on initiative", 1)
    assert (await tam.press(tracker, "Point on initiative")).refused("no more points")
    assert "1 Character Point" in await points_of(tam)


async def test_initiative_takes_no_point_once_its_turn_is_over(table, tracker):
    await table.kira.press(tracker, "Next")
    assert (await table.kira.press(tracker, "Point on initiative")).refused("no more points")
    await table.tam.press(tracker, "Next")
    assert "Point on initiative" not in tracker.buttons


async def test_a_tie_goes_to_the_better_search(table):
    tracker = await table.gm.slash("fight start")
    for player, search in ((table.kira, "2D"), (table.tam, "3D")):
        await player.import_sheet(f"Name: Search {search[0]}\nPhysique 2D\nPerception 1D: search {search}")
        await player.press(tracker, "Join", 4)
    assert "**Search 3** is up" in tracker.text


@pytest.mark.parametrize("points", ["Character Points: 7\nHero Points: 1", "Hero Points: 1\nCharacter Points: 7"])
async def test_hero_points_beside_character_points_are_spent_under_mini(table, points):
    kira = table.kira
    await table.gm.slash("rules set", preset="mini")
    await kira.import_sheet(f"Name: Kira\nStrength 2D, Agility 2D\n{points}")
    card = await kira.roll("Agility", 2, 2)
    await kira.press(card, "Character Point")
    assert "**10**" in card.text
    assert "7 Character Points · 0 Hero Points" in await points_of(kira)
    assert (await kira.press(card, "Character Point")).refused("no Hero Points left")
    assert "2 Hero Points" in (await kira.set("Hero Points", "2")).text
