"""The SQLite file: creating, checking and copying it, and taking turns to write it."""

import os
import sqlite3
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, insert, select, update

from slotsmith.atomic import replacing
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.errors import reason
from slotsmith_storage import connecting, tables
from slotsmith_storage.connecting import DAMAGED, FOREIGN, GONE, driver, transaction
from slotsmith_storage.errors import ProjectBusy, ProjectDamaged, ProjectError, ProjectGone

__all__ = ["Database", "create", "creating", "driver", "next_revision", "refuse_existing", "transaction"]

_REPLACED = (
    "{path} was replaced by another file while it was open, so nothing more is stored. "
    "Open it again, or save a copy of what is open."
)
_PAGES_A_STEP = 1024
_RESTARTS = 3
# Long enough for another process that is waiting to write to get its turn.
_GAP_SECONDS = 0.002


class Database:
    """Any number of readers and one writer, from any thread.

    The file keeps SQLite's rollback journal, so it is whole without a side file. A reader therefore holds
    up a commit, and long reads go page by page. If it is `outdated`, `upgrade` comes before other use.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._copying = threading.Lock()
        self._waiting: list[None] = []
        self._closed = False
        self._opened = ExitStack()
        self._connect(path)

    @property
    def read_only(self) -> bool:
        if self._file != self.path:
            return True
        return self.path.exists() and not all(os.access(p, os.W_OK) for p in (self.path, self.path.parent))

    @property
    def outdated(self) -> bool:
        return self._version < tables.FORMAT_VERSION

    def close(self) -> None:
        self._closed = True
        with self._copying, self._lock:
            self._opened.close()

    def clear_journal(self) -> None:
        """A write that was killed before it reached the file leaves a journal until the next one starts."""
        if Path(f"{self._file}-journal").exists():
            with self.glancing() as connection:
                try:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                    connection.exec_driver_sql(f"PRAGMA user_version = {self._version}")
                finally:
                    driver(connection).rollback()

    # Taking turns

    @contextmanager
    def explaining(self) -> Iterator[None]:
        if self._closed:
            raise ProjectError(f"{self.path} has been closed.")
        with connecting.explaining(self.path):
            yield

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.explaining(), ExitStack() as stack:
            try:
                connection = stack.enter_context(self._engine.connect())
            except ProjectGone:
                # Only a connection that was made before still has the file.
                connection = stack.enter_context(self.exclusive())
            yield connection

    @contextmanager
    def apart(self) -> Iterator[Connection]:
        """A connection that is closed afterwards, with its temporary tables and caches."""
        with self.explaining(), self._engine.connect() as connection:
            try:
                yield connection
            finally:
                connection.invalidate()

    @contextmanager
    def exclusive(self) -> Iterator[Connection]:
        """The writer's connection, kept from this process's other threads."""
        self._waiting.append(None)
        with self._lock:
            self._waiting.pop()
            with self.explaining():
                yield self._writer

    @contextmanager
    def in_background(self) -> Iterator[Connection]:
        """`exclusive` for one step of a long job. Whoever else wants to write goes first."""
        self._give_way()
        with self.exclusive() as connection:
            self._check_place()
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.exclusive() as connection:
            self._check_place()
            with transaction(connection):
                self._check_contents()
                yield connection
                # A commit to a deleted file succeeds.
                self._same_file()
            with suppress(ProjectGone):
                self._stat = self._same_file()

    @contextmanager
    def glancing(self) -> Iterator[Connection]:
        """The writer's connection to read from. Raises ProjectBusy where `exclusive` would wait."""
        if not self._lock.acquire(blocking=False):
            raise ProjectBusy(f"{self.path} is being written.")
        try:
            with self.explaining(), connecting.impatient(self._writer):
                self._check_place()
                self._check_contents()
                yield self._writer
        finally:
            self._lock.release()

    def _give_way(self) -> None:
        time.sleep(_GAP_SECONDS)
        while self._waiting and not self._closed:
            time.sleep(_GAP_SECONDS)

    # Copying and upgrading

    def copy_to(self, target: Path, cancel: CancelToken | None = None, *, insist: bool = True) -> None:
        """Copy what is open, even if its file has gone, to the new file `target`. Edits go on meanwhile.

        A write by an import or another process starts the copy again. After a few such, it holds them up
        until it is done or, without `insist`, raises ProjectBusy.
        """
        restarts, copied = 0, 0

        def between_steps(_status: int, remaining: int, total: int) -> None:
            nonlocal restarts, copied
            restarts += total - remaining <= copied
            copied = total - remaining
            self._lock.release()
            try:
                self._give_way()
            finally:
                self._lock.acquire()
            if self._closed or (cancel and cancel.cancelled):
                raise Cancelled
            if remaining and restarts > _RESTARTS:
                raise ProjectBusy(f"{self.path} is being written.")

        with self._copying, self.exclusive() as connection:
            # Read first, as any error of the copy is blamed on the target.
            self._pragma("user_version")
            try:
                # SQLite passes on what this same connection writes between the steps.
                _copy(driver(connection), target, pages=_PAGES_A_STEP, progress=between_steps, sleep=0.01)
            except ProjectBusy:
                if not insist:
                    raise
                target.unlink()
                _copy(driver(connection), target)

    def upgrade(self) -> None:
        """A read-only file stays as it is, and an upgraded copy is read in its place."""
        from slotsmith_storage import migrations

        stand_in = self.read_only
        if stand_in:
            scratch = tempfile.TemporaryDirectory(prefix="slotsmith-")
            copy = Path(scratch.name, self.path.name)
            self.copy_to(copy)
            self._opened.close()
            self._opened.enter_context(scratch)
            self._connect(copy)
        with self.exclusive() as connection:
            migrations.upgrade(connection, self.path)
            self._identify()
            with transaction(connection):
                connection.execute(update(tables.header).values(revision=next_revision(0)))
            if stand_in:
                connection.exec_driver_sql("PRAGMA query_only = ON")

    # Checking

    def _connect(self, file: Path) -> None:
        self._file = file
        try:
            with self.explaining():
                self._stat = file.stat()
                self._engine = connecting.engine(self._new_connection)
                self._opened.callback(self._engine.dispose)
                self._writer = self._opened.enter_context(self._engine.connect())
                self._identify()
                # A bulk edit that fits the cache lets readers in until it commits.
                self._writer.exec_driver_sql("PRAGMA cache_size = -100000")
        except BaseException:
            self._opened.close()
            raise

    def _new_connection(self) -> sqlite3.Connection:
        self._same_file()
        return connecting.connect(self._file)

    def _identify(self) -> None:
        if self._pragma("application_id") != tables.APPLICATION_ID:
            raise ProjectDamaged(FOREIGN.format(path=self.path))
        self._version = self._pragma("user_version")
        if self._version > tables.FORMAT_VERSION:
            raise ProjectError(
                f"{self.path} is from a newer Slotsmith (format {self._version}; this one reads up to "
                f"{tables.FORMAT_VERSION}). Update Slotsmith to open it."
            )
        listing = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_xinfo(t.name) c"
        found = set(driver(self._writer).execute(listing))
        wanted = {(name, column.name) for name, table in tables.metadata.tables.items() for column in table.c}
        references = 'SELECT k."table", k."to" FROM sqlite_master t, pragma_foreign_key_list(t.name) k'
        wanted.update(driver(self._writer).execute(references))
        self.uid: bytes = (
            (self._writer.scalar(select(tables.header.c.uid)) or b"") if ("header", "uid") in found else b""
        )
        if not self.outdated and not (self.uid and found >= wanted):
            raise ProjectDamaged(DAMAGED.format(path=self.path))

    def _same_file(self) -> os.stat_result:
        try:
            stat = self._file.stat()
        except OSError:
            raise ProjectGone(GONE.format(path=self.path)) from None
        if not os.path.samestat(stat, self._stat):
            raise ProjectGone(_REPLACED.format(path=self.path))
        return stat

    def _check_place(self) -> None:
        before, self._stat = self._stat, self._same_file()
        if (before.st_mtime_ns, before.st_size) != (self._stat.st_mtime_ns, self._stat.st_size):
            # SQLite trusts its cache while the file's count of commits is the same, as it may be in a
            # copy that was written over this file.
            driver(self._writer).execute("PRAGMA shrink_memory")
            self._engine.dispose()

    def _check_contents(self) -> None:
        """Another project may have been written over this one, or a newer Slotsmith have upgraded it."""
        raw = driver(self._writer)
        marks = self._pragma("application_id"), self._pragma("user_version")
        same_format = marks == (tables.APPLICATION_ID, self._version)
        if not same_format or raw.execute("SELECT uid FROM header").fetchall() != [(self.uid,)]:
            raise ProjectGone(_REPLACED.format(path=self.path))

    def _pragma(self, name: str) -> int:
        return int(driver(self._writer).execute(f"PRAGMA {name}").fetchall()[0][0])


