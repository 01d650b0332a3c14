"""Tables with a column for each intent, whose cells say yes or no."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from slotsmith.errors import DataError
from slotsmith.text.normal import normalise

_TICKS = frozenset("✓✔☑✅√○◯〇●")
_CROSSES = frozenset("x×✗✘❌")
_YES = _TICKS | {"1", "1.0", "true", "t", "yes", "y", "是", "はい"}
_NO = frozenset({"0", "0.0", "false", "f", "no", "n", "-", "否", "いいえ"})
_MARKS = _YES | _NO | _CROSSES
_EXCLUSIVE = 0.7
_FEW_ROWS = 8
_NEVER_INTENTS = frozenset({"", "id", "index", "predicted", "confidence", "score", "编号", "序号", "番号"})
# Headings that may say something about a row, and not what its speaker wants.
_FLAG = re.compile(
    r"(is|has|was|needs)[\W_].*|(是否|已).*|.*(済み?|フラグ|flag|flagged)"
    r"|reviewed|checked|verified|approved|resolved|escalated|handled|answered|labell?ed|done|valid|correct"
    r"|train|test|dev"
)


def _fold(cell: str) -> str:
    return normalise(cell).strip().removesuffix("\ufe0f")  # the selector that draws a tick as an emoji


def are_marks(cells: Iterable[str] | Counter[str]) -> bool:
    """Whether the filled cells are marks, but for a few slips. Counts and ratings have 0 and 1 too."""
    counts = Counter(cells)
    filled = {cell: count for cell, count in counts.items() if cell.strip()}
    slips = {cell: count for cell, count in filled.items() if _fold(cell) not in _MARKS}
    one_in = 10 if any(cell.strip()[0].isdecimal() for cell in slips) else 2
    return sum(slips.values()) * one_in <= sum(filled.values())


def may_be_intent(heading: str) -> bool:
    return _fold(heading) not in _NEVER_INTENTS


def is_flag(heading: str) -> bool:
    return bool(_FLAG.fullmatch(_fold(heading)))


class Marks:
    """`names` are the intents, by the index of their column."""

    def __init__(self, names: Mapping[int, str], rows: Iterable[list[str]]) -> None:
        self.names = names
        folded = {cell: _fold(cell) for cell in {row[i] for row in rows for i in names if i < len(row)}}
        # A cross alone picks an intent. Beside ticks or circles it means the opposite.
        yes = _YES if _TICKS.intersection(folded.values()) else _YES | _CROSSES
        self._yes = {cell for cell, mark in folded.items() if mark in yes}
        self._no = {cell for cell, mark in folded.items() if mark in _MARKS - yes}

    def look_like_intents(self, rows: Iterable[list[str]]) -> bool:
        """There are several, most rows have one, none is on every row, and one tends to rule out another."""
        counts: Counter[int] = Counter()
        uses: Counter[int] = Counter()
        total = 0
        for row in rows:
            cells = {index: row[index] for index in self.names if index < len(row)}
            marked = [index for index, cell in cells.items() if cell in self._yes]
            uses.update(marked)
            counts[len(marked)] += bool(marked) or not self._no.isdisjoint(cells.values())
            total += 1
        answered = counts.total()
        if len(uses) < 2 or (answered - counts[0]) * 2 <= total or max(uses.values()) >= total:
            return False
        # Flags such as "urgent" and "VIP" come independently, so the number on a row varies as chance has it.
        mean = uses.total() / answered
        spread = sum(rows * (count - mean) ** 2 for count, rows in counts.items())
        by_chance = sum(used * (1 - used / answered) for used in uses.values())
        return spread <= _EXCLUSIVE * by_chance or answered < _FEW_ROWS

    def intents(self, cells: list[str]) -> list[str] | None:
        """A row that says no has no intent. One that is blank throughout is not labelled yet."""
        found, answered = [], False
        for index, name in self.names.items():
            if (cell := cells[index]) in self._yes:
                found.append(name)
            elif cell in self._no:
                answered = True
            elif cell.strip():
                raise DataError(f"The cell {cell!r} under {name!r} is not a mark such as 1, 0, x or yes.")
        return found if found or answered else None
