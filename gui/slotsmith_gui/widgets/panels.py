"""The blocks that pages are laid out from: rows, columns, cards, messages and empty states."""

from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from slotsmith.errors import SlotsmithError
from slotsmith_gui import theme
from slotsmith_gui.widgets.plain import Button, Text, no_mnemonic
from slotsmith_gui.workers import explain

Level = Literal["info", "success", "warning", "error"]
# None is a stretch; a pair is a part with its stretch factor.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
_Box = TypeVar("_Box", bound=QBoxLayout)


def row(*parts: Part, spacing: int = theme.S, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = theme.S, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def _filled(box: _Box, parts: tuple[Part, ...], spacing: int, margin: int) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def holding(layout: QLayout) -> QWidget:
    """A bare widget around a layout, so that it can be hidden or stacked."""
    widget = QWidget()
    widget.setProperty("look", "clear")
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holding(layout))
    return area


def table(name: str) -> QTableView:
    """A table of whole rows, as every page shows them. `name` is for screen readers."""
    view = QTableView()
    view.setAccessibleName(name)
    view.setShowGrid(False)
    view.setWordWrap(False)
    view.setTabKeyNavigation(False)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(36)
    view.horizontalHeader().setHighlightSections(False)
    view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    return view


class Glyph(QWidget):
    """An icon on its own."""

    def __init__(self, name: str, colour: str = "muted", size: int = 18) -> None:
        super().__init__()
        self.setFixedSize(QSize(size, size))
        self.set_icon(name, colour)

    def set_icon(self, name: str, colour: str) -> None:
        self._icon = theme.icon(name, colour)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


class Card(QFrame):
    """A raised panel. Add to `body`; with a title, `header` takes widgets at its right."""

    def __init__(self, title: str = "", *parts: Part) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.body = column(*parts, spacing=theme.M, margin=theme.L)
        self.setLayout(self.body)
        if title:
            self.header = row(Text(title, "heading"), None)
            self.body.insertLayout(0, self.header)
            self.setAccessibleName(title)


class Message(QFrame):
    """A note beside its cause, hidden until there is something to say. It may offer one action."""

    def __init__(self, *, closable: bool = True) -> None:
        super().__init__()
        self.level: Level = "info"
        self._on_action: Callable[[], object] | None = None
        self._glyph = Glyph("info")
        self._text = Text(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.action = Button("", self._act, look="link")
        self.action.hide()
        layout = row(self._glyph, (self._text, 1), self.action)
        if closable:
            layout.addWidget(Button("", self.clear, look="link", icon="x", tip=self.tr("Dismiss")))
        layout.setContentsMargins(theme.M, theme.S, theme.S, theme.S)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def text(self) -> str:
        return self._text.text()

    def say(
        self,
        text: str,
        level: Level = "info",
        action: str = "",
        on_action: Callable[[], object] | None = None,
    ) -> None:
        icons = {"info": "info", "success": "check-circle", "warning": "warning", "error": "warning-circle"}
        self.level, self._on_action = level, on_action
        self._glyph.set_icon(icons[level], "accent" if level == "info" else level)
        self._text.setText(text)
        self.setAccessibleName(text)
        self.action.setText(no_mnemonic(action))
        self.action.setVisible(bool(action))
        theme.set_style(self, f"{level}-box")
        self.show()

    def show_error(self, error: BaseException) -> None:
        details = "" if isinstance(error, SlotsmithError) else self.tr("Details…")
        self.say(explain(error), "error", details, lambda: self._show_details(error))

    def _show_details(self, error: BaseException) -> None:
        from slotsmith_gui.desktop.error_dialog import ErrorDialog  # it is made of this module's parts

        ErrorDialog(self.window(), error).open()

    def clear(self) -> None:
        self._text.clear()
        self.hide()

    def _act(self) -> None:
        if self._on_action:
            self._on_action()


class EmptyState(QWidget):
    """What a page shows when it has nothing: why, and what to do next."""

    def __init__(self, icon: str, title: str, hint: str = "", *buttons: QWidget) -> None:
        super().__init__()
        self.title, self.hint = Text(title, "heading", wrap=True), Text(hint, "muted", wrap=True)
        for label in (self.title, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        glyph = row(None, Glyph(icon, "faint", 44), None)
        words = holding(column(self.title, self.hint))
        words.setMaximumWidth(440)
        middle = row(None, (words, 20), None)
        actions = row(None, *buttons, None)
        self.setLayout(column(None, glyph, middle, actions, None, spacing=theme.M, margin=theme.L))

    def say(self, title: str, hint: str = "") -> None:
        self.title.setText(title)
        self.hint.setText(hint)
