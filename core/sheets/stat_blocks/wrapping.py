"""Join the lines that a narrow column has broken."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise

from core.sheets.skills import SKILLS
from core.sheets.stat_blocks.words import (
    ANY_HEADING,
    ATTRIBUTE,
    CODE,
    HEADINGS,
    LONGEST_LINE,
    PIPS,
    has_code,
    is_attribute,
)

_TWO_WORDS = (
    r"strength damage|(?:character|fate|force|hero|body|hit|side) points|dark side|wound levels?|armou?r value"
    r"|(?:natural|special) abilities|force skills|all stats|hand weapon|ranged weapon"
)
_ACROSS = re.compile(rf"\b(?=\w+\n)(?:{_TWO_WORDS.replace(' ', chr(10))})\b", re.IGNORECASE)
_OPENS_WITH_VALUE = re.compile(rf"{CODE}|{PIPS}|-?\d|[(\[]")
_ENDS_WITH_VALUE = re.compile(r"(?:\d[dD]?|\))$")
_OPENS_A_FIELD = re.compile(rf"(?:{ANY_HEADING}|strength damage)(?: ?:|$| \d)", re.IGNORECASE)
_OPENS_A_BLOCK = re.compile(rf"[^:]{{0,60}}(?:: ?|^)(?:{ATTRIBUTE}):? ?{CODE}", re.IGNORECASE)
_OPENS_A_PARAGRAPH = re.compile(
    rf"(?!(?:{ANY_HEADING}|{ATTRIBUTE}):)[^:.]{{1,60}}[:.] (?:(?:{ATTRIBUTE}):? ?{CODE}|all stats|everything)",
    re.IGNORECASE,
)
_ENDS_WITH_CODE = re.compile(rf"{CODE}$")
_OPENS_A_PAIR = re.compile(
    rf"(?!except|but |save |apart )[^\W\d_][^\d(),;.]{{0,40}} {CODE}|(?!(?i:{ANY_HEADING})\b)[A-Z]"
)
_NAMES_SOMEONE = re.compile(r"(?:character )?name: [^\d:,;]*[^\d:,;-]", re.IGNORECASE)
_LABELLED = re.compile(rf"(?:{HEADINGS['field']}):", re.IGNORECASE)
_OWN_LABEL = re.compile(r"[A-Z][A-Za-z ]{1,24}:")
_HOLDS_A_LIST = re.compile(r"(?:equipment|gear|weapons?|abilities|skills):", re.IGNORECASE)
_SPLIT_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]++)- ([^\W\d_]++)")
_HYPHENATED = {word for skill in SKILLS for word in skill.split() if "-" in word} | {"hold-out"}
_LOOK = 300  # characters back
_LINES_AHEAD = 12


def with_whole_paragraphs(lines: Iterable[str]) -> list[str]:
    """Return the lines with each paragraph as one, however it was broken. Its commas then make no table."""
    runs = [list(run) for _, run in groupby(lines, key=bool)]
    return [line for run in runs for line in _paragraphs(run) or run]


def unwrapped(lines: list[str]) -> list[str]:
    """Return the lines with those joined that, by their shape, are the rest of another."""
    width = max(map(len, lines), default=0)
    return [_SPLIT_WORD.sub(_mend_word, line) for line in _joined(lines, width)]


def _paragraphs(run: list[str]) -> list[str]:
    """Return lines that are printed as a book prints them, "Name: Agility 3D, … .", with one line to a character."""
    run = [line.strip(" ") for line in run]
    text = " ".join(run)
    if "\t" in text or "|" in text:
        return []
    if not (_OPENS_A_PARAGRAPH.match(text) and text.endswith(".")) or _lists_by_line(run):
        return []
    starts = {0}
    at = 0
    for before, line in pairwise(run):
        at += len(before) + 1
        if before.endswith(".") and line[:1].isupper() and _OPENS_A_PARAGRAPH.match(text, at, at + _LOOK):
            starts.add(at)
    return [text[start:end].strip() for start, end in pairwise([*sorted(starts), len(text)])]


def _lists_by_line(run: list[str]) -> bool:
    """Return whether a line's end stands for a comma anywhere, which it never does in a paragraph."""
    pairs = pairwise(run)
    return any(_ENDS_WITH_CODE.search(before[-9:]) and _OPENS_A_PAIR.match(line) for before, line in pairs)


def _joined(lines: list[str], width: int) -> list[str]:
    joined: list[str] = []
    for at, line in enumerate(lines):
        before = joined[-1] if joined else ""
        ahead = " ".join(later[:_LOOK] for later in lines[at : at + _LINES_AHEAD])
        was_full = at > 0 and len(lines[at - 1]) + 1 + len(line.partition(" ")[0]) > width
        if before and line and len(before) < LONGEST_LINE and _continues(before[-_LOOK:], line, ahead, was_full):
            joined[-1] = f"{before.rstrip('.') if _OPENS_WITH_VALUE.match(line) else before} {line}"
        else:
            joined.append(line)
    return joined


def _continues(before: str, line: str, ahead: str, was_full: bool) -> bool:
    """Return whether a line is the rest of the one before. `was_full` says that its first word had no room there."""
    if before.rfind("(") > before.rfind(")"):
        return ")" in ahead.partition("(")[0]
    last_word = before.rpartition(" ")[2]
    if _ACROSS.search(f"{last_word}\n{line}") or (before[-1] in "-/" and before[-2:-1].isalnum()):
        return True
    if (_NAMES_SOMEONE.fullmatch(before) and has_code(line)) or (before[-1] == ":" and _LABELLED.match(line)):
        return False
    if line[0] in "+(":
        return True
    is_finished = before[-1] == "." or bool(_ENDS_WITH_VALUE.search(before))
    if _OPENS_WITH_VALUE.match(line):
        return not (_ENDS_WITH_VALUE.search(before.rstrip(".")) or (before[-1] == "." and not has_code(line[:6])))
    if before[-1] in ",;" or (before[-1] == ":" and was_full):
        return was_full or not _OPENS_A_BLOCK.match(ahead) or has_code(before)
    if is_finished:
        return was_full and before[-1] != "." and (line[0].islower() and not has_code(line) and "," in before)
    is_a_heading = line[0].isupper() and _OPENS_A_FIELD.fullmatch(line)
    if is_a_heading or _OPENS_A_FIELD.match(ahead) or is_attribute(re.split(r"[\s:]", line, maxsplit=1)[0]):
        return False
    if not (has_code(before) or ":" in before or ";" in before):  # a title, or a paragraph of prose
        return was_full and line[0].islower() and not has_code(line)
    if line[0].islower():
        return was_full or has_code(before) or bool(_HOLDS_A_LIST.search(before))
    if _HOLDS_A_LIST.match(before) and last_word.istitle() and before[-1] != ":" and "), " in line:
        return True
    if _OWN_LABEL.match(line):
        return was_full and has_code(before) and not _OPENS_A_BLOCK.match(ahead)
    return (
        not _OPENS_A_BLOCK.match(ahead[len(line) + 1 :]) or has_code(line)
        if was_full or re.search("[,;]", before)
        else False
    )


def _mend_word(split: re.Match[str]) -> str:
    start, end = split.groups()
    if end in ("and", "or"):
        return split[0]
    return f"{start}-{end}" if f"{start}-{end}".lower() in _HYPHENATED or not end.islower() else start + end
