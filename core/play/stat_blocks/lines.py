"""Undo what books, PDFs, forums and spreadsheets do to a stat block's lines."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from core.play.skills import ABBREVIATIONS, ATTRIBUTES, SKILLS
from core.text import fold

CODE = r"(?:\+ ?)?\d{1,3} ?[dD]6?(?: ?[-+] ?\d{1,2}(?![\ddD])|[12])?(?![^\W_])"
PIPS = r"\+ ?\d{1,2}(?![^\W_])"

_CHARACTERS = str.maketrans("−–‐‑’\x1a", "----'\n", "\ufeff\u200b\xad")
_MARKUP = re.compile(r"[*`]|~~|(?<![^\W_])_|_(?![^\W_])|\[/?[biu]\]|</?(?:b|i|u|p|em|strong|br ?/?)>", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[#>•·▪●◦ ]|[-+] )+")
_RULE = re.compile(r"[-=|:+,;\t \"]*")
_LEADER = re.compile(r"\.{2,}+(?: \.++)*+")
_CODE, _STARTS_WITH_CODE = re.compile(rf"(?<![^\W_]){CODE}"), re.compile(rf"{CODE}|{PIPS}")
_SPLIT_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]++)- ([^\W\d_]++)")
_HYPHENATED = {word for skill in SKILLS for word in skill.split() if "-" in word} | {"hold-out"}
_COLUMN_HEADS = re.compile(
    r"(?:(?:name|skills?|attributes?|stats?|traits?|die code|dice|code|value|rating|total|level|type)[ /]*+\b)+"
)
_LABEL = re.compile(r"[A-Z][A-Za-z ]{1,24}:")
_LONGEST_LINE = 4_000  # joining stops here, so that reading time stays in line with size


def has_code(text: str) -> bool:
    return bool(_CODE.search(text))


def tidy_lines(text: str) -> list[str]:
    """Return lines with no markup, one statement or list to a line, and cells parted by commas."""
    text = unicodedata.normalize("NFKC", text).translate(_CHARACTERS)
    rows = [
        _cells(_MARKUP.sub("", line)) for line in text.splitlines() if not re.fullmatch(r"sep=.|[-|: ]*\|[-|: ]*", line)
    ]
    lines = [_BULLET.sub("", " ".join(_LEADER.sub(" ", line).split())) for line in _from_rows(rows)]
    return [_SPLIT_WORD.sub(_mend_word, line) for line in _unwrapped(lines)]


def _cells(line: str) -> list[str]:
    """Return the cells of a table's row, or the line whole if it is not one."""
    line = "".join(c if c.isprintable() or c == "\t" else " " for c in line)
    if _RULE.fullmatch(line):
        return []
    for mark in "\t|;,":
        if mark in line and (mark in "\t|" or f"{mark} " not in line or '"' in line) and len(line) < _LONGEST_LINE:
            cells = [cell.strip() for cell in next(csv.reader([line.strip(" |")], delimiter=mark))]
            if all(cell.count("(") == cell.count(")") for cell in cells):
                return cells
    return [line[1:-1] if line[0] == line[-1] == '"' else line]


def _from_rows(rows: list[list[str]]) -> Iterator[str]:
    """Yield a line for each row. A row of names above rows of codes is a character to a row."""
    heads: list[str] = []
    for row in rows:
        filled = [cell for cell in row if cell]
        if len(filled) > 1 and not any(map(has_code, filled)) and any(map(is_attribute, filled[1:])):
            heads = row
        elif heads and len(filled) > 1 and len(row) <= len(heads) and any(_CODE.fullmatch(cell) for cell in filled):
            yield from (f"{head or 'Name'}: {cell}" for head, cell in zip(heads, row, strict=False) if cell)
        elif len(filled) < 2 or not all(_COLUMN_HEADS.fullmatch(fold(cell)) for cell in filled):
            yield _joined_cells(filled)


def _joined_cells(cells: list[str]) -> str:
    """Join a name to the value in the next cell, and the rest with commas."""
    pieces = cells[:1]
    for before, cell in pairwise(cells):
        names_it = not before[-1].isdigit() and not has_code(before)
        is_value = cell[0].isdigit() or cell[0] == "+" or (len(cells) == 2 and not has_code(cell))
        pieces += [(" " if before.endswith(":") else ": ") if names_it and is_value else ", ", cell]
    return "".join(pieces)


def is_attribute(name: str) -> bool:
    return fold(name) in ATTRIBUTES or fold(name) in ABBREVIATIONS


def _unwrapped(lines: list[str]) -> list[str]:
    joined: list[str] = []
    for line in lines:
        if joined and joined[-1] and line and len(joined[-1]) < _LONGEST_LINE and _continues(joined[-1], line):
            joined[-1] = f"{joined[-1].rstrip('.')} {line}"
        else:
            joined.append(line)
    return joined


def _continues(before: str, line: str) -> bool:
    """Return whether a line is the rest of the one before."""
    before = before[-300:]
    if before.rfind("(") > before.rfind(")"):
        return ")" in line.partition("(")[0]
    if _STARTS_WITH_CODE.match(line):
        return line[0] == "+" or not _CODE.search(before[-8:].rstrip(".").rpartition(" ")[2])
    if before[-1] == "-" and before[-2:-1].isalpha():
        return True
    listed, _, dangling = before.replace(";", ",").rpartition(",")
    if not has_code(listed) or not dangling.strip() or dangling.endswith(".") or re.search(r"\d", dangling):
        return False
    first = re.split(r"[\s:]", line, maxsplit=1)[0]
    finished = dangling.endswith(")") and len(dangling.strip()) > len("(A)")
    return not finished and not is_attribute(first) and not _LABEL.match(line)


def _mend_word(split: re.Match[str]) -> str:
    start, end = split.groups()
    if end in ("and", "or"):
        return split[0]
    return f"{start}-{end}" if f"{start}-{end}".lower() in _HYPHENATED or not end.islower() else start + end
