"""Going back to a backup, without losing the present state."""

from contextlib import closing, suppress
from pathlib import Path

from slotsmith.atomic import drafting
from slotsmith.cancel import CancelToken
from slotsmith.errors import reason
from slotsmith_storage import backups, connecting, tables
from slotsmith_storage.connecting import driver, transaction
from slotsmith_storage.database import Database, creating, next_revision
from slotsmith_storage.errors import ProjectDamaged, ProjectError


def restore(path: Path, backup: Path, cancel: CancelToken | None = None) -> Path | None:
    """Make the project at `path` what `backup` is. Returns where its present state went, if it had one.

    The project may be damaged or missing. If it is neither, its runs stay as they are.
    """
    path, backup, cancel = path.resolve(), backup.resolve(), cancel or CancelToken()
    if not backup.is_file() or backup == path:
        raise ProjectError(f"There is no backup at {backup}.")
    if path.is_dir():
        raise ProjectError(f"{path} is a folder. Give the project's file.")
    try:
        with drafting(path) as draft, connecting.standing_for(draft, path):
            _prepare(backup, draft, cancel)
            if path.exists():
                with suppress(ProjectDamaged):
                    return _overwrite(path, draft, backup, cancel)
            cancel.check()
            kept = _set_aside(path)
            with creating(path) as new:
                draft.rename(new)
            return kept
    except OSError as error:
        raise ProjectError(f"{path} cannot be restored: {reason(error)}") from error


def _prepare(backup: Path, draft: Path, cancel: CancelToken) -> None:
    try:
        with closing(Database(backup)) as source:
            source.copy_to(draft, cancel)
        backups.verify(draft, backup, cancel)
    except ProjectDamaged as error:
        raise ProjectError(f"{backup} is damaged, or is not a backup. Choose another.") from error
    with closing(Database(draft)) as database:
        if database.outdated:
            database.upgrade()


def _overwrite(path: Path, draft: Path, backup: Path, cancel: CancelToken) -> Path:
    """In one transaction on the same file, so that other programs see it as they would any edit."""
    with closing(Database(path)) as present:
        if present.outdated:
            backups.keep(present, "upgrade", cancel, spare=backup)
            present.upgrade()
        # An edit between the last backup and the restore would be in neither.
        with present.exclusive() as connection:
            connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
            with transaction(connection):
                pass
        kept = backups.keep(present, "restore", cancel, spare=backup)
        with closing(connecting.connect(draft)) as source:
            source.execute("ATTACH ? AS present", (str(kept.path),))
            if source.execute("SELECT uid FROM header").fetchall() == [(kept.uid,)]:
                source.executescript(_CARRY_OVER)
            source.execute("UPDATE header SET revision = ?", (next_revision(kept.revision),))
            cancel.check()
            with present.exclusive() as connection:
                source.backup(driver(connection))
        return kept.path


def _copying(table: str) -> str:
    names = ", ".join(f'"{column.name}"' for column in tables.metadata.tables[table].columns)
    return (
        f"DELETE FROM main.{table}; INSERT INTO main.{table} ({names}) SELECT {names} FROM present.{table};"
    )


# Runs are no edits, and their models are not in a backup. Runs name rows by id, so none is given out twice.
_CARRY_OVER = f"""
PRAGMA foreign_keys = OFF;
BEGIN;
{_copying("runs")}
{_copying("results")}
UPDATE main.header SET current_run = (SELECT current_run FROM present.header);
CREATE TEMP TABLE highest AS SELECT name, max(seq) FROM
    (SELECT * FROM main.sqlite_sequence UNION ALL SELECT * FROM present.sqlite_sequence) GROUP BY name;
DELETE FROM main.sqlite_sequence;
INSERT INTO main.sqlite_sequence SELECT * FROM highest;
COMMIT;
"""


def _set_aside(path: Path) -> Path | None:
    """Move a file that cannot be read among the backups, where it is never deleted."""
    if not path.exists():
        return None
    kept = backups.new_path(path, "damaged")
    kept.parent.mkdir(exist_ok=True)
    path.rename(kept)
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{kept}-journal")
    return kept
