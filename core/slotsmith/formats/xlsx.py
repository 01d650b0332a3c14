"""Excel workbooks."""

import re
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

from slotsmith.cancel import Cancelled
from slotsmith.errors import DataError
from slotsmith.formats.bulk import collector_paused
from slotsmith.formats.cells import read_table, table_rows
from slotsmith.formats.columns import Line, choose, find_header
from slotsmith.formats.drafts import Intake
from slotsmith.formats.files import File, UnknownFile
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import ALL_SHEETS, Ambiguous, Row
from slotsmith.utterance import Utterance

_MAX_ROWS = 1_048_576
_MAX_CELL = 32_767
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
# XML cannot hold these characters, so a workbook spells them as _x000D_.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

# openpyxl warns about styles and validation rules, which are nothing to a reader of cells.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def recognise(file: File) -> bool:
    return file.data.startswith((b"PK\x03\x04", _OLD_OFFICE))


def read(file: File, intake: Intake) -> Iterator[Row]:
    with collector_paused():
        sheets = _load(file, intake)
    intake.layout.sheets = tuple(sheets)
    chosen = _choose_sheets(sheets, intake)
    intake.layout.sheet = ALL_SHEETS if len(chosen) > 1 else next(iter(chosen), None)
    for name in chosen:
        intake.file = f"{file.name} [{name}]" if len(sheets) > 1 else file.name
        yield from read_table(sheets[name], intake)


def _choose_sheets(sheets: dict[str, list[Line]], intake: Intake) -> list[str]:
    names, wanted = list(sheets), intake.options.sheet
    if wanted not in (None, ALL_SHEETS):
        return [names[choose(names, wanted, "sheet with data named", "sheet")]]
    tables = [name for name in names if find_header(sheets[name], intake.options) is not None] or names
    if len(tables) > 1 and wanted is None:
        question = f"{intake.file} has several sheets. Which one holds the utterances ({ALL_SHEETS} for all)?"
        raise Ambiguous(question, "sheet", [*names, ALL_SHEETS])
    for name in names:
        if name not in tables:
            intake.note(f"Sheet {name!r} has no header that names a text or an intent, and was left out.")
    return tables


def _load(file: File, intake: Intake) -> dict[str, list[Line]]:
    """The visible sheets that have anything in them, and a hidden one if it was asked for."""
    from slotsmith.formats.xlsx_cells import worksheets

    if file.data.startswith(_OLD_OFFICE):
        raise DataError("It is an old Office file, or has a password. Save it as xlsx or CSV without one.")
    if b"xl/workbook.xml" not in file.data:
        raise UnknownFile("It is not an Excel workbook. Save it as xlsx or CSV, or unpack it if it is a zip.")
    try:
        sheets = {
            sheet.title: _lines(sheet, intake)
            for sheet in worksheets(file.data)
            if sheet.sheet_state == "visible" or sheet.title == intake.options.sheet
        }
    except Cancelled:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise.
        raise DataError(f"The workbook is damaged or cut short ({error}).") from None
    return {name: lines for name, lines in sheets.items() if lines}


def _lines(sheet: Any, intake: Intake) -> list[Line]:
    from openpyxl.utils import range_boundaries

    from slotsmith.formats.xlsx_cells import shown_rows

    rows: dict[int, list[str]] = {}
    for number, cells in shown_rows(sheet):
        intake.cancel.check()
        if "".join(cells).strip():
            rows[number] = cells
    width = max(map(len, rows.values()), default=0)
    for cells in rows.values():
        cells.extend([""] * (width - len(cells)))
    # An intent merged down beside its examples belongs to each. Read-only sheets do not list merges.
    with sheet._get_source() as source:
        for merged in _MERGED.findall(source.read()):
            left, top, _, bottom = (bound or 0 for bound in range_boundaries(merged.decode()))
            if top in rows and left <= width:
                for number in filter(rows.__contains__, range(top + 1, min(bottom, _MAX_ROWS) + 1)):
                    rows[number][left - 1] = rows[top][left - 1]
    return list(rows.items())


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    write_rows(table_rows(utterances, outlet), outlet)


def write_rows(rows: Iterable[list[str]], outlet: Outlet) -> None:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Utterances")
    sheet.freeze_panes = "A2"
    for column, width in zip("ABC", (60, 28, 70), strict=True):
        sheet.column_dimensions[column].width = width

    def text_cell(text: str) -> Any:
        if not text.startswith(("=", "+", "-", "@", "#")):
            return text or None
        cell = WriteOnlyCell(sheet, text)
        cell.data_type, cell.quotePrefix = "s", True
        return cell

    try:
        for count, row in enumerate(rows):
            if count == _MAX_ROWS:
                raise DataError(
                    f"A sheet holds {_MAX_ROWS:,} rows at most. Export CSV or JSON Lines instead."
                )
            cells = [_UNWRITABLE.sub(lambda match: f"_x{ord(match[0]):04X}_", cell) for cell in row]
            if max(map(len, cells)) > _MAX_CELL:
                outlet.leave_out("they are too long for a cell")
            else:
                sheet.append([text_cell(cell) for cell in cells])
    finally:
        # Saving is also what removes openpyxl's temporary copy of the rows.
        book.save(outlet.path)
