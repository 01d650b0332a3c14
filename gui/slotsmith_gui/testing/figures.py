"""A sortable table of names and numbers."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QWidget

from slotsmith.evaluation.scores import percent
from slotsmith_gui.widgets.chips_view import Index
from slotsmith_gui.widgets.panels import table
from slotsmith_gui.widgets.plain import tooltip

# A float is a fraction, and None is a fraction that could not be measured.
Figure = str | int | float | None
_TOP = QModelIndex()
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Figures(QAbstractTableModel):
    """Owns its `view`. The first `names` columns hold words, and share the spare width."""

    def __init__(self, name: str, header: Sequence[str], parent: QWidget, names: int = 1) -> None:
        super().__init__(parent)
        self._header, self._names = header, names
        self._rows: Sequence[Sequence[Figure]] = ()
        self._order: list[int] = []
        self.view = table(name)
        self.view.setModel(self)
        self.view.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.view.verticalHeader().setDefaultSectionSize(30)
        sections = self.view.horizontalHeader()
        sections.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.view.setSortingEnabled(True)
        for section in range(len(header)):
            if section < names:
                sections.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
            else:
                sections.resizeSection(section, max(76, sections.sectionSizeHint(section)))

    def show_figures(self, rows: Sequence[Sequence[Figure]]) -> None:
        self._rows = rows
        sections = self.view.horizontalHeader()
        self.sort(sections.sortIndicatorSection(), sections.sortIndicatorOrder())

    def position(self, index: Index) -> int:
        """Where the row at `index` was in the rows given."""
        return self._order[index.row()]

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        def key(position: int) -> tuple[bool, Figure]:
            figure = self._rows[position][column]
            return figure is not None, figure

        self.beginResetModel()
        self._order = list(range(len(self._rows)))
        if 0 <= column < len(self._header):
            self._order.sort(key=key, reverse=order == Qt.SortOrder.DescendingOrder)
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._order)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._header)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return self._header[section]
        return _RIGHT if role == Qt.ItemDataRole.TextAlignmentRole and section >= self._names else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        figure = self._rows[self.position(index)][index.column()]
        if isinstance(figure, str):
            return {Qt.ItemDataRole.DisplayRole: figure, Qt.ItemDataRole.ToolTipRole: tooltip(figure)}.get(
                Qt.ItemDataRole(role)
            )
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{figure:,}" if isinstance(figure, int) else percent(figure)
        return _RIGHT if role == Qt.ItemDataRole.TextAlignmentRole else None
