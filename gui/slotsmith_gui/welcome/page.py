"""What the window shows with no project open."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from slotsmith_gui import theme
from slotsmith_gui.samples import SAMPLES
from slotsmith_gui.widgets.panels import Glyph, column, holding, row, scrolling
from slotsmith_gui.widgets.plain import Button, ElidedText, Text


class Tile(Button):
    """A large button with an icon, a title and a line or two below it."""

    def __init__(self, icon: str, title: str, detail: Text, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, look="tile")
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail.text())
        words = column(ElidedText(title, "heading"), detail, None, spacing=2)
        self._box = row(column(Glyph(icon, "accent", 26), None), (words, 1), spacing=theme.M, margin=theme.L)
        self.setLayout(self._box)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return QSize(200, self._box.totalHeightForWidth(260) if self._box.hasHeightForWidth() else 72)


class WelcomePage(QWidget):
    new_asked = Signal()
    open_asked = Signal()
    import_asked = Signal()
    recent_asked = Signal(object)  # a Path
    sample_asked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        starts = [
            Tile(icon, title, Text(detail, "muted", wrap=True), signal.emit)
            for icon, title, detail, signal in (
                (
                    "file-arrow-down",
                    self.tr("Start from a file"),
                    self.tr("A log, a spreadsheet or another tool's export"),
                    self.import_asked,
                ),
                (
                    "plus-circle",
                    self.tr("New project"),
                    self.tr("Begin empty, and type or paste utterances"),
                    self.new_asked,
                ),
                (
                    "folder-open",
                    self.tr("Open a project"),
                    self.tr("Go on with a .slotsmith file"),
                    self.open_asked,
                ),
            )
        ]
        self.samples = [
            Tile(
                "sparkle",
                it.title,
                Text(QCoreApplication.translate("samples", str(it.description)), "muted", wrap=True),
                partial(self.sample_asked.emit, it),
            )
            for it in SAMPLES
        ]
        self.recent: list[Button] = []
        self._recent_list = column(spacing=0)
        self._recent = holding(column(Text(self.tr("Recent"), "heading"), self._recent_list))
        pitch = self.tr("Label utterances, train an intent and slot model, and try it. All on this computer.")
        name = row(Glyph("tag", "accent", 38), Text("Slotsmith", "display"), None, spacing=theme.M)
        drop = Text(self.tr("Or drop a data file anywhere on this window, or paste lines of text."), "muted")
        content = holding(
            column(
                column(name, Text(pitch, "muted", wrap=True)),
                column(row(*((tile, 1) for tile in starts), spacing=theme.M), drop, spacing=theme.M),
                column(
                    Text(self.tr("Try a sample"), "heading"),
                    row(*((tile, 1) for tile in self.samples), spacing=theme.M),
                ),
                self._recent,
                spacing=theme.XL + theme.S,
            )
        )
        content.setMaximumWidth(860)
        self.setLayout(
            column(scrolling(column(None, row(None, (content, 100), None), None, margin=theme.XL)))
        )

    def show_recent(self, projects: Sequence[Path]) -> None:
        for button in self.recent:
            button.hide()
            button.deleteLater()
        self.recent = []
        for path in projects:
            button = Button("", partial(self.recent_asked.emit, path), look="quiet")
            button.setAccessibleName(path.stem)
            place = ElidedText(str(path.parent), "caption")
            place.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            button.setLayout(row(Glyph("file-text"), Text(path.stem), (place, 1), margin=theme.S))
            self._recent_list.addWidget(button)
            self.recent.append(button)
        self._recent.setVisible(bool(projects))
