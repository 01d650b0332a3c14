"""Text with its slots drawn as chips.

This is the one place where offsets meet Qt's UTF-16 positions. Everything outside speaks code points.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from unicodedata import bidirectional

import regex
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QPen,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from slotsmith.utterance import Slot
from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet

_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_MARKS = {"L": "\u200e", "R": "\u200f", "AL": "\u061c"}
_GAP = "\u00a0"  # widened to make room for a chip's padding or name; no line breaks beside it
_BREAKS = "\n\r\x0b\x0c\x85\u2028\u2029"
_CONTROLS = dict.fromkeys(range(32), "\ufffd") | {ord("\t"): " "}
# One character for one, so that no offset moves.
_AS_LINES = _CONTROLS | dict.fromkeys(map(ord, _BREAKS), "\u2028")
_AS_ONE_LINE = _CONTROLS | dict.fromkeys(map(ord, _BREAKS), " ")
_LONGEST_NAME = 32


@dataclass(frozen=True, slots=True)
class Chip:
    slot: Slot
    colour: QColor
    proposed: bool = False

    @property
    def name(self) -> str:
        name = slot_name(self.slot)
        if len(name) > _LONGEST_NAME:
            name = name[: _LONGEST_NAME - 1] + "…"
        return f"{name}?" if self.proposed else name


def slot_name(slot: Slot) -> str:
    return f"{slot.label} · {slot.role}" if slot.role else slot.label


def chips_for(labels: LabelSet, slots: Iterable[Slot] | None, proposed: Iterable[Slot] = ()) -> list[Chip]:
    """In text order. A proposal that touches a label is left out."""
    real = list(slots or ())
    chips = [Chip(slot, labels.colour(slot.label)) for slot in real]
    for slot in proposed:
        if not any(slot.start < other.end and other.start < slot.end for other in real):
            chips.append(Chip(slot, labels.colour(slot.label), proposed=True))
    return sorted(chips, key=lambda chip: chip.slot.start)


def spoken(text: str, chips: Iterable[Chip]) -> str:
    """The same content in words, for screen readers and tooltips."""
    return "\n".join([text, *(f"{chip.name}: {text[chip.slot.start : chip.slot.end]}" for chip in chips)])


class ChipLayout:
    """Lays out one text at one width. With `one_line`, what does not fit is cut and `clipped` is set."""

    def __init__(
        self, text: str, chips: Sequence[Chip], font: QFont, width: float, *, one_line: bool = False
    ) -> None:
        self.text, self.chips = text, chips
        self.mixed_direction = bool(_RIGHT_TO_LEFT.search(text))
        self.right_to_left = self.mixed_direction and _first_direction(text) != "L"
        size = QFontInfo(font).pixelSize()
        self._pad = max(3.0, size * 0.2)
        self._chip_height = round(size * 1.5)
        self.line_height = self._chip_height + (0 if one_line else max(4, round(size * 0.36)))
        self._name_font = QFont(font)
        self._name_font.setPixelSize(max(10, round(size * 0.52)))
        self._name_font.setWeight(QFont.Weight.DemiBold)
        self._layout = self._shape(font, _AS_ONE_LINE if one_line else _AS_LINES)
        self._break_lines(font, width, one_line)
        self.height = len(self._lines) * self.line_height

    def _shape(self, font: QFont, substitutes: dict[int, str]) -> QTextLayout:
        shown = self.text.replace("\r\n", "\u200b\n").translate(substitutes)
        steps = [1 + (char > "\uffff") for char in shown]
        self._sizes = steps.copy()
        steps.insert(0, 0)
        pieces, gaps, done = [], [], 0
        names, natural = QFontMetricsF(self._name_font), QFontMetricsF(font).horizontalAdvance(_GAP)
        for chip in self.chips:
            start, end = chip.slot.start, chip.slot.end
            # A gap takes its direction from its neighbours. The mark keeps the name at the end of its own
            # chip, and a leading gap, which no mark can place without reordering the text, is left out.
            lead = "" if self.mixed_direction else _GAP
            tail = _GAP + (_MARKS[_first_direction(shown[:end][::-1])] if self.mixed_direction else "")
            pieces += [shown[done:start], lead, shown[start:end], tail]
            steps[start] += len(lead)
            steps[end] += len(tail)
            gaps.append((len(lead), names.horizontalAdvance(chip.name) + 3 * self._pad + 2))
            done = end
        self._starts = list(accumulate(steps))  # of each code point in the shown string
        layout = QTextLayout("".join([*pieces, shown[done:]]), font)
        ranges = []
        self._extents = []  # each chip's first position, and that of its name
        for chip, (lead_size, name_width) in zip(self.chips, gaps, strict=True):
            first, name_at = self._starts[chip.slot.start] - lead_size, self._after(chip.slot.end)
            self._extents.append((first, name_at))
            if lead_size:
                ranges.append(_widened(first, self._pad + 2 - natural))
            ranges.append(_widened(name_at, name_width - natural))
        layout.setFormats(ranges)
        return layout

    def _break_lines(self, font: QFont, width: float, one_line: bool) -> None:
        right = self.right_to_left and not one_line
        option = QTextOption(Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        directions = Qt.LayoutDirection
        option.setTextDirection(directions.RightToLeft if self.right_to_left else directions.LeftToRight)
        self._layout.setTextOption(option)
        self._layout.setCacheEnabled(True)
        # Fallback fonts differ in ascent, so lines are placed by baseline to keep one rhythm.
        baseline = (self.line_height + QFontMetricsF(font).capHeight()) / 2
        self._lines: list[QTextLine] = []
        self._layout.beginLayout()
        while not (one_line and self._lines) and (line := self._layout.createLine()).isValid():
            line.setLineWidth(max(width, 1))
            line.setPosition(
                QPointF(0, round(len(self._lines) * self.line_height + baseline) - line.ascent())
            )
            self._lines.append(line)
        self._layout.endLayout()
        self._line_starts = [line.textStart() for line in self._lines]
        self._shown_end = self._line_starts[-1] + self._lines[-1].textLength()
        self.clipped = self._shown_end < self._starts[-1]
        self.first_line_width = self._lines[0].naturalTextWidth()

    def _after(self, end: int) -> int:
        return self._starts[end - 1] + self._sizes[end - 1]

    def rects(self, start: int, end: int) -> list[QRectF]:
        """What the code points [start, end) cover: a rectangle for each line and run of one direction."""
        return self._rects(self._starts[start], self._after(end)) if start < end else []

    def chip_rects(self, index: int) -> list[QRectF]:
        first, name_at = self._extents[index]
        return self._rects(first, name_at + 1)

    def handles(self, index: int) -> tuple[QPointF, QPointF]:
        """The middle of a chip's first and last edge."""
        rects = self.chip_rects(index)
        first, last = rects[0], rects[-1]
        if self.mixed_direction and _first_direction(self.text[: self.chips[index].slot.end][::-1]) != "L":
            return QPointF(first.right(), first.center().y()), QPointF(last.left(), last.center().y())
        return QPointF(first.left(), first.center().y()), QPointF(last.right(), last.center().y())

    def _rects(self, first: int, last: int) -> list[QRectF]:
        found = []
        last = min(last, self._shown_end)
        for number in range(bisect_right(self._line_starts, first) - 1, len(self._lines)):
            line = self._lines[number]
            low, high = max(first, line.textStart()), min(last, line.textStart() + line.textLength())
            if low >= high:
                break
            if self.mixed_direction:
                boxes = [run.boundingRect() for run in line.glyphRuns(low, high - low)]
                spans = _joined([box.left(), box.right()] for box in boxes)
            else:
                spans = [[_x(line, low), _x(line, high)]]
            top = number * self.line_height + (self.line_height - self._chip_height) / 2
            found += [QRectF(left, top, right - left, self._chip_height) for left, right in spans]
        return found

    def _position_at(self, point: QPointF) -> tuple[QTextLine, int]:
        line = self._lines[max(0, min(len(self._lines) - 1, int(point.y() // self.line_height)))]
        position = line.xToCursor(point.x(), QTextLine.CursorPosition.CursorOnCharacter)
        return line, min(position, line.textStart() + max(0, line.textLength() - 1))

    def char_at(self, point: QPointF) -> int:
        """The code point under the point, or the nearest. A chip's name belongs to its last character."""
        position = self._position_at(point)[1]
        for chip, (first, _) in zip(self.chips, self._extents, strict=True):
            if first == position:
                return chip.slot.start
        return max(0, min(len(self.text), bisect_right(self._starts, position)) - 1)

    def caret_at(self, point: QPointF) -> int:
        """The nearest offset between two characters, in a text that runs from left to right."""
        index = self.char_at(point)
        return index + any(point.x() > rect.center().x() for rect in self.rects(index, index + 1))

    def chip_at(self, point: QPointF) -> int | None:
        index = self.char_at(point)
        for number, chip in enumerate(self.chips):
            if chip.slot.start <= index < chip.slot.end:
                return number if any(rect.contains(point) for rect in self.chip_rects(number)) else None
        return None

    def paint(
        self,
        painter: QPainter,
        area: QRectF | None = None,
        selection: tuple[int, int] | None = None,
        ink: str | None = None,
    ) -> None:
        """Draw at the painter's origin. `area` spares the lines outside it."""
        colours = theme.colours()
        top, bottom = (area.top(), area.bottom()) if area else (0, self.height)
        lines = self._lines[max(0, int(top // self.line_height)) : int(bottom // self.line_height) + 1]
        if not lines:
            return
        low, high = lines[0].textStart(), lines[-1].textStart() + lines[-1].textLength()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, (first, name_at) in enumerate(self._extents):
            if first < high and name_at >= low:
                self._paint_chip(painter, index)
        if selection:
            highlight = QColor(colours.fill)
            highlight.setAlpha(70)
            painter.setPen(QPen(QColor(colours.accent), 1))
            painter.setBrush(highlight)
            for rect in self.rects(*selection):
                painter.drawRoundedRect(rect.adjusted(-1, 0, 1, 0), 4, 4)
        painter.setPen(QColor(ink or colours.text))
        for line in lines:
            line.draw(painter, QPointF())

    def _paint_chip(self, painter: QPainter, index: int) -> None:
        chip, colours = self.chips[index], theme.colours()
        if chip.proposed:
            painter.setPen(QPen(theme.mix(chip.colour, colours.text, 0.15), 1.3, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        else:
            painter.setPen(QPen(theme.mix(colours.surface, chip.colour, 0.6), 1))
            painter.setBrush(theme.mix(colours.surface, chip.colour, 0.24))
        grow = 2 if self.mixed_direction else -1.5
        for rect in self.chip_rects(index):
            painter.drawRoundedRect(rect.adjusted(-grow, 0.5, grow, -0.5), self._pad + 1, self._pad + 1)
        font = QFont(self._name_font)
        font.setItalic(chip.proposed)
        painter.setFont(font)
        painter.setPen(QColor(colours.muted) if chip.proposed else theme.mix(chip.colour, colours.text, 0.6))
        name_at = self._extents[index][1]
        for rect in self._rects(name_at, name_at + 1):
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, chip.name)


def _first_direction(text: str) -> str:
    return next((kind for kind in map(bidirectional, text) if kind in _MARKS), "L")


def _widened(position: int, extra: float) -> QTextLayout.FormatRange:
    style = QTextCharFormat()
    style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
    style.setFontLetterSpacing(extra)
    span = QTextLayout.FormatRange()
    span.start, span.length, span.format = position, 1, style
    return span


def _x(line: QTextLine, position: int) -> float:
    x: float = line.cursorToX(position)[0]  # type: ignore[index]
    return x


def _joined(spans: Iterable[list[float]]) -> list[list[float]]:
    merged: list[list[float]] = []
    for left, right in sorted(spans):
        if merged and left <= merged[-1][1] + 1:
            merged[-1][1] = max(merged[-1][1], right)
        elif right > left:
            merged.append([left, right])
    return merged
