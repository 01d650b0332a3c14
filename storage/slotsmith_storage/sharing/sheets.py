"""A batch as a spreadsheet.

Each row carries a ticket. The project keeps, under that ticket, the row's lineage and digests of what went
out and of what has come back, so that a changed row can be told from an untouched or a stale one.
"""

import json
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from sqlalchemy import select

from slotsmith.errors import DataError
from slotsmith.formats import Row, delimited, xlsx
from slotsmith.formats.cells import table_rows
from slotsmith.formats.outlet import Outlet
from slotsmith.utterance import Utterance
from slotsmith_storage import codec
from slotsmith_storage.lineage import Past, stamp
from slotsmith_storage.project import Project
from slotsmith_storage.records import Label
from slotsmith_storage.sharing import copies
from slotsmith_storage.sharing.copies import PAGE, Copy
from slotsmith_storage.sharing.handouts import Receipt
from slotsmith_storage.sharing.mangling import as_sent, lost_characters
from slotsmith_storage.sharing.merge import Arrival, Merge
from slotsmith_storage.sharing.names import Names, read_renames
from slotsmith_storage.sharing.versions import Stored, Story, digest, wording_number
from slotsmith_storage.tables import handed, handouts

SUFFIXES = (".xlsx", ".csv")
COLUMN = "batch row"

# The letter in front keeps a spreadsheet from reading it as a number or a date.
_TICKET = re.compile(r"b([0-9a-f]{10})-(\d{1,18})")
_HOW_TO = (
    "Give each row's intent in the intent column. Join several with +, and write (none) for no intent.",
    "In the slots column, write label: words; label: words. Write (none) if there are no slots.",
    "You may correct a text, sort, and add or remove rows. Leave the last column as it is.",
)


@dataclass
class _Ticket:
    uid: str
    # The labellings that the sheet showed, which an answer replaces, and the wordings that it has had.
    replaces: list[int]
    wordings: list[int]
    # Digests: the wording and the labels that went out, and each state in which the row has been seen.
    wording: int
    labels: int
    seen: list[int]
    # The stamps of each person's answers.
    answers: dict[str, list[int]] = field(default_factory=dict)


def ticket_for(shown: Copy) -> str:
    story, row = Story.of(shown.row), shown.row
    # An unresolved version is not in the sheet, so no answer is a verdict on it.
    visible = [number for number, kept in story.standing.items() if kept.resolved]
    ticket = _Ticket(
        shown.uid.hex(),
        [*story.replaced, *visible],
        [next(iter(story.wordings))],
        digest(*row.key),
        digest(*row.labels),
        [digest(*row[:4])],
    )
    return json.dumps(vars(ticket))


def write_sheet(
    path: Path, code: str, rows: Sequence[tuple[int, Utterance]], labels: Sequence[Label]
) -> None:
    outlet = Outlet(path, (), keep_meta=False)
    tickets = [COLUMN, *(f"b{code}-{row_id}" for row_id, _ in rows)]
    cells = table_rows([utterance for _, utterance in rows], outlet)
    table = ([*row, ticket] for row, ticket in zip(cells, tickets, strict=True))
    if path.suffix.lower() == ".csv":
        delimited.write_rows(table, outlet)
        return
    listed = sorted(labels, key=lambda label: label.kind)
    guide = [
        ["Name", "Kind", "Key", "Description"],
        *([label.name, label.kind, label.hotkey or "", label.description] for label in listed),
        [""],
        *([line] for line in _HOW_TO),
    ]
    xlsx.write_rows(table, outlet, guide, sum(label.kind == "intent" for label in labels))
    if outlet.left_out:
        raise DataError("A text is too long for a cell of a workbook. Hand these out as a project or as CSV.")


@dataclass(frozen=True)
class _Handout:
    person: str
    names: Names
    # By row: its record in `handed`, and its ticket.
    tickets: dict[int, tuple[int, str]]


def _read_handout(project: Project, code: str) -> _Handout | None:
    with project.database.reading() as connection:
        if (found := connection.execute(select(handouts).filter_by(code=code)).first()) is None:
            return None
        query = select(*handed.c["utterance", "id", "sheet"]).where(handed.c.sheet.is_not(None))
        records = connection.execute(query.filter_by(handout=found.id)).all()
    names = Names(project, [rename for rename in read_renames(project) if rename.id > found.renames])
    return _Handout(found.person, names, {row_id: (place, sheet) for row_id, place, sheet in records})


def _is_column(name: str) -> bool:
    return name.lower() == COLUMN


