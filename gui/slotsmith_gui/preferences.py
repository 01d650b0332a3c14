"""What the window remembers between launches, and where new projects go."""

import os
from itertools import count
from pathlib import Path
from typing import get_args

import platformdirs
from PySide6.QtCore import QByteArray, QSettings

from slotsmith.folders import config_folder
from slotsmith_gui.theme import Mode
from slotsmith_gui.translations import LANGUAGES
from slotsmith_storage.project import SUFFIX

_RECENT = 8
TEXT_SIZES = (90, 100, 115, 130, 150)


class Preferences:
    def __init__(self) -> None:
        self._settings = QSettings(str(config_folder() / "window.ini"), QSettings.Format.IniFormat)

    def _set(self, name: str, value: object) -> None:
        self._settings.setValue(name, value)
        self._settings.sync()

    def theme(self) -> Mode:
        saved = self._settings.value("theme")
        modes: tuple[Mode, ...] = get_args(Mode)
        return next((mode for mode in modes if mode == saved), "system")

    def set_theme(self, mode: Mode) -> None:
        self._set("theme", mode)

    def text_size(self) -> int:
        """In percent."""
        saved = str(self._settings.value("text_size"))
        return next((percent for percent in TEXT_SIZES if str(percent) == saved), 100)

    def set_text_size(self, percent: int) -> None:
        self._set("text_size", percent)

    def language(self) -> str:
        """Empty for the system's."""
        saved = str(self._settings.value("language"))
        return saved if saved in LANGUAGES else ""

    def set_language(self, code: str) -> None:
        self._set("language", code)

    def recent(self) -> list[Path]:
        """Newest first. A project on a drive that is unplugged is kept, for when it is back."""
        saved = self._settings.value("recent", [], list)
        return [Path(str(path)) for path in saved] if isinstance(saved, list) else []

    def remember(self, project: Path) -> None:
        others = [path for path in self.recent() if path != project]
        self._set("recent", [str(path) for path in [project, *others][:_RECENT]])

    def forget(self, project: Path) -> None:
        self._set("recent", [str(path) for path in self.recent() if path != project])

    def geometry(self) -> QByteArray:
        saved = self._settings.value("geometry")
        return saved if isinstance(saved, QByteArray) else QByteArray()

    def try_it(self) -> bool:
        return bool(self._settings.value("try_it", True, bool))

    def set_layout(self, geometry: QByteArray, try_it: bool) -> None:
        self._set("geometry", geometry)
        self._set("try_it", try_it)


def projects_folder() -> Path:
    """For samples and for projects started from a dropped file."""
    home = os.environ.get("SLOTSMITH_HOME")
    return Path(home, "projects") if home else platformdirs.user_documents_path() / "Slotsmith"


def free_project_path(name: str) -> Path:
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(path for name in names if not (path := projects_folder() / f"{name}{SUFFIX}").exists())
