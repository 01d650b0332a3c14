"""The intents or the slot labels of a project, to rename, merge, colour and describe."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QIcon, QPixmap, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMenu, QWidget

from slotsmith_gui import theme
from slotsmith_gui.readiness import ENOUGH
from slotsmith_gui.widgets.chips_view import Index
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import Card, Message, row, table
from slotsmith_gui.widgets.picker import RESERVED_KEYS, LabelPicker
from slotsmith_gui.widgets.plain import Button, Field, Text, confirm, tooltip
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.label_edits import CreateLabel, DeleteLabel, MergeLabel, RenameLabel, UpdateLabel
from slotsmith_storage.records import Filter, Kind, Label

NAME, COUNT, KEY, DESCRIPTION = range(4)
Role = Qt.ItemDataRole
_ROOT = QModelIndex()


def _swatch(colour: QColor) -> QIcon:
    square = QPixmap(12, 12)
    square.fill(colour)
    return QIcon(square)


class _Labels(QAbstractTableModel):
    """Shows only what the project holds: an edit comes back through `reread`, or not at all."""

    def __init__(self, workspace: Workspace, kind: Kind, message: Message, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._kind, self._message = workspace, kind, message
        self.labels: list[Label] = []
        self._sort = (NAME, False)

    def reread(self) -> None:
        column, descending = self._sort
        labels = sorted(self._workspace.labels.of(self._kind), key=lambda label: label.name.casefold())
        labels.sort(
            key=lambda it: (it.name.casefold(), it.count, it.hotkey or "~", it.description)[column],
            reverse=descending,
        )
        if [label.name for label in labels] != [label.name for label in self.labels]:
            self.beginResetModel()
            self.labels = labels
            self.endResetModel()
        elif labels != self.labels:
            self.labels = labels
            self.dataChanged.emit(self.index(0, 0), self.index(len(labels) - 1, DESCRIPTION))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sort = (column, order == Qt.SortOrder.DescendingOrder)
        self.reread()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.labels)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 4

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return (self.tr("Name"), self.tr("Examples"), self.tr("Key"), self.tr("Description"))[section]

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if index.column() == COUNT else flags | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        label, column = self.labels[index.row()], index.column()
        few = column == COUNT and label.count < ENOUGH[label.kind]
        words = (label.name, f"{label.count:,}", (label.hotkey or "").upper(), label.description)[column]
        if role in (Role.DisplayRole, Role.EditRole):
            return words
        if role == Role.ToolTipRole:
            return tooltip(self.tr("Too few to learn from well") if few else words)
        if role == Role.ForegroundRole and few:
            return QColor(theme.colours().warning)
        if role == Role.DecorationRole and column == NAME and label.kind == "slot":
            return _swatch(theme.series_colour(label.colour))
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        label, typed = self.labels[index.row()], str(value).strip()
        self._message.clear()
        if typed == self.data(index):
            return False
        if index.column() == NAME:
            self._workspace.apply_large(RenameLabel(label.kind, label.name, typed))
        elif index.column() == DESCRIPTION:
            self._workspace.apply(UpdateLabel(label.kind, label.name, description=typed), self._message)
        elif len(typed) > 1 or typed in RESERVED_KEYS:
            self._message.say(self.tr("A key is one letter, digit or sign, other than 0 and /."), "error")
        else:
            self._workspace.apply(UpdateLabel(label.kind, label.name, hotkey=typed), self._message)
        return True


class MergeDialog(Dialog):
    def __init__(self, workspace: Workspace, label: Label, parent: QWidget) -> None:
        super().__init__(parent, self.tr("Merge “{name}” into…").format(name=label.name), self.tr("Merge"))
        self._workspace, self._label, self._into = workspace, label, ""
        self.picker = LabelPicker(
            workspace.labels, label.kind, keys=False, creates=False, without=("", label.name)
        )
        note = self.tr("Its examples ({count:,}) pass to the label that you pick.").format(count=label.count)
        self.lay_out(Text(note, "muted", wrap=True), (self.picker, 1))
        self.resize(520, 380)
        self.action.setEnabled(False)
        self.picker.picked.connect(self._pick)
        self.picker.finished.connect(self.action.click)

    def _pick(self, name: str) -> None:
        self._into = name
        self.picker.mark([name])
        self.action.setEnabled(True)

    def accept(self) -> None:
        self._workspace.apply_large(MergeLabel(self._label.kind, self._label.name, self._into))
        super().accept()


class LabelList(Card):
    def __init__(self, workspace: Workspace, kind: Kind, title: str) -> None:
        super().__init__(title)
        self._workspace, self._kind = workspace, kind
        self.message = Message()
        self.model = _Labels(workspace, kind, self.message, self)
        self.table = table(title)
        self._set_up_table()
        self.new_name = Field(
            self.tr("New intent") if kind == "intent" else self.tr("New slot label"), icon="plus"
        )
        self.new_name.submitted.connect(self._create)
        self._buttons = [
            Button(self.tr("Show rows"), self._show_rows, look="quiet"),
            Button(self.tr("Rename"), self._rename, look="quiet"),
            Button(self.tr("Merge…"), self.merge, look="quiet"),
            Button(self.tr("Delete"), self.delete, look="quiet"),
        ]
        if kind == "slot":
            self._colour = Button(self.tr("Colour"), self._offer_colours, look="quiet")
            self._buttons.insert(1, self._colour)
        self.header.addLayout(row(*self._buttons, spacing=0))
        self.body.setSpacing(theme.S)
        self.body.addWidget(self.message)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.new_name)
        workspace.changed.connect(self._refresh)
        self._enable()

    def _set_up_table(self) -> None:
        view = self.table
        view.setProperty("look", "bare")
        view.setModel(self.model)
        view.verticalHeader().setDefaultSectionSize(30)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        triggers = QAbstractItemView.EditTrigger
        view.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed)
        view.horizontalHeader().setSectionResizeMode(DESCRIPTION, QHeaderView.ResizeMode.Stretch)
        for section, width in ((NAME, 230), (COUNT, 100), (KEY, 64)):
            view.setColumnWidth(section, width)
        view.sortByColumn(NAME, Qt.SortOrder.AscendingOrder)
        view.setSortingEnabled(True)
        view.selectionModel().selectionChanged.connect(self._enable)
        self.model.modelReset.connect(self._enable)

    def current(self) -> Label | None:
        chosen = self.table.selectionModel().selectedRows()
        return self.model.labels[chosen[0].row()] if chosen else None

    def showEvent(self, event: QShowEvent) -> None:
        self.model.reread()

    def _refresh(self) -> None:
        if self.isVisible():
            self.model.reread()

    def _enable(self) -> None:
        for button in self._buttons:
            button.setEnabled(self.current() is not None)

    def _create(self) -> None:
        self.message.clear()
        name = self.new_name.committed_text().strip()
        if name and self._workspace.apply(CreateLabel(self._kind, name), self.message) is not None:
            self.new_name.clear()
            self.table.selectRow([label.name for label in self.model.labels].index(name))

    def _show_rows(self) -> None:
        if label := self.current():
            self._workspace.show_rows(
                Filter(intent=label.name) if label.kind == "intent" else Filter(slot=label.name)
            )

    def _rename(self) -> None:
        self.table.edit(self.table.currentIndex().siblingAtColumn(NAME))

    def merge(self) -> None:
        if label := self.current():
            MergeDialog(self._workspace, label, self).open()

    def delete(self) -> None:
        if (label := self.current()) is None:
            return
        question = self.tr("Delete “{name}”?").format(name=label.name)
        detail = self.tr("It is taken off its examples ({count:,}). They stay, and Undo puts it back.")
        if not label.count or confirm(self, question, detail.format(count=label.count), self.tr("Delete")):
            self._workspace.apply_large(DeleteLabel(label.kind, label.name))

    def _offer_colours(self) -> None:
        if (label := self.current()) is None:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        names = (
            self.tr("Blue"),
            self.tr("Orange"),
            self.tr("Green"),
            self.tr("Pink"),
            self.tr("Sky"),
            self.tr("Red"),
            self.tr("Yellow"),
            self.tr("Violet"),
            self.tr("Teal"),
            self.tr("Purple"),
            self.tr("Olive"),
            self.tr("Rose"),
        )
        for index, name in enumerate(names):
            recolour = partial(
                self._workspace.apply, UpdateLabel("slot", label.name, colour=index), self.message
            )
            menu.addAction(_swatch(theme.series_colour(index)), name, recolour)
        menu.popup(self._colour.mapToGlobal(self._colour.rect().bottomLeft()))
