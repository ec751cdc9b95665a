"""Put typed sheets together in a file, and judge what is read from it."""

from random import Random

from core import DiceError, DieCode, parse_stat_blocks
from tests.typist import layouts, more_layouts
from tests.typist.sheets import made_up

LAYOUTS = [*layouts.LAYOUTS, *more_layouts.LAYOUTS]
GREETINGS = ["Hi all, here is what I have so far.", "Sorry this is late! Let me know if anything looks off.", "ok so"]
FAREWELLS = ["Thanks for running this!", "I can move some dice round if you like.", "Edit: fixed a typo."]
BREAKS = ["\n\n", "\n\n\n", "\n\n---\n\n"]


def typed(seed, layout=None):
    """Return some sheets, and a text that has them all in one layout."""
    random = Random(seed)
    layout = layout or random.choice(LAYOUTS)
    sheets = list({one.name: one for one in (made_up(random) for _ in range(random.choice([1, 1, 2, 3])))}.values())
    style = random.random()  # one person types each sheet alike
    text = random.choice(BREAKS).join(layout(sheet, Random(style)) for sheet in sheets)
    if random.random() < 0.3:
        text = f"{random.choice(GREETINGS)}\n\n{text}\n\n{random.choice(FAREWELLS)}"
    return sheets, text


def faults(sheet, read):
    """Return each way in which what was read differs from what was typed."""
    wanted = {"name": sheet.name.lower(), "attributes": len(sheet.attributes), "weapons": len(sheet.weapons)}
    found = {
        "name": read.name.lower(),
        "attributes": sum(entry.kind == "attribute" for entry in read.entries),
        "weapons": sum(entry.is_weapon for entry in read.entries),
    }
    for attribute in sheet.attributes:
        for name, code in {attribute.name: attribute.code, **attribute.skills}.items():
            entry = read.entry(name)
            is_under = entry and entry.attribute.lower() in ("", attribute.name.lower())
            wanted[name], found[name] = DieCode.parse_str(code), is_under and entry.code
    for name, code in sheet.weapons.items():
        wanted[name], found[name] = DieCode.parse_str(code), read.weapon(name) and read.weapon(name).code
    points = {
        "Character Points": read.character_points,
        "Fate Points": read.fate_points,
        "Body Points": read.health.body_points,
    }
    for name, value in points.items():
        wanted[name], found[name] = int(sheet.fields.get(name, 0)), value or 0
    return [f"{key}: {found[key]}, not {wanted[key]}" for key in wanted if found[key] != wanted[key]]


def verdict(sheets, text):
    """Return "right", "flagged" if it is wrong but the preview has a doubt or a refusal, or else "silent"; and why."""
    try:
        read = parse_stat_blocks(text)
    except DiceError as error:
        return "flagged", [str(error)]
    if len(read) != len(sheets):
        wrong = [(read, [f"{len(read)} characters, not {len(sheets)}"])]
    else:
        wrong = [([one], found) for sheet, one in zip(sheets, read, strict=True) if (found := faults(sheet, one))]
    if not wrong:
        return "right", []
    are_told = all(any(one.warnings or one.unread for one in some) for some, _ in wrong)
    return "flagged" if are_told else "silent", [fault for _, found in wrong for fault in found]
