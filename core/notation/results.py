"""Throw a request, and hold what came of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import groupby
from typing import ClassVar, Literal, NamedTuple, Self

from core.d6.die_code import DieCode
from core.d6.legend import SUCCESS, LegendCode, successes
from core.d6.rules import FLAT_POINT, fate_word
from core.d6.wild_die import Roll, exploding_die, throw_dice
from core.errors import DiceError
from core.notation.requests import Request
from core.notation.syntax import FUNCTIONS, Brackets, Node, Number, Pool, Product, Sum, Tagged
from core.probability.distribution import Exact, exact
from core.throws import Throw
from core.words import say

Ruling = Literal["cancel", "complication"]
WildOne = Literal["choose", "cancel", "complication"] | None
PointDice = tuple[tuple[int, ...], ...]
"""The throws of each Character Point. A flat one has none."""


@dataclass(frozen=True)
class _Result:
    """What any result can be asked. These answers are those of plain dice."""

    request: Request

    @property
    def reading(self) -> str:
        """The canonical text of the roll."""
        return self.request.reading

    @property
    def label(self) -> str:
        return self.request.label

    @property
    def wild_one(self) -> WildOne:
        """How a wild 1 stands, or None if there is none that matters."""
        return None

    @property
    def wild_sixes(self) -> int:
        return 0

    @property
    def points_left(self) -> int:
        return 0

    def with_point(self, throw: Throw) -> Result:
        """Return this roll with one more Character Point."""
        raise DiceError(say("Points and rulings need a die code, such as 4D+2, and that roll is of other dice."))

    def ruled(self, ruling: Ruling) -> Self:
        """Return this roll with the GM's ruling on its wild 1. The first ruling stands."""
        return self


@dataclass(frozen=True)
class CodeResult(_Result):
    """A thrown die code, with the Character Points and the GM's ruling that came after."""

    roll: Roll = field(hash=False)
    points: PointDice = ()
    ruling: Ruling | None = None

    @property
    def whole(self) -> Self:
        return self

    @property
    def wild_sixes(self) -> int:
        return max(0, self.roll.rolls - 1)

    @property
    def faces(self) -> list[int]:
        """Every throw before any point, in order."""
        return self.roll.die

    @cached_property
    def wild_one(self) -> WildOne:
        rule = self.request.rules.wild_one
        return None if not self.roll.fail or rule == "ignore" else self.ruling or rule

    @property
    def cancelled(self) -> set[int]:
        """The places in `faces` of the dice that the low total leaves out."""
        if self.wild_one in (None, "complication"):
            return set()
        highest = self.faces.index(max(self.faces))
        return {highest, len(self.faces) - 1} if self.request.rules.cancel == "both" else {highest}

    @property
    def full_total(self) -> int:
        return self.roll.total + sum([sum(throws) or FLAT_POINT for throws in self.points])

    @cached_property
    def total(self) -> int:
        """The total that counts. While a wild 1 awaits the GM, the low one."""
        return self.full_total - sum([self.faces[at] for at in self.cancelled]) if self.roll.fail else self.full_total

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """Each total that may yet count."""
        return (self.total, self.full_total) if self.wild_one == "choose" else (self.total,)

    @property
    def points_left(self) -> int:
        return 0 if self.request.is_doubled else self.request.rules.most_points - len(self.points)

    def with_point(self, throw: Throw) -> CodeResult:
        rules = self.request.rules
        if self.request.is_doubled:
            raise DiceError(say("A {point} does not combine with Character Points.", point=fate_word(rules)))
        if self.points_left < 1:
            raise DiceError(
                say("These rules allow {most_points} Character Points on one roll.", most_points=rules.most_points)
            )
        return replace(self, points=(*self.points, () if rules.point == "flat" else tuple(exploding_die(throw))))

    def ruled(self, ruling: Ruling) -> Self:
        return replace(self, ruling=ruling) if self.wild_one == "choose" else self

    def __str__(self) -> str:
        if self.wild_one == "choose":
            return f"{self.total}? ({self.full_total})"
        return f"{self.total}?" if self.wild_one else f"{self.total}{'!' * self.wild_sixes}"


class LegendResult(CodeResult):
    """Thrown D6 Legend dice. Their total is a count of successes, of which a wild 1 cancels one."""

    @property
    def cancelled(self) -> set[int]:
        highest = max(self.faces)
        return {self.faces.index(highest)} if self.wild_one in ("choose", "cancel") and highest >= SUCCESS else set()

    @property
    def full_total(self) -> int:
        return successes(self.faces)

    @cached_property
    def total(self) -> int:
        return self.full_total - len(self.cancelled)

    @property
    def points_left(self) -> int:
        return 0

    def with_point(self, throw: Throw) -> CodeResult:
        raise DiceError(say("D6 Legend dice take no Character Points."))


class Die(NamedTuple):
    """One plain die: its value, the throws that add up to it, and those that it was re-rolled from."""

    value: int
    throws: tuple[int, ...]
    rerolled: tuple[int, ...] = ()
    kept: bool = True


@dataclass(frozen=True)
class PlainResult(_Result):
    """Thrown plain dice. `pools` has each pool with its dice, in written order."""

    total: Exact
    pools: tuple[tuple[Pool, tuple[Die, ...]], ...]

    points: ClassVar[PointDice] = ()
    ruling: ClassVar[None] = None

    @property
    def whole(self) -> Self:
        return self

    @property
    def totals(self) -> tuple[Exact, ...]:
        return (self.total,)

    @property
    def faces(self) -> list[int]:
        """Every throw, in order."""
        return [face for pool, dice in self.pools for face in faces_of(pool, dice)]

    def __str__(self) -> str:
        return str(self.total)


