"""Work off the main thread.

    self._worker = Worker(self)
    self._worker.done.connect(self._show)
    self._worker.failed.connect(self._message.show_error)
    self._worker.run(lambda job: count(rows, job.cancel))

The function runs on another thread, so it must not touch widgets. Signals arrive on the main thread.
"""

import logging
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QThread, Signal

from slotsmith import errors
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith_gui.translations.messages import in_language

# How long after being told to stop a function is waited for. Importing torch, for one, cannot be interrupted.
_PATIENCE_SECONDS = 0.5
# Dropping the last reference to a running QThread aborts the process.
_running: set["Job"] = set()


def explain(error: BaseException) -> str:
    """What to tell the user. An error that was not written for them is logged with its traceback."""
    if (words := errors.explain(error)) is not None:
        return in_language(words)
    logging.getLogger("slotsmith").error("Unexpected error", exc_info=error)
    message = QCoreApplication.translate("workers", "Something unexpected went wrong ({kind}): {error}")
    return message.format(kind=type(error).__name__, error=error)


class Job(QThread):
    """What a running function is given: `cancel` to check, and `report` to send progress."""

    reported = Signal(object, object)
    ended = Signal(object)

    def __init__(self, work: Callable[["Job"], Any]) -> None:
        super().__init__()
        self.cancel = CancelToken()
        self.result: Any = None
        self.error: Exception | None = None
        self.over = threading.Event()
        # Its owner has gone, and it is left to end by itself.
        self.orphaned = False
        self._work = work
        self._deadline: float | None = None
        self.finished.connect(self._retire)

    def launch(self) -> None:
        _running.add(self)
        self.start()

    def report(self, progress: object) -> None:
        self.reported.emit(self, progress)

    def stop(self) -> None:
        self.cancel.cancel()
        self._deadline = self._deadline or time.monotonic() + _PATIENCE_SECONDS

    def give_time(self) -> None:
        """Wait for it to stop. Jobs that were told together share one wait."""
        self.stop()
        self.orphaned = not self.ends_by(self._deadline or 0)

    def ends_by(self, deadline: float) -> bool:
        return self.wait(max(int(1000 * (deadline - time.monotonic())), 0))

    def run(self) -> None:
        try:
            self.result = self._work(self)
        except Exception as error:
            self.error = error
            _release_frames(error)
        self.over.set()
        self.ended.emit(self)

    def _retire(self) -> None:
        self.wait()
        del self._work  # here, as it may hold the last reference to a widget
        _running.discard(self)
        self.deleteLater()


def _release_frames(error: BaseException | None) -> None:
    """A traceback would keep the model and the rows of a stopped run in memory."""
    while error is not None:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


def jobs_running() -> list[Job]:
    return [job for job in _running if job.isRunning()]


def orphans() -> list[threading.Event]:
    """The ends of the jobs that were left to end by themselves, for another thread to wait on."""
    return [job.over for job in jobs_running() if job.orphaned]


def after_orphans(work: Callable[[], object]) -> None:
    """Do `work` on a thread, once the orphans have ended. This waits only briefly."""
    ends = orphans()

    def finish(_: Job) -> None:
        for end in ends:
            end.wait()
        work()

    job = Job(finish)
    job.launch()
    if ends:
        job.orphaned = True
    else:
        job.give_time()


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
            self._job.stop()

    def settle(self, milliseconds: int) -> None:
        """Give the function a moment, and if it ends in that time, report its end now."""
        if self._job is not None and self._job.wait(milliseconds):
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def shutdown(self) -> None:
        """`forget`, and wait a moment for the thread. One that takes longer is left to end by itself."""
        self.forget()
        if self._job is not None:
            self._job.give_time()
            self._end(self._job)

    def finish(self) -> None:
        """Wait however long it takes, for a function that must not be left half done."""
        if self._job is not None:
            self._job.wait()
        self.shutdown()

    def _start(self, work: Callable[[Job], Any]) -> None:
        self._job, self._stale = Job(work), False
        self._job.reported.connect(self._report)
        self._job.ended.connect(self._end)
        self._job.launch()

    def _report(self, job: Job, progress: object) -> None:
        if job is self._job and not self._stale:
            self.progress.emit(progress)

    def _end(self, job: Job) -> None:
        if job is not self._job:
            return
        if not job.orphaned:
            job.wait()
        stale, waiting = self._stale, self._waiting
        self._job = self._waiting = None
        if waiting is not None:
            self._start(waiting)
            return
        self.busy_changed.emit(False)
        if stale:
            return
        result, error = job.result, job.error
        job.result = job.error = None
        if error is None:
            self.done.emit(result)
        elif isinstance(error, Cancelled):
            self.stopped.emit()
        else:
            self.failed.emit(error)


def _stop_at_once(_job: Job) -> None:
    raise Cancelled
