"""The window's language. `python gui/update_translations.py` keeps the files in this folder up to date."""

import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

FOLDER = Path(__file__).parent
LANGUAGES = {"en": "English", "zh_CN": "简体中文", "ja": "日本語"}

# Chinese and Japanese share characters but draw them differently, and Qt would go by the system's language.
_FONTS = {
    "zh_CN": {"win32": "Microsoft YaHei UI", "darwin": "PingFang SC", "linux": "Noto Sans CJK SC"},
    "ja": {"win32": "Yu Gothic UI", "darwin": "Hiragino Sans", "linux": "Noto Sans CJK JP"},
}
_installed: list[QTranslator] = []
_language = "en"


def language() -> str:
    return _language


def system_language() -> str:
    """The first of the user's preferred languages that the window speaks."""
    spoken = {(QLocale(code).language(), QLocale(code).script()): code for code in LANGUAGES}
    wanted = ((it.language(), it.script()) for it in map(QLocale, QLocale.system().uiLanguages()))
    return next((spoken[key] for key in wanted if key in spoken), "en")


def install(code: str) -> None:
    """Widgets that exist already keep their language."""
    global _language
    _language = code
    while _installed:
        QApplication.removeTranslator(_installed.pop())
    system = QLocale.system()
    QLocale.setDefault(system if system.language() == QLocale(code).language() else QLocale(code))
    if code == "en":
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("slotsmith", str(FOLDER))):
        _installed.append(translator := QTranslator())
        translator.load(f"{name}_{code}", folder)
        QApplication.installTranslator(translator)
    font = QApplication.font()
    font.setFamilies([font.family(), _FONTS[code].get(sys.platform, _FONTS[code]["linux"])])
    QApplication.setFont(font)
