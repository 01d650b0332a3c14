"""A list of utterances in which each is drawn once for every opinion on it: its label, a prediction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from slotsmith.evaluation.labels import NO_INTENT
from slotsmith.evaluation.scores import intents_right, slots_right
from slotsmith.utterance import Prediction, Slot, Utterance
from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.titles import one_line
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.chips import chips_for, spoken
from slotsmith_gui.widgets.chips_view import ChipsDelegate, Index, IntentsDelegate
from slotsmith_gui.widgets.panels import column, table
from slotsmith_gui.widgets.plain import ENTER_KEYS, tooltip

CAPTION, INTENTS, TEXT, NOTE = range(4)
_LINE, _QUESTION_LINE = 27, 20
# Characters of a passage that are drawn before its answer.
_LEAD = 16
_LINES_ROLE = Qt.ItemDataRole.UserRole
_TOP = QModelIndex()


@dataclass(frozen=True)
class Line:
    caption: str
    record: Utterance | Prediction
    note: str = ""
    # The note's field of `theme.Colours`.
    ink: str = "muted"
    # The label that a prediction is held against. The parts that differ are flagged.
    against: Utterance | None = None

    def differs(self, section: int) -> bool:
        if self.against is None or not isinstance(self.record, Prediction):
            return False
        return (intents_right if section == INTENTS else slots_right)(self.against, self.record) is False


class _Frames(QAbstractTableModel):
    def __init__(self, labels: LabelSet, parent: QWidget) -> None:
        super().__init__(parent)
        self._labels = labels
        self.count = 0
        self.lines: Callable[[int], Sequence[Line]] = lambda _: ()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else 4

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == _LINES_ROLE:
            return self.lines(index.row())
        if role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            words = "\n\n".join(map(self._words, lines := self.lines(index.row())))
            if lines and (question := lines[0].record.question):
                words = f"{question}\n\n{words}"
            return tooltip(words) if role == Qt.ItemDataRole.ToolTipRole else words
        return None

    def _words(self, line: Line) -> str:
        record = line.record
        intents = "" if record.intents is None else " + ".join(record.intents) or in_language(NO_INTENT)
        heading = "  ·  ".join(part for part in (line.caption, intents, line.note) if part)
        return f"{heading}\n{spoken(record.text, chips_for(self._labels, record.slots))}"


class _Stacked(QStyledItemDelegate):
    def __init__(self, labels: LabelSet, parent: QWidget) -> None:
        super().__init__(parent)
        self._painters = {INTENTS: IntentsDelegate(parent), TEXT: ChipsDelegate(labels, parent)}
        self.questions = False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = option.widget
        view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, view)
        inside = QRectF(option.rect).adjusted(theme.S, theme.XS, -theme.S, 0)
        lines = index.data(_LINES_ROLE)
        if self.questions:
            if index.column() == TEXT and lines:
                area = QRectF(inside.left(), inside.top() + 2, inside.width(), _QUESTION_LINE - 2)
                painter.save()
                _write(
                    painter,
                    area,
                    one_line(lines[0].record.question, 400),
                    "accent",
                    Qt.AlignmentFlag.AlignLeft,
                )
                painter.restore()
            inside.adjust(0, _QUESTION_LINE, 0, 0)
        for number, line in enumerate(lines):
            area = QRectF(inside.left(), inside.top() + number * _LINE, inside.width(), _LINE)
            painter.save()
            painter.setClipRect(option.rect, Qt.ClipOperation.IntersectClip)
            if drawer := self._painters.get(index.column()):
                if line.differs(index.column()):
                    flag = QRectF(area.left() - 7, area.top() + 5, 3, _LINE - 10)
                    painter.fillRect(flag, QColor(theme.colours().error))
                drawer.draw(painter, area, option.font, _from_answer(line.record), None)
            elif index.column() == CAPTION:
                _write(painter, area, line.caption, "muted", Qt.AlignmentFlag.AlignLeft)
            else:
                _write(painter, area, line.note, line.ink, Qt.AlignmentFlag.AlignRight)
            painter.restore()


def _from_answer(record: Utterance | Prediction) -> Utterance | Prediction:
    """A passage is longer than a line, so it is drawn from just before its answer."""
    if record.question is None or not record.slots or (start := record.slots[0].start) < 2 * _LEAD:
        return record
    cut = record.text.find(" ", start - _LEAD, start) + 1 or start - _LEAD // 2
    slots = [Slot(s.start - cut + 1, s.end - cut + 1, s.label, role=s.role) for s in record.slots]
    return Utterance(f"…{record.text[cut:]}", record.intents, tuple(slots))


def _write(painter: QPainter, area: QRectF, text: str, ink: str, side: Qt.AlignmentFlag) -> None:
    font = QFont(painter.font())
    font.setPixelSize(12)
    painter.setFont(font)
    painter.setPen(QColor(getattr(theme.colours(), ink)))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(area.width()))
    painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)


class FrameList(QWidget):
    """Asks only for the lines of the rows in sight. Signals carry a row's number."""

    moved = Signal(int)
    opened = Signal(int)  # by Enter or a double click

    def __init__(self, name: str, labels: LabelSet, lines: int, *, hidden: Sequence[int] = ()) -> None:
        super().__init__()
        self.row_height = self._lines_height = lines * _LINE + theme.S + 1
        self.view = table(name)
        self._model = _Frames(labels, self)
        self._source = self._model.lines
        self.view.setModel(self._model)
        self._delegate = _Stacked(labels, self)
        self.view.setItemDelegate(self._delegate)
        self.view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.view.verticalHeader().setDefaultSectionSize(self.row_height)
        header = self.view.horizontalHeader()
        header.hide()
        header.setSectionResizeMode(TEXT, QHeaderView.ResizeMode.Stretch)
        for section, width in ((CAPTION, 78), (INTENTS, 170), (NOTE, 104)):
            header.resizeSection(section, width)
        for section in hidden:
            self.view.hideColumn(section)
        self.view.selectionModel().currentRowChanged.connect(lambda now, _: self.moved.emit(now.row()))
        self.view.doubleClicked.connect(lambda index: self.opened.emit(index.row()))
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)

    @property
    def count(self) -> int:
        return self._model.count

    @property
    def current(self) -> int | None:
        index = self.view.currentIndex()
        return index.row() if index.isValid() else None

    def lines(self, number: int) -> Sequence[Line]:
        return self._model.lines(number)

    def suit(self, rows: Sequence[Utterance]) -> None:
        """Make room for questions if any of these rows has one, and for intents unless none has them."""
        self._delegate.questions = any(row.question is not None for row in rows)
        self.row_height = self._lines_height + _QUESTION_LINE * self._delegate.questions
        self.view.verticalHeader().setDefaultSectionSize(self.row_height)
        self.view.setColumnHidden(INTENTS, bool(rows) and all(row.intents is None for row in rows))

    def show_frames(self, count: int, lines: Callable[[int], Sequence[Line]]) -> None:
        self._model.beginResetModel()
        self._model.count, self._source = count, lines
        self.redraw()
        self._model.endResetModel()

    def redraw(self) -> None:
        self._model.lines = cache(self._source)
        self.view.viewport().update()

    def select(self, number: int) -> None:
        self.view.setCurrentIndex(self._model.index(number, TEXT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.current is not None:
            self.opened.emit(self.current)
        else:
            super().keyPressEvent(event)