def _copy(source: sqlite3.Connection, target: Path, **steps: Any) -> None:
    with connecting.explaining(target), closing(sqlite3.connect(target)) as copy:
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        try:
            source.backup(copy, **steps)
        finally:
            source.execute("PRAGMA shrink_memory")


def next_revision(revision: int) -> int:
    """The time in microseconds, so that copies which were edited apart never have the same revision."""
    return max(revision + 1, time.time_ns() // 1000)


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise ProjectError(f"{path} already exists. Choose another name.")


@contextmanager
def creating(path: Path) -> Iterator[Path]:
    """Yield a path to write a project at, which becomes `path` when whole. Replaces nothing."""
    refuse_existing(path)
    try:
        with replacing(path) as draft:
            with connecting.standing_for(draft, path):
                yield draft
            refuse_existing(path)
            # SQLite would apply the journal of an earlier file of this name to the new one.
            Path(f"{path}-journal").unlink(missing_ok=True)
    except OSError as error:
        raise ProjectError(f"{path} cannot be created: {reason(error)}") from error


def create(path: Path) -> None:
    with creating(path) as draft:
        engine = connecting.engine(lambda: connecting.connect(draft, "rwc"))
        try:
            with engine.connect() as connection, transaction(connection):
                connection.exec_driver_sql(f"PRAGMA application_id = {tables.APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {tables.FORMAT_VERSION}")
                tables.metadata.create_all(connection, checkfirst=False)
                first = insert(tables.header).values(uid=os.urandom(16), revision=next_revision(0))
                connection.execute(first)
        finally:
            engine.dispose()
