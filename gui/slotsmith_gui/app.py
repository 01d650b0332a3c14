"""Starting the window."""

import logging
import os
import signal
import sys
import threading
import time
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from slotsmith_gui import theme, translations
from slotsmith_gui.collector import Collector
from slotsmith_gui.desktop.log import LOGGER, logging_to_file, versions
from slotsmith_gui.desktop.text_size import scaled_application
from slotsmith_gui.launcher import LOGO
from slotsmith_gui.preferences import Preferences
from slotsmith_gui.train.loading import load_torch_unlocked
from slotsmith_gui.window import MainWindow
from slotsmith_gui.workers import jobs_running
from slotsmith_storage.project import SUFFIX

_LAST_WAIT_SECONDS = 0.5


def start(path: Path | None) -> MainWindow:
    """Show the window, and open or import `path` in it."""
    QApplication.setApplicationName("slotsmith")
    QApplication.setApplicationDisplayName("Slotsmith")
    preferences = Preferences()
    translations.install(preferences.language() or translations.system_language())
    theme.apply(preferences.theme())
    QApplication.setWindowIcon(QIcon(str(LOGO)))
    QApplication.setDesktopFileName("slotsmith")
    window = MainWindow()
    window.show()
    Collector(window)
    load_torch_unlocked()
    # Each query gives up the GIL many times, and by default a busy worker then keeps it for 5 ms.
    sys.setswitchinterval(0.0002)
    if path is not None:
        QTimer.singleShot(0, window, lambda: window.transfers.open_paths([path]))
    return window


class _FinderRequests(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and Path(event.file()).suffix.lower() == SUFFIX:
            self._window.open_project(Path(event.file()))
            return True
        return False


@logging_to_file()
def run(path: Path | None) -> int:
    """Returns the exit status once the window has closed."""
    application = scaled_application(Preferences().text_size())
    try:
        window = start(path)
    except Exception:
        LOGGER.exception("The window could not open")
        return 1
    if sys.platform == "darwin":
        application.installEventFilter(_FinderRequests(window))
    QTimer.singleShot(100, window, lambda: LOGGER.info(f"Started {versions()}"))

    def show(_kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        window.recovery.show_error(error)

    # An error in a handler would otherwise go to a terminal that nobody is looking at.
    sys.excepthook = show
    threading.excepthook = lambda it: LOGGER.error("Error on a thread", exc_info=it.exc_value)
    # Every edit is stored already, so Ctrl+C in the terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = application.exec()
    deadline = time.monotonic() + _LAST_WAIT_SECONDS
    ended = all(job.ends_by(deadline) for job in jobs_running())
    # Python would wait for such a job, whose files appear whole or not at all, and then take a second to
    # unload torch. The project has nothing left to write.
    if not ended or "torch" in sys.modules:
        logging.shutdown()
        os._exit(status)
    return status
