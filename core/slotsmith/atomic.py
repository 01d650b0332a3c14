"""Writing a file or a folder so that it appears whole or not at all, even if the power fails."""

import ctypes
import errno
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from slotsmith.errors import DataError

if TYPE_CHECKING:
    from filelock import BaseFileLock

_PREFIX = ".slotsmith-"
# A writer takes its lock within this time of making its scratch folder.
_STARTING_SECONDS = 60
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a path to write a file or make a folder at. On success it takes `target`'s place."""
    target = target.resolve()
    with drafting(target) as draft:
        yield draft
        _publish(draft, target)


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """Yield a path beside `target` that is cleared afterwards or, if the process is killed, by `sweep`."""
    _check_replaceable(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    sweep(target.parent)
    try:
        scratch = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=target.parent))
    except OSError as error:
        error.filename = str(target)
        raise
    draft = scratch / "new" / target.name
    try:
        with _lock(scratch):
            draft.parent.mkdir()
            yield draft
    except OSError as error:
        # The user has never heard of the draft.
        if error.filename and Path(error.filename).is_relative_to(scratch):
            error.filename = str(target)
        raise
    finally:
        _clear(scratch)


def refuse_working_folder(target: Path) -> None:
    """Replacing it would leave the shell in a folder that no longer exists."""
    if Path.cwd().is_relative_to(target.resolve()):
        raise DataError(
            f"You are working inside {target.resolve()}. Name a new folder, or work from outside it."
        )


def sweep(folder: Path) -> None:
    """Clear what writers that were killed have left in `folder`."""
    with suppress(OSError):
        for scratch in list(folder.glob(f"{_PREFIX}????????")):
            # The lock of a living writer raises TimeoutError.
            with suppress(OSError):
                started = (scratch / "new").is_dir()
                abandoned = started or time.time() - scratch.stat().st_mtime > _STARTING_SECONDS
                if abandoned and {path.name for path in scratch.iterdir()} <= {"new", "old", "lock"}:
                    with _lock(scratch).acquire(blocking=False):
                        pass
                    _clear(scratch)


def _check_replaceable(target: Path) -> None:
    """A rename would get past both of these."""
    if not target.exists():
        return
    if not target.is_file() and not target.is_dir():
        raise OSError(errno.EINVAL, "It is not an ordinary file", str(target))
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES), str(target))


def _publish(draft: Path, target: Path) -> None:
    for path in [draft, *draft.rglob("*")]:
        if path.is_file():
            with path.open("rb+" if os.name == "nt" else "rb") as file:
                os.fsync(file.fileno())
    if target.exists() and target.is_dir() == draft.is_dir():
        # What was private stays so. Some file systems have no modes.
        with suppress(OSError):
            shutil.copymode(target, draft)
        if target.is_dir():
            if _swap(draft, target):
                return
            # A rename cannot replace a folder that has files in it.
            old = draft.parent.with_name("old")
            old.mkdir()
            target.rename(old / target.name)
    draft.replace(target)


def _swap(one: Path, other: Path) -> bool:
    """Exchange two paths in one step. False where the system or the file system cannot."""
    rename = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    arguments = _AT_FDCWD, os.fsencode(one), _AT_FDCWD, os.fsencode(other), _RENAME_EXCHANGE
    return rename is not None and rename(*arguments) == 0


def _clear(scratch: Path) -> None:
    # If the old folder cannot go back, it stays here for a later sweep.
    with suppress(OSError):
        for old in scratch.glob("old/*"):
            # Stopped between the two renames.
            if (scratch / "new" / old.name).exists() and not (scratch.parent / old.name).exists():
                old.rename(scratch.parent / old.name)
        shutil.rmtree(scratch, ignore_errors=True)


def _lock(scratch: Path) -> "BaseFileLock":
    # Imported here, as a shipped model has this module and does without the library.
    from filelock import FileLock

    return FileLock(scratch / "lock", thread_local=False)
