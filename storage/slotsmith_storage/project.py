"""An open project: the way in to this package."""

import getpass
import math
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Column, Connection, delete, func, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from slotsmith.atomic import replacing, sweep
from slotsmith.cancel import CancelToken
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList
from slotsmith_storage import backups, codec, database, queries, scanning, splitting, tables, unseen
from slotsmith_storage.connecting import decoding
from slotsmith_storage.editing import Edit, Step
from slotsmith_storage.errors import ProjectBusy, ProjectError
from slotsmith_storage.history import History, Span
from slotsmith_storage.label_edits import read_word_lists
from slotsmith_storage.records import Change, Counts, Filter, Kind, Label, Order, Row, Version
from slotsmith_storage.runs import Runs
from slotsmith_storage.sessions import Session, is_alive

SUFFIX = ".slotsmith"
ALL = Filter()
PAGE = 2000

_id: Column[int] = tables.utterances.c.id


class Project:
    """Usable from any thread, and beside other processes that have the same file open."""

    def __init__(self, path: Path, author: str | None) -> None:
        self.path = path
        self.database = database.Database(path)
        try:
            if self.database.outdated:
                if not self.read_only and self.database.uid:
                    backups.keep(self.database, "upgrade")
                self.database.upgrade()
            self._history = History(self.database)
            # A batch that was handed out names its labeller.
            named = self.setting("author")
        except BaseException:
            self.database.close()
            raise
        self.author = author or (named if isinstance(named, str) else None) or _user_name()
        self.session = Session()
        self.runs = Runs(self.database, self.session)
        self._commits: int | None = None
        self.written_elsewhere()
        self._fingerprint: tuple[object, str] = (None, "")

    @classmethod
    def create(cls, path: str | os.PathLike[str], *, author: str | None = None) -> Self:
        """Refuses a path that exists."""
        database.create(Path(path))
        return cls.open(path, author=author)

    @classmethod
    def open(cls, path: str | os.PathLike[str], *, author: str | None = None) -> Self:
        """A read-only file opens, and refuses edits. `author` defaults to the user's login name."""
        if not Path(path).is_file():
            raise ProjectError(f"There is no project file at {path}.")
        return cls(Path(path).resolve(), author)

    def close(self) -> None:
        self.session.close()
        with suppress(ProjectError):
            self.discard_hidden(seconds=0.5)
            self.runs.clear_interrupted()
            self.database.clear_journal()
        self.database.close()
        for folder in (self.path.parent, self.runs.folder, backups.folder_of(self.path)):
            sweep(folder)

    def save_as(self, path: Path, cancel: CancelToken | None = None) -> None:
        """Write what is open, with its models, as a new project. It works after ProjectGone too."""
        models = path.with_suffix(self.runs.folder.suffix)
        with database.creating(path) as draft:
            self.database.copy_to(draft, cancel)
            for run in self.runs.folder.glob("run-*"):
                if not (models / run.name).exists():
                    with replacing(models / run.name) as copy:
                        shutil.copytree(run, copy)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def read_only(self) -> bool:
        return self.database.read_only

    # Editing

    def apply(self, edit: Edit) -> Change:
        """Commit `edit` as one undo step. If it raises, nothing was stored."""
        row_id = None

        def work(connection: Connection, others: list[Span]) -> None:
            nonlocal row_id
            step = Step(connection, self.author)
            edit.write(step)
            if others:
                unseen.protect(connection, others, step.overtaken)
            step.finish(edit.counts(step))
            row_id = step.row_id

        change = self._history.record(edit.title, work)
        return replace(change, row_id=row_id)

    def undo(self) -> Change | None:
        return self._history.undo()

    def redo(self) -> Change | None:
        return self._history.redo()

    @property
    def undo_title(self) -> str | None:
        return self._history.undo_title

    @property
    def redo_title(self) -> str | None:
        return self._history.redo_title

    @property
    def history_endings(self) -> int:
        """How often another process's edit has put steps beyond undo and redo."""
        return self._history.endings

    @property
    def revision(self) -> int:
        """Rises with every edit, undo and redo, by any process."""
        return self._history.stored_revision()

    def changed_elsewhere(self) -> bool:
        """Whether another process has edited since the last call or edit. It never waits, so poll it.

        Raises ProjectGone if the file is no longer in its place.
        """
        return self._history.notice_others()

    def written_elsewhere(self) -> bool:
        """The same for any write since the last call, such as to a run or a setting."""
        before = self._commits
        with suppress(ProjectBusy), self.database.glancing() as connection:
            self._commits = connection.exec_driver_sql("PRAGMA data_version").scalar_one()
        return self._commits != before

    # Rows

    def ids(self, wanted: Filter = ALL, order: Order = "file", *, descending: bool = False) -> list[int]:
        with self.database.reading() as connection:
            return scanning.ids(connection, wanted, order, descending)

    def count(self, wanted: Filter = ALL) -> int:
        with self.database.reading() as connection:
            return scanning.count(connection, wanted)

    def rows(self, ids: Iterable[int]) -> list[Row]:
        """In the order asked for. Rows that have gone are left out."""
        asked = list(ids)
        found: dict[int, Row] = {}
        for start in range(0, len(asked), PAGE):
            with self.database.reading() as connection:
                query = queries.select_rows(connection)
                page = queries.among(asked[start : start + PAGE])
                records = connection.execute(query.where(page, queries.VISIBLE)).all()
            with decoding(self.path):
                found.update((record.id, queries.to_row(record)) for record in records)
        return [found[row_id] for row_id in asked if row_id in found]

    def row(self, row_id: int) -> Row | None:
        return next(iter(self.rows([row_id])), None)

    def find(self, text: str, question: str | None = None) -> int | None:
        """The row with exactly this text."""
        with self.database.reading() as connection:
            return connection.scalar(select(_id).where(queries.same_text(text.strip(), question)))

    def next_id(
        self, after: int | None = None, wanted: Filter = ALL, *, backwards: bool = False, wrap: bool = True
    ) -> int | None:
        """The nearest matching row in file order, never `after` itself."""
        with self.database.reading() as connection:
            query = select(_id).where(queries.matching(connection, wanted)).limit(1)
            query = query.order_by(_id.desc() if backwards else _id)
            if after is None:
                return connection.scalar(query)
            ahead, behind = (_id < after, _id > after) if backwards else (_id > after, _id < after)
            found: int | None = connection.scalar(query.where(ahead))
            return connection.scalar(query.where(behind)) if found is None and wrap else found

    def next_unlabelled(self, after: int | None = None, *, backwards: bool = False) -> int | None:
        return self.next_id(after, Filter(state="unlabelled"), backwards=backwards)

    def stream(self, wanted: Filter = ALL) -> Iterator[Row]:
        """In file order, a page at a time, so that edits go on meanwhile."""
        records = self._records(wanted)
        while page := list(islice(records, PAGE)):
            with decoding(self.path):
                yield from map(queries.to_row, page)

    def utterances(self, wanted: Filter = ALL) -> Iterator[Utterance]:
        """For export. Marked and pinned rows have the split "test"."""
        for row in self.stream(wanted):
            yield replace(row.utterance, split="test") if row.marked or row.pinned else row.utterance

    def conflicts(self, row_id: int) -> list[Version]:
        """The unresolved versions that disagree with the row's own labels."""
        columns = tables.conflicts.c["intents", "slots", "author", "source", "text", "question"]
        query = select(*columns).filter_by(utterance=row_id, resolved=False).order_by("id")
        with self.database.reading() as connection, decoding(self.path):
            return [
                Version(codec.decode_intents(intents), codec.decode_slots(slots), *rest)
                for intents, slots, *rest in connection.execute(query)
            ]

    def _records(self, wanted: Filter) -> Iterator[Any]:
        ids = self.ids(wanted)
        for start in range(0, len(ids), PAGE):
            with self.database.reading() as connection:
                page = queries.matching(connection, replace(wanted, ids=ids[start : start + PAGE]))
                records = connection.execute(queries.select_rows(connection).where(page).order_by(_id)).all()
            yield from records

    # The project as a whole

    def counts(self) -> Counts:
        """Instant at any size."""
        disputed = select(func.count(tables.conflicts.c.utterance.distinct())).filter_by(resolved=False)
        with self.database.reading() as connection, decoding(self.path):
            totals = dict(connection.execute(select(tables.totals.c.name, tables.totals.c.rows)).all())
            return Counts(**totals, conflicts=connection.execute(disputed).scalar_one())

    def has_questions(self) -> bool:
        with self.database.reading() as connection:
            return bool(connection.scalar(select(queries.HAS_QUESTIONS)))

    def slots_suffice(self) -> bool:
        """In a project with questions and no intents, an answered row lacks nothing."""
        with self.database.reading() as connection:
            return queries.slots_suffice(connection)

    def labels(self, kind: Kind | None = None) -> list[Label]:
        """Used or not, in the order in which they were made."""
        query = select(*tables.labels.c["kind", "name", "colour", "hotkey", "description", "uses"]).order_by(
            "id"
        )
        with self.database.reading() as connection:
            return [
                Label(*r) for r in connection.execute(query if kind is None else query.filter_by(kind=kind))
            ]

    def word_lists(self) -> list[WordList]:
        with self.database.reading() as connection, decoding(self.path):
            return list(read_word_lists(connection).values())

    def setting(self, name: str, default: Any = None) -> Any:
        with self.database.reading() as connection:
            value = connection.scalar(select(tables.settings.c.value).filter_by(name=name))
        return default if value is None else value

    def set_setting(self, name: str, value: Any) -> None:
        """A small JSON value. Not an edit, so not undone. `queries.TEST_ROWS` is one that storage reads."""
        statement = upsert(tables.settings).values(name=name, value=value)
        with self.database.writing() as connection:
            connection.execute(
                statement.on_conflict_do_update(
                    index_elements=["name"], set_={"value": statement.excluded.value}
                )
            )

    def split(
        self, *, everything: bool = False, test: Iterable[Utterance] | None = None
    ) -> splitting.ProjectSplit:
        """Hold out the project's test rows; or nothing, with `everything`; or test on `test` instead."""
        with self.database.reading() as connection:
            hashed = queries.draws_fifth(connection)
        records = list(self._records(Filter(state="known")))
        given = None if test is None else list(test)
        with decoding(self.path):
            return splitting.split_rows(records, hashed=hashed, everything=everything, test=given)

    def fold_rows(self) -> tuple[list[Row], list[Utterance]]:
        """For cross-validation: the rows that may be tested, and those accepted in bulk, which only train."""
        rows = [row for row in self.stream(Filter(state="known")) if not row.conflict]
        testable = {row.id for row in rows if row.how != "bulk" or row.marked or row.pinned}
        return [r for r in rows if r.id in testable], [r.utterance for r in rows if r.id not in testable]

    def fingerprint(self) -> str:
        """To compare with a run's. Reads every labelled row, once after each edit."""
        state = (self.revision, self.setting(queries.TEST_ROWS))
        if self._fingerprint[0] != state:
            self._fingerprint = state, splitting.fingerprint(self._records(Filter(state="known")))
        return self._fingerprint[1]

    def discard_hidden(
        self, batch: int | None = None, *, seconds: float | None = None, cancel: CancelToken | None = None
    ) -> None:
        """Delete an unpublished batch, or all those that no living session can still publish or redo.

        What is left after `seconds` stays hidden until a later call.
        """
        deadline = time.monotonic() + (math.inf if seconds is None else seconds)
        batches = tables.batches
        with self.database.reading() as connection:
            hidden = connection.execute(select(*batches.c["id", "session"]).filter_by(hidden=True)).all()
        for number, session in hidden:
            if number != batch and (batch is not None or is_alive(session)):
                continue
            # A session on another machine looks dead. Taking its batch away first makes it fail cleanly.
            with self.database.writing() as connection:
                disown = update(batches).filter_by(id=number, hidden=True).values(session="")
                if not connection.execute(disown).rowcount:
                    continue
                last = connection.scalar(select(func.max(_id))) or 0
            # From the end, where a batch's rows are, and where a call that ran out of time stopped.
            while last > 0:
                if cancel:
                    cancel.check()
                if time.monotonic() > deadline:
                    return
                first = max(last - scanning.STRETCH, 0)
                page = (
                    select(_id).filter_by(batch=number).where(_id > first, _id <= last).order_by(_id.desc())
                )
                with self.database.reading() as connection:
                    ids = connection.scalars(page.limit(PAGE)).all()
                if ids:
                    with self.database.in_background() as connection, database.transaction(connection):
                        connection.execute(delete(tables.utterances).where(queries.among(ids)))
                last = ids[-1] - 1 if len(ids) == PAGE else first
            with self.database.writing() as connection:
                connection.execute(delete(batches).filter_by(id=number))


def _user_name() -> str | None:
    try:
        return getpass.getuser()
    except (OSError, KeyError):
        return None