@dataclass(frozen=True)
class VeiledResult(_Result):
    """A foe's result as the table sees it: totals, with no code and no dice. Only `whole` has those."""

    whole: CodeResult | PlainResult = field(repr=False)

    faces: ClassVar[list[int]] = []

    @classmethod
    def of(cls, whole: CodeResult | PlainResult) -> VeiledResult:
        request = whole.request
        blank = type(request.formula)(0) if isinstance(request.formula, DieCode | LegendCode) else Number(0, "0")
        return cls(replace(request, reading="", formula=blank, arithmetic="", parts=(), notes=(), shortcut=None), whole)

    @property
    def total(self) -> Exact:
        return self.whole.total

    @property
    def totals(self) -> tuple[Exact, ...]:
        return self.whole.totals

    @property
    def points(self) -> PointDice:
        return ((),) * len(self.whole.points)

    @property
    def wild_one(self) -> WildOne:
        return self.whole.wild_one

    @property
    def wild_sixes(self) -> int:
        return self.whole.wild_sixes

    @property
    def points_left(self) -> int:
        return self.whole.points_left

    def with_point(self, throw: Throw) -> Result:
        return replace(self, whole=self.whole.with_point(throw).whole)

    def ruled(self, ruling: Ruling) -> Self:
        return replace(self, whole=self.whole.ruled(ruling))

    def __str__(self) -> str:
        return str(self.whole)


Result = CodeResult | PlainResult | VeiledResult


def faces_of(pool: Pool, dice: Sequence[Die]) -> list[int]:
    """Return the throws of a pool as faces from 1 up."""
    return [value + 2 * pool.fudge for die in dice for value in (*die.rerolled, *die.throws)]


def throw_all(requests: Sequence[Request], throw: Throw) -> tuple[Result, ...]:
    """Throw each request, and straight after it any other side. If asked to, put the highest totals first."""
    results: list[Result] = []
    for _, typed_together in groupby(requests, key=lambda request: request.place_in_post):
        contests = [_both_sides(request, throw) for request in typed_together]
        if contests[0][0].request.is_sorted:
            contests.sort(key=lambda sides: sides[0].total, reverse=True)
        for sides in contests:
            results += sides
    return tuple(results)


def _both_sides(request: Request, throw: Throw) -> list[Result]:
    if not request.against:
        return [throw_request(request, throw)]
    return [throw_request(replace(request, against=None), throw), throw_request(request.against, throw)]


def throw_request(request: Request, throw: Throw) -> Result:
    """Throw the dice of a request, in written order. A foe's come back veiled, so that no view has to hide them."""
    result = _thrown(request, throw)
    return VeiledResult.of(result) if request.is_veiled else result


def _thrown(request: Request, throw: Throw) -> CodeResult | PlainResult:
    formula = request.formula
    if isinstance(formula, DieCode):
        return CodeResult(request, throw_dice(formula.n, formula.adj, throw, wild_die=request.rules.wild_die))
    if isinstance(formula, LegendCode):
        return LegendResult(request, throw_dice(formula.n, 0, throw, wild_die=request.rules.wild_die))
    pools: list[tuple[Pool, tuple[Die, ...]]] = []
    return PlainResult(request, exact(_value(formula, throw, pools)), tuple(pools))


def _value(node: Node, throw: Throw, pools: list[tuple[Pool, tuple[Die, ...]]]) -> Exact:
    match node:
        case Pool():
            dice = _throw_pool(node, throw)
            pools.append((node, dice))
            kept = [die.value for die in dice if die.kept]
            return sum(map(node.success.holds, kept) if node.success else kept)
        case Number():
            return node.value
        case Sum(terms):
            return sum([sign * _value(term, throw, pools) for sign, term in terms])
        case Product(factors):
            product: Exact = 1
            for sign, factor in factors:
                value = _value(factor, throw, pools)
                product = Fraction(product, value) if sign == "/" else product * value
            return product
        case Brackets(inner, function) if function:
            return FUNCTIONS[function](_value(inner, throw, pools))
        case Brackets(inner) | Tagged(inner):
            return _value(inner, throw, pools)


def _throw_pool(pool: Pool, throw: Throw) -> tuple[Die, ...]:
    faces = pool.faces
    shift = 2 * pool.fudge
    if pool.reroll or pool.explode:
        dice = [_throw_die(pool, lambda: throw(faces) - shift) for _ in range(pool.count)]
    else:
        dice = [_plain_die(throw(faces) - shift) for _ in range(pool.count)]
    if pool.keep_text:
        ascending = sorted([(die.value, at) for at, die in enumerate(dice)])
        for value, at in ascending[: pool.drop_low] + ascending[pool.count - pool.drop_high :]:
            dice[at] = Die(value, dice[at].throws, dice[at].rerolled, kept=False)
    return tuple(dice)


@lru_cache(maxsize=256)
def _plain_die(value: int) -> Die:
    return Die(value, (value,))


def _throw_die(pool: Pool, throw: Callable[[], int]) -> Die:
    rerolled = list[int]()
    throws = [throw()]
    while pool.reroll and pool.reroll.holds(throws[0]) and not (rerolled and pool.reroll_once):
        rerolled.append(throws[0])
        throws[0] = throw()
    while pool.explode and pool.explode.holds(throws[-1]):
        throws.append(throw())
    return Die(sum(throws), tuple(throws), tuple(rerolled))
