"""Build the syntax tree by recursive descent. docs/notation.md has the grammar."""

from __future__ import annotations

from fractions import Fraction

from core import limits
from core.d6.rules import OPEND6, Rules
from core.errors import DiceError
from core.notation.bounds import can_be_zero, digits
from core.notation.mistakes import Typed, check_words, missing_value
from core.notation.notes import Note
from core.notation.pools import comparison, read_pool
from core.notation.syntax import Brackets, Condition, Line, Meaning, Names, Node, Number, Pool, Product, Sum, Tagged
from core.notation.tokens import Token, tokenize
from core.probability.distribution import exact
from core.text import fold, plain


def parse(text: str, rules: Rules, names: Names) -> list[Line]:
    """Return the rolls in typed text."""
    if len(text) > limits.INPUT_LENGTH:
        message = f"That is over the limit of {limits.INPUT_LENGTH} characters."
        raise DiceError(message, text, (limits.INPUT_LENGTH, len(text)))
    try:
        return _Parser(text, rules, names).lines()
    except DiceError as error:
        sound = [fix for fix in error.fixes if _parses(fix, rules, names)]
        raise type(error)(error.reason, error.text, error.span, sound) from None


def _parses(text: str, rules: Rules, names: Names) -> bool:
    try:
        return len(text) <= limits.INPUT_LENGTH and bool(_Parser(text, rules, names).lines())
    except DiceError:
        return False


def parse_reading(reading: str) -> Node:
    """Return the tree of a canonical text, which may be longer than what was typed."""
    return _Parser(reading, OPEND6, {}).lines()[0].tree


def read_difficulty(text: str, rules: Rules) -> int:
    """Return the number that a difficulty stands for: itself, or the lowest of its band."""
    name = fold(text)
    if name.removeprefix("-").isdecimal() and name.isascii():
        return Typed(text, name).number(name[:30], 0, len(text))
    for band, lowest in rules.bands.items():
        if name == band.lower():
            return lowest
    raise DiceError(f"A difficulty is a whole number, or one of {', '.join(rules.bands)}.", text)


