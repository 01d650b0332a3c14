"""Garbage collection at moments of the window's choosing."""

import gc
import sys
import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from slotsmith_gui.workers import jobs_running

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow

_INTERVAL_MS = 50
_WORTH_A_PASS = 2000  # new objects
_AWAY_SECONDS = 30
_MANY_MODULES = 200


class Collector(QObject):
    """Takes the place of Python's own schedule for as long as the window lives.

    A collection holds every thread, and a full one takes a third of a second once torch or many rows are
    loaded. So new objects are looked at often, while they are few, and old ones only when nobody is waiting.
    It also keeps widgets from being destroyed on whichever worker happens to set a collection off.
    """

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._aged = False  # whether objects have grown old since the last full collection
        self._active_at = time.monotonic()
        thresholds = gc.get_threshold()
        self.destroyed.connect(lambda: gc.set_threshold(*thresholds))
        self._freeze()
        gc.set_threshold(0)
        timer = QTimer(self, interval=_INTERVAL_MS)
        timer.timeout.connect(self._collect)
        timer.start()

    def _collect(self) -> None:
        if gc.get_count()[0] > _WORTH_A_PASS:
            gc.collect(1)
            self._aged, self._active_at = True, time.monotonic()
        closed = self._window.view is None
        if self._aged and not jobs_running() and (closed or self._away()):
            gc.collect()
            self._aged = False
            if closed and len(sys.modules) > self._modules + _MANY_MODULES:
                self._freeze()

    def _freeze(self) -> None:
        """Modules live for ever, so need never be looked at again. Whatever else is frozen stays too."""
        gc.freeze()
        self._modules = len(sys.modules)

    def _away(self) -> bool:
        in_front = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        return time.monotonic() - self._active_at > (_AWAY_SECONDS if in_front else 1)
