"""Read the typed options that any roll can take, wherever it was typed: in a saved roll, a post or a terminal."""

import re
from collections.abc import Iterator
from functools import cache

from core.glossary import bare
from core.notation.phrases import NUMBERS, Topic
from core.notation.syntax import Instruction
from core.notation.typed_options import VISIBILITY, find_options
from core.patterns import lazy_pattern
from core.vocabulary.rolls import ROLLS

_TOPICS: dict[str, Topic] = {
    VISIBILITY: "visibility",
    "fate": "fate",
    "wild": "wild",
    "actions": "actions",
    "times": "times",
}
_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_SECRETS = {"me": "me", "gm": "gm", "dm": "gm", "blind": "blind"}
_VALUE = lazy_pattern(r"\w+")


def option_instructions(source: str, *, has_audience: bool) -> Iterator[Instruction]:
    """Yield an instruction for each such option in plain text. One whose name has a slip in it is not sure."""
    if ":" not in source and "=" not in source:
        return
    for option in find_options(source, _names()):
        topic = _TOPICS[option.name]
        value = _VALUE.match(source, option.value_start)
        readings = _readings(topic, value[0]) if value else ()
        if value and readings and (has_audience or topic != "visibility"):
            span = (option.start, value.end())
            is_sure = len(readings) == 1 and not option.is_misspelt
            yield Instruction(topic, readings, span, span, is_sure, is_option=is_sure)


def asks_for_secrecy(label: str) -> bool:
    """Return whether a label, in plain text, holds the visibility option itself. No other words count there."""
    return any(found.topic == "visibility" for found in option_instructions(label, has_audience=True))


def _readings(topic: Topic, value: str) -> tuple[str | int | bool, ...]:
    """Return what an option's value may mean, or nothing if it is no value of that option."""
    if topic == "visibility":
        secret = _SECRETS.get(ROLLS.english(value))
        if secret:
            return (secret,)
        return () if value == "everyone" else ("me", "gm")  # whatever else it says, it may be asking for secrecy
    if topic in ("fate", "wild"):
        return (_SWITCH[value],) if value in _SWITCH else ()
    if re.fullmatch("[0-9]{1,2}", value):
        return (int(value),)
    return (NUMBERS[value],) if value in NUMBERS else ()


@cache
def _names() -> dict[str, str]:
    return {bare(spelling): name for name in _TOPICS for spelling in (name, *ROLLS.of(name))}
