"""Cut typed text into tokens.

What may come next depends on what came before: `x` is a sign after a value, and a sheet's name is a
value only where one is expected. Text that is no token becomes "words" or "stray", never nothing.
"""

import re
from typing import NamedTuple

from core import limits
from core.notation.syntax import Names

_NO_LETTER = r"(?![^\W\d_²³¹⁰-⁹])"
CONDITION = r"(?:[<>]=?|[=≥≤])?[0-9]++"
MODIFIER = rf"(?:kh|kl|k|dh|dl)[0-9]*+|!(?:{CONDITION})?+|(?:ro|rr|cs){CONDITION}"
DICE = (
    rf"(?:(?P<count>[0-9]++)(?P<gap> *+))?d(?P<faces>[0-9]++|%|f)?(?P<modifiers>(?:{MODIFIER})*)"
    rf"(?:(?<![a-z])|(?=x|vs)|{_NO_LETTER})"  # or else the letters are part of a word
)
_FUNCTION = r"(?:floor|ceil|round|abs) *\("

_REPEATS = re.compile(r"(?P<repeats>[0-9]++ *#)")
_VALUE = re.compile(
    rf"(?P<dice>{DICE})|(?P<number>[0-9]++(?:\.[0-9]++)?)|(?P<sign>[-+])|(?P<open>\(|{_FUNCTION})"
    r"|(?P<end>$)|(?P<stray>.+)",
    re.DOTALL,
)
_AFTER_VALUE = re.compile(
    rf"(?P<sign>[-+])|(?P<times>[*/]|x(?!-[a-ce-z])(?:{_NO_LETTER}|(?=d[0-9%f]|d{_NO_LETTER}|{_FUNCTION})))"
    r"|(?P<end>$)|(?P<close>\))|(?P<tag>\[[^\[\]]*\])|(?P<next>;)"
    rf"|(?P<test>(?P<compare>vs{_NO_LETTER}\.?|[<>]=?|[=≥≤]) *"
    rf"(?P<target>[-+]?[0-9]++(?!\.[0-9])|(?:(?:very +)?(?:easy|difficult)|moderate|heroic|legendary){_NO_LETTER})?)"
    r"|(?P<label>#.*)|(?P<words>[^;#]+)",
    re.DOTALL,
)
_BEFORE_VALUE = {"repeats", "sign", "times", "open", "next"}


class Token(NamedTuple):
    kind: str
    start: int
    end: int
    match: re.Match[str]


_ANYTHING = re.compile(r"(?P<name>.*)", re.DOTALL)


def tokenize(source: str, names: Names) -> list[Token]:
    """Return the tokens of text in its plain form. The last is always "end"."""
    tokens: list[Token] = []
    at = 0
    kind = "next"
    while kind != "end":
        while source[at : at + 1].isspace():
            at += 1
        if kind in _BEFORE_VALUE:
            match = (
                (_name(source, at, names) if names else None)
                or (_REPEATS.match(source, at) if kind == "next" else None)
                or _VALUE.match(source, at)
            )
        else:
            match = _AFTER_VALUE.match(source, at)
        assert match is not None
        assert match.lastgroup is not None
        kind = match.lastgroup
        tokens.append(Token(kind, at, match.end(), match))
        at = match.end()
    return tokens


def _name(source: str, at: int, names: Names) -> re.Match[str] | None:
    for end in range(min(len(source), at + limits.NAME_LENGTH), at, -1):
        if source[at:end] in names and not source[end : end + 1].isalnum():
            return _ANYTHING.match(source, at, end)
    return None
