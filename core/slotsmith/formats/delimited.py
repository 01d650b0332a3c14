"""CSV, with any common separator."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from slotsmith.errors import DataError
from slotsmith.formats.cells import read_table, table_rows
from slotsmith.formats.commas import FULL_WIDTH, mend_commas
from slotsmith.formats.drafts import Intake
from slotsmith.formats.files import File
from slotsmith.formats.header import Line, find_header
from slotsmith.formats.headings import GUESS, role_of
from slotsmith.formats.marks import are_marks
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.plain import recognise as is_plain
from slotsmith.formats.records import ReadOptions, Row
from slotsmith.formats.spool import Spool
from slotsmith.limits import COLUMNS, RECORD_CHARACTERS, LimitError
from slotsmith.utterance import Utterance

_SEPARATORS = "\t,;|"
_ONE_COLUMN = "\0"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\t,;|]*\r?\n')
# A spreadsheet runs a cell that begins like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")
_SAMPLE = 200

csv.field_size_limit(2 * RECORD_CHARACTERS)


def recognise(file: File) -> bool:
    """Lines of prose have commas too, so a file not named as a table must look like one throughout."""
    if not is_plain(file):
        return False
    if file.suffix in (".csv", ".tsv") or _EXCEL_HINT.match(file.start):
        return True
    separator = _separator(file, ReadOptions())
    if separator == _ONE_COLUMN:
        return False
    lines = _sample(file.start, separator)
    rows = [cells for _, cells in lines if isinstance(cells, list)]
    if separator == "\t":
        return True
    if (header := find_header(lines, ReadOptions())) is not None:
        widths = [len(row) for row in rows[header:]]
        return sum(width > 1 for width in widths) > len(widths) / 2
    labels = [row[-1] for row in rows]
    return len(set(map(len, rows))) == 1 and len(set(labels)) < len(labels) and " " not in "".join(labels)


def _sample(text: str, separator: str) -> list[Line]:
    return list(islice(_split(io.StringIO(text[: 1 << 18], newline=""), separator), _SAMPLE))


def _separator(file: File, options: ReadOptions) -> str:
    """The one that gives a header, or else the one that gives most rows the same number of cells."""
    if hint := _EXCEL_HINT.match(file.start):
        return hint[1]
    best, best_score = _ONE_COLUMN, (False, 0.5)
    for separator in _SEPARATORS:
        lines = _sample(file.start, separator)
        widths = [len(cells) if isinstance(cells, list) else 0 for _, cells in lines]
        header = find_header(lines, options)
        width = widths[header] if header is not None else max(Counter(widths).most_common(1), default=(0,))[0]
        if header is None and _is_prose(file.start, separator, lines):
            continue
        if width > 1 and (score := (header is not None, widths.count(width) / len(widths))) > best_score:
            best, best_score = separator, score
    return FULL_WIDTH if not best_score[0] and _has_full_width_header(file.start, options) else best


def _has_full_width_header(text: str, options: ReadOptions) -> bool:
    """Most Chinese sentences have this comma, so only a header that no sentence would pass for counts."""
    lines = _sample(text, FULL_WIDTH) if FULL_WIDTH in text else []
    header = find_header(lines, replace(options, header=None))
    rows = [] if header is None else [cells for _, cells in lines[header:] if isinstance(cells, list)]
    if not rows or len(headings := [cell.strip() for cell in rows[0]]) < 2:
        return False
    ranks = dict(sorted(filter(None, map(role_of, headings)), reverse=True))
    if options.text_column in headings or (len(ranks) > 1 and sum(sorted(ranks.values())[:2]) <= GUESS):
        return True
    if ranks.get("text", GUESS) == GUESS:
        return False
    # With a name for the text alone, the other columns must hold what no sentence does.
    columns = list(zip(*(row for row in rows[1:] if len(row) == len(headings)), strict=True))
    bare = [cells for cells in columns if are_marks(cells) or "".join(cells).strip().isdecimal()]
    return len(bare) == len(headings) - 1 and len(bare[0]) > 1


def _is_prose(text: str, separator: str, lines: list[Line]) -> bool:
    """Punctuation has a space after it, and what follows it does not repeat as an intent would."""
    ends = [cells[-1] for _, cells in lines if isinstance(cells, list) and len(cells) > 1]
    spaced = separator in ",;" and text.count(separator) == text.count(separator + " ")
    return spaced and len(set(ends)) == len(ends)


def _split(lines: Iterator[str], separator: str, intake: Intake | None = None) -> Iterator[Line]:
    """A stray quote costs its own line at most: it must not swallow the rows that follow."""
    first = next(lines, "")
    start = 1 if _EXCEL_HINT.match(first) else 0
    again = deque([] if start else [first])
    taken: list[str] = []  # The lines of the row being read.

    def feed() -> Iterator[str]:
        size = 0
        while (line := again.popleft() if again else next(lines, None)) is not None:
            size = size + len(line) if taken else len(line)
            taken.append(line)
            if size > RECORD_CHARACTERS:
                raise csv.Error
            yield line

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=separator, strict=True, skipinitialspace=True):
                if "".join(cells).strip():
                    yield start + 1, cells
                start += len(taken)
                taken.clear()
            return
        except csv.Error:
            line = taken[0].rstrip("\r\n")
            again.extendleft(reversed(taken[1:]))
            taken.clear()
            start += 1
            if line.count('"') % 2 and separator != "\t":
                yield start, DataError("A double quote opens here and never closes. Is the file cut short?")
                continue
            if intake:
                intake.line = start
                intake.note("The double quotes in this row do not enclose a cell, and were kept as text.")
            yield start, [_unquote(cell) for cell in line.split(separator)]


def _unquote(cell: str) -> str:
    inner = cell.strip()
    return inner[1:-1] if inner.count('"') == 2 and inner[0] == inner[-1] == '"' else cell


def read(file: File, intake: Intake) -> Iterator[Row]:
    separator = _separator(file, intake.options)
    lines: Spool[Line] = Spool(cancel=intake.cancel)
    wide = separator == FULL_WIDTH
    for line, cells in _split(file.raw_lines(), separator, intake):
        if isinstance(cells, list):
            if len(cells) > COLUMNS:
                raise LimitError(f"Line {line} has {len(cells):,} columns, and the limit is {COLUMNS:,}.")
            if "'" in "".join(cells):
                cells = [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells]
            wide = wide or (separator == "," and len(cells) == 1 and FULL_WIDTH in cells[0])
        lines.append((line, cells))
    return read_table(Spool(mend_commas(lines, separator, intake), intake.cancel) if wide else lines, intake)


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    write_rows(table_rows(utterances, outlet), outlet)


def write_rows(rows: Iterable[list[str]], outlet: Outlet) -> None:
    # Without the byte-order mark, Excel reads UTF-8 in the system's own encoding.
    with outlet.open(encoding="utf-8-sig") as file:
        csv.writer(file, delimiter="\t" if outlet.path.suffix.lower() == ".tsv" else ",").writerows(
            ["'" + cell if _FORMULA.match(cell.lstrip()) else cell for cell in row] for row in rows
        )
