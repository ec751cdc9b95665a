"""The door for a spreadsheet's own file, such as .xlsx or .ods: its cells, as they would be if they were pasted."""

import csv
import io
import zipfile

from core import limits
from core.errors import DiceError
from core.words import say

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls, and any workbook that has a password
_MOST_CELLS = 1_000_000
_MOST_UNPACKED = 4 * limits.BIG_FILE_BYTES


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def text_of_workbook(data: bytes) -> str:
    """Return the rows of each tab that is not hidden, with tabs between the cells. A formula gives its last value."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    try:
        _check_unpacked_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for tab in book.sheets_metadata:
            if tab.visible != SheetVisibleEnum.Visible:
                continue
            sheet = book.get_sheet_by_name(tab.name, load_merged_cells=False)
            if sheet.height * sheet.width > _MOST_CELLS or text.tell() > 4 * limits.FILE_BYTES:
                raise _too_large()
            writer.writerows([*(map(_shown, row) for row in sheet.to_python()), []])
    except PasswordError:
        raise DiceError(say("That workbook has a password. Save a copy without one.")) from None
    except (CalamineError, zipfile.BadZipFile):
        reason = say("That file is no workbook, or is damaged. Paste its text, or save it as .xlsx, .ods or .txt.")
        raise DiceError(reason) from None
    return text.getvalue()


def _check_unpacked_size(data: bytes) -> None:
    if data.startswith(_ZIP):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
                raise _too_large()


def _too_large() -> DiceError:
    return DiceError(say("That workbook is too large. Copy the character's cells, and paste them."))


def _shown(cell: object) -> str:
    """A workbook keeps a whole number as 3.0."""
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
