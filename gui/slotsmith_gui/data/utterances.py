"""Every utterance in a table, to search and to edit in bulk."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QStackedWidget, QWidget

from slotsmith.training.events import Progress
from slotsmith.utterance import Slot
from slotsmith_gui import theme
from slotsmith_gui.assist.accepting import AcceptDialog
from slotsmith_gui.assist.sieve import Sieve
from slotsmith_gui.assist.status import progress_words
from slotsmith_gui.data import rows
from slotsmith_gui.data.everywhere import EverywhereDialog
from slotsmith_gui.data.filters import FilterBar
from slotsmith_gui.data.intents_dialog import IntentsDialog
from slotsmith_gui.titles import one_line
from slotsmith_gui.widgets.chips_view import ChipsDelegate, IntentsDelegate
from slotsmith_gui.widgets.panels import EmptyState, Message, column, row, table
from slotsmith_gui.widgets.plain import Button, ElidedText, no_mnemonic
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.editing import Edit
from slotsmith_storage.edits import ClearLabels, DeleteRows, MarkTest, Pin
from slotsmith_storage.records import Change, Filter, Row

_ROOMY = 1000  # pixels


class UtterancesTab(QWidget):
    label_asked = Signal()  # for the rows that are listed

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._stale = True
        self._place: tuple[int, int] | None = None  # scroll position and current row, across a new listing
        self.filters = FilterBar(workspace.labels)
        self.model = rows.RowsModel(workspace, self)
        self.table = table(self.tr("Utterances"))
        self._set_up_table()
        self._import = Button(self.tr("Import a file…"), workspace.import_asked.emit, look="primary")
        self._reset = Button(self.tr("Clear the filters"), self.filters.reset)
        self.empty = EmptyState("table", "", "", self._import, self._reset)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.table)
        self._stack.addWidget(self.empty)
        self.summary = ElidedText("", "muted")
        self.similar = Message(closable=False)
        self._accept = Button(
            self.tr("Accept…"), self.accept_suggestions, icon="sparkle", tip=self.tr("Accept suggestions")
        )
        self._for_selection = (
            self._accept,
            Button(self.tr("Set intents…"), self.set_intents, icon="tag"),
            Button(self.tr("Mark as test"), lambda: self._edit(MarkTest), icon="flask"),
            Button(self.tr("Delete"), self.delete, look="danger", icon="trash"),
        )
        self._more = Button("", self._show_more, icon="dots-three", tip=self.tr("More"))
        footer = row((self.summary, 1), *self._for_selection, self._more)
        self.setLayout(column(self.filters, self.similar, (self._stack, 1), footer, spacing=theme.M))
        self.filters.changed.connect(self._filter)
        self.filters.search.submitted.connect(self._enter_table)
        self.filters.search.stepped.connect(self._enter_table)
        self.model.listed.connect(self._listed)
        self.model.progress.connect(self._show_progress)
        workspace.changed.connect(self._refresh)
        workspace.engine.learned.connect(self._follow_model)
        workspace.engine.source_changed.connect(self._follow_source)
        self._follow_source()
        self._choose_columns()
        self._summarise()

    def _set_up_table(self) -> None:
        view, header = self.table, self.table.horizontalHeader()
        view.setModel(self.model)
        view.setItemDelegateForColumn(rows.TEXT, ChipsDelegate(self._workspace.labels, view))
        view.setItemDelegateForColumn(rows.INTENTS, IntentsDelegate(view))
        header.setSectionResizeMode(rows.TEXT, QHeaderView.ResizeMode.Stretch)
        for section, width in ((rows.INTENTS, 164), (rows.STATE, 108), (rows.SPLIT, 62), (rows.TIMES, 62)):
            view.setColumnWidth(section, width)
        view.setColumnWidth(rows.QUESTION, 190)
        header.moveSection(rows.SUGGESTED, rows.STATE)
        header.moveSection(rows.QUESTION, rows.TEXT)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._filter)
        # With the table's own, the header would ask about every selected row each time it is painted,
        header.setSelectionModel(QItemSelectionModel(self.model, header))
        # and a click on it, which is meant to sort, would select them all.
        header.sectionPressed.disconnect()
        view.selectionModel().selectionChanged.connect(self._summarise)
        view.doubleClicked.connect(self._open)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._show_context_menu)
        for key, act in (("Del", self.delete), ("Return", self._open_current), ("Enter", self._open_current)):
            QShortcut(QKeySequence(key), view, act, context=Qt.ShortcutContext.WidgetShortcut)

    def _selected(self) -> list[slice]:
        """Places in the listing, each once. A million selected rows are still one slice."""
        ranges = self.table.selectionModel().selection()
        parts, reached = [], 0
        for top, bottom in sorted((part.top(), part.bottom()) for part in ranges):  # type: ignore[attr-defined]
            if bottom >= reached:
                parts.append(slice(max(top, reached), reached := bottom + 1))
        return parts

    def selected_ids(self) -> list[int]:
        return list(chain.from_iterable(self.model.ids[part] for part in self._selected()))

    def set_intents(self) -> None:
        if ids := self.selected_ids():
            IntentsDialog(self._workspace, ids, self).open()

    def accept_suggestions(self) -> None:
        if ids := self.selected_ids():
            AcceptDialog(self._workspace, ids, self).open()

    def current_row(self) -> Row | None:
        place = self.table.currentIndex().row()
        return self.model.row(place) if place >= 0 else None

    def _find_similar(self) -> None:
        if like := self.current_row():
            self._workspace.show_similar(like)

    def delete(self) -> None:
        self._edit(DeleteRows)

    def _edit(self, make: Callable[[list[int]], Edit]) -> None:
        if ids := self.selected_ids():
            self._workspace.apply_large(make(ids))

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self._workspace.show_row(self.model.ids[index.row()])

    def _open_current(self) -> None:
        self._open(self.table.currentIndex())

    def _enter_table(self) -> None:
        if self.model.ids:
            self.table.setFocus()
            self.table.selectRow(max(0, self.table.currentIndex().row()))

    def menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, act in (
            (self.tr("Open in Label"), self._open_current),
            (self.tr("Find similar"), self._find_similar),
            (self.tr("Accept suggestions…"), self.accept_suggestions),
            (self.tr("Set intents…"), self.set_intents),
            (self.tr("Mark as test"), lambda: self._edit(MarkTest)),
            (self.tr("Unmark as test"), lambda: self._edit(lambda ids: MarkTest(ids, test=False))),
            (self.tr("Pin as test"), lambda: self._edit(Pin)),
            (self.tr("Clear labels"), lambda: self._edit(ClearLabels)),
            (self.tr("Delete"), self.delete),
        ):
            menu.addAction(title, act).setEnabled(self.table.selectionModel().hasSelection())
        menu.addSeparator()
        current = self.current_row()
        question = current.utterance.question if current else None
        for slot in (current.utterance.slots or ())[:8] if current else ():
            value = current.utterance.text[slot.start : slot.end] if current else ""
            title = self.tr("Tag “{value}” everywhere…").format(value=no_mnemonic(one_line(value, 40)))
            menu.addAction(title, partial(self._tag_everywhere, value, slot, question))
        menu.addAction(
            self.tr("Tag a value everywhere…"), lambda: self._tag_everywhere(self.filters.search.text())
        )
        menu.addSeparator()
        self._offer_sorting(menu.addMenu(self.tr("Sort by")))
        menu.addAction(self.tr("Label the listed rows"), self.label_asked.emit)
        menu.addAction(
            self.tr("Export the listed rows…"),
            lambda: self._workspace.export_asked.emit(self._workspace.filter),
        )
        return menu

    def _offer_sorting(self, menu: QMenu) -> None:
        """The header cannot be reached from the keyboard. Choosing a column again reverses it."""
        header, up = self.table.horizontalHeader(), Qt.SortOrder.AscendingOrder
        menu.addAction(self.tr("File order"), partial(header.setSortIndicator, -1, up))
        for section in (s for s in range(self.model.columnCount()) if not header.isSectionHidden(s)):
            again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (section, up)
            order = Qt.SortOrder.DescendingOrder if again else up
            title = self.model.headerData(section, Qt.Orientation.Horizontal)
            menu.addAction(title, partial(header.setSortIndicator, section, order))

    def _tag_everywhere(self, value: str, like: Slot | None = None, question: str | None = None) -> None:
        EverywhereDialog(self._workspace, self, value, like, question).open()

    def _show_context_menu(self, point: QPoint) -> None:
        self.menu().popup(self.table.viewport().mapToGlobal(point))

    def _show_more(self) -> None:
        menu = self.menu()
        corner = self._more.mapToGlobal(self._more.rect().topRight())
        menu.popup(corner - QPoint(menu.sizeHint().width(), menu.sizeHint().height()))

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._list()

    def _filter(self) -> None:
        self._workspace.filter = self.filters.filter()
        self._place = None
        self._list()

    def _list(self) -> None:
        self._stale = False
        header = self.table.horizontalHeader()
        section = header.sortIndicatorSection()
        descending = section >= 0 and header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        band, like = self.filters.band(), self.filters.like
        sieve = None
        if self._needs_model() or like:
            sieve = Sieve(
                self._workspace.engine, band, descending if section == rows.SUGGESTED else None, like
            )
            self.summary.setText(self.tr("Working…"))
        if band or like:
            # Until the rows are known, an export of "the listed rows" must not take all of them.
            self._workspace.filter = Filter(ids=())
        key = rows.SORT_KEYS.get(section, "file")
        self.model.list_rows(self.filters.filter(), key, descending and section != rows.SUGGESTED, sieve)
        self.table.setColumnWidth(rows.SUGGESTED, 210 if band == "disagrees" else 96)
        self._choose_columns()
        self.similar.clear()
        if like:
            words = self.tr("Most like “{text}”").format(text=one_line(like.utterance.text, 120))
            self.similar.say(words, "info", self.tr("Show all"), self.filters.reset)

    def _needs_model(self) -> bool:
        return (
            bool(self.filters.band())
            or self.table.horizontalHeader().sortIndicatorSection() == rows.SUGGESTED
        )

    def _show_progress(self, progress: Progress) -> None:
        self.summary.setText(progress_words(progress))

    def _follow_model(self) -> None:
        """A selection is never swept away by a refit."""
        if self._needs_model() and not self.table.selectionModel().hasSelection():
            self._list_again()

    def _follow_source(self) -> None:
        on = self._workspace.engine.on
        self.table.setColumnHidden(rows.SUGGESTED, not on)
        self.filters.confidence.setVisible(on)
        self._accept.setVisible(on)
        if not on and self.filters.band():
            self.filters.set_filter(self.filters.filter(), self.filters.like)

    def _choose_columns(self) -> None:
        """Where room is short, the lesser columns give way to the text."""
        asks, disagrees = self._workspace.has_questions, self.filters.band() == "disagrees"
        cramped = asks and self.width() < _ROOMY
        for section, hidden in (
            (rows.QUESTION, not asks),
            (rows.INTENTS, asks and not self._workspace.labels.of("intent")),
            (rows.STATE, disagrees),
            (rows.SPLIT, cramped),
            (rows.TIMES, disagrees or cramped),
        ):
            self.table.setColumnHidden(section, hidden)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_columns()

    def _refresh(self, change: Change) -> None:
        if not change.rows and not change.reshaped:
            return
        self.model.reread()
        self._choose_columns()
        sorted_ = self.table.horizontalHeader().sortIndicatorSection() >= 0
        if change.reshaped or sorted_ or self._workspace.filter != Filter():
            self._list_again()

    def _list_again(self) -> None:
        self._place = self.table.verticalScrollBar().value(), self.table.currentIndex().row()
        self._stale = True
        if self.isVisible():
            self._list()

    def _listed(self) -> None:
        if self.filters.band() or self.filters.like:
            self._workspace.filter = Filter(ids=self.model.ids)
        if self._place and not self.table.currentIndex().isValid():
            scroll, place = self._place
            # Current but not selected, so that a second Delete cannot take a row that nobody chose.
            index = self.model.index(min(place, len(self.model.ids) - 1), 0)
            self.table.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.table.doItemsLayout()
            self.table.verticalScrollBar().setValue(scroll)
        elif self._place is None:
            self.table.scrollToTop()
        total = self._workspace.counts.total
        self._stack.setCurrentWidget(self.table if self.model.ids else self.empty)
        self._import.setVisible(not total)
        self._reset.setVisible(bool(total))
        if total:
            self.empty.say(self.tr("No utterance matches"), self.tr("Try other words, or fewer filters."))
        else:
            self.empty.say(
                self.tr("No utterances yet"), self.tr("Drop a file on this window, or paste lines.")
            )
        self._summarise()

    def _summarise(self) -> None:
        listed, total = len(self.model.ids), self._workspace.counts.total
        selected = sum(part.stop - part.start for part in self._selected())
        words = self.tr("{total:,} in all") if listed == total else self.tr("{listed:,} of {total:,}")
        if selected:
            words += self.tr(" · {selected:,} selected")
        words, note = words.format(listed=listed, total=total, selected=selected), self.model.found.note
        self.summary.setText(f"{words} · {note}" if note else words)
        for button in self._for_selection:
            button.setEnabled(selected > 0)
