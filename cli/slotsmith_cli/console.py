"""Results go to stdout; progress, warnings and errors to stderr. No text is ever read as Rich markup."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from slotsmith import errors

if TYPE_CHECKING:
    from rich.console import Console

# Text from a data file must not be able to drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

# Takes what is being done, the fraction done or None if that is unknown, and a remark such as the time left.
Show = Callable[[str, float | None, str], None]


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def console(*, stderr: bool = False) -> "Console":
    """For tables. Piped output is not wrapped to a width that nobody chose."""
    from rich.console import Console

    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 200
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


def say(message: str) -> None:
    print(printable(message))


def note(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    note(f"Warning: {message}")


def explain(error: Exception) -> str:
    if isinstance(error, errors.DownloadError):
        from slotsmith.encoders.table import OFFLINE_CHOICE

        return f"{error}\nThe option for that is --encoder {OFFLINE_CHOICE}"
    return errors.explain(error) or str(error)


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


@contextmanager
def progress() -> Iterator[Show]:
    """A bar on a terminal. In a log, one line for each new task and each further quarter of it."""
    if not sys.stderr.isatty():
        last: tuple[str, int] | None = None

        def log(task: str, fraction: float | None, remark: str) -> None:
            nonlocal last
            if last != (last := (task, min(3, int((fraction or 0) * 4)))):
                note(f"{task}: {fraction:.0%} {remark}".rstrip() if last[1] else task)

        yield log
        return

    from rich.progress import BarColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TextColumn("{task.fields[remark]}")
    with Progress(*columns, console=console(stderr=True), transient=True, redirect_stdout=False) as bar:
        line = bar.add_task("", total=None, remark="")

        def draw(task: str, fraction: float | None, remark: str) -> None:
            bar.tasks[0].total = None if fraction is None else 1
            done = "" if fraction is None else f"{fraction:.0%}"
            bar.update(line, description=printable(task), completed=fraction or 0, remark=f"{done} {remark}")

        yield draw
