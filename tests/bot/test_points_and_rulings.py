import pytest

from tests import buttons
from tests.table import KIRA


@pytest.mark.parametrize(
    ("preset", "rolled", "point", "with_point", "cancelled"),
    [
        ("opend6", "3D → 5? (10)", (6, 2), "3D → 13? (18)", "3D → 13?"),
        ("revised", "3D → 4? (10)", (6, 2), "3D → 12? (18)", "3D → 12?"),
        ("mini", "3D → 10", (), "3D → 16", None),
        ("classic", "3D → 10", None, None, None),
    ],
)
async def test_points_and_rulings_under_each_preset(table, preset, rolled, point, with_point, cancelled):
    await table.gm.slash("rules set", preset=preset)
    reply = await table.kira.roll("3D", 5, 4, 1)
    assert reply.title == rolled
    assert ("Character Point" in reply.buttons, "Complication" in reply.buttons) == (bool(with_point), bool(cancelled))
    await table.gm.slash("rules reset")  # the roll keeps the rules that it was made under
    await table.restart()
    if with_point:
        assert (await table.gm.press(reply, "Character Point")).refused("Only Kira")
        await table.kira.press(reply, "Character Point", *point)
        assert reply.title == with_point
    if cancelled:
        for label in ("Cancel highest", "Complication"):
            assert (await table.kira.press(reply, label)).refused("Only the GM")
        await table.gm.press(reply, "Cancel highest")
        assert (reply.title, "Complication" in reply.buttons) == (cancelled, False)


async def test_the_cap_holds_even_for_a_forged_id(table):
    reply = await table.kira.roll("1D", 2)
    roll = buttons.parse(reply.buttons["Oppose"]).roll
    await table.kira.press(reply, "Character Point", 1)
    await table.kira.press(reply, "Character Point", 1)
    assert (reply.title, "Character Point" in reply.buttons) == ("1D → 4", False)
    assert (await table.kira.forge(buttons.SpendPoint(roll, 0, 2).custom_id)).refused("allow 2")
    assert (await table.kira.forge(buttons.SpendPoint(roll, 7, 0).custom_id)).refused("no longer kept")
    assert (await table.kira.forge("0:point:1")).refused("earlier version")


async def test_points_come_off_the_sheet_and_never_go_below_zero(either_table):
    kira = either_table.kira
    await kira.import_sheet(KIRA)
    reply = await kira.roll("strength", 2, 2)
    await kira.press(reply, "Character Point", 3)
    assert (await kira.press(reply, "Character Point")).refused("no Character Points left")
    assert (await kira.roll("1D", 2, 2, 2, 2, fate=True, times=2)).refused("only 1 Fate Point left")
    assert (await kira.roll("strength", 2, 2, 2, 2, fate=True)).title == "4D → 8"
    assert "0 Character Points · 0 Fate Points" in (await kira.slash("character show")).text
    assert (await kira.slash("history")).text.count("Kira Vale") == 2


async def test_every_card_with_a_wild_1_says_which_total_counts(table):
    rolled = await table.kira.roll("2D", 5, 1)
    assert "the GM picks. Until then, **1** counts" in rolled.text
    assert "Until then" not in (await table.gm.press(rolled, "Complication")).text
    call = await table.kira.press(await table.gm.slash("call", dice="2D"), "Roll", 5, 1)
    attack = await table.kira.slash("attack", (5, 5, 1), target="ogre", skill="3D", weapon="2D", resistance="2D")
    for card in (call, attack):
        assert "the low total counts until the GM rules" in card.text
