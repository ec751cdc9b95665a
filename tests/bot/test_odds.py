import re

import pytest

from core import Rules, odds
from tests.fighting import start_fight


async def test_odds(table):
    reply = await table.kira.slash("odds", dice="4D+2", difficulty="15")
    assert reply.title == "4D+2 vs Moderate (15) → 61.6%"
    assert "One more die: **80.6%**" in reply.text
    assert "Fair difficulty: **16**" in reply.text
    assert (await reply.file()).startswith(b"\x89PNG")
    assert (await table.kira.slash("odds", dice="4D+2 vs 15", points=2)).title.endswith("93.1%")
    assert (await table.kira.slash("odds", dice="d6", against="d6")).title.endswith("58.3%")
    assert (await table.kira.slash("odds", dice="1000D vs 9999")).title.endswith("<0.1%")
    assert (await table.kira.slash("odds", dice="1000d1000")).refused("would fit")
    assert (await table.kira.slash("odds", dice="4D vs 9", against="3D")).refused("not both")
    await table.gm.slash("rules set", preset="mini")
    assert (await table.kira.slash("odds", dice="d6", against="d6")).title.endswith("41.7%")


@pytest.mark.parametrize("dice", ["0d6", "1d6/1d6 = 1", "4dF < 0", "1d2*999999999*999999999 > 5", "1d6/100 <= 0"])
async def test_odd_shapes_still_chart(table, dice):
    assert (await (await table.kira.slash("odds", dice=dice)).file()).startswith(b"\x89PNG")


async def test_odds_say_how_a_wild_one_counts_and_whose_figures_are_whose(table):
    reply = await table.kira.slash("odds", dice="5D against 4D")
    assert (reply.title, reply.content) == ("5D against 4D → 70.3%", "Odds of 5D against 4D: **70.3%**")
    assert reply.text == (await table.kira.slash("odds", dice="5D against: 4D")).text
    assert re.search(r"🟦 5D.*\nAverage \*\*17\.\d+(.|\n)*🟧 4D\nAverage \*\*13", reply.text)
    assert "bar chart of the totals of 5D" in reply.message.attachments[0].description
    whole = odds("4D+2", rules=Rules(wild_one="complication")).ccdf(15)
    assert (
        f"If it is always a complication, the chance to succeed is **{float(whole):.1%}**"
        in (await table.kira.slash("odds", dice="4D+2 vs 15")).text
    )
    await table.gm.slash("rules set", wild_one="ignore")
    assert "counts as just a 1" in (await table.kira.slash("odds", dice="4D")).text


async def test_a_roll_under_ranks_low_as_good(table):
    text = (await table.kira.slash("odds", dice="d100 <= 45")).text
    assert ("**50 or less** (50.0%)" in text, "90 or less  90.0%" in text, "or more" in text) == (True, True, False)
    assert "One more" not in (await table.kira.slash("odds", dice="3D <= 9")).text


async def test_the_odds_of_a_whole_attack(table):
    await table.gm.slash("rules set", wild_die=False)
    seen = await table.kira.slash("odds", dice="2D", damage="1D+3", resistance="1D")
    assert seen.content == "Odds of an attack: **16.7% to hit, 13.9% to harm**"
    assert all(
        row in seen.text for row in ("Miss              83.3%", "Wounded            6.9%", "Dead                 0%")
    )
    assert (await seen.file()).startswith(b"\x89PNG")
    assert "97.2% to hit" in (await table.kira.slash("odds", dice="2D vs 3", damage="1D", resistance="1D")).title
    assert (await table.kira.slash("odds", dice="2D", damage="1D")).refused("resist with")
    await start_fight(table)
    await table.tam.slash("defend", (2, 2))
    assert (await table.kira.slash("odds", dice="firearms", target="Tam")).refused("Only the player of Tam")
    seen = await table.gm.slash("odds", dice="firearms", target="Tam", **{"as": "Kira"})
    assert (seen.private, "100% to hit" in seen.title, "blaster pistol 3D" in seen.text) == (True, True, True)
    assert (await table.gm.slash("odds", dice="4D", damage="4D", target="Thug 1")).refused("padded jerkin")
