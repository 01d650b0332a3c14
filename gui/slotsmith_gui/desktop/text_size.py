"""Text size. Qt scales the text with everything around it, so nothing is cut off, but only from the start."""

import os
import sys
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from slotsmith_gui.desktop.restart_menu import RestartMenu
from slotsmith_gui.preferences import TEXT_SIZES

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow

_FACTOR = "QT_SCALE_FACTOR"


def scaled_application(percent: int) -> QApplication:
    """The size comes on top of the screen's own scale. A factor that the user has set for Qt comes first."""
    if _FACTOR in os.environ or percent == 100:
        return QApplication(sys.argv[:1])
    os.environ[_FACTOR] = str(percent / 100)
    application = QApplication(sys.argv[:1])
    # Programs that we start, the next Slotsmith among them, must not inherit it.
    del os.environ[_FACTOR]
    return application


class TextSizeMenu(RestartMenu):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.setTitle(self.tr("Text size"))
        titles, saved = {percent: f"{percent}%" for percent in TEXT_SIZES}, window.preferences
        news = self.tr("The text size changes when Slotsmith next starts.")
        self.offer(titles, saved.text_size(), saved.set_text_size, news)
