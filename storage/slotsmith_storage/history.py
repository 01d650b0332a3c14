"""Undo and redo.

While a step runs, temporary triggers copy each row's first state into a journal. Undoing puts those rows
back as a step of its own, whose journal is the redo. So an edit is plain SQL and needs no inverse. The
journal lives in the connection's temporary file: it is not part of the project.
"""

import itertools
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import Connection, Table, select, update

from slotsmith_storage import tables
from slotsmith_storage.database import Database, next_revision
from slotsmith_storage.errors import EditError, ProjectBusy
from slotsmith_storage.records import Change

DEPTH = 1000
_LABELLING = [f'"{name}"' for name in ("intents", "slots", "how", "author", "labelled_at", "past")]

# The revisions before and after some edits.
Span = tuple[int, int]


@dataclass(frozen=True)
class _Step:
    number: int
    title: str


def touched(table: Table) -> str:
    """SQL for the running step's journal rows. `present` is 0 for a row that the step inserted."""
    return f"SELECT * FROM journal_{table.name} WHERE step = (SELECT step FROM running)"


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._undo: list[_Step] = []
        self._redo: list[_Step] = []
        self._numbers = itertools.count(1)
        self._installed = False
        self.endings = 0
        # As this process last left it. Any other number means that someone else has edited since.
        self.revision = self.stored_revision()
        # What others did between this process's edits, since it last asked.
        self._unseen: list[Span] = []

    @property
    def undo_title(self) -> str | None:
        return next((step.title for step in self._undo[-1:]), None)

    @property
    def redo_title(self) -> str | None:
        return next((step.title for step in self._redo[-1:]), None)

    def stored_revision(self) -> int:
        with self._database.reading() as connection:
            return _revision(connection)

    def notice_others(self) -> bool:
        """Whether another process has edited. That ends the history, as undoing could erase its work."""
        with suppress(ProjectBusy), self._database.glancing() as connection:
            self._unseen = []
            if (stored := _revision(connection)) != self.revision:
                self._end()
                self.revision = stored
                return True
        return False

    def record(self, title: str, work: Callable[[Connection, list[Span]], None]) -> Change:
        """`work` is also told when others have edited since the last `notice_others`."""
        with self._database.exclusive():
            step, change, alone = self._run(title, lambda connection, _: work(connection, self._unseen))
            if not alone:
                self._end()
            if change:
                self._undo, self._redo = [*self._undo[1 - DEPTH :], step], []
            # What the other process changed is unknown, so views must read everything again.
            return change if alone else replace(change, reshaped=True, labels=True, word_lists=True)

    def undo(self) -> Change | None:
        with self._database.exclusive():
            return self._reverse(self._undo, self._redo)

    def redo(self) -> Change | None:
        with self._database.exclusive():
            return self._reverse(self._redo, self._undo)

    def _end(self) -> None:
        self.endings += bool(self._undo or self._redo)
        self._undo, self._redo = [], []

    def _reverse(self, source: list[_Step], target: list[_Step]) -> Change | None:
        if not source:
            return None
        last = source[-1]

        def restore(connection: Connection, alone: bool) -> None:
            discarded = connection.exec_driver_sql(
                f"SELECT 1 FROM journal_batches j WHERE step = {last.number} "
                "AND session IS NOT (SELECT session FROM batches WHERE id = j.id)"
            ).first()
            if discarded or not alone:
                source.clear()
                target.clear()
                raise EditError(
                    f"Another program has edited this project since “{last.title}”. "
                    "Undo and redo could erase its work, so they start afresh from here."
                )
            _put_back(connection, last.number)

        step, change, _ = self._run(last.title, restore)
        source.pop()
        target.append(step)
        return change

    def _run(self, title: str, work: Callable[[Connection, bool], None]) -> tuple[_Step, Change, bool]:
        if not self._installed:
            with self._database.writing() as connection:
                _install(connection)
            self._installed = True
        step = _Step(next(self._numbers), title)
        with self._database.writing() as connection:
            revision = _revision(connection)
            alone = revision == self.revision
            if not alone:
                self._unseen.append((self.revision, revision))
            if step.number % 100 == 0:
                self._forget(connection)
            connection.exec_driver_sql(f"INSERT INTO running VALUES ({step.number})")
            work(connection, alone)
            change = _describe(connection, title)
            connection.exec_driver_sql("DELETE FROM running")
            if change:
                revision = next_revision(revision)
                connection.execute(update(tables.header).values(revision=revision))
        self.revision = revision
        return step, change, alone

    def _forget(self, connection: Connection) -> None:
        oldest = min((step.number for step in self._undo + self._redo), default=next(self._numbers))
        for table in tables.UNDOABLE:
            connection.exec_driver_sql(f"DELETE FROM journal_{table.name} WHERE step < {oldest}")


