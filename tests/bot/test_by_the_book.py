"""The default rules give the numbers of OpenD6's own text."""

import pytest

from core import Rules, parse_stat_blocks
from core.combat.actors import Actor
from core.combat.arms import BARE_HANDS, damage_text
from core.play.contest import read_side
from tests.fighting import start_fight, wound

BRAN = """Name: Bran
Reflexes 3D: melee combat 4D, throwing 4D, missile weapons 4D
Physique 3D+2
Perception 1D
Weapons: sword (damage +2D); long bow (damage +2D); javelin (damage +1D)"""
MISS = (1, 1, 1, 2)  # on 4D


@pytest.fixture
async def bran(table):
    tracker = await start_fight(table)
    player = table.join("Bran")
    await player.import_sheet(BRAN)
    await player.press(tracker, "Join", 2)
    return player


def damage_of(block, weapon, preset="opend6"):
    (sheet,) = parse_stat_blocks(f"Name: Bo\n{block}\nWeapons: sword (damage +2D)")
    roller = Actor("Bo", sheet).passive_roller(for_damage=True)
    return read_side(damage_text(sheet, weapon), Rules.preset(preset), roller).reading


@pytest.mark.parametrize(
    ("block", "sword", "bare_hands"),
    [
        ("Reflexes 2D, Physique 3D", "4D", "2D"),
        ("Reflexes 2D, Physique 3D+2", "4D", "2D"),
        ("Reflexes 2D\nPhysique 3D: lifting 6D+2", "5D", "3D"),
        ("Agility 2D, Strength 4D+1", "4D", "2D"),
        ("Reflexes 2D, Physique 3D\nStrength Damage: 5D", "7D", "5D"),
        ("Dexterity 2D, Strength 3D+2", "5D+2", "3D+2"),
        ("Agility 2D, Might 3D+2", "5D+2", "3D+2"),
    ],
)
def test_strength_damage(block, sword, bare_hands):
    assert damage_of(block, "sword") == sword
    assert damage_of(block, BARE_HANDS) == bare_hands


@pytest.mark.parametrize("preset", ["revised", "classic", "mini"])
def test_other_presets_add_all_of_strength(preset):
    assert damage_of("Reflexes 2D, Physique 3D+2", "sword", preset) == "5D+2"
    assert damage_of("Reflexes 2D, Physique 3D+2", BARE_HANDS, preset) == "3D+2"


async def test_a_sword_is_swung_at_point_blank_range(table, bran):
    card = await bran.slash("attack", (1, 1, 1, 2, 2, 2, 2, 2, 2, 2), target="Thug 1", weapon="sword")
    assert "**5** vs 5" in card.text
    assert "Strength Damage 2D + 2D sword" in card.text
    assert "sword (damage +2D, skill melee combat) = 4D" in (await bran.slash("character show")).text
    assert "vs 10" in (await bran.slash("attack", MISS, target="Thug 1", range="short", actions=1)).text
    await table.gm.slash("rules set", melee="short")
    assert "vs 10" in (await bran.slash("attack", MISS, target="Thug 1", actions=1)).text
    assert "= 5D+2" in (await bran.slash("character show")).text


async def test_the_odds_of_a_sword_agree(table, bran):
    asked = {"target": "Thug 1", "as": "Bran"}
    assert (await table.gm.slash("odds", dice="sword", **asked)).title == (
        await table.gm.slash("odds", dice="melee combat", damage="4D", difficulty="5", **asked)
    ).title


@pytest.mark.parametrize(("weapon", "skill"), [("long bow", ""), ("javelin", "4D"), ("sword", "throwing")])
async def test_what_is_shot_or_thrown_is_not_up_close_and_meets_no_parry(table, bran, weapon, skill):
    await table.gm.slash("defend", (5, 5, 5), skill="melee combat+1D", **{"as": "Thug 1"})
    assert "vs 10" in (await bran.slash("attack", MISS, target="Thug 1", weapon=weapon, skill=skill)).text


@pytest.mark.parametrize(
    ("condition", "range_", "difficulty"),
    [("prone", "point-blank", 3), ("prone", "short", 4), ("prone", "medium", 21), ("crouching", "long", 23)],
)
async def test_a_target_who_is_low(table, bran, condition, range_, difficulty):
    await table.gm.slash("fight set", name="Thug 1", condition=condition)
    card = await bran.slash("attack", (2,), target="Thug 1", weapon="long bow", skill="1D", range=range_)
    assert f"vs {difficulty} " in card.text


@pytest.mark.parametrize(
    ("options", "dice"),
    [({"dice": "+1D"}, 5), ({"dice": "−1D"}, 3), ({"dice": "1D"}, 1), ({"dice": "+1D", "rest": True}, 4)],
)
async def test_signed_dice_add_to_the_usual_roll_of_a_healing(table, bran, options, dice):
    await bran.set("medicine", "4D")
    await table.tam.set("Strength", "3D")
    await wound(table, "Tam", "wounded")
    healer = table.tam if "rest" in options else bran
    card = await healer.slash("heal", (2,) * dice, target="Tam", **options)
    assert f"**{2 * dice}**" in card.text
