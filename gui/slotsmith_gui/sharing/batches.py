"""The list of batches that were handed out."""

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QWidget

from slotsmith_gui.testing.figures import Figures
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import EmptyState, Message, row
from slotsmith_gui.widgets.plain import Button
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Filter
from slotsmith_storage.sharing.handouts import Batch, TakeBack, batches, rows_of


class BatchesDialog(Dialog):
    """Accepted means that the person wants to hand out another."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, self.tr("Batches"), self.tr("Hand out a batch…"))
        self._workspace = workspace
        self._batches: list[Batch] = []
        self.cancel.setText(self.tr("Close"))
        words = self.tr("Handed out"), self.tr("Colleague"), self.tr("File")
        amounts = self.tr("Utterances"), self.tr("Came back"), self.tr("Still out")
        self.table = Figures(self.tr("Batches"), (*words, *amounts), self, names=len(words))
        self.message = Message()
        hint = self.tr("Give a colleague some utterances as a file, and import it when it comes back.")
        self._empty = EmptyState("users", self.tr("No batch has been handed out"), hint)
        tip = self.tr("Queue what is still out again. The batch can still be merged if it comes back.")
        self.take_back = Button(self.tr("Take back"), self._take_back, tip=tip)
        self.show_rows = Button(self.tr("Show its utterances"), self._show_rows)
        self.lay_out(
            self.message, (self.table.view, 1), (self._empty, 1), row(self.show_rows, self.take_back, None)
        )
        self._empty.hide()
        self.resize(820, 420)
        self._reader = Worker(self)
        self._reader.done.connect(self._show)
        self._reader.failed.connect(self.message.show_error)
        self.table.view.selectionModel().selectionChanged.connect(self._allow)
        self.table.modelReset.connect(self._allow)
        self.table.view.activated.connect(self._show_rows)
        workspace.changed.connect(self._read)
        workspace.failed.connect(self.message.show_error)
        self._allow()
        self._read()

    def _read(self) -> None:
        project = self._workspace.project
        self._reader.run(lambda _: batches(project))

    def _show(self, found: list[Batch]) -> None:
        place = max(self.table.view.currentIndex().row(), 0)
        self._batches = found
        self.table.show_figures(
            [(_when(it), it.person, it.file, it.rows, it.returned, it.out) for it in found]
        )
        for part in (self.table.view, self.take_back, self.show_rows):
            part.setVisible(bool(found))
        self._empty.setVisible(not found)
        self.table.view.selectRow(place)

    def _chosen(self) -> Batch | None:
        selected = self.table.view.selectionModel().selectedRows()
        return self._batches[self.table.position(selected[0])] if selected else None

    def _allow(self) -> None:
        batch = self._chosen()
        self.show_rows.setEnabled(batch is not None)
        self.take_back.setEnabled(bool(batch and batch.out))

    def _take_back(self) -> None:
        if batch := self._chosen():
            self._workspace.apply_large(TakeBack(batch.number))

    def _show_rows(self) -> None:
        if batch := self._chosen():
            self._workspace.show_rows(Filter(ids=rows_of(self._workspace.project, batch.number)))
            self.reject()

    def done(self, result: int) -> None:
        self._workspace.changed.disconnect(self._read)
        self._reader.shutdown()
        super().done(result)


def _when(batch: Batch) -> str:
    """In a form that sorts."""
    return QDateTime.fromSecsSinceEpoch(int(batch.made_at)).toString("yyyy-MM-dd hh:mm")
