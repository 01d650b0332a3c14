"""The data checks' findings. Each opens its row."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QAbstractTableModel, QCoreApplication, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QStackedWidget, QWidget

from slotsmith.assist.source import read_ahead
from slotsmith.training.events import Progress
from slotsmith.utterance import Utterance
from slotsmith_gui import theme
from slotsmith_gui.assist.engine import or_lexical
from slotsmith_gui.assist.status import progress_words
from slotsmith_gui.data.filters import Choice
from slotsmith_gui.titles import one_line
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.chips_view import UTTERANCE_ROLE, ChipsDelegate, Index
from slotsmith_gui.widgets.panels import EmptyState, Message, column, row, table
from slotsmith_gui.widgets.plain import Button, ElidedText, Text, tooltip
from slotsmith_gui.workers import Job, Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage import assisting
from slotsmith_storage.records import Change, Filter

if TYPE_CHECKING:
    from slotsmith.assist.checks.finding import Finding

KIND, QUESTION, TEXT, MESSAGE = range(4)
_ROOT = QModelIndex()


def kind_title(kind: str) -> str:
    return {
        "conflict": QCoreApplication.translate("checks", "Conflict"),
        "inexpressible-span": QCoreApplication.translate("checks", "Cut word"),
        "similar-names": QCoreApplication.translate("checks", "Similar names"),
        "few-examples": QCoreApplication.translate("checks", "Few examples"),
        "untagged-value": QCoreApplication.translate("checks", "Untagged value"),
        "near-duplicate": QCoreApplication.translate("checks", "Near-duplicate"),
        "suspect-label": QCoreApplication.translate("checks", "Suspect label"),
    }.get(kind, kind)


@dataclass(frozen=True, slots=True)
class Entry:
    finding: "Finding"
    utterance: Utterance
    ids: tuple[int, ...]


@dataclass(frozen=True)
class _Outcome:
    entries: list[Entry]
    checked: int
    # How many of those rows were searched for wrong labels.
    sampled: int
    # How many are labelled, if only a sample of them was checked at all.
    among: int = 0


class _Findings(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []

    def show_entries(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 4

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        titles = self.tr("Check"), self.tr("Question"), self.tr("Utterance"), self.tr("Finding")
        return titles[section] if role == 0 and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = 0) -> Any:
        entry = self.entries[index.row()]
        if role == UTTERANCE_ROLE:
            return entry.utterance
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        words = (
            kind_title(entry.finding.kind),
            one_line(entry.utterance.question, 600),
            entry.utterance.text[:600],
            in_language(entry.finding.message),
        )
        return words[index.column()] if role == 0 else tooltip(words[index.column()])


class ChecksTab(QWidget):
    """Checks when it is shown, and again whenever the labels have changed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._outcome = _Outcome([], 0, 0)
        self._stale = self._first = True
        self._encoder: object = None
        self.model = _Findings(self)
        self.table = table(self.tr("Findings"))
        self._set_up_table()
        self.kind = Choice(self.tr("Filter by check"), self.tr("All checks"))
        self.kind.setMinimumWidth(190)
        self.message = Message()
        self.summary = ElidedText("", "muted")
        self.detail = Text("", wrap=True)
        self.related = Button(self.tr("List its rows"), self._list_related, icon="table")
        self.open = Button(self.tr("Open in Label"), self._open, look="primary", icon="tag")
        self.empty = EmptyState("check-circle", "")
        self._stack = QStackedWidget()
        self._stack.addWidget(self.empty)
        self._stack.addWidget(self.table)
        header, footer = row((self.summary, 1), self.kind), row((self.detail, 1), self.related, self.open)
        self.setLayout(column(header, self.message, (self._stack, 1), footer, spacing=theme.M))
        self._worker = Worker(self)
        self._worker.progress.connect(self._take_part)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(self._fail)
        self.kind.activated.connect(self._list)
        workspace.changed.connect(self._refresh)
        workspace.engine.reader.settled.connect(self._check_if_stale)

    def _set_up_table(self) -> None:
        view = self.table
        view.setModel(self.model)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.setItemDelegateForColumn(TEXT, ChipsDelegate(self._workspace.labels, view))
        view.setColumnWidth(KIND, 124)
        view.setColumnWidth(QUESTION, 150)
        for section in (TEXT, MESSAGE):
            view.horizontalHeader().setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
        view.selectionModel().currentRowChanged.connect(self._show_current)
        view.doubleClicked.connect(self._open)
        for key in ("Return", "Enter"):
            QShortcut(QKeySequence(key), view, self._open, context=Qt.ShortcutContext.WidgetShortcut)

    def working(self) -> bool:
        return self._worker.busy()

    def showEvent(self, event: QShowEvent) -> None:
        self._check_if_stale()

    def _refresh(self, change: Change) -> None:
        if change.rows or change.reshaped:
            touched = set(change.rows)
            kept = [entry for entry in self._outcome.entries if touched.isdisjoint(entry.ids)]
            self._outcome, self._stale = replace(self._outcome, entries=kept), True
            self._worker.forget()
            self._check_if_stale()

    def _check_if_stale(self) -> None:
        project, pretrained = self._workspace.project, self._workspace.engine.reader.encoder
        if not self.isVisible() or (not self._stale and pretrained is self._encoder):
            return

        labelled = self._workspace.counts.total - self._workspace.counts.unlabelled

        def check(job: Job) -> _Outcome:
            from slotsmith.assist.checks import suspects
            from slotsmith.assist.checks.finding import Subject
            from slotsmith.assist.checks.table import run_checks

            rows, ids = assisting.for_checks(project)
            encoder, keys = or_lexical(pretrained), [rows[place].key for place in suspects.sample(rows)]
            read_ahead(encoder, keys, job.cancel, job.report)
            among = labelled if labelled > assisting.CHECKED else 0
            for findings in run_checks(Subject(rows, encoder, job.cancel)):
                entries = [Entry(f, rows[f.rows[0]], tuple(ids[place] for place in f.rows)) for f in findings]
                job.report(outcome := _Outcome(entries, len(rows), len(keys), among))
            return outcome

        self._stale, self._encoder = False, pretrained
        self.message.clear()
        self._worker.run(check)
        self._list()

    def _take_part(self, news: Progress | _Outcome) -> None:
        """Only the first time: later, the earlier findings are a fuller list than a part of the new ones."""
        if isinstance(news, Progress):
            self.summary.setText(progress_words(news))
        elif self._first:
            self._outcome = news
            self._list()

    def _take(self, outcome: _Outcome) -> None:
        self._outcome, self._first = outcome, False
        self._list()

    def _fail(self, error: Exception) -> None:
        self._stale = True
        self.message.show_error(error)
        self._list()

    def _list(self) -> None:
        outcome, place = self._outcome, max(self.table.currentIndex().row(), 0)
        kinds = Counter(entry.finding.kind for entry in outcome.entries)
        self.kind.offer(
            [(f"{kind_title(kind)} ({count:,})", {"kind": kind}) for kind, count in kinds.items()]
        )
        wanted = self.kind.meaning().get("kind")
        self.model.show_entries([e for e in outcome.entries if wanted in (None, e.finding.kind)])
        self.table.setColumnHidden(QUESTION, not self._workspace.has_questions)
        self.table.selectRow(min(place, len(self.model.entries) - 1))
        self._stack.setCurrentWidget(self.table if self.model.entries else self.empty)
        self._show_current()
        words = self.tr("Findings: {found:,} in {checked:,} labelled utterances, most certain first")
        if outcome.among:
            words = self.tr("Findings: {found:,} in a random {checked:,} of {among:,} labelled utterances")
        if outcome.sampled < outcome.checked:
            words += self.tr(" · suspect labels among a random {sampled:,}")
        words = words.format(
            found=len(outcome.entries), checked=outcome.checked, sampled=outcome.sampled, among=outcome.among
        )
        self.summary.setText(
            self.tr("Checking…") if self.working() else words if outcome.entries or outcome.among else ""
        )
        if self.working():
            self.empty.say(self.tr("Checking the labels…"))
        elif self._stale:
            self.empty.say(self.tr("The checks did not finish"))
        elif outcome.checked:
            self.empty.say(self.tr("Nothing looks wrong"), self.tr("The checks run again as you label."))
        else:
            self.empty.say(self.tr("Nothing to check yet"), self.tr("Label some utterances first."))

    def _current(self) -> Entry | None:
        place = self.table.currentIndex().row()
        return self.model.entries[place] if place >= 0 else None

    def _show_current(self) -> None:
        entry = self._current()
        self.detail.setText(in_language(entry.finding.message) if entry else "")
        self.open.setEnabled(entry is not None)
        self.related.setEnabled(entry is not None and len(set(entry.ids)) > 1)

    def _open(self) -> None:
        if entry := self._current():
            self._workspace.show_row(entry.ids[0])

    def _list_related(self) -> None:
        if entry := self._current():
            self._workspace.show_rows(Filter(ids=entry.ids))
