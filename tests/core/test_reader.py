"""The reader is silent only about what it knows. Every sample here is our own, after a fault in a published file."""

import json
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import DiceError, Rules, parse_stat_blocks
from core.d6.die_code import DieCode
from core.notation.reading import read_one
from core.sheets.descriptions import entry_text
from core.sheets.mend import Mend
from core.sheets.mending import mended
from core.sheets.printing import printed
from core.sheets.questions import questions
from core.sheets.reading import condensed, import_sheets
from tests.dice import CASES

FAULTS = CASES / "published-faults"
EXPECTED = json.loads((FAULTS / "expected.json").read_text("utf-8"))
SAMPLES = {
    f"{path.parent.name}/{path.name}": path.read_text("utf-8")
    for folder in ("published-faults", "layouts", "stat-blocks")
    for path in sorted((CASES / folder).iterdir())
    if path.name != "expected.json"
} | {name: case["text"] for name, case in json.loads((CASES / "more-layouts.json").read_text("utf-8")).items()}


@pytest.mark.parametrize("name", EXPECTED)
def test_case(name):
    case = EXPECTED[name]
    for sheet, expected in zip(parse_stat_blocks(SAMPLES[f"published-faults/{name}"]), case["characters"], strict=True):
        assert sheet.name == expected["name"]
        assert [sheet.code(key) for key in expected["codes"]] == list(
            map(DieCode.parse_str, expected["codes"].values())
        )
        for points in expected.keys() & {"character_points", "fate_points"}:
            assert getattr(sheet, points) == expected[points]
        assert all(sheet.counter(key).value == value for key, value in expected.get("counters", {}).items())
        assert expected.get("statics", {}).items() <= dict(sheet.traits.statics).items()
        for key, code in expected.get("energy", {}).items():
            assert str(sheet.entry(key).against("energy")) == code.removeprefix("0D")
        assert not any(map(sheet.entry, case.get("absent", ())))
        assert not (case.get("no_warnings") and (sheet.warnings or sheet.unread))
        if "resistance" in case:
            assert read_one(sheet.resistance(Rules()), Rules(), roller=sheet.roller()).reading == case["resistance"]


@pytest.mark.parametrize("name", SAMPLES)
def test_changing_any_die_code_changes_what_is_read(name):
    def outcome(text):
        return [(sheet, sheet.warnings) for sheet in parse_stat_blocks(text)]

    text = SAMPLES[name]
    dice = random.Random(name)
    for code in re.finditer(r"(?<![\d.])\d(?=[dD](?![a-z]))", text):
        other = dice.choice([digit for digit in "123456789" if digit != code[0]])
        changed = text[: code.start()] + other + text[code.end() :]
        assert outcome(changed) != outcome(text) or '"description"' in text, text[code.start() - 20 : code.end() + 20]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_reads_back_from_its_printing_and_from_a_long_files_draft(name):
    sheets = import_sheets(SAMPLES[name])
    for sheet in sheets:
        (again,) = parse_stat_blocks(printed(sheet))
        assert (set(again.entries), again.notes, again.unread) == (set(sheet.entries), sheet.notes, sheet.unread)
    assert [(one, one.warnings) for one in import_sheets(condensed(sheets))] == [(one, one.warnings) for one in sheets]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Ula\nDEX 3D\nBow +1D\n    Longbow +1D\nDodge +2", "Dexterity 3D; Bow 4D; Bow: Longbow 5D; Dodge 3D+2"),
        (
            "Ula\nDEXTERITY 3D\nSiege Weapons: 5D\nBlaster: 4D\n(SP) Carbine: 5D+2\nKNOWLEDGE 2D\nAlien Species: 6D",
            "Dexterity 3D; Siege Weapons 5D; Blaster 4D; Blaster: Carbine 5D+2; Knowledge 2D; Alien Species 6D",
        ),
        (
            "Ula\nHull 3D\nManeuverability 1D\nWeapons:\nRail Gun\nSkill:\nGunnery\nDamage:\n4D",
            "Hull 3D; Maneuverability 1D; Rail Gun (damage 4D, skill Gunnery)",
        ),
        ("Ula<br />'''Might''': 2D<br />'''Wit''': 3D", "Might 2D; Wit 3D"),
        ("Ula\nTechnical 3D, (A) medicine 2D", "Technical 3D; medicine 2D (A)"),
        (
            "Ula\nSTR 2D\nGear: 2 mines (5D/4D/2D) or a sling (2D)",
            "Strength 2D; mines (damage 5D/4D/2D); sling (damage 2D)",
        ),
        (
            "Ula ----- STRENGTH 5D Special Abilities: Tail: STR+1D damage Horn: STR+2 damage",
            "Strength 5D; Tail (damage +1D); Horn (damage +2)",
        ),
        ("Ula\nStrength 5D\nSpecial Abilities:\nStomp: STR damage", "Strength 5D; Stomp (damage +0D)"),
        ('- Name: Ula\n  Might: [2D, [Lift, 3D]]\n  Gear: ["Club (+1D)"]', "Might 2D; Lift 3D; Club (damage +1D)"),
        ("# Ula\n- Dexterity: 3D\n  - Blaster: 4D", "Dexterity 3D; Blaster 4D"),
        ("Vehicle,Toughness,Maneuverability\n\nUla,4D,-1D", "Toughness 4D; Maneuverability -1D"),
        (
            "Ula\nMNV: 1D\nHull: 3D\nSensors:\nSearch: 40/2D\nWeapons: 4 Guns\nFire Arc: 2 front, 2 back, Damage: 5D",
            "Maneuverability 1D; Hull 3D; Guns (damage 5D, Fire Arc: 2 front, 2 back)",
        ),
    ],
    ids=range(12),
)
def test_what_is_known_raises_no_warning(text, entries):
    (sheet,) = parse_stat_blocks(text)
    assert (sheet.name, "; ".join(map(entry_text, sheet.entries)), sheet.warnings, sheet.unread) == (
        "Ula",
        entries,
        (),
        (),
    )


