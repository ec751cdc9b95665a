"""The dice that the bot and the terminal throw."""

import os
import random
from collections.abc import Iterator


class SystemDice(random.SystemRandom):
    """The operating system's randomness, fetched a few hundred bytes at a time. A call for each die costs more."""

    _bytes: Iterator[int] = iter(())

    def randint(self, a: int, b: int) -> int:
        faces = b - a + 1
        if faces > 256:
            return super().randint(a, b)
        fair_below = 256 - 256 % faces
        while True:
            for byte in self._bytes:
                if byte < fair_below:
                    return a + byte % faces
            self._bytes = iter(os.urandom(512))


def dice_source(seed: str) -> random.Random:
    """Return the operating system's randomness, or a repeatable sequence if there is a seed."""
    return random.Random(seed.encode()) if seed else SystemDice()
