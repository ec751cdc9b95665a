"""Keep a SQLite file, and what lies beside it, from other users of the machine."""

from contextlib import suppress
from pathlib import Path


def make_private(file: Path) -> None:
    """Create a database's file if need be, for its owner alone. SQLite gives its log the same mode."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not file.exists():  # closing a file drops this process's locks on it
        file.touch(mode=0o600)
    for path in (file, Path(f"{file}-wal"), Path(f"{file}-shm")):
        with suppress(FileNotFoundError, PermissionError):  # it may be someone else's, and shared on purpose
            path.chmod(path.stat().st_mode & 0o700)
