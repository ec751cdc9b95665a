import io
import zipfile

import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from core import DiceError, limits, parse_stat_blocks
from core.sheets.files import text_of_file
from tests.dice import CASES

ROWS = [
    ["Name", "Petra Quoin"],
    ["Agility", "3D", "Knowledge", "2D+1"],
    ["dodge", "4D", "scholar", "3D"],
    ["Character Points", 7],
]
OFFICE = "http://schemas.openxmlformats.org"
OPEN = "urn:oasis:names:tc:opendocument:xmlns"


def pdf(rows=(), pages=1, password=None):
    writer = PdfWriter()
    for _ in range(pages):
        page = writer.add_blank_page(600, 800)
    font = DictionaryObject(
        {NameObject("/Subtype"): NameObject("/Type1"), NameObject("/BaseFont"): NameObject("/Helvetica")}
    )
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject({NameObject("/F"): font})})
    cells = ((50 + 120 * x, 750 - 14 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row))
    stream = ContentStream(None, writer)
    stream.set_data("".join(f"BT /F 11 Tf {x} {y} Td ({cell}) Tj ET\n" for x, y, cell in cells).encode())
    page.replace_contents(stream)
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    saved = io.BytesIO()
    writer.write(saved)
    return saved.getvalue()


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return saved.getvalue()


def xlsx(rows, more=""):
    def cell(value):
        return f'<c t="inlineStr"><is><t>{value}</t></is></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"

    cells = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
    links = f"{OFFICE}/officeDocument/2006/relationships"
    return zipped(
        {
            "_rels/.rels": f'<Relationships><Relationship Id="w" Type="{links}/officeDocument" '
            'Target="xl/workbook.xml"/></Relationships>',
            "xl/workbook.xml": f'<workbook xmlns:r="{links}"><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="a" Type="{links}/worksheet" '
            'Target="worksheets/a.xml"/></Relationships>',
            "xl/worksheets/a.xml": f"<worksheet><sheetData>{cells}{more}</sheetData></worksheet>",
        }
    )


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    cells = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<office:document-content xmlns:office="{OPEN}:office:1.0">'
            f'<table:table table:name="A">{cells}</table:table></office:document-content>',
        }
    )


@pytest.mark.parametrize("saved_as", [pdf, xlsx, ods])
def test_cells_in_columns_read_alike_from_any_kind_of_file(saved_as):
    (sheet,) = parse_stat_blocks(text_of_file(saved_as(ROWS)))
    assert (sheet.name, sheet.character_points, sheet.warnings, sheet.unread) == ("Petra Quoin", 7, (), ())
    assert [(entry.name, str(entry.code), entry.attribute) for entry in sheet.entries] == [
        ("Agility", "3D", ""),
        ("dodge", "4D", "Agility"),
        ("Knowledge", "2D+1", ""),
        ("scholar", "3D", "Knowledge"),
    ]


BAD_FILES = {
    "PDF is encrypted": lambda: pdf(ROWS, password="secret"),
    "may be a scan": pdf,
    "pages": lambda: pdf(ROWS, pages=limits.PDF_PAGES + 1),
    "PDF is damaged": lambda: (CASES / "structure" / "fillable.pdf").read_bytes()[:400],
    "no workbook, or is damaged": lambda: xlsx(ROWS)[:-40],
    "no workbook": lambda: zipped({"word/document.xml": "<document/>"}),
    "workbook is too large": lambda: xlsx(ROWS, more='<row r="2000"><c r="ZZ2000"><v>1</v></c></row>'),
    "too large": lambda: zipped({"content.xml": " " * 5 * limits.BIG_FILE_BYTES}),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_by_its_cause(cause):
    with pytest.raises(DiceError, match=cause):
        text_of_file(BAD_FILES[cause]())
