"""The project's rows as a table that reads only what is on screen."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor

from slotsmith.errors import SlotsmithError
from slotsmith_gui import theme
from slotsmith_gui.assist.cells import CellSuggestions
from slotsmith_gui.assist.sieve import Listing, Sieve
from slotsmith_gui.assist.status import percentage
from slotsmith_gui.titles import one_line, state_title
from slotsmith_gui.widgets.chips import chips_for, spoken
from slotsmith_gui.widgets.chips_view import PROPOSAL_ROLE, UTTERANCE_ROLE, Index
from slotsmith_gui.widgets.pills import intent_pills
from slotsmith_gui.widgets.plain import tooltip
from slotsmith_gui.workers import Job, Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Filter, Order, Row

TEXT, INTENTS, STATE, SPLIT, TIMES, SUGGESTED, QUESTION = range(7)
# For the columns that the project can sort by itself.
SORT_KEYS: dict[int, Order] = {
    TEXT: "text",
    INTENTS: "intent",
    STATE: "state",
    SPLIT: "split",
    TIMES: "occurrences",
    QUESTION: "question",
}

_PAGE = 100
_KEPT_PAGES = 50
_LONGEST_TIP = 600
_ROOT = QModelIndex()
# Looked up once: a view asks for several roles of every cell that it paints.
_DISPLAY, _INK = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ForegroundRole
_TIP, _SPOKEN = Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole
_ANSWERED = frozenset(map(int, (_DISPLAY, _INK, _TIP, _SPOKEN, UTTERANCE_ROLE, PROPOSAL_ROLE)))


class RowsModel(QAbstractTableModel):
    """Holds the ids of the matching rows, found on a thread, and a few pages of the rows themselves."""

    listed = Signal()
    progress = Signal(object)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.ids: list[int] = []
        self._pages: dict[int, dict[int, Row]] = {}
        self._titles = (
            self.tr("Utterance"),
            self.tr("Intents"),
            self.tr("State"),
            self.tr("Split"),
            self.tr("Times"),
            self.tr("Confidence"),
            self.tr("Question"),
        )
        self.found = Listing([])
        self._suggestions = CellSuggestions(workspace, self)
        self._suggestions.arrived.connect(self._repaint)
        self._worker = Worker(self)
        self._worker.done.connect(self._take)
        self._worker.progress.connect(self.progress)
        self._worker.failed.connect(workspace.failed)

    def list_rows(self, wanted: Filter, order: Order, descending: bool, sieve: Sieve | None) -> None:
        project = self._workspace.project

        def find(job: Job) -> Listing:
            ids = project.ids(wanted, order, descending=descending)
            return sieve.sift(project, wanted, ids, job) if sieve else Listing(ids)

        self._worker.run(find)

    def listing(self) -> bool:
        return self._worker.busy()

    def reread(self) -> None:
        self._pages.clear()
        self._repaint()

    def _repaint(self) -> None:
        if self.ids:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, QUESTION))

    def row(self, place: int) -> Row | None:
        """None for a row that has been deleted since the ids were listed."""
        number = place // _PAGE
        if number not in self._pages:
            if len(self._pages) >= _KEPT_PAGES:
                del self._pages[next(iter(self._pages))]
            self._pages[number] = {}
            try:
                found = self._workspace.project.rows(self.ids[number * _PAGE : (number + 1) * _PAGE])
                self._pages[number] = {row.id: row for row in found}
            except SlotsmithError as error:
                self._workspace.failed.emit(error)
        return self._pages[number].get(self.ids[place])

    def _take(self, listing: Listing) -> None:
        self.found = listing
        if (ids := listing.ids) == self.ids:
            self._repaint()
        else:
            self.beginResetModel()
            self.ids = ids
            self._pages.clear()
            self.endResetModel()
        self.listed.emit()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        return (
            self._titles[section] if role == _DISPLAY and orientation == Qt.Orientation.Horizontal else None
        )

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in _ANSWERED or (row := self.row(index.row())) is None:
            return None
        column = index.column()
        if role == UTTERANCE_ROLE:
            return row.utterance
        if role == PROPOSAL_ROLE:
            suggestion = self._suggestions.get(row)
            return suggestion.labels if suggestion else None
        if role == _INK:
            colours = theme.colours()
            return QColor(colours.warning if column == STATE and row.conflict else colours.muted)
        words = self._words(row, column)
        if role == _TIP and column == STATE and row.author:
            return tooltip(self.tr("Labelled by {author}").format(author=row.author))
        if role == _TIP:
            return tooltip(words[:_LONGEST_TIP]) if column in (TEXT, INTENTS, SUGGESTED, QUESTION) else None
        return words

    def _words(self, row: Row, column: int) -> str:
        utterance = row.utterance
        if column == TEXT:
            return spoken(utterance.text, chips_for(self._workspace.labels, utterance.slots))
        if column == INTENTS:
            return "\n".join(pill.text for pill in intent_pills(utterance.intents))
        if column == QUESTION:
            return one_line(utterance.question, _LONGEST_TIP)
        if column == STATE:
            return self.tr("Handed out") if row.out and not row.conflict else state_title(row.state)
        if column == SPLIT:
            return self.tr("Pinned") if row.pinned else self.tr("Test") if row.test else self.tr("Train")
        return f"{row.occurrences:,}" if column == TIMES else self._verdict(row)

    def _verdict(self, row: Row) -> str:
        """How sure the suggestion is. Where the model disagrees with a label, also what it would say."""
        objection = self.found.objections.get(row.id)
        if (suggestion := objection or self._suggestions.get(row)) is None:
            return ""
        words, found = percentage(suggestion.confidence), suggestion.prediction
        if objection and objection.has_intents:
            return words + " " + (", ".join(found.intents) or self.tr("No intent"))
        if objection:
            slots = ", ".join(f"{slot.label}: {slot.text}" for slot in found.slots)
            return f"{words} {slots}" if slots else self.tr("Fewer slots")
        return words
