"""Cut typed text into tokens.

What may come next depends on what came before: `x` is a sign after a value, and a sheet's name is a
value only where one is expected. Text that is no token becomes "words" or "stray", never nothing.
"""

import re
from typing import NamedTuple

from core import limits
from core.notation.syntax import Names
from core.patterns import lazy_pattern
from core.text import plain
from core.vocabulary.rolls import BANDS, ROLLS

ANY_DICE = "1d "
"""What to put before some words, to read them as they would be read after a roll."""
_NO_LETTER = r"(?![^\W\d_²³¹⁰-⁹])"
CONDITION = r"(?:[<>]=?|[=≥≤])?[0-9]++"
MODIFIER = rf"(?:kh|kl|k|dh|dl)[0-9]*+|!(?:{CONDITION})?+|(?:ro|rr|cs){CONDITION}"
# W is the German die. It needs a number beside it, since "w/" opens many a label.
_DIE = r"(?:d|(?<=[0-9])w|w(?=[0-9]))"
DICE = (
    rf"(?:(?P<count>[0-9]++)(?P<gap> *+))?{_DIE}(?P<faces>[0-9]++|%|f)?"
    rf"(?:(?(count)(?P<legend>l)(?![0-9])|(?!))|(?P<modifiers>(?:{MODIFIER})*))"
    rf"(?:(?<![a-z])|(?=x|vs|v[0-9])|{_NO_LETTER})"  # or else the letters are part of a word
)
VERY = rf"(?:very|{ROLLS.pattern('very')})"
NOT_AFTER_VERY = "".join(f"(?<!{word} )" for word in ("very", *ROLLS.of("very")))
BAND = (
    rf"(?:(?:{VERY}[ _-]*)?(?:easy|difficult|{BANDS.pattern('easy', 'difficult')})"
    rf"|moderate|heroic|legendary|{BANDS.pattern('moderate', 'heroic', 'legendary')}){_NO_LETTER}"
)
_NUMBER = r"[0-9]++(?!\.[0-9]|[dw](?![a-eg-jm-qs-wyz])| +d(?:[0-9%]|\b))"
BESIDE_A_BAND = rf"(?: *\( *[0-9]++ *\)|(?: *[·:=] *| +){_NUMBER}{_NO_LETTER})"  # as in Moderate (15)
_TERM = rf"(?:{_NUMBER}|{BAND}{BESIDE_A_BAND}?)"
DIFFICULTY = rf"[-+]?{_TERM}(?: *[-+] *{_TERM})*+"
_NAMED_TEST = rf"(?:dc|tn|{ROLLS.pattern('difficulty')}|diff(?:iculty)?)(?: of| {ROLLS.pattern('of')})?"
TEST_WORD = rf"(?:(?:vs|versus|against|v|{ROLLS.pattern('against')})\.?(?: +{_NAMED_TEST})?|{_NAMED_TEST}){_NO_LETTER}"
_SIGN = r"[<>]=?|[=≥≤]"
_OTHER_SIDE = rf"\(*(?:[0-9]++ *\*?)?{_DIE}(?:[0-9%]|(?:f|(?<=[0-9][dw])l)?{_NO_LETTER})"
# These words may be a label's too, so they open a test only before something to measure the roll against.
_MEASURE = rf"(?:[-+]?[0-9]++{_NO_LETTER}|{BAND}(?! +{ROLLS.pattern('armed')})|{_OTHER_SIDE})"
_OPENS_TEST = rf"(?:{TEST_WORD}[ :=]*|(?:{_SIGN}) *)(?={_MEASURE})"
_LAST_BAND = rf"(?={BAND}{BESIDE_A_BAND}?(?: *[-+] *[0-9]+)* *(?:[;#]|$))"
TEST_AHEAD = (
    rf"(?: +(?={_OPENS_TEST}|{NOT_AFTER_VERY}(?={BAND}{BESIDE_A_BAND}){_LAST_BAND})|, *(?={_OPENS_TEST}|{_LAST_BAND}))"
)
_FUNCTION = r"(?:floor|ceil|round|abs) *\("

_REPEATS = lazy_pattern(r"(?P<repeats>[0-9]++ *#)")
_VALUE = lazy_pattern(
    rf"(?P<dice>{DICE})|(?P<number>[0-9]++(?:\.[0-9]++)?)|(?P<sign>[-+])|(?P<open>\(|{_FUNCTION})"
    r"|(?P<end>$)|(?P<stray>.+)",
    re.DOTALL,
)
_AFTER_VALUE = lazy_pattern(
    rf"(?P<sign>[-+])|(?P<times>[*/]|x(?!-[a-ce-z])(?:{_NO_LETTER}|(?=d[0-9%f]|d{_NO_LETTER}|{_FUNCTION})))"
    r"|(?P<end>$)|(?P<close>\))|(?P<tag>\[[^\[\]]*\])|(?P<next>;)"
    rf"|(?P<comma>,(?= *[^\W\d_])(?! *{_OTHER_SIDE}))"
    rf"|(?P<test>(?P<compare>{_OPENS_TEST}|vs{_NO_LETTER}\.?|{_SIGN}|{_LAST_BAND}) *"
    rf"(?:(?P<other_side>(?={_OTHER_SIDE}))|(?P<target>{DIFFICULTY})(?: *\( *{BAND} *\))?)?)"
    rf"|(?P<label>#.*)|(?P<words>(?:(?!{TEST_AHEAD})[^;#])+)|(?P<stray>.)",
    re.DOTALL,
)
_BEFORE_VALUE = {"repeats", "sign", "times", "open", "next"}


class Token(NamedTuple):
    kind: str
    start: int
    end: int
    match: re.Match[str]


_ANYTHING = lazy_pattern(r"(?P<name>.*)", re.DOTALL)


def tokenize(source: str, names: Names) -> list[Token]:
    """Return the tokens of text in its plain form. The last is always "end"."""
    tokens: list[Token] = []
    at = 0
    kind = "next"
    wants_value = True
    while kind != "end":
        while source[at : at + 1].isspace():
            at += 1
        if wants_value:
            match = (
                (name_at(source, at, names) if names else None)
                or (_REPEATS.match(source, at) if kind == "next" else None)
                or _VALUE.match(source, at)
            )
        else:
            match = _AFTER_VALUE.match(source, at)
        assert match is not None
        assert match.lastgroup is not None
        kind = match.lastgroup
        wants_value = kind in _BEFORE_VALUE or (kind == "test" and match["other_side"] is not None)
        tokens.append(Token(kind, at, match.end(), match))
        at = match.end()
    return tokens


def opens_with_dice(text: str) -> bool:
    """Return whether typed text starts as a roll with no name in it does."""
    return tokenize(plain(text[: limits.INPUT_LENGTH]), {})[0].kind in ("dice", "repeats")


def name_at(source: str, at: int, names: Names) -> re.Match[str] | None:
    """Return the longest of these names that stands at a place in plain text."""
    for end in range(min(len(source), at + limits.NAME_LENGTH), at, -1):
        if not source[end : end + 1].isalnum() and source[at:end] in names:
            return _ANYTHING.match(source, at, end)
    return None


def label_start(text: str) -> int:
    """Return the place of the # after which anything is a label, or else the text's length."""
    marks = (
        found.start()
        for found in re.finditer(r"(?:^|;|(?<=[^\W\d]) ) *[0-9]+#(?=\S)|(?:^|;) *[0-9]+ *#|(#)", text)
        if found[1]
    )
    return next(marks, len(text))
