"""What one card, or one command, must know of another."""

import pytest

from tests.bot.test_crews import hit_on_the_gannet, tracker  # noqa: F401 - a fixture
from tests.fighting import start_fight, wound

aboard = pytest.mark.usefixtures("tracker")


def shot_at_kira(table, thug):
    return table.gm.slash("attack", (4, 4, 4, 5, 5, 2, 2), target="Kira", **{"as": thug})


@pytest.mark.parametrize(("dodge", "title"), [((5, 5, 5), "Miss · 12 vs 15"), ((2, 2, 2), "Wounded · 10 against 4")])
async def test_apply_judges_a_second_card_against_the_dodge_that_was_rolled_on_the_first(table, dodge, title):
    await start_fight(table)
    await table.gm.slash("rules set", defense="reaction")
    first, second = await shot_at_kira(table, "Thug 1"), await shot_at_kira(table, "Thug 2")
    await table.kira.press(first, "Dodge", *dodge)
    await table.gm.press(second, "Apply")
    assert (second.title, "Applied" in second.text) == (title, "Wounded" in title)


async def test_a_dodge_of_a_later_round_does_not_count_at_apply(table):
    fight = await start_fight(table)
    await table.gm.slash("rules set", defense="reaction")
    card = await shot_at_kira(table, "Thug 1")
    await table.gm.press(fight, "New round")
    await table.kira.slash("defend", (5, 5, 5))
    await table.gm.press(card, "Apply")
    assert "**Kira** is now Wounded" in card.text


async def test_a_card_says_where_it_leaves_someone_who_was_hurt_already(table):
    await start_fight(table)
    await wound(table, "Kira", "mortally wounded")
    assert (await shot_at_kira(table, "Thug 1")).title == "Wounded, so now Dead · 10 against 4"


@aboard
async def test_a_light_hit_that_would_destroy_a_vehicle_says_so(table):
    await wound(table, "Gannet", "severe")
    assert (await hit_on_the_gannet(table, 3, 3, 3, 3)).title == "Light damage, so now Destroyed · 14 against 8"


@aboard
async def test_passengers_take_their_share_of_a_hit_that_adds_nothing_to_the_vehicle(table):
    await wound(table, "Gannet", "light")
    card = await hit_on_the_gannet(table, 3, 3, 3, 3)
    await table.kira.press(card, "Apply")
    assert "**3**" in (await table.kira.press(card, "Passengers", *(2,) * 5)).text


@aboard
async def test_a_vehicle_takes_damage_and_no_injury(table):
    assert (await hit_on_the_gannet(table, 1, 1, 1, 2)).title.startswith("No damage")
    await wound(table, "Gannet", "severe")
    first, second = [
        await table.tam.slash("heal", (5, 5, 5, 5, 5), target="Gannet", dice="5D", actions=1) for _ in range(2)
    ]
    await table.tam.press(first, "Apply")
    assert (await table.tam.press(second, "Apply")).refused("Gannet is now Heavy damage")


@aboard
async def test_an_effect_on_shields_asks_whether_the_vehicles_are_meant(table):
    asked = await table.kira.slash("effect", name="down", value="-1D", to="Shields")
    assert list(asked.buttons) == ["Gannet", "Kira"]
    await table.kira.press(asked, "Gannet")
    card = await table.gm.slash("attack", (3,) * 8 + (2,) * 3, target="Gannet", **{"as": "Wasp Fighter"})
    assert card.title.endswith("against 6")


@aboard
async def test_boarding_names_the_real_cause(table):
    assert (await table.kira.slash("fight board", vehicle="Thug")).refused("Thug is no vehicle")
    assert list((await table.gm.slash("fight board", vehicle="Gannet")).buttons) == ["Kira", "Tam", "Thug"]


@pytest.mark.parametrize(("typed", "fix"), [("5D/4/3", "5D/4D/3D"), ("5D+1 / 4+1 / 3", "5D+1 / 4D+1 / 3D")])
async def test_a_blast_without_its_ds_is_not_divided(table, typed, fix):
    assert list((await table.gm.slash("damage", damage=typed)).buttons) == [fix]


async def test_a_blast_shows_the_dice_of_a_player_and_not_of_a_foe(table):
    await start_fight(table)
    card = await table.gm.slash("damage", (4, 4, 5, 2, 3, 3, 3), damage="2W/1W", target="Kira / Thug 1")
    kira, thug = (
        next(line for line in card.text.splitlines() if line.startswith(f"**{n}**")) for n in ("Kira", "Thug 1")
    )
    assert ("🎲" in kira, "🎲" in thug) == (True, False)


@pytest.mark.parametrize("item", ["Body Points", "wounds", "dodge", "points de personnage"])
async def test_an_award_makes_no_counter_beside_a_field_or_a_skill(table, item):
    await start_fight(table)
    await table.kira.press(await table.gm.slash("campaign start", name="Rim"), "Join")
    assert (await table.gm.slash("award", item=item, amount=2)).private
    assert "2 blaster pistol" in (await table.gm.slash("award", item="blaster pistol", amount=2)).text


async def test_taking_back_ones_own_blow_pings_nobody(table):
    await start_fight(table)
    await table.gm.slash("rules set", apply="auto", ping=True)
    card = await table.kira.slash("attack", (3,) * 7 + (2, 2), target="Thug 1")
    answer = await table.kira.press(card, "Undo")
    assert ("Apply" in card.buttons, answer.result.followups) == (True, [])
