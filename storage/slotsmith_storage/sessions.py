"""Telling work that another process is doing from work that a dead one left behind."""

import uuid
from pathlib import Path
from typing import TYPE_CHECKING

from slotsmith.folders import cache_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Session:
    """Runs and imports carry the name of a file lock, which the system frees however the process ends."""

    def __init__(self) -> None:
        self.name = uuid.uuid4().hex
        self._lock: BaseFileLock | None = None

    def claim(self) -> str:
        if self._lock is None:
            self._lock = _lock(self.name)
            self._lock.acquire()
        return self.name

    def close(self) -> None:
        if self._lock is not None:
            _release(self._lock)
            self._lock = None


def is_alive(name: str) -> bool:
    # The name comes from a project file, so it is not trusted as a path.
    if not name.isalnum():
        return False
    lock = _lock(name)
    try:
        lock.acquire(blocking=False)
    except OSError:  # held, or else there is no telling
        return True
    _release(lock)
    return False


def _lock(name: str) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(cache_folder() / "sessions" / name, thread_local=False)


def _release(lock: "BaseFileLock") -> None:
    lock.release()
    Path(lock.lock_file).unlink(missing_ok=True)
