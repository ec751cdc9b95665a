"""Fair shares: of commands for each user, and of the threads that do slow work."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.model.errors import Refused

T = TypeVar("T")
BURST = 60
PER_SECOND = 4


class Throttle:
    """Lets each user make `BURST` requests at once, and `PER_SECOND` for ever."""

    def __init__(self) -> None:
        self._paid_off: OrderedDict[int, float] = OrderedDict()  # when each user's allowance is whole again

    def allows(self, user: int) -> bool:
        now = time.perf_counter()  # under `opend6-bot try`, simcord holds the monotonic clock still
        while self._paid_off and next(iter(self._paid_off.values())) < now:
            self._paid_off.popitem(last=False)
        due = max(self._paid_off.get(user, now), now) + 1 / PER_SECOND
        if due > now + BURST / PER_SECOND:
            return False
        self._paid_off[user] = due
        self._paid_off.move_to_end(user)
        return True


class Lane:
    """Runs slow work off the event loop, one job at a time, with a short queue."""

    def __init__(self, queue: int, each: int) -> None:
        self._queue = queue
        self._each = each
        self._turn = asyncio.Lock()
        self._users: list[int] = []

    @property
    def busy(self) -> bool:
        return bool(self._users)

    async def run(self, user: int, work: Callable[[], T], first: Callable[[], Awaitable[object]] | None = None) -> T:
        """Return the work's result. `first` is awaited once there is a place in the queue."""
        if len(self._users) >= self._queue or self._users.count(user) >= self._each:
            raise Refused("The bot is still working on earlier requests. Try again in a few seconds.")
        self._users.append(user)
        try:
            if first:
                await first()
            async with self._turn:
                return await asyncio.to_thread(work)
        finally:
            self._users.remove(user)
