"""Everything about one user, as JSON."""

import gzip
import io
from collections.abc import Iterator, Mapping, Sequence

import orjson

from bot.messages.message import File, Message
from core.sheets.formats import Data


def _json(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)  # SQLAlchemy's names are a subclass of str


class ExportFile:
    """Compresses as it goes, since a keen player's rolls can run to many megabytes."""

    def __init__(self, tables: Mapping[str, Sequence[Data]]) -> None:
        self._packed = io.BytesIO()
        self._file = gzip.GzipFile(fileobj=self._packed, mode="wb", compresslevel=5)
        self._file.write(_json(tables)[:-1] + b',"rolls":[')
        self._comma = b"\n"

    def add_rolls(self, rolls: Sequence[Data]) -> None:
        self._file.write(self._comma + b",\n".join(map(_json, rolls)))
        self._comma = b",\n"

    def messages(self, most_bytes: int) -> Iterator[Message]:
        """Finish the file, and yield it plain if that fits, or else compressed and in as many parts as it takes."""
        self._file.write(b"\n]}\n")
        plain = self._file.tell() <= most_bytes
        self._file.close()
        data = gzip.decompress(self._packed.getvalue()) if plain else self._packed.getvalue()
        name = "opend6-bot.json" if plain else "opend6-bot.json.gz"
        parts = [data[at : at + most_bytes] for at in range(0, len(data), most_bytes)]
        for number, part in enumerate(parts, 1):
            note, suffix = (
                (f" Part {number} of {len(parts)}: join them in order.", f".{number}") if parts[1:] else ("", "")
            )
            yield Message(
                content=f"Everything that is stored about you.{note}", files=[File(name + suffix, part)], private=True
            )
