"""Adding files, pasted text or another project to a project: all of it as one undo step, or none of it."""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from slotsmith.cancel import CancelToken
from slotsmith.formats import Reading, Row
from slotsmith.formats.bulk import collector_paused
from slotsmith.limits import NAME_CHARACTERS
from slotsmith.utterance import SplitName, Utterance, check_text
from slotsmith_storage import backups
from slotsmith_storage.database import creating
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.offers import offer
from slotsmith_storage.project import Project
from slotsmith_storage.records import Change
from slotsmith_storage.sharing.merge import Merge
from slotsmith_storage.sharing.sheets import ReturnedSheets
from slotsmith_storage.staging import CHUNK, Publish, Stage, staging

SAMPLE = 200
_READING_SHARE = 0.8

Source = Reading | Project
Report = Callable[[float], None]


@dataclass(frozen=True)
class Imported:
    """Every row read is counted once. Problems are on the `Reading`."""

    new: int
    # Gave labels to a text that lacked them.
    filled: int
    # In the project already, with nothing to add to its labels.
    present: int
    # The same, but the text came earlier in this import.
    repeated: int
    # Disagreed with the labels of their text, and are kept beside them.
    conflicting: int
    # The first rows read or, of a colleague's, the first that change something.
    sample: Sequence[Utterance]
    # A colleague's labels or wording took the place of those that they had been given.
    corrected: int = 0
    # Not among the rows read: those that a colleague deleted or cleared, and that are unchanged here.
    removed: int = 0
    # None for a preview.
    change: Change | None = None

    @property
    def changing(self) -> int:
        return self.new + self.filled + self.corrected + self.conflicting


@dataclass(frozen=True)
class Import:
    """Call one of the three methods, on any thread.

    `split` overrides the rows' own. Unreadable rows refuse the import unless `skip_bad`; `advice` ends that
    message. `progress` is called with a number from 0 to 1. Stopping raises Cancelled.

    `author` is who labelled the rows of data files; a project says so itself. `removals` is as for `Merge`.
    """

    sources: Sequence[Source]
    split: SplitName | None = None
    skip_bad: bool = False
    advice: str = ""
    progress: Report = lambda fraction: None
    cancel: CancelToken | None = None
    author: str | None = None
    removals: bool = False

    def preview(self, project: Project | None) -> Imported:
        """What `into` would do, or `create` if there is no project. Unreadable rows are no error here."""
        if project is None:
            with tempfile.TemporaryDirectory() as scratch, Project.create(Path(scratch, "empty")) as empty:
                return self.preview(empty)
        merge = Merge(project, self.split, self.removals)
        with staging(project) as stage:
            sample, _ = self._read(stage, merge, 1)
            return _counted(stage, merge, sample)

    def into(self, project: Project, *, alone: bool = False, back_up: bool = False) -> Imported:
        """`alone` says that nobody else can have the project open. `back_up` is for callers with no undo."""
        project.discard_hidden(cancel=self.cancel)
        merge = Merge(project, self.split, self.removals)
        with staging(project) as stage:
            sample, name = self._read(stage, merge, _READING_SHARE)
            word_lists = list(merge.word_lists)
            for source in self.sources:
                if isinstance(source, Reading):
                    if not self.skip_bad:
                        source.refuse_unreadable(self.advice)
                    word_lists += source.word_lists
            foreseen = _counted(stage, merge, sample)
            if back_up and (foreseen.changing or word_lists or self.split or self.removals):
                backups.save(project, self.cancel, reason="import")
            try:
                stage.store(
                    name,
                    lambda done: self._advance(_READING_SHARE + done * (1 - _READING_SHARE)),
                    alone=alone,
                )
                self._advance(1)
                with collector_paused():
                    change = project.apply(Publish(stage, name, word_lists, merge, self._check))
            except BaseException:
                if stage.batch is not None:
                    # If this fails too, the rows stay hidden and a later session deletes them.
                    with suppress(ProjectError):
                        stage.abandon()
                raise
            return replace(_counted(stage, merge, sample), change=change)

    def create(self, path: Path) -> Imported:
        """A new project, which appears only if the import succeeds. Open it afterwards."""
        with creating(path) as draft, Project.create(draft) as project:
            return self.into(project, alone=True)

    @collector_paused()
    def _read(self, stage: Stage, merge: Merge, share: float) -> tuple[list[Utterance], str]:
        if self.author is not None:
            check_text(self.author, "The author's name", NAME_CHARACTERS)
        sample: list[Utterance] = []
        names: dict[str, None] = {}
        sheets = ReturnedSheets(merge, self.author)
        # Projects come first, and only the first has its new rows staged: the staging of a row that is
        # there already knows nothing of lineage.
        for number, source in enumerate(sorted(self.sources, key=lambda each: isinstance(each, Reading))):
            advance = partial(self._advance_in, number, share)
            if isinstance(source, Project):
                names[source.path.name] = None
                merge.read_project(source, None if number else stage.add, advance)
            else:
                self._read_rows(source, _noting(source, sample, names), stage, sheets, advance)
        name = next(iter(names), "word lists") if len(names) < 2 else f"{len(names):,} files"
        return (merge.sample or sample)[:SAMPLE], name

    def _read_rows(
        self, reading: Reading, rows: Iterator[Row], stage: Stage, sheets: ReturnedSheets, advance: Report
    ) -> None:
        now, rows = time.time(), sheets.others(rows, lambda: advance(reading.progress))
        while chunk := list(islice(rows, CHUNK)):
            stage.add(
                [offer(row.utterance, self.split, row.file, now, sheets.author(row.file)) for row in chunk]
            )
            advance(reading.progress)

    def _advance_in(self, source: int, share: float, done: float) -> None:
        self._advance(share * (source + done) / len(self.sources))

    def _advance(self, fraction: float) -> None:
        self.progress(fraction)
        self._check()

    def _check(self) -> None:
        if self.cancel is not None:
            self.cancel.check()


def _noting(reading: Reading, sample: list[Utterance], names: dict[str, None]) -> Iterator[Row]:
    for row in reading:
        if len(sample) < SAMPLE:
            sample.append(row.utterance)
        names[row.file] = None
        yield row


def _counted(stage: Stage, merge: Merge, sample: Sequence[Utterance]) -> Imported:
    count = stage.outcomes + merge.outcomes
    parts = (count[name] for name in ("new", "filled", "present", "repeated", "conflicting"))
    new, filled, present, repeated, conflicting = parts
    return Imported(new, filled, present, repeated, conflicting, sample, count["corrected"], merge.removed)
