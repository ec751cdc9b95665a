from dataclasses import replace
from fractions import Fraction

import pytest

from core import DiceError, Rules, odds, roll
from core.d6.rules import margin_name
from core.notation.heeding import UNWATCHED
from core.notation.reading import read, read_one
from core.notation.requests import Options
from core.notation.results import throw_request
from core.throws import thrower
from tests.dice import Scripted, cases

OPEND6 = Rules.preset("opend6")


@pytest.mark.parametrize("case", cases("notation.tsv"), ids=lambda case: case["input"])
def test_case(case):
    text, kind, answer = case.values()
    if kind == "refused":
        with pytest.raises(DiceError):
            roll(text)
    elif kind == "code":
        assert roll(text)[0].reading == answer
    else:
        low, high, mean = (None if word == "none" else Fraction(word) for word in answer.split())
        assert (odds(text).min, odds(text).max, odds(text).mean) == (low, high, mean)
        assert low <= roll(text)[0].total <= (high or float("inf"))


@pytest.mark.parametrize(
    ("text", "reading", "label"),
    [
        ("4D fire", "4D", "fire"),
        ("4D kick", "4D", "kick"),
        ("4D xenology", "4D", "xenology"),
        ("4D X-wing", "4D", "X-wing"),
        ("4D ➕ 2", "4D+2", ""),
        ("4D rod", "4D", "rod"),
        ("4D round 2", "4D", "round 2"),
        ("4D Room 101 # upstairs", "4D", "Room 101 # upstairs"),
        ("4D hold-out, I'd say", "4D", "hold-out, I'd say"),
        ("4D 🔥", "4D", "🔥"),
        ("4D # a; 2d6", "4D", "a; 2d6"),
        ("4Dvs15 Dodge", "4D", "Dodge"),
        ("４Ｄ＋２\xa0–1D", "3D+2", ""),
        ("(4D+2)-(1D+1)", "3D+1", ""),
        ("4D[blaster]+1D[aim]", "5D", ""),
        ("1d20+-5", "1d20-5", ""),
        ("3*D+1d8", "3*1d6+1d8", ""),
        ("2d6xd4÷2", "2d6*1d4/2", ""),
        ("4D+1.50", "4d6+1.5", ""),
        ("D%", "1d100", ""),
        ("4D6CS≥4K3!RO1", "4d6ro1!kh3cs>=4", ""),
        ("2*-d6[Fire]", "2*-1d6[Fire]", ""),
    ],
)
def test_readings_and_labels(text, reading, label):
    (result,) = roll(text)
    assert (result.reading, result.label) == (reading, label)


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("4d6kh3", [1, 5, 3, 5], 13),
        ("5d6dl1dh1", [6, 1, 2, 3, 4], 9),
        ("2d6!", [6, 6, 1, 2], 15),
        ("2d6ro1", [1, 1, 4], 5),
        ("1d6rr<3", [1, 2, 1, 3], 3),
        ("2d6ro1!kh1cs>=7", [1, 6, 1, 5], 1),
        ("3dF", [1, 2, 3], 0),
        ("1d20/4", [11], Fraction(11, 4)),
        ("round(1d6/2)", [5], 3),
        ("round(-1d6/2)", [5], -3),
        ("ceil(1d6/2)+abs(1-1d6)", [1, 4], 4),
        ("1d6/(1d2*2-3)", [4, 1], -4),
        ("0d6+1", [], 1),
    ],
)
def test_dice_are_thrown_in_written_order(text, faces, total):
    dice = Scripted(*faces)
    (result,) = roll(text, dice)
    assert (result.total, result.faces, list(dice.faces)) == (total, faces, [])


def test_several_rolls():
    results = roll("2#1D shoot; d20 # save", Scripted(2, 3, 20))
    assert [(str(result), result.label) for result in results] == [("2", "shoot"), ("3", "shoot"), ("20", "save")]
    assert len(set(results)) == 3


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("4", "4D"),
        ("4+2 dodge", "4D+2 dodge"),
        ("4D+", "4D"),
        ("6 4d6", "6#4d6"),
        ("4D 2", "4D+2"),
        ("4d6d1", "4d6dl1"),
        ("2d6 d10", "2d6+d10"),
        ("1d20+5 d6", "1d20+5+d6"),
        ("4d6r1", "4d6rr1"),
        ("3d6e6", "3d6!6"),
        ("2d6!!", "2d6!"),
        ("4d6 kh3", "4d6kh3"),
        ("1d20adv", "1d20 # adv"),
        ("2d6 fire + 1d4 cold", "2d6[fire] + 1d4[cold]"),
        ("4D aim +2", "4D[aim] +2"),
        ("4D damage x2", "2#4D damage"),
        ("3d6!>=15", "3d6! vs 15"),
        ("(2d6+1", "(2d6+1)"),
        ("2d6)", "2d6"),
        ("4d6 r1", "4d6ro1"),
        ("3d 6", "3d6"),
        ("4d6kh 3", "4d6kh3"),
        ("4D, 3D", "4D; 3D"),
        ("4D 2nd shot", "4D # 2nd shot"),
        ("4D pilot YT-1300", "4D # pilot YT-1300"),
        ("2d6 plus 3", "2d6 # plus 3"),
        ("blaster 4D+2", "4D+2 # blaster"),
        ("4D+2 - blaster", "4D+2 # blaster"),
        ("/roll 4D+2", "4D+2"),
        ("`4D+2`", "4D+2"),
        ("4D => 15", "4D >= 15"),
    ],
)
def test_a_mistake_offers_a_fix_that_rolls(text, fix):
    with pytest.raises(DiceError) as caught:
        roll(text)
    assert fix in caught.value.fixes
    assert fix in str(caught.value)
    assert all(roll(offered) for offered in caught.value.fixes)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "nothing to roll"),
        ("4D²", "plain digits"),
        ("٤D", "plain digits"),
        ("4D+2-4D", "4D+2 − 4D leaves less than 1D"),
        ("4D vs", "difficulty is"),
        ("4D vs 15 vs 20", "one difficulty"),
        ("4D vs 15 +1D", "only numbers"),
        ("1\x1c", "no dice"),
        ("4D vs 1.5", "difficulty is"),
        ("4D+2!", "not part of a roll"),
        ("1d6/(1d2-1)", "zero"),
        ("1d6/(1d6!-600)", "zero"),
        ("2d6kh3", "not 3 dice"),
        ("2d6dl2", "no dice"),
        ("2d6ro", "needs a face"),
        ("1D" + " " * 499, "500 characters"),
        ("1D " + "a" * 101, "100 characters"),
        ("(" * 21 + "1D" + ")" * 21, "20 nested"),
        ("600D+401D", "1,000 dice"),
        ("600d6+401d6", "1,000 dice"),
        ("1d1000001", "1,000,000 faces"),
        ("1D+1000000001", "1,000,000,000"),
        ("1000d100!>1", "50,000 throws"),
        ("20#1D; 6#1D", "25 rolls"),
        ("1d6" + "*999999999" * 7, "60 digits"),
    ],
)
def test_a_refusal_names_its_cause(text, says):
    with pytest.raises(DiceError) as caught:
        roll(text)
    assert says in caught.value.message


