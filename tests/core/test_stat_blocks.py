import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import DiceError, parse_stat_blocks
from core.sheets.files import text_of_file
from core.sheets.formats import export_sheet
from core.sheets.reading import import_sheets
from tests.dice import CASES
from tests.strategies import stat_block_junk

BLOCKS = CASES / "stat-blocks"
EXPECTED = json.loads((BLOCKS / "expected.json").read_text("utf-8"))


def sample(name):
    return (BLOCKS / name).read_text("utf-8")


def codes(character):
    names = [next(key for key in character.names if character.entry(key) is entry) for entry in character.entries]
    shown = [entry.name + key[len(entry.name) :] for entry, key in zip(character.entries, names, strict=True)]
    return ", ".join(f"{name} {character.code(name)}" for name in shown)


@pytest.mark.parametrize("name", EXPECTED)
def test_case(name):
    characters = parse_stat_blocks(sample(name), skills=EXPECTED[name].get("skills", "totals"))
    for character, expected in zip(characters, EXPECTED[name]["characters"], strict=True):
        assert character.name == expected["name"]
        assert {key: str(character.code(key.upper())) for key in expected["codes"]} == expected["codes"]
        assert import_sheets(export_sheet(character)) == [character]


def test_what_is_not_a_skill():
    boss, _ = parse_stat_blocks(sample("paragraphs.txt"))
    assert (boss.character_points, boss.fate_points, boss.health.body_points, boss.unread) == (4, 1, 24, ())
    (tessa,) = parse_stat_blocks(sample("headings.txt"))
    assert (tessa.character_points, tessa.fate_points) == (None, 2)
    assert tessa.unread == ("Character Points: Varies, about 3-8",)
    assert tessa.entry("flight vest").kind == "armor"
    assert str(tessa.entry("vibroknife").weapon.maximum) == "6D"
    (ilo,) = parse_stat_blocks(sample("one-a-line.txt"), skills="adds")
    assert (ilo.entry("funds").kind, str(ilo.code("funds")), ilo.character_points) == ("stat", "2D", 5)
    (warden,) = parse_stat_blocks(sample("skill-list.txt"))
    assert warden.notes == ("longbow",)
    assert dict(warden.traits.statics) == {"dodge": 13, "block": 9, "soak": 9, "armored soak": 12}
    assert warden.entry("bow").attribute == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rook\nAgility.....3D\n  - dodge....4D+1\n  - brawling 4D", {"Rook": "Agility 3D, dodge 4D+1, brawling 4D"}),
        ("## Rook\n| Skill | Dice |\n|---|---|\n| Agility | 3D |\n| dodge | 4D |", {"Rook": "Agility 3D, dodge 4D"}),
        ("[b]Rook[/b] - Agility 3D dodge 4D Strength 2D+2", {"Rook": "Agility 3D, dodge 4D, Strength 2D+2"}),
        ("Name,Agility,dodge\nRook,3D,4D\nWren,2D,", {"Rook": "Agility 3D, dodge 4D", "Wren": "Agility 2D"}),
        ("Name,Rook\nAttribute,Skill,Code\nAgility,,3D\nAgility,dodge,4D", {"Rook": "Agility 3D, dodge 4D"}),
        ("Rook\nAgility 3D\nWren\nAgility 2D\ndodge 3D", {"Rook": "Agility 3D", "Wren": "Agility 2D, dodge 3D"}),
        ("Rook\nMight 3D\nMove 10\n\nWren\nReflexes 2D", {"Rook": "Might 3D", "Wren": "Reflexes 2D"}),
        ("Rook\nGRIT 3D\nsulk 4D\nAgility 2D", {"Rook": "Grit 3D, sulk 4D, Agility 2D"}),
        ("Rook\nAgility 3D, dodge +1D, lock-\npicking 4D", {"Rook": "Agility 3D, dodge 4D, lockpicking 4D"}),
        ("Rook\nPerception 3D, know-\nhow 4D2", {"Rook": "Perception 3D, know-how 4D+2"}),
        ("Rook\nDEX 3D, bow 4D (long 5D)", {"Rook": "Dexterity 3D, bow 4D, bow: long 5D"}),
        ("Rook\nKnowledge 3D, scholar (law) 5D, tech 4D", {"Rook": "Knowledge 3D, scholar: law 5D, tech 4D"}),
        ("Rook\nMight 3D\nWeapons:\nBlade: STR+3D\nBow: 4D", {"Rook": "Might 3D, Blade 6D, Bow 4D"}),
        ("Rook\nMight 3D\nSpecial Abilities:\nClaws: STR+1D\nEyes: +2D to search", {"Rook": "Might 3D, Claws 4D"}),
        ("Rook\nMight 3D\nGear: rifle (+1D to hit, damage 5D), pin (STR-1D)", {"Rook": "Might 3D, rifle 5D, pin 2D"}),
        ("Rook\nMight 3D\nGear: suit (-1D Agility, +2D physical)", {"Rook": "Might 3D, suit 2D"}),
        (
            "Wolf: Physique 4D. Move: 25. Strength Damage: 2D. Natural Abilities: teeth (damage +1D)",
            {"Wolf": "Physique 4D, Strength Damage 2D, teeth 3D"},
        ),
        ("Rook: Might 3D. Move: 10. Rifle (5D energy)", {"Rook": "Might 3D, Rifle 5D"}),
        ("Rook: Might 3D (brawl 4D (claws 6D), lift 4D)", {"Rook": "Might 3D, brawl 4D, brawl: claws 6D, lift 4D"}),
        ("Rook\nMight 3D\nGear: bow (4D), rope\nWren\nMight 2D", {"Rook": "Might 3D, bow 4D", "Wren": "Might 2D"}),
        ("Rook\nMight 3D\nCapsule: He owes\nmoney.\nWren\nMight 2D", {"Rook": "Might 3D", "Wren": "Might 2D"}),
        ("Rook\nAgility 2D\n\nOgre\nMight 5D", {"Rook": "Agility 2D", "Ogre": "Might 5D"}),
        ("Species,NPC,Might\nElf,Rook,3D\nOrc,Wren,4D", {"Rook": "Might 3D", "Wren": "Might 4D"}),
        ("Rook\nMight — 3D\nbow — 4D+2²", {"Rook": "Might 3D, bow 4D+2"}),
        ("Rook\n3D+1 Might\n5D bow", {"Rook": "Might 3D+1, bow 5D"}),
        ("Rook\nMight 3D\nForce Skills: Control 3D", {"Rook": "Might 3D, Control 3D"}),
        ("Rook\nSkill\tBase\tBonus\tTotal\nbow\t3D\t+2D\t5D", {"Rook": "bow 5D"}),
        ("Rook\nAttribute,Dice,Pips\nMight,3D,+1\nAgility,2,", {"Rook": "Might 3D+1, Agility 2D"}),
        ("```csv\nRook; \n# Saved: today\nCode; Skill; Remarks\n3D; Might\n```", {"Rook": "Might 3D"}),
        ("Rook\nSkill;Code;Remarks\nMight;3D;checked\nbow;4D;new", {"Rook": "Might 3D, bow 4D"}),
        ("Agility 3D6+1", {"Unnamed": "Agility 3D+1"}),
        (
            "Rook\nStrength 2D\nblaster 5D\nWeapons:\nblaster (4D)\nknife STR+1D\nmedkit (+1D to first aid)",
            {"Rook": "Strength 2D, blaster 5D, blaster damage 4D, knife 2D"},
        ),
    ],
)
def test_other_layouts(text, expected):
    assert {character.name: codes(character) for character in parse_stat_blocks(text)} == expected


