"""Connections and transactions, and what SQLite's errors mean to a user."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine
from sqlalchemy.exc import DBAPIError

from slotsmith_storage.errors import ProjectBusy, ProjectDamaged, ProjectError, ProjectGone

BUSY_SECONDS = 30

DAMAGED = "{path} is damaged. Restore a backup of it from the File menu, or with slotsmith restore."
FOREIGN = (
    "{path} is not a Slotsmith project. To use a data file, import it into a project. "
    "If it was a project, restore a backup of it."
)
GONE = (
    "{path} was moved or deleted while it was open, so nothing more is stored. "
    "Put it back, or save a copy of what is open."
)
_CAUSES: dict[str, tuple[type[ProjectError], str]] = {
    "SQLITE_NOTADB": (ProjectDamaged, FOREIGN),
    "SQLITE_CORRUPT": (ProjectDamaged, DAMAGED),
    "SQLITE_READONLY_DBMOVED": (ProjectGone, GONE),
    "SQLITE_READONLY": (
        ProjectError,
        "{path} or its folder is read-only, so nothing was stored. Work on a copy.",
    ),
    "SQLITE_FULL": (
        ProjectError,
        "The disk is full, so nothing was stored in {path}. "
        "Free some space there and in the temporary folder, and try again.",
    ),
    "SQLITE_BUSY": (ProjectBusy, "Another program is keeping {path} busy. Try again when it has finished."),
    "SQLITE_CANTOPEN": (
        ProjectError,
        "{path} cannot be opened. Check that it is there and that you may read and write it.",
    ),
    "SQLITE_IOERR": (
        ProjectError,
        "The disk failed to read or write {path}. Check that it is connected and has free space.",
    ),
}


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turn what SQLite says about the file into a message for the user."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        name = _name(error)
        for cause, (kind, message) in _CAUSES.items():
            if name.startswith(cause):
                raise kind(message.format(path=path)) from error
        # The driver's own complaint about a stored text has no code.
        if not name and "Could not decode to UTF-8" in str(getattr(error, "orig", error)):
            raise ProjectDamaged(DAMAGED.format(path=path)) from error
        raise
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise ProjectDamaged(DAMAGED.format(path=path)) from error


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """For turning stored values into records. SQLite does not notice damage inside a value."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise ProjectDamaged(DAMAGED.format(path=path)) from error


@contextmanager
def standing_for(draft: Path, path: Path) -> Iterator[None]:
    """The same for work on a draft of `path`, of which the user has never heard."""
    try:
        with explaining(path):
            yield
    except ProjectError as error:
        raise type(error)(str(error).replace(str(draft), str(path))) from error


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    # The mode keeps a file that has gone from coming back empty. With isolation_level=None the driver
    # starts no transactions of its own, so `transaction` covers schema changes too.
    connection = sqlite3.connect(
        f"{path.absolute().as_uri()}?mode={mode}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def engine(creator: Callable[[], sqlite3.Connection]) -> Engine:
    # Without a name, SQLAlchemy would pool as it does for a database in memory.
    return create_engine(URL.create("sqlite", database="project"), creator=creator, max_overflow=-1)


def driver(connection: Connection) -> sqlite3.Connection:
    raw = connection.connection.driver_connection
    assert isinstance(raw, sqlite3.Connection)
    return raw


@contextmanager
def impatient(connection: Connection) -> Iterator[None]:
    """Another process's lock is an error at once."""
    raw = driver(connection)
    raw.execute("PRAGMA busy_timeout = 0")
    try:
        yield
    finally:
        raw.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")


@contextmanager
def transaction(connection: Connection, begin: str = "BEGIN IMMEDIATE") -> Iterator[None]:
    """IMMEDIATE waits for another process's write at the start, where a later wait could deadlock."""
    try:
        _begin(connection, begin)
        yield
        connection.exec_driver_sql("COMMIT")
    finally:
        driver(connection).rollback()
        connection.rollback()


def _begin(connection: Connection, begin: str) -> None:
    # SQLite's own wait backs off to 100 ms, and so misses the gaps between the chunks of an import.
    deadline = time.monotonic() + BUSY_SECONDS
    with impatient(connection):
        while True:
            try:
                driver(connection).execute(begin)
                return
            except sqlite3.OperationalError as error:
                if not _name(error).startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                    raise
            time.sleep(0.001)


def _name(error: Exception) -> str:
    return getattr(getattr(error, "orig", error), "sqlite_errorname", "")