def test_gear_is_counted():
    (sheet,) = parse_stat_blocks(
        "Ula\nSTR 2D\nCP/FP: 5/1\nGear: 2 frag grenades (5D), 40 silver, 1,500 credits, 9 meters of rope"
    )
    assert (list(map(str, sheet.counters)), sheet.character_points, sheet.fate_points) == (
        ["frag grenades 2", "silver 40", "credits 1500"],
        5,
        1,
    )


def test_a_guess_and_an_unused_figure_are_told_and_can_be_filed():
    sheets = parse_stat_blocks("Ula\nStrength 3D\nGear: welder (4D), lamp (+1D to search)\nMove: 9\nwhittling 4D")
    welder, whittling, lamp = (figure.words for figure in questions(sheets[0]))
    assert (len(sheets[0].warnings), sheets[0].unread) == (2, (lamp,))
    (sheet,) = mended(
        sheets, [Mend(0, welder, "note"), Mend(0, whittling, "skill"), Mend(0, lamp, "armor"), Mend(0, "Bo")]
    )
    assert (sheet.name, [(entry.name, entry.kind) for entry in sheet.entries[1:]]) == (
        "Bo",
        [("whittling", "skill"), ("lamp", "armor")],
    )
    assert (sheet.notes[-1], sheet.warnings, sheet.unread) == ("welder (4D)", (), ())


def test_a_second_character_with_no_clear_break_and_scores_with_no_d_are_guesses():
    assert "nothing clearly starts" in parse_stat_blocks("Ula\nMight 2D\nMight 3D")[1].warnings[0]
    (sheet,) = parse_stat_blocks('{"name": "Ula", "attributes": {"Dexterity": 10, "Strength": 6}}')
    assert sheet.warnings[0].startswith("10 was read as 3D+1")


def test_all_of_a_foundry_actor_is_read_or_listed():
    system = {
        "attributes": {"agi": {"base": 9, "mod": 3, "max": 15}, "ca1": {"base": 7}},
        "wounds": {"body_points": {"max": 30, "current": 21}},
        "scale": {"score": 6},
        "funds": {"score": 10},
        "move": {"value": 12},
    }
    prod = {"damage": {"score": 0}, "stun": {"stun_only": True, "score": 12}, "mods": {"attack": 2}, "quantity": 2}
    actor = json.dumps({"name": "Ula", "system": system, "items": [{"name": "Prod", "type": "weapon", "system": prod}]})
    first, second = import_sheets(f"{actor}\n{' ' * 300_000}{actor}")
    assert "; ".join(map(entry_text, first.entries)) == "Agility 3D; Custom 1 2D+1; Funds 3D+1; Prod (damage 4D, stun)"
    assert (first.health.body_left, str(first.traits.scale), second.name, str(*first.counters)) == (
        21,
        "+6",
        "Ula 2",
        "Prod 2",
    )
    assert first.unread == ("attributes.agi.mod 3", "Prod: mods.attack 2")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: &x [1, 2]\nb:\n  c: *x", "alias"),
        ("name: Ula\nskills:\n  dodge: 4D: x", "YAML is damaged"),
        ("a:\n  b: " + "[" * 5_000, "nested too deeply"),
        ('{"a":' * 20 + '"3D"' + "}" * 20, "nested too deeply"),
        ('[hero]\nname = "Ula', "TOML is damaged"),
        ("[Ula]\nMight = 3D\nMight = 4D", "INI is damaged"),
        ('Name,Might\n"' + "x" * 200_000, "table is damaged"),
        ("[" + '{"a": 1},' * 2**20 + "{}]", "8 MB"),
    ],
    ids=range(8),
)
def test_a_broken_file_names_its_cause(text, cause):
    with pytest.raises(DiceError, match=cause):
        import_sheets(text)


