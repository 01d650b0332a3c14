"""Labels, buttons and fields in which a user's text stays text."""

import html
from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QMessageBox, QPushButton, QWidget

from slotsmith_gui import theme

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is rich text, so make it rich text that shows `text` as it is."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def no_mnemonic(text: str) -> str:
    """For a user's text on a button, a tab or a menu, where `&` would take a shortcut."""
    return text.replace("&", "&&")


class Text(QLabel):
    """A plain-text label. Looks: display, title, heading, muted, caption, badge, success, warning, error."""

    def __init__(self, text: str = "", look: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setProperty("look", look)


class ElidedText(Text):
    """One line that gives way when there is too little room."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, area.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment() | Qt.TextFlag.TextSingleLine, shown)


class Button(QPushButton):
    """Looks: primary, danger, quiet, link. With no `text`, give `tip`: it is also the accessible name."""

    def __init__(
        self,
        text: str = "",
        on_click: Callable[[], object] | None = None,
        *,
        look: str = "",
        icon: str = "",
        tip: str = "",
    ) -> None:
        super().__init__(no_mnemonic(text))
        self.setProperty("look", look)
        self.setAutoDefault(False)
        # A click leaves the keyboard where it was.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tooltip(tip))
        if not text:
            self.setAccessibleName(tip)
        if icon:
            self.setIcon(theme.icon(icon, {"primary": "on_fill", "danger": "error"}.get(look, "muted")))
        if on_click:
            self.clicked.connect(lambda: on_click())


class Field(QLineEdit):
    """A line edit whose Enter, Esc, Up and Down belong to the input method while that is composing."""

    submitted = Signal()
    escaped = Signal()
    stepped = Signal(int)

    def __init__(self, name: str, placeholder: str = "", *, icon: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder or name)
        self.setMaxLength(2**30)
        self.setAcceptDrops(False)  # a dropped file is for the window to import
        self.composing = False
        if icon:
            self.addAction(theme.icon(icon), QLineEdit.ActionPosition.LeadingPosition)

    def committed_text(self) -> str:
        """The text, with whatever the input method was still composing."""
        if self.composing:
            QApplication.inputMethod().commit()
        return self.text()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if self.composing:
                event.accept()
                return True
            # An empty field has no use for undo, so the window gets it.
            if not self.text() and any(map(event.matches, _HISTORY_KEYS)):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key not in (*ENTER_KEYS, Qt.Key.Key_Escape, Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
        elif self.composing:
            event.accept()
        elif key in ENTER_KEYS:
            self.submitted.emit()
        elif key == Qt.Key.Key_Escape:
            self.escaped.emit()
            event.ignore()  # a dialog around the field still closes
        else:
            self.stepped.emit(1 if key == Qt.Key.Key_Down else -1)


def ask(parent: QWidget, question: str, detail: str, *answers: str) -> int | None:
    """Put a question with one button an answer, and Cancel. Returns the answer's index, or None."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, QApplication.applicationDisplayName(), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    # Not as informative text: that ignores the text format on some platforms.
    box.setText(f"{question}\n\n{detail}")
    buttons = [box.addButton(no_mnemonic(answer), QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return next((index for index, button in enumerate(buttons) if button is clicked), None)


def confirm(parent: QWidget, question: str, detail: str, answer: str) -> bool:
    return ask(parent, question, detail, answer) is not None
