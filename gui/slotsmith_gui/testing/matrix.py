"""The confusion matrix. Its names stay in sight as it scrolls, and a cell lists its utterances."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from slotsmith.evaluation.labels import NO_INTENT, Cell, matrix_axis
from slotsmith_gui import theme
from slotsmith_gui.testing.figures import Figures
from slotsmith_gui.testing.frames import CAPTION, INTENTS, NOTE, FrameList, Line
from slotsmith_gui.testing.tab import Tab
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.chips_view import Index
from slotsmith_gui.widgets.panels import column, row
from slotsmith_gui.widgets.plain import Button, ElidedText, Text, tooltip
from slotsmith_gui.workspace import Workspace

MOST_CONFUSED = 16
_LONGEST_NAME = 116
_TOP = QModelIndex()


def _name(intent: str | None) -> str:
    return intent or in_language(NO_INTENT)


class _Cells(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.axis: list[str | None] = []
        self.cells: Mapping[Cell, Sequence[int]] = {}
        self.fullest = 1

    def cell(self, index: Index) -> Cell:
        return self.axis[index.row()], self.axis[index.column()]

    def describe(self, cell: Cell) -> str:
        return self.tr("Labelled {label}, predicted {prediction}: {count:,}").format(
            label=_name(cell[0]), prediction=_name(cell[1]), count=len(self.cells.get(cell, ()))
        )

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.axis)

    def columnCount(self, parent: Index = _TOP) -> int:
        return self.rowCount(parent)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole) or section >= len(
            self.axis
        ):
            return None
        name = _name(self.axis[section])
        return name if role == Qt.ItemDataRole.DisplayRole else tooltip(name)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return len(self.cells.get(self.cell(index), ()))
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self.describe(self.cell(index)))
        return self.describe(self.cell(index)) if role == Qt.ItemDataRole.AccessibleTextRole else None


class _Names(QHeaderView):
    """Along the top they are turned on their side."""

    def __init__(self, orientation: Qt.Orientation, view: QTableView) -> None:
        super().__init__(orientation, view)
        self._view = view
        self.thickness = 0
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)

    def sectionSizeFromContents(self, section: int) -> QSize:
        return QSize(self.thickness, self.thickness)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        current, colours = self._view.currentIndex(), theme.colours()
        name = self.model().headerData(section, self.orientation())
        painter.save()
        if self.orientation() == Qt.Orientation.Horizontal:
            lit, side = section == current.column(), Qt.AlignmentFlag.AlignLeft
            painter.translate(rect.left(), rect.bottom())
            painter.rotate(-90)
            rect = QRect(0, 0, rect.height(), rect.width())
        else:
            lit, side = section == current.row(), Qt.AlignmentFlag.AlignRight
        area = rect.adjusted(theme.S, 0, -theme.S, 0)
        painter.setFont(_small(self._view.font()))
        painter.setPen(QColor(colours.accent if lit else colours.muted))
        shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, area.width())
        painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
        painter.restore()


class _Heat(QStyledItemDelegate):
    """Errors are shaded on a scale of their own: beside the diagonal's counts they would all look blank."""

    def __init__(self, cells: _Cells, view: QTableView) -> None:
        super().__init__(view)
        self._cells, self._view = cells, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, count, current = theme.colours(), index.data(), self._view.currentIndex()
        if not count:
            crossed = index.row() == current.row() or index.column() == current.column()
            fill = theme.mix(colours.surface, colours.sunken, 1 if crossed else 0.4)
        elif index.row() == index.column():
            fill = theme.mix(colours.surface, colours.accent, 0.16)
        else:
            fill = theme.mix(colours.surface, colours.error, 0.18 + 0.37 * count / self._cells.fullest)
        area = option.rect.adjusted(0, 0, -1, -1)
        painter.fillRect(area, fill)
        if count:
            font = _small(option.font, 11 if count < 1000 else 9)
            font.setBold(index.row() != index.column())
            painter.setFont(font)
            painter.setPen(QColor(colours.text if font.bold() else colours.muted))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, str(count))
        if index == current:
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.drawRect(area.adjusted(1, 1, -1, -1))


def _small(font: QFont, size: int = 12) -> QFont:
    font = QFont(font)
    font.setPixelSize(size)
    return font


