"""A workbook's cells as text. This imports openpyxl, so import it late.

openpyxl builds and validates several objects for each string, which takes most of the time of a large
import. These subclasses take the characters straight from the XML, and leave all else to it.
"""

import datetime
import io
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._read_only import ReadOnlyWorksheet
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

_SHARED, _INLINE, _RUN, _TEXT = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("si", "is", "r", "t"))
_SPELLED = re.compile(r"_x(00[0-9A-Fa-f]{2}|FFF[EF])_")


def _characters(string: Element) -> str:
    """Formatted runs are joined. The reading that Japanese Excel stores beside them is left out."""
    if len(string) == 1 and string[0].tag == _TEXT:
        return string[0].text or ""
    return "".join(part.findtext(_TEXT) or "" for part in (string, *string.findall(_RUN)))


class _Sheet(ReadOnlyWorksheet):
    def _get_size(self) -> None:
        """Some programs write a wrong size, and looking for one that is missing parses the whole sheet."""


class _WorkbookReader(ExcelReader):
    def read_strings(self) -> None:
        if (part := self.package.find(SHARED_STRINGS)) is None:  # type: ignore[no-untyped-call]
            return
        with self.archive.open(part.PartName[1:]) as source:
            for _, node in iterparse(source):
                if node.tag == _SHARED:
                    self.shared_strings.append(_characters(node))
                    node.clear()

    def read_worksheets(self) -> None:
        for listed, part in self.parser.find_sheets():
            if part.target in self.valid_files and "chartsheet" not in part.Type:
                sheet = _Sheet(self.wb, listed.name, part.target, self.shared_strings)
                sheet.sheet_state = listed.state or "visible"
                self.wb._sheets.append(sheet)  # type: ignore[attr-defined]


class _SheetParser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        if (inline := element.find(_INLINE)) is None:
            return super().parse_cell(element)
        element.remove(inline)
        cell = super().parse_cell(element)
        cell["value"] = _characters(inline)
        return cell


def worksheets(data: bytes) -> list[Any]:
    reader = _WorkbookReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read()
    return list(reader.wb.worksheets)


def shown_rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    """Each row with its number, up to its last filled cell."""
    book = sheet.parent
    with sheet._get_source() as source:
        parser = _SheetParser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
        )
        for number, cells in parser.parse():
            row: list[str] = []
            for cell in cells:
                if text := _shown(sheet, cell):
                    row += [""] * (cell["column"] - len(row))
                    row[cell["column"] - 1] = text
            yield number, row


def _shown(sheet: Any, cell: dict[str, Any]) -> str:
    """A cell as the person who typed it saw it: Excel keeps 007 and 12:30 as numbers."""
    value = cell["value"]
    if isinstance(value, str):
        if cell["data_type"] == "e":
            return ""
        return _SPELLED.sub(lambda match: chr(int(match[1], 16)), value) if "_x" in value else value
    if value is None or isinstance(value, bool):
        return "" if value is None else str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, datetime.time):
        return value.isoformat("seconds" if value.second else "minutes")
    if not isinstance(value, int | float):
        return str(value)
    style = ReadOnlyCell(sheet, **cell).number_format or ""
    if style.endswith("%"):
        return f"{value * 100:.15g}%"
    return f"{value:.15g}".zfill(len(style) if not style.strip("0") else 0)
