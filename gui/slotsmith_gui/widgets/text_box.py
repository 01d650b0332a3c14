"""Editing an utterance's text without touching the parts that were not edited."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from slotsmith_gui.widgets.plain import ENTER_KEYS

# Qt would fold CRLF into one character and drop a byte order mark, shifting every later offset.
_STAND_INS = {ord("\r"): "␍", 0xFEFF: "\u2060"}
_TYPED_BREAKS = {0x2028: "\n", 0x2029: "\n"}


class TextBox(QPlainTextEdit):
    """Only what was typed is taken from the widget. Enter submits; Shift+Enter breaks the line."""

    edited = Signal(object)  # a str, which Qt must not convert
    submitted = Signal()
    escaped = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("look", "large")
        self.setTabChangesFocus(True)
        self.setFixedHeight(76)
        self.setAcceptDrops(False)
        self._composing = False
        self._text = self._shown = ""
        self.textChanged.connect(self._report)

    def load(self, text: str) -> None:
        self.blockSignals(True)
        self.setPlainText(text.translate(_STAND_INS))
        self.blockSignals(False)
        self._text, self._shown = text, self.document().toRawText()
        self.moveCursor(QTextCursor.MoveOperation.End)

    def commit(self) -> None:
        if self._composing:
            QApplication.inputMethod().commit()

    def _report(self) -> None:
        old, new = self._shown, self.document().toRawText()
        self._shown = new
        if old == new:
            return
        head = _shared_start(old, new)
        tail = _shared_start(old[head:][::-1], new[head:][::-1])
        typed = new[head : len(new) - tail].translate(_TYPED_BREAKS)
        self._text = self._text[:head] + typed + self._text[len(old) - tail :]
        self.edited.emit(self._text)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if not enter and event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif not self._composing:
            (self.submitted if enter else self.escaped).emit()


def _shared_start(first: str, second: str) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))
