"""The training utterances that are nearest to an error."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from slotsmith.cancel import CancelToken
from slotsmith_gui.testing.frames import CAPTION, FrameList, Line
from slotsmith_gui.testing.sources import Tested, model_of
from slotsmith_gui.widgets.panels import column, row
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_gui.workers import Worker, explain
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Row

if TYPE_CHECKING:
    from slotsmith.evaluation.nearest import Neighbours

SHOWN = 4


class _Search:
    """Among the rows that one report's model trained on. Loads nothing until a worker asks."""

    def __init__(self, workspace: Workspace, tested: Tested) -> None:
        self._workspace, self._tested = workspace, tested
        self._index: tuple[list[int], Neighbours] | None = None

    def nearest(self, position: int, cancel: CancelToken) -> list[tuple[Row, float]]:
        from slotsmith.evaluation.nearest import Neighbours

        tested, project = self._tested, self._workspace.project
        if self._index is None:
            model = model_of(self._workspace, tested.scored)
            trained = tested.row_ids if tested.folds else project.runs.trained_ids(tested.scored.id)
            rows = project.rows(row_id for row_id in trained if row_id is not None)
            self._index = [row.id for row in rows], Neighbours(model, [row.utterance.key for row in rows])
        ids, neighbours = self._index
        found = neighbours.nearest(tested.report.gold[position].key, 2 * SHOWN, cancel)
        # In cross-validation the row itself is among them. Others may have been deleted or relabelled.
        similarity = {ids[index]: value for index, value in found if ids[index] != tested.row_ids[position]}
        return [(row, similarity[row.id]) for row in project.rows(similarity)][:SHOWN]


class NearestPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._found: Sequence[tuple[Row, float]] = ()
        self._search: _Search | None = None
        self._position: int | None = None
        self.status = ElidedText("", "muted")
        title = self.tr("Nearest training utterances")
        self.frames = FrameList(title, workspace.labels, 1, hidden=(CAPTION,))
        self.frames.opened.connect(lambda: self._open())
        self.open = Button(self.tr("Open on the Label page"), self._open, look="link")
        self.worker = Worker(self)
        self.worker.done.connect(self._show)
        self.worker.failed.connect(lambda error: self.status.setText(explain(error)))
        self.setLayout(column(row(Text(title, "heading"), (self.status, 1), self.open), self.frames))

    def show_tested(self, tested: Tested) -> None:
        self._search = _Search(self._workspace, tested)
        self.frames.suit(tested.report.gold)
        asked = any(gold.question is not None for gold in tested.report.gold)
        self.frames.setFixedHeight((SHOWN - asked) * self.frames.row_height + 2)
        self.look_near(None)

    def look_near(self, position: int | None) -> None:
        self._position = position
        self._show(())
        self.worker.forget()
        if position is not None and (search := self._search) and self.isVisible():
            self.status.setText(self.tr("Looking…"))
            self.worker.run(lambda job: search.nearest(position, job.cancel))

    def showEvent(self, event: QShowEvent) -> None:
        self.look_near(self._position)

    def hideEvent(self, event: QHideEvent) -> None:
        """The first search embeds every training row, which nobody should pay for on another page."""
        self.worker.forget()

    def _show(self, found: Sequence[tuple[Row, float]]) -> None:
        def lines(number: int) -> list[Line]:
            row, similarity = found[number]
            return [Line("", row.utterance, self.tr("{share:.0%} alike").format(share=max(0, similarity)))]

        self._found = found
        self.status.clear()
        self.frames.show_frames(len(found), lines)
        self.open.setEnabled(bool(found))

    def _open(self) -> None:
        self._workspace.show_row(self._found[self.frames.current or 0][0].id)
