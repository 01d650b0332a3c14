"""The log file. It says where an error happened and never what the error said, as that may quote the data."""

import faulthandler
import logging
import platform
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

import PySide6

from slotsmith.folders import log_folder

LOGGER = logging.getLogger("slotsmith")


def log_file() -> Path:
    return log_folder() / "slotsmith.log"


def versions() -> str:
    from importlib.metadata import version

    ours = f"Slotsmith {version('slotsmith')}, Python {platform.python_version()}, Qt {PySide6.__version__}"
    return f"{ours}, {platform.system()} {platform.release()} {platform.machine()}"


class _WithoutData(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # The message's arguments are left out too, so no caller can put a text here by mistake.
        lines = [f"{self.formatTime(record)} {record.levelname} {record.msg}\n"]
        error = record.exc_info[1] if record.exc_info else None
        seen: set[int] = set()
        while error is not None and id(error) not in seen:
            lines.append(f"{'Caused by ' if seen else ''}{type(error).__name__}\n")
            lines += traceback.format_tb(error.__traceback__)
            seen.add(id(error))
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()


@contextmanager
def logging_to_file() -> Iterator[None]:
    """A crash in native code leaves its stack beside the log. With nowhere to write, there is no log."""
    try:
        log_folder().mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_file(), maxBytes=500_000, backupCount=1, encoding="utf-8")
        crashes = log_file().with_name("crashes.log").open("a")
    except OSError:
        yield
        return
    handler.setFormatter(_WithoutData())
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    LOGGER.handlers = [handler, terminal]
    LOGGER.setLevel(logging.INFO)
    faulthandler.enable(crashes)
    try:
        yield
    finally:
        faulthandler.disable()
        LOGGER.handlers = []
        handler.close()
        crashes.close()
