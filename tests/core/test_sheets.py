from dataclasses import replace

import pytest

from core import DiceError, Rules, parse_stat_blocks
from core.health.wounds import Health, Wound
from core.notation.reading import read, read_one
from core.notation.requests import Options
from core.sheets.editing import edited
from tests.dice import CASES

OPEND6 = Rules.preset("opend6")
(TESSA,) = parse_stat_blocks((CASES / "stat-blocks" / "headings.txt").read_text("utf-8"))
BOSS, _ = parse_stat_blocks((CASES / "stat-blocks" / "paragraphs.txt").read_text("utf-8"))


def with_entries(sheet, **entries):
    for name, value in entries.items():
        sheet = edited(sheet, name, value, OPEND6)
    return sheet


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
        ("floor(dodge/2)", Options(), "floor((4d6+1)[dodge]/2)", ""),
    ],
)
def test_rolling_by_name(text, options, reading, arithmetic):
    request = read_one(text, OPEND6, options, with_entries(TESSA, wounds="wounded").roller())
    assert (request.reading, request.arithmetic) == (reading, arithmetic)


def test_an_untrained_skill_says_so_and_a_near_miss_is_only_suggested():
    assert read_one("dodge", OPEND6, roller=BOSS.roller()).notes == ("Dodge is untrained, so it rolls Reflexes.",)
    with pytest.raises(DiceError, match=r"Did you mean Blaster\+1D"):
        read("blastr+1D", OPEND6, roller=TESSA.roller())
    assert read_one("acrobatics", OPEND6, roller=TESSA.roller()).notes == (
        "Acrobatics is untrained, so it rolls Dexterity.",
    )
    with pytest.raises(DiceError, match="attribute's name"):
        read("basket weaving", OPEND6, roller=TESSA.roller())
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


def test_each_wound_level_costs_its_dice():
    hurt = [replace(TESSA, health=Health(level)).roller() for level in list(Wound)[:5]]
    assert [read_one("blaster", OPEND6, roller=roller).reading for roller in hurt] == ["5D", "4D", "4D", "3D", "2D"]


def test_the_best_armour_resists():
    (rook,) = parse_stat_blocks("Rook\nMight 2D\nArmor: cap (+1), mail (+2D), coat (+1D)")
    assert read_one(rook.resistance(OPEND6), OPEND6, roller=rook.roller()).reading == "4D"


def test_with_body_points_armour_alone_resists():
    rules = Rules(damage="body-points")
    assert (BOSS.resistance(rules), TESSA.resistance(rules)) == ("2", "Flight vest")
