"""Backups that are made in the background while a project is open."""

from PySide6.QtCore import QObject, QTimer, Signal

from slotsmith_gui.workers import Worker
from slotsmith_storage import backups
from slotsmith_storage.project import Project

# The first waits until the project's pages are up.
_FIRST_MS, _EVERY_MS = 3000, 60_000


class RollingBackups(QObject):
    """Asks now and then. Storage decides whether one is due."""

    failed = Signal(object)  # once, and again only after a try has gone well

    def __init__(self, project: Project, parent: QObject) -> None:
        super().__init__(parent)
        self._project = project
        self._failing = False
        self._worker = Worker(self)
        self._worker.done.connect(self._succeed)
        self._worker.failed.connect(self._fail)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.roll)
        self._timer.start(_FIRST_MS)

    def roll(self) -> None:
        self._timer.start(_EVERY_MS)
        project = self._project
        if not self._worker.busy():
            self._worker.run(lambda job: backups.roll(project, job.cancel))

    def shutdown(self) -> None:
        self._timer.stop()
        self._worker.shutdown()

    def _succeed(self) -> None:
        self._failing = False

    def _fail(self, error: Exception) -> None:
        if not self._failing:
            self._failing = True
            self.failed.emit(error)
