"""Find a character's name among its records, and tell whether that is a guess."""

import re
from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from core import limits
from core.sheets.reader.labels import LABELS, is_skill, key_of, term_of
from core.sheets.reader.records import Record
from core.sheets.reader.tokens import Token, codes_in, spelled, text_of

_CITATION = re.compile(
    r" ?[(\[][^()\[\]]{0,80}(?:\d|\b(?:pg?|pp|page|source|edit)\b)[^()\[\]]{0,80}[)\]]$", re.IGNORECASE
)
# A bullet, or a section's number. That has a dot in it, where a droid's "R2" has none.
_BEFORE_IT = re.compile(r"^(?:[^\w(\['‘“„¡¿]++|[A-Z0-9]{1,2}(?:\.[0-9]{1,2})++ - )*+")
_NOT_A_NAME = re.compile(
    r": .|[!?]$|(?-i: [a-z]\S*){4}|\b(?:physical|mental|social|values|report|sheet|export|table|statistics|stats"
    r"|stat block|skills|template|typical)$|\.(?:jpe?g|png|gif|webp)$"
    r"|^(?:general|overview|introduction|summary|contents|profile|example)$",
    re.IGNORECASE,
)
_AS_GOOD_AS_A_NAME = ("craft", "model", "template", "archetype", "charactertype", "title")


class Title(NamedTuple):
    """A name, and the place of the record that it has used up, if any."""

    name: str
    at: int | None = None
    is_guess: bool = False


def title_in(records: Sequence[Record], first: int, second: Token | None) -> Title:
    """Return the labelled name, or else the first heading or line before the `first` code, or else a type.

    `second` opens the next character's name.
    """
    if labelled := [at for at, record in enumerate(records) if record.role == "name" and title_of(record)]:
        return _taken(records, labelled[0], is_guess=False)
    lines = {at: name for at in range(first) if (name := title_of(records[at]))}
    job = next((at for at, record in enumerate(records) if record.role == "occupation" and record.value), None)
    if job is not None and not any(at <= job or _stands_out(records[at]) for at in lines):
        has_a_heading = records[0].role in ("loose", "description")
        is_guess = has_a_heading or key_of(records[job].term) not in _AS_GOOD_AS_A_NAME
        return _fitted(Title(spelled(records[job].value), is_guess=is_guess))
    if not lines:
        return Title("")

    def unlikeliness(at: int) -> tuple[bool, bool, bool, int]:
        opens = records[at].opens
        is_peer = second is not None and second.kind == "heading" and opens.text == second.text
        return records[at].role != "title", not is_peer, opens.kind != "heading", -at if is_peer else at

    best = min(lines, key=unlikeliness)
    prose = [at for at in range(best + 1, first) if records[at].role == "loose" and records[at].ends_sentence]
    below = [at for at in lines if prose and at > prose[-1] and _is_in_capitals(lines[at])]
    if below and records[best].role != "title":  # what is above the prose is the whole text's
        return _taken(records, min(below, key=unlikeliness), is_guess=True)
    record = records[best]
    after = records[best + 1 : first][:1]
    is_cut = any(one.role == "description" and not one.starts_line for one in after)  # "Natural" of "Natural Range:"
    others = (name for at, name in lines.items() if at > best or unlikeliness(best)[1])
    rivals = {key_of(name) for name in others if _is_in_capitals(name)} - {key_of(lines[best])}
    has_a_rival = record.role != "title" and bool(rivals)
    return _taken(records, best, is_guess=(record.role == "loose" and is_cut) or has_a_rival or ": " in _words(record))


def title_of(record: Record) -> str:
    """Return the name that a record could give, or nothing."""
    if record.role == "name":
        return text_of(record.value) if len(record.value) <= 1 else _CITATION.sub("", spelled(record.value))
    if record.role == "occupation" and record.opens.kind == "heading":
        return spelled(record.value)
    is_a_line = record.role in ("loose", "gear") and record.starts_line and not codes_in(record.value)
    if not (is_a_line or record.role == "title") or (record.role != "title" and record.name):
        return ""
    words = _words(record)
    if record.opens.kind == "heading" and not words.rpartition(": ")[2].islower():
        words = words.rpartition(": ")[2]  # "Example: Marsh Heron"
    if words.endswith(")") and (words[limits.NAME_LENGTH :] or _NOT_A_NAME.search(words)):
        words = words.rpartition("(")[0].strip()  # a remark is no part of it
    is_a_sentence = not _stands_out(record) and record.ends_sentence
    is_name = len(words) <= limits.NAME_LENGTH and any(map(str.isalpha, words)) and not is_skill(words)
    is_a_blank_field = LABELS.get(key_of(term_of(words))) in ("stat", "measure", "detail")
    is_name = is_name and not is_a_blank_field
    is_name = is_name and not (words.startswith("(") and words.endswith(")"))  # only a remark
    is_name = is_name and not (words[:1].islower() and record.opens.kind == "line")  # the end of a wrapped sentence
    return words if is_name and not (is_a_sentence or _NOT_A_NAME.search(words)) else ""


def _words(record: Record) -> str:
    """Return a line less any citation, and less a tagline after a dash: "Ula Venn - disgraced ferry pilot"."""
    if record.role == "occupation":
        return ""
    words = _BEFORE_IT.sub("", _CITATION.sub("", record.words).strip("[] "))
    name, *rest = re.split(" --? ", words, maxsplit=1)
    is_a_tagline = "(" not in name and any(word.islower() and word.isalpha() for part in rest for word in part.split())
    return name if is_a_tagline else words


def _stands_out(record: Record) -> bool:
    return record.role == "title" or record.opens.kind == "heading"


def _is_in_capitals(words: str) -> bool:
    """Return whether a line is written as names are."""
    return all(not word.islower() or len(word) < 4 for word in words.split())


def _taken(records: Sequence[Record], at: int, *, is_guess: bool) -> Title:
    """A line with more than a name in it is kept, as a note."""
    name = title_of(records[at])
    has_more = records[at].role != "name" and " - " in records[at].words.replace("--", "-").partition(name)[2][:3]
    return _fitted(Title(name, None if has_more else at, is_guess))


def _fitted(title: Title) -> Title:
    """A name that is too long is cut at a word, and its line is kept."""
    if len(title.name) <= limits.NAME_LENGTH:
        return title
    return Title(wrap(title.name, limits.NAME_LENGTH)[0], is_guess=True)
