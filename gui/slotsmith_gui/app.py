"""Starting the window."""

import gc
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from slotsmith_gui import theme
from slotsmith_gui.preferences import Preferences
from slotsmith_gui.window import MainWindow


def start(path: Path | None) -> MainWindow:
    """Show the window, and open or import `path` in it."""
    QApplication.setApplicationName("slotsmith")
    QApplication.setApplicationDisplayName("Slotsmith")
    theme.apply(Preferences().theme())
    QApplication.setWindowIcon(theme.icon("tag-fill", "fill"))
    window = MainWindow()
    window.show()
    # A full collection stops the window for a tenth of a second, and loading rows would set off many.
    gc.freeze()
    gc.set_threshold(50_000)
    if path is not None:
        QTimer.singleShot(0, window, lambda: window.transfers.open_paths([path]))
    return window


def run(path: Path | None) -> int:
    """Returns the exit status once the window has closed."""
    application = QApplication(sys.argv[:1])
    window = start(path)

    def show(_kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        window.message.show_error(error)

    # An error in a handler would otherwise go to a terminal that nobody is looking at.
    sys.excepthook = show
    # Every edit is stored already, so Ctrl+C in the terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return application.exec()
