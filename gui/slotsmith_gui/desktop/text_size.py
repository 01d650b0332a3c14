"""Text size. Qt scales the text with everything around it, so nothing is cut off, but only from the start."""

import os
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QProcess
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication, QMenu

from slotsmith_gui import launcher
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


class TextSizeMenu(QMenu):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(QCoreApplication.translate("TextSizeMenu", "Text size"), window)
        self._window = window
        self._in_use = window.preferences.text_size()
        group = QActionGroup(self)
        for percent in TEXT_SIZES:
            action = group.addAction(f"{percent}%")
            action.setCheckable(True)
            action.setChecked(percent == self._in_use)
            action.triggered.connect(lambda _=False, percent=percent: self._choose(percent))
        self.addActions(group.actions())

    def _choose(self, percent: int) -> None:
        self._window.preferences.set_text_size(percent)
        if percent == self._in_use:
            self._window.message.clear()
        else:
            news = self.tr("The text size changes when Slotsmith next starts.")
            self._window.message.say(news, "info", self.tr("Restart now"), self._restart)

    def _restart(self) -> None:
        view = self._window.view
        program, *arguments = [*launcher.command(), *([str(view.workspace.project.path)] if view else [])]
        if self._window.close():
            # A frozen app would take the new process for a helper of this one.
            os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
            QProcess.startDetached(program, arguments)
