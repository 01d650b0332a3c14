"""The versions of a row side by side, with their differences marked."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from slotsmith.text.units import Span, units
from slotsmith.utterance import Slot, Utterance
from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.titles import one_line
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.chips import slot_name
from slotsmith_gui.widgets.chips_view import ChipsView
from slotsmith_gui.widgets.panels import Card, column, holding, row, scrolling
from slotsmith_gui.widgets.pills import PillList, intent_pills
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_storage.records import Row, Version
from slotsmith_storage.sharing.resolving import outcome

_NARROWEST = 250
_NAMED = 4
_PASSAGE = 120


def _described(utterance: Utterance, slot: Slot) -> tuple[object, ...]:
    return slot.kind, slot.value, utterance.text[slot.start : slot.end]


def _origin(version: Version) -> tuple[str | None, str | None]:
    """Any other source is a file's name, which is not translated."""
    return version.author, in_language(version.source) if version.source == "Pasted text" else version.source


def odd_slots(own: Utterance, others: Sequence[Utterance]) -> list[Slot]:
    """Those that some other version lacks. Where the text differs, a slot's place says nothing."""

    def has(other: Utterance, slot: Slot) -> bool:
        if other.text == own.text:
            return slot in (other.slots or ())
        return any(_described(other, each) == _described(own, slot) for each in other.slots or ())

    return [slot for slot in own.slots or () if not all(has(other, slot) for other in others)]


def odd_words(own: Utterance, others: Sequence[Utterance]) -> list[Span]:
    spans = units(own.text)
    words, odd = [own.text[start:end] for start, end in spans], set[Span]()
    for text in {other.text for other in others} - {own.text}:
        theirs = [text[start:end] for start, end in units(text)]
        for tag, first, last, *_ in SequenceMatcher(None, words, theirs).get_opcodes():
            if tag != "equal" and first < last:
                odd.add((spans[first][0], spans[last - 1][1]))
    return sorted(odd)


class _MarkedText(ChipsView):
    marks: Sequence[Span] = ()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.colours().error))
        for span in self.marks:
            for rect in self.chip_layout().rects(*span):
                painter.drawRoundedRect(QRectF(rect.left(), rect.bottom() + 1, rect.width(), 3), 1.5, 1.5)


class _VersionCard(Card):
    def __init__(
        self, labels: LabelSet, title: str, by: str, own: Utterance, others: Sequence[Utterance], size: int
    ) -> None:
        super().__init__()
        self.setMinimumWidth(_NARROWEST)
        self.setAccessibleName(title)
        slots, words = odd_slots(own, others), odd_words(own, others)
        self.text = _MarkedText(labels, size)
        self.text.show_text(own.text, own.slots)
        self.text.marks = [*words, *((slot.start, slot.end) for slot in slots)]
        self.intents = PillList(self.tr("Intents"), lines=2)
        pills = intent_pills(own.intents)
        odd = [p for p in pills if not all(p.name in (other.intents or [""]) for other in others)]
        for pill in pills:
            pill.state = "chosen" if pill in odd else "offered"
        self.intents.set_pills(pills)
        asks_otherwise = any(other.question != own.question for other in others)
        question = Text(
            own.question or self.tr("No question"), "error" if asks_otherwise else "muted", wrap=True
        )
        named = [pill.text for pill in odd]
        named += [f"{slot_name(s)}: {one_line(s.value or own.text[s.start : s.end], 30)}" for s in slots]
        named += [f"“{one_line(own.text[start:end], 30)}”" for start, end in words]
        listed = ", ".join(named[:_NAMED]) + ", …" * (len(named) > _NAMED)
        self.differences = Text(self.tr("Only here: {labels}").format(labels=listed), "caption", wrap=True)
        self.header = row(Text(title, "heading"), (ElidedText(by, "caption"), 1))
        self.body.setSpacing(theme.XS)
        self.body.setContentsMargins(theme.M, theme.S, theme.M, theme.S)
        self.body.addLayout(self.header)
        body: list[tuple[QWidget, object]] = [
            (self.text, True),
            (self.intents, pills),
            (self.differences, named),
        ]
        # Below a passage, the differences would be out of sight.
        for part, shown in (
            (question, own.question or asks_otherwise),
            *(reversed(body) if len(own.text) > _PASSAGE else body),
        ):
            self.body.addWidget(part)
            part.setVisible(bool(shown))
        self.body.addStretch(1)


class SideBySide(QWidget):
    """`keys` keep mine, take the first of theirs, and so on, while this is shown."""

    chosen = Signal(object)  # a Version

    def __init__(self, labels: LabelSet, keys: Sequence[str], size: int) -> None:
        super().__init__()
        self._labels, self._keys, self._size = labels, keys, size
        self.buttons: list[Button] = []
        self.cards: list[_VersionCard] = []
        self._area = scrolling(row())
        self.setLayout(column(self._area))
        for place, key in enumerate(keys):
            QShortcut(QKeySequence(key), self, partial(self._press, place)).setAutoRepeat(False)

    def show_versions(self, shown: Row, others: Sequence[Version]) -> None:
        own = shown.utterance
        # Several people may have given the same labels.
        alike: dict[Utterance, list[Version]] = {}
        for version in others:
            alike.setdefault(outcome(own, version), []).append(version)
        mine = Version(own.intents, own.slots, shown.author, None)
        sides = [(outcome(own, mine), [mine]), *alike.items()]
        self.buttons, self.cards = [], []
        for place, (utterance, versions) in enumerate(sides):
            title, verb = (
                (self.tr("Theirs"), self.tr("Take theirs"))
                if place
                else (self.tr("Mine"), self.tr("Keep mine"))
            )
            by = " · ".join(dict.fromkeys(part for it in versions for part in _origin(it) if part))
            rest = [other for at, (other, _) in enumerate(sides) if at != place]
            card = _VersionCard(self._labels, title, by, utterance, rest, self._size)
            key = f"  ({self._keys[place]})" if place < len(self._keys) else ""
            self.buttons.append(Button(verb + key, partial(self.chosen.emit, versions[0])))
            card.header.addWidget(self.buttons[-1])
            self.cards.append(card)
        # A button of the old cards may be the very one whose click led here.
        self._area.takeWidget().deleteLater()
        self._area.setWidget(holding(row(*((card, 1) for card in self.cards), spacing=theme.M)))

    def needed_height(self) -> int:
        cards, bar = self._area.widget(), self._area.horizontalScrollBar().sizeHint().height()
        assert cards is not None
        narrowest = cards.minimumSizeHint().width()
        return cards.heightForWidth(max(self.width(), narrowest)) + bar * (narrowest > self.width())

    def _press(self, place: int) -> None:
        if place < len(self.buttons):
            self.buttons[place].click()
