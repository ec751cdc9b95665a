import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import DiceError, Rules, parse_stat_blocks, roll
from core.notation.reading import read
from core.notation.slips import keeps_numbers
from tests.dice import Scripted, cases
from tests.strategies import junk

(KIRA,) = parse_stat_blocks("Kira\nAgility 3D, dodge 4D, blaster 5D+1")


def of_kind(kind):
    return [(case["typed"], case["answer"]) for case in cases("typing.tsv") if case["kind"] == kind]


def fixes(text, **reading):
    try:
        read(text, Rules(), **reading)
    except DiceError as error:
        return error.fixes
    return ()


@pytest.mark.parametrize(("typed", "meant"), of_kind("means"))
def test_it_means_the_same(typed, meant):
    assert read(typed, Rules()) == read(meant, Rules())


@pytest.mark.parametrize(("typed", "fix"), of_kind("fix"))
def test_the_first_fix_is_what_was_meant(typed, fix):
    assert fixes(typed)[0] == fix


@st.composite
def slipped_rolls(draw):
    text = draw(st.sampled_from(["4D+2", "4D+2 vs 15", "2d20kh1+3 dodge", "5D vs 4D", "3#4D-1 vs moderate+5 door"]))
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(st.sampled_from([*"dfsOo=_ +,1x", ""])) + text[at + draw(st.integers(0, 1)) :]


@settings(max_examples=1500)
@given(junk | slipped_rolls())
def test_every_fix_rolls_keeps_every_number_and_takes_none_from_the_difficulty(text):
    for fix in fixes(text):
        assert read(fix, Rules())
        assert keeps_numbers(text, fix)
        if "vs" in text and "vs" in fix and "#" not in fix:
            before, after = (re.findall(r"\d", version.partition("vs")[2]) for version in (text, fix))
            assert len(after) >= len(before)


def test_a_fix_that_loses_or_joins_a_number_is_not_offered():
    assert (fixes("6 4d6"), fixes("2d6ro1ro2")) == (("6#4d6", "6+4d6"), ())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("dodge · 4D", "dodge"), ("dodge · 4D+1D vs 15", "dodge+1D vs 15"), ("blaster · 2D", "blaster")],
)
def test_a_hint_is_no_part_of_the_roll(typed, meant):
    assert read(typed, Rules(), roller=KIRA.roller()) == read(meant, Rules(), roller=KIRA.roller())


def test_a_fix_for_a_name_keeps_the_label():
    assert fixes("dodg the bolt vs 15", roller=KIRA.roller()) == ("dodge the bolt vs 15",)


def test_the_other_side_has_its_own_wild_die_and_sorting_keeps_sides_together():
    results = roll("2#1D vs 1D sorted", Scripted(2, 6, 1, 5, 3))
    assert [str(result) for result in results] == ["5", "3", "2", "7!"]
