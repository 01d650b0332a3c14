"""Copies of a project in the folder NAME.backups beside it. Each is a whole project file."""

import re
import shutil
import sqlite3
import stat
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from slotsmith.cancel import CancelToken
from slotsmith_storage import connecting
from slotsmith_storage.database import Database, creating
from slotsmith_storage.errors import ProjectBusy, ProjectDamaged, ProjectError

if TYPE_CHECKING:
    from slotsmith_storage.project import Project

# The last three were made just before that happened.
Reason = Literal["rolling", "manual", "upgrade", "import", "restore"]

INTERVAL_SECONDS = 600
MOST_BYTES = 2_000_000_000
_LATEST, _DAYS, _WEEKS = 3, 7, 4
_DAY = 24 * 3600
# A backup must not be what fills the disk that the next label needs.
_SPARE_BYTES = 50_000_000
_STAMP = "%Y-%m-%d_%H%M%S.%fZ"
_NAME = re.compile(rf"(.+Z)-({'|'.join(get_args(Reason))})\.slotsmith")


@dataclass(frozen=True)
class Backup:
    path: Path
    made_at: float
    reason: Reason
    size: int
    utterances: int
    labelled: int
    # Those of the project's header.
    uid: bytes
    revision: int


def folder_of(project: Path) -> Path:
    return project.resolve().with_suffix(".backups")


def listed(project: Path) -> list[Backup]:
    """Newest first. The project may be damaged or gone. Files that cannot be read are left out."""
    found = []
    for path in sorted(folder_of(project).glob("*.slotsmith"), reverse=True):
        with suppress(OSError, ValueError, sqlite3.Error):
            found.append(_describe(path))
    return found


def roll(project: "Project", cancel: CancelToken | None = None) -> Backup | None:
    """Make a backup if one is due. While an import keeps the file changing, that waits for a later call."""
    database = project.database
    if database.read_only:
        return None
    newest = next((backup for backup in listed(project.path) if backup.uid == database.uid), None)
    if newest is None:
        due = project.counts().total > 0
    else:
        due = newest.revision != project.revision and abs(time.time() - newest.made_at) >= INTERVAL_SECONDS
    with suppress(ProjectBusy):
        if due:
            return keep(database, "rolling", cancel, insist=False)
    return None


def save(project: "Project", cancel: CancelToken | None = None, *, reason: Reason = "manual") -> Backup:
    return keep(project.database, reason, cancel)


def keep(
    database: Database,
    reason: Reason,
    cancel: CancelToken | None = None,
    *,
    insist: bool = True,
    spare: Path | None = None,
) -> Backup:
    """Back up, and delete the backups that are no longer needed, though never `spare`."""
    path = new_path(database.path, reason)
    with creating(path) as draft:
        size = database.path.stat().st_size if database.path.exists() else 0
        if reason == "rolling" and shutil.disk_usage(draft.parent).free < size + _SPARE_BYTES:
            raise ProjectError(
                f"The disk is nearly full, so no backup of {database.path} was made. Free some space."
            )
        database.copy_to(draft, cancel, insist=insist)
        # Copies of a damaged project would push the sound ones out.
        verify(draft, database.path, cancel)
        # Whoever opens it to look must not take it for the project.
        draft.chmod(stat.S_IMODE(draft.stat().st_mode) & _mode(database.path) & 0o444)
    own = [backup for backup in listed(database.path) if backup.uid == database.uid]
    for old in surplus(own):
        if old.path not in (path, spare):
            with suppress(OSError):
                old.path.chmod(0o600)  # Windows deletes nothing that is read-only
                old.path.unlink()
    return _describe(path)


def new_path(project: Path, reason: str) -> Path:
    return folder_of(project) / f"{datetime.now(UTC):{_STAMP}}-{reason}.slotsmith"


def verify(file: Path, name: Path, cancel: CancelToken | None = None) -> None:
    """Read every page of `file`, which messages call `name`."""
    cancel = cancel or CancelToken()
    with connecting.explaining(name), _reading(file) as connection:
        connection.set_progress_handler(lambda: cancel.cancelled, 200_000)
        try:
            verdict = connection.execute("PRAGMA quick_check(1)").fetchall()
        finally:
            cancel.check()
    if verdict != [("ok",)]:
        raise ProjectDamaged(connecting.DAMAGED.format(path=name))


def surplus(backups: Sequence[Backup]) -> list[Backup]:
    """Of `backups`, newest first, those to delete. The first two of the order below stay at any size."""
    by_reason = [[b for b in backups if b.reason == reason] for reason in get_args(Reason)]
    order = [
        *backups[:1],
        *_last_of_each(backups, _DAY)[:2],
        *(some[0] for some in by_reason if some),
        *_last_of_each(backups, _DAY)[:_DAYS],
        *(backup for some in by_reason for backup in some[:_LATEST]),
        *_last_of_each(backups, 7 * _DAY)[:_WEEKS],
    ]
    kept: list[Backup] = []
    for backup in dict.fromkeys(order):
        if len(kept) < 2 or sum(b.size for b in kept) + backup.size <= MOST_BYTES:
            kept.append(backup)
    return [backup for backup in backups if backup not in kept]


def _last_of_each(backups: Sequence[Backup], seconds: int) -> list[Backup]:
    last: dict[float, Backup] = {}
    for backup in backups:
        last.setdefault(backup.made_at // seconds, backup)
    return list(last.values())


def _mode(project: Path) -> int:
    return project.stat().st_mode if project.exists() else 0o400


@contextmanager
def _reading(file: Path) -> Iterator[sqlite3.Connection]:
    with closing(connecting.connect(file, "ro")) as connection:
        yield connection


def _describe(path: Path) -> Backup:
    if not (named := _NAME.fullmatch(path.name)):
        raise ValueError(path.name)
    made_at = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC).timestamp()
    with _reading(path) as connection:
        [(uid, revision)] = connection.execute("SELECT uid, revision FROM header").fetchall()
        totals = dict(connection.execute("SELECT name, rows FROM totals"))
    labelled = totals.get("labelled", 0) + totals.get("partly", 0)
    rows = labelled + totals.get("unlabelled", 0)
    reason: Reason = named[2]  # type: ignore[assignment]  # the pattern lists them
    return Backup(path, made_at, reason, path.stat().st_size, rows, labelled, uid, revision)
