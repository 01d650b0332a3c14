"""What a caller gives to a reading, and what it gets back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from slotsmith.errors import DataError
from slotsmith.utterance import Utterance

ALL_SHEETS = "*"
NO_COLUMN = "-"
MARKED_COLUMNS = "*"

Choice = Literal["text_column", "intent_column", "slots_column", "question_column", "sheet"]


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """`None` means "find it". A column is a header's name, a number from 1, or `NO_COLUMN`.

    Where each intent has a column, `intent_column` is `MARKED_COLUMNS`, or their names joined by `+`.
    `where` keeps the rows whose column holds a value. `header` says whether a table's first row is names.
    """

    format: str | None = None
    text_column: str | None = None
    intent_column: str | None = None
    slots_column: str | None = None
    sheet: str | None = None
    where: tuple[str, str] | None = None
    mask: bool = False
    header: bool | None = None
    question_column: str | None = None


class Row(NamedTuple):
    utterance: Utterance
    file: str
    line: int | None


@dataclass(frozen=True, slots=True)
class Problem:
    """An `unreadable` row or file is lost. Anything else was repaired, or dropped for the reason given."""

    message: str
    file: str
    line: int | None = None
    unreadable: bool = False

    @property
    def place(self) -> str:
        return self.file if self.line is None else f"{self.file}, line {self.line}"

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


@dataclass(slots=True)
class Layout:
    """How a table was understood, as far as the reading got, so that a person can choose otherwise."""

    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    columns: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()  # a cell of each column
    header: bool | None = None
    text_column: str | None = None
    intent_column: str | None = None
    slots_column: str | None = None
    question_column: str | None = None


class Ambiguous(DataError):
    """Reading can go on once the field `option` of `ReadOptions` is one of `choices`."""

    def __init__(self, question: str, option: Choice, choices: Sequence[str]) -> None:
        self.question = question
        self.option = option
        self.choices = tuple(choices)
        self.flag = "--" + option.replace("_", "-")
        super().__init__(f"{question} Choose with {self.flag}: {', '.join(map(repr, self.choices))}.")
