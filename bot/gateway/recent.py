"""What is worth remembering for a few minutes, and nothing may depend on."""

import time
from collections import OrderedDict
from typing import Generic, TypeVar

Value = TypeVar("Value")
_SECONDS = 14 * 60  # an interaction's token lasts fifteen
_MOST = 1_000


class Recent(Generic[Value]):
    def __init__(self) -> None:
        self._kept: OrderedDict[int, tuple[float, Value]] = OrderedDict()

    def put(self, key: int, value: Value) -> None:
        self._kept[key] = (time.perf_counter() + _SECONDS, value)
        self._kept.move_to_end(key)
        self._trim()

    def get(self, key: int) -> Value | None:
        self._trim()
        return self._kept[key][1] if key in self._kept else None

    def drop(self, key: int) -> None:
        self._kept.pop(key, None)

    def _trim(self) -> None:
        now = time.perf_counter()
        while self._kept and (len(self._kept) > _MOST or next(iter(self._kept.values()))[0] < now):
            self._kept.popitem(last=False)
