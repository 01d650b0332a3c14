"""Editing each slot label's values, synonyms and regular expressions."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QDialog, QListWidget, QTabWidget, QWidget

from slotsmith.wordlist import Entry, WordList
from slotsmith_gui import theme
from slotsmith_gui.widgets.chips_view import Index
from slotsmith_gui.widgets.panels import Message, column, row, table
from slotsmith_gui.widgets.plain import Button, Text
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.label_edits import SetWordList
from slotsmith_storage.records import Change

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_SYNONYM = re.compile(r'\s*(?:"((?:[^"]|"")*)"\s*(?=[,，、\t]|$)|([^,，、\t]+))')


def join_synonyms(synonyms: Sequence[str]) -> str:
    return ", ".join(
        '"' + it.replace('"', '""') + '"' if re.search('[,，、"]', it) else it for it in synonyms
    )


def split_synonyms(text: str) -> tuple[str, ...]:
    """At commas, Chinese and Japanese ones too, except inside double quotes."""
    found = (quoted.replace('""', '"') or bare for quoted, bare in _SYNONYM.findall(text))
    return tuple(dict.fromkeys(filter(None, map(str.strip, found))))


class _Entries(QAbstractTableModel):
    """The entries, then a row for adding one. An edit goes to `store`, and comes back through `show`."""

    def __init__(
        self, titles: Sequence[str], invitation: str, store: Callable[[list[Entry]], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._titles, self._invitation, self._store = titles, invitation, store
        self.entries: list[Entry] = []

    def show(self, entries: Sequence[Entry]) -> None:
        """Without a reset, which would take the keyboard from the cell that it is on."""
        before, after = len(self.entries) + 1, len(entries) + 1
        if after > before:
            self.beginInsertRows(_ROOT, before, after - 1)
        elif after < before:
            self.beginRemoveRows(_ROOT, after, before - 1)
        self.entries = list(entries)
        if after != before:
            (self.endInsertRows if after > before else self.endRemoveRows)()
        self.dataChanged.emit(self.index(0, 0), self.index(after - 1, len(self._titles) - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries) + 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        return (
            self._titles[section]
            if (role, orientation) == (_Role.DisplayRole, Qt.Orientation.Horizontal)
            else None
        )

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.row() < len(self.entries) or index.column() == 0
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if editable else super().flags(index)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if index.row() == len(self.entries):
            if role == _Role.ForegroundRole:
                return QColor(theme.colours().accent)
            return self._invitation if role == _Role.DisplayRole and index.column() == 0 else None
        if role not in (_Role.DisplayRole, _Role.EditRole):
            return None
        entry = self.entries[index.row()]
        return join_synonyms(entry.synonyms) if index.column() else entry.value

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        text, place, entries = str(value or "").strip(), index.row(), list(self.entries)
        if text == (self.data(index, _Role.EditRole) or ""):
            return False
        entry = entries[place] if place < len(entries) else Entry("")
        entry = (
            replace(entry, synonyms=split_synonyms(text)) if index.column() else replace(entry, value=text)
        )
        entries[place : place + 1] = [entry] if entry.value else []
        self.store(entries)
        return True

    def store(self, entries: Sequence[Entry]) -> None:
        """A value given twice is one entry, with the synonyms of both."""
        merged: dict[str, dict[str, None]] = {}
        for entry in entries:
            merged.setdefault(entry.value, {}).update(dict.fromkeys(entry.synonyms))
        self._store([Entry(value, tuple(synonyms)) for value, synonyms in merged.items()])


class _EntryTable(QWidget):
    def __init__(self, model: _Entries, name: str, hint: str) -> None:
        super().__init__()
        self.model, self.view = model, table(name)
        self.view.setModel(model)
        self.view.setColumnWidth(0, 220)
        self.view.horizontalHeader().setStretchLastSection(True)
        self.view.clicked.connect(self._clicked)
        for key, act in (
            (QKeySequence.StandardKey.Delete, self.remove),
            (QKeySequence.StandardKey.Paste, self.paste),
        ):
            QShortcut(key, self.view, act, context=Qt.ShortcutContext.WidgetShortcut)
        buttons = row(
            Button(self.tr("Add"), self.add, icon="plus"),
            Button(self.tr("Paste a list"), self.paste, icon="clipboard-text"),
            Button(self.tr("Remove"), self.remove, icon="trash"),
            None,
        )
        self.setLayout(column(Text(hint, "muted", wrap=True), (self.view, 1), buttons))
        self.setContentsMargins(0, theme.S, 0, 0)

    def _clicked(self, index: QModelIndex) -> None:
        if index.row() == len(self.model.entries):
            self.add()

    def add(self) -> None:
        last = self.model.index(len(self.model.entries), 0)
        self.view.setCurrentIndex(last)
        self.view.edit(last)

    def remove(self) -> None:
        chosen = {index.row() for index in self.view.selectionModel().selectedRows()}
        self.view.clearSelection()
        self.model.store([entry for place, entry in enumerate(self.model.entries) if place not in chosen])

    def paste(self) -> None:
        """A value a line. Cells to its right, as copied from a spreadsheet, are its synonyms."""
        lines = [line.strip().partition("\t") for line in QApplication.clipboard().text().splitlines()]
        pasted = [Entry(value.strip(), split_synonyms(rest)) for value, _, rest in lines if value]
        self.model.store([*self.model.entries, *pasted])


class WordListDialog(QDialog):
    """Each change is stored at once, as an undo step. Show it with `open()`; it deletes itself."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Word lists and synonyms"))
        self._workspace = workspace
        self._lists: list[WordList] = []
        self.labels = QListWidget()
        self.labels.setAccessibleName(self.tr("Slot labels"))
        self.labels.setFixedWidth(220)
        self.message = Message()
        self.values = _EntryTable(
            _Entries(
                (self.tr("Value"), self.tr("Synonyms")), self.tr("Add a value"), self._store_values, self
            ),
            self.tr("Values"),
            self.tr(
                "Training swaps these values into your utterances, and a prediction gives the value for any "
                "of its synonyms. Separate synonyms with commas."
            ),
        )
        self.patterns = _EntryTable(
            _Entries((self.tr("Regular expression"),), self.tr("Add a regex"), self._store_patterns, self),
            self.tr("Regexes"),
            self.tr("These are kept for export to Rasa and Azure CLU. Slotsmith does not run them."),
        )
        tabs = QTabWidget()
        for page in (self.values, self.patterns):
            tabs.addTab(page, page.view.accessibleName())
        foot = row(Text(self.tr("Every change is stored at once, and can be undone."), "muted"), None)
        foot.addWidget(Button(self.tr("Close"), self.accept, look="primary"))
        body = row(self.labels, (tabs, 1), spacing=theme.L)
        title = Text(self.windowTitle(), "title")
        self.setLayout(column(title, self.message, (body, 1), foot, spacing=theme.M, margin=theme.XL))
        self.resize(900, 580)
        QShortcut(QKeySequence.StandardKey.Undo, self, workspace.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, workspace.redo)
        self.labels.currentRowChanged.connect(self._show_list)
        workspace.changed.connect(self._follow)
        self._load()

    def _follow(self, change: Change) -> None:
        if change.word_lists or change.labels:
            self._load()

    def _load(self) -> None:
        chosen = self._current().label if self._lists else ""
        stored = {words.label: words for words in self._workspace.project.word_lists()}
        names = {label.name for label in self._workspace.labels.of("slot")} | set(filter(None, stored))
        self._lists = [stored.get(name, WordList(name)) for name in (*sorted(names, key=str.casefold), None)]
        self.labels.blockSignals(True)
        self.labels.clear()
        for words in self._lists:
            name, count = words.label or self.tr("Every label"), len(words.entries) + len(words.patterns)
            self.labels.addItem(f"{name}  ({count:,})" if count else name)
        self.labels.setCurrentRow(
            next((n for n, words in enumerate(self._lists) if words.label == chosen), 0)
        )
        self.labels.blockSignals(False)
        self._show_list()

    def _current(self) -> WordList:
        return self._lists[self.labels.currentRow()]

    def _show_list(self) -> None:
        self.values.model.show(self._current().entries)
        self.patterns.model.show([Entry(pattern) for pattern in self._current().patterns])

    def _store_values(self, entries: list[Entry]) -> None:
        self._store(replace(self._current(), entries=tuple(entries)))

    def _store_patterns(self, entries: list[Entry]) -> None:
        self._store(replace(self._current(), patterns=tuple(entry.value for entry in entries)))

    def _store(self, words: WordList) -> None:
        self.message.clear()
        if words != self._current():
            self._workspace.apply(SetWordList(words, self._current()), self.message)