def test_the_caret_stands_under_the_mistake():
    with pytest.raises(DiceError) as caught:
        roll("2d6 + 4d6r1")
    assert caught.value.span == (9, 11)
    assert caught.value.pointer() == "2d6 + 4d6r1\n         ^^"
    with pytest.raises(DiceError) as caught:
        roll("1d6+" * 40 + "?")
    assert caught.value.pointer(12) == "…6+1d6+1d6+?\n" + " " * 11 + "^"


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("4d6+2", "No Wild Die"),
        ("6d6>3", "6d6cs>3"),
        ("3Dx4", "4#3D"),
        ("3x4D", "3#4D"),
        ("3D2", "3D+2"),
        ("2D=2", "2D+2"),
        ("4d6kh3", ""),
        ("4D+2", ""),
        ("d20>3", ""),
    ],
)
def test_notes(text, note):
    notes = " ".join(read_one(text, OPEND6, means=UNWATCHED).notes)
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    ("switches", "shown", "total"),
    [
        ({}, "12? (18)", 12),
        ({"cancel": "both"}, "11? (18)", 11),
        ({"wild_one": "cancel"}, "12?", 12),
        ({"wild_one": "complication"}, "18?", 18),
        ({"wild_one": "ignore"}, "18", 18),
        ({"wild_die": False}, "18", 18),
    ],
)
def test_a_wild_one_follows_the_rules(switches, shown, total):
    (result,) = roll("4D+2", Scripted(6, 5, 4, 1), rules=replace(OPEND6, **switches))
    assert (str(result), result.total) == (shown, total)


def test_a_point_is_never_the_cancelled_die():
    result = throw_request(read_one("2D", OPEND6), thrower(Scripted(2, 1))).with_point(thrower(Scripted(6, 5)))
    assert str(result) == "12? (14)"
    assert str(result.with_point(thrower(Scripted(1))).ruled("complication").ruled("cancel")) == "15?"


@pytest.mark.parametrize(
    ("text", "options", "reading"),
    [
        ("4D+2", Options(fate=True), "8D+4"),
        ("4D+2-1D", Options(fate=True), "7D+4"),
        ("4D+2+1", Options(fate=True, actions=3), "6D+5"),
        ("4d6+2", Options(wild=True), "4D+2"),
        ("7D+2", Options(shortcut="five"), "5D+9"),
        ("7D+2", Options(shortcut="wild"), "1D+23"),
        ("4D+2", Options(shortcut="five"), "4D+2"),
        ("4D+2", Options(shortcut="five", fate=True), "5D+15"),
    ],
)
def test_options(text, options, reading):
    assert read_one(text, OPEND6, options).reading == reading


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("4D vs 15", Options(difficulty="20")),
        ("2#4D", Options(times=3)),
        ("2D", Options(actions=3)),
        ("2d8", Options(fate=True)),
        ("2d8", Options(wild=True)),
        ("4D", Options(difficulty="hard")),
        ("600D", Options(fate=True)),
    ],
)
def test_options_that_cannot_hold_are_refused(text, options):
    with pytest.raises(DiceError):
        read(text, OPEND6, options)


def test_presets():
    assert read_one("1D vs heroic", OPEND6).test.target == 26
    assert read_one("1D vs Heroic", Rules.preset("revised")).test.target == 31
    assert read_one("1D vs very easy", Rules.preset("mini")).test.target == 2
    assert str(roll("1D", Scripted(6), rules=Rules.preset("classic"))[0]) == "6"
    for mistake in (lambda: Rules.preset("d20"), lambda: replace(OPEND6, cancel="lowest")):
        with pytest.raises(DiceError):
            mistake()


def test_the_names_of_margins():
    names = [margin_name(margin) for margin in range(18)]
    assert names == ["Minimal", *["Solid"] * 4, *["Good"] * 4, *["Superior"] * 4, *["Spectacular"] * 4, "Incredible"]
