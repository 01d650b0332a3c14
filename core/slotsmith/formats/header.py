"""Where a table begins: its header, and any titles above it."""

import re
from collections.abc import Sequence

from slotsmith.errors import DataError
from slotsmith.formats.headings import (
    GUESS,
    role_of,
)
from slotsmith.formats.marks import are_marks
from slotsmith.formats.records import MARKED_COLUMNS, NO_COLUMN, ReadOptions
from slotsmith.text.normal import normalise

# A row that is not blank, with its line. Where a line could not be split into cells, the reason.
Line = tuple[int, list[str] | DataError]

SAMPLE = 2000
TITLE_ROWS = 20
# A letter, but not the T or Z of a time stamp.
LETTER = re.compile(r"(?<!\d)[^\W\d_]")


def find_header(lines: Sequence[Line], options: ReadOptions) -> int | None:
    """The index of the row of headings. Rows above it are titles."""
    if options.header is False:
        return None
    rows = [cells if isinstance(cells, list) else [] for _, cells in lines[:SAMPLE]]
    given = (
        options.text_column,
        options.intent_column,
        options.slots_column,
        options.question_column,
        options.where and options.where[0],
    )
    asked = {
        normalise(name)
        for name in given
        if name and name not in (NO_COLUMN, MARKED_COLUMNS) and not name.isdecimal()
    }
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows[:TITLE_ROWS]]
    best, best_score = None, 0
    for index, row in enumerate(rows[:TITLE_ROWS]):
        found = [role for role in map(role_of, row) if role]
        sure = {role for role, rank in found if rank < GUESS}
        score = sum(max(3 - rank for each, rank in found if each == role) for role, _ in dict(found).items())
        tops_table = all(count < filled[index] for count in filled[:index]) or (
            lines[index][0] > lines[index - 1][0] + 1 and index < 5
        )
        if asked and asked <= set(map(normalise, row)):
            return index
        guessed = len(dict(found)) > 1 and not _recurs(rows, index)
        if score > best_score and (len(sure) > 1 or (tops_table and (sure or guessed))):
            best, best_score = index, score
    if best is None and filled and (options.header or _tops_numbers(rows) or _tops_marks(rows)):
        return filled.index(max(filled))
    return best


def title_rows(lines: Sequence[Line]) -> int:
    """Without a header, titles are the first few rows that have one cell above rows that all have more.

    A spreadsheet pads a title with empty cells, and it then looks like an utterance without an intent.
    """
    filled = [sum(map(bool, cells)) if isinstance(cells, list) else 2 for _, cells in lines[:SAMPLE]]
    count = next((index for index, cells in enumerate(filled) if cells > 1), 0)
    if not 0 < count <= 5 or min(filled[count:]) < 2:
        return 0
    set_apart = lines[count][0] > lines[count - 1][0] + 1
    unpadded = all(isinstance(cells, list) and len(cells) == 1 for _, cells in lines[:count])
    return count if set_apart or unpadded or (count == 1 and len(filled) > 2) else 0


def _recurs(rows: list[list[str]], index: int) -> bool:
    """Whether a cell of this row is seen again below it, as an intent would be and a heading would not."""
    return any(a and a == b for row in rows[index + 1 :] for a, b in zip(rows[index], row, strict=False))


def _tops_numbers(rows: list[list[str]]) -> bool:
    return len(rows) > 2 and any(
        LETTER.search(top) and all(row[index : index + 1] and row[index].isdecimal() for row in rows[1:])
        for index, top in enumerate(rows[0])
    )


def _tops_marks(rows: list[list[str]]) -> bool:
    columns = [filled_cells(rows[1:], index) for index, top in enumerate(rows[0]) if not are_marks([top])]
    return sum(bool(cells) and all(are_marks([cell]) for cell in cells) for cells in columns) > 1


def filled_cells(rows: Sequence[list[str]], index: int) -> list[str]:
    return [cell for row in rows if index < len(row) and (cell := row[index].strip())]
