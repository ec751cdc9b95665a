"""Decode the same JSON once. A fight reads the same few sheets and rows at every command."""

from collections.abc import Callable
from typing import TypeVar

from pydantic_core import from_json

from bot.storage.memory import Memory
from bot.storage.tables import Data

T = TypeVar("T")

_MOST_BYTES = 8_000_000  # enough for a full fight of the largest sheets that people play
_BYTES_FOR_A_CHARACTER = 4  # of JSON: the text itself, what it decodes to, and the tables worked out from that


def remembered(decode: Callable[[Data], T]) -> Callable[[str], T]:
    """Return a reader of JSON text that keeps its latest values, which must be immutable."""
    memory: Memory[str, tuple[T, int]] = Memory(_MOST_BYTES, lambda kept: 1_000 + _BYTES_FOR_A_CHARACTER * kept[1])

    def read(text: str) -> T:
        if kept := memory.get(text):
            return kept[0]
        value = decode(from_json(text))
        memory.keep({text: (value, len(text))})
        return value

    return read
