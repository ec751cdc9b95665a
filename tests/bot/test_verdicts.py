"""A blow is judged once, against its target as they are now."""

import cProfile
import pstats

import pytest

from core.combat.verdicts import judge_blow
from tests.fighting import start_fight, wound

STUN = (5, 2, 2)  # 1D of damage against Kira's 2D


@pytest.fixture
async def tracker(table):
    return await start_fight(table)


async def judgements_in(step):
    """Return what a step shows, and how many blows it judged."""
    with cProfile.Profile() as profile:
        seen = await step
    calls = {name: stats[0] for (_, _, name), stats in pstats.Stats(profile).stats.items()}
    return seen, calls[judge_blow.__name__]


async def test_a_blow_is_judged_once_for_each_state_that_it_is_in(table, tracker):
    await table.gm.slash("rules set", ping=True)
    card, count = await judgements_in(table.kira.slash("attack", (5, 5, 5, 5, 4, 4, 4, 2, 2), target="Thug 1"))
    assert count == 1
    for label, faces in (("Character Point", [1]), ("Apply", []), ("Undo", [])):
        presser = table.kira if faces else table.gm
        _, count = await judgements_in(presser.press(card, label, *faces))
        assert count == 2, label  # as it was, and as it is now


async def test_a_card_gives_one_result_when_an_earlier_stun_has_passed(table, tracker):
    await wound(table, "Kira", "stunned")
    card = await table.gm.slash("damage", STUN, damage="1D", target="Kira")
    assert "so now Wounded" in card.title
    for _ in range(2):
        await table.gm.press(await table.gm.slash("fight show"), "New round")
    await table.gm.press(card, "Apply")
    assert "Wounded" not in card.text
    assert "is now Stunned" in card.text


@pytest.mark.parametrize("applied_first", [True, False])
async def test_a_blow_that_adds_nothing_counts_once_the_earlier_one_is_undone(table, tracker, applied_first):
    gm = table.gm
    await gm.slash("rules set", wound_table="revised")
    heavy = await gm.slash("damage", (5, 5, 5, 2, 2), damage="3D", target="Kira")
    await gm.press(heavy, "Apply")
    light = await gm.slash("damage", STUN, damage="1D", target="Kira")
    assert "adds nothing" in light.text
    steps = [(light, "Apply"), (heavy, "Undo")]
    for card, label in steps if applied_first else reversed(steps):
        await gm.press(card, label)
    assert "Stunned" in (await gm.slash("fight show")).text
