"""Check the estimate that guards odds: time random rolls that it lets through, and its refusals."""

import random
import time

from core import DiceError, Rules
from core.notation.forecast import forecast
from core.notation.odds import seconds_for
from core.notation.reading import read_one

SECONDS = 60


def random_roll(rng: random.Random) -> str:
    def size(most: int) -> int:
        return int(most ** rng.random())

    def pool() -> str:
        count = size(1000)
        faces = rng.choice([6, 6, 10, 20, 100, 1 + size(10**6)])
        keep = rng.choice(["", "", f"kh{size(count)}", f"kl{size(count)}", "dl1", "dl1dh1"])
        more = rng.choice(["", "", "", "!", f"!>{size(faces)}", "ro1", "rr1", f"cs>{size(faces)}", "!cs>5"])
        return f"{count}d{faces}{more}{keep}"

    shapes = ["{}", "{}", "{}+{}", "{}-{}", "{}*{}", "{}/{}", "round({}/7)+{}", "{}*1000+{}/3", "abs({}-{})+{}"]
    return rng.choice(shapes).format(pool(), pool(), pool())


def main() -> None:
    rng = random.Random(0)
    rules = Rules.preset("opend6")
    allowed = []
    refusals = []
    end = time.perf_counter() + SECONDS
    while (began := time.perf_counter()) < end:
        try:
            request = read_one(text := random_roll(rng), rules)
            estimate = seconds_for(request)
        except DiceError:
            refusals.append(time.perf_counter() - began)
            continue
        forecast(request)
        allowed.append((time.perf_counter() - began, estimate, text))
    print(f"{len(allowed)} allowed, {len(refusals)} refused, the slowest refusal in {1000 * max(refusals):.1f} ms")
    for took, estimate, text in sorted(allowed, reverse=True)[:10]:
        print(f"{took:6.2f} s, estimated {estimate:4.2f} s: {text}")


if __name__ == "__main__":
    main()
