"""The parts of /privacy export that run in a worker. Each compresses a piece of one JSON document."""

import gzip
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.services import privacy
from core.sheets.formats import Data


class Piece(NamedTuple):
    """Some of the document, and how long that is when it is not compressed. Pieces in a row make one gzip file."""

    packed: bytes
    size: int

    @classmethod
    def of(cls, text: bytes) -> "Piece":
        return cls(gzip.compress(text, compresslevel=1), len(text))


def opening(tables: Mapping[str, Sequence[Data]]) -> Piece:
    return Piece.of(privacy.json_of_tables(tables).removesuffix(b"}") + b',"rolls":[')


def some_rolls(rolls: Sequence[Data], *, is_first: bool) -> Piece:
    return Piece.of((b"\n" if is_first else b",\n") + privacy.json_of_rolls(rolls))


def ending() -> Piece:
    return Piece.of(b"\n]}\n")
