"""Turn an uploaded file into text, whether it is text already, a saved web page, a PDF or a workbook."""

from bs4.dammit import UnicodeDammit

from core.errors import DiceError
from core.sheets.reader.markup import is_web_page, text_of_page
from core.sheets.reader.pdfs import text_of_pdf
from core.sheets.reader.workbooks import is_workbook, text_of_workbook
from core.words import say

_OTHER_FORMATS = {
    b"\x89PNG": say("a picture"),
    b"\xff\xd8\xff": say("a picture"),
    b"{\\rtf": say("rich text"),
}


def text_of_file(data: bytes) -> str:
    if data.startswith(b"%PDF"):
        return text_of_pdf(data)
    if is_workbook(data):
        return text_of_workbook(data)
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    kind = next((kind for mark, kind in _OTHER_FORMATS.items() if data.startswith(mark)), None)
    if kind or "\0" in text:
        reason = say(
            "That file is {kind}, not plain text. Paste its text, or save it as .txt or .csv.",
            kind=kind or say("binary"),
        )
        raise DiceError(reason)
    return text_of_page(text) if is_web_page(text) else text
