"""Build the syntax tree by recursive descent. docs/notation.md has the grammar."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import takewhile

from core import limits
from core.d6.rules import OPEND6, Rules
from core.errors import DiceError
from core.notation.bounds import bounds, can_be_zero, digits
from core.notation.die_codes import code_parts
from core.notation.difficulties import difficulty_at, names_a_band
from core.notation.difficulty_mistakes import check_count, check_label, not_a_difficulty
from core.notation.instructions import take_out
from core.notation.mistakes import Typed, after_the_difficulty, check_words, missing_value
from core.notation.pools import comparison, read_pool
from core.notation.syntax import (
    Brackets,
    Condition,
    Instruction,
    Line,
    Meaning,
    Names,
    Node,
    Number,
    Pool,
    Product,
    Sum,
    Tagged,
)
from core.notation.tokens import Token, tokenize
from core.notes import Note
from core.probability.distribution import exact
from core.text import plain
from core.words import say

_TakeOut = Callable[[str], tuple[str, list[Instruction]]]


def parse(text: str, rules: Rules, names: Names, *, has_audience: bool = True) -> list[Line]:
    """Return the rolls in typed text."""
    if len(text) > limits.INPUT_LENGTH:
        message = say("That is over the limit of {limit} characters.", limit=limits.INPUT_LENGTH)
        raise DiceError(message, text, (limits.INPUT_LENGTH, len(text)))
    return _Parser(text, rules, names, partial(take_out, names=names, has_audience=has_audience)).lines()


def parse_reading(reading: str) -> Node:
    """Return the tree of a canonical text, which may be longer than what was typed."""
    return _Parser(reading, OPEND6, {}, lambda source: (source, [])).lines()[0].tree


class _Parser:
    def __init__(self, text: str, rules: Rules, names: Names, take_out: _TakeOut, outer: _Parser | None = None) -> None:
        source, self.instructions = take_out(plain(text))
        self.take_out = take_out
        self.typed = Typed(text, source)
        self.rules = rules
        self.names = names
        self.tokens = tokenize(self.typed.source, names)
        self.at = 0
        self.depth: int = outer.depth if outer else 0
        self.open_names: tuple[str, ...] = outer.open_names if outer else ()
        self.top: _Parser = outer.top if outer else self
        self.length = len(text)  # on the top parser, with saved rolls written out
        self.saved: list[Line] = []  # the saved rolls met in the current line

    def lines(self) -> list[Line]:
        first = self.tokens[0]
        if len(self.tokens) == 2 and first.kind == "name" and (meaning := self.names[first.match[0]]).saved:
            saved = self._saved_lines(meaning, first)
            own = tuple(self.instructions)
            return [
                line._replace(
                    label=line.label or meaning.name,
                    instructions=(*line.instructions, *own),
                    span=(first.start, first.end),
                    end=len(self.typed.text),
                    is_by_name=True,
                )
                for line in saved
            ]
        lines = [self._line()]
        while self._take("next"):
            lines.append(self._line())
        token = self.tokens[self.at]
        if token.kind == "close":
            raise self.typed.error(say("This bracket was never opened."), token.start, token.end, "")
        if token.kind == "test":
            raise self.typed.error(
                say("A roll has one difficulty. Add them up, as in vs 10+5."), token.start, token.end
            )
        if token.kind in ("sign", "times") and self.tokens[self.at - 1].kind == "test":
            raise after_the_difficulty(self.typed, lines[-1].span[1], token)
        if token.kind != "end":
            raise self.typed.error(say("This cannot come here. A label goes after #."), token.start, token.end)
        return lines

    def _take(self, kind: str) -> Token | None:
        token = self.tokens[self.at]
        if token.kind != kind:
            return None
        self.at += 1
        return token

    def _line(self) -> Line:
        self.saved = []
        opening = self.at
        first = self.tokens[self.at - 1].end if self.at else 0
        repeats = self._repeats()
        start = self.tokens[self.at].start
        tree = self._sum()
        line = Line(tree, repeats, None, "", (start, self.tokens[self.at - 1].end))
        label_before = self._words(line)
        if token := self._take("test"):
            line = self._with_test(line, token)
        label = " ".join(filter(None, [label_before, self._words(line, tested=bool(token))]))
        end = self.tokens[self.at].start
        if marked := self._take("label"):
            # After words, the # is part of the label.
            label = f"{label} {self.typed.kept(marked.start + (not label), marked.end)}"
        last = self.tokens[self.at].start
        instructions = tuple([found for found in self.instructions if first <= found.span[0] < last])
        label = self.typed.checked_label(label, line.span[1], last)
        is_by_name = any(token.kind == "name" for token in self.tokens[opening : self.at])
        line = line._replace(label=label, instructions=instructions, end=end, is_by_name=is_by_name)
        return self._with_saved(line) if self.saved else line

    def _repeats(self) -> int:
        token = self._take("repeats")
        if not token:
            return 1
        repeats = int(token.match[0].rstrip("# "))
        if not 1 <= repeats <= limits.ROLLS:
            raise self.typed.error(
                say("The limit is 1 to {limit} rolls at once.", limit=limits.ROLLS), token.start, token.end
            )
        return repeats

    def _with_saved(self, line: Line) -> Line:
        """Return a line with the test and the label of the saved rolls in it, where it has none of its own."""
        label = line.label or ", ".join(saved.label for saved in self.saved if saved.label)[: limits.LABEL_LENGTH]
        line = line._replace(instructions=sum((saved.instructions for saved in self.saved), line.instructions))
        tests = {(saved.test, saved.other_side) for saved in self.saved if saved.test or saved.other_side}
        if line.test or line.other_side or not tests:
            return line._replace(label=label)
        if len(tests) > 1:
            raise self.typed.error(
                say("These saved rolls have different difficulties. Add your own with vs."), *line.span
            )
        test, other_side = tests.pop()
        return line._replace(test=test, other_side=other_side, label=label)

    def _with_test(self, line: Line, token: Token) -> Line:
        written = token.match["compare"].strip()
        is_sign = bool(written) and not written[0].isalpha()
        if token.match["other_side"] is not None:
            if is_sign:
                raise self.typed.error(say("An opposed roll is written with vs."), token.start, token.end, " vs ")
            return line._replace(other_side=self._sum())
        if self.typed.source.startswith(("=>", "=<"), token.start):
            swapped = self.typed.source[token.start + 1] + "="
            raise self.typed.error(say("The = goes second."), token.start, token.start + 2, swapped)
        if not token.match["target"]:
            raise not_a_difficulty(self.typed, token.end, self.tokens[self.at].end, self.rules)
        target = difficulty_at(self.typed, *token.match.span("target"), self.rules)
        test = Condition(comparison(written) if is_sign else ">=", target)
        if test.sign == "=" and not _can_total(line.tree, target):
            raise self.typed.error(
                say("These dice cannot total exactly {target}.", target=target), token.start, token.start + 1, "+"
            )
        if self.tokens[self.at].kind == "words" and self._is_a_die_code(line.tree):
            check_count(self.typed, token, self.tokens[self.at])
        note = _test_note(line.tree, test) if is_sign else ""
        return line._replace(test=test, note=note, names_a_band=names_a_band(token.match["target"]))

    def _words(self, line: Line, *, tested: bool = False) -> str:
        """Take a label that has no #, with any commas around it."""
        before = self.tokens[self.at - 1]
        comma = self._take("comma")
        words = self._take("words")
        if words:
            check_words(self.typed, words, comma or before, line.span[1])
            check_label(self.typed, words)
            self._take("comma")
            return self.typed.kept(words.start, words.end)
        band = self.tokens[self.at]
        if tested and band.kind == "test" and not band.match["compare"]:  # as in vs 15 moderate
            self.at += 1
            return self.typed.text[band.start : band.end].strip()
        return ""

    def _sum(self) -> Node:
        start = self.tokens[self.at].start
        terms = [(self._sign(), self._product())]
        while self.tokens[self.at].kind == "sign":
            terms.append((self._sign(), self._product()))
        if len(terms) == 1 and terms[0][0] > 0:
            return terms[0][1]
        node = Sum(tuple(terms))
        return self._sized(node, start) if "/" in self.typed.source or self.saved else node

    def _sign(self) -> int:
        sign = 1
        while token := self._take("sign"):
            sign *= -1 if token.match[0] == "-" else 1
        return sign

    def _product(self) -> Node:
        first = self.tokens[self.at].start
        node = self._tagged()
        if self.tokens[self.at].kind != "times":
            return node
        factors = [("", node)]
        while token := self._take("times"):
            sign = self._sign()
            start = self.tokens[self.at].start
            factor = self._tagged()
            if token.match[0] == "/" and self._is_a_die_code(factor) and self._follows_a_die_code(token):
                raise self._zones(token)
            if token.match[0] == "/" and can_be_zero(factor):
                raise self.typed.error(say("This could divide by zero."), start, self.tokens[self.at - 1].end)
            factors.append((token.match[0], factor if sign > 0 else Sum(((-1, factor),))))
        return self._sized(Product(tuple(factors)), first)

    def _is_a_die_code(self, node: Node) -> bool:
        return any(part.dice for part in code_parts(node, any_d6=self.rules.d6_is_wild) or ())

    def _follows_a_die_code(self, sign: Token) -> bool:
        earlier = takewhile(lambda token: token.kind != "next", reversed(self.tokens[: self.tokens.index(sign)]))
        dice = (token for token in earlier if token.kind in ("dice", "name"))
        return any(token.kind == "name" or self._is_a_die_code(read_pool(self.typed, token)) for token in dice)

    def _zones(self, sign: Token) -> DiceError:
        """Explain 5D/4D/3D, which is how a blast is printed."""
        apart = list(self.typed.text)
        for token in self.tokens:
            if token.kind == "times" and token.match[0] == "/":
                apart[token.start] = "; "
        reason = say("A die code is never divided by another. A blast has one roll for each zone.")
        return DiceError(reason, self.typed.text, (sign.start, sign.end), ["".join(apart)])

    def _sized(self, node: Node, start: int) -> Node:
        if sum(digits(node)) > limits.TOTAL_DIGITS:
            message = say("The total could be over the limit of {limit} digits.", limit=limits.TOTAL_DIGITS)
            raise self.typed.error(message, start, self.tokens[self.at - 1].end)
        return node

    def _tagged(self) -> Node:
        node = self._atom()
        if token := self._take("tag"):
            if not (tag := self.typed.label(token.start + 1, token.end - 1)):
                raise self.typed.error(say("This tag is empty."), token.start, token.end, "")
            return Tagged(Brackets(node) if isinstance(node, Tagged) else node, tag)
        return node

    def _atom(self) -> Node:
        token = self.tokens[self.at]
        before = self.tokens[self.at - 1] if self.at else None
        self.at += 1
        match token.kind:
            case "dice":
                if token.match["gap"] and token.match["faces"] and before and before.kind in ("sign", "times"):
                    raise self.typed.error(say("This space could mean two things."), *token.match.span("gap"), "", "+")
                return read_pool(self.typed, token)
            case "number":
                return self._number(token)
            case "open":
                return self._brackets(token)
            case "name":
                return self._named(token)
        raise missing_value(self.typed, token, before, self.names)

    def _number(self, token: Token) -> Number:
        whole, _, decimals = token.match[0].partition(".")
        value = self.typed.number(whole, token.start, token.end)
        if not (decimals := decimals.rstrip("0")):
            return Number(value, str(value))
        if len(decimals) > 9:
            raise self.typed.error(say("That is over the limit of 9 decimal places."), token.start, token.end)
        return Number(exact(Fraction(token.match[0])), f"{value}.{decimals}")

    def _descend(self, token: Token, levels: int) -> None:
        self.depth += levels
        if self.depth > limits.NESTING:
            raise self.typed.error(
                say("That is over the limit of {limit} nested brackets.", limit=limits.NESTING), token.start, token.end
            )

    def _brackets(self, token: Token) -> Node:
        self._descend(token, 1)
        inner = self._sum()
        if not self._take("close"):
            if (stop := self.tokens[self.at]).kind not in ("end", "next", "label"):
                raise self.typed.error(say("A closing bracket should come here."), stop.start, stop.start + 1)
            closed = self.typed.text[token.start : stop.start].rstrip() + ")"
            raise self.typed.error(say("This bracket is never closed."), token.start, stop.start, closed)
        self.depth -= 1
        return Brackets(inner, token.match[0].rstrip(" ("))

    def _named(self, token: Token) -> Node:
        meaning = self.names[token.match[0]].under(self.rules)
        self._descend(token, 2)  # written out, a name takes up to two pairs of brackets
        if meaning.saved:
            line, *more = self._saved_lines(meaning, token)
            if more or line.repeats > 1:
                raise self.typed.error(
                    say("That name holds several rolls, so it must stand alone."), token.start, token.end
                )
            self.saved.append(line)
            inner = line.tree
        else:
            dice = sum(part.dice for part in meaning.parts)
            pips = sum(part.pips for part in meaning.parts)
            terms = (
                (-1 if dice < 0 else 1, Pool(abs(dice), 6)),
                (-1 if pips < 0 else 1, Number(abs(pips), str(abs(pips)))),
            )
            inner = Sum(terms if pips else terms[:1])
        self.depth -= 2
        return Tagged(Brackets(inner), meaning.name, meaning)

    def _saved_lines(self, meaning: Meaning, token: Token) -> list[Line]:
        self.top.length += len(meaning.saved)
        if meaning.name in self.open_names:
            raise self.typed.error(
                say("The saved roll {name} refers to itself.", name=meaning.name), token.start, token.end
            )
        if self.top.length > limits.SAVED_ROLL_LENGTH or len(self.open_names) >= limits.NESTING:
            reason = say(
                "Written out, the saved rolls are over the limit of {length:,} characters or {depth} levels.",
                length=limits.SAVED_ROLL_LENGTH,
                depth=limits.NESTING,
            )
            raise self.typed.error(reason, token.start, token.end)
        parser = _Parser(meaning.saved, self.rules, self.names, self.take_out, self)
        parser.open_names += (meaning.name,)
        here = (token.end, token.end)  # their own places are in another text
        return [
            line._replace(instructions=tuple(found._replace(span=here, words=here) for found in line.instructions))
            for line in parser.lines()
        ]


def _can_total(tree: Node, target: int) -> bool:
    low, high = bounds(tree)
    return low <= target <= high


def _test_note(tree: Node, test: Condition) -> str:
    """Return a note if a test looks like pips, as 2D=2 does, or like a count of successes, as 6d6>3 does."""
    if not isinstance(tree, Pool) or tree.success or tree.legend:
        return ""
    if tree.faceless and test in (("=", 1), ("=", 2)):
        return Note("exact_total", total=str(test.target), code=f"{tree.count}D+{test.target}")
    if tree.count > 1 and test.target in tree.values:
        return Note("counts_total", roll=f"{tree}cs{test.sign}{test.target}")
    return ""