@settings(max_examples=500)
@given(st.sampled_from(list(SAMPLES.values())), st.randoms(use_true_random=False))
def test_a_mangled_sample_is_read_or_refused_and_prints_whole(text, dice):
    pieces = re.split(r"(\W)", text)
    for _ in range(4):
        pieces[dice.randrange(len(pieces))] = dice.choice([*pieces, "", "«", "(", "\n", "Name:", "99999D", "=", "1e9"])
    try:
        sheets = import_sheets("".join(pieces))
    except DiceError:
        return
    assert [set(parse_stat_blocks(printed(sheet))[0].entries) for sheet in sheets] == [
        set(one.entries) for one in sheets
    ]


def test_a_long_remark_in_a_heading_does_not_cost_the_name():
    remark = "(as she stood on the night before the bridge at the old mill fell)"
    assert parse_stat_blocks(f"Ula Marsh {remark}\nType: Scout\nAgility 3D")[0].name == "Ula Marsh"
    (sheet,) = parse_stat_blocks("and here is one that we all made up later!\nType: Scout\nAgility 3D")
    assert (sheet.name, len(sheet.warnings)) == ("Scout", 1)


def test_a_bare_bonus_outside_gear_is_no_weapon():
    (sheet,) = parse_stat_blocks("Ula\nAgility 3D\nNimble (+1D)")
    assert (len(sheet.entries), sheet.unread) == (1, ("Nimble (+1D)",))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("### 4B. Dock Staff\nDEX 2D, STR 2D", ["Dock Staff"]),
        ("Guard\n~~~~~\n\nMight 2D\n\nThief\n~~~~~\n\nPotency: **, Scale: 0D\nMight 1D", ["Guard", "Thief"]),
        (
            "Skiff\nManeuverability: 1D\nHull: 2D\n\nBarge\nScale: Speeder\nManeuverability:\nMove: 30\nHull: 4D",
            ["Skiff", "Barge"],
        ),
        ("Zib\nStrength 2D\n\nMorp\n\nMorp2.jpg\n\nStrength 3D", ["Zib", "Morp"]),
        ("STRENGTH 2D\nCharacter Name: ______ Player Name: ______", ["Unnamed"]),
    ],
    ids=range(5),
)
def test_what_is_no_name(text, names):
    assert [sheet.name for sheet in parse_stat_blocks(text)] == names


def test_an_unknown_name_in_a_column_of_attributes_is_guessed_to_be_one():
    (sheet,) = parse_stat_blocks("Tor\nStrength 2D\nReflexes 3D (Dodge 4D)\nIntelligence 3D (cook 4D)\nPerception 2D")
    assert (sheet.entry("Intelligence").kind, sheet.entry("cook").attribute) == ("attribute", "Intelligence")
    assert len(sheet.warnings) == 1


def test_values_on_other_lines_than_their_labels():
    (sheet,) = parse_stat_blocks("Tor\n2\nForce Points\n0\nDark Side Points\n10\nMove\nStrength\n2D")
    assert (sheet.fate_points, sheet.counter("Dark Side Points").value) == (2, 0)
    (ship,) = parse_stat_blocks("Heron\nHull: 2D\nWeapons:\nRack\nSkill:\nMissile Weapons: Darts\nDamage:\n5D")
    assert ship.weapon("Rack").weapon.skill == "Missile Weapons: Darts"


def test_armours_three_values_between_slashes():
    (sheet,) = parse_stat_blocks("Tor\nDEX 3D, STR 2D\nEquipment: plate armor (+2D phys/+1D energy/-1D DEX)")
    assert entry_text(sheet.entry("plate armor")) == "plate armor (+2D physical, +1D energy, -1D Dexterity, worn)"


@pytest.mark.parametrize("start", ["Species: Mud Newt\nType: Amphibian", "Mire Ox\nMarsh Herd\n"])
def test_a_doubtful_name_is_told(start):
    (sheet,) = parse_stat_blocks(f"{start}\nDexterity 2D\nStrength 1D")
    assert "this one is a guess" in sheet.warnings[0]


def test_weapons_under_a_heading_that_names_armour_too():
    (sheet,) = parse_stat_blocks("Oda\nMight 3D Wit 2D\nGear & Armor: Spear (+2D+1), Light Armor (4)")
    assert [entry.kind for entry in sheet.entries[2:]] == ["melee", "armor"]
