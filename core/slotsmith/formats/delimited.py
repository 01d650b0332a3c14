"""CSV, with any common separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from slotsmith.errors import DataError
from slotsmith.formats.cells import read_table, table_rows
from slotsmith.formats.columns import Line, find_header
from slotsmith.formats.drafts import Intake
from slotsmith.formats.files import File
from slotsmith.formats.headings import GUESS, named, role_of
from slotsmith.formats.marks import are_marks
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.plain import recognise as is_plain
from slotsmith.formats.records import ReadOptions, Row
from slotsmith.utterance import Utterance

_SEPARATORS = "\t,;|"
_FULL_WIDTH = "，"
_ONE_COLUMN = "\0"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\t,;|]*\r?\n')
# A spreadsheet runs a cell that begins like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")
_SAMPLE = 200

csv.field_size_limit(1 << 24)


def recognise(file: File) -> bool:
    """Lines of prose have commas too, so a file not named as a table must look like one throughout."""
    if not is_plain(file):
        return False
    if file.suffix in (".csv", ".tsv") or _EXCEL_HINT.match(file.text):
        return True
    separator = _separator(file, ReadOptions())
    if separator == _ONE_COLUMN:
        return False
    lines = _sample(file.text, separator)
    rows = [cells for _, cells in lines if isinstance(cells, list)]
    if separator == "\t":
        return True
    if (header := find_header(lines, ReadOptions())) is not None:
        widths = [len(row) for row in rows[header:]]
        return sum(width > 1 for width in widths) > len(widths) / 2
    labels = [row[-1] for row in rows]
    return len(set(map(len, rows))) == 1 and len(set(labels)) < len(labels) and " " not in "".join(labels)


def _sample(text: str, separator: str) -> list[Line]:
    return list(islice(_split(text[: 1 << 18], separator), _SAMPLE))


def _separator(file: File, options: ReadOptions) -> str:
    """The one that gives a header, or else the one that gives most rows the same number of cells."""
    if hint := _EXCEL_HINT.match(file.text):
        return hint[1]
    best, best_score = _ONE_COLUMN, (False, 0.5)
    for separator in _SEPARATORS:
        lines = _sample(file.text, separator)
        widths = [len(cells) if isinstance(cells, list) else 0 for _, cells in lines]
        header = find_header(lines, options)
        width = widths[header] if header is not None else max(Counter(widths).most_common(1), default=(0,))[0]
        if header is None and _is_prose(file.text, separator, lines):
            continue
        if width > 1 and (score := (header is not None, widths.count(width) / len(widths))) > best_score:
            best, best_score = separator, score
    return _FULL_WIDTH if not best_score[0] and _has_full_width_header(file.text, options) else best


def _has_full_width_header(text: str, options: ReadOptions) -> bool:
    """Most Chinese sentences have this comma, so only a header that no sentence would pass for counts."""
    lines = _sample(text, _FULL_WIDTH) if _FULL_WIDTH in text else []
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


def _rejoin_texts(lines: list[Line], intake: Intake) -> None:
    """Nobody who types full-width commas quotes a text that has one, so a row's spare cells are its text's.

    A row that could be cut in another way is left as it is, to be reported.
    """
    header = find_header(lines, intake.options)
    if header is None:
        return
    (_, headings), *rows = [(line, cells) for line, cells in lines[header:] if isinstance(cells, list)]
    if len(texts := named(headings, "text")) != 1:
        return
    text, width = texts[0], len(headings)
    labels = {cell.strip() for _, row in rows if len(row) == width for cell in row[:text] + row[text + 1 :]}
    for intake.line, cells in rows:
        end = text + 1 + len(cells) - width
        if len(cells) <= width:
            continue
        pieces, others = cells[text:end], [cell.strip() for cell in cells[:text] + cells[end:]]
        inner = pieces[1:] if text == 0 else pieces[:-1] if text == width - 1 else pieces
        placed = width == 2 or all(cell in labels or cell.isdecimal() for cell in others)
        if placed and labels.isdisjoint(filter(None, map(str.strip, inner))):
            cells[text:end] = [_FULL_WIDTH.join(pieces)]
            intake.note("This row has more commas than the header. The spare ones were kept in its text.")


def _is_prose(text: str, separator: str, lines: list[Line]) -> bool:
    """Punctuation has a space after it, and what follows it does not repeat as an intent would."""
    ends = [cells[-1] for _, cells in lines if isinstance(cells, list) and len(cells) > 1]
    spaced = separator in ",;" and text.count(separator) == text.count(separator + " ")
    return spaced and len(set(ends)) == len(ends)


def _split(text: str, separator: str, intake: Intake | None = None) -> Iterator[Line]:
    """A stray quote costs its own line at most: it must not swallow the rows that follow."""
    lines = io.StringIO(text, newline="").readlines()
    start = 1 if _EXCEL_HINT.match(text) else 0
    while start < len(lines):
        offset = start
        reader = csv.reader(
            map(lines.__getitem__, range(start, len(lines))),
            delimiter=separator,
            strict=True,
            skipinitialspace=True,
        )
        try:
            for cells in reader:
                if "".join(cells).strip():
                    yield start + 1, cells
                start = offset + reader.line_num
        except csv.Error:
            line = lines[start].rstrip("\r\n")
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
    lines = list(_split(file.text, separator, intake))
    if separator == _FULL_WIDTH:
        _rejoin_texts(lines, intake)
    if re.search(r"'[=+\-@]", file.text):
        for _, cells in lines:
            if isinstance(cells, list):
                cells[:] = [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells]
    return read_table(lines, intake)


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    write_rows(table_rows(utterances, outlet), outlet)


def write_rows(rows: Iterable[list[str]], outlet: Outlet) -> None:
    # Without the byte-order mark, Excel reads UTF-8 in the system's own encoding.
    with outlet.open(encoding="utf-8-sig") as file:
        csv.writer(file, delimiter="\t" if outlet.path.suffix.lower() == ".tsv" else ",").writerows(
            ["'" + cell if _FORMULA.match(cell.lstrip()) else cell for cell in row] for row in rows
        )
