"""Cut tidy lines into pieces: headings, names with codes, and other text."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from core.sheets.stat_blocks.words import CODE, HEADINGS, PIPS, Section

_ANY_HEADING = "|".join(f"(?P<{section}>{words})" for section, words in HEADINGS.items())
_HEADING = re.compile(rf"(?:{_ANY_HEADING})(?: ?: ?|$| (?=\d++(?! ?[dD]\b)(?![dD])))", re.IGNORECASE)
_BREAK = re.compile(r"[(\[]|[)\]]|[,;]|(?<=\d)/(?=[^\W\d_])|\.(?: |$)|(?<=[\ddD)]) ")
_PAIR = re.compile(rf"(?<![^\W_])(?P<code>{CODE}|{PIPS})|(?<=[^\W\d_])(?P<touching>{CODE})|(?P<open>[(\[])")
_MARK = re.compile(r"\((?:a|s|adv|spec)\.?\) ?", re.IGNORECASE)
_WHAT_A_CODE_IS = re.compile(r" (damage|dmg|physical|energy)\.?", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<=\d),\d{3}\b")
_BRACKET = re.compile(r"[()\[\]]")


class Pair(NamedTuple):
    """A name, its code if it has one, and what follows in brackets."""

    name: str
    code: str = ""
    detail: str = ""
    follows_a_code: bool = False  # after a colon or a dash, as in "search 4D: at night +2D"
    is_bracketed: bool = False  # its code was

    def __str__(self) -> str:
        return " ".join(filter(None, [self.name, self.code, self.detail and f"({self.detail})"]))


class Piece(NamedTuple):
    """A pair and what it is. "under" names the attribute that the next skills belong to, or none."""

    kind: Literal[
        "gap", "title", "loose", "field", "verbatim", "under", "attribute", "skill", "stat", "gear", "armor", "ability"
    ]
    pair: Pair = Pair("")


class Statement(NamedTuple):
    """Part of a line. `section` is None where no heading opens it."""

    section: Section | None
    heading: str
    text: str


def statements(line: str) -> Iterator[Statement]:
    """Cut a line before each heading that opens it or follows a finished piece."""
    section: Section | None = None
    heading = ""
    start = 0
    for at in (0, *(end for _, end in _breaks(line))):
        at += line.startswith(" ", at)
        found = _HEADING.match(line, at) if at >= start else None
        if not found or (at and found.end() == len(line) and ":" not in found[0]):
            continue
        if at:
            yield Statement(section, heading, line[start:at].strip(" ,;./"))
        section = next(name for name in HEADINGS if found[name])
        heading = found[section]
        start = found.end()
    yield Statement(section, heading, line[start:].strip(" ,;."))


def items(text: str) -> Iterator[str]:
    """Cut a list at its commas, semicolons and full stops, but not within brackets."""
    start = 0
    for at, end in _breaks(text):
        if (text[at] in ",;" and not _THOUSANDS.match(text, at)) or (text[at] == "." and _ends_sentence(text, at)):
            yield text[start:at].strip()
            start = end
    yield text[start:].strip()


def _ends_sentence(text: str, at: int) -> bool:
    """Tell a full stop from an abbreviation's, and from a stray one between a name and its code."""
    word = text[max(0, at - 5) : at]
    after = text[at + 2 : at + 3]
    return not text[at - 1].islower() or (len(word) == 5 and word.isalpha() and after.isalpha())


def pairs_in(text: str) -> list[Pair]:
    return [pair for item in items(text) for pair in _pairs(item)]


def _pairs(item: str) -> Iterator[Pair]:
    """Yield each name and code in one item of a list. Brackets before a code belong to the name."""
    item = _MARK.sub("", item)
    start = 0
    at = 0
    name = ""
    detail = ""
    while found := _PAIR.search(item, at):
        follows_a_code = bool(start) and item[start : start + 2].lstrip().startswith((":", "-"))
        name = " ".join(filter(None, [name, item[start : found.start()].strip(" :=-.")]))
        if found["open"]:
            more, start = _bracketed(item, found.start())
            at = start
            if detail or not name:
                yield Pair(name, "", detail or more)
                name = ""
                detail = more if detail else ""
            else:
                detail = more
            continue
        code = found["code"] or found["touching"]
        start = found.end()
        if detail:
            name = f"{name}: {detail}"
            detail = ""
        if item[start : start + 2].lstrip().startswith(("(", "[")):
            detail, start = _bracketed(item, start + (item[start] == " "))
        if not detail and (what := _WHAT_A_CODE_IS.fullmatch(item, start)):
            detail = what[1]
            start = len(item)
        yield Pair(name.removeprefix("and "), code, detail, follows_a_code)
        name = ""
        detail = ""
        at = start
    rest = item[start:].strip(" :=-.")
    if detail or name:
        yield Pair(name, "", detail)
    if rest:
        yield Pair(rest, "", "")


def _bracketed(text: str, opening: int) -> tuple[str, int]:
    """Return what a bracket holds, and where the text goes on. One that never closes holds the rest."""
    depth = 0
    for bracket in _BRACKET.finditer(text, opening):
        depth += 1 if bracket[0] in "([" else -1
        if not depth:
            return text[opening + 1 : bracket.start()].strip(), bracket.end()
    return text[opening + 1 :].strip(), len(text)


def _breaks(text: str) -> Iterator[tuple[int, int]]:
    """Yield the span of each place outside brackets where a piece may end."""
    last_close = max(text.rfind(")"), text.rfind("]"))
    depth = 0
    for found in _BREAK.finditer(text):
        if found[0] in "([":
            depth += found.start() < last_close
        elif found[0] in ")]":
            depth = max(0, depth - 1)
        elif not depth:
            yield found.span()