def test_a_skill_in_columns_is_not_given_to_the_wrong_attribute():
    (rook,) = parse_stat_blocks("Rook\nAgility 2D    Perception 4D\ndodge 1D    juggle 1D", skills="adds")
    assert (rook.code("dodge"), rook.code("juggle")) == (9, 15)


def test_an_addition_cannot_leave_a_code_below_nothing():
    (rook,) = parse_stat_blocks("Agility 0D, dodge 0D-9", skills="adds")
    assert (len(rook.entries), len(rook.unread)) == (1, 1)


def test_an_export_is_found_inside_a_code_block():
    sheets = parse_stat_blocks("Rook\nAgility 3D")
    assert import_sheets(f"```json\n{export_sheet(sheets[0])}\n```") == sheets


def test_what_cannot_be_placed_is_listed():
    (rook,) = parse_stat_blocks("Rook\nAgility 3D, dodge 4F, dodge 4D, dodge 5D, d20 3D\nOwes the guild money")
    assert rook.unread == ("dodge 4F", "dodge 5D", "d20 3D")
    assert rook.notes == ("Owes the guild money",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    text = sample("spreadsheet.csv")
    assert parse_stat_blocks(text_of_file(text.replace("\n", line_end).encode(encoding))) == parse_stat_blocks(text)


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_spreadsheets(delimiter, quoting):
    text, saved = sample("spreadsheet.csv"), io.StringIO()
    for row in csv.reader(text.splitlines(), delimiter=";"):
        csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows([[*row, ""], ["", "", ""]])
    assert parse_stat_blocks(saved.getvalue()) == parse_stat_blocks(text)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"%PDF-1.7 Agility 3D", "PDF is damaged"),
        (bytes(range(256)), "binary"),
        (b"Agility 3D\n" * 30_000, "256 KB"),
        (b"Once upon a time", "no die code"),
        (b"", "no die code"),
        (b"Agility 3D\n" * 101, "100 characters"),
        (b'{"name": "Rook"}', "no die code"),
        (b'{"format": "opend6-bot sheet", "version": 5}', "newer"),
        (b'{"format": "opend6-bot sheet", "version": 1}', "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_cause(data, says):
    with pytest.raises(DiceError, match=says):
        import_sheets(text_of_file(data))


@given(st.sampled_from(["name", "entries", "fate_points", "health", "notes"]), st.sampled_from([-1, "", [1], {}, 1.5]))
def test_an_edited_export_is_sound_or_refused(key, value):
    data = json.loads(export_sheet(parse_stat_blocks("Rook\nAgility 3D")[0])) | {key: value}
    try:
        (sheet,) = import_sheets(json.dumps(data))
    except DiceError:
        return
    assert import_sheets(export_sheet(sheet)) == [sheet]


@settings(max_examples=600)
@given(stat_block_junk, st.sampled_from(["totals", "adds"]))
def test_any_text_gives_sheets_that_export_or_a_dice_error(text, skills):
    try:
        sheets = import_sheets(text, skills)
    except DiceError:
        return
    assert [import_sheets(export_sheet(sheet))[0] for sheet in sheets] == sheets


@pytest.mark.parametrize("symbol", "■★🎲×ö")
def test_one_symbol_does_not_turn_a_file_into_mojibake(symbol):
    texts = [path.read_text("utf-8").replace("a", f"a{symbol}", 1) for path in (CASES / "layouts").glob("*.txt")]
    assert [text_of_file(text.encode()) for text in texts] == texts
