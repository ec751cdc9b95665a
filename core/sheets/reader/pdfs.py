"""The door for a PDF: the values of a form that has been filled in, or else the text of its pages."""

import io
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from core import limits
from core.errors import DiceError
from core.sheets.reader.forms import lines_of_form
from core.sheets.reader.shapes import landmarks_in
from core.words import say

if TYPE_CHECKING:
    from pypdf import PageObject, PdfReader

_ROW_HEIGHT = 6  # points by which things on one row may differ

_Placed = tuple[float, float, str]
"""Words on a page, after their height and their distance from the left."""


def text_of_pdf(data: bytes) -> str:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    try:
        text = _text(PdfReader(io.BytesIO(data)))
    except (FileNotDecryptedError, DependencyError):
        raise DiceError(say("That PDF is encrypted. Save or print a copy without a password.")) from None
    except (DiceError, MemoryError):
        raise
    except Exception:  # on a damaged file, pypdf raises errors of any kind
        raise DiceError(say("That PDF is damaged. Nothing was read.")) from None
    if not text.strip():
        raise DiceError(say("That PDF has no text, so it may be a scan. Type the character in instead."))
    return text


def _text(pdf: "PdfReader") -> str:
    if len(pdf.pages) > limits.PDF_PAGES:
        reason = say("That PDF is over the limit of {limit} pages. Save just the character's.", limit=limits.PDF_PAGES)
        raise DiceError(reason)
    fields = {name: field.get("/V") for name, field in (pdf.get_fields() or {}).items()}
    values = {name: str(value) for name, value in fields.items() if _is_typed(value)}
    if not values:
        return "\n\n".join(page.extract_text(extraction_mode="layout") for page in pdf.pages if "/Contents" in page)
    by_name = list(lines_of_form(values))
    if any(map(landmarks_in, by_name)):
        return "\n".join(by_name)
    by_place = [line for page in pdf.pages for line in _rows(page)]  # the fields are called Text1, Text2 and so on
    return "\n".join(by_place if any(map(landmarks_in, by_place)) else by_name)


def _is_typed(value: object) -> bool:
    """A box that is ticked has a value such as /Yes."""
    return isinstance(value, str) and bool(value.strip()) and not value.startswith("/")


def _rows(page: "PageObject") -> Iterator[str]:
    """Yield a page's printed words and its fields' values together, row by row."""
    placed: list[_Placed] = []

    def note(text: str, page_matrix: list[float], text_matrix: list[float], *_: object) -> None:
        if text.strip():
            placed.append((page_matrix[5] + text_matrix[5], page_matrix[4] + text_matrix[4], " ".join(text.split())))

    page.extract_text(visitor_text=note)
    for annotation in page.annotations or ():
        widget = annotation.get_object()
        if _is_typed(value := widget.get_inherited("/V")):
            left, bottom, _, top = map(float, widget["/Rect"])
            placed.append((min(bottom, top) + _ROW_HEIGHT / 2, left, str(value)))
    rows: list[_Placed] = []
    for height, left, words in sorted(placed, reverse=True):
        is_on_the_same_row = rows and rows[-1][0] - height <= _ROW_HEIGHT
        rows.append((rows[-1][0] if is_on_the_same_row else height, left, words))
    for _, row in groupby(rows, key=lambda one: one[0]):
        yield "\t".join(words for *_, words in sorted(row))
