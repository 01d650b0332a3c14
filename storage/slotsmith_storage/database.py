"""The SQLite file: creating, checking and connecting to it, and saying what its errors mean."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, insert, select
from sqlalchemy.exc import DBAPIError

from slotsmith.atomic import replacing
from slotsmith_storage import tables
from slotsmith_storage.errors import ProjectError

BUSY_SECONDS = 30

_DAMAGED = "{path} is damaged. Go back to a copy of it."
_MOVED = "{path} was moved or deleted while it was open, so nothing was stored. Put it back, or open it anew."
_CAUSES = {
    "SQLITE_NOTADB": "{path} is not a Slotsmith project. To use a data file, import it into a project.",
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_READONLY_DBMOVED": _MOVED,
    "SQLITE_READONLY": "{path} or its folder is read-only, so nothing was stored. Work on a copy.",
    "SQLITE_FULL": "The disk is full, so nothing was stored in {path}. Free some space and try again.",
    "SQLITE_BUSY": "Another program is keeping {path} busy. Try again when it has finished.",
    "SQLITE_CANTOPEN": "{path} cannot be opened. Check that it is there and that you may read and write it.",
    "SQLITE_IOERR": "The disk failed to read or write {path}. Check that it is connected and has free space.",
}


class Database:
    """Any number of readers and one writer, from any thread.

    The file keeps SQLite's rollback journal, so it is whole without a side file. A reader therefore holds
    up a commit, and long reads go page by page.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = _engine(path)
        self._lock = threading.RLock()
        self._closed = False
        try:
            with self.explaining():
                self._writer = self._engine.connect()
                self._check()
                # A bulk edit that fits the cache lets readers in until it commits.
                self._writer.exec_driver_sql("PRAGMA cache_size = -100000")
        except BaseException:
            if hasattr(self, "_writer"):
                self._writer.close()
            self._engine.dispose()
            raise

    @property
    def read_only(self) -> bool:
        return not (os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._writer.close()
            self._engine.dispose()

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn what SQLite says about the file into a message for the user."""
        if self._closed:
            raise ProjectError(f"{self.path} has been closed.")
        try:
            yield
        except DBAPIError as error:
            name = getattr(error.orig, "sqlite_errorname", "")
            for cause, message in _CAUSES.items():
                if name.startswith(cause):
                    raise ProjectError(message.format(path=self.path)) from error
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.explaining(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def exclusive(self) -> Iterator[Connection]:
        """The writer's connection, kept from this process's other threads."""
        with self._lock, self.explaining():
            yield self._writer

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.exclusive() as connection:
            if not self.path.exists():
                raise ProjectError(_MOVED.format(path=self.path))
            with transaction(connection):
                yield connection

    def _check(self) -> None:
        application, version = (
            self._writer.exec_driver_sql(f"PRAGMA {name}").scalar_one()
            for name in ("application_id", "user_version")
        )
        if application != tables.APPLICATION_ID:
            raise ProjectError(_CAUSES["SQLITE_NOTADB"].format(path=self.path))
        if version > tables.FORMAT_VERSION:
            raise ProjectError(
                f"{self.path} is from a newer Slotsmith (format {version}; this one reads up to "
                f"{tables.FORMAT_VERSION}). Update Slotsmith to open it."
            )
        if version < tables.FORMAT_VERSION:
            from slotsmith_storage.migrations import upgrade

            upgrade(self._writer, self.path)
        found = self._writer.exec_driver_sql("SELECT name FROM sqlite_master").scalars()
        if not set(found) >= set(tables.metadata.tables) or not self._writer.scalar(select(tables.header)):
            raise ProjectError(_DAMAGED.format(path=self.path))


@contextmanager
def transaction(connection: Connection, begin: str = "BEGIN IMMEDIATE") -> Iterator[None]:
    """IMMEDIATE waits for another process's write at the start, where a later wait could deadlock."""
    try:
        connection.exec_driver_sql(begin)
        yield
        connection.exec_driver_sql("COMMIT")
    finally:
        connection.rollback()


def driver(connection: Connection) -> sqlite3.Connection:
    raw = connection.connection.driver_connection
    assert isinstance(raw, sqlite3.Connection)
    return raw


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise ProjectError(f"{path} already exists. Choose another name.")


def create(path: Path) -> None:
    refuse_existing(path)
    try:
        with replacing(path) as draft:
            draft.touch()
            engine = _engine(draft)
            with engine.connect() as connection, transaction(connection):
                connection.exec_driver_sql(f"PRAGMA application_id = {tables.APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {tables.FORMAT_VERSION}")
                tables.metadata.create_all(connection, checkfirst=False)
                connection.execute(insert(tables.header).values(uid=os.urandom(16), revision=0))
            engine.dispose()
    except OSError as error:
        raise ProjectError(f"{path} cannot be created: {error.strerror}.") from error
    except DBAPIError as error:
        raise ProjectError(f"{path} cannot be created: {error.orig}.") from error


def _engine(path: Path) -> Engine:
    def connect() -> sqlite3.Connection:
        # mode=rw: a file that has gone must not come back empty. With isolation_level=None the driver
        # starts no transactions of its own, so `transaction` covers schema changes too.
        connection = sqlite3.connect(
            f"{path.absolute().as_uri()}?mode=rw",
            uri=True,
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    return create_engine(URL.create("sqlite", database=str(path)), creator=connect, max_overflow=-1)
