"""Find the words in a typed roll that ask for something, so that none of them is taken for a label."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice

from core.errors import Span
from core.notation.phrases import KINDS_OF_ROLL, NUMBERS, PHRASES, RUNS_ON_FROM, Phrases, in_all_languages, words_in
from core.notation.roll_options import option_instructions
from core.notation.spelling import Respelling, Speller
from core.notation.syntax import Instruction, Names
from core.notation.tokens import DICE, NOT_AFTER_VERY, TEST_AHEAD, TEST_WORD, Token, label_start, tokenize
from core.patterns import lazy_pattern
from core.vocabulary.names import NAMES
from core.vocabulary.rolls import ROLLS

_KINDS = ("certain", "likely", "possible", "trailing", "lone")
_DICE_ALONE = lazy_pattern(r"(?:[-+*/ #;!<>=()]|[0-9]++(?:[dw](?:[0-9]*+(?:k[hl])?))?)*+")  # as most rolls are
_WORD_START = lazy_pattern(r"(?<![^\W_])[^ ]")
_HOLD_WORDS = ("words", "stray", "tag")
_WILD_DIE_ALONE = lazy_pattern(rf" *(?:wild die|{ROLLS.pattern('wild die')})(?= *(?:[-+] *[0-9]|$))")
_NUMBER = lazy_pattern(rf"[0-9]+|{'|'.join(NUMBERS)}")
_WANTS_A_NUMBER = lazy_pattern(rf"(?:[-+*/<>=≥≤#]|\b{TEST_WORD}[ :]*) *$")
_TAKES_DICE_OFF = lazy_pattern(r"- *[0-9]*[dw](?![^\W\d_])")
_LAST_WORD = lazy_pattern(r"([^\W\d_][\w']*)[ -]*$")
_NEXT_WORD = lazy_pattern(rf"(?!{TEST_AHEAD})(?: *|['-])([^\W\d_]+)")
_PLEASE = lazy_pattern(rf" +(?:please|pls|plz|{ROLLS.pattern('please')})(?![^\W_])")
_DICE = lazy_pattern(rf"(?<![^\W_]){DICE}")
_PARTED_FROM_IT = lazy_pattern(r"(?:[ ,·|]|(?<= )-|\+)*$")
_LONGEST_PHRASE = 40  # characters
_SHORTEST_MISSPELT = 4  # letters
# These bound the work for a text of nonsense. A real roll needs a fraction of each.
_MOST_RESPELLINGS = 80
_MOST_READINGS = 8


def take_out(source: str, names: Names, *, has_audience: bool = True) -> tuple[str, list[Instruction]]:
    """Return plain text with its instructions blanked, and those instructions. Every other character keeps its place.

    >>> take_out("4d dodge, no wild vs 15", {})[0]
    '4d dodge          vs 15'

    Words that would be an instruction but for one slip are taken for one, which is never sure.
    With no audience, nothing can be secret, and such words stay in the label.
    """
    if _DICE_ALONE.fullmatch(source):
        return source, []
    found = []
    if named := _WILD_DIE_ALONE.match(source):  # as /simplify prints it
        found.append(Instruction("shortcut", ("wild",), named.span(), named.span(), is_sure=True))
        source = "1d".ljust(named.end()) + source[named.end() :]
    misspelt = None
    while True:
        instruction = next(_instructions(source, names, has_audience=has_audience), None)
        if instruction is None or _may_be_a_label(instruction, source):
            if misspelt is None:
                misspelt = _misspelt_instructions(source, names, has_audience=has_audience)
                misspelt = [one for one in misspelt if not (instruction and _overlap(one, instruction))]
            instruction = misspelt.pop(0) if misspelt else instruction
        if instruction is None:
            return source, found
        start, end = instruction.span
        start = max([start, *(earlier.span[1] for earlier in found if earlier.span[1] < end)])  # blanks are no gap
        found.append(instruction._replace(span=(start, end)))
        if _may_be_a_label(instruction, source):
            return source, found
        source = source[:start] + " " * (end - start) + source[end:]


def certain_secrecy(source: str) -> list[Span]:
    """Return where plain text has words that, in a roll's label, would ask for secrecy wherever they stood."""
    patterns = (pattern for pattern, phrases, kind in _patterns() if (phrases.topic, kind) == ("visibility", "certain"))
    return [found.span() for pattern in patterns for found in pattern.finditer(source)]


