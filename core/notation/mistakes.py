"""Say what is wrong with text that is nearly a roll, and what was probably meant."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches

from core import limits
from core.errors import DiceError, Fix
from core.notation.syntax import Names
from core.notation.tokens import BAND, DICE, MODIFIER, TEST_WORD, Token
from core.patterns import lazy_pattern
from core.vocabulary.rolls import ROLLS
from core.words import listed, say

_STARTS_WITH_DICE = lazy_pattern(DICE)
_STARTS_WITH_MODIFIER = lazy_pattern(rf"(?:{MODIFIER})+(?![^\W\d_])")
_FOREIGN_MODIFIER = lazy_pattern(r"(d|r|e)([<>]?=?[0-9]*)(?![^\W\d_])")
_DICE_IN_WORDS = lazy_pattern(
    r"(?<![^\W_])(?:\d+[dw](?:\d|%|[fl]?\b|k[hl\d]|x\d)|d(?:\d|%|f\b))|[-+] *d\b(?<![^\W_]-d)"
)
_SIGNS = {"plus": "+", "minus": "-", "times": "*"}
_SIGNS |= {word: _SIGNS[term] for term in ("plus", "minus") for word in ROLLS.of(term)}
_SPELLED_SIGN = lazy_pattern(rf"({'|'.join(_SIGNS)}) *(?=\d)")
_SUM_IN_WORDS = lazy_pattern(rf"(?:[-+*/]|\bx|\b(?:{'|'.join(_SIGNS)})) *[\d²³¹⁰-⁹¼-¾⅐-⅞]")
_BONUS_AFTER_WORDS = lazy_pattern(r"([^\d+-]+?) +([-+]\d+(?:[dD](?:\+\d)?)?)")
_BONUS = lazy_pattern(r"[-+]? *[0-9]+(?:[dw][0-9]*)?(?: *[-+] *[0-9]+(?:[dw][0-9]*)?)*(?![^\W_])")
_TIMES_AFTER_WORDS = lazy_pattern(r" x *([0-9]+)$")
_LEGEND = lazy_pattern(r"(?:d6 )?legend|(?:count )?successes")
_TEST_IN_WORDS = lazy_pattern(rf"(?:[<>]=?|[=≥≤]) *(?:-?\d+|{BAND})")
_WORD_AFTER_DICE = lazy_pattern(r"(\d*d\d+\S*) +([^\W\d_][^-+;#\[\]\d]*?)(?= *(?:[-+;]|$))", re.IGNORECASE)
_NAME = lazy_pattern(rf"[^-+*;#()\[\]<>=,]*?(?= {TEST_WORD}|$|[-+*;#()\[\]<>=,])")


class Misspelt(DiceError):
    """Text that is not notation, perhaps by a slip of one key."""


class UnknownName(Misspelt):
    """Words stand where dice should, and there is no sheet that could explain them."""


@dataclass(frozen=True)
class Typed:
    """The text as typed, and its plain form, which has the same length."""

    text: str
    source: str

    def error(self, message: str, start: int, end: int, *instead: str) -> DiceError:
        """Return an error at a span. Each of `instead` is a likely replacement for that span."""
        fixes = [(self.text[:start] + fix + self.text[end:]).strip() for fix in instead]
        return Misspelt(message, self.text, (start, end), fixes)

    def number(self, digits: str, start: int, end: int) -> int:
        """Return a whole number that is within the limit."""
        if abs(value := int(digits)) > limits.NUMBER:
            raise self.error(say("That number is over the limit of {limit:,}.", limit=limits.NUMBER), start, end)
        return value

    def kept(self, start: int, end: int) -> str:
        """Return a span as it was typed, less any instructions, which are blank in `source`."""
        pairs = zip(self.text[start:end], self.source[start:end], strict=True)
        return "".join(" " if read == " " else typed for typed, read in pairs).strip()

    def label(self, start: int, end: int) -> str:
        """Return the label or the tag in a span."""
        return self.checked_label(self.kept(start, end), start, end)

    def checked_label(self, words: str, start: int, end: int) -> str:
        label = " ".join(words.split())
        if len(label) > limits.LABEL_LENGTH:
            raise self.error(
                say("That label is over the limit of {limit} characters.", limit=limits.LABEL_LENGTH), start, end
            )
        return label


def as_label(text: str, start: int, end: int) -> str:
    """Return the text with a span made a label. That takes the rest of the text, so a test moves ahead of it."""
    test, _, label = text[end:].partition("#")
    ahead = text[:start].rstrip(" ,")
    if ";" in test:
        return f"{ahead} # {text[start:].lstrip(' ,-')}"
    return f"{ahead}{test.rstrip()} # {text[start:end].strip(' ,-+')} {label}".strip()


def missing_value(typed: Typed, token: Token, before: Token | None, names: Names) -> DiceError:
    """Explain what stands where dice or a number should."""
    start = token.start
    rest = typed.source[token.start :]
    if not rest:
        if before is None:
            return typed.error(say("There is nothing to roll. Try 4D+2."), start, start)
        fixes = [""] if before.start and before.kind in ("sign", "times", "next") else []
        return typed.error(say("The roll ends too soon."), before.start, start, *fixes)
    if rest[0].isnumeric():
        return _odd_digit(typed, start)
    if not rest[0].isalpha():
        unwrapped = [] if before else [re.sub(r"^\W*(?:r(?:oll)?\b)?|[`\"]", "", typed.text)]  # "/roll 4D"
        return Misspelt(
            say("Dice or a number should come here."), typed.text, (start, start + 1), map(str.strip, unwrapped)
        )
    if found := _NAME.match(rest):
        rest = found[0].strip()
    end = start + len(rest)
    if not names:
        message = say("That is not a roll. Try a die code such as 4D+2.")
        return UnknownName(message, typed.text, (start, end), _as_label(typed.text, start, before))
    message = say("That is neither a roll nor a name on the sheet.")
    if before is None and _DICE_IN_WORDS.search(typed.source) and (fixes := _as_label(typed.text, start, before)):
        return Misspelt(say("The dice come first, and a label after them."), typed.text, (start, end), fixes)
    words = rest.split()
    starts = [" ".join(words[:count]) for count in range(1, min(len(words), 4) + 1)]  # a label may follow the name
    near = [(SequenceMatcher(None, name, key).ratio(), name, key) for name in starts for key in _near(name, names)]
    if near:
        _, name, _ = max(near)
        return typed.error(message, start, start + len(name), *(names[key].name for key in _near(name, names)))
    attributes = dict.fromkeys(meaning.name for meaning in names.values() if meaning.is_attribute)
    return typed.error(
        listed([message, say("Type its die code, or its attribute's name.")], by=" "), start, end, *attributes
    )


def _near(name: str, names: Names) -> list[str]:
    return get_close_matches(name, names, n=2, cutoff=0.75) or [key for key in names if key.startswith(name)][:2]


def after_the_difficulty(typed: Typed, dice_end: int, sign: Token) -> DiceError:
    """Explain a sign that goes on from a difficulty with something other than a number."""
    rest = typed.source[sign.end :].strip()
    is_label = sign.match[0] == "-" and rest[:1].isalpha() and not _STARTS_WITH_DICE.match(rest)
    message = say("A difficulty adds up only numbers. Dice that add to your own roll go before it.")
    error = typed.error(message, sign.start, sign.end, *(["#"] if is_label else []), *([] if rest else [""]))
    return error.with_fixes([*_ahead_of_the_difficulty(typed, dice_end, sign.start), *error.fixes])


def _ahead_of_the_difficulty(typed: Typed, dice_end: int, at: int) -> list[str]:
    """Return the roll with the dice or pips at a place moved ahead of its difficulty, to where its own dice end."""
    bonus = _BONUS.match(typed.source, at)
    if not bonus:
        return []
    text = typed.text
    added = text[at : bonus.end()].strip()
    sign = "" if added[0] in "+-−" else "+"
    return [f"{text[:dice_end]}{sign}{added} {text[dice_end:at]} {text[bonus.end() :]}"]


def _as_label(text: str, start: int, before: Token | None) -> list[str]:
    """Return the roll with the words at `start` made its label: "blaster 4D" or "4D - blaster"."""
    if before is None:
        found = re.fullmatch(r"(\D.*?):? +(\d*[dDwW](?:\d.*|\W.*)?)", text.strip())
        if not found:
            return []
        marked = [] if re.search(rf"\b{TEST_WORD}", found[1].lower()) else [f"{found[2]} # {found[1]}"]
        return [*marked, f"{found[2]} {found[1]}"]
    return [f"{text[: before.start]}# {text[start:]}"] if before.match[0] == "-" else []


def check_words(typed: Typed, token: Token, before: Token, dice_end: int) -> None:
    """Refuse words after a roll that may be more than a label."""
    start = token.start
    words = token.match[0].rstrip()
    end = start + len(words)
    first = words[0]
    touching = start == before.end and before.kind != "comma"
    if first.isnumeric() and not first.isascii():
        raise _odd_digit(typed, start)
    if before.kind == "dice":
        _check_modifier(typed, token, before)
        if _LEGEND.fullmatch(words):
            fixes = [f"{typed.text[: before.end]}L{typed.text[end:]}", as_label(typed.text, start, end)]
            raise Misspelt(say("D6 Legend dice are written with an L, as in 6DL."), typed.text, (start, end), fixes)
    if before.kind == "close" and _STARTS_WITH_DICE.match(words):
        raise typed.error(say("The count of dice must be a plain number."), start, end, f"*{typed.text[start:end]}")
    if before.kind == "number" and before.start == 0 and _STARTS_WITH_DICE.match(words) and not touching:
        raise typed.error(say("Spaces never join digits."), before.end, start, "#", "+")
    if first.isdigit() or _STARTS_WITH_DICE.match(words):
        raise _missing_sign(typed, start, end, before, dice_end)
    if first == "[":
        raise typed.error(say("This tag has no closing bracket."), start, end)
    if first == "," and _STARTS_WITH_DICE.match(words[1:].strip()):
        raise typed.error(say("Rolls are parted by a semicolon."), start, start + 1, ";")
    if first == "," and words[1:].strip().isdigit():
        number = words[1:].strip()
        readings = ([f"+{number}"] if number in ("1", "2") else []) + [f" vs {number}"]
        raise typed.error(say("Pips are written with +, and a difficulty with vs."), start, end, *readings)
    if touching or not (first.isalpha() or first in "\"'“‘«¿¡" or unicodedata.category(first) == "So"):
        message = say("This is not part of a roll. A label goes after #.")
        bare = typed.text[:start] + typed.text[end:]
        raise Misspelt(message, typed.text, (start, end), [bare if words in ",." else as_label(typed.text, start, end)])
    _check_swallowed(typed, start, end, before, dice_end)


def _missing_sign(typed: Typed, start: int, end: int, before: Token, dice_end: int) -> DiceError:
    """Explain dice or a number that a space parts from the roll, with the likeliest reading first."""
    head = typed.text[: before.end]
    words = typed.text[start:end]
    tail = typed.text[end:]
    number = re.match(r"[0-9]+(?![^\W_])", words)
    is_bare_d = before.kind == "dice" and not before.match[0][-1].isdigit()
    signed = f"{head}+{words}{tail}"
    fixes = _ahead_of_the_difficulty(typed, dice_end, start) if before.kind == "test" else [signed]
    if is_bare_d and number and (number[0] in ("4", "6", "8", "10", "12", "20", "100") or head[-1] not in "dD"):
        fixes.insert(0, f"{head}{words}{tail}")
    if number and int(number[0][:9]) > 2:
        is_likeliest = before.kind != "dice" or (head.endswith("D") and number[0] != "6")
        fixes.insert(0 if is_likeliest else len(fixes), f"{head} vs {words}{tail}")
    if before.kind == "test" and number and re.fullmatch("[1-5][0-9]", f"{before.match['target']}{number[0]}"):
        fixes.insert(0, Fix(f"{head}{words}{tail}"))  # as in vs 1 5
    if before.kind == "test" and not number and " " in words:  # as in vs 15 5D damage
        fixes.insert(0, f"{head}; {words}{tail}")
    if before.kind == "name" and not typed.source[: before.start].strip() and not number:  # they gave its code too
        fixes.insert(0, f"{head[: before.start]}{words}{tail} # {head[before.start :]}")
    if not words.isdigit() or before.kind == "test":
        fixes.append(as_label(typed.text, start, end))
    return Misspelt(
        say("A sign is missing here: spaces never join dice or digits."), typed.text, (before.end, end), fixes
    )


def _check_modifier(typed: Typed, token: Token, dice: Token) -> None:
    start = token.start
    words = token.match[0]
    apart = start > dice.end
    foreign = _FOREIGN_MODIFIER.match(words)
    if apart and _STARTS_WITH_MODIFIER.match(words):
        raise typed.error(say("A modifier must touch its dice."), dice.end, start, "", " # ")
    if foreign and (foreign[2] or not apart):
        letter, which = foreign.groups()
        message, fixes = {
            "d": (say("This could drop dice or add one."), [f"dl{which}", f"+d{which}"]),
            "r": (
                say("Re-roll once is ro, and until it stops matching is rr."),
                [f"ro{which or 1}", f"rr{which or 1}"],
            ),
            "e": (say("Exploding is written with !."), [f"!{which}"]),
        }[letter]
        raise typed.error(message, dice.end, start + foreign.end(), *fixes)
    if not apart and words[:2] in ("ro", "rr", "cs") and not words[2:3].isalpha():
        raise typed.error(say("This modifier needs a face or a comparison, as in ro1 or cs>=4."), start, start + 2)


def _check_swallowed(typed: Typed, start: int, end: int, before: Token, dice_end: int) -> None:
    text = typed.text
    source = typed.source
    labelled = as_label(text, start, end)
    if spelled := _SPELLED_SIGN.match(source, start, end):
        signed = f"{text[:start].rstrip()}{_SIGNS[spelled[1]]}{text[spelled.end() :]}"
        repeated = [f"{text[spelled.end() :]}#{text[:start].strip()}"] if spelled[1] == "times" else []
        raise Misspelt(say("A sum is written with signs."), text, spelled.span(1), [*repeated, signed, labelled])
    if found := _DICE_IN_WORDS.search(source, start, end) or _SUM_IN_WORDS.search(source, start, end):
        tagged = _WORD_AFTER_DICE.sub(r"\1[\2]", text)
        if tagged == text:
            tagged = f"{text[:start].rstrip()}[{text[start : found.start()].strip(' +-')}] {text[found.start() :]}"
        in_a_word = source[found.start() - 1].isalpha()  # such as YT-1300
        fixes = [labelled] if in_a_word else [tagged.strip(), labelled]
        if bonus := _BONUS_AFTER_WORDS.fullmatch(text, start, end):  # "blaster aim +1D"
            fixes.insert(-1, f"{text[:start].rstrip(' ,')}{bonus[2]} {bonus[1]}{text[end:]}")
        elif not in_a_word:
            fixes[-1:-1] = _ahead_of_the_difficulty(typed, dice_end, _start_of_bonus(source, found.start()))
        if before.kind == "test" and not in_a_word:
            fixes = [*_ahead_of_the_difficulty(typed, dice_end, _start_of_bonus(source, found.start())), labelled]
        if _opens_another_roll(source, start, found.start()):
            fixes.insert(0, f"{text[: found.start()].rstrip(' ,')}; {text[found.start() :]}")
        if times := _TIMES_AFTER_WORDS.search(source, start, end):
            fixes.insert(0, f"{times[1]}#{text[: times.start()]}{text[times.end() :]}")
        raise Misspelt(say("As a label, these words would swallow part of the roll."), text, found.span(), fixes)
    if found := _TEST_IN_WORDS.search(source, start, end):
        spaced = f"{text[: found.start()]} {text[found.start() :]}"
        raise Misspelt(say("A space goes between a label and its test."), text, found.span(), [spaced, labelled])


def _opens_another_roll(source: str, label: int, at: int) -> bool:
    """Return whether dice inside a label have no sign before them, as in `4D+2 attack 5D damage`."""
    words_before = source[label:at].split()
    if not (words_before and _STARTS_WITH_DICE.match(source, at)):
        return False
    return words_before[-1][-1] not in "+-*/" and words_before[-1] not in _SIGNS


def _start_of_bonus(source: str, at: int) -> int:
    ahead = source[:at].rstrip()
    return len(ahead) - 1 if ahead.endswith(("+", "-")) else at


def _odd_digit(typed: Typed, at: int) -> DiceError:
    return typed.error(say("Only the plain digits 0 to 9 count as numbers."), at, at + 1)
