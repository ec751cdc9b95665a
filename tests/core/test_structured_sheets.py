"""JSON, tables and web pages whose layout nobody has told us. Every sample is our own."""

import json

import pytest

from core import DiceError, parse_stat_blocks
from core.sheets.descriptions import entry_text

STATS = {"Agility": "3D", "Strength": "2D"}


def read(text):
    return [(sheet.name, "; ".join(map(entry_text, sheet.entries))) for sheet in parse_stat_blocks(text)]


@pytest.mark.parametrize(
    ("document", "entries"),
    [
        ({"PERCEPTION": {"base": "3D", "skills": {"search": "4D"}}}, "Perception 3D; search 4D"),
        ({"stats": [{"name": "Agility", "total": "", "base": "3D"}]}, "Agility 3D"),
        ({"tricks": [{"name": "Feints", "ids": ["a"]}], "stats": STATS}, "Agility 3D; Strength 2D"),
        ({"scores": {"agility": 9, "brawn": 7, "knowledge": 6}}, "Agility 3D; Brawn 2D+1; Knowledge 2D"),
        ({"Might": "2D", "gear": [{"name": "Pike", "more": {"damage": {"dice": 4}}}]}, "Might 2D; Pike (damage 4D)"),
        ({"Might": "2D", "innate": {"name": "fangs", "damage": "STR+1D"}}, "Might 2D; fangs (damage +1D)"),
    ],
    ids=range(6),
)
def test_a_code_is_found_however_it_is_nested(document, entries):
    assert read(json.dumps({"name": "Ula"} | document)) == [("Ula", entries)]


def test_the_name_of_a_list_is_not_its_first_characters():
    listed = [{"label": name, "stats": STATS} for name in ("Ula", "Bo")]
    assert [name for name, _ in read(json.dumps({"label": "Marsh Folk", "entries": listed}))] == ["Ula", "Bo"]


def test_a_field_is_known_by_the_key_above_it():
    dodge = {"code": "4D", "bonus": 2}
    (sheet,) = parse_stat_blocks(json.dumps(STATS | {"points": {"force": 2, "character": 9}, "dodge": dodge}))
    assert (sheet.fate_points, sheet.character_points, sheet.unread) == (2, 9, ("dodge bonus: 2",))


def test_a_column_of_search_is_the_skill_and_not_a_sensor():
    assert read("Name,Perception,Search,Sensors\nUla,3D,4D,5D") == [("Ula", "Perception 3D; Search 4D; Sensors 5D")]


@pytest.mark.parametrize(
    "body",
    [
        "<h2>Ula</h2><p><b>Agility</b>\n3D<br>dodge 4D</p>",
        "<pre>Ula\nAgility 3D\ndodge 4D</pre>",
        "<table><tr><th>Name<th>Agility<th>dodge<tr><td>Ula<td>3D<td>4D</table>",
    ],
    ids=range(3),
)
def test_a_saved_web_page_reads_as_it_is_shown(body):
    page = f"<!DOCTYPE html><title>Wiki</title><style>p {{margin: 3pt}}</style><nav>Home</nav>{body}"
    assert (read(page), parse_stat_blocks(page)[0].unread) == ([("Ula", "Agility 3D; dodge 4D")], ())


def test_a_ships_sensors_are_no_skills():
    ship = {"name": "Gull", "hull": "4D", "maneuverability": "1D", "sensors": {"search": {"range": 40, "value": "2D"}}}
    assert read(json.dumps(ship)) == [("Gull", "hull 4D; maneuverability 1D")]


@pytest.mark.parametrize("damage", ["<![x y]>", "&#" + "9" * 5_000 + ";"], ids=range(2))
def test_a_broken_web_page_names_its_cause(damage):
    with pytest.raises(DiceError, match="HTML is damaged"):
        parse_stat_blocks(f"<html>{damage}Might 3D")


def test_an_endless_entity_is_only_text():
    assert read("Name: Ula &amp; Bo\nMight 3D\n&#" + "9" * 5_000 + ";") == [("Ula & Bo", "Might 3D")]


def actor_with(items):
    return {"name": "Kira", "type": "character", "system": {"attributes": {"agi": {"base": 9}}}, "items": items}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("a." * 9_900 + 'b = "1D"', "nested too deeply"),
        ("a = {" + '"b c".' * 900 + 'd = "1D"}', "nested too deeply"),
        (json.dumps([{"name": "Glow", "type": "manifestation", "system": {}}] * 20_000), "at most 200 powers"),
        (json.dumps(actor_with([{"name": "rope", "type": "gear"}] * 40_000)), "at most 1,000 items"),
        (json.dumps({"k" * 120_000: dict.fromkeys(range(7_000), 1)}), "over 300 characters"),
    ],
    ids=range(5),
)
def test_a_file_past_a_limit_is_refused_before_the_work(text, says):
    with pytest.raises(DiceError, match=says):
        parse_stat_blocks(text)


def test_a_long_gap_in_an_ini_file_is_only_a_gap():
    (sheet,) = parse_stat_blocks("[attributes]\nAgility" + " " * 20_000 + "= 3D\nlucky" + " " * 20_000 + "charm")
    assert str(sheet.code("Agility")) == "3D"
