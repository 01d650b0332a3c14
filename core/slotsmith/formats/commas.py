"""Tables typed by hand in Chinese or Japanese, where a comma may be of either width and is never quoted."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from slotsmith.formats.drafts import Intake
from slotsmith.formats.header import SAMPLE, Line, find_header
from slotsmith.formats.headings import named

FULL_WIDTH = "，"
# How clauses begin and end, and names of intents do not.
_CLAUSE = re.compile(
    r"^(我[想要]|请[问帮]|請[問幫])|[帮幫给給]我|([吗嗎呢吧啊呀了。？！?!]|です|ます|たい|ください)$"
)
_NAME = re.compile(r"[A-Za-z][\w.+#/-]*", re.ASCII)


def mend_commas(lines: Iterable[Line], separator: str, intake: Intake) -> Iterator[Line]:
    """`lines` are gone through twice. A row that could be cut in two ways is left, to be reported."""
    head = list(islice(lines, SAMPLE))
    header = find_header(head, intake.options)
    headings = [] if header is None else head[header][1]
    if header is None or not isinstance(headings, list) or len(texts := named(headings, "text")) != 1:
        yield from lines
        return
    body = (cells for _, cells in islice(lines, header + 1, None) if isinstance(cells, list))
    mender = _Mender(headings, texts[0], separator, body)
    yield from head[: header + 1]
    for line, cells in islice(lines, header + 1, None):
        if isinstance(cells, list):
            cells, how = mender.mend(cells)
            if how:
                intake.line = line
                intake.note(how)
        yield line, cells


class _Mender:
    def __init__(self, headings: list[str], text: int, separator: str, rows: Iterable[list[str]]) -> None:
        self.text, self.width, self.wide = text, len(headings), separator == FULL_WIDTH
        self.pair = self.width == 2 and named(headings, "intent") == [1]
        self.labels: Counter[str] = Counter()
        # What follows the last full-width comma of rows that the separator does not cut.
        ends: Counter[str] = Counter()
        count = 0
        for row in rows:
            if len(row) == self.width:
                self.labels.update(filter(None, map(str.strip, row[:text] + row[text + 1 :])))
            elif len(row) == 1 and FULL_WIDTH in row[0]:
                ends[row[0].rpartition(FULL_WIDTH)[2].strip()] += 1
            count += 1
        # Only the header has the half-width comma, and what the rows end in repeats as intents do.
        self.throughout = ends.total() == count and len(ends) < count
        self.latin = 3 * sum(uses for name, uses in self.labels.items() if name.isascii()) >= (
            2 * self.labels.total() or 1
        )

    def mend(self, cells: list[str]) -> tuple[list[str], str | None]:
        if self.pair and (cut := self._at_other_comma(cells)):
            return cut, "This row's comma has another width than the header's, and was taken for a separator."
        if not self.wide:
            return cells, None
        if self.pair and len(cells) > 1 and self._is_clause(cells[-1].strip()):
            return [
                FULL_WIDTH.join(cells)
            ], "This row ends in a clause, not an intent, so it is not labelled."
        if len(cells) > self.width and (joined := self._rejoined(cells)):
            return joined, "This row has more commas than the header. The spare ones were kept in its text."
        return cells, None

    def _is_clause(self, cell: str) -> bool:
        unlike = bool(_CLAUSE.search(cell)) or (self.latin and not cell.isascii())
        return unlike and self.labels[cell] < 2

    def _at_other_comma(self, cells: list[str]) -> list[str] | None:
        if len(cells) > 1 and (not self.wide or self.labels[cells[-1].strip()] > 1):
            return None
        text, comma, end = cells[-1].rpartition("," if self.wide else FULL_WIDTH)
        label = end.strip()
        # A half-width comma is rare in these sentences, and a full-width one is common.
        likely = label in self.labels or (self.latin and _NAME.fullmatch(label)) or self.throughout
        likely = likely or (self.wide and len(cells) == 1)
        if not comma or not likely or label[:1].isdecimal() or self._is_clause(label):
            return None
        return [FULL_WIDTH.join([*cells[:-1], text]), label]

    def _rejoined(self, cells: list[str]) -> list[str] | None:
        text, end = self.text, self.text + 1 + len(cells) - self.width
        pieces, others = cells[text:end], [cell.strip() for cell in cells[:text] + cells[end:]]
        inner = pieces[1:] if text == 0 else pieces[:-1] if text == self.width - 1 else pieces
        placed = self.width == 2 or all(
            not cell or cell in self.labels or cell.isdecimal() for cell in others
        )
        if placed and self.labels.keys().isdisjoint(map(str.strip, inner)):
            return [*cells[:text], FULL_WIDTH.join(pieces), *cells[end:]]
        return None
