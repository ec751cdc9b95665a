"""What a worker does before its first job."""

import gc
import os
from contextlib import suppress


def limit_this_process(megabytes: int) -> None:
    """Cap this process's memory, and let the bot's own go first. Windows can do neither, and macOS only the second."""
    gc.set_threshold(50_000)  # a job makes many objects and little garbage
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would set memory aside for each core, and so pass the cap
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (megabytes * 2**20, megabytes * 2**20))
    if hasattr(os, "nice"):
        os.nice(5)
