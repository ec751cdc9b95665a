"""Undo what books, scans, forums and spreadsheets do to a stat block's lines."""

import re
import unicodedata
from collections.abc import Iterator

from core.sheets.skills import ABBREVIATIONS
from core.sheets.stat_blocks.rows import row_lines
from core.sheets.stat_blocks.values_first import labels_first
from core.sheets.stat_blocks.words import ATTRIBUTE, CODE, VERBATIM, is_attribute, spaced
from core.sheets.stat_blocks.wrapping import unwrapped, with_whole_paragraphs

_CHARACTERS = str.maketrans("−–—‐‑’\x1a", "-----'\n", "\ufeff\u200b\xad")
_FOOTNOTE = re.compile("[²³¹⁰-⁹]+")
_NOT_ASCII = re.compile(r".?[^\x00-\x7f]{1,30}")  # in short runs, since normalising is quadratic in a run of accents
_MARKUP = re.compile(r"[*`]|~~|(?<![^\W_])_|_(?![^\W_])|\[/?[biu]\]|</?(?:b|i|u|p|em|strong|br ?/?)>", re.IGNORECASE)
_FURNITURE = re.compile(r"sep=.|```\w*|[-: ]*+\|[-|: ]*+")
_KEY_AND_VALUE = re.compile(
    r"^([- ]*+)[\"']?(\w[\w /-]{0,60}+)[\"']? *+: *+(?:\"([^\"]*+)\"|'([^']*+)'|(\d*+))(?: ++#.*)?$"
)
_NUMBERED = re.compile(r" *+(\d{1,2})[.)] (?=([^\W\d_]++)(?!-))")
_ARROW = re.compile(r"(?<=[\ddD]) ?(?:->|=>|→) ?")
_CODE_HEADING = re.compile(rf"#++ *+([^\W\d_]++):? {CODE}")
_BULLET = re.compile(r"^(?:[#>=•·▪●◦ ]|[-+] (?!\d))+")
_LEADER = re.compile(r"\.{2,}+(?: \.++)*+")
_DOT = re.compile(r" [·•▪●] ")
_LOST_BREAK = re.compile(rf"(?<=[a-z])(?=(?:{ATTRIBUTE}|{ATTRIBUTE.upper()}):? ?\d)")
_LOST_SPACE = re.compile(r"(?:(?<=\dD)|(?<=\d)|(?<=\))|(?<=[\dD]\.))(?=[A-Z][A-Za-z]{2})|(?<=[a-z])(?=\dD|Points\b)")
_RANGE = re.compile(
    rf"(?:(?:{ATTRIBUTE}|{'|'.join(ABBREVIATIONS)}):? {CODE} ?(?:/|to|-) ?{CODE}[,;. ]*+)+", re.IGNORECASE
)
_ALL_STATS = re.compile(
    rf"\b(?:all (?:other )?(?:stats|attributes|skills)(?: and skills)?|everything(?: else)?)"
    rf"(?: are| is| at|:)? ({CODE})"
    r"(?:[,;]? (?:except|but|save|apart from)(?: for)?:?)?",
    re.IGNORECASE,
)
_ZERO_FOR_D = re.compile(
    rf"((?i:damage|armou?r value|str|strength):? \+[1-9]|(?i:{ATTRIBUTE}|damage):? [1-9]|(?<=[a-z] )[1-9](?=.\+[12]))"
    r"[0O](?=(?:\+[12])?(?:[,;.) ]|$))(?! ?[dD]\b)"
)
_LETTER_FOR_A_DIGIT = re.compile(r"(?<=[A-Za-z] )[lIS](?=D(?:\+[12lI])?(?:[,;.)]|$))|(?<=\dD\+)[lI]\b")
_INI_SECTION = re.compile(r"\[(attributes|skills|equipment|gear|weapons|armou?r)\]|\[\w++\]", re.IGNORECASE)
_INI_PAIR = re.compile(r"(\w[\w ]{0,60}?) ?= ?(?!>)(.*)")


def tidy_lines(text: str) -> Iterator[str]:
    """Yield lines with no markup, one statement or list to a line, and cells parted by commas."""
    run: list[str] = []
    for line in text.splitlines():
        if VERBATIM.fullmatch(line):
            yield from _tidied(run)
            yield printable(line)
            run = []
        else:
            run.append(line)
    yield from _tidied(run)


def printable(line: str) -> str:
    return line if line.isprintable() else "".join(c if c.isprintable() or c in "\t\u200d" else " " for c in line)


def _tidied(raw: list[str]) -> Iterator[str]:
    text = _FOOTNOTE.sub(r" \g<0>", "\n".join(raw).translate(_CHARACTERS))
    text = _LOST_BREAK.sub("\n", _NOT_ASCII.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text))
    rows = (_plain(line) for line in _unnumbered(text.splitlines()) if not _FURNITURE.fullmatch(line))
    lines = [
        _BULLET.sub("", " ".join(_LEADER.sub(" ", line).split())) for line in row_lines(with_whole_paragraphs(rows))
    ]
    for line in unwrapped(labels_first(lines)):
        if _RANGE.fullmatch(line):  # a species' limits, which are nobody's own
            yield f"Note: {line}"
            continue
        yield from (f"Doubt: {scanned[0]} was read as {scanned[1]}D." for scanned in _ZERO_FOR_D.finditer(line))
        if _LETTER_FOR_A_DIGIT.search(line):
            yield "Doubt: A letter in a die code was read as the digit that it looks like."
            line = _LETTER_FOR_A_DIGIT.sub(lambda letter: "5" if letter[0] == "S" else "1", line)
        line = _LOST_SPACE.sub(" ", _DOT.sub(", ", _ZERO_FOR_D.sub(r"\1D", line)))
        if all_stats := _ALL_STATS.search(line):
            parts = (line[: all_stats.start()], f"All stats: {all_stats[1]}", line[all_stats.end() :])
            yield from filter(None, (part.strip(" .,:-") for part in parts))
        else:
            yield line


def _plain(line: str) -> str:
    """Return a line without markup, or YAML's quotes. A heading with a code is an attribute, whatever its name."""
    line = _MARKUP.sub("", printable(line)).rstrip(" ")
    if _CODE_HEADING.fullmatch(line):
        return f"Attribute: {line.lstrip('# ')}"
    if pair := _KEY_AND_VALUE.fullmatch(line):
        return f"{spaced(pair[2])}: {pair[3] or pair[4] or pair[5] or ''}"
    if section := _INI_SECTION.fullmatch(line):
        return f"{section[1]}:" if section[1] else ""
    if pair := _INI_PAIR.fullmatch(line):
        return f"{spaced(pair[1])}: {pair[2]}"
    return _ARROW.sub(": ", line)


def _unnumbered(lines: list[str]) -> list[str]:
    """Return the lines without the numbers of a list of attributes."""
    if not any(found[1] == "1" and is_attribute(found[2]) for found in map(_NUMBERED.match, lines) if found):
        return lines
    return [line[found.end() :] if (found := _NUMBERED.match(line)) else line for line in lines]
