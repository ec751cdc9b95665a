"""Powers as books, fan pages and Foundry lay them out. Every one here is our own."""

import json

import pytest

from core import DiceError, parse_stat_blocks
from core.sheets.descriptions import power_details
from core.sheets.formats import export_sheet
from core.sheets.printing import printed

SPELLS = """= Spells of the Fen
Each was made with a total of 10.

==== Reed Mail
Skill Used: Alteration

Difficulty: 13

Effect: 9 (+2D Armor Value bonus)

Duration: 1 minute (+9)

=== Harder ones
*Sting*
Skill: Conjuration Difficulty: 9 Effect: 8 (3D+1 stun damage) Range: 10 meters
It takes a marksmanship roll.

Peat Sight
Skill Used: Divination
Effect: 4"""
FORCE = """Mirror Step
Control Difficulty: Very Easy for one step; Difficult for ten.
Sense Difficulty: The target's control or Perception roll.
This power may be kept "up."
Effect: The user adds her sense dice to her dodge.

Far Nudge
Alter Difficulty: Moderate, modified by proximity.
Effect: Something tips over."""


def powers_of(text):
    (sheet,) = parse_stat_blocks(text)
    for again in (printed(sheet), export_sheet(sheet)):
        assert parse_stat_blocks(again)[0].powers == sheet.powers
    return {power.name: power_details(power._replace(text="")) for power in sheet.powers}, sheet


def test_spells():
    powers, sheet = powers_of(SPELLS)
    assert powers == {
        "Reed Mail": "alteration vs 13, effect +2D to resistance for 12 rounds",
        "Sting": "conjuration vs 9, damage 3D+1 stun, aim marksmanship",
        "Peat Sight": "divination vs ?",
    }
    assert [warning.split()[0] for warning in sheet.warnings if "guessed" in warning] == ["Reed", "Sting"]
    assert sheet.powers[0].text.endswith("(+9)")


def test_force_powers_as_text_and_in_foundry():
    powers, sheet = powers_of(FORCE)
    assert powers == {
        "Mirror Step": "control vs very easy or difficult, sense vs target control or perception, keep up, "
        "effect +sense to dodge",
        "Far Nudge": "alter vs moderate",
    }
    assert "Far Nudge has a difficulty that its text may change" in sheet.warnings[-1]
    items = [
        {"name": name, "type": "manifestation", "data": {"description": f"<p><b>{'</p><p>'.join(lines)}</b>&nbsp;</p>"}}
        for name, *lines in map(str.splitlines, FORCE.split("\n\n"))
    ]
    actor = {"name": "Ula", "system": {"attributes": {"agi": {"base": 6}}}, "items": items}
    assert powers_of("\n".join(map(json.dumps, items)))[0] == powers_of(json.dumps(actor))[0] == powers


def test_listed_powers_belong_to_the_character_before_them():
    powers, sheet = powers_of(f"Ula\nAgility 3D\n\n{FORCE}")
    assert (sheet.name, len(sheet.entries), len(powers)) == ("Ula", 1, 2)


@pytest.mark.parametrize(
    ("line", "powers"),
    [
        ("Spells: Ember Dart (difficulty 11, damage 4D); Ward", {"Ember Dart": "? vs 11, damage 4D", "Ward": ""}),
        ("Spells: Ward (alteration, difficulty 9)", {"Ward": "alteration vs 9"}),
        ("Force Powers: None", {}),
        ("Force Powers:\n- Far Nudge\n- Return to Rest", {"Far Nudge": "", "Return to Rest": ""}),
        (
            "Force Powers: Control: hush, stillness; Control, Sense and Alter: echo\n\nSense & Alter: far nudge",
            {
                "hush": "control vs ?",
                "stillness": "control vs ?",
                "echo": "control vs ?, sense vs ?, alter vs ?",
                "far nudge": "sense vs ?, alter vs ?",
            },
        ),
    ],
    ids=range(5),
)
def test_a_line_of_a_stat_block(line, powers):
    found, sheet = powers_of(f"Ula\nAgility 3D\n{line}\nEquipment: sling (2D)")
    assert (found, [entry.name for entry in sheet.entries]) == (powers, ["Agility", "sling"])
    assert (sheet.warnings, sheet.unread) == ((), ())


def test_a_code_among_powers_is_guessed_at_or_left_unused():
    powers, sheet = powers_of("Ula\nAgility 3D\nPowers: Spark (3D damage), Flight 4D, Glow (lights 2D meters)")
    assert (powers["Spark"], len(sheet.warnings), len(sheet.unread)) == ("damage 3D", 1, 2)


def test_a_weapon_with_a_skill_and_a_difficulty_is_no_power():
    (sheet,) = parse_stat_blocks("Ula\nAgility 3D\nWeapons: Pike\nSkill: melee combat\nDifficulty: Easy\nDamage: 4D")
    assert (sheet.powers, sheet.weapon("Pike").dice) == ((), 4)


def test_the_limit():
    with pytest.raises(DiceError, match="at most 200 powers"):
        parse_stat_blocks("Hum\nSense Difficulty: Easy\n" * 201)


@pytest.mark.parametrize(
    "damage",
    [
        {"powers": [{"name": 1}]},
        {"powers": [{"name": "x", "rolls": [[1, 2]]}]},
        {"effects": [{"name": "x", "code": ["a", 0]}]},
    ],
)
def test_a_damaged_export_is_refused(damage):
    (sheet,) = parse_stat_blocks("Ula\nAgility 3D")
    with pytest.raises(DiceError, match="damaged"):
        parse_stat_blocks(json.dumps(json.loads(export_sheet(sheet)) | damage))
