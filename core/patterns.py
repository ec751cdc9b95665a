"""Regular expressions that cost nothing until they are used. Most are for mistakes, which a usual roll never meets."""

import re
from typing import Any, cast


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self._source = source
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, found)  # so that this is not called for that name again
        return found


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Return what works like `re.compile(source, flags)`, but is compiled on its first use."""
    return cast(re.Pattern[str], _Lazy(source, flags))
