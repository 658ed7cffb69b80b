"""Small workbooks that describe very large sheets."""

import io
import struct
import zipfile
from pathlib import Path

from tests.curation.importing.test_word_list import workbook

_SHEET = "xl/worksheets/sheet1.xml"
_ODS = "application/vnd.oasis.opendocument.spreadsheet"
_OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            method = zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
            archive.writestr(name, content, method)
    return file.getvalue()


def xlsx(rows, strings="<si><t>苹果</t></si>"):
    """Both are XML."""
    with zipfile.ZipFile(io.BytesIO(workbook([["词"]]))) as plain:
        parts = {name: plain.read(name) for name in plain.namelist()}
    parts[_SHEET] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst>{strings}</sst>"
    return packed(parts)


def xlsx_with_words_at(*places):
    return xlsx("".join(f'<row><c r="{place}" t="s"><v>0</v></c></row>' for place in places))


def ods_row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def ods_cell(text="", times=1):
    opening = f'<table:table-cell table:number-columns-repeated="{times}"'
    if not text:
        return f"{opening}/>"
    return f'{opening} office:value-type="string"><text:p>{text}</text:p></table:table-cell>'


def ods(*rows):
    spaces = " ".join(f'xmlns:{one}="{_OFFICE}:{one}:1.0"' for one in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return packed({"mimetype": _ODS, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def xls_with_a_cell_at(row, column):
    """The sample, with its last text cell moved."""
    data = bytearray((Path(__file__).with_name("lists") / "old-excel.xls").read_bytes())
    struct.pack_into("<HH", data, data.rindex(b"\xfd\x00\x0a\x00") + 4, row, column)
    return bytes(data)
