"""What a distribution will cost, told before any of it is worked out.

A thread cannot be stopped, so this estimate is the only guard. Each function mirrors one in
`weights` or `algebra`, in microseconds on a small server; `benchmarks.effort` checks them.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, gcd, inf, lcm, log2

from core import limits
from core.probability.distribution import Exact
from core.probability.weights import FEW_FACES, SHORT

_UNIT_BITS = 3_000  # past this, a common denominator makes even the estimate slow


def multiplying(a_bits: float, b_bits: float) -> float:
    """Return the cost of one big multiplication: schoolbook for a short factor, else Karatsuba."""
    short, long = sorted((a_bits / 30 + 1, b_bits / 30 + 1))
    return long * min(0.0015 * short, 0.011 * float(short**0.585))


def stepping(steps: float, bits: float) -> float:
    """Return the cost of so many interpreted steps on numbers of this size."""
    return steps * (0.2 + bits / 6_000)


def pairing(pairs: float, bits: float) -> float:
    """Return the cost of combining two tables one pair of totals at a time."""
    return pairs * (0.5 + multiplying(bits / 2, bits / 2))


def convolving(a_length: float, b_length: float, bits: float) -> float:
    """Return the cost of `weights.convolve`."""
    if min(a_length, b_length) <= SHORT:
        return stepping(a_length * b_length, bits)
    return stepping(3 * (a_length + b_length), bits) + multiplying(a_length * (bits + 8), b_length * (bits + 8))


def powering(length: float, count: int, bits: float) -> float:
    """Return the cost of `weights.power` for a die whose ways take `bits`."""
    if count <= 1:
        return 0
    if length > FEW_FACES:
        return 2 * convolving(length * count / 2, length * count / 2, bits * count)
    return count * length * length * (0.3 + bits * count / 8_000 + multiplying(bits, bits * count))


@dataclass(frozen=True)
class Effort:
    """The outline of a distribution, with the time that it takes to reach it."""

    low: Exact
    high: Exact
    totals: float = 1
    grain: Fraction = Fraction(1)  # every total is a multiple of this
    bits: float = 0  # in its number of ways
    micros: float = 0
    peak_bytes: float = 0

    @classmethod
    def of_constant(cls, value: Exact) -> Effort:
        return cls(value, value, grain=abs(Fraction(value)) or Fraction(1))

    @classmethod
    def of_table(cls, low: int, high: int, bits: float, micros: float) -> Effort:
        return cls(low, high, bits=bits)._then(high - low + 1, micros)

    @classmethod
    def of_fair_dice(cls, count: int, faces: int) -> Effort:
        bits = count * log2(faces)
        return cls.of_table(count, count * faces, bits, stepping(count * faces, 3 * bits) if count > 1 else 0)

    @property
    def seconds(self) -> float:
        """The time to build the distribution and then read a mean, a spread and some chances off it."""
        return (self.micros + stepping(4 * self.totals, self._entry_bits)) / 1e6

    @property
    def fits(self) -> bool:
        """Whether the work is within the limits."""
        return self.seconds <= limits.ODDS_SECONDS and self.peak_bytes <= limits.ODDS_BYTES

    def plus(self, other: Effort) -> Effort:
        a = self.grain
        b = other.grain
        grain = Fraction(gcd(a.numerator, b.numerator), lcm(a.denominator, b.denominator))
        both = self._with(other, self.low + other.low, self.high + other.high, grain)
        pairs = self.totals * other.totals
        dense = convolving(self._length(grain), other._length(grain), both.bits)
        return both._then(pairs, min(dense, pairing(pairs, both._entry_bits)))

    def times(self, other: Effort) -> Effort:
        ends = [x * y for x in (self.low, self.high) for y in (other.low, other.high)]
        both = self._with(other, min(ends), max(ends), self.grain * other.grain)
        pairs = self.totals * other.totals
        return both._then(pairs, pairing(pairs, both._entry_bits) + stepping(4 * pairs, both._entry_bits))

    def negated(self) -> Effort:
        return self.mapped(-self.high, -self.low, whole=False)

    def reciprocal(self) -> Effort:
        most = 1 / self.grain
        if self.low == self.high:
            return replace(self, low=Fraction(1, self.low), high=Fraction(1, self.low), grain=most)
        steps = min(ceil(most * max(-self.low, self.high)), 10**100)
        # The common denominator divides lcm(1..steps), about e ** steps, and also the totals' product.
        unit_bits = min(1.45 * steps, self.totals * log2(steps + 1))
        if unit_bits + most.numerator.bit_length() > _UNIT_BITS:
            return Effort(1, 1, micros=inf)
        outline = replace(self, low=-most * (self.low < 0), high=most, grain=most / 3 ** int(unit_bits / 1.5))
        return outline._then(self.totals, stepping(10 * self.totals, unit_bits))

    def mapped(self, low: Exact, high: Exact, *, whole: bool) -> Effort:
        outline = replace(self, low=low, high=high, grain=Fraction(1) if whole else self.grain)
        steps = self.totals * (6 if self.grain.denominator == 1 else 25)
        fractions = self.totals * 4 * multiplying(*[self.grain.denominator.bit_length()] * 2)
        return outline._then(self.totals, stepping(steps, self._entry_bits) + fractions)

    @property
    def _entry_bits(self) -> float:
        return self.bits + 2 * self.grain.denominator.bit_length()

    def _length(self, grain: Fraction) -> float:
        return float(min((self.high - self.low) * grain.denominator // grain.numerator, 10**30) + 1)

    def _with(self, other: Effort, low: Exact, high: Exact, grain: Fraction) -> Effort:
        spent = self.micros + other.micros
        peak = max(self.peak_bytes, other.peak_bytes)
        return Effort(low, high, 1, grain, self.bits + other.bits, spent, peak)

    def _then(self, totals: float, micros: float) -> Effort:
        totals = min(totals, self._length(self.grain))
        held = totals * (200 + self._entry_bits / 2)
        spent = self.micros + 10 + micros + stepping(totals, self.bits)
        return replace(self, totals=totals, micros=spent, peak_bytes=max(self.peak_bytes, held))
