"""Labels as pills: one painter, and a wrapping list of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QCoreApplication, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from slotsmith_gui import theme
from slotsmith_gui.widgets.plain import ENTER_KEYS, tooltip

State = Literal["offered", "chosen", "proposed", "none", "new"]
_WIDEST = 236
_LINE = 36
_KEY_WIDTH, _DOT_WIDTH = 22, 16


@dataclass(slots=True)
class Pill:
    name: str  # the label; empty for "no intent"
    text: str
    state: State = "offered"
    colour: QColor | None = None
    key: str | None = None
    tip: str = ""


def intent_names(intents: Sequence[str] | None) -> Sequence[str]:
    """As a picker names them: "no intent" is the empty name."""
    return () if intents is None else intents or ("",)


def intent_pills(intents: Sequence[str] | None, proposed: Sequence[str] | None = None) -> list[Pill]:
    none = QCoreApplication.translate("pills", "No intent")
    if intents is not None:
        return [Pill(name, name, "chosen") for name in intents] or [Pill("", none, "none")]
    return [Pill(name, f"{name or none}?", "proposed") for name in intent_names(proposed)]


def _font(font: QFont, pill: Pill, small: bool) -> QFont:
    font = QFont(font)
    font.setItalic(pill.state == "proposed")
    if small:
        font.setPixelSize(12)
    return font


def pill_size(pill: Pill, font: QFont, *, small: bool = False) -> QSize:
    text = QFontMetrics(_font(font, pill, small)).horizontalAdvance(pill.text) + 2
    extras = (_KEY_WIDTH if pill.key else 0) + (_DOT_WIDTH if pill.colour else 0)
    return QSize(min(text, _WIDEST) + extras + (16 if small else 22), 22 if small else 30)


def paint_pill(
    painter: QPainter, rect: QRectF, pill: Pill, font: QFont, *, small: bool = False, lit: bool = False
) -> None:
    c = theme.colours()
    fill, line, ink = {
        "offered": (c.sunken if lit else c.surface, c.border, c.text),
        "chosen": (c.accent_soft, c.accent_soft, c.accent) if small else (c.fill, c.fill, c.on_fill),
        "proposed": (c.surface, c.accent, c.muted),
        "none": (c.sunken, c.sunken if small else c.faint, c.muted if small else c.text),
        "new": (c.accent_soft, c.accent_soft, c.accent),
    }[pill.state]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    style = Qt.PenStyle.DashLine if pill.state == "proposed" else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(line), 1, style))
    painter.setBrush(QColor(fill))
    radius = 6 if pill.colour else rect.height() / 2
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    inner = rect.adjusted(8 if small else 11, 0, -8 if small else -11, 0)
    if pill.colour:
        painter.setPen(QColor(fill))
        painter.setBrush(pill.colour)
        painter.drawRoundedRect(QRectF(inner.left() - 1, inner.center().y() - 6, 12, 12), 3, 3)
        inner.setLeft(inner.left() + _DOT_WIDTH)
    if pill.key:
        cap = QRectF(inner.right() - 14, inner.center().y() - 8, 17, 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.mix(fill, ink, 0.12))
        painter.drawRoundedRect(cap, 4, 4)
        cap_font = QFont(font)
        cap_font.setPixelSize(11)
        painter.setFont(cap_font)
        painter.setPen(theme.mix(fill, ink, 0.8))
        painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, pill.key.upper())
        inner.setRight(inner.right() - _KEY_WIDTH)
    painter.setFont(_font(font, pill, small))
    painter.setPen(QColor(ink))
    text = painter.fontMetrics().elidedText(pill.text, Qt.TextElideMode.ElideMiddle, int(inner.width()) + 1)
    painter.drawText(inner, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, text)


class PillList(QListWidget):
    """Pills that wrap. With `lines`, the list is as tall as its content, up to that many lines."""

    picked = Signal(object)

    def __init__(self, name: str, lines: int = 0) -> None:
        super().__init__()
        self.pills: list[Pill] = []
        self.mark_current = False  # ring the current pill though the focus is elsewhere
        self._lines = lines
        self.setAccessibleName(name)
        self.setProperty("look", "bare")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(18)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseTracking(True)
        self.setMinimumHeight(_LINE + 2)
        self.setItemDelegate(_PillDelegate(self))
        self.clicked.connect(self._pick)

    def set_pills(self, pills: list[Pill]) -> None:
        if pills == self.pills:
            return
        self.clear()
        self.pills = pills
        for pill in pills:
            self._describe(QListWidgetItem(self), pill)
        self.fit()

    def replace_pill(self, row: int, pill: Pill) -> None:
        self.pills[row] = pill
        self._describe(self.item(row), pill)

    def _describe(self, item: QListWidgetItem, pill: Pill) -> None:
        item.setText(pill.text)
        item.setSizeHint(pill_size(pill, self.font()) + QSize(6, 6))
        item.setToolTip(tooltip(pill.tip))

    def fit(self) -> None:
        if self._lines:
            self.doItemsLayout()
            needed, most = self.contentsSize().height(), _LINE * self._lines
            policies = Qt.ScrollBarPolicy
            self.setVerticalScrollBarPolicy(
                policies.ScrollBarAsNeeded if needed > most + 2 else policies.ScrollBarAlwaysOff
            )
            self.setFixedHeight(max(_LINE, min(needed, most)) + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(self.pills[index.row()])


class _PillDelegate(QStyledItemDelegate):
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        view = self.parent()
        assert isinstance(view, PillList)
        rect = QRectF(option.rect).adjusted(2, 3, -4, -3)
        pill = view.pills[index.row()]
        painter.save()
        paint_pill(
            painter, rect, pill, view.font(), lit=bool(option.state & QStyle.StateFlag.State_MouseOver)
        )
        if index.row() == view.currentRow() and (view.mark_current or view.hasFocus()):
            radius = 7 if pill.colour else rect.height() / 2
            painter.setPen(QPen(QColor(theme.colours().accent), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect.adjusted(-1, -1, 1, 1), radius, radius)
        painter.restore()
