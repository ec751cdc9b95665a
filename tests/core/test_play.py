from dataclasses import replace

import pytest

from core import DiceError, Rules, parse_stat_blocks, roll
from core.d6.rules import margin_name
from core.notation.requests import Options, read, read_one
from core.play.editing import edited
from core.play.fight import Fight, Fighter
from core.play.luck import Luck, tally
from core.play.wounds import Health, Wound, injury
from core.throws import thrower
from tests.dice import CASES, Scripted

OPEND6 = Rules.preset("opend6")
PRESETS = ["opend6", "revised", "classic", "mini"]
(TESSA,) = parse_stat_blocks((CASES / "stat-blocks" / "headings.txt").read_text("utf-8"))
BOSS, _ = parse_stat_blocks((CASES / "stat-blocks" / "paragraphs.txt").read_text("utf-8"))


def with_entries(sheet, **entries):
    for name, value in entries.items():
        sheet = edited(sheet, name, value, OPEND6)
    return sheet


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("differences", "expected"),
    [
        ((-9, -1), "Unhurt"),
        ((1, 3), "Stunned"),
        ((4, 8), "Wounded"),
        ((9, 12), "Incapacitated"),
        ((13, 15), "Mortally Wounded"),
        ((16, 99), "Dead"),
    ],
)
def test_the_wound_table(preset, differences, expected):
    rules = Rules.preset(preset)
    assert {str(injury(difference, rules)) for difference in differences} == {expected}
    assert injury(0, rules) == (Wound.STUNNED if preset == "revised" else Wound.UNHURT)


# A row for each level held; a column for no injury, a stun, a wound, incapacitation, a mortal wound and death.
ADDS_UP = ["012456", "122456", "233456", "344456", "455556", "566666", "666666"]
ADDS_UP_REVISED = ["012456", "112456", "223456", "334456", "445556", "555666", "666666"]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("held", Wound)
def test_wounds_add_up(preset, held):
    after = [Health(held).hit(difference, Rules.preset(preset)).wound for difference in (-1, 1, 4, 9, 13, 16)]
    assert "".join(str(level.value) for level in after) == (ADDS_UP_REVISED if preset == "revised" else ADDS_UP)[held]


def test_body_points():
    rules = replace(OPEND6, damage="body-points")
    left = [100, 81, 80, 60, 59, 40, 39, 20, 19, 10, 9, 1, 0, -5]
    levels = [Health(body_points=100).hit(100 - points, rules).wound for points in left]
    assert levels == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
    assert (BOSS.resistance(rules), TESSA.resistance(rules)) == ("2", "Flight vest")
    with pytest.raises(DiceError, match="no Body Points"):
        Health().hit(3, rules)


@pytest.mark.parametrize(
    ("text", "options", "reading", "arithmetic"),
    [
        ("blaster", Options(actions=2), "3D", "Blaster 5D − 1D wounded − 1D second action"),
        ("Blaster: hold-out+1D", Options(), "4D+2", "Blaster: hold-out 4D+2 + 1D − 1D wounded"),
        ("hide/sneak-1D vs 15", Options(fate=True), "4D+4", "hide/sneak 3D+2 − 1D + 3D+2 Fate Point − 1D wounded"),
        ("vibroknife", Options(fate=True), "5D+2", "Strength 2D+1 + 1D vibroknife + 2D+1 Fate Point"),
        ("hold-out blaster", Options(), "3D+1", "hold-out blaster 3D+1"),
        ("search", Options(), "2D", "Perception 3D − 1D wounded"),
        ("4D dodge", Options(), "4D", ""),
        ("dodge*2", Options(), "(4d6+1)[dodge]*2", ""),
    ],
)
def test_rolling_by_name(text, options, reading, arithmetic):
    request = read_one(text, OPEND6, options, with_entries(TESSA, wounds="wounded").roller())
    assert (request.reading, request.arithmetic) == (reading, arithmetic)


def test_an_untrained_skill_says_so_and_a_near_miss_is_only_suggested():
    assert read_one("dodge", OPEND6, roller=BOSS.roller()).notes == ("Dodge is untrained, so it rolls Reflexes.",)
    with pytest.raises(DiceError, match=r"Did you mean Blaster\+1D"):
        read("blastr+1D", OPEND6, roller=TESSA.roller())
    with pytest.raises(DiceError, match="attribute's name"):
        read("acrobatics", OPEND6, roller=TESSA.roller())
    with pytest.raises(DiceError, match="cannot act"):
        read("dodge", OPEND6, roller=with_entries(TESSA, wounds="mortally").roller())


def test_a_name_among_plain_dice_says_that_wounds_were_left_out():
    request = read_one("dodge+1d4", OPEND6, roller=with_entries(TESSA, wounds="wounded").roller())
    assert request.notes == ("Wounds come off die codes only.",)


def test_saved_rolls():
    roller = with_entries(TESSA, snipe="blaster+1D vs 20", volley="2#snipe", heal="2d6").roller()
    (snipe,) = read("snipe+2", OPEND6, roller=roller)
    assert (snipe.reading, snipe.test.target) == ("6D+2", 20)
    assert [request.reading for request in read("volley", OPEND6, roller=roller)] == ["6D", "6D"]
    assert read_one("heal", OPEND6, roller=roller).reading == "2d6"
    with pytest.raises(DiceError, match="stand alone"):
        read("volley+1D", OPEND6, roller=roller)


