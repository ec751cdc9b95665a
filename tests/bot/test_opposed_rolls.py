import pytest


@pytest.mark.parametrize(
    ("preset", "tie"), [("opend6", "Kira"), ("revised", "Kira"), ("classic", "Kira"), ("mini", "Tam")]
)
async def test_oppose(table, preset, tie):
    await table.gm.slash("rules set", preset=preset)
    reply = await table.kira.roll("2D", 3, 4)
    modal = await table.tam.press(reply, "Oppose")
    await table.restart()
    assert f"**{tie} wins** the tie" in (await table.tam.submit(modal, 2, 5, dice="2D")).text


async def test_a_point_or_a_ruling_can_turn_an_opposed_roll(table):
    reply = await table.kira.roll("2D", 3, 4)
    answer = await table.tam.submit(await table.tam.press(reply, "Oppose"), 6, 2, 1, dice="3D")
    assert "hangs on the GM's ruling" in answer.text
    await table.gm.press(answer, "Cancel highest")
    assert "**Kira wins** by 4" in answer.text
    await table.tam.press(answer, "Character Point", 5)
    assert "**Tam wins** by 1" in answer.text
    await table.kira.press(reply, "Character Point", 3)
    assert "**10** against Tam's **8?**: **Kira wins** by 2" in reply.text
    assert (await table.tam.submit(await table.tam.press(reply, "Oppose"), dice="3D vs 5")).refused("no difficulty")
