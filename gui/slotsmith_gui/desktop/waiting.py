"""Work that the window cannot go on without, such as opening a project, and that must not freeze it."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from slotsmith.cancel import Cancelled, CancelToken
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.plain import Text
from slotsmith_gui.workers import Worker

T = TypeVar("T")

UNNOTICED_MS = 80


class _Waiting(Dialog):
    """Only the end of the work closes it."""

    def __init__(self, parent: QWidget, title: str, detail: str, worker: Worker, stoppable: bool) -> None:
        super().__init__(parent, title, "")
        self._worker, self._stoppable = worker, stoppable
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName(title)
        self.lay_out(Text(detail, "muted", wrap=True), bar)
        self.action.hide()
        self.cancel.setVisible(stoppable)
        self.setMinimumWidth(420)
        worker.busy_changed.connect(self._close)

    def reject(self) -> None:
        if self._stoppable:
            self.cancel.setEnabled(False)
            self._worker.cancel()

    def _close(self) -> None:
        self.done(QDialog.DialogCode.Accepted)


def wait_for(
    parent: QWidget, title: str, detail: str, work: Callable[[CancelToken], T], *, stoppable: bool = True
) -> T:
    """Run `work` on a thread, behind a dialog if it takes a while. Returns or raises what it does."""
    worker = Worker(parent)
    results: list[object] = []
    errors: list[Exception] = [Cancelled()]
    worker.done.connect(lambda result: results.append(result))
    worker.failed.connect(lambda error: errors.append(error))
    worker.run(lambda job: work(job.cancel))
    worker.settle(UNNOTICED_MS)
    if worker.busy():
        _Waiting(parent, title, detail, worker, stoppable).exec()
        parent.activateWindow()
    worker.finish()
    worker.deleteLater()
    if not results:
        raise errors.pop()
    return cast(T, results[0])
