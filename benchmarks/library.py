"""The library's calls on a usual input and on one ten times larger, and the terminal commands from start to exit."""

import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import core
from benchmarks.states import LARGE, USUAL, foes_text, hero_text

REPEATS = 9
_rng = random.Random(0)


def duel(times: int) -> None:
    fight = core.Encounter(rng=_rng)
    (hero,) = core.parse_stat_blocks("Kira: Perception 3D, Agility 3D, brawling 4D, Strength 3D")
    first, second, *_ = [fight.join(hero) for _ in range(4 * times)]
    for _ in range(10):
        fight.defend(second, actions=1)
        fight.attack(first, second, actions=1)
        fight.next_turn()


CALLS: dict[str, Callable[[int], object]] = {
    "roll, a die code": lambda times: core.roll(f"{5 * times}D+2 vs 15 dodge", _rng),
    "roll, other dice": lambda times: core.roll(f"{10 * times}d6kh3+{_rng.randrange(999)}", _rng),
    "odds, one chance": lambda times: core.odds(f"{5 * times}D").ccdf(17 * times),
    "odds, every chance": lambda times: core.odds(f"{5 * times}D").chances(),
    "DieCode.roll": lambda times: (5 * times * core.D).roll(_rng),
    "die_code": lambda times: list(core.die_code(1, 50 * times)),
    "Dice.ccdf": lambda times: core.Dice(5 * times, 6).ccdf(17 * times),
    "DiceSet": lambda times: core.DiceSet("+".join(f"2d{faces + 2}" for faces in range(3 * times))).mean,
    "parse_stat_blocks, one": lambda times: core.parse_stat_blocks(hero_text("Kira", LARGE if times > 1 else USUAL)),
    "parse_stat_blocks, many": lambda times: core.parse_stat_blocks(foes_text(LARGE if times > 1 else USUAL)),
    "Encounter, ten turns": duel,
}
COMMANDS = (
    ("python", "-c", "pass"),
    ("dice", "4D+2"),
    ("dice", "4D+2", "--count", "1000"),
    ("dice", "4D+2", "--count", "10000"),
    ("dice", "4D+2", "--odds"),
    ("dice", "40D+2", "--odds"),
    ("die_simplification",),
    ("die_simplification", "--stop", "510"),
    ("opend6-bot", "--version"),
)


def seconds_of_a_call(call: Callable[[int], object], times: int) -> float:
    began = time.process_time()
    call(times)
    return time.process_time() - began


def seconds_of_a_command(program: str, *arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([Path(sys.executable).with_name(program), *arguments], stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    print(f"{'Call':<28}{'usual, ms':>10}{'large, ms':>11}{'growth':>8}")
    for name, call in CALLS.items():
        usual, large = (statistics.median(seconds_of_a_call(call, times) for _ in range(REPEATS)) for times in (1, 10))
        print(f"{name:<28}{1000 * usual:>10.2f}{1000 * large:>11.2f}{large / usual:>7.1f}x")
    print()
    for command in COMMANDS:
        seconds = statistics.median(seconds_of_a_command(*command) for _ in range(REPEATS))
        print(f"{' '.join(command):<34}{seconds:>6.2f} s")


if __name__ == "__main__":
    main()
