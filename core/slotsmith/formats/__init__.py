"""Reading the data that people already have, and writing it in the form they need."""

from slotsmith.formats.reading import Reading, read_utterances
from slotsmith.formats.records import (
    ALL_SHEETS,
    MARKED_COLUMNS,
    NO_COLUMN,
    Ambiguous,
    Layout,
    Problem,
    ReadOptions,
    Row,
)
from slotsmith.formats.table import FORMATS, Format, format_for
from slotsmith.formats.writing import Written, write_utterances

__all__ = [
    "ALL_SHEETS",
    "FORMATS",
    "MARKED_COLUMNS",
    "NO_COLUMN",
    "Ambiguous",
    "Format",
    "Layout",
    "Problem",
    "ReadOptions",
    "Reading",
    "Row",
    "Written",
    "format_for",
    "read_utterances",
    "write_utterances",
]
