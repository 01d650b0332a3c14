"""Finding a table's header, and which columns hold the text, the intent and the slots."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from slotsmith.errors import DataError
from slotsmith.formats.drafts import Intake
from slotsmith.formats.header import LETTER, SAMPLE, TITLE_ROWS, Line, filled_cells, find_header, title_rows
from slotsmith.formats.headings import (
    GUESS,
    Role,
    answer_heading,
    named,
    passage_heading,
    question_heading,
    role_of,
)
from slotsmith.formats.marks import Marks, are_marks, is_flag, may_be_intent
from slotsmith.formats.markup import MASSIVE, RASA
from slotsmith.formats.records import MARKED_COLUMNS, NO_COLUMN, Ambiguous, Choice
from slotsmith.formats.tags import TAG
from slotsmith.text.normal import normalise
from slotsmith.text.units import UNSPACED

OWN_HEADER = ["text", "intent", "slots", "split"]
_SPEAKERS = frozenset(
    "customer user client agent bot assistant system operator 客户 用户 客服 顧客 お客様 オペレーター".split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True)
class Columns:
    """`first` and `header` are indexes of rows. Without a header, columns are named by number."""

    first: int
    header: int | None
    names: list[str]
    text: int
    intent: int | None
    slots: int | None
    split: int | None
    marks: Marks | None
    question: int | None
    # Whether the slots column holds just the words that answer the question.
    answers: bool


def _tally(rows: Iterable[list[str]], indexes: list[int]) -> dict[int, Counter[str]]:
    """How often each cell occurs in these columns, as far as the first `SAMPLE` different ones."""
    counts: dict[int, Counter[str]] = {index: Counter() for index in indexes}
    for row in rows if indexes else ():
        for index, cells in counts.items():
            if index < len(row) and (cell := row[index].strip()) and len(cells) < SAMPLE:
                cells[cell] += 1
    return counts


def choose(names: Sequence[str], wanted: str, what: str, option: Choice | None = None) -> int:
    """The column that a person named."""
    folded = [normalise(name) for name in names]
    if wanted in names:
        return names.index(wanted)
    if normalise(wanted) in folded:
        return folded.index(normalise(wanted))
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    if option:
        raise Ambiguous(f"There is no {what} {wanted!r}.", option, names)
    raise DataError(f"There is no {what} {wanted!r}. There are: {', '.join(map(repr, names))}.")


def choose_question(names: Sequence[str], text: int, intake: Intake) -> str | None:
    """The column or key of the question that the text answers."""
    wanted = intake.options.question_column
    if wanted is None:
        found = question_heading(names, text)
    else:
        found = None if wanted == NO_COLUMN else choose(names, wanted, "column", "question_column")
    if found == text:
        raise DataError(f"The column {names[text]!r} cannot be both the text and its question.")
    intake.layout.question_column = NO_COLUMN if found is None else names[found]
    return None if found is None else names[found]


def looks_like_slots(cells: Sequence[str]) -> bool:
    tagged = sum(all(map(TAG.fullmatch, cell.split())) and (" " in cell or cell == "O") for cell in cells)
    return tagged > len(cells) / 2 or _has_markup(cells)


def _has_markup(cells: Sequence[str]) -> bool:
    return any("[" in cell and (RASA.search(cell) or MASSIVE.search(cell)) for cell in cells)


def find_columns(table: Iterable[Line], intake: Intake) -> Columns:
    """`table` is gone through again where its first rows leave a doubt."""
    lines = list(islice(table, SAMPLE + TITLE_ROWS))
    header = find_header(lines, intake.options)
    first = 0 if intake.options.header is False else title_rows(lines) if header is None else header + 1
    rows = [cells for _, cells in lines[first : first + SAMPLE] if isinstance(cells, list)]
    headings = [] if header is None else [cell.strip() for cell in lines[header][1]]  # type: ignore[union-attr]
    width = len(headings) or max(Counter(map(len, rows)).most_common(1), default=(1,))[0]
    names: list[str] = []
    for index in range(width):
        name = headings[index] if headings else ""
        names.append(name if name and name not in names else str(index + 1))
    layout = intake.layout
    layout.columns, layout.header = tuple(names), header is not None
    cells = [filled_cells(rows, index) for index in range(width)]
    layout.examples = tuple(column[0] if column else "" for column in cells)

    def body() -> Iterator[list[str]]:
        return (row for _, row in islice(table, first, None) if isinstance(row, list))

    chooser = _Chooser(names, headings, cells, body, intake)
    text, intent, slots = chooser.choose()
    layout.intent_column = NO_COLUMN if intent is None else names[intent]
    if chooser.marks:
        layout.intent_column = intake.options.intent_column or MARKED_COLUMNS
    layout.slots_column = NO_COLUMN if slots is None else names[slots]
    if slots is None and intake.options.slots_column is None and _has_markup(cells[text]):
        layout.slots_column = names[text]
    split = next((index for index in named(headings, "split", 0) if index not in chooser.marked), None)
    answers = slots is not None and answer_heading([names[slots]]) == 0 and chooser.question is not None
    return Columns(first, header, names, text, intent, slots, split, chooser.marks, chooser.question, answers)


class _Chooser:
    """What was asked for comes first, then headings, then what the cells look like."""

    def __init__(
        self,
        names: list[str],
        headings: list[str],
        cells: list[list[str]],
        body: Callable[[], Iterator[list[str]]],
        intake: Intake,
    ) -> None:
        self.names, self.headings, self.cells, self.intake = names, headings, cells, intake
        self.body = body
        self.chosen: dict[Role, int | None] = {}
        self.marked: list[int] = []
        self.marks: Marks | None = None
        self.question: int | None = None

    def choose(self) -> tuple[int, int | None, int | None]:
        options, chosen = self.intake.options, self.chosen
        asked: list[tuple[Role, Choice, str | None]] = [
            ("text", "text_column", options.text_column),
            ("intent", "intent_column", options.intent_column),
            ("slots", "slots_column", options.slots_column),
        ]
        for role, option, name in asked:
            if name == NO_COLUMN and role != "text":
                chosen[role] = None
            elif name is not None and not (role == "intent" and self._means_several(name)):
                chosen[role] = choose(self.names, name, "column", option)
        if options.question_column not in (None, NO_COLUMN):
            self.question = choose(self.names, options.question_column, "column", "question_column")
        if (passage := passage_heading(self.headings)) is not None:
            chosen.setdefault("text", passage)
        self.marked = self._marked()
        text = chosen.get("text")
        if text is None:
            text = chosen["text"] = self._text()
        self.intake.layout.text_column = self.names[text]
        self._find_question(text)
        if text == passage and (answer := answer_heading(self.headings)) is not None:
            chosen.setdefault("slots", answer)
        if "slots" not in chosen:
            marked = [index for index in self._free() if looks_like_slots(self.cells[index])]
            chosen["slots"] = self._one(self._named("slots", 0) or marked, "slots", "slots_column")
        if "intent" not in chosen:
            self.marks = self._marks()
            chosen["intent"] = None if self.marks else self._intent()
        return text, chosen["intent"], chosen["slots"]

    def _find_question(self, text: int) -> None:
        taken = {*self.chosen.values(), *self.marked} - {text}
        names = ["" if index in taken else name for index, name in enumerate(self.names)]
        if self.intake.options.question_column is None and self.names[:4] != OWN_HEADER:
            # A "question" column of marks or numbers says what kind of row it is, or which question.
            kept = {text, *(i for i in self._wordy() if not are_marks(self.cells[i]))}
            names = [name if i in kept else "" for i, name in enumerate(names)]
        if (name := choose_question(names, text, self.intake)) is not None:
            self.question = self.names.index(name)

    def _free(self) -> list[int]:
        taken = {*self.chosen.values(), *self.marked, self.question}
        return [index for index in range(len(self.names)) if index not in taken]

    def _means_several(self, name: str) -> bool:
        return (name == MARKED_COLUMNS or "+" in name) and normalise(name) not in map(normalise, self.names)

    def _marked(self) -> list[int]:
        """The columns of marks. Their headings are intents, even those such as `ask_question`."""
        where = self.intake.options.where
        spoken_for = named(self.headings, "text", 0)[:1] + named(self.headings, "intent", 0)
        marked = [
            index
            for index in self._free()
            if self.headings
            and index not in spoken_for
            and may_be_intent(self.headings[index])
            and not (where and normalise(where[0]) == normalise(self.names[index]))
            and are_marks(self.cells[index])
        ]
        # A table sorted by intent leaves most of its columns of marks blank in the sample.
        counts = _tally(self.body(), marked)
        marked = [index for index, cells in counts.items() if cells and are_marks(cells)]
        if len(marked) == 1 and role_of(self.headings[marked[0]]):
            return []
        return marked if "text" in self.chosen or set(self._wordy()) - set(marked) else []

    def _marks(self) -> Marks | None:
        wanted, marked = self.intake.options.intent_column, self.marked
        if wanted is not None and not (wanted == MARKED_COLUMNS and marked):
            marked = [
                choose(self.names, name.strip(), "column", "intent_column") for name in wanted.split("+")
            ]
        elif wanted is None and (not marked or any(_tally(self.body(), self._named("intent")).values())):
            return None
        marks = Marks(
            {index: self.headings[index] if self.headings else self.names[index] for index in marked},
            self.body(),
        )
        if wanted is not None:
            return marks
        plain = [self.names[index] for index in marked if not is_flag(self.names[index])]
        labels = [index for index in named(self.headings, "intent", 1) if index in marked]
        rivals = labels if any(map(role_of, self.headings)) else self._wordy()
        if len(plain) == len(marked) and not rivals and marks.look_like_intents(self.body()):
            return marks
        some = ["+".join(plain)] if 1 < len(plain) < len(marked) else []
        single = [self.names[index] for index in self._wordy() + (marked if len(marked) == 1 else labels)]
        raise Ambiguous(
            f"{self.intake.file} has columns of yes-or-no marks, such as {self.names[marked[0]]!r}. "
            "Is each of them an intent (* for yes, - for no)?",
            "intent_column",
            [MARKED_COLUMNS, *some, *single, NO_COLUMN],
        )

    def _named(self, role: Role, worst: int = GUESS) -> list[int]:
        free = self._free()
        found = named(
            [name if index in free else "" for index, name in enumerate(self.headings)], role, worst
        )
        return [index for index in found if self.cells[index]] or found[:1]

    def _wordy(self) -> list[int]:
        """Free columns that are not numbers, dates or speakers."""
        return [
            index
            for index in self._free()
            if any(map(LETTER.search, cells := self.cells[index]))
            and not _SPEAKERS.issuperset(map(str.casefold, cells))
        ]

    def _one(self, found: list[int], what: str, option: Choice) -> int | None:
        if len(found) > 1:
            raise self._ask(what, option, found)
        return found[0] if found else None

    def _ask(self, what: str, option: Choice, among: Sequence[int]) -> Ambiguous:
        choices = [self.names[index] for index in among] + [NO_COLUMN] * (option != "text_column")
        return Ambiguous(f"Which column of {self.intake.file} holds the {what}?", option, choices)

    def _text(self) -> int:
        if (found := self._one(self._named("text"), "text", "text_column")) is not None:
            return found
        labels = self._named("intent") + self._named("slots", 0) + self._named("split", 0)
        wordy = [
            index
            for index in self._wordy()
            if index not in labels and not all(map(TAG.fullmatch, " ".join(self.cells[index]).split()))
        ]
        if len(wordy) == 3:  # Text, intent, and the text again with markup.
            wordy = [index for index in wordy if not looks_like_slots(self.cells[index])]
        if len(wordy) == 1 or len(self.names) == 1:
            return wordy[0] if wordy else 0
        if len(wordy) == 2 and not self.headings:
            left, right = (self.cells[index] for index in wordy)
            varied, long = len(set(left)) - len(set(right)), _words(left) - _words(right)
            text, label = wordy if (varied or long) >= 0 else wordy[::-1]
            self._check_no_header(wordy, self.cells[label])
            if varied * long >= 0 or len(set(self.cells[label])) * 2 <= len(set(self.cells[text])):
                return text
        raise self._ask("text", "text_column", wordy or self._free())

    def _check_no_header(self, wordy: list[int], labels: list[str]) -> None:
        counts = Counter(labels)
        alone = [label for label, count in counts.items() if count == 1]
        if self.intake.options.header is None and len(labels) > 5 and alone == labels[:1]:
            raise Ambiguous(
                f"The first row of {self.intake.file} may be a header. Which column holds the text? Give its "
                "name if that row is a header, or its number if not.",
                "text_column",
                [*(self.cells[index][0] for index in wordy), *(self.names[index] for index in wordy)],
            )

    def _intent(self) -> int | None:
        if found := self._named("intent"):
            return self._one(found, "intent", "intent_column")
        if any(map(role_of, self.headings)):
            return None
        where = self.intake.options.where
        wordy = [index for index in self._wordy() if not where or self.names[index] != where[0]]
        if len(wordy) == 1:
            labels = self.cells[wordy[0]]
            if len(set(labels)) < len(labels) or _words(labels) <= 2:
                return wordy[0]
        numbered = [
            index
            for index in self._free()
            if all(map(str.isdecimal, cells := self.cells[index])) and len(set(cells)) < len(cells)
        ]
        if wordy or numbered:
            raise self._ask("intent", "intent_column", wordy or numbered)
        return None


def _words(cells: list[str]) -> float:
    """About how many words a cell has, counting three characters of Chinese or Japanese as one."""
    return fmean(len(cell.split()) + len(UNSPACED.findall(cell)) // 3 for cell in cells[:200])
