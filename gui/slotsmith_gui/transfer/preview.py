"""What an import would do: its counts, its first rows and its problems."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTabWidget, QWidget

from slotsmith.formats import Problem, Reading
from slotsmith.utterance import Utterance
from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.chips import chips_for, spoken
from slotsmith_gui.widgets.chips_view import UTTERANCE_ROLE, ChipsDelegate, Index, IntentsDelegate
from slotsmith_gui.widgets.panels import Card, column, holding, row, table
from slotsmith_gui.widgets.pills import intent_pills
from slotsmith_gui.widgets.plain import Text, tooltip
from slotsmith_storage.importing import Imported

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_LONGEST = 600
_IF_ANY = ("filled", "corrected")


class _Listing(QAbstractTableModel):
    def __init__(self, titles: Sequence[str], parent: QWidget) -> None:
        super().__init__(parent)
        self._titles = titles
        self.items: Sequence[Any] = ()

    def show(self, items: Sequence[Any]) -> None:
        self.beginResetModel()
        self.items = items
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        shown = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._titles[section] if shown else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        item = self.items[index.row()]
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.ToolTipRole):
            words = self.words(item)[index.column()][:_LONGEST]
            return tooltip(words) if role == _Role.ToolTipRole else words
        return self.look(item, index.column(), role)

    def words(self, item: Any) -> Sequence[str]:
        raise NotImplementedError

    def look(self, item: Any, place: int, role: int) -> Any:
        raise NotImplementedError


class _Rows(_Listing):
    labels: LabelSet

    def words(self, item: Utterance) -> Sequence[str]:
        intents = "\n".join(pill.text for pill in intent_pills(item.intents))
        return spoken(item.text, chips_for(self.labels, item.slots)), intents, item.question or ""

    def look(self, item: Utterance, place: int, role: int) -> Any:
        return item if role == UTTERANCE_ROLE else None


class _Problems(_Listing):
    def words(self, item: Problem) -> Sequence[str]:
        kind = self.tr("Unreadable") if item.unreadable else self.tr("Note")
        return item.file, str(item.line or ""), kind, in_language(item.message)

    def look(self, item: Problem, place: int, role: int) -> Any:
        if role != _Role.ForegroundRole or place == 3:
            return None
        return QColor(theme.colours().error if place == 2 and item.unreadable else theme.colours().muted)


class Preview(QWidget):
    """`name` is what is being imported. A problem's file is shown if it is another."""

    def __init__(self, labels: LabelSet, name: str) -> None:
        super().__init__()
        self._name = name
        titles = {
            "new": self.tr("New"),
            "filled": self.tr("Given labels"),
            "corrected": self.tr("Corrected"),
            "present": self.tr("Already present"),
            "conflicting": self.tr("Conflicting"),
            "unreadable": self.tr("Unreadable"),
        }
        self.counts = {name: Text("–", "title") for name in titles}
        self._tiles = {
            name: Card("", column(self.counts[name], Text(title, "caption"), spacing=0))
            for name, title in titles.items()
        }
        tiles = list(self._tiles.values())
        for tile in tiles:
            tile.body.setContentsMargins(theme.L, theme.S, theme.L, theme.S)
        self.details = Text("", "muted", wrap=True)
        self.rows = _Rows((self.tr("Utterance"), self.tr("Intents"), self.tr("Question")), self)
        self.rows.labels = labels
        self.problems = _Problems((self.tr("File"), self.tr("Line"), "", self.tr("Problem")), self)
        rows_view, self._problems_view = table(self.tr("First rows")), table(self.tr("Problems"))
        rows_view.setModel(self.rows)
        rows_view.setItemDelegateForColumn(0, ChipsDelegate(labels, rows_view))
        rows_view.setItemDelegateForColumn(1, IntentsDelegate(rows_view))
        rows_view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        rows_view.setColumnWidth(1, 200)
        rows_view.setColumnWidth(2, 200)
        rows_view.horizontalHeader().moveSection(2, 0)
        rows_view.hideColumn(2)
        self._rows_view = rows_view
        self._problems_view.setModel(self.problems)
        self._problems_view.setWordWrap(True)
        self._problems_view.verticalHeader().setDefaultSectionSize(44)
        self._problems_view.horizontalHeader().setStretchLastSection(True)
        for place, width in enumerate((170, 70, 100)):
            self._problems_view.setColumnWidth(place, width)
        self.tabs = QTabWidget()
        for view in (rows_view, self._problems_view):
            page = holding(column(view))
            page.setContentsMargins(0, theme.S, 0, 0)
            self.tabs.addTab(page, view.accessibleName())
        self.setLayout(column(row(*((tile, 1) for tile in tiles)), self.details, (self.tabs, 1)))
        self.clear()

    def clear(self) -> None:
        """The rows stay until others come, so that the table does not flash on every choice."""
        for count in self.counts.values():
            count.setText("–")
            theme.set_style(count, "title")
        for name in _IF_ANY:
            self._tiles[name].hide()
        self.details.clear()
        self.show_problems(())

    def show_rows(self, rows: Sequence[Utterance]) -> None:
        self.rows.show(rows)
        self._rows_view.setColumnHidden(2, not any(each.question for each in rows))

    def show_problems(self, problems: Sequence[Problem]) -> None:
        self.problems.show(sorted(problems, key=lambda problem: not problem.unreadable))
        self._problems_view.setColumnHidden(0, all(problem.file == self._name for problem in problems))
        title = self.tr("Problems ({count})").format(count=f"{len(problems):,}")
        self.tabs.setTabText(1, title if problems else self.tr("Problems"))

    def show_counts(self, imported: Imported, reading: Reading) -> None:
        counts = {
            "new": imported.new,
            "filled": imported.filled,
            "corrected": imported.corrected,
            "present": imported.present,
            "conflicting": imported.conflicting,
            "unreadable": len(reading.unreadable),
        }
        for name, count in counts.items():
            self.counts[name].setText(f"{count:,}")
            self._tiles[name].setVisible(bool(count) or name not in _IF_ANY)
        details = [
            (self.tr("Repeats, kept once: {count}."), imported.repeated),
            (self.tr("Left out by the filter: {count}."), reading.filtered),
            (self.tr("Masked: {count}."), reading.masked),
            (self.tr("Word lists: {count}."), len(reading.word_lists)),
            (self.tr("Both versions of a conflict are kept, for you to choose."), imported.conflicting),
        ]
        self.details.setText(" ".join(words.format(count=f"{count:,}") for words, count in details if count))
        self.show_rows(imported.sample)
        self.show_problems(reading.problems)