class _Parser:
    def __init__(self, text: str, rules: Rules, names: Names, outer: _Parser | None = None) -> None:
        self.typed = Typed(text, plain(text))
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
            return [line._replace(label=line.label or meaning.name, span=(first.start, first.end)) for line in saved]
        lines = [self._line()]
        while self._take("next"):
            lines.append(self._line())
        token = self.tokens[self.at]
        if token.kind == "close":
            raise self.typed.error("This bracket was never opened.", token.start, token.end, "")
        if token.kind == "sign" and self.tokens[self.at - 1].kind == "test":
            test = self.tokens[self.at - 1]
            text = self.typed.text
            moved = f"{text[: test.start]}{text[token.start :]} {text[test.start : test.end]}"
            raise DiceError(
                "The difficulty is one number, and goes after the dice.", text, (token.start, token.end), [moved]
            )
        if token.kind != "end":
            raise self.typed.error("This cannot come here. A label goes after #.", token.start, token.end)
        return lines

    def _take(self, kind: str) -> Token | None:
        token = self.tokens[self.at]
        if token.kind != kind:
            return None
        self.at += 1
        return token

    def _line(self) -> Line:
        self.saved = []
        repeats = 1
        if token := self._take("repeats"):
            repeats = int(token.match[0].rstrip("# "))
            if not 1 <= repeats <= limits.ROLLS:
                raise self.typed.error(f"The limit is 1 to {limits.ROLLS} rolls at once.", token.start, token.end)
        start = self.tokens[self.at].start
        tree = self._sum()
        span = start, self.tokens[self.at - 1].end
        token = self._take("test")
        test, note = (self._test(token), _counting_note(tree, token)) if token else (None, "")
        label = self._label()
        tests = {line.test for line in self.saved if line.test}
        if not test and len(tests) > 1:
            raise self.typed.error("These saved rolls have different difficulties. Add your own with vs.", *span)
        label = label or ", ".join(line.label for line in self.saved if line.label)[: limits.LABEL_LENGTH]
        return Line(tree, repeats, test or next(iter(tests), None), label, span, note)

    def _test(self, token: Token) -> Condition:
        try:
            target = read_difficulty((token.match["target"] or "").removeprefix("+"), self.rules)
        except DiceError as error:
            if self.typed.source.startswith(("=>", "=<"), token.start):
                swapped = self.typed.source[token.start + 1] + "="
                raise self.typed.error("The = goes second.", token.start, token.start + 2, swapped) from None
            raise self.typed.error(error.message, token.start, token.end) from None
        return Condition(comparison(token.match["compare"]), target)

    def _label(self) -> str:
        if words := self._take("words"):
            check_words(self.typed, words, self.tokens[self.at - 2])
            return self.typed.label(words.start, (self._take("label") or words).end)
        label = self._take("label")
        return self.typed.label(label.start + 1, label.end) if label else ""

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
            if token.match[0] == "/" and can_be_zero(factor):
                raise self.typed.error("This could divide by zero.", start, self.tokens[self.at - 1].end)
            factors.append((token.match[0], factor if sign > 0 else Sum(((-1, factor),))))
        return self._sized(Product(tuple(factors)), first)

    def _sized(self, node: Node, start: int) -> Node:
        if sum(digits(node)) > limits.TOTAL_DIGITS:
            message = f"The total could be over the limit of {limits.TOTAL_DIGITS} digits."
            raise self.typed.error(message, start, self.tokens[self.at - 1].end)
        return node

    def _tagged(self) -> Node:
        node = self._atom()
        if token := self._take("tag"):
            if not (tag := self.typed.label(token.start + 1, token.end - 1)):
                raise self.typed.error("This tag is empty.", token.start, token.end, "")
            return Tagged(Brackets(node) if isinstance(node, Tagged) else node, tag)
        return node

    def _atom(self) -> Node:
        token = self.tokens[self.at]
        before = self.tokens[self.at - 1] if self.at else None
        self.at += 1
        match token.kind:
            case "dice":
                if token.match["gap"] and token.match["faces"] and before and before.kind in ("sign", "times"):
                    raise self.typed.error("This space could mean two things.", *token.match.span("gap"), "", "+")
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
            raise self.typed.error("That is over the limit of 9 decimal places.", token.start, token.end)
        return Number(exact(Fraction(token.match[0])), f"{value}.{decimals}")

    def _descend(self, token: Token, levels: int) -> None:
        self.depth += levels
        if self.depth > limits.NESTING:
            raise self.typed.error(
                f"That is over the limit of {limits.NESTING} nested brackets.", token.start, token.end
            )

    def _brackets(self, token: Token) -> Node:
        self._descend(token, 1)
        inner = self._sum()
        if not self._take("close"):
            if (stop := self.tokens[self.at]).kind not in ("end", "next", "label"):
                raise self.typed.error("A closing bracket should come here.", stop.start, stop.start + 1)
            closed = self.typed.text[token.start : stop.start].rstrip() + ")"
            raise self.typed.error("This bracket is never closed.", token.start, stop.start, closed)
        self.depth -= 1
        return Brackets(inner, token.match[0].rstrip(" ("))

    def _named(self, token: Token) -> Node:
        meaning = self.names[token.match[0]]
        self._descend(token, 2)  # written out, a name takes up to two pairs of brackets
        if meaning.saved:
            line, *more = self._saved_lines(meaning, token)
            if more or line.repeats > 1:
                raise self.typed.error("That name holds several rolls, so it must stand alone.", token.start, token.end)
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
            raise self.typed.error(f"The saved roll {meaning.name} refers to itself.", token.start, token.end)
        if self.top.length > limits.SAVED_ROLL_LENGTH or len(self.open_names) >= limits.NESTING:
            message = f"Written out, the saved rolls are over the limit of {limits.SAVED_ROLL_LENGTH:,} characters"
            raise self.typed.error(f"{message} or {limits.NESTING} levels.", token.start, token.end)
        parser = _Parser(meaning.saved, self.rules, self.names, self)
        parser.open_names += (meaning.name,)
        return parser.lines()


def _counting_note(tree: Node, test: Token) -> str:
    """Return a note if a test such as 6d6>3 looks like an attempt to count successes."""
    sign = comparison(test.match["compare"])
    target = test.match["target"]
    if not isinstance(tree, Pool) or tree.count < 2 or tree.success or test.match[0].startswith("vs"):
        return ""
    is_face = target.isdigit() and int(target) in tree.values
    return Note("counts_total", roll=f"{tree}cs{sign}{target}") if is_face else ""
