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


async def test_reach_is_a_fact_of_the_weapon(table, bran):
    await bran.slash("character weapon", name="atlatl", damage="+1D", reach="ranged")
    await bran.slash("character weapon", name="shock glove", damage="4D", reach="close")
    for weapon, difficulty in (("atlatl", 10), ("shock glove", 5)):
        card = await bran.slash("attack", (2,), target="Thug 1", weapon=weapon, skill="1D", actions=1)
        assert card.title == f"Miss · 2 vs {difficulty}"
    assert "(damage +1D, ranged)" in (await bran.slash("character show")).text


def test_a_weapon_with_ranges_is_read_as_ranged():
    (sheet,) = parse_stat_blocks("Bo\nPhysique 2D\nWeapons: chakram (damage +1D, range 5/10/20); pike (damage +2D)")
    assert [entry.weapon.reach for entry in sheet.entries if entry.is_weapon] == ["ranged", None]


CRUISER = """Bastion
Scale: Capital
Hull: 4D
Maneuverability: 1D
Weapons:
Flak Battery
Fire Arc: turret
Scale: Starfighter
Fire Control: 1D
Damage: 4D
Main Gun
Fire Arc: front
Damage: 5D"""


@pytest.mark.parametrize(("weapon", "scale_dice", "difficulty"), [("Flak Battery", 0, 10), ("Main Gun", 6, 22)])
async def test_a_weapon_fires_at_its_own_scale(table, weapon, scale_dice, difficulty):
    gm = table.gm
    await gm.import_sheet(CRUISER)
    await gm.slash("fight start")
    for name in ("Bastion", "Wasp Fighter"):
        await gm.slash("fight add", name=name, dice="5")
    faces = (2,) * (scale_dice + (2 if weapon == "Flak Battery" else 1))
    card = await gm.slash("attack", faces, target="Wasp Fighter", weapon=weapon, skill="1D", **{"as": "Bastion"})
    assert card.title.endswith(f"vs {difficulty}")
    odds = await gm.slash("odds", dice="3D", damage=weapon, target="Wasp Fighter", **{"as": "Bastion"})
    assert ("scale" in odds.text) == bool(scale_dice)


async def test_a_blade_that_parries_a_fist_cuts_it_with_no_strength(table, bran):
    await bran.slash("defend", (4,) * 4, skill="melee combat")
    card = await table.gm.slash("attack", (2, 2), target="Bran", weapon="bare hands", **{"as": "Thug 1"})
    cut = await bran.press(card, "Cut", 5, 5, 2, 2)
    assert "**Damage** 2D · sword → **10**" in cut.text
    assert cut.title == "Wounded · 10 against 5"
    assert "Cut" not in card.buttons
    await table.gm.press(cut, "Apply")
    shot = await table.gm.slash("attack", (2,) * 3, target="Bran", weapon="zip gun", **{"as": "Thug 2"})
    assert "Cut" not in shot.buttons


@pytest.mark.parametrize(("defender", "is_cut"), [("kira", True), ("tam", False)])
async def test_an_arm_that_blocks_a_blade_is_cut_unless_it_is_armored(table, bran, defender, is_cut):
    player = getattr(table, defender)
    await player.slash("defend", (6, 6, 5), skill="brawling")
    card = await bran.slash("attack", (2,) * 4, target=defender, weapon="sword")
    assert ("Cut" in card.buttons) == is_cut


async def test_a_shot_at_a_limb_takes_no_damage_bonus(table, bran):
    await table.gm.slash("rules set", damage_bonus=True)
    for option, bonus in (("leg", False), ("head", True)):
        faces = (5,) * 4 + (2,) * 6
        card = await bran.slash("attack", faces, target="Thug 1", weapon="sword", option=option, actions=1)
        assert ("for the hit" in card.text) == bonus


@pytest.fixture
async def jedi(table, bran):
    await bran.set("control", "3D")
    effect = "+control to sword damage; parry at range"
    await bran.slash("character power", name="Form", roll="control vs 3", effect=effect, keep_up=True)
    await bran.slash("cast", (2, 2, 2), power="Form")
    return bran


async def test_an_effect_aimed_at_one_weapon_leaves_the_others_alone(table, jedi):
    assert "+ 2D Form" in (await jedi.slash("damage", (2,) * 8, damage="sword", target="Thug 1")).text
    assert "Form" not in (await jedi.slash("damage", (2,) * 6, damage="long bow", target="Thug 1")).text


async def test_an_effect_lets_a_parry_count_at_range(table, jedi):
    parry = await jedi.slash("defend", (5, 5, 5), skill="melee combat")
    assert parry.title == "🛡️ 10 to hit up close, 15 at range"
    shot = {"target": "Bran", "as": "Thug 1", "actions": 1}
    assert (await table.gm.slash("attack", (2,) * 3, **shot)).title == "Miss · 6 vs 15"
    await jedi.slash("effect", name="Form", remove=True)
    assert (await table.gm.slash("attack", (2,) * 3, **shot)).title == "Miss · 6 vs 10"


