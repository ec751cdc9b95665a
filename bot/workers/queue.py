"""A queue in which no user can get ahead of the others."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model.errors import Refused
from bot.model.ids import UserId

_MOST_USERS = 50


class FairQueue:
    """Lets `at_once` users work at a time, each on one thing. A user may have `each` things waiting or under way."""

    def __init__(self, at_once: int, each: int) -> None:
        self._places = asyncio.Semaphore(at_once)
        self._each = each
        self._counts: Counter[UserId] = Counter()
        self._own_turns: dict[UserId, asyncio.Lock] = {}

    @asynccontextmanager
    async def turn(self, user: UserId) -> AsyncIterator[None]:
        """Wait for this user's earlier work, and only then join the queue of users."""
        if self._counts[user] >= self._each:
            raise Refused("The bot is still working on your last request of this kind. Try again when that is done.")
        if user not in self._counts and len(self._counts) >= _MOST_USERS:
            raise Refused("The bot is still working on earlier requests. Try again in a few seconds.")
        self._counts[user] += 1
        try:
            async with self._own_turns.setdefault(user, asyncio.Lock()), self._places:
                yield
        finally:
            self._counts[user] -= 1
            if not self._counts[user]:
                del self._counts[user], self._own_turns[user]
