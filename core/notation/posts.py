"""Read a post: words in character, with rolls in double brackets, as in `She jumps [[4D+2 vs 15]] and lands`."""

import re
from dataclasses import replace
from typing import NamedTuple

from core import limits
from core.d6.rules import Rules
from core.errors import DiceError, Fix, Span
from core.notation.heeding import Means, Question
from core.notation.instructions import certain_secrecy, take_out
from core.notation.reading import check_limits, read
from core.notation.requests import Options, Request, Roller, throws_for
from core.notation.roll_options import option_instructions
from core.notation.syntax import Names
from core.notation.tokens import ANY_DICE, DICE, label_start, tokenize
from core.patterns import lazy_pattern
from core.text import plain
from core.vocabulary.rolls import ROLLS
from core.words import say

_ROLL = lazy_pattern(r"\[\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]\]")  # it may hold tags, as in [[2d6[fire]]]
_HALF_OF_A_PAIR = lazy_pattern(r"\[\[|\]\]")
_IN_BRACKETS = lazy_pattern(r"[(\[]+[^()\[\]]*[)\]]+")
_LINE = lazy_pattern(r"[^\n]+")
_OF_THE_GAME = lazy_pattern(rf"\b(?:gm|dm|game ?master|roll|{ROLLS.pattern('gm', 'dm', 'roll')})\b")
_POLITENESS = lazy_pattern(rf"\b(?:ooc|please|pls|plz|{ROLLS.pattern('please')})\b", re.IGNORECASE)
_IN_SINGLE_BRACKETS = lazy_pattern(rf"\[( *{DICE}[^\[\]]*+)\]", re.IGNORECASE)
_PUNCTUATION = " ()[]*_|.,:;!-"
_LONGEST_ASIDE = 60
_MOST_ASIDES = 20
_MOST_WISHES = 3  # one is enough to keep a post from the channel
_FATE_OPTION = "fate: True"


class Post(NamedTuple):
    """The text inside each pair of brackets, and the words round them. There is one more of `words` than of `rolls`."""

    words: tuple[str, ...]
    rolls: tuple[str, ...]

    @classmethod
    def of(cls, text: str) -> "Post":
        pieces = _ROLL.split(text)
        return cls(words=tuple(pieces[::2]), rolls=tuple(pieces[1::2]))

    def __str__(self) -> str:
        pairs = zip(self.words, self.rolls, strict=False)
        return "".join(f"{words}[[{roll}]]" for words, roll in pairs) + self.words[-1]

    def without_words(self) -> str:
        """Return a post that makes the same rolls, and says nothing."""
        return " ".join(f"[[{roll}]]" for roll in self.rolls)

    def with_roll(self, at: int, roll: str) -> "Post":
        """Return this post with another roll in one pair of its brackets."""
        return self._replace(rolls=(*self.rolls[:at], roll, *self.rolls[at + 1 :]))


def is_post(text: str, names: Names) -> bool:
    """Return whether a text has rolls in brackets. In a roll's label, after its #, brackets are only words."""
    if "[[" not in text:
        return "[" in text and bool(_IN_SINGLE_BRACKETS.search(text)) and not _opens_as_a_roll(text, names)
    label = label_start(text)
    if not 0 < label < text.index("[["):
        return True
    return not _opens_as_a_roll(text, names)


def _opens_as_a_roll(text: str, names: Names) -> bool:
    return tokenize(plain(text[: limits.INPUT_LENGTH]), names)[0].kind in ("dice", "name", "repeats", "open")


