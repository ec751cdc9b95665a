"""Layouts that could be misread in silence. Every sample is our own, after a fault in a published file."""

import pytest

from core import parse_stat_blocks
from core.sheets.descriptions import entry_text


def attributes(sheet):
    return [entry.name for entry in sheet.entries if entry.kind == "attribute"]


def test_a_name_that_ends_in_a_label_does_not_shift_the_figures_above_their_labels():
    (sheet,) = parse_stat_blocks("Tin Helper basic model\n5\nCharacter Points\n1\nForce Points\nDexterity\n3D")
    assert (sheet.character_points, sheet.fate_points) == (5, 1)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("name: Orla Finch\nroom: Cargo Bay\ndexterity: 3D\nstrength: 2D", ["Orla Finch"]),
        ("Mudcrab\nDexterity 2D\nStrength 3D\n\ntop\nReed Cat\nDexterity 4D\nStrength 2D", ["Mudcrab", "Reed Cat"]),
    ],
)
def test_another_field_or_a_link_is_no_part_of_a_name(text, names):
    assert [sheet.name for sheet in parse_stat_blocks(text)] == names


def test_a_heading_over_a_whole_list_is_nobodys_name():
    sheets = parse_stat_blocks("### Dock Crew\n\n**Loader:**\nDEX 3D, STR 4D\n\n**Clerk:**\nDEX 2D, STR 2D")
    assert [(sheet.name, sheet.warnings) for sheet in sheets] == [("Loader", ()), ("Clerk", ())]


@pytest.mark.parametrize(
    "text",
    [
        "Orla\nAgility 3D (Melee 4D)\nGrit 3D\nReflexes 3D (Dodge 4D)\nStamina 3D",
        "Orla\nAgility 3D, Grit 3D, Reflexes 3D, Perception 2D",
    ],
)
def test_an_unknown_name_that_stands_as_the_attributes_do_is_guessed_to_be_one(text):
    (sheet,) = parse_stat_blocks(text)
    assert (attributes(sheet)[:3], "Grit" in sheet.warnings[0]) == (["Agility", "Grit", "Reflexes"], True)


def test_an_unknown_name_in_an_attributes_brackets_is_a_skill():
    (sheet,) = parse_stat_blocks("Orla\nDEX 3D (Zork 4D), STR 3D, TEC 2D")
    assert (sheet.entry("zork").kind, sheet.warnings) == ("skill", ())


def test_a_skill_after_a_measure_is_not_swallowed_by_it():
    (sheet,) = parse_stat_blocks("Orla\nDexterity 2D\nStrength 3D\nSize: 2 m, zork 4D")
    assert "zork 4D" in sheet.unread[0]


def test_two_kinds_of_damage_are_no_blast():
    (sheet,) = parse_stat_blocks("Orla\nDexterity 3D\nEquipment: dart pistol (3D/6D stun)")
    assert (sheet.weapon("dart pistol").weapon.zones, "6D" in sheet.unread[0]) == ((), True)


def test_might_has_a_short_form():
    (sheet,) = parse_stat_blocks("Eel\nMIG: 3D\nAGI: 2D")
    assert attributes(sheet) == ["Might", "Agility"]


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Orla: Agility 3D, dodge 4D, Acumen 2D, search 3D, Luck 4D, omens 5D, Charisma 2D", "Luck"),
        ("Orla\nStrength 3D\nGrit 4D\nDexterity 3D\nPerception 2D\n\nBrawling 4D\nDodge 4D", "Grit"),
        ("Orla\nAttributes:\n* Agility: 2D\n* Strength: 3D\n* Willpower: 4D\nSkills:\n* Dodge: 4D", "Willpower"),
    ],
    ids=range(3),
)
def test_a_name_that_is_written_as_only_attributes_are_is_guessed_to_be_one(text, guess):
    (sheet,) = parse_stat_blocks(text)
    assert (guess in attributes(sheet), [warning.split()[0] for warning in sheet.warnings]) == (True, [guess])


def test_a_name_that_is_written_as_the_skills_are_is_a_skill():
    (sheet,) = parse_stat_blocks("Orla\nDexterity 3D\nJuggling 4D\nDodge 4D\nStrength 2D\nPerception 2D")
    assert (sheet.entry("juggling").attribute, sheet.warnings) == ("Dexterity", ())


