"""Tell which line of a page names a character, by how the page sets it off."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from core import limits
from core.sheets.reader.labels import LABELS, NUMBERED, is_skill, key_of, term_of
from core.sheets.reader.layout import laid_out
from core.sheets.reader.markup import BOLD
from core.sheets.reader.prose import prose_records
from core.sheets.reader.records import Record
from core.sheets.reader.tokens import codes_in, is_blank, spelled

_CITATION = re.compile(
    r" ?[(\[][^()\[\]]{0,80}(?:\d|\b(?:pg?|pp|page|source|edit)\b)[^()\[\]]{0,80}[)\]]$", re.IGNORECASE
)
# A bullet, or a section's number. That has a dot in it, where a droid's "R2" has none.
_BEFORE_IT = re.compile(r"^(?:[^\w(\['‘“„¡¿]++|[A-Z0-9]{1,2}(?:\.[0-9]{1,2})++ - )*+")
_NOT_A_NAME = re.compile(
    r": .|[!?]$|(?-i: [a-z]\S*){4}|\b(?:physical|mental|social|values|report|sheet|export|table|statistics|stats"
    r"|stat block|skills|template|typical)$|\.(?:jpe?g|png|gif|webp)$"
    r"|^(?:general|overview|introduction|summary|contents|profile|example)$|^\(.*\)$",
    re.IGNORECASE,
)
_HEADING = re.compile(r"[\s>]*+([#=]++)")
_SENTENCE = re.compile(r"(?:\S+ ){3}.*[.!?]\W*$|.{100}")
_HEADS_OF_COLUMNS = re.compile(r'(?:"?\w[^\d:;|\t]*+[;|\t] *+){2,}"?\w[^\d:;|\t]*+')
_LONGEST_LOOK = 200  # characters of a line


class Mark(IntEnum):
    """How a line is set off, the weakest first."""

    NONE = 0
    GAP = 1  # by a blank line or a rule above it, or by being in bold
    HEADING = 2
    RUN_IN = 3  # it leads straight into the codes, as in "Bear: Agility 3D"
    LABEL = 4  # "Name: Bear"


class Title(NamedTuple):
    """A line with which a character may start. One such as "Type: Scout" has no `name`."""

    at: int
    mark: Mark
    name: str = ""
    is_guess: bool = False


def titles_between(lines: Sequence[str], start: int, end: int) -> list[Title]:
    """Return the lines from `start` that could open the character whose codes begin at `end`, in their order."""
    found = []
    level = 99  # only a heading that the codes stand under counts
    for at in reversed(range(start, end + 1)):
        its_level = level_of(lines[at])
        if (not its_level or its_level < level) and (title := _title_at(lines, at, end)):
            found.append(title)
        level = min(level, its_level or level)
    return found[::-1]


def best_of(titles: Sequence[Title], lines: Sequence[str], end: int) -> Title | None:
    """Return the title that is set off most. It is a guess if another line below it reads like a name too."""
    if not titles:
        return None
    best = max(titles, key=lambda title: (title.mark > Mark.GAP or not title.name.islower(), title.mark, title.at))
    if best.mark == Mark.LABEL:
        return best
    if best.mark == Mark.RUN_IN:
        return _run_in_or_above(best, titles, lines)
    plain = [title for title in titles if title.mark <= Mark.GAP and is_in_capitals(title.name)]
    prose = [at for at in range(best.at + 1, end) if _SENTENCE.match(lines[at])]
    below = [title for title in plain if prose and title.at > prose[-1] and title.name]
    if below:  # what is above the prose is the whole text's
        return max(below, key=lambda title: title.mark)._replace(is_guess=True)
    for title in reversed([title for title in titles if title.at < best.at and title.mark == best.mark == Mark.GAP]):
        if any(re.search(r"[:\d]", line) or _SENTENCE.match(line) for line in lines[title.at + 1 : best.at]):
            break
        if not title.name.islower() or best.name.islower():
            best = title  # of two that follow each other, the second is a subtitle
    has_a_rival = any(
        title.name[:1].isupper() and title.at >= best.at - 1 and key_of(title.name) != key_of(best.name)
        for title in plain
    )
    return best._replace(is_guess=bool(best.name) and has_a_rival)


def _run_in_or_above(run_in: Title, titles: Sequence[Title], lines: Sequence[str]) -> Title:
    """A line such as "Core traits:" also leads into the codes. The name then stands above it, with nothing between."""
    above = next((title for title in reversed(titles) if title.at < run_in.at and title.mark and title.name), None)
    between = lines[above.at + 1 : run_in.at] if above else ()
    if not above or any(map(_SENTENCE.match, between)):
        return run_in
    is_one_paragraph = not any(map(is_blank, between)) and above.mark == Mark.GAP
    return (above if is_one_paragraph else run_in)._replace(is_guess=True)


def level_of(line: str) -> int:
    """Return the level of a heading, or 0 for any other line."""
    found = _HEADING.match(line)
    return len(found[1]) if found and not is_blank(line) else 0


def name_in(record: Record) -> str:
    """Return a record's words if they could be a name, less any citation or tagline."""
    if record.role not in ("loose", "gear") or record.name or codes_in(record.value):
        return ""
    words = _BEFORE_IT.sub("", _CITATION.sub("", record.words).strip("[] "))
    name, *rest = re.split(" --? ", words, maxsplit=1)
    if "(" not in name and any(
        word.islower() and word.isalpha() and word != "etc" for part in rest for word in part.split()
    ):
        words = name  # "Ula Venn - disgraced ferry pilot"
    if record.opens.kind == "heading" and not words.rpartition(": ")[2].islower():
        words = words.rpartition(": ")[2]  # "Example: Marsh Heron"
    if words.endswith(")") and (len(words) > limits.NAME_LENGTH or _NOT_A_NAME.search(words)):
        words = words.rpartition("(")[0].strip()  # a remark is no part of it
    if len(words) > limits.NAME_LENGTH or not any(map(str.isalpha, words)) or _NOT_A_NAME.search(words):
        return ""
    is_a_blank_field = LABELS.get(key_of(term_of(words))) in ("stat", "measure", "detail")
    return "" if is_skill(words) or is_a_blank_field else words


