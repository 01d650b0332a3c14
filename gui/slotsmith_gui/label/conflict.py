"""The versions of a row whose labels disagree, above its editor."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.sharing.versions import SideBySide
from slotsmith_gui.widgets.panels import Glyph, column, row
from slotsmith_gui.widgets.plain import Button, Text
from slotsmith_storage.records import Row, Version

# Letters and digits are the editor's.
_KEYS = ("F6", "F7", "F8", "F9")
_TALLEST = 190


class ConflictPanel(QFrame):
    def __init__(self, labels: LabelSet) -> None:
        super().__init__()
        self.setProperty("look", "warning-box")
        self.versions = SideBySide(labels, _KEYS, 15)
        self.chosen = self.versions.chosen
        words = self.tr("This text was labelled in different ways. Pick one, or correct it below and save.")
        heading = row(Glyph("warning", "warning"), (Text(words, wrap=True), 1))
        self.setLayout(column(heading, self.versions, margin=theme.M))
        self.hide()

    @property
    def buttons(self) -> list[Button]:
        return self.versions.buttons

    def show_versions(self, shown: Row, others: Sequence[Version]) -> None:
        self.versions.show_versions(shown, others)
        self.show()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.versions.setFixedHeight(max(0, min(self.versions.needed_height(), _TALLEST)))