@pytest.mark.parametrize(
    ("text", "entries", "unused"),
    [
        ("Hull: 3D\nManeuverability: 1D\nSpeed: 4D", "Hull 3D; Maneuverability 1D", ["Speed: 4D"]),
        ("Strength 3D Size: 2 meters long Orneriness: 1D", "Strength 3D; Orneriness 1D", []),
        ("Strength 3D\nSpecial Abilities:\nTusks:\nSTR+2D damage", "Strength 3D; Tusks (damage +2D)", []),
        (
            "Strength 3D Special Abilities: Horn: STR+1D damage Stomp: STR damage",
            "Strength 3D; Horn (damage +1D); Stomp (damage +0D)",
            [],
        ),
        ("Strength 3D. Diving Attack: STR+2D damage.", "Strength 3D; Diving Attack (damage +2D)", []),
        ("Strength 3D\nMelee: 4D - Iron Club (Damage 5D)", "Strength 3D; Melee 4D; Iron Club (damage 5D)", []),
        ("STRENGTH ____ 3D Lifting ______ Stamina ______ Control: _____ 1D", "Strength 3D; Control 1D", []),
        ("Might 3D\nPerks: Ward (+1D to resist fire attacks)", "Might 3D", ["Ward (+1D to resist fire attacks)"]),
    ],
    ids=range(8),
)
def test_one_thing_does_not_swallow_the_next(text, entries, unused):
    (sheet,) = parse_stat_blocks(f"Orla\n{text}")
    assert ("; ".join(map(entry_text, sheet.entries)), list(sheet.unread), sheet.warnings) == (entries, unused, ())


def test_a_weapon_with_a_choice_of_damage_takes_the_first_and_says_so():
    (ship,) = parse_stat_blocks(
        "Gull\nHull: 3D\nScale: 6D\nWeapons:\nRack\nFire Arc: Front\nDamage: Darts 4D / Bombs 6D"
    )
    assert (str(ship.weapon("Rack").code), "Rack" in ship.warnings[0], "6D" in ship.unread[0]) == ("4D", True, True)


@pytest.mark.parametrize(
    ("top", "name", "is_guess"),
    [
        ("**Orla Finch** — disgraced ferry pilot", "Orla Finch", False),
        ("Dock Guard - Veteran", "Dock Guard - Veteran", False),
        ("### B.4 — Orla Finch", "Orla Finch", False),
        ("## ■ Orla Finch", "Orla Finch", False),
        ("Orla Finch\nA very tired pilot", "Orla Finch", False),
        ("Craft: Reed Skiff\nNav Computer Yes", "Reed Skiff", False),
        ("# Marsh Folk\n## Orla Finch", "Orla Finch", False),
        ("### Posted By Wren\n\nOrla Finch\n![her face](http://example.org/a.png)", "Posted By Wren", True),
        ("## Example: Orla Finch", "Orla Finch", False),
        ("Type: Marsh predator", "Marsh predator", True),
        ("Overview", "Unnamed", False),
        (f"Name: {'Very ' * 20}Long", ("Very " * 12).strip(), True),
    ],
    ids=range(12),
)
def test_a_name_is_a_guess_unless_nothing_else_could_be_it(top, name, is_guess):
    (sheet,) = parse_stat_blocks(f"{top}\nDexterity 3D\nStrength 2D")
    assert (sheet.name, [warning[-6:] for warning in sheet.warnings]) == (name, ["guess."] * is_guess)


@pytest.mark.parametrize("name", ["R7 - Dock Droid", "21 - Ferry Droid", "'Doc' Orla", "“Red” Orla", "¡Ay! Orla"])
def test_a_designation_or_an_opening_mark_is_part_of_the_name(name):
    assert parse_stat_blocks(f"{name}\nDexterity 3D")[0].name == name


def test_a_tagline_is_kept():
    assert "ferry pilot" in parse_stat_blocks("Orla - a ferry pilot\nDexterity 3D")[0].notes[0]


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("Might 2D Agility 3D Wit 4D Charm 1D\nSkills: Dodge 4D, Magic 6D, Lore 5D", "Magic"),
        ("# Strength 2D\n- Lifting 3D\n# Dexterity 3D\n- Reflexes 4D\n# Charisma 2D", "Reflexes"),
    ],
    ids=range(2),
)
def test_an_attributes_name_may_be_a_skill_in_this_game(text, skill):
    assert parse_stat_blocks(f"Name: Orla\n{text}")[0].entry(skill).kind == "skill"


def test_one_set_of_attributes_is_one_character_whatever_stands_between():
    text = "Orla\nMight 2D\nAgility 3D\nGear: rope\n\nGrew Up\nby the weir\n\nWit 3D\nCharm 2D"
    assert [attributes(sheet) for sheet in parse_stat_blocks(text)] == [["Might", "Agility", "Wit", "Charm"]]


def test_armour_against_a_list_of_harms_stops_energy_too():
    (sheet,) = parse_stat_blocks("Eel\nMight 2D\nGear: hide armor (+1D against physical, energy, or magical attacks)")
    assert str(sheet.entry("hide armor").against("energy")) == "1D"