class ReturnedSheets:
    """Picks the rows of batch spreadsheets out of the rows that an import reads."""

    def __init__(self, merge: Merge, author: str | None) -> None:
        self._merge, self._project, self._author = merge, merge.project, author
        self._handouts: dict[str, _Handout | None] = {}
        self._held: dict[tuple[str, str, int], list[Row]] = {}
        self._now = time.time()
        self._people: dict[str, str] = {}

    def author(self, file: str) -> str | None:
        """Who labelled the rows of a file, including any that they added to a batch."""
        return self._author or self._people.get(file)

    def others(self, rows: Iterable[Row], pause: Callable[[], None]) -> Iterator[Row]:
        """The rows that are none of a batch of this project. The rest go to the merge.

        `pause` is called between pages of those, to report progress or to stop.
        """
        for row in rows:
            meta = row.utterance.meta
            if type(meta) is not dict or not (column := next(filter(_is_column, meta), None)):
                yield row
                continue
            rest = {name: value for name, value in meta.items() if name != column}
            row = row._replace(utterance=replace(row.utterance, meta=rest or None))
            found = _TICKET.fullmatch(str(meta[column]).strip())
            if found and (handout := self._handout(found[1])) and int(found[2]) in handout.tickets:
                self._people[row.file] = handout.person or Path(row.file).stem
                self._held.setdefault((row.file, found[1], int(found[2])), []).append(row)
                if not len(self._held) % PAGE:
                    pause()
            else:
                yield row
        held, self._held = list(self._held.items()), {}
        part = object()
        for start in range(0, len(held), PAGE):
            pause()
            yield from self._settle(held[start : start + PAGE], part)

    def _handout(self, code: str) -> _Handout | None:
        if code not in self._handouts:
            self._handouts[code] = _read_handout(self._project, code)
        return self._handouts[code]

    def _settle(self, held: Sequence[tuple[tuple[str, str, int], list[Row]]], part: object) -> list[Row]:
        with self._project.database.reading() as connection:
            worded = copies.ids_by_wording(connection, (r.utterance.key for _, rows in held for r in rows))
            current = copies.read_copies(connection, (row_id for (*_, row_id), _ in held))
        arrivals, strays = [], []
        for (file, code, row_id), rows in held:
            handout = self._handouts[code]
            assert handout is not None
            place, sheet = handout.tickets[row_id]
            ticket = _Ticket(**json.loads(sheet))
            # A row that was copied to make another brings its ticket along, and sorting a single column
            # puts tickets beside the wrong texts.
            own = next((row for row in rows if digest(*row.utterance.key) == ticket.wording), None)
            own = own or next((row for row in rows if worded.get(row.utterance.key, row_id) == row_id), None)
            strays += [row for row in rows if row is not own]
            if own is None:
                continue
            author = self._author or self._people[file]
            mine = current.get(row_id)
            reworded = digest(*own.utterance.key) != ticket.wording
            given = self._unmangled(own, mine.row.utterance() if mine and reworded else own.utterance)
            if answer := self._answer(given, ticket, author, handout.names, mine):
                handout.tickets[row_id] = place, json.dumps(vars(ticket))
                receipt = Receipt(place, True, handout.tickets[row_id][1])
                marks = copies.Marks(meta=codec.encode_meta(own.utterance.meta))
                arrivals.append(
                    Arrival(Copy(bytes.fromhex(ticket.uid), answer, marks), file, (part, file), receipt)
                )
            else:
                self._merge.outcomes["present"] += 1
        self._merge.read(arrivals)
        return strays

    @cached_property
    def _names(self) -> set[str]:
        return {label.name for label in self._project.labels()}

    def _unmangled(self, row: Row, sent: Utterance) -> Utterance:
        given = row.utterance
        names = {*(given.intents or ()), *(slot.label for slot in given.slots or ())} - self._names
        pairs = [(given.text, sent.text), (given.question or "", sent.question or "")]
        pairs += [(name, known) for name in names if "?" in name for known in self._names]
        if lost := next((pair for pair in pairs if lost_characters(*pair)), None):
            raise DataError(
                f"{row.file} lost characters when it was saved: “{lost[1][:40]}” became “{lost[0][:40]}”. "
                "Have it saved as a workbook or as CSV UTF-8, or correct such rows, and import it again."
            )
        return as_sent(given, sent)

    def _answer(
        self, given: Utterance, ticket: _Ticket, author: str, names: Names, mine: Copy | None
    ) -> Stored | None:
        """The row as a copy of the project would have it, or None if it is nothing new. Updates `ticket`."""
        row = Stored(*given.key, codec.encode_intents(given.intents), codec.encode_slots(given.slots))
        earlier = ticket.answers.get(author, [])
        untouched, seen = digest(*row[:4]), digest(*row[:4], author)
        if untouched in ticket.seen or seen in ticket.seen:
            return None
        ticket.seen.append(seen)
        wordings = ticket.wordings[:1]
        if digest(*row.key) != ticket.wording:
            number = wording_number(row.key)
            wordings = [*(each for each in ticket.wordings if each != number), number]
            ticket.wordings += [number] * (number not in ticket.wordings)
        past = Past(wordings=tuple(wordings) if wordings != [0] else ())
        if not given.labelled or (digest(*row.labels) == ticket.labels and not earlier):
            return Stored(*row.key, past=past.column())
        replaced = frozenset([*ticket.replaces, *earlier])
        row = names.translated(row)
        if mine and mine.row.labelled_at and stamp(mine.row.labelled_at) in replaced:
            # An emptied cell says nothing.
            slots = row.slots or (mine.row.slots if mine.row.text == row.text else None)
            row = row._replace(intents=row.intents or mine.row.intents, slots=slots)
        # No two answers to one row may have the same stamp.
        self._now += 2e-6
        ticket.answers[author] = [*earlier, stamp(self._now)]
        past = replace(past, replaced=replaced)
        return row._replace(how="single", author=author, labelled_at=self._now, past=past.column())
