"""Editing an utterance's text without touching the parts that were not edited."""

from os.path import commonprefix

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from slotsmith_gui.widgets.plain import ENTER_KEYS

# Qt would fold CRLF into one character and drop a byte order mark, shifting every later offset.
_STAND_INS = {ord("\r"): "␍", 0xFEFF: "\u2060"}
_TYPED_BREAKS = {0x2028: "\n", 0x2029: "\n"}


class TextBox(QPlainTextEdit):
    """Reports each change as a splice in code points. Enter submits; Shift+Enter breaks the line."""

    spliced = Signal(int, int, str)
    submitted = Signal()
    escaped = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("look", "large")
        self.setTabChangesFocus(True)
        self.setFixedHeight(92)
        self._composing = False
        self._shown = ""
        self.textChanged.connect(self._report)

    def load(self, text: str) -> None:
        self.blockSignals(True)
        self.setPlainText(text.translate(_STAND_INS))
        self.blockSignals(False)
        self._shown = self.document().toRawText()
        self.moveCursor(QTextCursor.MoveOperation.End)

    def commit(self) -> None:
        if self._composing:
            QApplication.inputMethod().commit()

    def _report(self) -> None:
        old, new = self._shown, self.document().toRawText()
        self._shown = new
        if old == new:
            return
        # The cursor stands at the end of what was typed, which says which of two equal letters is the new one.
        rest = self.textCursor()
        rest.clearSelection()
        rest.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        tail = min(len(commonprefix([old[::-1], new[::-1]])), len(rest.selectedText()))
        old, new = old[: len(old) - tail], new[: len(new) - tail]
        head = len(commonprefix([old, new]))
        self.spliced.emit(head, len(old), new[head:].translate(_TYPED_BREAKS))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if not enter and event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif not self._composing:
            (self.submitted if enter else self.escaped).emit()
