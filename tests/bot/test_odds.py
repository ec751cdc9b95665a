import pytest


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
