"""Each way in which a published sheet may be laid out: the sample in `cases/layouts`, and a second of its kind."""

import json
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import DiceError, Rules, parse_stat_blocks
from core.notation.reading import read_one
from core.sheets.descriptions import entry_text
from core.sheets.editing import in_old_order
from core.sheets.printing import printed
from tests.dice import CASES
from tests.strategies import sheets

LAYOUTS = CASES / "layouts"
EXPECTED = json.loads((LAYOUTS / "expected.json").read_text("utf-8"))
ACTOR = {
    "name": "Oss Brell",
    "type": "character",
    "data": {"attributes": {"agi": {"base": 9, "score": 0}, "str": {"base": 11}}, "credits": {"value": 250}},
    "items": [
        {"name": "Dodge", "type": "skill", "data": {"base": 4, "attribute": "agi"}},
        {"name": "Baton", "type": "weapon", "data": {"subtype": "Melee", "damage": {"score": 3, "type": "p"}}},
    ],
}
SECOND_SAMPLES = {
    "all-stats-except.txt": ("Clerk. All stats are 1D+2 but Knowledge 3D, law 4D.", "Clerk", "Strength 1D+2, law 4D"),
    "attack-in-skill.txt": ("Boar\nMight: 3D, Wit: 1D\nSkills: Fight 4D (tusks: 5D damage)", "Boar", "tusks 5D"),
    "code-first-columns.txt": ("Ula\n3d Strength | 2d Knowledge |\n4d Swimming | – Law |", "Ula", "Swimming 4D"),
    "foundry-json.json": (json.dumps(ACTOR), "Oss Brell", "dexterity 3D, Dodge 4D+1"),
    "gear-missed.txt": ("Ula\nSTRENGTH 2D\nEquipment: 2 hand axes (STR+2D), bow (3D+2)", "Ula", "hand axes 3D"),
    "inline-specialisation.txt": ("Eel: Physique 2D, swimming 3D: upstream +1D.", "Eel", "swimming: upstream 4D"),
    "middle-dot.txt": ("Gnat\nDEX 5D • STR 1D • KNO 1D • Sting STR+2D", "Gnat", "Dexterity 5D, Sting 3D"),
    "name-lost.txt": ("Template: Courier\nGender: any\n\nReflexes 3D+2", "Courier", "Reflexes 3D+2"),
    "natural-weapon-ranks.txt": (
        "Crab\nPhysique 4D\nStrength Damage: 2D\nSpecial Abilities: Natural Weapon:\nPincer (R1), +1D damage",
        "Crab",
        "Pincer 3D",
    ),
    "ocr-zero-for-d.txt": ("Monk: Physique 20, lifting 3D. Gear: sling (damage 30+1).", "Monk", "sling 3D+1"),
    "other-structured.txt": ('{"name": "Ula", "stats": {"Might": "3D", "Agility": "2D+1"}}', "Ula", "Agility 2D+1"),
    "prose-ability.txt": (
        "Ram\nStrength 3D\nSpecial Abilities:\nHorns: Do Strength +2D damage.\nFleece: Gives +1D to survival.",
        "Ram",
        "Horns 4D",
    ),
    "quoted-yaml.txt": (
        "name: 'Ula Venn'\nattributes:\n  agility: '3D'\nskills:\n  bows: 4D+1",
        "Ula Venn",
        "bows 4D+1",
    ),
    "roster-table.txt": (
        "| Name | STR | DEX | KNO | Skills |\n|-|-|-|-|-|\n| Ula | 2D | 3D | 1D | con 5D |",
        "Ula",
        "con 5D",
    ),
    "run-together.txt": ("Reed VoleAgility 3D: sneak 4DPhysique 1DMove: 4", "Reed Vole", "sneak 4D, Physique 1D"),
    "species-range.txt": ("Orl\nStrength 2D+2\nAttribute Dice: 11D\nSTRENGTH 1D/4D+1", "Orl", "Strength 2D+2"),
    "stats-heading.txt": (
        "# Ula\nStats:\n* KNO 3D - Survival 5D\n* PER 2D\n* TEC 1D",
        "Ula",
        "Knowledge 3D, Survival 5D",
    ),
    "unknown-attributes.txt": ("# Ula\n## Grace: 4D\n- Leap: 5D\n## Lore: 2D", "Ula", "Grace 4D, Leap 5D, Lore 2D"),
    "unmarked-additions.txt": ("Ula: Might 4D, lifting +2, swimming +1D.", "Ula", "lifting 4D+2, swimming 5D"),
    "value-before-label.txt": ("Ula\n3\nFate Points\nStrength\n2D+1\nLifting\n3D", "Ula", "Strength 2D+1, Lifting 3D"),
    "wrapped-gear.txt": (
        "Ula\nMight 2D\nEquipment: rope; long hunting\nbow (damage\n4D); tent.",
        "Ula",
        "long hunting bow 4D",
    ),
    "wrapped-label.txt": (
        "Ula: Physique 5D. Character\nPoints: 3. Strength\nDamage: 3D. Equipment: club (damage +1D).",
        "Ula",
        "club 4D",
    ),
}
PARAGRAPHS = [
    *(" ".join((LAYOUTS / name).read_text("utf-8").split()) for name in ("wrapped-label.txt", "ocr-zero-for-d.txt")),
    (LAYOUTS / "inline-specialisation.txt").read_text("utf-8"),
    (LAYOUTS / "all-stats-except.txt").read_text("utf-8"),
    (CASES / "stat-blocks" / "paragraphs.txt").read_text("utf-8"),
    "Old Marsh Hag: Reflexes 2D, melee combat 4D+1, Physique 3D+1, Presence 4D. Move: 8. Strength Damage: 2D. Fate"
    " Points: 1. Body Points: 22. Wound levels: 2. Natural Abilities: iron nails (damage +1D); small size (scale"
    " modifier 3). Equipment: bone knife with 2 spare blades (damage +2, maximum 5D); eel coat (Armor Value +1D).",
]


