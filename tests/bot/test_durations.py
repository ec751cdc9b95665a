"""How long effects and stuns last, in a fight and out of one."""

import pytest

from core.sheets.effects import Wish, read_wish
from tests.fighting import KIRA, TAM, start_fight, wound


@pytest.fixture
async def tracker(table):
    return await start_fight(table)


@pytest.mark.parametrize(
    ("text", "rounds", "until"),
    [
        ("for 2 minutes", 24, None),
        ("(1 min)", 12, None),
        ("pendant 1 minute", 12, None),
        ("until next-roll", None, "next-roll"),
        ("until their next turn", None, "next-turn"),
        ("bis zum nächsten Wurf", None, "next-roll"),
        ("jusqu'au prochain tour", None, "next-turn"),
    ],
)
def test_a_duration_in_words(text, rounds, until):
    assert read_wish(f"+1D to dodge {text}") == Wish("", "+1d", "dodge", rounds, until)


async def test_the_count_starts_when_its_bearer_joins(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    card = await kira.slash("effect", name="Bark", value="+1D", rounds=2)
    assert "for 2 rounds of a fight" in card.text
    await table.gm.slash("fight start")
    tracker = await table.gm.slash("fight add", name="Thug", dice="2")
    await table.gm.press(tracker, "New round")
    await kira.press(tracker, "Join", 5)
    assert "Bark +1D to round 3" in tracker.text
    await table.gm.press(tracker, "New round")
    assert "Bark" in tracker.text
    await table.gm.press(tracker, "New round")
    assert "Bark" not in tracker.text


async def test_an_effect_whose_count_has_started_can_still_be_dropped(table):
    await table.kira.import_sheet(KIRA)
    card = await table.kira.slash("effect", name="Bark", value="+1D", rounds=6)
    tracker = await table.gm.slash("fight start")
    await table.kira.press(tracker, "Join", 5)
    await table.kira.press(card, "Drop")
    assert "Bark" not in tracker.text


async def test_one_round_on_someone_who_has_acted_lasts_until_they_roll(table, tracker):
    await table.kira.press(tracker, "Next")
    assert "to round 2" in (await table.gm.slash("effect", name="dazed", value="-1D", on="Kira", rounds=1)).text
    assert "to round 1" in (await table.gm.slash("effect", name="dazed", value="-1D", on="Tam", rounds=1)).text


async def test_until_the_next_turn_ends_with_that_turn(table, tracker):
    await table.kira.press(tracker, "Next")
    await table.tam.slash("effect", name="braced", value="+1D", until="next-turn")
    for _ in range(4):  # two thugs, Kira, and Tam again
        await table.gm.press(tracker, "Next")
        assert "braced" in tracker.text
    assert "to the end of this turn" in tracker.text
    await table.gm.press(tracker, "Next")
    assert "braced" not in tracker.text


async def test_until_the_next_roll_waits_for_a_roll_that_it_changes(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    await kira.slash("effect", name="aim", value="+1D", to="firearms", until="next-roll")
    await kira.roll("dodge", 2, 2, 2)
    await kira.roll("2D", 2, 2)
    assert "+ 1D aim" in (await kira.roll("firearms", *(2,) * 5)).text
    assert "aim" not in (await kira.roll("firearms", *(2,) * 4)).text


async def test_an_answer_to_a_call_or_to_a_roll_uses_an_effect_up(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    await kira.slash("effect", name="luck", value="+1D", until="next-roll")
    await kira.press(await table.gm.slash("call", dice="dodge"), "Roll", *(2,) * 4)
    await kira.slash("effect", name="more", value="+2D", until="next-roll")
    await kira.submit(await kira.press(await table.tam.roll("1D", 2), "Oppose"), *(2,) * 5, dice="dodge")
    assert "dodge 3D" in (await kira.roll("dodge", 2, 2, 2)).text


async def test_only_the_first_of_several_attacks_has_an_effect_until_the_next_roll(table, tracker):
    await table.kira.slash("effect", name="aim", value="+1D", until="next-roll")
    card = await table.kira.slash("attack", (2,) * 7, target="Thug 1, 2")
    assert card.text.count("aim") == 1
    assert "aim" not in tracker.text


async def test_resistance_uses_up_an_effect_on_it(table, tracker):
    await table.kira.slash("effect", name="ward", value="+1D", to="resistance", until="next-roll")
    assert "ward" in (await table.gm.slash("damage", (2,) * 4, damage="1D", target="Kira")).text
    assert "ward" not in tracker.text


async def test_rounds_and_until_together_are_refused(table, tracker):
    assert (await table.kira.slash("effect", name="x", rounds=2, until="next-roll")).refused("given twice")


@pytest.mark.parametrize(("option", "stays"), [("trip", "prone"), ("push", "Tam")])
async def test_a_trip_or_a_push_costs_2d_on_the_next_roll_of_agility(table, tracker, option, stays):
    tam = table.tam
    await tam.set("Agility", "3D")
    await tam.press(await table.kira.slash("attack", (6, 6, 5), target="Tam", option=option), "Apply")
    await tam.roll("Strength", 2, 2)
    assert "− 2D" in (await tam.roll("dodge", 2)).text
    assert "− 2D" not in (await tam.roll("dodge", 2, 2, 2)).text
    assert stays in tracker.text
    assert "next roll" not in tracker.text


async def test_a_stun_from_a_blow_outside_a_fight_lasts_two_rolls_by_name(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    card = await kira.slash("damage", (5, 2, 2), damage="1D", target="Kira")
    await kira.press(card, "Apply")
    assert "two rolls by name" in card.text
    await kira.roll("2D", 2, 2)
    for _ in range(2):
        assert "− 1D stunned" in (await kira.roll("dodge", 2, 2)).text
    assert "stunned" not in (await kira.roll("dodge", 2, 2, 2)).text


async def test_a_stun_from_outside_a_fight_lasts_two_rounds_of_one(table):
    await table.kira.import_sheet(KIRA)
    await table.kira.set("Wounds", "stunned")
    tracker = await table.gm.slash("fight start")
    await table.kira.press(tracker, "Join")
    await table.gm.press(tracker, "New round")
    assert "Stunned" in tracker.text
    await table.gm.press(tracker, "New round")
    assert "Stunned" not in tracker.text


async def test_a_stun_that_healing_leaves_outside_a_fight_has_passed(table):
    await table.kira.import_sheet(KIRA)
    await table.tam.import_sheet(TAM)
    await table.tam.set("Wounds", "wounded")
    card = await table.kira.slash("heal", (4,) * 4, target="Tam")
    await table.tam.press(card, "Apply")
    assert card.title == "16 vs 15 → Healed"
    assert "stunned" not in (await table.tam.roll("Agility", 2, 2)).text


async def test_passing_out_lasts_10d_minutes(table, tracker):
    await wound(table, "Kira", "incapacitated")
    card = await table.kira.press(await table.gm.slash("fight show"), "Stay conscious", 2, 2, 2, *(1,) * 9, 3)
    assert card.title == "6 vs 15 → Passes out for 12 minutes"


@pytest.mark.parametrize(
    ("level", "period"),
    [("stunned", "a minute"), ("wounded", "3 days"), ("incapacitated", "2 weeks"), ("mortally wounded", "5 weeks")],
)
async def test_a_rest_says_how_long_it_is(table, level, period):
    await table.kira.import_sheet(KIRA)
    await table.kira.set("Wounds", level)
    assert f"{period} of rest" in (await table.kira.slash("heal", (2, 2), target="Kira", rest=True)).text