def _may_be_a_label(instruction: Instruction, source: str) -> bool:
    """Return whether this is a word such as "hard", which is a label beside a real difficulty. These come last."""
    return instruction.topic == "difficulty" and source[instruction.span[1] - 1] not in ")]"


@cache
def _patterns() -> list[tuple[re.Pattern[str], Phrases, str]]:
    """Return each kind of phrase, the surest first. Difficulties come after all the rest."""
    rows = [(phrases, kind) for kind in _KINDS for phrases in PHRASES if getattr(phrases, kind)]
    rows.sort(key=lambda row: row[0].topic == "difficulty")
    return [(re.compile(_as_words(getattr(phrases, kind))), phrases, kind) for phrases, kind in rows]


def _every_phrase() -> str:
    return "|".join(getattr(phrases, kind) for kind in _KINDS for phrases in PHRASES if getattr(phrases, kind))


@cache
def _any_phrase() -> re.Pattern[str]:
    return re.compile(_as_words(_every_phrase()))


@cache
def _speller() -> Speller:
    return Speller(words_in(_every_phrase()))


def _as_words(phrase: str) -> str:
    spaced = re.sub(r"(?<!\[) (?![*?])", " +", in_all_languages(phrase))
    spaced = spaced.replace(" ?", " *").replace("[ -]?", "[ -]*")
    return rf"(?<![^\W_]){NOT_AFTER_VERY}(?:{spaced})(?![^\W_])"


def _instructions(source: str, names: Names, *, has_audience: bool) -> Iterator[Instruction]:
    """Yield the options in a text, and then the phrases that are spelt rightly."""
    for option in option_instructions(source, has_audience=has_audience):
        start, end = option.span
        if not any(token.kind == "name" and token.start <= start < token.end for token in tokenize(source, names)):
            span = _with_punctuation(source, start, end)
            yield option._replace(span=span, words=span)
    if not _any_phrase().search(source):
        return
    tokens = tokenize(source, names)
    label = label_start(source)
    for pattern, phrases, kind in _patterns():
        if phrases.topic == "visibility" and not has_audience:
            continue
        at = 0
        while found := pattern.search(source, at, label):
            at = found.start() + 1  # matches may overlap: in "4d+2 actions 2", the first is not the one
            if instruction := _instruction(found, phrases, kind, tokens, names):
                yield instruction


def _misspelt_instructions(source: str, names: Names, *, has_audience: bool) -> list[Instruction]:
    """Return the instructions that a text would hold but for one slip in each. Secrecy comes first."""
    likely = _likely_respellings(source)
    if not likely:
        return []
    roll = [token for token in tokenize(source, names) if token.kind not in _HOLD_WORDS]
    found = []
    for respelling in likely:
        if any(token.start < respelling.end and respelling.start < token.end for token in roll):
            continue
        if instruction := _instruction_meant(respelling, source, names, has_audience=has_audience):
            found.append(instruction)
    found.sort(key=lambda one: (one.topic != "visibility", one.topic == "difficulty"))
    apart: list[Instruction] = []
    for one in found:
        if not any(_overlap(one, other) for other in apart):
            apart.append(one)
    return apart


@lru_cache(maxsize=256)
def _likely_respellings(source: str) -> tuple[Respelling, ...]:
    """Return the respellings that would complete a phrase. Long words come first, since they are the surest."""
    respellings = sorted(_speller().respellings(source, 0, label_start(source)), key=lambda one: one.start - one.end)
    likely = (one for one in respellings[:_MOST_RESPELLINGS] if _completes_a_phrase(one, source))
    return tuple(islice(likely, _MOST_READINGS))


def _overlap(one: Instruction, other: Instruction) -> bool:
    return one.span[0] < other.span[1] and other.span[0] < one.span[1]


def _completes_a_phrase(respelling: Respelling, source: str) -> bool:
    """Return whether a respelt word is part of some phrase. This is far quicker than reading the text again."""
    text = respelling.put_into(source)
    starts = _WORD_START.finditer(text, max(0, respelling.start - _LONGEST_PHRASE), respelling.start + 1)
    phrases = (_any_phrase().match(text, start.start()) for start in starts)
    return any(phrase and phrase.end() >= respelling.start + len(respelling.meant) for phrase in phrases)


