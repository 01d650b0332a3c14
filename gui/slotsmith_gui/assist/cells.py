"""Suggestions for the rows that a table is showing."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from slotsmith_gui.assist.sieve import suggest_for
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Row

if TYPE_CHECKING:
    from slotsmith.assist.suggester import Suggestion

_SCREENFUL = 60
_KEPT = 5000


class CellSuggestions(QObject):
    """Painting asks, a worker answers. An older answer stays up until the newer one is there."""

    arrived = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = workspace.engine
        self._answers: dict[int, tuple[Row, Suggestion | None]] = {}
        self._fresh: set[int] = set()
        self._asked: dict[int, Row] = {}
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._work)
        self._worker = Worker(self)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(workspace.failed)
        self._engine.learned.connect(self._outdate)

    def get(self, row: Row) -> "Suggestion | None":
        if self._engine.proposer is None or row.state not in ("unlabelled", "partly"):
            return None
        answered, suggestion = self._answers.get(row.id, (None, None))
        if answered != row or row.id not in self._fresh:
            self._asked.pop(row.id, None)
            self._asked[row.id] = row
            self._soon.start()
        return suggestion if answered == row else None

    def _outdate(self) -> None:
        self._worker.forget()
        self._fresh.clear()
        self.arrived.emit()

    def _work(self) -> None:
        if not self._worker.busy():
            # Rows that were asked for earlier have scrolled out of sight.
            rows, self._asked = list(self._asked.values())[-_SCREENFUL:], {}
            if rows and (proposer := self._engine.proposer):
                self._worker.run(lambda _: {row.id: (row, suggest_for(proposer, row)) for row in rows})
        else:
            self._soon.start(20)

    def _take(self, answers: dict[int, tuple[Row, "Suggestion | None"]]) -> None:
        if len(self._answers) > _KEPT:
            self._answers.clear()
            self._fresh.clear()
        self._answers.update(answers)
        self._fresh.update(answers)
        self._asked.clear()
        self.arrived.emit()
