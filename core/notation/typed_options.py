"""Find the options that were typed as text, as in `4D visibility: me` all in one box. Nothing else looks for them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from core.glossary import bare
from core.notation.spelling import is_one_slip
from core.notation.tokens import label_start
from core.patterns import lazy_pattern

VISIBILITY = "visibility"
_NAME = lazy_pattern(r"(?<![^\W_])([^\W\d]++) *[:=] *")


class TypedOption(NamedTuple):
    """Where an option's name stands, and where its value starts. `name` is the English one."""

    name: str
    start: int
    end: int
    value_start: int
    is_misspelt: bool


def find_options(source: str, names: Mapping[str, str]) -> Iterator[TypedOption]:
    """Yield the options in plain text, with those whose name has a slip in it.

    `names` has the English name for each way to type one, without accents. After a # the text is a label, and only
    `visibility` counts there, so that a secret is never lost in a label.
    """
    label = label_start(source)
    for found in _NAME.finditer(source):
        word = bare(found[1])
        name = names.get(word) or _name_meant(word, names)
        if name and (found.start() < label or name == VISIBILITY):
            yield TypedOption(name, *found.span(1), found.end(), is_misspelt=word not in names)


def _name_meant(word: str, names: Mapping[str, str]) -> str | None:
    if word == "vis" or word.startswith(("visib", "visab")):  # it is long, so it is often cut short or spelt by ear
        return names.get(VISIBILITY)
    return next((name for spelling, name in names.items() if is_one_slip(word, spelling)), None)
