"""Autocomplete shows `dodge · 4D`, and Discord may send that back in place of `dodge`."""

import re

from core.notation.syntax import Names
from core.patterns import lazy_pattern
from core.text import fold

SEPARATOR = " · "
_HINTED = lazy_pattern(
    rf"(?P<name> *(?:[^\W\d_]|[0-9.]+(?:mm|cm|ga|-[a-z]{{3}}))[^#;]*?){SEPARATOR}(?P<rest>.*)", re.DOTALL
)
_CODE = lazy_pattern(r"(?:[0-9]+D(?:[-+][0-9]+(?![0-9]*[dD]))?|[-+][0-9]+)(?![^\W_])")


def without_hint(text: str, names: Names) -> str:
    """Return a roll without the hint after its opening name. Whatever was typed after the hint stays."""
    found = _HINTED.fullmatch(text) if SEPARATOR in text else None
    if not found:
        return text
    name, rest = found.groups()
    meaning = names.get(fold(name))
    if meaning and rest.startswith(meaning.hint) and not rest[len(meaning.hint) :][:1].isalnum():
        return name + rest[len(meaning.hint) :]
    code = _CODE.match(rest)  # the sheet has changed since, or this is another
    return name + rest[code.end() :] if code and not (meaning and meaning.saved) else text
