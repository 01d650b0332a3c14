"""Background work with its progress bar, its Stop button and its errors."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QProgressBar, QWidget

from slotsmith_gui.widgets.panels import Message, column, holding, row
from slotsmith_gui.widgets.plain import Button, Text
from slotsmith_gui.workers import Job, Worker

_STEPS = 1000


class Activity(QWidget):
    """Takes no room until there is something to show. The work may report a fraction."""

    def __init__(self) -> None:
        super().__init__()
        self.worker = Worker(self)
        self.message = Message()
        self.stop = Button(self.tr("Stop"), self._stop, icon="stop")
        self._caption = Text("", "muted")
        self._bar = QProgressBar()
        self._bar.setAccessibleName(self.tr("Progress"))
        self._running = holding(row(self._caption, (self._bar, 1), self.stop))
        self._running.hide()
        self.setLayout(column(self._running, self.message))
        self.worker.busy_changed.connect(self._running.setVisible)
        self.worker.failed.connect(self.message.show_error)
        self.worker.progress.connect(self._advance)

    def start(self, caption: str, work: Callable[[Job], Any]) -> None:
        self.message.clear()
        self.stop.setEnabled(True)
        self.say(caption)
        self._bar.setRange(0, 0)
        self.worker.run(work)

    def say(self, caption: str, fraction: float | None = None) -> None:
        if self.stop.isEnabled():
            self._caption.setText(caption)
        self._advance(fraction)

    def _advance(self, fraction: object) -> None:
        if isinstance(fraction, float):
            self._bar.setRange(0, _STEPS)
            self._bar.setValue(round(fraction * _STEPS))

    def _stop(self) -> None:
        self.say(self.tr("Stopping…"))
        self.stop.setEnabled(False)
        self.worker.cancel()
