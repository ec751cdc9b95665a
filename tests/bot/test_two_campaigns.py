"""One character in two campaigns."""

import pytest

from tests.fighting import lists_of
from tests.table import KIRA


@pytest.fixture
async def second(table):
    """Kira is in the GM's campaign, and has pressed Join in Tam's. This gives Tam there, Kira, and her question."""
    await table.kira.import_sheet(KIRA)
    await table.kira.press(await table.gm.slash("campaign start", name="Long Dark"), "Join")
    gm = table.elsewhere(table.tam)
    kira = table.kira.at(gm.channel)
    kira.actor = gm.actor.guild.add_member(table.kira.actor.user)
    party = await gm.slash("campaign start", name="Far Shore")
    return gm, kira, party, await kira.press(party, "Join")


async def test_the_second_join_asks_and_a_copy_goes_its_own_way(table, second):
    gm, kira, party, question = second
    assert question.private
    assert list(question.buttons) == ["Play a copy", "Share"]
    copy = question.buttons["Play a copy"]
    assert "You are **Kira Vale 2**" in (await kira.press(question, "Play a copy")).text
    assert "a party of 1" in party.text
    await kira.forge(copy)
    assert (await kira.slash("character list")).title == "2 sheets"
    await gm.slash("character set", name="Wounds", value="Dead", **{"as": "Kira Vale 2"})
    assert "Dead" not in (await table.gm.slash("party")).text


async def test_a_shared_sheet_changes_in_both_but_no_log_names_an_outsider(table, second):
    gm, kira, _, question = second
    await kira.press(question, "Share")
    await gm.slash("character set", name="Wounds", value="Dead", **{"as": "Kira Vale"})
    assert "· by Tam" in (await gm.slash("campaign log")).text
    log = await table.gm.slash("campaign log")
    assert "(outside this campaign)" in log.text
    assert "Tam" not in log.text
    assert str(gm.id).encode() not in await (await table.gm.press(log, "CSV")).file()


async def test_nobody_else_can_answer_for_her(second):
    gm, _, _, question = second
    assert (await gm.forge(question.buttons["Play a copy"])).refused("no longer kept")


async def test_no_copy_is_made_while_a_fight_here_would_still_hurt_the_original(second):
    gm, kira, _, question = second
    await kira.slash("character use", name="Kira Vale")
    await kira.press(await gm.slash("fight start"), "Join", 2, 2)
    assert (await kira.press(question, "Play a copy")).refused("/fight remove")


async def test_joining_again_offers_the_copy_first(second):
    _, kira, party, question = second
    await kira.press(question, "Play a copy")
    await kira.press(party, "Leave")
    assert next(iter(lists_of(await kira.press(party, "Join")).values()))[0] == "Kira Vale 2"
