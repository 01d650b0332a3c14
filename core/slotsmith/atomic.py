"""Writing a file or a folder so that it appears whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a path to write a file or make a folder at. On success it takes `target`'s place."""
    target = target.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=".slotsmith-", dir=target.parent))
    try:
        draft = scratch / "new" / target.name
        draft.parent.mkdir()
        yield draft
        if draft.is_dir() and target.is_dir():
            # A rename cannot replace a folder that has files in it.
            target.rename(scratch / "old")
        draft.replace(target)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
