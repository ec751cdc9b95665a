"""One named line of a sheet."""

import re
from dataclasses import dataclass
from typing import Literal

from core import limits
from core.d6.die_code import DieCode
from core.errors import DiceError
from core.notation.tokens import tokenize
from core.text import fold

Kind = Literal["attribute", "skill", "stat", "weapon", "melee", "armor", "roll"]
"""A stat, such as Funds, is rolled but is no action. A melee weapon adds to strength. A roll is saved text."""

_NAME = re.compile(r"[^\W\d_][^;#\[\]()+*<>=]*")


@dataclass(frozen=True, slots=True)
class Entry:
    """One named line of a sheet. `text` is a saved roll, or else a remark from the stat block."""

    name: str
    kind: Kind
    dice: int = 0
    pips: int = 0
    attribute: str = ""
    text: str = ""

    @property
    def code(self) -> DieCode:
        return DieCode(self.dice, self.pips)


def check_name(name: str) -> None:
    """Refuse a name that could not be told from notation in a roll."""
    folded = fold(name)
    if len(name) > limits.NAME_LENGTH:
        raise DiceError(f"That name is over the limit of {limits.NAME_LENGTH} characters.", name)
    if not _NAME.fullmatch(folded) or not name.isprintable():
        raise DiceError("A name starts with a letter, and has none of ; # + * = < > or brackets.", name)
    if tokenize(f"{folded}(", {})[0].kind != "stray":
        raise DiceError("That name would be read as notation. Choose another.", name)
