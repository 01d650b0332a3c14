"""Work off the main thread.

    self._worker = Worker(self)
    self._worker.done.connect(self._show)
    self._worker.failed.connect(self._message.show_error)
    self._worker.run(lambda job: count(rows, job.cancel))

The function runs on another thread, so it must not touch widgets. Signals arrive on the main thread.
"""

import logging
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QThread, Signal

from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.errors import SlotsmithError
from slotsmith_gui.translations.messages import in_language


def explain(error: BaseException) -> str:
    """What to tell the user. An error that was not written for them is logged with its traceback."""
    if isinstance(error, SlotsmithError):
        return in_language(str(error))
    logging.getLogger("slotsmith").error("Unexpected error", exc_info=error)
    message = QCoreApplication.translate("workers", "Something unexpected went wrong ({kind}): {error}")
    return message.format(kind=type(error).__name__, error=error)


class Job(QThread):
    """What a running function is given: `cancel` to check, and `report` to send progress."""

    reported = Signal(object, object)
    ended = Signal(object)

    def __init__(self, work: Callable[["Job"], Any], parent: QObject) -> None:
        super().__init__(parent)
        self.cancel = CancelToken()
        self.result: Any = None
        self.error: Exception | None = None
        self._work = work

    def report(self, progress: object) -> None:
        self.reported.emit(self, progress)

    def run(self) -> None:
        try:
            self.result = self._work(self)
        except Exception as error:
            self.error = error
        self.ended.emit(self)


class Worker(QObject):
    """Runs one function at a time. The latest wins: `run` cancels the one before and drops its answer.

    The latest function ends in exactly one of `done`, `failed` and `stopped`. Its owner calls `shutdown`
    before it goes away; closing a project does that for every worker on its pages.
    """

    progress = Signal(object)  # whatever the function passed to `job.report`
    done = Signal(object)  # its result, even if `cancel` came too late to stop it
    failed = Signal(object)  # its exception; `Message.show_error` takes that
    stopped = Signal()
    busy_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._stale = False
        self._waiting: Callable[[Job], Any] | None = None

    def busy(self) -> bool:
        return self._job is not None

    def run(self, work: Callable[[Job], Any]) -> None:
        if self._job is None:
            self._start(work)
            self.busy_changed.emit(True)
        else:
            self.forget()
            self._waiting = work

    def cancel(self) -> None:
        """Ask the function to stop. `stopped` follows once it has."""
        if self._waiting is not None:
            self._waiting = _stop_at_once
        elif self._job is not None:
            self._job.cancel.cancel()

    def forget(self) -> None:
        """Stop the function and say nothing more about it."""
        self._waiting = None
        if self._job is not None:
            self._stale = True
            self._job.cancel.cancel()

    def settle(self, milliseconds: int) -> None:
        """Give the function a moment, and if it ends in that time, report its end now."""
        if self._job is not None and self._job.wait(milliseconds):
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def shutdown(self) -> None:
        """`forget`, and wait until the thread has ended."""
        self.forget()
        if self._job is not None:
            self._end(self._job)

    def _start(self, work: Callable[[Job], Any]) -> None:
        self._job, self._stale = Job(work, self), False
        self._job.reported.connect(self._report)
        self._job.ended.connect(self._end)
        self._job.start()

    def _report(self, job: Job, progress: object) -> None:
        if job is self._job and not self._stale:
            self.progress.emit(progress)

    def _end(self, job: Job) -> None:
        if job is not self._job:
            return
        job.wait()
        job.deleteLater()
        stale, waiting = self._stale, self._waiting
        self._job = self._waiting = None
        if waiting is not None:
            self._start(waiting)
            return
        self.busy_changed.emit(False)
        if stale:
            return
        if job.error is None:
            self.done.emit(job.result)
        elif isinstance(job.error, Cancelled):
            self.stopped.emit()
        else:
            self.failed.emit(job.error)


def _stop_at_once(_job: Job) -> None:
    raise Cancelled
