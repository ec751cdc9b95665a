"""Undo what books, PDFs, forums and spreadsheets do to a stat block's lines."""

import re
import unicodedata

from core.sheets.skills import SKILLS
from core.sheets.stat_blocks.rows import row_lines
from core.sheets.stat_blocks.words import CODE, LONGEST_LINE, PIPS, has_code, is_attribute

_CHARACTERS = str.maketrans("−–—‐‑’\x1a", "-----'\n", "\ufeff\u200b\xad")
_FOOTNOTE = re.compile("[²³¹⁰-⁹]+")
_NOT_ASCII = re.compile(r".?[^\x00-\x7f]{1,30}")  # in short runs, since normalising is quadratic in a run of accents
_MARKUP = re.compile(r"[*`]|~~|(?<![^\W_])_|_(?![^\W_])|\[/?[biu]\]|</?(?:b|i|u|p|em|strong|br ?/?)>", re.IGNORECASE)
_FURNITURE = re.compile(r"sep=.|```\w*|[-: ]*+\|[-|: ]*+")
_BULLET = re.compile(r"^(?:[#>•·▪●◦ ]|[-+] )+")
_LEADER = re.compile(r"\.{2,}+(?: \.++)*+")
_STARTS_WITH_CODE = re.compile(rf"{CODE}|{PIPS}")
_CODE_FIRST = re.compile(rf"({CODE}):? ([^\W\d_][^\d,;.]*)")
_ALL_STATS = re.compile(rf"\b(all stats (?:are )?{CODE})(?:,? except:?)?", re.IGNORECASE)
_SPLIT_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]++)- ([^\W\d_]++)")
_HYPHENATED = {word for skill in SKILLS for word in skill.split() if "-" in word} | {"hold-out"}
_LABEL = re.compile(r"[A-Z][A-Za-z ]{1,24}:")


def tidy_lines(text: str) -> list[str]:
    """Return lines with no markup, one statement or list to a line, and cells parted by commas."""
    text = _FOOTNOTE.sub(r" \g<0>", text.translate(_CHARACTERS))
    text = _NOT_ASCII.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    text = _ALL_STATS.sub(r"\nNote: \1\nSkills:", text)
    rows = (_MARKUP.sub("", _printable(line)) for line in text.splitlines() if not _FURNITURE.fullmatch(line))
    lines = [_BULLET.sub("", " ".join(_LEADER.sub(" ", line).split())) for line in row_lines(rows)]
    if sum(bool(_CODE_FIRST.fullmatch(line)) for line in lines) > 1:  # just one may be the end of a wrapped line
        lines = [f"{found[2]} {found[1]}" if (found := _CODE_FIRST.fullmatch(line)) else line for line in lines]
    return [_SPLIT_WORD.sub(_mend_word, line) for line in _unwrapped(lines)]


def _printable(line: str) -> str:
    return "".join(c if c.isprintable() or c in "\t\u200d" else " " for c in line)


def _unwrapped(lines: list[str]) -> list[str]:
    joined: list[str] = []
    for line in lines:
        if joined and joined[-1] and line and len(joined[-1]) < LONGEST_LINE and _continues(joined[-1], line):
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
        return line[0] == "+" or not has_code(before[-8:].rstrip(".").rpartition(" ")[2])
    if before[-1] == "-" and before[-2:-1].isalpha():
        return True
    listed, _, dangling = before.replace(";", ",").rpartition(",")
    if not has_code(listed) or not dangling.strip() or dangling.endswith(".") or re.search(r"\d", dangling):
        return False
    first = re.split(r"[\s:]", line, maxsplit=1)[0]
    finished = dangling.endswith(")") and len(dangling.strip()) > len("(A)")
    goes_on = line[0].islower() or has_code(line) or "," in line  # or else it may be the next character's name
    return goes_on and not finished and not is_attribute(first) and not _LABEL.match(line)


def _mend_word(split: re.Match[str]) -> str:
    start, end = split.groups()
    if end in ("and", "or"):
        return split[0]
    return f"{start}-{end}" if f"{start}-{end}".lower() in _HYPHENATED or not end.islower() else start + end