def sheets_in(name):
    return parse_stat_blocks((LAYOUTS / name).read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_sample(name):
    case = EXPECTED[name]
    for sheet, expected in zip(sheets_in(name), case["characters"], strict=True):
        if name == "unmarked-additions.txt":  # only its reader can say whether 1D is a total
            assert "may be additions" in sheet.warnings[0]
            (sheet,) = parse_stat_blocks((LAYOUTS / name).read_text("utf-8"), skills="adds")
        codes = {key: str(sheet.code(key)).removeprefix("0D") for key in expected["codes"]}
        assert codes == {key: code.removeprefix("0D") for key, code in expected["codes"].items()}
        facts = {key: value for key, value in expected.items() if key != "codes"}
        assert {key: getattr(sheet, key) for key in facts} == facts
        if "resistance" in case:
            resisted = read_one(sheet.resistance(Rules()), Rules(), roller=sheet.roller())
            assert resisted.reading == case["resistance"]


@pytest.mark.parametrize("kind", EXPECTED)
def test_second_sample(kind):
    text, name, codes = SECOND_SAMPLES[kind]
    (sheet,) = parse_stat_blocks(text)
    keys = [pair.rpartition(" ")[0] for pair in codes.split(", ")]
    assert (sheet.name, ", ".join(f"{key} {sheet.code(key)}" for key in keys)) == (name, codes)


@settings(max_examples=400)
@given(st.sampled_from(PARAGRAPHS), st.integers(20, 200))
def test_wrapping_at_any_width_changes_nothing(text, width):
    lines = (textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False) for line in text.splitlines())
    assert parse_stat_blocks("\n".join(lines)) == parse_stat_blocks(text)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_prints_as_a_stat_block_that_reads_back(name):
    for sheet in sheets_in(name):
        text = printed(sheet)
        assert text.startswith("Name: ")
        assert [in_old_order(sheet, read) for read in parse_stat_blocks(text)] == [sheet]


