"""The door for a form's fields, by their names: DEXSkill_0 and DEXSkillDice_0 become one line of a stat block."""

import re
from collections.abc import Iterator, Mapping

from core.sheets.reader.cells import is_code, label_of
from core.sheets.reader.labels import attribute_named

_WORDS = re.compile(r"[A-Z]{2,}(?![a-z])|[^\W\d_][^\W\dA-Z_]*+|\d++")
_PREFIXES = ("char", "character", "pc", "txt", "text", "field", "form", "page")
_OF_A_NAME = ("", "name")
_OF_DICE = ("dice", "die", "code", "value", "total", "d", "rating")
_LISTS = {"skill": "Skills", "spec": "Skills", "weapon": "Weapons", "armor": "Armor", "armour": "Armor"}
_LISTS |= dict.fromkeys(("equipment", "gear", "item"), "Equipment")

_Row = dict[str, str]
"""The values of one thing, by the last words of their fields' names."""


def lines_of_form(values: Mapping[str, str]) -> Iterator[str]:
    """Yield a stat block. An attribute comes with the skills whose fields are named after it."""
    rows: dict[tuple[str, str, tuple[str, ...]], _Row] = {}
    for name, value in values.items():
        subject, listing, part, numbers = _parts_of(name)
        rows.setdefault((subject, listing, numbers), {})[part] = value.strip()
    subjects = list(dict.fromkeys(subject for subject, _, _ in rows))
    for (subject, listing, _), row in sorted(rows.items(), key=lambda pair: (subjects.index(pair[0][0]), pair[0][1])):
        if not listing:
            yield from _plain_field(subject, row)
        elif listing != "Skills":
            yield f"{listing}: {_thing(row)}"
        elif skill := _skill(row):
            yield skill if attribute_named(subject) else f"Skills: {skill}"


def _parts_of(name: str) -> tuple[str, str, str, tuple[str, ...]]:
    """Return what a field is about, any list that it is in, which part of its row it is, and that row's numbers."""
    found = _WORDS.findall(name)
    numbers = tuple(word for word in found if word.isdigit())
    words = [word.lower() for word in found if not word.isdigit()]
    while len(words) > 1 and words[0] in _PREFIXES and not label_of(" ".join(words)):
        words.pop(0)
    for at, word in enumerate(words):
        if listing := _LISTS.get(word.removesuffix("s")):
            subject = " ".join(words[:at])
            return attribute_named(subject) or subject, listing, " ".join(words[at + 1 :]), numbers
    part = words.pop() if len(words) > 1 and words[-1] in (*_OF_DICE, "pips") else ""
    subject = " ".join(words)
    return attribute_named(subject) or subject, "", part, numbers


def _plain_field(subject: str, row: _Row) -> Iterator[str]:
    is_rolled = label_of(subject) == "attribute" or any(row.keys() - {""})
    value = _code_in(row) if is_rolled else row[""]
    first, *others = value.splitlines() or [""]
    yield f"{subject.capitalize()}: {first}"
    yield from others


def _skill(row: _Row) -> str:
    """Return a skill with its code, or nothing for one that is only listed, and so is untrained."""
    name = next((row[part] for part in _OF_A_NAME if part in row and not is_code(row[part])), "")
    others = {part: value for part, value in row.items() if value != name}
    if not others:
        return name if any(map(str.isdigit, name)) else ""
    return f"{name or next(iter(others))} {_code_in(others)}"


def _thing(row: _Row) -> str:
    name = " ".join(row[part] for part in _OF_A_NAME if part in row)
    details = ", ".join(f"{part} {value}" for part, value in row.items() if part not in _OF_A_NAME)
    return f"{name} ({details})" if details else name


def _code_in(row: _Row) -> str:
    """Return a code whose dice and pips may be numbers in fields of their own."""
    dice = " ".join(value for part, value in row.items() if part != "pips")
    pips = row.get("pips", "").lstrip("+")
    return (f"{dice}D" if dice.isdigit() and len(dice) == 1 else dice) + (f"+{pips}" if pips else "")
