"""The numbers of each worked example in the rulebook's chapters on play, combat and improvement."""

import pytest

from bot import stock
from core import Rules, parse_stat_blocks
from core.combat.arms import Arms, is_up_close, skill_for, weapons_of
from core.sheets.improvement import improved, next_pip

ADA = """Name: Ada
Reflexes 3D+1: dodge 4D, melee combat 4D
Coordination 3D: marksmanship 5D, throwing 8D, missile weapons 6D
Physique 3D: lifting 4D
Knowledge 3D: demolitions 4D+2
Perception 4D: search 4D+1
Presence 2D
Weapons: rifle (damage 5D, skill marksmanship)
Character Points: 30
Fate Points: 2
Body Points: 30"""
MERC = """Name: Merc
Reflexes 2D
Coordination 2D: marksmanship 4D
Physique 3D
Perception 1D
Weapons: handgun (damage 4D, skill marksmanship)
Body Points: 25"""


@pytest.fixture
async def ada(table):
    await table.kira.import_sheet(ADA)
    return table.kira


@pytest.fixture
async def tracker(table, ada):
    await table.gm.import_sheet(MERC)
    tracker = await table.gm.slash("fight start")
    await ada.press(tracker, "Join", 5, 5, 5, 6, 2)
    return await table.gm.slash("fight add", name="Merc", count=3, dice="9")


async def test_a_tool_adds_a_die(ada):
    assert "**10**" in (await ada.roll("lifting+1D", *(2,) * 5)).text


async def test_one_of_the_dice_is_the_wild_die(ada):
    assert "2 3 · Wild Die **4**" in (await ada.roll("Reflexes", 2, 3, 4)).text


async def test_a_fate_point_doubles_dice_and_pips_but_not_the_wild_die(ada):
    card = await ada.roll("demolitions", *(2,) * 7, 6, 3, fate=True)
    assert "**27!**" in card.text


async def test_a_dodge_after_waiting_is_a_second_action(ada, tracker):
    assert "dodge 4D − 1D second action" in (await ada.slash("defend", (2,) * 3, actions=2)).text


async def test_four_actions_cost_three_dice(ada):
    assert "**4**" in (await ada.roll("marksmanship", 2, 2, actions=4)).text


async def test_a_related_skill_adds_to_the_total(ada):
    assert "by 3" in (await ada.roll("search vs 10", 3, 3, 3, 3)).text
    assert "**12**" in (await ada.roll("demolitions+2", 2, 2, 2, 2)).text


async def test_a_derived_difficulty_is_an_ordinary_number(ada):
    assert "✅" in (await ada.roll("intimidation vs 6", 3, 3)).text


@pytest.mark.parametrize(("difficulty", "name"), [(20, "Minimal"), (7, "Spectacular")])
async def test_result_points_have_their_names(ada, difficulty, name):
    assert name in (await ada.roll(f"survival vs {difficulty}", 5, 5, 5, 5)).text


async def test_the_fight_in_the_warehouse(table, ada, tracker):
    assert "`▸23` **Ada**" in tracker.text
    shot = await ada.slash("attack", (4, 4, 4, 6, 3, *(4, 4, 4, 4, 2), *(1, 5, 1)), target="Merc 1", actions=2)
    assert "marksmanship 5D − 1D second action → **21!** vs 10 ✅" in shot.text
    assert shot.title == "Dead · 18 against 2? (7)"
    await table.gm.press(shot, "Apply")
    dodge = await ada.slash("defend", (4, 4, 5))
    assert dodge.title == "🛡️ 13 to hit"
    await ada.press(dodge, "Character Point", 5)
    answer = await table.gm.slash("attack", (4, 4, 4, 5), target="Ada", **{"as": "Merc 2"})
    assert answer.title == "Miss · 17 vs 18"


async def test_the_same_shot_against_body_points(table, ada, tracker):
    await table.gm.slash("rules set", damage="body-points")
    shot = await ada.slash("attack", (4, 4, 4, 6, 3, *(4, 4, 4, 4, 2)), target="Merc 1", actions=2)
    assert shot.title.startswith("18 Body Points lost")


async def test_a_defence_modifier_is_given_with_the_attack(ada, tracker):
    assert (await ada.slash("attack", (2,) * 5, target="Merc 1", modifier=2)).title == "Miss · 10 vs 12"


async def test_a_quick_draw_moves_dice_to_initiative(table, ada, tracker):
    assert "**14**" in (await ada.roll("Perception+3D", *(2,) * 7)).text
    throws = await ada.slash("attack", (2,) * 8, target="Merc 1, 2", skill="throwing", weapon="1D", bonus="-3D")
    assert throws.text.count("→ **8** vs 10") == 2


async def test_the_thief_and_the_toy_tanks(table, ada, tracker):
    await table.gm.slash("fight add", name="Tank", dice="1", resistance="2D", scale="-6")
    asked = {"target": "Ada", "skill": "2D", "weapon": "2D", "as": "Tank"}
    shot = await table.gm.slash("attack", (2,) * 7, **asked)
    assert "**10** vs 10 ✅" in shot.text
    assert "Physique 3D + 6 scale → **12**" in shot.text
    stamp = await ada.slash("attack", (4,) * 5 + (2,) * 7, target="Tank")
    assert "vs 16 (10 + 6 scale)" in stamp.text
    assert "rifle 5D + 6 scale → **16**" in stamp.text


async def test_a_spell_and_a_sword_in_one_round_are_both_at_one_die_less(ada, tracker):
    await ada.set("conjuration", "3D")
    await ada.slash("character power", name="Ball", roll="conjuration vs 4", damage="4D", aim="marksmanship")
    card = await ada.slash("cast", (2,) * 6, power="Ball", target="Merc 1", actions=2)
    assert card.text.count("− 1D second action") == 2
    swing = await ada.slash("attack", (2,) * 3, target="Merc 1", skill="melee combat", weapon="3D", modifier=9)
    assert "melee combat 4D − 1D second action" in swing.text


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("languages", [(3, "3D+1")]),
        ("demolitions", [(4, "5D"), (5, "5D+1")]),
        ("missile weapons: bow", [(3, "6D+1")]),
        ("Presence", [(20, "2D+1")]),
    ],
)
def test_the_cost_of_a_pip(name, steps):
    (sheet,) = parse_stat_blocks(ADA)
    for cost, code in steps:
        pip = next_pip(sheet, name)
        sheet = improved(sheet, pip, Rules())
        assert (pip.cost, str(sheet.code(name))) == (cost, code)
    assert str(sheet.code("missile weapons")) == "6D"


async def test_a_special_ability_is_paid_for_by_hand(ada):
    assert "14 Character Points" in (await ada.set("Character Points", "-16")).text


STOCK = [*stock.foes().values(), *(sheet for _, sheet in stock.archetypes())]


@pytest.mark.parametrize("sheet", STOCK, ids=lambda sheet: sheet.name)
def test_a_stock_sheet_has_the_books_strength_damage_and_a_skill_and_reach_for_each_weapon(sheet):
    if printed := sheet.entry("strength damage"):
        assert (printed.dice, printed.pips) == (sheet.names.strength_damage(), 0)
    for weapon in weapons_of(sheet):
        skill = skill_for(sheet, weapon.name, ())
        assert skill
        if weapon.kind == "melee" and "bow" not in weapon.name:
            assert is_up_close(sheet, Arms(weapon.name, skill))