def _instruction_meant(respelling: Respelling, source: str, names: Names, *, has_audience: bool) -> Instruction | None:
    """Return the instruction that a respelt word would be part of, at its place in the text as it was typed."""
    text = respelling.put_into(source)
    growth = len(text) - len(source)
    for meant in _instructions(text, names, has_audience=has_audience):
        start, end = meant.span
        is_part = start <= respelling.start and respelling.end + growth <= end
        rest = text[end:]
        if not text[:start].strip() and not (_opens_a_roll(rest, names) or _DICE.search(rest)):
            continue  # it stands where a name should, and may be part of one
        if is_part and _is_worth_asking(meant, source[respelling.start : respelling.end], text):
            words = (meant.words[0], meant.words[1] - growth)
            return Instruction(meant.topic, meant.readings, (start, end - growth), words, is_sure=False)
    return None


def _is_worth_asking(meant: Instruction, typed: str, text: str) -> bool:
    """Return whether a word is likely to be a slip, given the instruction that it would make in the respelt text."""
    phrase = text[slice(*meant.span)].strip(" ,()[]")
    if len(phrase) < _SHORTEST_MISSPELT and meant.topic != "visibility":  # any short word is one slip from "fp"
        return False
    if len(typed) > 1 and typed not in _speller().words:
        return True
    # In "guard G" and "puerta secreta", the last word belongs to the one before it.
    is_the_whole_label = phrase == text[slice(*meant.words)].strip(" ,()[]")
    return is_the_whole_label or " " in phrase


def _instruction(
    found: re.Match[str], phrases: Phrases, kind: str, tokens: Sequence[Token], names: Names
) -> Instruction | None:
    """Return what a phrase asks for where it stands, or None if it is part of a name, the dice or a label."""
    source = found.string
    start, end = found.span()
    covered = [token for token in tokens if token.start < end and start < token.end]
    holder = covered[-1] if covered[-1].kind in _HOLD_WORDS else covered[0]
    before = source[:start]
    if holder.kind not in _HOLD_WORDS or any(token.kind in ("name", "dice") for token in covered):
        return None
    if found[0][0].isdigit() and _WANTS_A_NUMBER.search(before):
        return None
    last_word = _LAST_WORD.search(source, min(holder.start, start), start)
    next_word = None if _PLEASE.match(source, end) else _NEXT_WORD.match(source, end)
    opens = not last_word or " -" in last_word[0]
    is_first = holder.kind == "stray" and not before.strip()  # where no label can stand
    closes = not next_word or is_first or (holder.start == start and _opens_a_roll(source[end:], names))
    if is_first and not source[end:].strip():
        return None  # it stands where a name should
    is_alone = opens and closes
    counts = {
        "certain": True,
        "likely": opens or closes,
        "possible": is_alone
        or (closes and not (last_word and last_word[1] in RUNS_ON_FROM))
        or (opens and _is_a_kind_of_roll(next_word)),
        "trailing": is_alone or (closes and _is_a_kind_of_roll(last_word)),
        "lone": is_alone,
    }
    if not counts[kind] or (holder.kind == "tag" and found[0] == "force"):  # a kind of damage
        return None
    readings = phrases.readings or (_number_in(found[0]),)
    is_sure = (opens or closes) if kind == "certain" else (kind == "likely" and is_alone)
    if phrases.topic == "actions" and _TAKES_DICE_OFF.search(before):
        is_sure = False  # they may be saying why
    span = _with_punctuation(source, start, end)
    words = (min(holder.start, span[0]), max(holder.end, span[1]))
    return Instruction(phrases.topic, readings, span, words, is_sure and len(readings) == 1)


def _is_a_kind_of_roll(word: re.Match[str] | None) -> bool:
    return word is not None and not KINDS_OF_ROLL.isdisjoint((word[1], *NAMES.meanings(word[1])))


def _opens_a_roll(text: str, names: Names) -> bool:
    return tokenize(text, names)[0].kind in ("dice", "name")


def _number_in(phrase: str) -> int:
    found = _NUMBER.search(phrase)
    assert found
    return NUMBERS.get(found[0]) or int(found[0])


def _with_punctuation(source: str, start: int, end: int) -> tuple[int, int]:
    """Widen a span over the brackets round it, and over whatever parts it from the rest of the roll."""
    before = source[:start].rstrip()
    after = source[end:].lstrip()
    if before[-1:] + after[:1] in ("()", "[]"):
        start = len(before) - 1
        end = len(source) - len(after) + 1
    parted = _PARTED_FROM_IT.search(source, 0, start)
    assert parted
    return parted.start(), end + (source[end : end + 1] in (",", ".", "!", ":") and end < len(source))
