"""Read the rows of a table, from a spreadsheet or Markdown, as lines of a stat block."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from core.sheets.stat_blocks.words import ANY_HEADING, BARE_CODE, CODE, LONGEST_LINE, has_code, is_attribute
from core.text import fold

_EMPTY = re.compile(r"[-=|:+,;\t \"]*")
_COLUMN_HEAD = re.compile(
    r"(?:(?:name|skills?|attributes?|stats?|traits?|die code|dice|pips|code|value|rating|total|level|type)[ /]*+\b)+"
)
_CODE_FIRST = re.compile(rf"^({CODE}) ([^\W\d_][^\d,;.()]*)$")
_KINDS_OF_PERSON = {"species", "type", "template", "occupation"}
_KINDS_OF_FIGURE = ("base", "current", "min", "max", "mod", "bonus", "start", "now", "cost", "average", "typical")
_NEVER_A_NAME = {"player", "player name", "notes"}


def row_lines(lines: Iterable[str]) -> Iterator[str]:
    """Yield a line for each row, and other lines as they are."""
    heads: list[str] = []
    for row in _one_to_a_row(list(map(_cells, lines))):
        filled = [cell for cell in row if cell]
        is_data = any(BARE_CODE.fullmatch(cell) or cell.isdigit() for cell in filled)
        if len(filled) > 1 and _are_heads(filled):
            heads = row
        elif len(filled) < 2 or len(row) > len(heads) or not is_data:
            yield _joined(filled)
        elif any(map(is_attribute, heads)):
            yield from _character(heads, row)
        else:  # the comma keeps a last cell of remarks from running on into the next row
            yield _joined(_skill(dict(zip(map(fold, heads), row, strict=False)), filled)) + ","


def _one_to_a_row(rows: list[list[str]]) -> list[list[str]]:
    """Turn a table that has a character to each column, so that it has one to each row."""
    for at, (names, first) in enumerate(pairwise(rows)):
        is_a_roster = (
            len(names) == len(first) > 2 and is_attribute(first[0]) and all(map(BARE_CODE.fullmatch, first[1:]))
        )
        if is_a_roster and all(map(_may_be_a_name, names[1:])):
            _, same_width = next(groupby(rows[at + 1 :], key=len))
            table = list(same_width)
            turned = map(list, zip(["Name", *names[1:]], *table, strict=True))
            return [*rows[:at], *turned, *rows[at + 1 + len(table) :]]
    return rows


def _may_be_a_name(head: str) -> bool:
    is_a_figure = _COLUMN_HEAD.fullmatch(fold(head)) or fold(head).startswith(_KINDS_OF_FIGURE)
    return head[:1].isalpha() and not (has_code(head) or is_attribute(head) or is_a_figure)


def _cells(line: str) -> list[str]:
    """Return the cells of a row, or the line whole if it is prose."""
    if _EMPTY.fullmatch(line):
        return []
    columns = re.split(r" {2,}", line.strip())
    if columns[1:] and all(map(_CODE_FIRST.fullmatch, columns)):
        return columns
    for mark in "\t|;," if len(line) < LONGEST_LINE else "":
        if mark not in line:
            continue
        cells = [
            cell.strip()
            for cell in next(
                csv.reader([line.strip(" ").removeprefix("|").removesuffix("|")], delimiter=mark, skipinitialspace=True)
            )
        ]
        tight = mark in "\t|" or f"{mark} " not in line.rstrip() or '"' in line
        if all(cell.count("(") == cell.count(")") for cell in cells) and (
            tight or _are_heads(cells) or any(map(BARE_CODE.fullmatch, cells))
        ):
            return cells
    return [line[1:-1] if line[0] == line[-1] == '"' else line]


def _are_heads(cells: list[str]) -> bool:
    if any(re.search(r"\d", cell) for cell in cells):
        return False
    return any(map(is_attribute, cells[1:])) or sum(bool(_COLUMN_HEAD.fullmatch(fold(cell))) for cell in cells) > 1


def _character(heads: list[str], row: list[str]) -> Iterator[str]:
    """Yield the lines of a character who has a row to themselves, their name first."""
    cells = [(head, cell) for head, cell in zip(heads, row, strict=False) if cell]
    first_attribute = next(at for at, head in enumerate(heads) if is_attribute(head))
    words = [(head, cell) for head, cell in cells if cell[0].isalpha() and fold(head) not in _NEVER_A_NAME]
    words = [(head, cell) for head, cell in words if "name" in fold(head) or not has_code(cell)]

    def unlikeliness(named: tuple[str, str]) -> tuple[bool, ...]:
        head = named[0]
        return "name" not in fold(head), heads.index(head) > first_attribute, fold(head) in _KINDS_OF_PERSON

    name = min(words, key=unlikeliness, default=None)
    if name:
        yield f"Name: {name[1]}"
    for head, cell in cells:
        is_list = has_code(cell) and cell[0].isalpha() and not re.fullmatch(ANY_HEADING, fold(head))
        if (head, cell) != name:
            yield f"Skills: {cell}" if is_list else f"{head}: {cell}"


def _skill(columns: dict[str, str], filled: list[str]) -> list[str]:
    """Return a row's cells with its code made one: the total where there is one, or the dice with their pips."""
    names = [cell for cell in filled if cell[0].isalpha()]
    dice = columns.get("dice", "")
    if has_code(total := columns.get("total", "")):
        return [*names, total]
    if "pips" in columns and re.fullmatch(r"\d+[dD]?", dice) and re.fullmatch(r"\+?\d*", columns["pips"]):
        return [*names, f"{dice.rstrip('dD')}D+{columns['pips'].lstrip('+') or 0}"]
    return filled


def _joined(cells: list[str]) -> str:
    """Join a name to the value in the next cell, and the rest with commas."""
    if len(cells) == 2 and BARE_CODE.fullmatch(cells[0]) and not has_code(cells[1]):
        cells = cells[::-1]
    if len(cells) > 1:
        cells = [_CODE_FIRST.sub(r"\2 \1", cell) for cell in cells]
    pieces = cells[:1]
    for before, cell in pairwise(cells):
        names_it = not before[-1].isdigit() and not has_code(before)
        is_value = cell[0].isdigit() or cell[0] == "+" or (len(cells) == 2 and not has_code(cell))
        pieces += [(" " if before.endswith(":") else ": ") if names_it and is_value else ", ", cell]
    return "".join(pieces)
