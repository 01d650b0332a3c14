"""Handing out a batch: choosing its rows, and writing them as a small project or a spreadsheet."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from sqlalchemy import insert

from slotsmith.atomic import replacing
from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError
from slotsmith.limits import NAME_CHARACTERS
from slotsmith.utterance import check_text
from slotsmith_storage import database, tables
from slotsmith_storage.editing import Edit, Step
from slotsmith_storage.lineage import Past
from slotsmith_storage.project import SUFFIX, Project
from slotsmith_storage.records import Change, Filter, Label
from slotsmith_storage.sharing import copies, handouts, names, sheets
from slotsmith_storage.sharing.copies import Copy, Marks
from slotsmith_storage.sharing.versions import Stored

SUFFIXES = (SUFFIX, *sheets.SUFFIXES)


def next_rows(
    project: Project, count: int, ranked: Iterable[int] = (), *, overlap: bool = False
) -> list[int]:
    """The first rows that wait for labels: those in `ranked`, then the others in file order.

    Rows that are out are passed over. With `overlap` they come first, as a second opinion is wanted on them.
    """
    out = project.ids(Filter(state="unfinished", out=True)) if overlap else []
    waiting = [project.ids(Filter(state=state, out=False)) for state in ("unlabelled", "partly")]
    allowed = set(chain(*waiting)).difference(project.ids(Filter(state="conflict")))
    ordered = dict.fromkeys(row_id for row_id in chain(ranked, *waiting) if row_id in allowed)
    return list(islice(chain(out, ordered), count))


def check_path(path: Path) -> None:
    """A file that exists is never replaced, as it could hold somebody's work."""
    if path.suffix.lower() not in SUFFIXES:
        raise DataError(f"{path.name} must end in {', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]}.")
    database.refuse_existing(path)


@dataclass(frozen=True)
class HandOut:
    """With `overlap` the rows stay in this project's queue. With `blind` they go without their labels."""

    ids: Sequence[int]
    path: Path
    person: str = ""
    overlap: bool = False
    blind: bool = False
    progress: Callable[[float], None] = lambda fraction: None
    cancel: CancelToken | None = None

    def of(self, project: Project) -> tuple[int, Change]:
        """Write the file and note the batch as one undo step. Returns how many rows it has."""
        check_path(self.path)
        code = secrets.token_hex(5)
        if person := self.person.strip():
            check_text(person, "The colleague's name", NAME_CHARACTERS)
        rows: dict[int, Copy] = {}
        for page in copies.pages(project, self.ids):
            rows.update((row_id, self._shown(copy)) for row_id, copy in page.items())
            self._advance(len(rows) / len(self.ids) / 3)
        if not rows:
            raise DataError("No utterance is left to hand out: none matches, or they are all out already.")
        if self.path.suffix.lower() == SUFFIX:
            self._write_project(project, list(rows.values()), code, person)
            noted: dict[int, str | None] = dict.fromkeys(rows)
        else:
            with replacing(self.path) as draft:
                shown = [(row_id, copy.row.utterance()) for row_id, copy in rows.items()]
                sheets.write_sheet(draft, code, shown, project.labels())
                self._advance(1)
            noted = {row_id: sheets.ticket_for(copy) for row_id, copy in rows.items()}
        try:
            change = project.apply(handouts.NoteBatch(code, person, self.path.name, noted, not self.overlap))
        except BaseException:
            self.path.unlink(missing_ok=True)
            raise
        return len(rows), change

    def _shown(self, copy: Copy) -> Copy:
        """Extra columns may be confidential, and which rows are tested is nothing to a labeller."""
        row = copy.row
        if self.blind:
            row = Stored(*row.key, past=Past(wordings=Past.read(row.past).wordings[-1:]).column())
        return Copy(copy.uid, row, Marks(occurrences=copy.marks.occurrences))

    def _write_project(self, project: Project, rows: Sequence[Copy], code: str, person: str) -> None:
        with database.creating(self.path) as draft, Project.create(draft) as batch:
            batch.apply(_Fill(rows, project.labels(), names.read_renames(project), self._advance))
            batch.set_setting(handouts.CODE, code)
            batch.set_setting(names.ORIGIN, names.family(project))
            if person:
                batch.set_setting("author", person)

    def _advance(self, fraction: float) -> None:
        self.progress(fraction)
        if self.cancel is not None:
            self.cancel.check()


@dataclass(frozen=True)
class _Fill(Edit):
    rows: Sequence[Copy]
    labels: Sequence[Label]
    renames: Sequence[names.Rename]
    advance: Callable[[float], None]

    title = "Fill a batch"

    def write(self, step: Step) -> None:
        looks = ("kind", "name", "colour", "hotkey", "description")
        for table, records in (
            (tables.labels, [{name: getattr(label, name) for name in looks} for label in self.labels]),
            (tables.renames, [rename._asdict() for rename in self.renames]),
        ):
            if records:
                step.connection.execute(insert(table), records)
        for done in range(0, len(self.rows), copies.PAGE):
            self.advance((1 + 2 * done / len(self.rows)) / 3)
            copies.insert_copies(step.connection, self.rows[done : done + copies.PAGE])
