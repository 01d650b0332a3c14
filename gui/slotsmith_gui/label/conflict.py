"""The versions of a row whose labels disagree."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.widgets.chips_view import ChipsView
from slotsmith_gui.widgets.panels import Glyph, column, holding, row, scrolling
from slotsmith_gui.widgets.pills import PillList, intent_pills
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_storage.records import Row, Version


class ConflictPanel(QFrame):
    chosen = Signal(object)  # a Version

    def __init__(self, labels: LabelSet) -> None:
        super().__init__()
        self._labels = labels
        self.buttons: list[Button] = []
        self.setProperty("look", "warning-box")
        self._list = scrolling(column())
        words = self.tr("This text was labelled in different ways. Pick one, or correct it below and save.")
        heading = row(Glyph("warning", "warning"), (Text(words, wrap=True), 1))
        self.setLayout(column(heading, self._list, margin=theme.M))
        self.hide()

    def show_versions(self, shown: Row, others: Sequence[Version]) -> None:
        own = Version(shown.utterance.intents, shown.utterance.slots, shown.author, self.tr("In the project"))
        self.buttons = []
        lines = [self._line(shown.utterance.text, version) for version in (own, *others)]
        # A button of the old list may be the very one whose click led here.
        self._list.takeWidget().deleteLater()
        self._list.setWidget(holding(column(*lines, None, spacing=theme.XS)))
        self._list.setFixedHeight(min(len(lines), 3) * 46)
        self.show()

    def _line(self, text: str, version: Version) -> QWidget:
        chips = ChipsView(self._labels, 15)
        chips.show_text(text, version.slots)
        intents = PillList(self.tr("Intents"), lines=2)
        intents.set_pills(intent_pills(version.intents))
        source = ElidedText(version.source or version.author or self.tr("Imported"), "caption")
        source.setFixedWidth(100)
        self.buttons.append(Button(self.tr("Use this"), partial(self.chosen.emit, version)))
        return holding(row(source, (chips, 2), (intents, 1), self.buttons[-1]))
