"""A project's backups, to choose the one to go back to."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QStackedWidget, QWidget

from slotsmith_gui.train.wording import size
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import EmptyState, Message, row, table
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_gui.workers import Job, Worker
from slotsmith_storage import backups
from slotsmith_storage.backups import Backup
from slotsmith_storage.project import Project


def when(backup: Backup) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(backup.made_at))
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)


class BackupList(Dialog):
    """`project` is None where the file at `path` would not open."""

    chosen = Signal(object)  # a Backup

    def __init__(self, parent: QWidget, path: Path, project: Project | None) -> None:
        super().__init__(parent, self.tr("Restore a backup"), self.tr("Restore"))
        self._path, self._project = path, project
        self._backups: list[Backup] = []
        self.model = QStandardItemModel(self)
        self.model.setHorizontalHeaderLabels(
            [
                self.tr("Made"),
                self.tr("Occasion"),
                self.tr("Utterances"),
                self.tr("Labelled"),
                self.tr("Size"),
            ]
        )
        self.table = table(self.tr("Backups"))
        self.table.setModel(self.model)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.table.setColumnWidth(0, 170)
        hint = self.tr("They are made by themselves, about every ten minutes while you edit.")
        self._stack = QStackedWidget()
        self._stack.addWidget(self.table)
        self._stack.addWidget(EmptyState("clock-counter-clockwise", self.tr("No backups yet"), hint))
        self.message = Message()
        self.now = Button(self.tr("Back up now"), lambda: self._list(back_up=True), icon="copy")
        promise = self.tr(
            "The project as it is now becomes a backup too, so you can come back to it. "
            "Trained models stay as they are."
        )
        place = row((ElidedText(str(backups.folder_of(path)), "caption"), 1), self.now)
        self.lay_out(Text(promise, "muted", wrap=True), self.message, (self._stack, 1), place)
        self.now.setVisible(project is not None and not project.read_only)
        self.action.setDefault(True)
        self.resize(720, 480)
        self._worker = Worker(self)
        self._worker.done.connect(self._show)
        self._worker.failed.connect(self.message.show_error)
        self._worker.busy_changed.connect(self._enable)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self._list(back_up=False)

    def _list(self, *, back_up: bool) -> None:
        path, project = self._path, self._project

        def find(job: Job) -> list[Backup]:
            if back_up and project:
                backups.save(project, job.cancel)
            return backups.listed(path)

        self.message.clear()
        self._worker.run(find)

    def _show(self, found: list[Backup]) -> None:
        occasions = {
            "rolling": self.tr("While editing"),
            "manual": self.tr("Asked for"),
            "upgrade": self.tr("Before an upgrade"),
            "import": self.tr("Before an import"),
            "restore": self.tr("Before a restore"),
        }
        self._backups = found
        self.model.setRowCount(0)
        for it in found:
            cells = when(it), occasions[it.reason], f"{it.utterances:,}", f"{it.labelled:,}", size(it.size)
            self.model.appendRow([QStandardItem(cell) for cell in cells])
        self._stack.setCurrentIndex(0 if found else 1)
        self.table.selectRow(0)
        self.table.setFocus()

    def _enable(self) -> None:
        self.now.setEnabled(not self._worker.busy())
        self.action.setEnabled(self.table.selectionModel().hasSelection() and not self._worker.busy())

    def accept(self) -> None:
        backup = self._backups[self.table.selectionModel().selectedRows()[0].row()]
        super().accept()
        self.chosen.emit(backup)

    def done(self, result: int) -> None:
        self._worker.shutdown()
        super().done(result)
