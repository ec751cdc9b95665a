"""Tell whether an interaction may have expired on its way here, as those replayed after a resume have."""

import discord

DEADLINE_SECONDS = 3
_DOUBT_SECONDS = 1


class Lateness:
    """An interaction's id holds Discord's time. How wrong our own clock is, we learn from those that were in time."""

    def __init__(self) -> None:
        self._skew = 0.0

    def of(self, interaction_id: int) -> float:
        """Return about how many seconds ago an interaction was made. It may be below zero."""
        made = ((interaction_id >> 22) + discord.utils.DISCORD_EPOCH) / 1000
        return discord.utils.utcnow().timestamp() - made - self._skew

    def proved_in_time(self, seconds: float) -> None:
        """Learn from an interaction that seemed this late, and which Discord then accepted."""
        if not 0 <= seconds <= DEADLINE_SECONDS:
            self._skew += seconds


def is_in_doubt(seconds: float) -> bool:
    return abs(seconds) > _DOUBT_SECONDS
