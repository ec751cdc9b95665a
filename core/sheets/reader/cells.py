"""A value under a key or a column's head, as the doors for tables and structured files find it."""

import re
from collections.abc import Iterator
from typing import cast, get_args

from core.sheets.reader.labels import GEAR, LABELS, Field, Section, attribute_named, is_skill, key_of, term_of
from core.sheets.reader.layout import laid_out
from core.sheets.reader.markup import lines_of
from core.sheets.reader.prose import prose_records
from core.sheets.reader.records import Record, Role
from core.sheets.reader.tokens import CODES, Token, codes_in


def tokens_of(cell: str) -> list[Token]:
    return laid_out(lines_of(cell))[1:]


def is_code(cell: str) -> bool:
    return len(cell) < 20 and [token.kind in CODES for token in tokens_of(cell)] == [True]


def in_words(key: str) -> str:
    """Return a program's key, such as melee_combat or meleeCombat, as words."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|[_*]", " ", key).split())


def label_of(key: str) -> str | None:
    """Return what a key is known to be. A footnote's number is no part of it, and dexterity_skills are skills."""
    key = key_of(term_of(re.sub(r"\(.{0,9}\)", "", key)))
    return LABELS.get(key) or ("attribute" if attribute_named(key) else "skills" if key.endswith("skills") else None)


def cell_records(key: str, cell: str, section: Section = "codes") -> Iterator[Record]:
    name = in_words(key)
    label = label_of(key)
    value = tokens_of(cell)
    if not value:
        return
    if label in ("attribute", "stat") and section != "skills":
        yield Record(cast(Role, label), name, value, section)
    elif label in get_args(Section) or not name:
        if label:
            yield Record("under", "")
        yield from prose_records(value, cast(Section, label or section))
    elif section in GEAR:
        yield Record("gear", name, [Token("colon", ":"), *value], section)
    elif is_code(cell) and (label in (None, "static", "attribute", "stat") or is_skill(name)):
        yield Record("skill", name, value, section)
    elif label in get_args(Field):
        yield Record(cast(Role, label), re.sub(r" ?\(.*", "", name), value)
    elif codes_in(value[1:]):
        yield Record("under", "")
        yield from prose_records(laid_out(lines_of(cell)))
    else:
        yield Record("loose", name, value)
