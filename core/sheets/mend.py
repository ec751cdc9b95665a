"""The record of one correction to an import. It is stored, so it stands apart from the reader, which is large."""

from typing import Literal, NamedTuple

Filing = Literal["skill", "weapon", "armor", "note"]


class Mend(NamedTuple):
    """A change to one of a draft's characters: a new name, or else some `words` of theirs to be filed."""

    character: int
    words: str
    filing: Filing | None = None
