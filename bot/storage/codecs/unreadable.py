"""Keep a row that cannot be decoded from failing anyone but its owner."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bot.model.errors import Unreadable

log = logging.getLogger(__name__)
Row = TypeVar("Row")
T = TypeVar("T")
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


@contextmanager
def decoding(what: str) -> Iterator[None]:
    """Turn whatever goes wrong in decoding something into `Unreadable`."""
    try:
        yield
    except _DAMAGE as error:
        _log_damage(what, error)
        raise Unreadable(what) from None


def each_readable(what: str, decode: Callable[[Row], T], rows: Iterable[Row]) -> list[T]:
    """Decode rows, leaving out any that cannot be."""
    found = []
    for row in rows:
        try:
            found.append(decode(row))
        except (*_DAMAGE, Unreadable) as error:
            _log_damage(what, error)
    return found


def _log_damage(what: str, error: Exception) -> None:
    log.warning("A stored %s cannot be read (%s)", what, type(error).__name__)
