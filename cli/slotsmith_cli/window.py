"""`slotsmith [PROJECT]`"""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from slotsmith.errors import SlotsmithError

_HEADLESS = """Everything but labelling works without a window:
  slotsmith import bot.slotsmith data.csv
  slotsmith train bot.slotsmith
  echo "fly to Oslo" | slotsmith predict bot.slotsmith
See slotsmith --help for more. In a checkout, type "python3 run.py" for "slotsmith"."""


def open_window(
    project: Annotated[Path | None, typer.Argument(metavar="PROJECT", help="The project to open.")] = None,
) -> None:
    """Open the window. The word "open" can be left out.

    Example: slotsmith bot.slotsmith
    """
    # Without a display Qt aborts the process, so this cannot wait for an exception.
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise SlotsmithError(f"There is no display to open the window on.\n{_HEADLESS}")
    try:
        from slotsmith_gui.app import run
    except ImportError as error:
        raise SlotsmithError(f"The window needs a library that is missing: {error}\n{_HEADLESS}") from None
    raise typer.Exit(run(project) or 0)
