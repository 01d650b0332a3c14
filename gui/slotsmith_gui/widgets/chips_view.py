"""Chips to look at: as a widget, and in the cells of a table."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from slotsmith.utterance import Prediction, Slot, Utterance
from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.widgets.chips import Chip, ChipLayout, chips_for, spoken
from slotsmith_gui.widgets.pills import Pill, intent_pills, paint_pill, pill_size

Index = QModelIndex | QPersistentModelIndex

# A model answers this role with an Utterance or a Prediction, which is drawn solid,
UTTERANCE_ROLE = Qt.ItemDataRole.UserRole + 1
# and may answer this one with another, which is drawn as a proposal where the first leaves room.
PROPOSAL_ROLE = Qt.ItemDataRole.UserRole + 2
_CELL_CHARACTERS = 300
_PASSAGE, _LEAD = 80, 10


class ChipsView(QWidget):
    """A wrapping, read-only text with chips. `size` is the text's height in pixels."""

    MARGIN = theme.XS

    def __init__(self, labels: LabelSet, size: int = 16) -> None:
        super().__init__()
        self.labels = labels
        self.text = ""
        self.chips: list[Chip] = []
        self._size = size
        self._layouts: dict[int, ChipLayout] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(self.tr("Utterance"))
        labels.changed.connect(self._recolour)

    def show_text(
        self, text: str, slots: Sequence[Slot] | None = None, proposed: Sequence[Slot] = ()
    ) -> None:
        chips = chips_for(self.labels, slots, proposed)
        if (text, chips) != (self.text, self.chips):
            self.text, self.chips = text, chips
            self._layouts.clear()
            self.setAccessibleDescription(spoken(text, chips))
            self.updateGeometry()
            self.update()

    def _recolour(self) -> None:
        self.chips = [replace(chip, colour=self.labels.colour(chip.slot.label)) for chip in self.chips]
        self._layouts.clear()
        self.update()

    def chip_layout(self, width: int | None = None) -> ChipLayout:
        """Its origin lies `MARGIN` inside the widget."""
        width = self.width() if width is None else width
        if width not in self._layouts:
            # Layouts ask about a few widths by turns; a window being resized asks about hundreds.
            if len(self._layouts) > 4:
                self._layouts.clear()
            font = QFont(self.font())
            length = len(self.text)
            font.setPixelSize(min(self._size, self._size if length < 140 else 20 if length < 500 else 16))
            self._layouts[width] = ChipLayout(self.text, self.chips, font, width - 2 * self.MARGIN)
        return self._layouts[width]

    def heightForWidth(self, width: int) -> int:
        return self.chip_layout(width).height + 2 * self.MARGIN

    def sizeHint(self) -> QSize:
        return QSize(200, 2 * self._size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(self.MARGIN, self.MARGIN)
            self.draw(painter, QRectF(event.rect()).translated(-self.MARGIN, -self.MARGIN))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self.chip_layout().paint(painter, area)


class _CellDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        record = index.data(UTTERANCE_ROLE)
        if record is None:
            super().paint(painter, option, index)
            return
        option.widget.style().drawControl(
            QStyle.ControlElement.CE_ItemViewItem, option, painter, option.widget
        )
        area = QRectF(option.rect).adjusted(theme.S + 1, 0, -theme.S, 0)
        painter.save()
        painter.setClipRect(option.rect, Qt.ClipOperation.IntersectClip)
        self.draw(painter, area, option.font, record, index.data(PROPOSAL_ROLE))
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, 36)

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        font: QFont,
        record: Utterance | Prediction,
        proposal: Utterance | Prediction | None,
    ) -> None:
        raise NotImplementedError


def from_the_answer(record: Utterance | Prediction, chips: list[Chip]) -> tuple[str, list[Chip]]:
    """A passage from just before its answer, since all its questions would look alike from its start."""
    first = min((chip.slot.start for chip in chips), default=0)
    if not record.question or len(record.text) <= _PASSAGE or first <= 2 * _LEAD:
        return record.text, chips
    cut = first - _LEAD
    cut = record.text.find(" ", cut, first) + 1 or cut
    by = cut - 1
    moved = [replace(c, slot=replace(c.slot, start=c.slot.start - by, end=c.slot.end - by)) for c in chips]
    return "…" + record.text[cut:], moved


class ChipsDelegate(_CellDelegate):
    """Draws the text and slots of `UTTERANCE_ROLE` on one line."""

    def __init__(self, labels: LabelSet, parent: QWidget) -> None:
        super().__init__(parent)
        self._labels = labels

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        font: QFont,
        record: Utterance | Prediction,
        proposal: Utterance | Prediction | None,
    ) -> None:
        proposed = (proposal.slots or ()) if proposal else ()
        whole, chips = from_the_answer(record, chips_for(self._labels, record.slots, proposed))
        text = whole[:_CELL_CHARACTERS]
        chips = [chip for chip in chips if chip.slot.end <= len(text)]
        layout = ChipLayout(text, chips, font, area.width() - theme.M, one_line=True)
        painter.translate(area.left(), round(area.center().y() - layout.height / 2))
        layout.paint(painter)
        if layout.clipped or len(text) < len(whole):
            painter.setFont(font)
            painter.setPen(QColor(theme.colours().muted))
            dots = QRectF(layout.first_line_width + 2, 0, theme.L, layout.height)
            painter.drawText(dots, Qt.AlignmentFlag.AlignVCenter, "…")


class IntentsDelegate(_CellDelegate):
    """Draws the intents of `UTTERANCE_ROLE` as pills, and "+3" for those that do not fit."""

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        font: QFont,
        record: Utterance | Prediction,
        proposal: Utterance | Prediction | None,
    ) -> None:
        pills = intent_pills(record.intents, proposal.intents if proposal else None)
        left = area.left()
        for number, pill in enumerate(pills):
            rest = len(pills) - number - 1
            room = area.right() - left - (40 if rest else 0)
            size = pill_size(pill, font, small=True)
            last = number > 0 and size.width() > room
            if last:
                pill = Pill("", f"+{rest + 1}")
                size = pill_size(pill, font, small=True)
            width = size.width() if last else min(size.width(), room)
            top = round(area.center().y() - size.height() / 2)
            paint_pill(painter, QRectF(left, top, width, size.height()), pill, font, small=True)
            if last:
                break
            left += width + theme.XS
