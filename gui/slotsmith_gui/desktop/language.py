"""Choosing the window's language."""

from typing import TYPE_CHECKING

from slotsmith_gui.desktop.restart_menu import RestartMenu
from slotsmith_gui.translations import LANGUAGES

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow


class LanguageMenu(RestartMenu):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.setTitle(self.tr("Language"))
        titles, saved = {"": self.tr("System language"), **LANGUAGES}, window.preferences
        news = self.tr("The language changes when Slotsmith next starts.")
        self.offer(titles, saved.language(), saved.set_language, news)
