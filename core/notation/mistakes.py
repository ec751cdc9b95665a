"""Say what is wrong with text that is nearly a roll, and what was probably meant."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches

from core import limits
from core.errors import DiceError
from core.notation.syntax import Names
from core.notation.tokens import DICE, MODIFIER, Token

_STARTS_WITH_DICE = re.compile(DICE)
_STARTS_WITH_MODIFIER = re.compile(rf"(?:{MODIFIER})+(?![^\W\d_])")
_FOREIGN_MODIFIER = re.compile(r"(d|r|e)([<>]?=?[0-9]*)(?![^\W\d_])")
_DICE_IN_WORDS = re.compile(r"(?<![^\W_])(?:\d+d(?:\d|%|f?\b|k[hl\d]|x\d)|d(?:\d|%|f\b))|[-+] *d\b(?<![^\W_]-d)")
_SUM_IN_WORDS = re.compile(r"(?:[-+*/]|\bx) *[\d²³¹⁰-⁹]")
_TEST_IN_WORDS = re.compile(
    r"(?:\bvs\.?|[<>]=?|[=≥≤]) *(?:-?\d+|(?:very )?(?:easy|difficult)|moderate|heroic|legendary)"
)
_WORD_AFTER_DICE = re.compile(r"(\d*d\d+\S*) +([^\W\d_][^-+;#\[\]\d]*?)(?= *(?:[-+;]|$))", re.IGNORECASE)
_NAME = re.compile(r"[^-+*;#()\[\]<>=]*?(?= vs\b|$|[-+*;#()\[\]<>=])")


@dataclass(frozen=True)
class Typed:
    """The text as typed, and its plain form, which has the same length."""

    text: str
    source: str

    def error(self, message: str, start: int, end: int, *instead: str) -> DiceError:
        """Return an error at a span. Each of `instead` is a likely replacement for that span."""
        fixes = [(self.text[:start] + fix + self.text[end:]).strip() for fix in instead]
        return DiceError(message, self.text, (start, end), fixes)

    def number(self, digits: str, start: int, end: int) -> int:
        """Return a whole number that is within the limit."""
        if abs(value := int(digits)) > limits.NUMBER:
            raise self.error(f"That number is over the limit of {limits.NUMBER:,}.", start, end)
        return value

    def label(self, start: int, end: int) -> str:
        """Return a label or a tag that is within the limit."""
        if len(label := " ".join(self.text[start:end].split())) > limits.LABEL_LENGTH:
            raise self.error(f"That label is over the limit of {limits.LABEL_LENGTH} characters.", start, end)
        return label


def missing_value(typed: Typed, token: Token, before: Token | None, names: Names) -> DiceError:
    """Explain what stands where dice or a number should."""
    start, rest = token.start, typed.source[token.start :]
    if not rest:
        if before is None:
            return typed.error("There is nothing to roll. Try 4D+2.", start, start)
        fixes = [""] if before.start and before.kind in ("sign", "times", "next") else []
        return typed.error("The roll ends too soon.", before.start, start, *fixes)
    if rest[0].isnumeric():
        return _odd_digit(typed, start)
    if not rest[0].isalpha():
        return typed.error("Dice or a number should come here.", start, start + 1)
    if found := _NAME.match(rest):
        rest = found[0].strip()
    end = start + len(rest)
    if not names:
        return typed.error("That is not a roll. Try a die code such as 4D+2.", start, end)
    near = get_close_matches(rest, names, n=2, cutoff=0.75) or [name for name in names if name.startswith(rest)][:2]
    message = "That is neither a roll nor a name on the sheet."
    if near:
        return typed.error(message, start, end, *(names[name].name for name in near))
    return typed.error(f"{message} Type its die code, or its attribute's name.", start, end)


def check_words(typed: Typed, token: Token, before: Token) -> None:
    """Refuse trailing words that may be more than a label."""
    start, words = token.start, token.match[0].rstrip()
    end, touching = start + len(words), token.start == before.end
    as_typed = typed.text[start:end]
    as_label = f"{' ' * touching}# {as_typed}"
    first = words[0]
    if first.isnumeric() and not first.isascii():
        raise _odd_digit(typed, start)
    if before.kind == "dice":
        _check_modifier(typed, token, before)
    if before.kind == "close" and _STARTS_WITH_DICE.match(words):
        raise typed.error("The count of dice must be a plain number.", start, end, f"*{as_typed}")
    if before.kind == "test" and touching and first == "d":
        raise typed.error("A difficulty is a number or a name, not dice.", before.start, end)
    if before.kind == "number" and before.start == 0 and _STARTS_WITH_DICE.match(words) and not touching:
        raise typed.error("Spaces never join digits.", before.end, start, "#", "+", "")
    if first.isdigit() or _STARTS_WITH_DICE.match(words):
        fixes = [f"+{as_typed}"] * (before.kind != "test") + [f" # {as_typed}"] * (not words.isdigit())
        raise typed.error("A sign is missing here: spaces never join dice or digits.", before.end, end, *fixes)
    if first == "[":
        raise typed.error("This tag has no closing bracket.", start, end)
    if touching or not (first.isalpha() or first in "\"'“‘«¿¡" or unicodedata.category(first) == "So"):
        raise typed.error("This is not part of a roll. A label goes after #.", start, end, as_label)
    _check_swallowed(typed, start, end)


def _check_modifier(typed: Typed, token: Token, dice: Token) -> None:
    start, words = token.start, token.match[0]
    if start > dice.end:
        if _STARTS_WITH_MODIFIER.match(words):
            raise typed.error("A modifier must touch its dice.", dice.end, start, "", " # ")
    elif foreign := _FOREIGN_MODIFIER.match(words):
        letter, which = foreign.groups()
        message, fixes = {
            "d": ("This could drop dice or add one.", [f"dl{which}", f"+d{which}"]),
            "r": ("Re-roll once is ro, and until it stops matching is rr.", [f"ro{which or 1}", f"rr{which or 1}"]),
            "e": ("Exploding is written with !.", [f"!{which}"]),
        }[letter]
        raise typed.error(message, start, start + foreign.end(), *fixes)
    elif words[:2] in ("ro", "rr", "cs") and not words[2:3].isalpha():
        raise typed.error("This modifier needs a face or a comparison, as in ro1 or cs>=4.", start, start + 2)


def _check_swallowed(typed: Typed, start: int, end: int) -> None:
    text, source = typed.text, typed.source
    as_label = f"{text[:start]}# {text[start:]}".strip()
    if found := _DICE_IN_WORDS.search(source, start, end) or _SUM_IN_WORDS.search(source, start, end):
        tagged = _WORD_AFTER_DICE.sub(r"\1[\2]", text)
        if tagged == text:
            tagged = f"{text[:start].rstrip()}[{text[start : found.start()].strip(' +-')}] {text[found.start() :]}"
        fixes = [tagged.strip()] * bool(re.search(r"\] *[-+*/x]", tagged)) + [as_label]
        raise DiceError("As a label, these words would swallow part of the roll.", text, found.span(), fixes)
    if found := _TEST_IN_WORDS.search(source, start, end):
        moved = f"{text[:start]}{text[found.start() : found.end()]} {text[start : found.start()]}{text[found.end() :]}"
        raise DiceError("The difficulty goes before the label.", text, found.span(), [moved.strip(), as_label])


def _odd_digit(typed: Typed, at: int) -> DiceError:
    return typed.error("Only the plain digits 0 to 9 count as numbers.", at, at + 1)
