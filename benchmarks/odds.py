"""Odds against icepool, and rolling against d20. Every timing of odds is the first call in a new process."""

import itertools
import multiprocessing
import random
import resource
import statistics
import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial

import d20
import icepool

import core
from bot.ui.faces import dice_line
from core.combat.actions import ActionContext
from core.combat.actors import Actor
from core.combat.attacks import what_if
from core.combat.exchanges import Attack
from core.combat.odds import attack_odds
from core.combat.scene import Scene
from core.notation.forecast import forecast
from core.notation.reading import read_one
from core.sheets.entries import Traits
from core.throws import thrower

REPEATS = 11
ROLLS = 5_000


def icepool_wild(dice: int) -> icepool.Die[int]:
    """Return a die code whose wild 1 cancels the highest die, with explosions followed twelve deep."""
    others = (dice - 1) @ icepool.d6
    cancelled = icepool.d6.lowest(dice - 1, dice - 2) + 1
    exploded = others + (6 + icepool.d6.explode(depth=12))
    return icepool.Die([cancelled, *(others + face for face in range(2, 6)), exploded])


WORK: list[tuple[str, int, Callable[[], icepool.Die[int]]]] = [
    ("50D", 175, partial(icepool_wild, 50)),
    ("100d6", 350, lambda: 100 @ icepool.d6),
    ("50d20kh25", 380, lambda: icepool.d20.highest(50, 25)),
]


def our_chance(row: int) -> Fraction:
    return core.odds(WORK[row][0]).ccdf(WORK[row][1])


def peer_chance(row: int) -> Fraction:
    return WORK[row][2]().probability(">=", WORK[row][1])


def our_table(row: int) -> Fraction:
    """Work out every chance, and return one for the check that both sides agree."""
    return core.odds(WORK[row][0]).chances()[WORK[row][1]]


def peer_table(row: int) -> Fraction:
    die = WORK[row][2]()
    return die.probabilities()[die.outcomes().index(WORK[row][1])]


def one_chance(dice: int) -> Fraction:
    return core.odds(f"{dice}D").ccdf(dice * 7 // 2)


def whole_forecast(dice: int) -> Fraction:
    return forecast(read_one(f"{dice}D vs {dice * 7 // 2}", core.Rules.preset("opend6"))).mean


def whole_attack(dice: int) -> Fraction:
    """The hardest kind: the damage bonus ties damage to the attack, and scale is rolled."""
    rules = core.Rules(damage_bonus=True)
    code = f"{dice}D+2"
    asked = Attack(code, code, modifier=3 * dice - 10, resistance=code)
    walker = Actor("Walker", core.Character("Walker", traits=Traits(scale=core.DieCode(4))))
    return attack_odds(
        what_if(Scene(rules), walker, Actor.named("Thug"), asked, "", ActionContext(1, thrower(None)))
    ).miss


def _first_call(work: Callable[[int], Fraction], argument: int) -> tuple[float, Fraction, float]:
    # Other dice first, so that the interpreter is warm and only the caches are cold.
    for _ in range(20):
        core.odds("3d4kh2+3d7").ccdf(5), core.odds("2D vs 5").ccdf(5), icepool.d4.highest(3, 2) + 3 @ icepool.d(7)
        core.odds("2D").chances(), icepool.d4.highest(3, 2).probabilities()
    began = time.perf_counter()
    answer = work(argument)
    seconds = time.perf_counter() - began
    return 1000 * seconds, answer, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def cold(work: Callable[[int], Fraction], argument: int) -> tuple[float, Fraction, float]:
    """Return the median milliseconds, the answer, and the process's peak megabytes."""
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = [pool.apply(_first_call, (work, argument)) for _ in range(REPEATS)]
    return statistics.median(run[0] for run in runs), runs[0][1], max(run[2] for run in runs)


def rolling() -> tuple[float, float]:
    """Return the milliseconds to parse, roll and print every die, for us and for d20, taking turns."""
    numbers = itertools.count(1)
    rng = random.Random(0)

    def ours(text: str) -> str:
        (result,) = core.roll(text, rng)
        return f"{result.reading} {dice_line(result)} = {result}"

    def timed(roll: Callable[[str], str]) -> float:
        began = time.perf_counter()
        for n in itertools.islice(numbers, ROLLS):
            roll(f"2d20kh1+3d6+{n}")
        return 1000 * (time.perf_counter() - began) / ROLLS

    turns = [(timed(ours), timed(lambda text: str(d20.roll(text)))) for _ in range(REPEATS)]
    return statistics.median(turn[0] for turn in turns), statistics.median(turn[1] for turn in turns)


def main() -> None:
    def report(name: str, ours: float, peer: float) -> None:
        print(f"{name:<34}{ours:>10.3f}{peer:>10.3f}{peer / ours:>8.1f}x")

    print(f"{'Work':<34}{'ours, ms':>10}{'peer, ms':>10}{'ratio':>9}")
    for what, sides in (("{1} or more on {0}", (our_chance, peer_chance)), ("All of {0}", (our_table, peer_table))):
        for row, work in enumerate(WORK):
            (ours, our_answer, _), (peer, peer_answer, _) = (cold(side, row) for side in sides)
            if abs(our_answer - peer_answer) > 1e-9:
                raise SystemExit(f"The answers for {work[0]} differ.")
            report(what.format(*work), ours, peer)
    report("Parse, roll, print 2d20kh1+3d6+N", *rolling())
    print(f"\n{'Code':<8}{'one chance, ms':>16}{'all of /odds, ms':>18}{'process, MB':>13}")
    for dice in (10, 100, 1000):
        whole, _, megabytes = cold(whole_forecast, dice)
        print(f"{f'{dice}D':<8}{cold(one_chance, dice)[0]:>16.2f}{whole:>18.2f}{megabytes:>13.0f}")
    print()
    for dice in (5, 20, 90):
        print(f"A whole attack with codes of {dice}D+2: {cold(whole_attack, dice)[0]:.1f} ms")


if __name__ == "__main__":
    main()