@pytest.mark.parametrize("details", ["Fire Acr: Front\nSkill: gunnery", "Fire Arc: Front\nShort Reach: 1/3/7"])
def test_a_mistyped_detail_does_not_rename_its_weapon(details):
    (ship,) = parse_stat_blocks(f"Gull\nHull: 3D\nManuverability: 1D\nWeapons:\nRail Gun\n{details}\nDamage: 5D")
    assert ([entry.name for entry in ship.entries], ship.warnings) == (["Hull", "Maneuverability", "Rail Gun"], ())


@pytest.mark.parametrize(
    "text",
    [
        "Hull: 3D\nScale: 6D\nCrew Skill: Varies, usually 4D",
        "Strength 2D\nThey are a hardy folk, and marsh people receive 2D",
        "Strength 2D\nSpecial Skills:\nThese folk are born swimmers. Elders reach 6D",
    ],
    ids=range(3),
)
def test_words_of_prose_are_no_skill_in_silence(text):
    (sheet,) = parse_stat_blocks(f"Orla\n{text}")
    told = " ".join([*sheet.warnings, *sheet.unread])
    assert told.endswith(text[-2:])


def test_a_mistyped_attribute_is_guessed_to_be_the_standard_one():
    (sheet,) = parse_stat_blocks("Orla\nDEXERITY 3D\nDodge 4D\nSTRENGTH 2D")
    assert (str(sheet.code("blaster")), sheet.warnings) == (
        "3D",
        ("Dexterity was read as an attribute, from: DEXERITY 3D",),
    )


def test_a_name_just_above_the_codes_beats_a_heading_above_prose():
    (sheet,) = parse_stat_blocks("# The Weir\nThe river has risen for days.\n\n**Orla Finch**\nDexterity 3D")
    assert (sheet.name, len(sheet.warnings)) == ("Orla Finch", 1)


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("dodge +1D (4D), bows 2D (5D), running 4D (+1D)", "dodge 4D; bows 5D; running 4D"),
        ("bows 4D\nS: Long Reach 5D", "bows 4D; bows: Long Reach 5D"),
        ("sneak: marsh (night) 5D", "sneak: marsh night 5D"),
        ("Weapons:\nAdv. Rail Gun\nFire Arc: Front\nCombined Damage: 5D", "Adv. Rail Gun (damage 5D, Fire Arc: Front)"),
    ],
    ids=range(4),
)
def test_what_fan_pages_add_to_an_entry(text, entries):
    (sheet,) = parse_stat_blocks(f"Orla\nDexterity 3D\n{text}")
    assert ("; ".join(map(entry_text, sheet.entries[1:])), sheet.unread, sheet.warnings) == (entries, (), ())


def test_points_with_a_remark_are_read_and_the_remark_is_listed():
    (sheet,) = parse_stat_blocks("Orla\nDexterity 3D\nCharacter Points: 10 (5 spent)")
    assert (sheet.character_points, sheet.unread) == (10, ("Character Points: 5 spent",))


def test_a_word_of_prose_is_not_an_attributes_short_form():
    (sheet,) = parse_stat_blocks("Tick\nDex 1d\nIt swells 1d per 2d of blood drunk.\nPer 4d\nStr 3d")
    assert [str(sheet.code(name)) for name in attributes(sheet)] == ["1D", "4D", "3D"]


def test_an_attributes_name_that_opens_the_only_list_of_skills_is_guessed_to_be_one():
    (sheet,) = parse_stat_blocks("Eel\nMight 3D\nAgility 2D\nSkills:\nPerception 5D")
    assert (sheet.entry("perception").kind, "Perception" in sheet.warnings[0]) == ("skill", True)


@pytest.mark.parametrize(
    ("gear", "weapon", "warnings"),
    [("Bite MIG+2D", "Bite (damage +2D)", 0), ("Bite X+2D damage", "Bite (damage +2D)", 1)],
)
def test_what_damage_adds_to_is_no_part_of_the_name(gear, weapon, warnings):
    (sheet,) = parse_stat_blocks(f"Eel\nMight 3D\nAttack: {gear}")
    assert (entry_text(sheet.entries[1]), len(sheet.warnings)) == (weapon, warnings)


def test_a_code_that_is_called_damage_beats_a_bare_one():
    (sheet,) = parse_stat_blocks("Tin\nMight 3D\nGear: prod (3D ion damage) 2d6")
    assert str(sheet.weapon("prod").code) == "3D"


@pytest.mark.parametrize("label", ["Force Points", "Credits", "Wound levels"])
def test_n_for_no_is_not_a_number(label):
    (sheet,) = parse_stat_blocks(f"Orla\nDexterity 3D\n{label}: n")
    assert f"{label}: n" in (*sheet.unread, *sheet.notes)


def test_another_rollers_formula_is_no_weapon():
    (sheet,) = parse_stat_blocks("Tin\nMight 3D\nGear: winch (lifting at 2D) 1d6+1d6!+0")
    assert (len(sheet.entries), "1d6+1d6!+0" in sheet.unread[0]) == (1, True)
