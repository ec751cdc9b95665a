"""Write JSON or TOML of a layout that nobody knows as the lines of a stat block."""

from collections.abc import Iterator
from typing import Any

_NAMES = ("name", "label", "title")
_CODES = ("dice", "code", "value", "rating", "damage")
_DEEPEST = 12


def structure_lines(node: Any, key: str = "", depth: int = 0) -> Iterator[str]:
    key = key.replace("_", " ")
    if depth > _DEEPEST:
        return
    if isinstance(node, list):
        for child in node:
            yield from structure_lines(child, key, depth + 1)
    elif isinstance(node, dict):
        fields = {str(field).lower(): value for field, value in node.items()}
        name = next((field for field in _NAMES if isinstance(fields.get(field), str)), None)
        code = next((field for field in _CODES if isinstance(fields.get(field), str)), None)
        if code:
            yield f"{fields[name] if name else key} {'damage ' * (code == 'damage')}{fields[code]}"
        elif name and depth < 2:
            yield f"Name: {fields[name]}"
        for field, child in node.items():
            if str(field).lower() not in (name, code):
                yield from structure_lines(child, str(field), depth + 1)
    elif node is not None:
        yield f"{key}: {node}"
