"""The parts of /campaign that run in a worker."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from bot.messages.text import csv_bytes, csv_text
from bot.services import parties


def log_as_csv(stored_lines: Iterable[Any]) -> bytes:
    """Return a log with a row for each change."""
    rows = [["time", "player", "character", "change", "by", "reason"]]
    for line in parties.read_log(stored_lines):
        time = datetime.fromtimestamp(line.made, UTC).isoformat()
        who = [time, str(line.user), csv_text(line.name)]
        rows += [[*who, csv_text(change), str(line.by or ""), csv_text(line.reason)] for change in line.changes]
    return csv_bytes(rows)
