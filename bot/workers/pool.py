"""Start workers when they are needed, stop a job that passes its caps, and end workers that are idle."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from bot.model.errors import Refused
from bot.model.ids import UserId
from bot.workers.queue import FairQueue
from bot.workers.start import limit_this_process

log = logging.getLogger(__name__)
T = TypeVar("T")

IDLE_SECONDS = 120
_AT_ONCE = 3
_JOBS_FOR_EACH_USER = 5


class Caps(NamedTuple):
    """The most that one job may take."""

    seconds: float
    megabytes: int


class _Worker:
    """One process, which Pebble replaces whenever a job is stopped."""

    def __init__(self, megabytes: int) -> None:
        import multiprocessing

        from pebble import ProcessPool  # many tables never need a worker

        self.megabytes = megabytes
        self.last_used = time.time()
        # A fresh interpreter works on every system, and shares no connection with the bot.
        spawn = multiprocessing.get_context("spawn")
        self.pool: ProcessPool = ProcessPool(1, initializer=limit_this_process, initargs=[megabytes], context=spawn)

    def end(self) -> None:
        self.pool.stop()  # type: ignore[no-untyped-call]
        self.pool.join()


# These belong to the process, since a bot that must connect again is built anew.
_idle: list[_Worker] = []
_idle_lock = threading.Lock()


class Workers:
    """Runs each user's jobs one at a time, so that one user can never take every worker."""

    def __init__(self, caps: Caps) -> None:
        self._caps = caps
        self._queue = FairQueue(_AT_ONCE, _JOBS_FOR_EACH_USER)

    async def run(self, user: UserId, job: Callable[[], T]) -> T:
        """Return what a job returns, or raise what it raises. The job and its result are pickled."""
        async with self._queue.turn(user):
            return await asyncio.get_running_loop().run_in_executor(None, self._wait_for, job)

    def _wait_for(self, job: Callable[[], T]) -> T:
        from pebble import ProcessExpired

        worker = _take_worker(self._caps.megabytes)
        try:
            result: T = worker.pool.schedule(job, timeout=self._caps.seconds).result()
        except TimeoutError:
            log.warning("A job was stopped at JOB_SECONDS")
            raise Refused("That took too long, so it was stopped and nothing changed. Try something smaller.") from None
        except (MemoryError, ProcessExpired):  # a library that runs out of memory may end its process instead
            log.warning("A job was stopped at JOB_MEGABYTES, or its process was killed")
            worker.end()
            raise Refused(
                "That needed too much memory, so it was stopped and nothing changed. Try something smaller."
            ) from None
        finally:
            if worker.pool.active:
                _put_back(worker)
        return result


def end_idle_workers(seconds: float) -> None:
    """End each worker that has had no job for so long."""
    with _idle_lock:
        stale = [worker for worker in _idle if time.time() - worker.last_used >= seconds]
        _idle[:] = [worker for worker in _idle if worker not in stale]
    for worker in stale:
        worker.end()


def _take_worker(megabytes: int) -> _Worker:
    """Return the idle worker that was used last, so that any others can end, or else a new one."""
    with _idle_lock:
        for worker in reversed(_idle):
            if worker.megabytes == megabytes:
                _idle.remove(worker)
                return worker
    return _Worker(megabytes)


def _put_back(worker: _Worker) -> None:
    worker.last_used = time.time()
    with _idle_lock:
        _idle.append(worker)
