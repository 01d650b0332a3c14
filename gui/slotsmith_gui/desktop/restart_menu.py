"""A choice that takes effect at the next start, and the offer to start again now."""

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QProcess
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from slotsmith_gui import launcher

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow

_Choice = TypeVar("_Choice")


class RestartMenu(QMenu):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window

    def offer(
        self, titles: Mapping[_Choice, str], in_use: _Choice, store: Callable[[_Choice], None], news: str
    ) -> None:
        def choose(choice: _Choice) -> None:
            store(choice)
            if choice == in_use:
                self._window.message.clear()
            else:
                self._window.message.say(news, "info", self.tr("Restart now"), self._restart)

        group = QActionGroup(self)
        for choice, title in titles.items():
            action = group.addAction(title)
            action.setCheckable(True)
            action.setChecked(choice == in_use)
            action.triggered.connect(lambda _=False, choice=choice: choose(choice))
        self.addActions(group.actions())

    def _restart(self) -> None:
        view = self._window.view
        program, *arguments = [*launcher.command(), *([str(view.workspace.project.path)] if view else [])]
        if self._window.close():
            # A frozen app would take the new process for a helper of this one.
            os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
            QProcess.startDetached(program, arguments)
