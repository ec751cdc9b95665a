"""Keep users' text as text, and within Discord's limits."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from bot.messages.words import figures, told, tr
from bot.model.house import Mention
from core.text import percent as in_english

DESCRIPTION = 4_000  # of 4,096, and of the 6,000 that a whole embed may hold
_MARKDOWN = re.compile(r"[\\*_~`|<]|(?<=\])\(|^[#>-]|^\d+(?=\. )")
_FORMULA_START = re.compile(r"(?:^|;)(?=[\s\"]*[-+=@＝＋－＠])")
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """Return text for a place that shows no Markdown, without line breaks or changes of direction."""
    return text if text.isprintable() else _UNSEEN.sub(" ", text)


def escape(text: str) -> str:
    """Return text that shows as typed: no formatting, no link, no mention."""
    return _MARKDOWN.sub(_escaped, one_line(told(text))).replace("@", "@\u200b").replace("://", ":\u200b//")


def _escaped(found: re.Match[str]) -> str:
    return found[0] + "\\" if found[0].isdigit() else "\\" + found[0]


def mention(who: Mention) -> str:
    """Return someone's name if it is known, or else leave that to the client."""
    return f"<@&{who.id}>" if who.is_role else escape(who.name) or f"<@{who.id}>"


def code_block(text: str) -> str:
    """Return text in a fixed-width block that it cannot close. The stand-in for a backtick keeps columns in line."""
    return f"```\n{text.replace('`', 'ˋ')}\n```"


def size(text: str) -> int:
    """Return a length as the strictest count has it, where an emoji is two characters."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def clip(text: str, most: int) -> str:
    """Return at most so many characters, marking a cut."""
    if size(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def first_that_fits(versions: Iterable[str], most: int = DESCRIPTION) -> str:
    """Return the first of ever shorter versions of a text that fits."""
    text = ""
    for text in versions:
        if size(text) <= most:
            break
    return clip(text, most)


def pages(lines: Iterable[str], most: int = 1_800) -> list[str]:
    """Return lines gathered into pages. A line longer than a page runs on to the next."""
    gathered = [""]
    for line in lines:
        while line:
            part = line if len(line) <= most else line[:most].rstrip("\\") or line[:most]
            line = line[len(part) :]
            if len(gathered[-1]) + len(part) > most:
                gathered.append("")
            gathered[-1] += part + "\n"
    return [page.strip() for page in gathered if page] or [""]


def joined(*parts: object, by: str = " · ") -> str:
    """Join the parts that are there, each in the reader's words."""
    return by.join([part if type(part) is str else told(part) for part in parts if part])


def capital(words: str) -> str:
    """Return words as they start a line. No other letter changes."""
    words = told(words)
    return words[:1].upper() + words[1:]


def decimal(value: Fraction | int) -> str:
    """Return a number to two decimal places at most."""
    return str(value) if value.denominator == 1 else figures(f"{float(value):.2f}".rstrip("0").rstrip("."))


def percent(chance: Fraction, places: int = 1) -> str:
    """Return a chance as a percentage, as the reader writes one."""
    return tr("{number}%", number=figures(in_english(chance, places)[:-1]))


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue().encode()


def csv_text(text: str) -> str:
    """Return a cell that a spreadsheet will not take for a formula, whether it splits on commas or semicolons."""
    if text[:1].isalnum() and ";" not in text:  # as most cells are
        return one_line(text)
    return _FORMULA_START.sub(lambda start: f"{start[0]}'", one_line(text))
