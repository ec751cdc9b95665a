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
_SUM_IN_WORDS = re.compile(r"(?:[-+*/]|\bx|\bplus|\bminus|\btimes) *[\d²³¹⁰-⁹¼-¾⅐-⅞]")
_TEST_IN_WORDS = re.compile(
    r"(?:\bvs\.?|\bdc|\btn|\bdiff(?:iculty)?:?|[<>]=?|[=≥≤])"
    r" *(-?\d+|(?:very )?(?:easy|difficult)|moderate|heroic|legendary)"
)
_WORD_AFTER_DICE = re.compile(r"(\d*d\d+\S*) +([^\W\d_][^-+;#\[\]\d]*?)(?= *(?:[-+;]|$))", re.IGNORECASE)
_NAME = re.compile(r"[^-+*;#()\[\]<>=]*?(?= vs\b|$|[-+*;#()\[\]<>=])")


class UnknownName(DiceError):
    """Words stand where dice should, and there is no sheet that could explain them."""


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
    start = token.start
    rest = typed.source[token.start :]
    if not rest:
        if before is None:
            return typed.error("There is nothing to roll. Try 4D+2.", start, start)
        fixes = [""] if before.start and before.kind in ("sign", "times", "next") else []
        return typed.error("The roll ends too soon.", before.start, start, *fixes)
    if rest[0].isnumeric():
        return _odd_digit(typed, start)
    if not rest[0].isalpha():
        unwrapped = [] if before else [re.sub(r"^\W*(?:r(?:oll)?\b)?|[`\"]", "", typed.text)]  # "/roll 4D"
        return DiceError(
            "Dice or a number should come here.", typed.text, (start, start + 1), map(str.strip, unwrapped)
        )
    if found := _NAME.match(rest):
        rest = found[0].strip()
    end = start + len(rest)
    if not names:
        message = "That is not a roll. Try a die code such as 4D+2."
        return UnknownName(message, typed.text, (start, end), _as_label(typed.text, start, before))
    near = get_close_matches(rest, names, n=2, cutoff=0.75) or [name for name in names if name.startswith(rest)][:2]
    message = "That is neither a roll nor a name on the sheet."
    if near:
        return typed.error(message, start, end, *(names[name].name for name in near))
    return typed.error(f"{message} Type its die code, or its attribute's name.", start, end)


def _as_label(text: str, start: int, before: Token | None) -> list[str]:
    """Return the roll with the words at `start` made its label: "blaster 4D" or "4D - blaster"."""
    if before is None:
        return [f"{found[2]} # {found[1]}"] if (found := re.fullmatch(r"(\D+?):? +(\d.*)", text.strip())) else []
    return [f"{text[: before.start]}# {text[start:]}"] if before.match[0] == "-" else []


def check_words(typed: Typed, token: Token, before: Token) -> None:
    """Refuse trailing words that may be more than a label."""
    start = token.start
    words = token.match[0].rstrip()
    end = start + len(words)
    touching = token.start == before.end
    as_typed = typed.text[start:end]
    as_label = f" # {as_typed}" if touching else f"# {as_typed}"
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
        signed = [f"+{as_typed}"]
        labelled = [] if words.isdigit() else [f" # {as_typed}"]
        closed_up = [as_typed] if before.kind == "dice" and not before.match[0][-1].isdigit() else []
        pips_likely = before.match[0].endswith("d") and not re.match(r"[468]|\d\d", words)
        fixes = (signed + closed_up if pips_likely else closed_up + signed) + labelled
        raise typed.error("A sign is missing here: spaces never join dice or digits.", before.end, end, *fixes)
    if first == "[":
        raise typed.error("This tag has no closing bracket.", start, end)
    if first == "," and _STARTS_WITH_DICE.match(words[1:].strip()):
        raise typed.error("Rolls are parted by a semicolon.", start, start + 1, ";")
    if touching or not (first.isalpha() or first in "\"'“‘«¿¡" or unicodedata.category(first) == "So"):
        raise typed.error("This is not part of a roll. A label goes after #.", start, end, as_label)
    _check_swallowed(typed, start, end)


def _check_modifier(typed: Typed, token: Token, dice: Token) -> None:
    start = token.start
    words = token.match[0]
    apart = start > dice.end
    foreign = _FOREIGN_MODIFIER.match(words)
    if apart and _STARTS_WITH_MODIFIER.match(words):
        raise typed.error("A modifier must touch its dice.", dice.end, start, "", " # ")
    if foreign and (foreign[2] or not apart):
        letter, which = foreign.groups()
        message, fixes = {
            "d": ("This could drop dice or add one.", [f"dl{which}", f"+d{which}"]),
            "r": ("Re-roll once is ro, and until it stops matching is rr.", [f"ro{which or 1}", f"rr{which or 1}"]),
            "e": ("Exploding is written with !.", [f"!{which}"]),
        }[letter]
        raise typed.error(message, dice.end, start + foreign.end(), *fixes)
    if not apart and words[:2] in ("ro", "rr", "cs") and not words[2:3].isalpha():
        raise typed.error("This modifier needs a face or a comparison, as in ro1 or cs>=4.", start, start + 2)


def _check_swallowed(typed: Typed, start: int, end: int) -> None:
    text = typed.text
    source = typed.source
    as_label = f"{text[:start]}# {text[start:]}".strip()
    if found := _DICE_IN_WORDS.search(source, start, end) or _SUM_IN_WORDS.search(source, start, end):
        tagged = _WORD_AFTER_DICE.sub(r"\1[\2]", text)
        if tagged == text:
            tagged = f"{text[:start].rstrip()}[{text[start : found.start()].strip(' +-')}] {text[found.start() :]}"
        in_a_word = source[found.start() - 1].isalpha()  # such as YT-1300
        fixes = [as_label] if in_a_word else [tagged.strip(), as_label]
        raise DiceError("As a label, these words would swallow part of the roll.", text, found.span(), fixes)
    if found := _TEST_IN_WORDS.search(source, start, end):
        test = f"vs {found[1]}" if found[0][0].isalpha() else text[found.start() : found.end()]
        moved = f"{text[:start]}{test} {text[start : found.start()]}{text[found.end() :]}".strip()
        raise DiceError("A difficulty is written with vs, before the label.", text, found.span(), [moved, as_label])


def _odd_digit(typed: Typed, at: int) -> DiceError:
    return typed.error("Only the plain digits 0 to 9 count as numbers.", at, at + 1)
