"""The look of the window: spacing, colours, icons, and light or dark.

Most widgets need nothing from here, as the style sheet in `widgets/style.qss` covers them. One that paints
itself reads `colours()` when it paints, and one that caches colours listens to `signals.changed`.
"""

from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template
from typing import Literal

import qtawesome
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

# The spacing scale, in pixels. A page has XL margins and L between its cards.
XS, S, M, L, XL = 4, 8, 12, 16, 24

Mode = Literal["system", "light", "dark"]


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    sunken: str
    border: str
    text: str
    muted: str
    faint: str
    accent: str  # for text and lines
    fill: str  # behind `on_fill`
    fill_hover: str
    on_fill: str
    accent_soft: str
    success: str
    success_soft: str
    warning: str
    warning_soft: str
    error: str
    error_soft: str


LIGHT = Colours(
    window="#f5f6fa", surface="#ffffff", sunken="#eef0f6", border="#dcdfe9",
    text="#1b2030", muted="#5d657c", faint="#a2a9bc",
    accent="#4a4fd8", fill="#4f55e0", fill_hover="#4147c9", on_fill="#ffffff", accent_soft="#e8e9fd",
    success="#0b7a55", success_soft="#e1f5ec", warning="#8f5a00", warning_soft="#fdf1d8",
    error="#c0322b", error_soft="#fde9e7",
)  # fmt: skip
DARK = Colours(
    window="#14161e", surface="#1d202b", sunken="#282c3a", border="#343949",
    text="#e8eaf2", muted="#9ea5ba", faint="#626a80",
    accent="#a0a5ff", fill="#5b61e8", fill_hover="#6d72f0", on_fill="#ffffff", accent_soft="#2b2e55",
    success="#5ad1a4", success_soft="#17352c", warning="#f0be5e", warning_soft="#3a2f17",
    error="#ff9087", error_soft="#40211f",
)  # fmt: skip

# Okabe and Ito's colours, then some of Paul Tol's: both sets were made for colour-blind readers.
SLOT_COLOURS = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00",
    "#d4c62c", "#7a68c9", "#44aa99", "#aa4499", "#999933", "#cc6677",
)  # fmt: skip


class _Signals(QObject):
    changed = Signal()


signals = _Signals()
_mode: Mode | None = None
_current = LIGHT
# Icons keep these very objects and read them as they paint, so changing them in place recolours every icon.
_inks = {name: QColor(value) for name, value in asdict(LIGHT).items()}


def colours() -> Colours:
    return _current


def mode() -> Mode:
    return _mode or "system"


def series_colour(index: int) -> QColor:
    """The colour of the index-th curve, bar or slot label."""
    return QColor(SLOT_COLOURS[index % len(SLOT_COLOURS)])


def mix(base: QColor | str, other: QColor | str, share: float) -> QColor:
    """`base` moved toward `other` by `share`, from 0 to 1."""
    a, b = QColor(base), QColor(other)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(x + (y - x) * share) for x, y in pairs)
    return QColor(red, green, blue)


def icon(name: str, colour: str = "muted") -> QIcon:
    """A Phosphor icon such as "play", in the named field of `Colours`. It follows the theme."""
    made: QIcon = qtawesome.icon(f"ph.{name}", color=_inks[colour], color_disabled=_inks["faint"])
    return made


def set_style(widget: QWidget, look: str) -> None:
    """Choose among the looks that the style sheet gives to the widget's class."""
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def apply(wanted: Mode) -> None:
    """Theme the whole application. "system" keeps following the desktop."""
    global _mode
    hints = QApplication.styleHints()
    first, _mode = _mode is None, wanted
    if first:
        QApplication.setStyle("Fusion")
        font = QApplication.font()
        font.setPointSizeF(max(font.pointSizeF(), 10))
        QApplication.setFont(font)
        hints.colorSchemeChanged.connect(lambda _: _repaint())
    # This also reaches the title bar, where the platform allows it.
    schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
    hints.setColorScheme(schemes.get(wanted, Qt.ColorScheme.Unknown))
    _repaint(force=first)


def _repaint(force: bool = False) -> None:
    global _current
    system_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if _mode == "dark" or (_mode == "system" and system_dark) else LIGHT
    if wanted is _current and not force:
        return
    _current = wanted
    values = asdict(wanted)
    for name, value in values.items():
        _inks[name].setRgb(QColor(value).rgb())
    folder = Path(__file__).parent / "widgets"
    sheet = Template((folder / "style.qss").read_text(encoding="utf-8"))
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setPalette(_palette(wanted))
    application.setStyleSheet(sheet.substitute(values, images=(folder / "images").as_posix()))
    signals.changed.emit()


def _palette(c: Colours) -> QPalette:
    palette = QPalette(QColor(c.surface), QColor(c.window))
    role = QPalette.ColorRole
    for name, value in {
        role.Base: c.surface, role.AlternateBase: c.window, role.Mid: c.border, role.Accent: c.fill,
        role.Highlight: c.accent_soft, role.HighlightedText: c.text, role.Link: c.accent,
        role.ToolTipBase: c.surface, role.ToolTipText: c.text, role.PlaceholderText: c.muted,
    }.items():  # fmt: skip
        palette.setColor(name, QColor(value))
    for name in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(name, QColor(c.text))
        palette.setColor(QPalette.ColorGroup.Disabled, name, QColor(c.faint))
    return palette
