"""The dice that the bot and the terminal throw."""

import random


def dice_source(seed: str) -> random.Random:
    """Return the operating system's randomness, or a repeatable sequence if there is a seed."""
    return random.Random(seed.encode()) if seed else random.SystemRandom()
