"""The frame of a small dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from slotsmith_gui import theme
from slotsmith_gui.widgets.panels import Part, column, row
from slotsmith_gui.widgets.plain import Button, Text


class Dialog(QDialog):
    """A title, the given parts, Cancel and one action. Show it with `open()`; it deletes itself."""

    def __init__(self, parent: QWidget, title: str, action: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.action = Button(action, self.accept, look="primary")
        self.cancel = Button(self.tr("Cancel"), self.reject)

    def lay_out(self, *parts: Part) -> None:
        title = Text(self.windowTitle(), "title", wrap=True)
        buttons = row(None, self.cancel, self.action)
        self.setLayout(column(title, *parts, buttons, spacing=theme.M, margin=theme.XL))
