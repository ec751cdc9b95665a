"""The one error that bad input raises."""

from collections.abc import Iterable
from typing import Any, Self

Span = tuple[int, int]


class Fix(str):
    """Text to put in a mistake's place. `says` is what that will do, in final terms.

    Unlike a guess that is plain text, it may change a number that was typed.
    """

    says: str

    def __new__(cls, text: str, says: str = "") -> Self:
        fix = super().__new__(cls, text)
        fix.says = says or text
        return fix


class DiceError(ValueError):
    """A mistake in plain words. `span` is where it lies in `text`, and `fixes` are what was probably meant."""

    def __init__(self, message: str, text: str = "", span: Span | None = None, fixes: Iterable[str] = ()) -> None:
        self.reason = message
        self.fixes = tuple(dict.fromkeys(fixes))
        self.message = f"{message} Did you mean {' or '.join(self.fixes)}?" if self.fixes else message
        self.text = text
        self.span = span or (0, len(text))
        super().__init__(self.message)

    def __reduce__(self) -> tuple[Any, ...]:
        """Let it be pickled whole, whatever arguments its own kind takes."""
        return _blank_error, (type(self), self.message), vars(self)

    def with_fixes(self, fixes: Iterable[str]) -> Self:
        return type(self)(self.reason, self.text, self.span, fixes)

    def pointer(self, width: int = 72) -> str:
        """Return the text around the mistake with carets beneath it, or nothing if there is no text."""
        if not self.text.strip():
            return ""
        start, end = self.span
        left = max(0, min(start - width // 2, len(self.text) + 1 - width))
        shown = "".join(c if c.isprintable() else " " for c in self.text[left : left + width])
        before = "…" if left > 0 else ""
        after = "…" if left + width < len(self.text) else ""
        carets = "^" * max(1, min(end, left + width) - start)
        return f"{before}{shown}{after}\n{' ' * (len(before) + start - left)}{carets}"


def _blank_error(kind: type[DiceError], message: str) -> DiceError:
    return ValueError.__new__(kind, message)


class Undecided(DiceError):
    """An option that was left out is needed after all. The fixes are what it could be.

    With `by_button`, the option only carries the answer, and its name would mislead.
    """

    def __init__(self, message: str, option: str, fixes: Iterable[str] = (), *, by_button: bool = False) -> None:
        super().__init__(message, fixes=fixes)
        self.by_button = by_button
        self.option = option
