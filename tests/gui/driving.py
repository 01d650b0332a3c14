"""Filling a project and working its widgets as a person does."""

import time

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from slotsmith import Utterance
from slotsmith_gui.workers import Worker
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


def compose(widget, preedit="", commit=""):
    """What an input method sends."""
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(widget, event)


def click_pill(pills, text):
    QApplication.processEvents()
    item = pills.item([pill.text for pill in pills.pills].index(text))
    pills.scrollToItem(item)
    QTest.mouseClick(pills.viewport(), LEFT, PLAIN, pills.visualItemRect(item).center())


def answering(button_text):
    """Click this button on the next question that is put. Returns a list that then holds the question."""
    asked = []

    def answer():
        box = QApplication.activeModalWidget()
        asked.append(box.text())
        next(button for button in box.buttons() if button.text().replace("&", "") == button_text).click()

    QTimer.singleShot(0, answer)
    return asked


def settle(owner):
    """Until no worker below `owner` has anything left to do."""
    deadline = time.monotonic() + 60
    QApplication.processEvents()
    while busy := [worker for worker in owner.findChildren(Worker) if worker.busy()]:
        assert time.monotonic() < deadline
        busy[0].settle(20)
        QApplication.processEvents()
