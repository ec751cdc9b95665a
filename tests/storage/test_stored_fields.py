"""The names and defaults of stored records are the stored format.

After adding a field, list it with `uv run python -m tests.storage.test_stored_fields`.
"""

import dataclasses
import typing
from pathlib import Path

from bot.storage.codecs.converter import OUTCOMES
from core import Character, DieCode
from core.combat.records import Exchange, Fighter, NamedRoll
from core.notation.requests import Options, Request

LISTED = Path(__file__).with_name("stored-fields.txt")
WITH_A_FORM_OF_THEIR_OWN = (Character, DieCode, NamedRoll, Request)


def defaults_of(record):
    if dataclasses.is_dataclass(record):
        return {field.name: field.default for field in dataclasses.fields(record)}
    return {name: record._field_defaults.get(name, dataclasses.MISSING) for name in record._fields}


def stored_fields(kind):
    """Yield a line for each field of a record, and of every record in it."""
    for inner in typing.get_args(kind):
        yield from stored_fields(inner)
    is_a_record = isinstance(kind, type) and (dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"))
    if is_a_record and kind not in WITH_A_FORM_OF_THEIR_OWN:
        hints = typing.get_type_hints(kind)
        for name, default in defaults_of(kind).items():
            yield f"{kind.__name__}.{name}" + ("" if default is dataclasses.MISSING else f" = {default!r}")
            yield from stored_fields(hints[name])


def every_field():
    return sorted({line for kind in (Exchange, Fighter, Options, *OUTCOMES.values()) for line in stored_fields(kind)})


def test_no_stored_field_has_changed_its_name_or_its_default():
    assert every_field() == LISTED.read_text("utf-8").splitlines()


if __name__ == "__main__":
    LISTED.write_text("\n".join(every_field()) + "\n", "utf-8")
