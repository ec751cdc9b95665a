"""Read the stat blocks in `bot/stock` into the file that the bot loads: `uv run python -m tests.stock`."""

import json
from pathlib import Path

from core import parse_stat_blocks
from core.sheets.formats import sheet_data

FOLDER = Path(__file__).parents[1] / "bot" / "stock"


def as_written():
    """Return the characters in each text file."""
    return {file.stem: parse_stat_blocks(file.read_text("utf-8")) for file in sorted(FOLDER.glob("*.txt"))}


def as_json():
    """Return them with one character on each line."""
    lists = []
    for name, sheets in as_written().items():
        lines = ",\n".join(json.dumps(sheet_data(sheet), ensure_ascii=False) for sheet in sheets)
        lists.append(f'"{name}": [\n{lines}\n]')
    return "{" + ",\n".join(lists) + "}\n"


if __name__ == "__main__":
    (FOLDER / "sheets.json").write_text(as_json(), "utf-8")
