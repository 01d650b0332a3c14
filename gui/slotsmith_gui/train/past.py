"""The Past runs tab."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QStackedWidget

from slotsmith_gui.train import wording
from slotsmith_gui.train.history import Entry
from slotsmith_gui.train.run_table import RunTable
from slotsmith_gui.widgets.panels import EmptyState, column, holding
from slotsmith_gui.widgets.plain import Button, Text, confirm
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.runs import Runs

_COLUMNS = ("name", "encoder", "frame_accuracy", "started", "disk", "status")


class PastRuns(QStackedWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.runs = RunTable(workspace, self.tr("Past runs"), _COLUMNS)
        self.rename = Button(self.tr("Rename"), self._edit_name, icon="pencil-simple")
        self.delete = Button(self.tr("Delete"), self._delete, look="danger", icon="trash")
        self.runs.actions_row.addWidget(self.rename)
        self.runs.actions_row.addWidget(self.delete)
        self.total = Text("", "caption")
        hint = self.tr("Every model that you train is kept here, so you can always go back to one.")
        self.addWidget(EmptyState("clock-counter-clockwise", self.tr("No runs yet"), hint))
        self.addWidget(holding(column(self.total, (self.runs, 1))))

        triggers = QAbstractItemView.EditTrigger
        self.runs.view.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed)
        # Queued, so that the editor has closed before the table is rebuilt under it.
        self.runs.model.renamed.connect(self._rename, Qt.ConnectionType.QueuedConnection)
        self.runs.chosen_changed.connect(self._update_buttons)
        shortcut = QShortcut(QKeySequence.StandardKey.Delete, self.runs.view)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut.activated.connect(self.delete.click)
        self._update_buttons()

    def show_history(self, entries: Sequence[Entry]) -> None:
        self.runs.show_entries(entries)
        used = wording.size(sum(entry.disk_bytes for entry in entries))
        self.total.setText(self.tr("Models take {0} beside the project file.").format(used))
        self.setCurrentIndex(bool(entries))

    def _update_buttons(self) -> None:
        chosen = self.runs.chosen()
        self.rename.setEnabled(len(chosen) == 1)
        self.delete.setEnabled(bool(chosen) and all(entry.run.status != "running" for entry in chosen))

    def _edit_name(self) -> None:
        view = self.runs.view
        view.edit(view.selectionModel().selectedRows()[0])

    def _rename(self, run_id: int, name: str) -> None:
        self.runs.change_runs(lambda runs: runs.rename(run_id, name))

    def _delete(self) -> None:
        chosen = self.runs.chosen()
        if len(chosen) == 1:
            question = self.tr("Delete “{0}”?").format(chosen[0].run.name)
        else:
            question = self.tr("Delete {0} runs?").format(len(chosen))
        freed = wording.size(sum(entry.disk_bytes for entry in chosen))
        detail = self.tr("This frees {0} and cannot be undone. Your labels are not affected.").format(freed)
        if any(entry.current for entry in chosen):
            detail += " " + self.tr("The newest remaining model, if there is one, becomes current.")
        if confirm(self, question, detail, self.tr("Delete")):
            for entry in chosen:
                self.runs.change_runs(partial(Runs.delete, run_id=entry.run.id))