def test_saved_rolls_cannot_loop_or_swell():
    sheet = with_entries(TESSA, ping="1d6", pong="ping+1")
    with pytest.raises(DiceError, match="refers to itself"):
        with_entries(sheet, ping="pong+1")
    sheet = with_entries(sheet, a="+".join(["ping"] * 30))
    with pytest.raises(DiceError, match="limit"):
        with_entries(sheet, b="+".join(["a"] * 30))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("d20", "3D"),
        ("4D", "3D"),
        ("floor", "3D"),
        ("a+b", "3D"),
        ("x" * 61, "3D"),
        ("dodge", "4"),
        ("dodge", "+1D"),
        ("dodge", "4d6"),
    ],
)
def test_what_cannot_be_set(name, value):
    with pytest.raises(DiceError):
        edited(TESSA, name, value, OPEND6)


def test_setting_things():
    sheet = with_entries(BOSS, cp="+2", fp="0", dodge="4D+1", knife="STR+1D", bow="damage 3D", crowbar="none", PHY="4D")
    assert (sheet.character_points, sheet.fate_points, sheet.entry("crowbar")) == (6, 0, None)
    assert (sheet.entry("dodge").attribute, sheet.code("knife"), sheet.code("physique")) == ("Reflexes", 9, 12)
    assert sheet.entry("bow").kind == "weapon"
    with pytest.raises(DiceError, match="no Fate Points left"):
        sheet.spend("fate_points", OPEND6)


def fight_of(*faces):
    throw, fight = thrower(Scripted(*faces)), Fight()
    fight = fight.joined_by(Fighter("Guard", 1, 0), 3, OPEND6, throw)
    return fight.joined_by(Fighter("Kira", 1, 1), 1, OPEND6, throw)


def test_ties_go_to_the_attribute_and_then_to_who_joined_first():
    assert [fighter.name for fighter in fight_of(4, 5, 4, 3).fighters] == ["Guard 2", "Kira", "Guard 1", "Guard 3"]


def test_turns_pass_over_the_dead_and_a_stun_lasts_this_round_and_the_next():
    fight = fight_of(5, 4, 3, 1).with_health(2, Health(Wound.DEAD)).with_health(3, Health().hit(2, OPEND6, 1))
    seen = []
    for _ in range(7):
        seen.append((fight.round, fight.current.name, fight.named("guard 3").health.wound))
        fight = fight.next_turn(OPEND6, None)
    assert seen[:3] == [(1, "Guard 1", 1), (1, "Guard 3", 1), (1, "Kira", 1)]
    assert seen[5:] == [(2, "Kira", 1), (3, "Guard 1", 0)]


def test_initiative_can_be_rolled_again_each_round():
    fight = fight_of(5, 4, 3, 1).next_round(replace(OPEND6, reroll_initiative=True), thrower(Scripted(2, 3, 4, 5)))
    assert [fighter.name for fighter in fight.fighters] == ["Kira", "Guard 3", "Guard 2", "Guard 1"]


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [([6] * 29, "too few"), ([1, 2, 3, 4, 5, 6] * 9, "ordinary"), ([5] * 40, "lucky"), ([3, 4] * 30, "uneven")],
)
def test_luck(faces, verdict):
    assert Luck.of([tally(roll(f"{len(faces)}d6", Scripted(*faces)))]).verdict == verdict


def test_luck_counts_each_kind_of_throw():
    luck = Luck.of([tally(roll("2D; 2D; 2d20kh", Scripted(3, 6, 2, 4, 1, 20, 7)))] * 2)
    assert luck == Luck((2, 2, 2, 2, 0, 2), 4, 2, 2, 4, 54, 42)
    assert Luck((5, 8, 9, 8, 10, 20), 0, 0, 0, 0, 0, 0).as_uneven == pytest.approx(0.0199, abs=1e-4)


def test_each_wound_level_costs_its_dice():
    hurt = [replace(TESSA, health=Health(level)).roller() for level in list(Wound)[:5]]
    assert [read_one("blaster", OPEND6, roller=roller).reading for roller in hurt] == ["5D", "4D", "4D", "3D", "2D"]


@pytest.mark.parametrize(("wound", "up"), [(Wound.INCAPACITATED, "Guard 2"), (Wound.MORTALLY_WOUNDED, "Guard 3")])
def test_the_incapacitated_keep_their_turn(wound, up):
    assert fight_of(5, 4, 3, 1).with_health(2, Health(wound)).next_turn(OPEND6, None).current.name == up


def test_the_best_armour_resists():
    (rook,) = parse_stat_blocks("Rook\nMight 2D\nArmor: cap (+1), mail (+2D), coat (+1D)")
    assert read_one(rook.resistance(OPEND6), OPEND6, roller=rook.roller()).reading == "4D"


def test_the_names_of_margins():
    names = [margin_name(margin) for margin in range(18)]
    assert names == ["Minimal", *["Solid"] * 4, *["Good"] * 4, *["Superior"] * 4, *["Spectacular"] * 4, "Incredible"]
