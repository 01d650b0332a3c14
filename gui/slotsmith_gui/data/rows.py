"""The project's rows as a table that reads only what is on screen."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor

from slotsmith.errors import SlotsmithError
from slotsmith_gui import theme
from slotsmith_gui.titles import state_title
from slotsmith_gui.widgets.chips import chips_for, spoken
from slotsmith_gui.widgets.chips_view import UTTERANCE_ROLE, Index
from slotsmith_gui.widgets.pills import intent_pills
from slotsmith_gui.widgets.plain import tooltip
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Filter, Order, Row

TEXT, INTENTS, STATE, SPLIT, TIMES = range(5)
SORT_KEYS: tuple[Order, ...] = ("text", "intent", "state", "split", "occurrences")

_PAGE = 100
_KEPT_PAGES = 50
_LONGEST_TIP = 600
_ROOT = QModelIndex()
# Looked up once: a view asks for several roles of every cell that it paints.
_DISPLAY, _INK = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ForegroundRole
_TIP, _SPOKEN = Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole
_ANSWERED = frozenset(map(int, (_DISPLAY, _INK, _TIP, _SPOKEN, UTTERANCE_ROLE)))


class RowsModel(QAbstractTableModel):
    """Holds the ids of the matching rows, found on a thread, and a few pages of the rows themselves."""

    listed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.ids: list[int] = []
        self._pages: dict[int, dict[int, Row]] = {}
        self._titles = (
            self.tr("Utterance"),
            self.tr("Intents"),
            self.tr("State"),
            self.tr("Split"),
            self.tr("Times"),
        )
        self._worker = Worker(self)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(workspace.failed)

    def list_rows(self, wanted: Filter, order: Order, descending: bool) -> None:
        project = self._workspace.project
        self._worker.run(lambda _: project.ids(wanted, order, descending=descending))

    def listing(self) -> bool:
        return self._worker.busy()

    def reread(self) -> None:
        self._pages.clear()
        if self.ids:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, TIMES))

    def row(self, place: int) -> Row | None:
        """None for a row that has been deleted since the ids were listed."""
        number = place // _PAGE
        if number not in self._pages:
            if len(self._pages) >= _KEPT_PAGES:
                del self._pages[next(iter(self._pages))]
            self._pages[number] = {}
            try:
                found = self._workspace.project.rows(self.ids[number * _PAGE : (number + 1) * _PAGE])
                self._pages[number] = {row.id: row for row in found}
            except SlotsmithError as error:
                self._workspace.failed.emit(error)
        return self._pages[number].get(self.ids[place])

    def _take(self, ids: list[int]) -> None:
        if ids != self.ids:
            self.beginResetModel()
            self.ids = ids
            self._pages.clear()
            self.endResetModel()
        self.listed.emit()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(SORT_KEYS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        return (
            self._titles[section] if role == _DISPLAY and orientation == Qt.Orientation.Horizontal else None
        )

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in _ANSWERED or (row := self.row(index.row())) is None:
            return None
        column = index.column()
        if role == UTTERANCE_ROLE:
            return row.utterance
        if role == _INK:
            colours = theme.colours()
            return QColor(colours.warning if column == STATE and row.conflict else colours.muted)
        words = self._words(row, column)
        if role == _TIP:
            return tooltip(words[:_LONGEST_TIP]) if column <= INTENTS else None
        return words

    def _words(self, row: Row, column: int) -> str:
        utterance = row.utterance
        if column == TEXT:
            return spoken(utterance.text, chips_for(self._workspace.labels, utterance.slots))
        if column == INTENTS:
            return "\n".join(pill.text for pill in intent_pills(utterance.intents))
        if column == STATE:
            return state_title(row.state)
        if column == SPLIT:
            return self.tr("Pinned") if row.pinned else self.tr("Test") if row.test else self.tr("Train")
        return f"{row.occurrences:,}"