def read_post(text: str, rules: Rules, options: Options, roller: Roller, means: Means) -> tuple[Request, ...]:
    """Return a request for each roll in a post. If one is secret, all are, since the words may give it away."""
    if len(text) > limits.POST_LENGTH:
        reason = say("A post with rolls in it takes up to {limit:,} characters.", limit=limits.POST_LENGTH)
        raise DiceError(reason, text, (limits.POST_LENGTH, len(text)))
    spans = [found.span(1) for found in _ROLL.finditer(text)]
    if "[[" not in text:
        doubled = _IN_SINGLE_BRACKETS.sub(r"[[\1]]", text)
        fix = Fix(doubled, says=Post.of(doubled).without_words())
        raise DiceError(say("A roll in a post goes between [[ and ]]."), text, (text.index("["), len(text)), [fix])
    if half := _HALF_OF_A_PAIR.search(_ROLL.sub(lambda found: " " * len(found[0]), text)):
        raise DiceError(say("A roll in a post goes between [[ and ]]."), text, half.span())
    check_limits(len(spans), 0, text, spans[-1])
    wishes = _wishes_for_secrecy(text)
    post = _with_wishes_inside(text, wishes)
    if len(spans) > 1:
        means = means._replace(fate="none")  # the option would spend one on every roll
    requests: list[Request] = []
    for at, span in enumerate(spans):
        try:
            own = read(post.rolls[at].strip(), rules, options, roller, means)
        except DiceError as error:
            mistake = _in_the_post(error, post, at, text, span)
            if wishes and isinstance(error, Question) and mistake.span[0] == span[1]:  # it is about the moved words
                reason = say("Those words seem to ask for secrecy, so nothing was rolled. If they do not, change them.")
                mistake = Question(reason, text, wishes[0], mistake.fixes)
            raise mistake from None
        requests += [replace(request, place_in_post=at + 1) for request in own]
        sides = sum(2 if request.against else 1 for request in requests)
        check_limits(sides, sum(map(throws_for, requests)), text, span)
    secrets = {request.visibility for request in requests} - {"everyone"}
    if len(secrets) > 1:
        raise DiceError(say("That asks for two things that disagree. Keep one of them."), text)
    visibility = secrets.pop() if secrets else "everyone"
    return tuple(replace(request, visibility=visibility) for request in requests)


def _wishes_for_secrecy(text: str) -> list[Span]:
    """Return where a post's words step out of character to ask for secrecy, the last first.

    In a story, "she secretly smiles" asks for nothing. A wish speaks of the GM or of the roll, or else it stands
    alone: in brackets, or on a line at either end.
    """
    words = _ROLL.sub(lambda roll: "\n" * len(roll[0]), text)
    source = plain(words)
    lines = [found.span() for found in _LINE.finditer(words)]
    first_roll, last_roll = text.index("[["), text.rindex("]]")
    asides = [(start, end) for start, end in lines[:1] + lines[-1:] if end <= first_roll or start > last_roll]
    asides += [found.span() for found in _IN_BRACKETS.finditer(words)][-_MOST_ASIDES:]
    spans = [(start, end) for start, end in asides if _is_only_secrecy(source[start:end])]
    spans += [(start, end) for start, end in certain_secrecy(source) if _OF_THE_GAME.search(source, start, end)]
    options = option_instructions(source.replace("#", " "), has_audience=True)
    spans += [option.span for option in options if option.topic == "visibility" and len(option.readings) == 1]
    apart: list[Span] = []
    for start, end in sorted(spans, key=lambda span: (span[1], -span[0]), reverse=True):
        if not apart or end <= apart[-1][0]:
            apart.append((start, end))
    return apart[:_MOST_WISHES]


def _is_only_secrecy(aside: str) -> bool:
    words = _bare_wish(aside)
    if not 1 < len(words) <= _LONGEST_ASIDE:
        return False
    rest, instructions = take_out(ANY_DICE + words, {})
    return rest.strip() == ANY_DICE.strip() and any(one.topic == "visibility" for one in instructions)


def _bare_wish(aside: str) -> str:
    return _POLITENESS.sub("", aside).strip(_PUNCTUATION)


def _with_wishes_inside(text: str, wishes: list[Span]) -> Post:
    """Return a post with some of its words moved into its last roll, where they are done or asked about."""
    moved = [_bare_wish(text[start:end]) for start, end in wishes]
    for start, end in wishes:
        text = text[:start] + text[end:]
    post = Post.of(text)
    if not moved:
        return post
    last = post.rolls[-1]
    label = label_start(last)
    return post.with_roll(len(post.rolls) - 1, f"{last[:label].strip()}, {', '.join(moved)} {last[label:]}")


def _in_the_post(error: DiceError, post: Post, at: int, text: str, span: Span) -> DiceError:
    """Return a mistake in one roll as a mistake in its post, each of whose fixes is the whole post."""
    if error.text != post.rolls[at].strip():  # it lies in an option, or in a saved roll
        return error
    fixes = []
    for fix in error.fixes:
        roll, fate, rest = fix.partition(f" {_FATE_OPTION}")  # a point is spent only by the option, which goes last
        fixes.append(Fix(f"{post.with_roll(at, roll + rest)}{fate}", says=getattr(fix, "says", fix)))
    start = span[0] + len(post.rolls[at]) - len(post.rolls[at].lstrip())
    mistake = (min(start + error.span[0], span[1]), min(start + error.span[1], span[1]))
    return type(error)(error.reason, text, mistake, fixes)