class MatrixTab(Tab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.cells = _Cells(self)
        self.matrix = QTableView()
        self._names = [_Names(side, self.matrix) for side in Qt.Orientation]
        self.matrix.setHorizontalHeader(self._names[0])
        self.matrix.setVerticalHeader(self._names[1])
        self.matrix.setAccessibleName(self.tr("Confusion matrix"))
        self.matrix.setModel(self.cells)
        self.matrix.setItemDelegate(_Heat(self.cells, self.matrix))
        self.matrix.setShowGrid(False)
        self.matrix.setTabKeyNavigation(False)
        self.matrix.setCornerButtonEnabled(False)
        self.matrix.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.matrix.selectionModel().currentChanged.connect(self._list_cell)
        self.everything = QCheckBox()
        self.everything.toggled.connect(lambda: self._lay_out())
        header = self.tr("Labelled"), self.tr("Predicted"), "×"
        self.pairs = Figures(self.tr("Confused intents"), header, self, names=2)
        self.pairs.view.setColumnWidth(2, 44)
        self.pairs.view.selectionModel().currentRowChanged.connect(self._go_to_pair)
        self.heading = Text("", "muted", wrap=True)
        self.utterances = FrameList(
            self.tr("Utterances in this cell"), workspace.labels, 1, hidden=(CAPTION, INTENTS, NOTE)
        )
        self.utterances.opened.connect(lambda: self._fix())
        self.fix = Button(self.tr("Fix these"), self._fix, look="link")
        axes = ElidedText(self.tr("Rows are labels; columns are predictions."), "muted")
        left = column(row((axes, 1), self.everything), (self.matrix, 1))
        right = column((self.pairs.view, 1), row((self.heading, 1), self.fix), (self.utterances, 1))
        self.fill(row((left, 5), (right, 3), spacing=theme.M))

    def present(self) -> None:
        report = self.tested.report
        count = len(matrix_axis(report.confusions))
        self.everything.setText(self.tr("All {count:,} intents").format(count=count))
        self.everything.setVisible(count > MOST_CONFUSED)
        self.pairs.show_figures([(_name(a), _name(b), len(r)) for (a, b), r in report.confused])
        self._lay_out()

    def _lay_out(self) -> None:
        report = self.tested.report
        self.cells.beginResetModel()
        self.cells.cells = report.confusions
        self.cells.axis = matrix_axis(
            report.confusions, None if self.everything.isChecked() else MOST_CONFUSED
        )
        self.cells.fullest = len(report.confused[0][1]) if report.confused else 1
        widest = max((self.fontMetrics().horizontalAdvance(_name(n)) for n in self.cells.axis), default=0)
        for names in self._names:
            names.thickness = min(widest, _LONGEST_NAME) + 2 * theme.S
            names.setDefaultSectionSize(34 if len(self.cells.axis) <= 10 else 22)
        self.cells.endResetModel()
        self.matrix.doItemsLayout()  # scrolling to a cell needs the new size
        if report.confused:
            self.select(report.confused[0][0])
        else:
            self._list_cell(QModelIndex())

    def select(self, cell: Cell) -> None:
        if not set(cell) <= set(self.cells.axis):
            self.everything.setChecked(True)
        labelled, predicted = map(self.cells.axis.index, cell)
        self.matrix.setCurrentIndex(self.cells.index(labelled, predicted))

    def _go_to_pair(self, index: QModelIndex) -> None:
        if index.isValid():
            self.select(self.tested.report.confused[self.pairs.position(index)][0])

    def _list_cell(self, index: QModelIndex) -> None:
        report = self.tested.report
        rows = report.confusions.get(self.cells.cell(index), []) if index.isValid() else []
        nothing = self.tr("Click a cell to list its utterances")
        self.heading.setText(self.cells.describe(self.cells.cell(index)) if index.isValid() else nothing)
        self.utterances.show_frames(len(rows), lambda number: [Line("", report.gold[rows[number]])])
        self.fix.setEnabled(bool(rows))
        for part in (self.matrix, *self._names):
            part.viewport().update()

    def _fix(self) -> None:
        cell = self.cells.cell(self.matrix.currentIndex())
        self.list_rows(" → ".join(_name(name) for name in cell), self.tested.report.confusions[cell])
