"""Keep what was used last, within a bound on memory."""

from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memory(Generic[Key, Value]):
    """The values that were used last, up to about so many bytes."""

    def __init__(self, most_bytes: int, size: Callable[[Value], int]) -> None:
        self._room = most_bytes
        self._size = size
        self._kept: OrderedDict[Key, Value] = OrderedDict()
        self.changes = 0

    def get(self, key: Key) -> Value | None:
        value = self._kept.get(key)
        if value is not None:
            self._kept.move_to_end(key)
        return value

    def keep(self, found: Mapping[Key, Value]) -> None:
        for key, value in found.items():
            self._drop(key)
            self._kept[key] = value
            self._room -= self._size(value)
        while self._room < 0:
            self._drop(next(iter(self._kept)))

    def forget(self, key: Key) -> None:
        self.changes += 1
        self._drop(key)

    def _drop(self, key: Key) -> None:
        if key in self._kept:
            self._room += self._size(self._kept.pop(key))
