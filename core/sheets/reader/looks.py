"""Tell a name's kind by how it is written: as the block's own attributes are, or as its skills."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from core.sheets.reader.labels import is_skill
from core.sheets.reader.records import Record


class _Look(NamedTuple):
    case: str
    section: str
    opens: str = ""  # the mark of the line that it is first in
    indent: int = 0


class Looks:
    def __init__(self, records: Sequence[Record]) -> None:
        attributes = [at for at, record in enumerate(records) if record.role == "attribute"]
        skills = [at for at, record in enumerate(records) if _is_standard(record)]
        self._of_attributes = Counter(_look(records[at]) for at in attributes if len(attributes) > 1)
        self._first = records[attributes[0]] if attributes else None
        headings = [at for at, record in enumerate(records) if record.role == "under" and record.section == "skills"]
        self._opens_the_skills = records[headings[0] + 1 :][:1] if len(headings) == 1 else ()
        self._of_skills = Counter(_look(records[at]) for at in skills)
        self._are_skills_in_brackets = sum(_lists_skills(records[at]) for at in attributes) > 1
        is_a_list = len(attributes) > 2 and not any(at < attributes[-1] for at in skills)
        self._in_the_list = set(map(id, records[attributes[0] : attributes[-1]] if is_a_list else ()))

    def is_an_attributes(self, record: Record) -> bool:
        """Return whether some attribute has this record's look, while skills have another or stand elsewhere."""
        look = _look(record)
        if look not in self._of_attributes:
            return False
        if self._are_skills_in_brackets and look.opens:
            return True
        if _is_standard(record):
            return record.section == "attributes" and self._of_skills[look] == 1 < self._of_skills.total()
        return not self._of_skills[look] or id(record) in self._in_the_list

    def is_only_a_skills(self, record: Record) -> bool:
        return _look(record) in self._of_skills.keys() - self._of_attributes.keys()

    def is_a_skills(self, record: Record) -> bool:
        """Return whether an attribute's name opens the list of skills, or has their look and no other attribute's."""
        look = _look(record)
        is_alone = self._of_attributes[look] == 1 and len(self._of_attributes) == 2 < self._of_attributes.total() - 1
        is_like_them = is_alone and look.case != "upper" and self._of_skills[look] > 0
        return record is not self._first and (is_like_them or record in self._opens_the_skills)


def _look(record: Record) -> _Look:
    case = "upper" if record.name.isupper() else "title" if record.name[:1].isupper() else "lower"
    if not record.starts_line or record.after:
        return _Look(case, record.section)
    return _Look(case, record.section, record.opens.text or "line", record.opens.indent)


def _is_standard(record: Record) -> bool:
    return record.role == "skill" and is_skill(record.name, record.language)


def _lists_skills(record: Record) -> bool:
    return any((a.kind, b.kind) == ("word", "code") for token in record.value[1:] for a, b in pairwise(token.inner))
