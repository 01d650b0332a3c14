"""The utterance as something to select in and to pull chips around on."""

from bisect import bisect_left, bisect_right

import regex
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QApplication

from slotsmith.text.units import UNSPACED, Span, units
from slotsmith_gui import theme
from slotsmith_gui.draft import trimmed
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.widgets.chips_view import ChipsView
from slotsmith_gui.widgets.plain import ENTER_KEYS

_GRAPHEME = regex.compile(r"(?=\S)\X")
_SPACED = rf"[[\p{{L}}\p{{N}}\p{{M}}]--{UNSPACED.pattern}]"
# What a double click takes: "7:30" and "o'clock" whole, and in Japanese a run of one script.
_WORD = regex.compile(
    rf"{_SPACED}+(?:[.:'’/@_-]{_SPACED}+)*|[\p{{Katakana}}ーｰﾞﾟ\p{{M}}]+|\p{{Hangul}}+"
    r"|(?<!\p{Han})\p{Han}{2,4}(?!\p{Han})",
    regex.VERSION1,
)
_GRIP = 6
Key, Modifier = Qt.Key, Qt.KeyboardModifier


class SlotCanvas(ChipsView):
    """Selections snap to units, the pieces that a model can tag; with Alt, to single characters.

    A selection that covers exactly one chip means that chip. The canvas changes no slot itself.
    """

    MARGIN = theme.S

    selected = Signal()
    resize_asked = Signal(object, object)  # the chip's span, and its new span
    remove_asked = Signal()
    typed = Signal(str)
    submitted = Signal()
    escaped = Signal()

    def __init__(self, labels: LabelSet, size: int) -> None:
        super().__init__(labels, size)
        self.selection: Span | None = None
        self._anchor: Span = (0, 0)  # the piece that a selection grows from
        self._pressed: QPointF | None = None
        self._pulled: tuple[Span, bool] | None = None  # a chip, and whether by its end
        self._pieces_of: tuple[str, bool, list[Span]] = ("", False, [])
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def select(self, span: Span | None, *, anchor: Span | None = None) -> None:
        self.selection = trimmed(self.text, *span) if span and self._chip(span) is None else span
        self._anchor = anchor or span or self._anchor
        self.update()
        self.selected.emit()

    def rewind(self) -> None:
        self._pressed = self._pulled = None
        self.select(None, anchor=(0, 0))

    def selection_rect(self) -> QRectF | None:
        """Around the end of the selection that moved last, in the widget's coordinates."""
        rects = self.chip_layout().rects(*self.selection) if self.selection else []
        if not self.selection or not rects:
            return None
        return rects[0 if self.selection[0] < self._anchor[0] else -1].translated(self.MARGIN, self.MARGIN)

    def _spans(self) -> list[Span]:
        return [(chip.slot.start, chip.slot.end) for chip in self.chips]

    def _chip(self, span: Span | None) -> int | None:
        spans = self._spans()
        return spans.index(span) if span in spans else None

    def _pieces(self, modifiers: Qt.KeyboardModifier) -> list[Span]:
        fine = bool(modifiers & Modifier.AltModifier)
        if self._pieces_of[:2] != (self.text, fine):
            pieces = [match.span() for match in _GRAPHEME.finditer(self.text)] if fine else units(self.text)
            self._pieces_of = (self.text, fine, pieces)
        return self._pieces_of[2]

    def _snapped(self, start: int, end: int, modifiers: Qt.KeyboardModifier) -> Span | None:
        pieces = self._pieces(modifiers)
        first = bisect_right(pieces, start, key=lambda piece: piece[1])
        last = bisect_left(pieces, end, key=lambda piece: piece[0]) - 1
        return (pieces[first][0], pieces[last][1]) if first <= last else None

    def _resized(self, span: Span, by_end: bool, piece: Span) -> Span:
        """`span` with one edge moved to take in `piece`. It stops at its neighbours and never vanishes."""
        others = [other for other in self._spans() if other != span]
        floor = max((end for _, end in others if end <= span[0]), default=0)
        ceiling = min((start for start, _ in others if start >= span[1]), default=len(self.text))
        start, end = (span[0], min(piece[1], ceiling)) if by_end else (max(piece[0], floor), span[1])
        return (start < end and trimmed(self.text, start, end)) or self.selection or span

    def draw(self, painter: QPainter, area: QRectF) -> None:
        layout, chip = self.chip_layout(), self._chip(self.selection)
        layout.paint(painter, area, self.selection if chip is None else None)
        if chip is not None:
            colours = theme.colours()
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for rect in layout.chip_rects(chip):
                painter.drawRoundedRect(rect.adjusted(-1, -1, 1, 1), 7, 7)
            painter.setBrush(QColor(colours.surface))
            for point in layout.handles(chip):
                painter.drawRoundedRect(QRectF(point.x() - 3, point.y() - 8, 6, 16), 3, 3)

    def _point(self, event: QMouseEvent) -> QPointF:
        return event.position() - QPointF(self.MARGIN, self.MARGIN)

    def _grip_at(self, point: QPointF) -> tuple[Span, bool] | None:
        layout = self.chip_layout()
        for chip in (self._chip(self.selection), layout.chip_at(point)):
            if chip is not None:
                for by_end, edge in enumerate(layout.handles(chip)):
                    if (
                        abs(edge.x() - point.x()) <= _GRIP
                        and abs(edge.y() - point.y()) < layout.line_height / 2
                    ):
                        return self._spans()[chip], bool(by_end)
        return None

    def _piece_at(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> Span | None:
        index = self.chip_layout().char_at(point)
        return self._snapped(index, index + 1, modifiers)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self.text:
            return
        point, layout = self._point(event), self.chip_layout()
        piece = self._piece_at(point, event.modifiers())
        if event.modifiers() & Modifier.ShiftModifier and self.selection and piece:
            self._extend_to(piece)
            return
        self._pressed, self._pulled = point, self._grip_at(point)
        if self._pulled:
            self.select(self._pulled[0])
        elif (chip := layout.chip_at(point)) is not None:
            self.select(self._spans()[chip])
        else:
            self.select(piece if piece and any(r.contains(point) for r in layout.rects(*piece)) else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.text:
            return
        point, layout, shapes = self._point(event), self.chip_layout(), Qt.CursorShape
        if self._pressed is None:
            over = shapes.IBeamCursor if layout.chip_at(point) is None else shapes.PointingHandCursor
            self.setCursor(shapes.SizeHorCursor if self._grip_at(point) else over)
        elif (point - self._pressed).manhattanLength() < _GRIP:
            return
        elif self._pulled:
            # Only the selection follows the mouse. Moving the chip would move the text under it.
            if piece := self._piece_at(point, event.modifiers()):
                self.select(self._resized(*self._pulled, piece))
        else:
            if layout.mixed_direction:  # where directions meet, a gap between characters has two offsets
                start, end = sorted((layout.char_at(self._pressed), layout.char_at(point)))
                end += 1
            else:
                start, end = sorted((layout.caret_at(self._pressed), layout.caret_at(point)))
            if span := self._snapped(start, end, event.modifiers()):
                self.select(span, anchor=self._piece_at(self._pressed, event.modifiers()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pulled, self._pressed, self._pulled = self._pulled, None, None
        if pulled and self.selection and self.selection != pulled[0]:
            self.resize_asked.emit(pulled[0], self.selection)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.text and self.chip_layout().chip_at(self._point(event)) is None:
            index = self.chip_layout().char_at(self._point(event))
            floor = max((end for _, end in self._spans() if end <= index), default=0)
            ceiling = min((start for start, _ in self._spans() if start > index), default=len(self.text))
            words = (match.span() for match in _WORD.finditer(self.text, floor, ceiling))
            start, end = next((word for word in words if word[0] <= index < word[1]), (index, index + 1))
            self.select(self._snapped(start, end, Modifier.AltModifier))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), event.modifiers()
        if key in (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End):
            if self.text:
                self._navigate(key, modifiers)
        elif key in ENTER_KEYS:
            # A key held down must not confirm rows that nobody saw.
            if not event.isAutoRepeat():
                self.submitted.emit()
        elif key == Key.Key_Escape and self.selection:
            self.select(None)
        elif key == Key.Key_Escape:
            self.escaped.emit()
            event.ignore()
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self.remove_asked.emit()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.select((0, len(self.text)))
        elif event.matches(QKeySequence.StandardKey.Copy):
            QApplication.clipboard().setText(self.text[slice(*self.selection or (None,))])
        elif event.text() and event.text().isprintable() and not modifiers & Modifier.ControlModifier:
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _navigate(self, key: int, modifiers: Qt.KeyboardModifier) -> None:
        pieces, layout, span = self._pieces(modifiers), self.chip_layout(), self.selection
        if not pieces:
            return
        extend = bool(modifiers & Modifier.ShiftModifier) and span is not None
        forward = (key == Key.Key_Right) != layout.right_to_left
        on_chip = self._chip(span) is not None and span == self._anchor
        piece: Span | None
        if key in (Key.Key_Home, Key.Key_End):
            piece = pieces[0 if key == Key.Key_Home else -1]
        elif key in (Key.Key_Up, Key.Key_Down):
            rect = self.selection_rect()
            rise = QPointF(
                -self.MARGIN, (1 if key == Key.Key_Down else -1) * layout.line_height - self.MARGIN
            )
            index = layout.char_at(rect.center() + rise) if rect else 0
            piece = next((piece for piece in pieces if piece[1] > index), pieces[-1])
        elif span and extend:
            by_end = not modifiers & Modifier.ControlModifier if on_chip else span[0] >= self._anchor[0]
            if by_end and not on_chip and not forward and span == self._anchor:
                by_end = False
            edge = span[1] - 1 if by_end else span[0]
            piece = _beside(pieces, self._snapped(edge, edge + 1, modifiers) or (edge, edge + 1), forward)
            if on_chip and piece:
                self.resize_asked.emit(span, self._resized(span, by_end, piece))
                return
        else:
            piece = _beside(pieces, span or self._anchor, forward)
            if piece is None and span is None:
                piece = pieces[0 if forward else -1]
        if piece and extend:
            self._extend_to(piece)
        elif piece:
            self.select(next((s for s in self._spans() if s[0] < piece[1] and piece[0] < s[1]), piece))

    def _extend_to(self, piece: Span) -> None:
        anchor = self._anchor
        self.select((min(anchor[0], piece[0]), max(anchor[1], piece[1])), anchor=anchor)


def _beside(pieces: list[Span], span: Span, forward: bool) -> Span | None:
    if forward:
        index = bisect_right(pieces, span[1], key=lambda piece: piece[1])
    else:
        index = bisect_left(pieces, span[0], key=lambda piece: piece[0]) - 1
    return pieces[index] if 0 <= index < len(pieces) else None
