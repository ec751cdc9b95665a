"""Tell whether an interaction may have expired on its way here, as those replayed after a resume have."""

import discord

DEADLINE_SECONDS = 3
_DOUBT_SECONDS = 1
_ALIKE_SECONDS = 0.5


class Lateness:
    """An interaction's id holds Discord's time. How wrong our own clock is, we learn from those that were in time."""

    def __init__(self) -> None:
        self._skew = 0.0
        self._last_age = 0.0

    def of(self, age: float) -> float:
        """Return about how many seconds late an interaction of this age is. It may be below zero."""
        return age - self._skew

    def proved_in_time(self, age: float) -> None:
        """Learn from an interaction that came at this age, and which Discord then accepted."""
        seconds = self.of(age)
        cannot_be_late = not 0 <= seconds <= DEADLINE_SECONDS
        # One may really have been slow. Two in a row that are just as slow mean that the clock is fast.
        is_like_the_last = abs(age - self._last_age) < _ALIKE_SECONDS
        if is_in_doubt(seconds) and (cannot_be_late or is_like_the_last):
            self._skew = age
        self._last_age = age


def age_of(interaction_id: int) -> float:
    """Return how many seconds ago an interaction was made, by this machine's clock."""
    made = ((interaction_id >> 22) + discord.utils.DISCORD_EPOCH) / 1000
    return discord.utils.utcnow().timestamp() - made


def is_in_doubt(seconds: float) -> bool:
    return abs(seconds) > _DOUBT_SECONDS
