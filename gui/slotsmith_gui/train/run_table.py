"""A table of runs, in which any with a model can be made current."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QWidget

from slotsmith.errors import SlotsmithError
from slotsmith.evaluation.scores import percent
from slotsmith_gui import theme
from slotsmith_gui.train import wording
from slotsmith_gui.train.history import Entry
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import Message, column, row, table
from slotsmith_gui.widgets.plain import Button, tooltip
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.runs import Runs

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class RunModel(QAbstractTableModel):
    """`columns` are keys of `_titles`."""

    renamed = Signal(int, str)

    def __init__(self, columns: Sequence[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.columns = columns
        self.entries: Sequence[Entry] = ()
        self.colours: Mapping[int, QColor] = {}
        self._cells: list[dict[str, str]] = []
        self._titles = {
            "name": self.tr("Name"),
            "encoder": self.tr("Encoder"),
            "intent_accuracy": self.tr("Intent"),
            "slot_f1": self.tr("Slot F1"),
            "frame_accuracy": self.tr("Frame"),
            "seconds": self.tr("Training", "the time that it took"),
            "latency": self.tr("Latency"),
            "size": self.tr("Size"),
            "started": self.tr("Started"),
            "disk": self.tr("On disk"),
            "status": self.tr("Status"),
        }

    def replace_all(self, entries: Sequence[Entry]) -> None:
        self.beginResetModel()
        self.entries, self._cells = entries, [self._worded(entry) for entry in entries]
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self._titles[self.columns[section]]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if self.columns[index.column()] == "name" else flags

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        self.renamed.emit(self.entries[index.row()].run.id, value)
        return True

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        entry, key = self.entries[index.row()], self.columns[index.column()]
        text = self._cells[index.row()].get(key, "")
        if role in (Role.DisplayRole, Role.EditRole):
            return text
        if role == Role.ToolTipRole:
            return tooltip(in_language(entry.run.error or "") or text)
        if role == Role.DecorationRole and key == "encoder":
            return self.colours.get(entry.run.id)
        if role == Role.ForegroundRole and key == "status":
            colours = theme.colours()
            failed = entry.run.status == "failed"
            return QColor(colours.success if entry.current else colours.error if failed else colours.muted)
        return None

    def _worded(self, entry: Entry) -> dict[str, str]:
        run = entry.run
        started = QDateTime.fromSecsSinceEpoch(int(run.started_at))
        cells = {
            "name": run.name,
            "encoder": wording.run_encoder(run),
            "started": QLocale().toString(started, self.tr("d MMM, HH:mm")),
            "disk": wording.size(entry.disk_bytes) if entry.usable else "",
            "status": self._status(entry),
        }
        if summary := run.summary:
            cells |= {key: percent(value) for key, value in summary.scores.items()}
            cells["seconds"] = wording.duration(summary.seconds)
            cells["latency"] = wording.latency(summary.latency_ms)
            cells["size"] = wording.size(summary.size_bytes)
        return cells

    def _status(self, entry: Entry) -> str:
        if entry.run.status != "finished":
            return {
                "running": self.tr("Training"),
                "stopped": self.tr("Stopped"),
                "failed": self.tr("Failed"),
                "interrupted": self.tr("Interrupted"),
            }[entry.run.status]
        parts = [self.tr("Current") if entry.current else self.tr("Finished")]
        if not entry.usable:
            parts.append(self.tr("model missing"))
        if entry.run.everything:
            parts.append(self.tr("all rows"))
        if entry.outdated:
            parts.append(self.tr("data changed since"))
        return " · ".join(parts)


class RunTable(QWidget):
    """Its owner may add buttons to `actions_row`."""

    chosen_changed = Signal()

    def __init__(self, workspace: Workspace, name: str, columns: Sequence[str]) -> None:
        super().__init__()
        self._workspace = workspace
        self.model = RunModel(columns, self)
        self.view = table(name)
        self.view.setModel(self.model)
        self.view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.view.horizontalHeader().setMaximumSectionSize(320)
        self.view.horizontalHeader().setStretchLastSection(True)
        self.view.selectionModel().selectionChanged.connect(self._chosen_changed)
        self.message = Message()
        self.use = Button(self.tr("Make current"), self._make_current, icon="check")
        self.use.setToolTip(tooltip(self.tr("Use this run's model for Try it, Test and the command line")))
        self.actions_row = row(self.use)
        self.setLayout(column((self.view, 1), self.message, row(self.actions_row, None)))
        self._chosen_changed()

    def show_entries(self, entries: Sequence[Entry]) -> None:
        if entries == self.model.entries:
            return
        kept = {entry.run.id for entry in self.chosen()}
        self.model.replace_all(entries)
        places = [place for place, entry in enumerate(entries) if entry.run.id in kept]
        if places:
            self.view.selectRow(places[0])
        self._chosen_changed()

    def chosen(self) -> list[Entry]:
        return [self.model.entries[index.row()] for index in self.view.selectionModel().selectedRows()]

    def change_runs(self, change: Callable[[Runs], object]) -> None:
        try:
            change(self._workspace.project.runs)
        except SlotsmithError as error:
            self.message.show_error(error)
        self._workspace.refresh_runs()

    def _make_current(self) -> None:
        run = self.chosen()[0].run
        self.change_runs(lambda runs: runs.make_current(run.id))

    def _chosen_changed(self) -> None:
        chosen = self.chosen()
        only = chosen[0] if len(chosen) == 1 else None
        self.use.setEnabled(only is not None and only.usable and not only.current)
        if only and only.run.error:
            self.message.say(in_language(only.run.error), "error")
        else:
            self.message.clear()
        self.chosen_changed.emit()
