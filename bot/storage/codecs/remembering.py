"""Decode the same JSON once. A fight reads the same few sheets and rows at every command."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from pydantic_core import from_json

from bot.storage.tables import Data

T = TypeVar("T")

_LONGEST = 8_000  # characters; with the count below, this bounds the memory
_MOST = 128


def remembered(decode: Callable[[Data], T]) -> Callable[[str], T]:
    """Return a reader of JSON text that keeps its latest values, which must be immutable."""

    def read(text: str) -> T:
        return decode(from_json(text))

    short = lru_cache(maxsize=_MOST)(read)
    return lambda text: short(text) if len(text) <= _LONGEST else read(text)
