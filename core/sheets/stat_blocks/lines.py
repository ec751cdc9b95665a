"""Undo what books, scans, forums and spreadsheets do to a stat block's lines."""

import re
import unicodedata
from collections.abc import Iterator

from core.sheets.skills import ABBREVIATIONS
from core.sheets.stat_blocks.rows import row_lines
from core.sheets.stat_blocks.words import ANY_HEADING, ATTRIBUTE, CODE, VERBATIM
from core.sheets.stat_blocks.wrapping import unwrapped, with_whole_paragraphs

_CHARACTERS = str.maketrans("−–—‐‑’\x1a", "-----'\n", "\ufeff\u200b\xad")
_FOOTNOTE = re.compile("[²³¹⁰-⁹]+")
_NOT_ASCII = re.compile(r".?[^\x00-\x7f]{1,30}")  # in short runs, since normalising is quadratic in a run of accents
_MARKUP = re.compile(r"[*`]|~~|(?<![^\W_])_|_(?![^\W_])|\[/?[biu]\]|</?(?:b|i|u|p|em|strong|br ?/?)>", re.IGNORECASE)
_FURNITURE = re.compile(r"sep=.|```\w*|[-: ]*+\|[-|: ]*+")
_KEY_AND_VALUE = re.compile(r"^([- ]*+)[\"']?(\w[\w ]{0,60}+)[\"']? *+: *+(?:\"([^\"]*+)\"|'([^']*+)'|(\d*+))$")
_CODE_HEADING = re.compile(rf"#++ *+([^\W\d_]++):? {CODE}")
_BULLET = re.compile(r"^(?:[#>=•·▪●◦ ]|[-+] (?!\d))+")
_LEADER = re.compile(r"\.{2,}+(?: \.++)*+")
_DOT = re.compile(r" [·•▪●] ")
_CODE_FIRST = re.compile(rf"({CODE}):? ([^\W\d_][^\d,;.()]*)")
_CODE_FIRST_IN_A_ROW = re.compile(rf"({CODE}) ((?i:{ATTRIBUTE}))")
_CODES_BEFORE_ATTRIBUTES = re.compile(rf"(?:{_CODE_FIRST_IN_A_ROW.pattern}[,; ]*+){{2,}}")
_LABEL_ALONE = re.compile(rf"(?:{ANY_HEADING}):?", re.IGNORECASE)
_LOST_BREAK = re.compile(rf"(?<=[a-z])(?=(?:{ATTRIBUTE}):? ?\d)")
_LOST_SPACE = re.compile(r"(?:(?<=\dD)|(?<=\d)|(?<=\))|(?<=\d\.))(?=[A-Z][A-Za-z]{2})|(?<=[a-z])(?=\dD)")
_RANGE = re.compile(
    rf"(?:(?:{ATTRIBUTE}|{'|'.join(ABBREVIATIONS)}):? {CODE} ?(?:/|to) ?{CODE}[,;. ]*+)+", re.IGNORECASE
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
    rows = (_plain(line) for line in text.splitlines() if not _FURNITURE.fullmatch(line))
    lines = [
        _BULLET.sub("", " ".join(_LEADER.sub(" ", line).split())) for line in row_lines(with_whole_paragraphs(rows))
    ]
    for line in unwrapped(_labels_first(lines)):
        if _RANGE.fullmatch(line):  # a species' limits, which are nobody's own
            yield f"Note: {line}"
            continue
        yield from (f"Doubt: {scanned[0]} was read as {scanned[1]}D." for scanned in _ZERO_FOR_D.finditer(line))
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
        return f"{pair[2].replace('_', ' ')}: {pair[3] or pair[4] or pair[5] or ''}"
    return line


def _labels_first(lines: list[str]) -> list[str]:
    """Return the lines with each value after its label, where a form has them the other way round."""
    # Just one may be the end of a wrapped line, and so may any that follow a name.
    has_codes_first = (
        any(map(_CODE_FIRST.fullmatch, lines[:3])) and sum(map(bool, map(_CODE_FIRST.fullmatch, lines))) > 1
    )
    swapped: list[str] = []
    for line in lines:
        before = swapped[-2] if len(swapped) > 1 else ""
        is_after_its_value = (
            swapped and swapped[-1].isdigit() and not (_LABEL_ALONE.fullmatch(before) or before[-1:] == ":")
        )
        if _CODES_BEFORE_ATTRIBUTES.fullmatch(line):
            swapped.append(", ".join(f"{name} {code}" for code, name in _CODE_FIRST_IN_A_ROW.findall(line)))
        elif has_codes_first and (found := _CODE_FIRST.fullmatch(line)):
            swapped.append(f"{found[2]} {found[1]}")
        elif is_after_its_value and _LABEL_ALONE.fullmatch(line) and not line.endswith(":"):
            swapped[-1] = f"{line}: {swapped[-1]}"
        else:
            swapped.append(line)
    return swapped