def without_citation(name: str) -> str:
    return _CITATION.sub("", name)


def is_in_capitals(words: str) -> bool:
    """Return whether a line is written as names are."""
    return all(not word.islower() or len(word) < 4 for word in words.split())


def _title_at(lines: Sequence[str], at: int, end: int) -> Title | None:
    line = lines[at]
    records = [] if is_blank(line) else prose_records(laid_out([line[:_LONGEST_LOOK]]))
    if not records:
        return None
    first = records[0]
    if any(record.role == "name" for record in records) or key_of(line) == "name":
        return Title(at, Mark.LABEL)
    if _HEADS_OF_COLUMNS.fullmatch(line.strip("| ")):
        return None
    is_after_a_gap = not at or is_blank(lines[at - 1]) or line.startswith(BOLD) or bool(level_of(lines[at - 1]))
    mark = Mark.HEADING if level_of(line) else Mark.GAP if is_after_a_gap else Mark.NONE
    if first.role == "occupation":
        return Title(at, mark, spelled(first.value) if mark == Mark.HEADING else "")
    is_a_row_of_fields = ":" in line and any(record.role in NUMBERED for record in records[1:2])
    name = "" if is_a_row_of_fields else name_in(first)
    if name and at == end - 1 and line.removeprefix(BOLD).rstrip().endswith((":", f":{BOLD}")) and not level_of(line):
        return Title(at, Mark.RUN_IN, name)
    is_the_end_of_a_sentence = mark == Mark.NONE and name[:1].islower()
    if not name or is_the_end_of_a_sentence or (first.ends_sentence and mark != Mark.HEADING):
        return None
    return Title(at, mark, name)
