"""Everything about one user, as JSON."""

import gzip
from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from bot.features.privacy.jobs import Piece
from bot.messages.message import LARGEST_REQUEST, File, Message
from bot.messages.words import tr

_NAME = "opend6-bot.json"
_MOST_MESSAGES = 6  # a user-installed app gets one answer and five follow-ups
_MOST_FILES = 10


class ExportFile:
    """Gathers the pieces in a scratch file, since a keen player's rolls can run to hundreds of megabytes."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._plain_size = 0

    def add(self, piece: Piece) -> None:
        self._scratch.write(piece.packed)
        self._plain_size += piece.size

    def messages(self, most_bytes: int) -> Iterator[Message]:
        """Yield the file plain if that fits, or else compressed and in as many parts as it takes."""
        fits_plain = self._plain_size <= most_bytes
        parts = -(-self._scratch.tell() // most_bytes)
        self._scratch.seek(0)
        if parts == 1:
            packed = self._scratch.read()
            file = File(_NAME, gzip.decompress(packed)) if fits_plain else File(f"{_NAME}.gz", packed)
            yield Message(content=tr("Everything that is stored about you."), files=[file], private=True)
            return
        at_once = max(1, min(-(-parts // _MOST_MESSAGES), _MOST_FILES, LARGEST_REQUEST // most_bytes))
        content = tr("Everything that is stored about you comes in {count} parts. Join them in order.", count=parts)
        if parts > at_once * _MOST_MESSAGES:
            content += " " + tr("If some do not arrive, ask again in a DM with the bot.")
        for first in range(1, parts + 1, at_once):
            with ExitStack() as stack:  # on disk, since parts that were sent would stay in memory until a collection
                files = []
                for number in range(first, min(first + at_once, parts + 1)):
                    part = stack.enter_context(TemporaryFile())
                    part.write(self._scratch.read(most_bytes))
                    part.seek(0)
                    files.append(File(f"{_NAME}.gz.{number}", part))
                yield Message(content=content, files=files, private=True)
