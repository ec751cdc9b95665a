"""Measure the time that someone's request takes from everyone else, so that no code has to guess it."""

import time
import types
from collections.abc import Callable, Coroutine, Generator
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

payer: ContextVar[Callable[[float], None] | None] = ContextVar("payer", default=None)
"""Takes the seconds of CPU that the current user's request has just used."""


async def timed(work: Coroutine[Any, Any, T]) -> T:
    """Run some work, and charge the payer for each stretch in which it holds the event loop."""
    pay = payer.get()
    return await (_step_by_step(work, pay) if pay else work)


@types.coroutine
def _step_by_step(work: Coroutine[Any, Any, T], pay: Callable[[float], None]) -> Generator[Any, None, T]:
    """Do what `await work` does, with a look at the clock round each step."""
    interruption: BaseException | None = None
    while True:
        began = time.thread_time()
        try:
            awaited = work.throw(interruption) if interruption else work.send(None)
        except StopIteration as finished:
            result: T = finished.value
            return result
        finally:
            pay(time.thread_time() - began)
        try:
            yield awaited
            interruption = None
        except BaseException as error:  # such as a cancellation, which the work itself must hear of
            interruption = error
