"""The menu bar and the shortcut sheet, both made from the table of actions."""

import re
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from slotsmith_gui import theme
from slotsmith_gui.actions import MENUS, Action, Needs, translated
from slotsmith_gui.desktop.language import LanguageMenu
from slotsmith_gui.desktop.text_size import TextSizeMenu
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import column, row
from slotsmith_gui.widgets.plain import Text, no_mnemonic

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self.actions: dict[str, QAction] = {}
        self._rows: list[Action] = []
        self._recent = QMenu(self.tr("Open recent"), window)
        self._recent.aboutToShow.connect(self._list_recent)
        for title, rows in MENUS:
            if rows[0].run:
                self._fill(window.menuBar().addMenu(translated(title)), rows)
        themes = QActionGroup(self)
        for mode in ("system", "light", "dark"):
            themes.addAction(self.actions[mode]).setCheckable(True)
        self.actions["quit"].setMenuRole(QAction.MenuRole.QuitRole)

    def _fill(self, menu: QMenu, rows: tuple[Action, ...]) -> None:
        for entry in rows:
            if entry.starts_group:
                menu.addSeparator()
            action = self.actions[entry.name] = QAction(translated(entry.title), self)
            action.setShortcuts([QKeySequence(key) for key in entry.keys])
            action.setAutoRepeat(entry.name not in ("save", "delete_row"))
            action.triggered.connect(partial(self._run, entry))
            menu.addAction(action)
            self._rows.append(entry)
            if entry.name == "open":
                menu.addMenu(self._recent)
            elif entry.name == "dark":
                menu.addMenu(TextSizeMenu(self._window))
                menu.addMenu(LanguageMenu(self._window))

    def _run(self, entry: Action, _checked: bool = False) -> None:
        if entry.run:
            entry.run(self._window)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._window.preferences.recent():
            self._recent.addAction(
                no_mnemonic(f"{path.stem}  ({path.parent})"), partial(self._window.open_project, path)
            )
        if self._recent.isEmpty():
            self._recent.addAction(self.tr("None yet")).setEnabled(False)

    def refresh(self) -> None:
        view = self._window.view
        free = view is not None and not view.workspace.busy()
        label = view.label if view and free and view.current == "label" else None
        met: dict[Needs, bool] = {
            "nothing": view is None or free,
            "project": free,
            "row": bool(label and label.row),
            "earlier row": bool(label and label.can_go_back()),
        }
        for entry in self._rows:
            action = self.actions[entry.name]
            if entry.name in ("undo", "redo"):
                title = view.step_title(back=entry.name == "undo") if view and free else None
                action.setText(translated(entry.title) + (f": {no_mnemonic(title)}" if title else ""))
                action.setEnabled(title is not None)
            else:
                action.setEnabled(met[entry.needs])
        self.actions[theme.mode()].setChecked(True)


class ShortcutSheet(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, self.tr("Keyboard shortcuts"), self.tr("Close"))
        self.cancel.hide()
        # Labelling comes first, as that is where the hours go.
        ordered = sorted(MENUS, key=lambda menu: menu[1][0].run is not None)
        columns: list[list[QLayout]] = [[], [], []]
        heights = [0, 0, 0]
        for title, rows in ordered:
            lines = [_line(entry) for entry in rows if entry.keys]
            shortest = heights.index(min(heights))
            columns[shortest].append(
                column(Text(re.sub(r"\(&.\)|&", "", translated(title)), "heading"), *lines, spacing=theme.XS)
            )
            heights[shortest] += len(lines) + 2
        self.lay_out(
            row(*(column(*groups, None, spacing=theme.L) for groups in columns), spacing=2 * theme.L)
        )


def _line(entry: Action) -> QLayout:
    keys = (QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) or key for key in entry.keys)
    title = Text(translated(entry.title).removesuffix("…"))
    title.setContentsMargins(0, 0, theme.S, 0)
    return row(title, None, *(Text(key, "badge") for key in keys), spacing=theme.XS)
