"""Filling a project and working its widgets as a person does."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from slotsmith import Utterance
from slotsmith_storage.edits import AddUtterance

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def add(workspace, *utterances):
    """Each is a text or an Utterance. Returns the rows' ids."""
    given = [Utterance(it) if isinstance(it, str) else it for it in utterances]
    return [workspace.apply(AddUtterance(utterance)).row_id for utterance in given]


def activate(widget):
    widget.show()
    widget.activateWindow()
    assert QTest.qWaitForWindowActive(widget)
    QApplication.processEvents()


def press(*keys):
    """Send keys such as "Shift+Right" to whatever has the focus."""
    for key in keys:
        QTest.keySequence(QApplication.focusWidget(), key)


def type_text(text):
    for char in text:
        QTest.sendKeyEvent(QTest.KeyAction.Click, QApplication.focusWidget(), Qt.Key.Key_unknown, char, PLAIN)


def point(canvas, index, across=0.5):
    """A place on the code point at `index`, `across` of the way from its left to its right."""
    QApplication.processEvents()
    rect = canvas.chip_layout().rects(index, index + 1)[0]
    return QPointF(
        rect.left() + rect.width() * across + canvas.MARGIN, rect.center().y() + canvas.MARGIN
    ).toPoint()


def drag(canvas, start, end, modifiers=PLAIN):
    QTest.mousePress(canvas, LEFT, modifiers, start)
    move = QMouseEvent(
        QEvent.Type.MouseMove, end, canvas.mapToGlobal(end), Qt.MouseButton.NoButton, LEFT, modifiers
    )
    QApplication.sendEvent(canvas, move)
    QTest.mouseRelease(canvas, LEFT, modifiers, end)


def select(canvas, start, end):
    """Drag over the code points [start, end) of a text that runs from left to right."""
    drag(canvas, point(canvas, start, 0.15), point(canvas, end - 1, 0.85))
