"""Tables of integer weights. Index i counts the ways to score i above the lowest score.

A table is a polynomial, and adding independent dice multiplies polynomials. Long ones are packed
into one big integer, a fixed width for each weight, so that the interpreter multiplies them in C.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import comb
from operator import add

Table = Sequence[int]
Face = tuple[int, int]
"""A score (zero or more) and its weight."""

SHORT = 8  # a table this short is cheaper to shift and add than to pack
FEW_FACES = 120  # up to here the power recurrence beats repeated squaring
_BITS_AT_ONCE = 150_000


def dice_sum(count: int, faces: int) -> list[int]:
    """Return the table for a sum of fair dice.

    Differentiating ((1 - x^faces) / (1 - x))^count gives each weight from three earlier ones.
    """
    size = count * (faces - 1) + 1
    if count <= 1:
        return [1] * size
    table = [0] * faces + [1]
    near = 1 - faces - count * faces
    far = size - 1 + faces
    last = 1
    for k in range((size - 1) // 2):
        last = ((k + count) * last + (k + near) * table[k + 1] + (far - k) * table[k]) // (k + 1)
        table.append(last)
    half = table[faces:]
    return half + half[: size // 2][::-1]


def add_into(table: list[int], other: Table, at: int, factor: int = 1) -> None:
    """Add a multiple of `other` to `table`, from index `at` on."""
    end = at + len(other)
    table[at:end] = map(add, table[at:end], other if factor == 1 else [factor * weight for weight in other])


def convolve(a: Table, b: Table) -> list[int]:
    """Return the table for the sum of two scores. Weights may be negative only beside a `SHORT` table."""
    if len(a) < len(b):
        a, b = b, a
    size = len(a) + len(b) - 1
    if len(b) <= SHORT:
        table = [0] * size
        for at, factor in enumerate(b):
            if factor:
                add_into(table, a, at, factor)
        return table
    width = _width(sum(a) * sum(b))
    return _unpack(_multiply(_pack(a, width), _pack(b, width)), width, size)


def power(die: Table, count: int) -> list[int]:
    """Return the table for the sum of `count` like dice. The first weight must not be zero."""
    if count <= 1:
        return list(die) if count else [1]
    if len(die) > FEW_FACES:
        half = power(die, count // 2)
        both = convolve(half, half)
        return convolve(both, die) if count % 2 else both
    # J. C. P. Miller's recurrence for the power of a series.
    steps = [(i, weight) for i, weight in enumerate(die) if i and weight]
    table = [die[0] ** count]
    for k in range(1, count * (len(die) - 1) + 1):
        table.append(sum(((count + 1) * i - k) * w * table[k - i] for i, w in steps if i <= k) // (k * die[0]))
    return table


def keep_highest(faces: int, count: int, keep: int) -> list[int]:
    """Return the table for the highest `keep` of `count` fair dice.

    Each outcome is counted under its last kept die. The dice above that one make a power of (x − xᵐ⁺¹) / (1 − x), whose
    top has few terms. Dividing by 1 − x is a running sum, and by Horner's rule one such pass serves every face.
    """
    dropped = count - keep
    size = keep * (faces - 1) + 1
    table = [0] * size
    no_better = [(face + 1) ** dropped for face in range(faces)]
    too_low = [face ** (dropped + 1) for face in range(faces)]
    for above in reversed(range(keep)):
        table = list(accumulate(table))
        terms = [(-1) ** power * comb(above, power) for power in range(above + 1)]
        orders = comb(count - above - 1, dropped)
        places = comb(count, above)
        for face in range(faces - 1 if above else faces):
            # The ways for the other dice to be no better than this face, with at most `dropped` of them worse.
            no_better[face] = (face + 1) * no_better[face] - orders * too_low[face]
            ways = places * no_better[face]
            for at, term in zip(range(face * keep + above, size, faces - 1 - face or 1), terms, strict=False):
                table[at] += ways * term
        if above:
            no_better[-1] = faces * no_better[-1] - orders * too_low[-1]
    return table


def keep_best(faces: Sequence[Face], count: int, keep: int) -> list[int]:
    """Return the table for the best `keep` of `count` dice, whose `faces` are listed best first.

    Each outcome is counted under the face of its last kept die: some dice beat that face, and
    enough of the others show it.
    """
    worse = sum(weight for _, weight in faces)
    width = _width(worse**count)
    bits = 8 * width
    dropped = count - keep
    table = [0] * (keep * max(faces)[0] + 1)
    better = 0
    base = faces[0][0]
    top = faces[0][0]  # the better faces, packed from score `base` up
    for score, weight in faces:
        if score < base:
            better = better << bits * (base - score)
            base = score
        top = max(top, score)
        worse -= weight
        packed = 0
        others = (weight + worse) ** dropped
        too_many = worse ** (dropped + 1)
        for tied in range(1, keep + 1):
            # The ways for `dropped + tied` dice to be no better, with at most `dropped` of them worse.
            others = (weight + worse) * others - comb(dropped + tied - 1, dropped) * too_many
            too_many *= weight
            packed = _multiply(packed, better)
            packed += comb(count, keep - tied) * others << bits * tied * (score - base)
        add_into(table, _unpack(packed, width, keep * (top - base) + 1), keep * base)
        better += weight << bits * (score - base)
    return table


def keep_middle(faces: Sequence[Face], count: int, skip: int, keep: int) -> list[int]:
    """Return the table for the `keep` dice that follow the best `skip`, dealing dice to one face at a time."""
    width = _width(sum(weight for _, weight in faces) ** count)
    kept = [min(max(dealt - skip, 0), keep) for dealt in range(count + 1)]
    ways = [1] + [0] * count
    for score, weight in faces:
        ways = [
            sum(
                ways[before] * (comb(count - before, dealt - before) * weight ** (dealt - before))
                << 8 * width * score * (kept[dealt] - kept[before])
                for before in range(dealt + 1)
            )
            for dealt in range(count + 1)
        ]
    return _unpack(ways[count], width, keep * max(faces)[0] + 1)


def _width(largest: int) -> int:
    return largest.bit_length() // 8 + 1


def _pack(table: Table, width: int) -> int:
    return int.from_bytes(b"".join([weight.to_bytes(width, "little") for weight in table]), "little")


def _unpack(packed: int, width: int, size: int) -> list[int]:
    raw = packed.to_bytes(width * size, "little")
    return [int.from_bytes(raw[at : at + width], "little") for at in range(0, len(raw), width)]


def _multiply(a: int, b: int) -> int:
    """Multiply in pieces, since no other thread can run during one big multiplication."""
    if a < b:
        a, b = b, a
    if a.bit_length() * b.bit_length() <= _BITS_AT_ONCE**2:
        return a * b
    half = a.bit_length() // 2
    mask = (1 << half) - 1
    a1 = a >> half
    a0 = a & mask
    b1 = b >> half
    b0 = b & mask
    if not b1:
        return (_multiply(a1, b) << half) + _multiply(a0, b)
    high = _multiply(a1, b1)
    low = _multiply(a0, b0)
    return (high << 2 * half) + (_multiply(a1 + a0, b1 + b0) - high - low << half) + low
