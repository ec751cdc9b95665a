"""Give each user a fair share of the event loop, by the time that their requests are measured to take."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cached_property

from bot.model.errors import Refused
from bot.model.ids import UserId

BURST = 60
PER_SECOND = 4
_SECONDS_IN_A_COMMAND = 0.025  # a request that takes more CPU than this counts as several
_LONGEST_BAN = 10  # seconds; what one command costs may be out of its user's hands
_LONGEST_RUN = 0.03  # seconds for which one user may hold the loop before they must let others in
_LONGEST_REST = 0.1


class _Share:
    """What one user has lately used. Its times are perf_counter's, since under `try` the loop's clock stands still."""

    def __init__(self) -> None:
        self.paid_off_at = 0.0  # when their allowance is whole again
        self.rested_at = 0.0  # when the others will have had the loop for as long as they have

    @cached_property
    def turn(self) -> asyncio.Lock:
        return asyncio.Lock()

    @property
    def owed(self) -> float:
        """How many commands of their allowance are used up."""
        return max(0, self.paid_off_at - time.perf_counter()) * PER_SECOND

    def take(self, commands: float) -> None:
        seconds = min((self.owed + commands) / PER_SECOND, BURST / PER_SECOND + _LONGEST_BAN)
        self.paid_off_at = time.perf_counter() + seconds


class Tab:
    """The account of one request. It can be refused for what the user's other requests cost, but never for its own."""

    def __init__(self, share: _Share) -> None:
        self._share = share
        self._seconds = 0.0
        self._cost = 0.0
        self.may_be_refused = True  # until it may have changed something
        self.is_free = False
        self._refuse_if_overdrawn()
        self._raise_cost_to(1)

    def pay(self, seconds: float) -> None:
        """Charge for a stretch of work on the event loop that has just ended."""
        share = self._share
        share.rested_at = max(share.rested_at, time.perf_counter() - seconds) + 2 * seconds
        self._seconds += seconds
        if self._seconds > _SECONDS_IN_A_COMMAND and not self.is_free:
            self._raise_cost_to(self._seconds / _SECONDS_IN_A_COMMAND)

    async def let_others_in(self) -> None:
        """Wait a little if this user has been holding the loop."""
        if self._share.rested_at - time.perf_counter() > _LONGEST_RUN:
            async with self.turn():
                pass

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait for this user's earlier work to end, and for the others to have had their time."""
        share = self._share
        async with share.turn:
            if self.may_be_refused:
                self._refuse_if_overdrawn()
            rest = share.rested_at - time.perf_counter()
            if rest > _LONGEST_RUN:
                await asyncio.to_thread(time.sleep, min(rest, _LONGEST_REST))  # `try` would never end an asyncio.sleep
                share.rested_at = 0.0
            yield

    def _raise_cost_to(self, commands: float) -> None:
        self._share.take(commands - self._cost)
        self._cost = commands

    def _refuse_if_overdrawn(self) -> None:
        if self._share.owed - self._cost > BURST - 1:
            raise Refused("That is a lot of work at once. Wait a few seconds, and try again.")


class Throttle:
    """Lets each user send `BURST` commands at once, and `PER_SECOND` for ever."""

    def __init__(self) -> None:
        self._shares: OrderedDict[UserId, _Share] = OrderedDict()  # the longest unused first

    def open_tab(self, user: UserId) -> Tab:
        """Admit a request, or refuse it."""
        share = self._shares.get(user) or _Share()
        tab = Tab(share)
        self._shares[user] = share
        self._shares.move_to_end(user)
        while self._shares and not next(iter(self._shares.values())).owed:
            self._shares.popitem(last=False)
        return tab
