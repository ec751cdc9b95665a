"""The words that every stage looks for."""

import re

from core.sheets.skills import ABBREVIATIONS, ATTRIBUTES
from core.text import fold

CODE = r"(?:\+ ?)?[0-9]{1,3} ?[dD]6?(?: ?[-+] ?[0-9]{1,2}(?![\ddD])|[12])?(?![^\W_])"
PIPS = r"\+ ?[0-9]{1,2}(?![^\W_])"
BARE_CODE = re.compile(rf"(?<![^\W_]){CODE}")
LONGEST_LINE = 4_000  # lines are joined and split only up to here, so that reading time stays in line with size


def has_code(text: str) -> bool:
    return bool(BARE_CODE.search(text))


def is_attribute(name: str) -> bool:
    return fold(name) in ATTRIBUTES or fold(name) in ABBREVIATIONS