async def test_such_a_parry_answers_a_shot_where_one_reacts(table, jedi):
    await table.gm.slash("rules set", defense="reaction")
    card = await table.gm.slash("attack", (4, 4, 4, 5, 5, 2, 2, 2), target="Bran", **{"as": "Thug 1"})
    await jedi.press(card, "Parry", 5, 5, 5)
    assert card.title == "Miss · 12 vs 15"


@pytest.mark.parametrize("to", ["armor", "armour", "Rüstung", "vest"])
async def test_an_effect_on_armor_adds_to_resistance(table, bran, to):
    await table.tam.slash("effect", name="ward", value="+1D", to=to)
    assert "+ 1D ward" in (await table.gm.slash("damage", (2,) * 5, damage="1D", target="Tam")).text


@pytest.fixture
async def wizard(table, bran):
    await bran.set("Magic", "2D")
    await bran.set("conjuration", "3D")
    return bran


@pytest.mark.parametrize(
    ("damage", "margin", "raised"), [("4D+2", "effect", 5), ("4D+2", "range", 4), ("3D stun", "effect", 4)]
)
async def test_half_of_a_spells_margin_adds_to_its_damage(table, wizard, damage, margin, raised):
    await wizard.slash("character power", name="Dart", roll="conjuration vs 8", damage=damage)
    card = await wizard.slash("cast", (4, 4, 3, *(2,) * (raised + 2)), power="Dart", target="Thug 1", margin=margin)
    assert f"adds 2 to the value of its {margin}" in card.text
    assert f"amage** {raised}D" in card.text


@pytest.mark.parametrize(
    ("effect", "margin", "shown"),
    [
        ("+2D to resistance", "effect", "+3D to resistance"),
        ("+2D to dodge", "effect", "+2D+2 to dodge"),
        ("-1D to Physique", "effect", "−1D−1 to Physique"),
        ("+2D to resistance for 2 rounds", "duration", "+2D to resistance, to round 8"),
    ],
)
async def test_half_of_a_spells_margin_adds_to_an_effect(table, wizard, effect, margin, shown):
    await wizard.slash("character power", name="Ward", roll="conjuration vs 6", effect=effect)
    assert shown in (await wizard.slash("cast", (4, 4, 4), power="Ward", margin=margin)).text


async def test_the_first_die_of_magic_costs_20(table, bran):
    await bran.set("Character Points", "33")
    for cost, code in ((20, "1D"), (10, "1D+1")):
        offer = await bran.slash("character improve", name="magic")
        assert f"Costs **{cost} Character Points**" in offer.text
        assert f"Magic {code}." in (await bran.press(offer, "Improve")).text
    assert "Costs **2 Character Points**" in (await bran.slash("character improve", name="conjuration")).text


async def test_a_margin_that_changes_no_dice_is_left_to_the_gm(table, wizard):
    await wizard.slash("character power", name="Hex", roll="conjuration vs 6", effect="-1D")
    assert "The GM says what that does" in (await wizard.slash("cast", (4, 4, 4), power="Hex")).text


async def test_a_fate_point_doubles_the_aim_of_a_spell_only_if_it_lasts_the_round(table, wizard):
    await wizard.slash("character power", name="Dart", roll="conjuration vs 12", damage="1D", aim="throwing")
    card = await wizard.slash("cast", (2,) * 10, power="Dart", target="Thug 1", fate=True)
    assert "throwing 4D → **8** vs 10" in card.text
    await wizard.press(card, "Whole round", *(2,) * 7)
    assert "throwing 4D + 4D Fate Point → **16**" in card.text


async def test_someone_who_is_incapacitated_must_stay_conscious_before_acting(table, bran):
    tracker = await wound(table, "Kira", "incapacitated")
    assert (await table.kira.slash("attack", target="Thug 1", actions=1)).refused("Stay conscious")
    await table.kira.press(tracker, "Stay conscious", 5, 5, 5)
    assert "− 3D incapacitated" in (await table.kira.slash("attack", (2,), target="Thug 1")).text


async def test_with_body_points_only_armor_shortens_a_stun(table, bran):
    await table.gm.slash("rules set", damage="body-points")
    card = await table.gm.slash("damage", (5,) * 4 + (4, 4), damage="4D", target="Tam", stun=True)
    assert card.title.startswith("11 Body Points lost, and out for 19 minutes")


async def test_no_point_is_offered_against_a_wild_one_at_rest(table, bran):
    await wound(table, "Kira", "wounded")
    card = await table.kira.slash("heal", (3, 1), target="Kira", rest=True)
    assert "Character Point" not in card.buttons
    assert "a point" not in card.text


async def test_a_parry_may_name_its_weapon(table, bran):
    assert "melee combat 4D" in (await bran.slash("defend", (4,) * 4, skill="sword")).text
