"""What a worker does before its first job."""

import os
from contextlib import suppress


def limit_this_process(megabytes: int) -> None:
    """Cap this process's memory, and let the bot's own go first. Windows can do neither, and macOS only the second."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (megabytes * 2**20, megabytes * 2**20))
    if hasattr(os, "nice"):
        os.nice(5)
