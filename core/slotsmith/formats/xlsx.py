"""Excel workbooks."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from slotsmith.cancel import Cancelled
from slotsmith.errors import DataError
from slotsmith.formats.cells import read_table, table_rows
from slotsmith.formats.columns import choose
from slotsmith.formats.drafts import Intake
from slotsmith.formats.files import BLOCK, File, UnknownFile
from slotsmith.formats.header import SAMPLE, Line, find_header
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import ALL_SHEETS, Ambiguous, Row
from slotsmith.formats.spool import Spool
from slotsmith.limits import COLUMNS, SHEET_CELLS, LimitError
from slotsmith.utterance import Utterance

_MAX_ROWS = 1_048_576
_GUIDE = "Guide"
_MAX_CELL = 32_767
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
# XML cannot hold these characters, so a workbook spells them as _x000D_.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

# openpyxl warns about styles and validation rules, which are nothing to a reader of cells.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def recognise(file: File) -> bool:
    return file.head.startswith((b"PK\x03\x04", _OLD_OFFICE))


def read(file: File, intake: Intake) -> Iterator[Row]:
    sheets = _load(file, intake)
    intake.layout.sheets = tuple(sheets)
    chosen = _choose_sheets(sheets, intake)
    intake.layout.sheet = ALL_SHEETS if len(chosen) > 1 else next(iter(chosen), None)
    for name in chosen:
        intake.file = f"{file.name} [{name}]" if len(sheets) > 1 else file.name
        yield from read_table(sheets[name], intake)


def _choose_sheets(sheets: dict[str, Spool[Line]], intake: Intake) -> list[str]:
    names, wanted = list(sheets), intake.options.sheet
    if wanted not in (None, ALL_SHEETS):
        return [names[choose(names, wanted, "sheet with data named", "sheet")]]
    tables = [
        name for name in names if find_header(list(islice(sheets[name], SAMPLE)), intake.options) is not None
    ] or names
    if len(tables) > 1 and wanted is None:
        question = f"{intake.file} has several sheets. Which one holds the utterances ({ALL_SHEETS} for all)?"
        raise Ambiguous(question, "sheet", [*names, ALL_SHEETS])
    for name in names:
        if name not in tables and name != _GUIDE:
            intake.note(f"Sheet {name!r} has no header that names a text or an intent, and was left out.")
    return tables


def _load(file: File, intake: Intake) -> dict[str, Spool[Line]]:
    """The visible sheets that have anything in them, and a hidden one if it was asked for."""
    from slotsmith.formats.xlsx_cells import worksheets

    if file.head.startswith(_OLD_OFFICE):
        raise DataError("It is an old Office file, or has a password. Save it as xlsx or CSV without one.")
    if b"xl/workbook.xml" not in file.data:
        raise UnknownFile("It is not an Excel workbook. Save it as xlsx or CSV, or unpack it if it is a zip.")
    try:
        sheets = {
            sheet.title: _lines(sheet, intake)
            for sheet in worksheets(file.data)
            if sheet.sheet_state == "visible" or sheet.title == intake.options.sheet
        }
    except (Cancelled, DataError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise.
        raise DataError(f"The workbook is damaged or cut short ({error}).") from None
    return {name: lines for name, lines in sheets.items() if lines}


def _lines(sheet: Any, intake: Intake) -> Spool[Line]:
    from slotsmith.formats.xlsx_cells import shown_rows

    rows: Spool[tuple[int, list[str]]] = Spool(cancel=intake.cancel)
    width = 0
    for number, cells in shown_rows(sheet):
        intake.cancel.check()
        if "".join(cells).strip():
            rows.append((number, cells))
            width = max(width, len(cells))
            if width > COLUMNS or width * len(rows) > SHEET_CELLS:
                raise LimitError(
                    f"Sheet {sheet.title!r} is past the limit: {COLUMNS:,} columns, {SHEET_CELLS:,} cells."
                )
    lines: Spool[Line] = Spool(cancel=intake.cancel)
    merges = _merges(sheet)
    # An intent merged down beside its examples belongs to each. By column: its last row and its value.
    merged: dict[int, tuple[int, str]] = {}
    for number, cells in rows:
        cells.extend([""] * (width - len(cells)))
        for column, (bottom, value) in merged.items():
            if number <= bottom:
                cells[column] = value
        for column, bottom in merges.get(number, ()):
            if column < width:
                merged[column] = bottom, cells[column]
        lines.append((number, cells))
    return lines


def _merges(sheet: Any) -> dict[int, set[tuple[int, int]]]:
    """By top row, each one's first column and last row. Read-only sheets do not list them."""
    from openpyxl.utils import range_boundaries

    merges: dict[int, set[tuple[int, int]]] = {}
    with sheet._get_source() as source:
        overlap = b""
        while block := source.read(BLOCK):
            for found in _MERGED.findall(overlap + block):
                left, top, _, bottom = (bound or 0 for bound in range_boundaries(found.decode()))
                merges.setdefault(top, set()).add((left - 1, bottom))
            overlap = block[-64:]
    return merges


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    write_rows(table_rows(utterances, outlet), outlet)


def write_rows(
    rows: Iterable[list[str]], outlet: Outlet, guide: Sequence[list[str]] = (), choices: int = 0
) -> None:
    """`guide` is a second sheet. Its first `choices` names make a drop-down in column B."""
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.worksheet.datavalidation import DataValidation

    book = openpyxl.Workbook(write_only=True)

    def new_sheet(title: str, *widths: int) -> Any:
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for column, width in zip("ABCD", widths, strict=False):
            sheet.column_dimensions[column].width = width
        return sheet

    sheet = new_sheet("Utterances", 60, 28, 70)
    if choices:
        source, below = f"{_GUIDE}!$A$2:$A${choices + 1}", f"B2:B{_MAX_ROWS}"
        sheet.data_validations.append(DataValidation("list", source, sqref=below, showErrorMessage=False))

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
            cells = [_spelled(cell) for cell in row]
            if max(map(len, cells)) > _MAX_CELL:
                outlet.leave_out("they are too long for a cell")
            else:
                sheet.append([text_cell(cell) for cell in cells])
        if guide:
            second = new_sheet(_GUIDE, 28, 12, 8, 80)
            for row in guide:
                second.append([text_cell(_spelled(cell)[:_MAX_CELL]) for cell in row])
    finally:
        # Saving is also what removes openpyxl's temporary copy of the rows.
        # A zip file that meets a full disk complains again when it is collected, so it is made in memory.
        book.save(packed := io.BytesIO())
    outlet.path.write_bytes(packed.getbuffer())


def _spelled(cell: str) -> str:
    return _UNWRITABLE.sub(lambda match: f"_x{ord(match[0]):04X}_", cell)
