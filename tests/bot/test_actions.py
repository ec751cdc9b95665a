"""Each action in a round after the first costs 1D, whether or not it was declared."""

import pytest

from tests.fighting import start_fight, wound

THUG = {"target": "Thug 1", "modifier": 30}  # so that nothing is thrown but the attack


@pytest.fixture
async def tracker(table):
    return await start_fight(table)


async def test_an_undeclared_action_takes_its_penalty_and_says_so(table, tracker):
    kira = table.kira
    assert "Already acted" not in (await kira.slash("attack", (2,) * 4, **THUG)).text
    second = await kira.slash("defend", (2,) * 2)
    assert "dodge 3D − 1D second action" in second.text
    assert "Already acted in this round" in second.text
    assert "2 actions (−1D)" in tracker.text
    await wound(table, "Tam", "wounded")
    assert "medicine 4D − 2D for 3 actions" in (await kira.slash("heal", (2,) * 2, target="Tam")).text
    await table.gm.press(tracker, "New round")
    assert "firearms 4D →" in (await kira.slash("attack", (2,) * 4, **THUG)).text


async def test_declared_actions_cost_nothing_more_until_they_are_used_up(table, tracker):
    await table.kira.slash("attack", (2,) * 3, actions=2, **THUG)
    assert "Already acted" not in (await table.kira.slash("attack", (2,) * 3, **THUG)).text
    assert "Already acted" in (await table.kira.slash("attack", (2,) * 2, **THUG)).text


async def test_actions_overrules_the_count(table, tracker):
    await table.kira.slash("attack", (2,) * 4, **THUG)
    assert "firearms 4D →" in (await table.kira.slash("attack", (2,) * 4, actions=1, **THUG)).text
    assert "second action" in (await table.kira.slash("attack", (2,) * 3, **THUG)).text


async def test_a_cast_is_an_action_and_its_aim_is_none(table, tracker):
    await table.kira.slash("character power", name="Dart", roll="medicine vs 5", damage="2D", aim="firearms")
    await table.kira.slash("cast", (2,) * 8, power="Dart", target="Thug 1")
    assert "second action" in (await table.kira.slash("attack", (2,) * 3, **THUG)).text


async def test_a_reaction_is_an_action(table, tracker):
    await table.gm.slash("rules set", preset="revised")
    card = await table.gm.slash("attack", (5, 5, 5, 5, 5, 2, 2), target="Kira", **{"as": "Thug 1"})
    await table.kira.press(card, "Dodge", 2, 2, 2)
    assert "second action" in (await table.kira.slash("attack", (2,) * 3, **THUG)).text


async def test_a_foes_second_action_is_told_without_its_dice(table, tracker):
    asked = {"target": "Kira", "as": "Thug 1"}
    await table.gm.slash("attack", (2,) * 3, **asked)
    assert "Already acted in this round" in (await table.gm.slash("attack", (2,) * 2, **asked)).text


async def test_the_odds_count_what_has_been_done(table, tracker):
    await table.kira.slash("defend", (2,) * 3)
    odds = await table.gm.slash("odds", dice="firearms", target="Thug 1", **{"as": "Kira"})
    assert "firearms 4D − 1D second action" in odds.text


async def test_a_full_defence_takes_the_round_unless_that_is_overruled(table, tracker):
    kira = table.kira
    await kira.slash("defend", (2,) * 3, full=True)
    refusal = await kira.slash("attack", **THUG)
    assert refusal.refused("full defence")
    assert refusal.refused("actions overrules")
    from_the_form = await kira.submit(await kira.press(tracker, "Attack"), target=["#3"], weapon=["blaster pistol"])
    assert "Do it anyway" in from_the_form.buttons
    assert "second action" in (await kira.press(refusal, "Do it anyway", 2, 2, 2)).text


@pytest.mark.parametrize(("command", "asked"), [("defend", {"full": True}), ("attack", {"option": "all-out", **THUG})])
async def test_what_takes_a_whole_round_is_refused_after_an_action(table, tracker, command, asked):
    await table.kira.slash("attack", (2,) * 4, **THUG)
    assert (await table.kira.slash(command, **asked)).refused("already acted")


async def test_nothing_is_counted_outside_a_fight(table):
    for _ in range(2):
        assert "second" not in (await table.kira.slash("attack", (2, 2), target="ogre", skill="2D", weapon="3D")).text
