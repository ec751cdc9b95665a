"""Write JSON, TOML or nested YAML of a layout that nobody knows as the lines of a stat block."""

import re
from collections.abc import Iterator
from typing import Any

from core.sheets.stat_blocks.words import spaced

_NAMES = ("name", "label", "title")
_CODES = ("dice", "code", "value", "rating", "damage")
_DEEPEST = 12
_INLINE_PAIR = re.compile(r"[{,] *+[\"']?(\w[\w ]{0,60}+)[\"']?: *+[\"']?([^\"',}]*+)")
_YAML_LINE = re.compile(r"(?P<indent> *+)(?P<item>- ++)?[\"']?(?P<key>\w[\w /-]{0,60}+)[\"']?:(?: ++(?P<value>.*))?")


def structure_lines(node: Any, key: str = "", depth: int = 0) -> Iterator[str]:
    key = spaced(key)
    if depth > _DEEPEST:
        return
    if isinstance(node, list):
        for child in node:
            yield from structure_lines(child, key, depth + 1)
    elif isinstance(node, dict):
        fields = {str(field).lower(): value for field, value in node.items()}
        if isinstance(fields.get("dice"), int) and isinstance(fields.get("pips", 0), int):
            fields["dice"] = f"{fields['dice']}D+{fields.get('pips', 0)}"
        name = next((field for field in _NAMES if isinstance(fields.get(field), str)), None)
        code = next((field for field in _CODES if isinstance(fields.get(field), str)), None)
        if code:
            yield f"{fields[name] if name else key} {'damage ' * (code == 'damage')}{fields[code]}"
        elif name and depth < 2:
            yield f"Name: {fields[name]}"
        for field, child in node.items():
            if str(field).lower() not in (name, code, code and "pips"):
                yield from structure_lines(child, str(field), depth + 1)
    elif node is not None:
        yield f"{key}: {node}"


def nested_yaml(text: str) -> dict[str, Any] | None:
    """Return YAML of keys alone, if it keeps codes under keys such as `dice`. Flatter YAML reads as a stat block."""
    lines = [
        line.rstrip() for line in text.splitlines() if line.strip(" -\ufeff") and not line.lstrip().startswith("#")
    ]
    rows = [row for row in map(_YAML_LINE.fullmatch, lines) if row]
    if len(rows) < len(lines) or not any(row["indent"] and row["key"].lower() in _CODES for row in rows):
        return None
    root: dict[str, Any] = {}
    parents = [(-1, root)]
    for number, row in enumerate(rows):
        indent = len(row["indent"]) + bool(row["item"])
        while parents[-1][0] >= indent:
            parents.pop()
        if row["item"]:
            parents.append((indent, parents[-1][1].setdefault(str(number), {})))
            indent = row.start("key")
        value = (row["value"] or "").partition(" #")[0].strip(" \"'")
        children: dict[str, Any] = dict(_INLINE_PAIR.findall(value)) if value.startswith("{") else {}
        parents[-1][1][row["key"]] = value if value and not children else children
        if not value:
            parents.append((indent, children))
    return root