def _revision(connection: Connection) -> int:
    return int(connection.execute(select(tables.header.c.revision)).scalar_one())


def _columns(table: Table) -> list[str]:
    return [f'"{column.name}"' for column in table.columns if column.computed is None]


def _put_back(connection: Connection, step: int) -> None:
    for table in tables.UNDOABLE:
        name, columns = table.name, _columns(table)
        rest = saved = f"FROM journal_{name} WHERE step = {step}"
        if table is tables.utterances:
            # Most rows differ only in their labels. Updating those spares the indexes, and half the time.
            same = " AND ".join(f"u.{column} IS j.{column}" for column in columns if column not in _LABELLING)
            assignments = ", ".join(f"{column} = j.{column}" for column in _LABELLING)
            connection.exec_driver_sql(
                f"UPDATE {name} AS u SET {assignments} FROM journal_{name} j "
                f"WHERE j.step = {step} AND j.present AND u.id = j.id AND {same}"
            )
            rest += (
                f" AND NOT EXISTS (SELECT 1 FROM ({touched(table)}) done WHERE done.id = journal_{name}.id)"
            )
        ids = connection.exec_driver_sql(f"SELECT json_group_array(id) {rest}").one()
        listed, names = "id IN (SELECT value FROM json_each(?))", ", ".join(columns)
        connection.exec_driver_sql(f"DELETE FROM {name} WHERE {listed}", tuple(ids))
        connection.exec_driver_sql(
            f"INSERT INTO {name} ({names}) SELECT {names} {saved} AND present AND {listed}", tuple(ids)
        )
        connection.exec_driver_sql(f"DELETE {saved}")


def _install(connection: Connection) -> None:
    connection.exec_driver_sql("CREATE TEMP TABLE running (step INTEGER)")
    for table in tables.UNDOABLE:
        name, columns = table.name, _columns(table)
        old, new = (", ".join(f"{side}.{column}" for column in columns) for side in ("old", "new"))
        connection.exec_driver_sql(
            f"CREATE TEMP TABLE journal_{name} (step INTEGER, present INTEGER, id INTEGER, "
            f"{', '.join(columns[1:])}, PRIMARY KEY (step, id))"
        )
        for event, condition, into, values in (
            ("INSERT", "1", "id", "0, new.id"),
            ("UPDATE", f"({old}) IS NOT ({new})", ", ".join(columns), f"1, {old}"),
            ("DELETE", "1", ", ".join(columns), f"1, {old}"),
        ):
            connection.exec_driver_sql(
                f"CREATE TEMP TRIGGER journal_{name}_{event} AFTER {event} ON main.{name} BEGIN "
                f"INSERT INTO journal_{name} (step, present, {into}) SELECT step, {values} FROM running "
                f"WHERE {condition} ON CONFLICT DO NOTHING; END"
            )


def _describe(connection: Connection, title: str) -> Change:
    rows, conflicts = touched(tables.utterances), touched(tables.conflicts)
    ids, disputed, reshaped, labels, word_lists = connection.exec_driver_sql(
        f"""SELECT
        (SELECT json_group_array(id) FROM ({rows})),
        (SELECT json_group_array(coalesce(j.utterance, c.utterance))
            FROM ({conflicts}) j LEFT JOIN conflicts c USING (id)),
        EXISTS ({touched(tables.batches)}) OR EXISTS ({touched(tables.handed)}) OR EXISTS (
            SELECT 1 FROM ({rows}) j
            WHERE NOT present OR NOT EXISTS (SELECT 1 FROM utterances WHERE id = j.id)
        ),
        EXISTS ({touched(tables.labels)}),
        EXISTS ({touched(tables.word_lists)})"""
    ).one()
    changed = {*json.loads(ids), *json.loads(disputed)} - {None}
    return Change(title, tuple(sorted(changed)), bool(reshaped), bool(labels), bool(word_lists))
