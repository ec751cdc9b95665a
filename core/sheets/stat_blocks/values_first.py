"""Put each value after its label, where a form has them the other way round."""

import re

from core.sheets.skills import is_standard_skill
from core.sheets.stat_blocks.words import ANY_HEADING, ATTRIBUTE, CODE, HEADINGS, is_attribute
from core.text import fold

_WORDS = r"[^\W\d_][^\d,;.()]*"
_CODE_FIRST = re.compile(rf"({CODE}):? ({_WORDS})")
_LABEL_ALONE = re.compile(rf"(?:{ANY_HEADING}):?", re.IGNORECASE)
_KNOWN_PAIR = re.compile(rf"({CODE}) ({ATTRIBUTE})|([0-9]{{1,3}}) ({HEADINGS['field']})", re.IGNORECASE)
_KNOWN_PAIRS = re.compile(rf"(?:(?:{_KNOWN_PAIR.pattern})[,; ]*+)++", re.IGNORECASE)


def labels_first(lines: list[str]) -> list[str]:
    # Just one may be the end of a wrapped line, and so may any that follow a name.
    has_codes_first = (
        any(map(_CODE_FIRST.fullmatch, lines[:3])) and sum(map(bool, map(_CODE_FIRST.fullmatch, lines))) > 1
    )
    has_codes_above = _has_codes_above(lines)
    swapped: list[str] = []
    for line in lines:
        before, last = ["", "", *swapped[-2:]][-2:]
        if pairs := _known_pairs(line, last):
            swapped.append(pairs)
        elif has_codes_first and (found := _CODE_FIRST.fullmatch(line)):
            swapped.append(f"{found[2]} {found[1]}")
        elif has_codes_above and re.fullmatch(CODE, last) and re.fullmatch(_WORDS, line):
            swapped[-1] = f"{line} {last}"
        elif last.isdigit() and not _awaits_a_value(before) and _LABEL_ALONE.fullmatch(line) and line[-1] != ":":
            swapped[-1] = f"{line}: {last}"
        else:
            swapped.append(line)
    return swapped


def _known_pairs(line: str, last: str) -> str:
    """Turn round a line such as "3D Agility 2D Strength" or "2 Fate Points", or return nothing for any other."""
    pairs = _KNOWN_PAIR.findall(line) if _KNOWN_PAIRS.fullmatch(line) and not _awaits_a_value(last) else []
    if len(pairs) == 1 and pairs[0][0]:
        return ""
    return ", ".join(f"{name} {code}" if code else f"{label}: {number}" for code, name, number, label in pairs)


def _has_codes_above(lines: list[str]) -> bool:
    """Return whether the first code on a line of its own stands above an attribute, and below no label."""
    first = next((at for at, line in enumerate(lines[:-1]) if re.fullmatch(CODE, line)), None)
    if first is None or not is_attribute(lines[first + 1]):
        return False
    above = lines[first - 1].rstrip(":") if first else ""
    return not (is_attribute(above.rpartition(" ")[2]) or is_standard_skill(fold(above)) or re.search(r"\d", above))


def _awaits_a_value(line: str) -> bool:
    return bool(_LABEL_ALONE.fullmatch(line)) or line.endswith(":")
