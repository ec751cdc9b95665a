"""Read look-alike characters as their plain forms, and print counts and chances."""

from collections.abc import Iterable
from difflib import get_close_matches
from fractions import Fraction

_PLAIN: dict[int, str | int] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **str.maketrans("−–—‐‑➖➕×✖÷➗’", "------+**//'"),
    **dict.fromkeys(map(ord, "\t\n\r\v\f\xa0\u2007\u2009\u202f\u3000"), " "),
}


def plain(text: str) -> str:
    """Return the text in lower case and plain forms. Its length is kept, so a span fits both."""
    if text.isascii() and text.isprintable():
        return text.lower()
    return text.translate(_PLAIN).replace("İ", "i").lower()


def fold(name: str) -> str:
    """Return the form in which names are compared."""
    return " ".join(plain(name).split())


def near_names(name: str, names: Iterable[str]) -> list[str]:
    """Return the few names that someone may have meant: those that hold what they typed, or else the most alike."""
    known = {fold(other): other for other in names}
    holding = [key for key in known if f" {fold(name)}" in f" {key}"]
    return [known[key] for key in holding[:6] or get_close_matches(fold(name), known, n=2)]


def counted(number: int, one: str, many: str) -> str:
    """Return "1 roll" or "1,200 rolls"."""
    return f"{number:,} {one if number == 1 else many}"


def percent(chance: Fraction, places: int = 1) -> str:
    """Return a chance as a percentage, which reads 0% or 100% only where that is exact."""
    if chance.denominator == 1:
        return f"{100 * chance}%"
    step = 10.0**-places
    value = float(chance) * 100
    if value < step:
        return f"<{step:.{places}f}%"
    if value > 100 - step:
        return f">{100 - step:.{places}f}%"
    return f"{value:.{places}f}%"
