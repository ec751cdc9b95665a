"""Read a post: words in character, with rolls in double brackets, as in `She jumps [[4D+2 vs 15]] and lands`."""

import re
from dataclasses import replace
from typing import NamedTuple

from core import limits
from core.d6.rules import Rules
from core.errors import DiceError, Fix, Span
from core.notation.heeding import Means
from core.notation.instructions import take_out
from core.notation.reading import check_limits, read
from core.notation.requests import Options, Request, Roller, throws_for
from core.notation.roll_options import option_instructions
from core.notation.syntax import Names
from core.notation.tokens import ANY_DICE, label_start, tokenize
from core.text import plain
from core.words import say

_ROLL = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]\]")  # it may hold tags, as in [[2d6[fire]]]
_HALF_OF_A_PAIR = re.compile(r"\[\[|\]\]")
_IN_BRACKETS = re.compile(r"[(\[]+[^()\[\]]*[)\]]+")
_LINE = re.compile(r"[^\n]+")
_PUNCTUATION = " ()[]*_|.,:;!-"
_LONGEST_ASIDE = 60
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
        return False
    label = label_start(text)
    if not 0 < label < min(text.index("[["), limits.INPUT_LENGTH):
        return True
    return tokenize(plain(text[:label]), names)[0].kind not in ("dice", "name", "repeats")


def read_post(text: str, rules: Rules, options: Options, roller: Roller, means: Means) -> tuple[Request, ...]:
    """Return a request for each roll in a post. If one is secret, all are, since the words may give it away."""
    if len(text) > limits.POST_LENGTH:
        reason = say("A post with rolls in it takes up to {limit:,} characters.", limit=limits.POST_LENGTH)
        raise DiceError(reason, text, (limits.POST_LENGTH, len(text)))
    spans = [found.span(1) for found in _ROLL.finditer(text)]
    if half := _HALF_OF_A_PAIR.search(_ROLL.sub(lambda found: " " * len(found[0]), text)):
        raise DiceError(say("A roll in a post goes between [[ and ]]."), text, half.span())
    check_limits(len(spans), 0, text, spans[-1])
    post = _with_secrecy_inside(Post.of(text))
    if len(spans) > 1:
        means = means._replace(fate="none")  # the option would spend one on every roll
    requests: list[Request] = []
    for at, span in enumerate(spans):
        try:
            own = read(post.rolls[at].strip(), rules, options, roller, means)
        except DiceError as error:
            raise _in_the_post(error, post, at, text, span) from None
        requests += [replace(request, place_in_post=at + 1) for request in own]
        sides = sum(2 if request.against else 1 for request in requests)
        check_limits(sides, sum(map(throws_for, requests)), text, span)
    secrets = {request.visibility for request in requests} - {"everyone"}
    if len(secrets) > 1:
        raise DiceError(say("That asks for two things that disagree. Keep one of them."), text)
    visibility = secrets.pop() if secrets else "everyone"
    return tuple(replace(request, visibility=visibility) for request in requests)


def _with_secrecy_inside(post: Post) -> Post:
    """Move each wish for secrecy from a post's words into its last roll, where it is done or asked about."""
    all_words = []
    wishes = []
    for at, words in enumerate(post.words):
        is_at_an_end = at in (0, len(post.rolls))
        for start, end in _wishes_for_secrecy(words, is_at_an_end=is_at_an_end):
            wishes.append(words[start:end].strip(_PUNCTUATION))
            words = words[:start] + words[end:]
        all_words.append(words)
    if not wishes:
        return post
    last = post.rolls[-1]
    label = label_start(last)
    roll = f"{last[:label].strip()}, {', '.join(wishes)} {last[label:]}"
    return post._replace(words=tuple(all_words)).with_roll(len(post.rolls) - 1, roll)


def _wishes_for_secrecy(words: str, *, is_at_an_end: bool) -> list[Span]:
    """Return where some words step out of character to ask for secrecy, the last first.

    In a story "she secretly smiles" asks for nothing. A wish stands alone: in brackets, or on a line at either end.
    """
    source = plain(words)
    asides = [found.span() for found in _IN_BRACKETS.finditer(words)]
    if is_at_an_end:
        asides += [found.span() for found in _LINE.finditer(words)]
    spans = [(start, end) for start, end in asides if _is_only_secrecy(source[start:end].strip(_PUNCTUATION))]
    options = option_instructions(source.replace("#", " "), has_audience=True)
    spans += [option.span for option in options if option.topic == "visibility" and len(option.readings) == 1]
    apart: list[Span] = []
    for start, end in sorted(spans, key=lambda span: (span[1], -span[0]), reverse=True):
        if not apart or end <= apart[-1][0]:
            apart.append((start, end))
    return apart


def _is_only_secrecy(aside: str) -> bool:
    if not 1 < len(aside) <= _LONGEST_ASIDE:
        return False
    rest, instructions = take_out(ANY_DICE + aside, {})
    return rest.strip() == ANY_DICE.strip() and any(one.topic == "visibility" for one in instructions)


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