@settings(max_examples=400)
@given(sheets())
def test_any_sheet_printed_and_read_back_is_the_same(sheet):
    assert printed(sheet).startswith("Name: ")
    assert [in_old_order(sheet, read) for read in parse_stat_blocks(printed(sheet))] == [sheet]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "Ula", "system": {"attributes": ', "JSON is damaged: .* line 1"),
        ('{"a":' * 5_000, "nested too deeply"),
        ('{"name": "Ula"}', "no die code"),
        ("name: Ula\nskills:\n  dodge: high", "no die code"),
        ("| Name | DEX |\n|---|---|\n| Ula | |", "no die code"),
        ("Ula\n" + "\n".join(f"knack {chr(97 + n // 26)}{chr(97 + n % 26)}x 3D" for n in range(500)), "limit of 300"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_says_why(text, cause):
    with pytest.raises(DiceError, match=cause):
        parse_stat_blocks(text)


@pytest.mark.parametrize(
    ("text", "name", "entries"),
    [
        (
            "Oro Venn\n3D Dexterity   2D+1 Knowledge   4D Strength",
            "Oro Venn",
            "Dexterity 3D; Knowledge 2D+1; Strength 4D",
        ),
        ("Character Name: Ilsa Brandt     Player: Tom\nDexterity 3D", "Ilsa Brandt", "Dexterity 3D"),
        ("Bo\nDex 3D+1\nStr 2D", "Bo", "Dexterity 3D+1; Strength 2D"),
        ("Wasp\nDEX 3D · STR 1D · Shell +2D", "Wasp", "Dexterity 3D; Strength 1D; Shell (+2D, worn)"),
        (
            "Yeti\nStrength 4D\nSpecial Abilities:\nThick fur: Adds +1D to Strength to resist cold.",
            "Yeti",
            "Strength 4D",
        ),
        (
            "Agent\nSTRENGTH 2D\nArmor: bounty armor +2D physical, +1D energy, -1D Dexterity",
            "Agent",
            "Strength 2D; bounty armor (+2D physical, +1D energy, -1D Dexterity, worn)",
        ),
        (
            "Mira\nStrength 2D\n## Gear\n* Blast vest: +1D physical\n## Background\nBorn on a farm.",
            "Mira",
            "Strength 2D; Blast vest (+1D physical, +0D energy, worn)",
        ),
    ],
    ids=range(7),
)
def test_more_layouts(text, name, entries):
    (sheet,) = parse_stat_blocks(text)
    assert (sheet.name, "; ".join(map(entry_text, sheet.entries))) == (name, entries)


def test_the_last_exception_may_follow_an_and():
    (sheet,) = parse_stat_blocks("Guard. All attributes 3D except Knowledge 2D and Technical 1D; melee combat 5D.")
    assert [str(sheet.code(name)) for name in ("Knowledge", "Technical", "Strength")] == ["2D", "1D", "3D"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Miller: Agility 3D, dodge 40, Physique 2D+1.", "dodge 40 looks too large"),
        ("Monk\nBody 3D\nPunch 4D\nMind 2D+2", "read as a vehicle"),
        ("Hound\nMight 3D, Agility 3D\nSkills: Brawling 4D+2 (bite 4D, claws 3D+2)", "may be a weapon"),
    ],
    ids=range(3),
)
def test_what_may_be_misread_is_doubted(text, doubt):
    assert doubt in " ".join(parse_stat_blocks(text)[0].warnings)


MORE = json.loads((CASES / "more-layouts.json").read_text("utf-8"))


@pytest.mark.parametrize("name", MORE)
def test_further_sample(name):
    """These are invented and model-labelled. A code's kind is given where it is not a skill or an attribute."""
    for sheet, expected in zip(parse_stat_blocks(MORE[name]["text"]), MORE[name]["characters"], strict=True):
        codes = [(entry, f"{entry.dice}D+{entry.pips}".removesuffix("+0")) for entry in sheet.entries]
        found = {(entry.name.lower(), f"{entry.kind} {code}") for entry, code in codes}
        found |= {(entry.name.lower(), code) for entry, code in codes if entry.kind in ("skill", "attribute")}
        assert {(key.lower(), code) for key, code in expected["codes"].items()} - found == set()
        assert sheet.name.lower() == expected["name"].lower()
        points = [sheet.character_points, sheet.fate_points]
        assert points == expected.get("points", points)


def test_skills_after_a_list_of_attributes_go_under_their_own():
    (sheet,) = parse_stat_blocks("Ula\nDexterity 3D\nPerception 2D\nStrength 2D\ndodge 4D\nsearch 3D\nknitting 3D")
    assert [entry.attribute for entry in sheet.entries[3:]] == ["Dexterity", "Perception", ""]


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ("| Name | DEX | PER |\n|---|---|---|\n|  | 3D | 4D+1 |", "Unnamed"),
        ("Known for,DEX,PER,Template\nsearch 6D,3D,4D+1,Lookout", "Lookout"),
        ("Template,DEX,PER,Status\nLookout,3D,4D+1,checked", "Lookout"),
    ],
    ids=range(3),
)
def test_a_roster_keeps_its_columns_and_finds_its_names(table, name):
    (sheet,) = parse_stat_blocks(table)
    assert (sheet.name, str(sheet.code("Dexterity")), str(sheet.code("Perception"))) == (name, "3D", "4D+1")
