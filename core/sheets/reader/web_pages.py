"""The door for a saved web page: the lines that a browser would show."""

import re
from html.parser import HTMLParser

from core.errors import DiceError
from core.words import say

_OPENING = re.compile(r"(?i)[\s\ufeff]*+<(?:!doctype html|html)\b")
_UNSEEN = ("script", "style", "title", "nav")
_BREAKS = {"br": "\n", "tr": "\n", "div": "\n", "dt": "\n", "li": "\n• ", "td": "\t", "th": "\t", "p": "\n\n"}
_BREAKS |= {f"h{level}": f"\n\n{'#' * level} " for level in range(1, 7)}


def is_web_page(text: str) -> bool:
    return bool(_OPENING.match(text))


def shown_text(page: str) -> str:
    parser = _Page()
    try:
        parser.feed(f"{page}<p>")  # a last tag ends the text, where `close` takes quadratic time over broken ones
    except (AssertionError, ValueError) as error:
        cause = str(error).partition(":")[0][:100]
        raise DiceError(say("That {kind} is damaged: {cause}. Nothing was read.", kind="HTML", cause=cause)) from None
    return "\n".join(line.strip(" \t") for line in "".join(parser.pieces).split("\n"))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._inside = ""  # an element that is not shown, or whose line breaks are

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._inside = self._inside or (tag if tag in (*_UNSEEN, "pre") else "")
        self.pieces.append(_BREAKS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self._inside = "" if tag == self._inside else self._inside
        self.pieces.append("\n" if "\n\n" in _BREAKS.get(tag, "") or tag in ("table", "ul", "ol") else "")

    def handle_data(self, data: str) -> None:
        if self._inside not in _UNSEEN:
            self.pieces.append(data if self._inside else re.sub(r"\s++", " ", data))
