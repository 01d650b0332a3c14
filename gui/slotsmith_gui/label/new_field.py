"""The field in which a new utterance is typed."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from slotsmith_gui.widgets.plain import Field


class NewUtteranceField(Field):
    """Several pasted lines, or a file, are not one utterance. They are left to the window to import."""

    def event(self, event: QEvent) -> bool:
        claims = event.type() == QEvent.Type.ShortcutOverride
        if claims and isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste):
            data = QApplication.clipboard().mimeData()
            if data is not None and (
                "\n" in data.text().strip() or any(url.isLocalFile() for url in data.urls())
            ):
                return False
        return super().event(event)
