"""Running a training generator on a thread, and showing how far it has come."""

import time
from collections.abc import Callable, Generator
from contextlib import closing

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from slotsmith.cancel import CancelToken
from slotsmith.training.events import Progress
from slotsmith_gui import theme
from slotsmith_gui.train import wording
from slotsmith_gui.widgets.panels import column, row
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_gui.workers import Job, Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.training import RunEvent, RunFailed, RunFinished, RunStarted

Events = Callable[[CancelToken], Generator[RunEvent, None, None]]

_REPORT_SECONDS = 0.1
_BAR_STEPS = 1000  # a download's bytes would overflow the bar's 32 bits


class TrainingProgress(QWidget):
    """Stage, bar, time left and Stop. Visible only while `worker` runs; its owner listens to that too."""

    happened = Signal(object)  # every event but Progress

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.prefix = ""
        self.started = 0  # runs recorded since `follow`
        self.stage = ElidedText()
        self.detail = Text("", "caption")
        self.bar = QProgressBar()
        self.bar.setAccessibleName(self.tr("Training progress"))
        self.stop = Button(self.tr("Stop"), self._stop, look="danger", icon="stop")
        state = column(row((self.stage, 1), self.detail), self.bar)
        self.setLayout(row((state, 1), self.stop, spacing=theme.L))
        self.hide()

        self.worker = Worker(self)
        self.worker.progress.connect(self._take)
        self.worker.busy_changed.connect(self._busy_changed)

    def follow(self, events: Events) -> None:
        self.prefix, self.started = "", 0
        self.stop.setEnabled(True)
        self._show(self.tr("Getting ready"))
        self.worker.run(lambda job: _relay(events, job))

    def _stop(self) -> None:
        self.stop.setEnabled(False)
        self._show(self.tr("Stopping"))
        self.worker.cancel()

    def _busy_changed(self, busy: bool) -> None:
        self.setVisible(busy)
        if not busy:
            self._workspace.refresh_runs()

    def _take(self, event: RunEvent) -> None:
        if isinstance(event, Progress):
            if self.stop.isEnabled():
                self._advance(event)
            return
        self.started += isinstance(event, RunStarted)
        self.happened.emit(event)
        if isinstance(event, RunStarted | RunFinished | RunFailed):
            self._workspace.refresh_runs()

    def _advance(self, progress: Progress) -> None:
        stage = {
            "downloading": self.tr("Downloading the encoder"),
            "loading": self.tr("Loading the encoder"),
            "encoding": self.tr("Reading the utterances"),
            "training": self.tr("Training"),
            "saving": self.tr("Saving the model"),
            "testing": self.tr("Testing"),
        }[progress.stage]
        parts = []
        if progress.total:
            amount = wording.size if progress.stage == "downloading" else "{:,}".format
            parts.append(self.tr("{0} of {1}").format(amount(progress.done), amount(progress.total)))
        if progress.seconds_left is not None:
            parts.append(self.tr("{0} left").format(wording.estimate(progress.seconds_left)))
        self._show(stage, " · ".join(parts), progress.done / progress.total if progress.total else None)

    def _show(self, stage: str, detail: str = "", fraction: float | None = None) -> None:
        self.stage.setText(self.prefix + stage)
        self.detail.setText(detail)
        self.bar.setMaximum(0 if fraction is None else _BAR_STEPS)
        self.bar.setValue(round((fraction or 0) * _BAR_STEPS))


def _relay(events: Events, job: Job) -> RunEvent | None:
    """Send the events to the main thread, progress no faster than it can be read. Returns the last one."""
    event, stage, sent = None, None, 0.0
    with closing(events(job.cancel)) as stream:
        for event in stream:
            if isinstance(event, Progress):
                if event.stage == stage and time.monotonic() - sent < _REPORT_SECONDS:
                    continue
                stage, sent = event.stage, time.monotonic()
            job.report(event)
    return event
