"""Discover: the unlabelled utterances in groups, to be named a group at a time."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QStackedWidget, QTableView, QWidget

from slotsmith.assist.candidate import Candidate
from slotsmith.assist.source import read_ahead
from slotsmith.training.events import Progress
from slotsmith_gui import theme
from slotsmith_gui.assist.engine import or_lexical
from slotsmith_gui.assist.members import MemberList
from slotsmith_gui.assist.status import progress_words
from slotsmith_gui.titles import with_question
from slotsmith_gui.widgets.panels import EmptyState, Message, column, holding, row, table
from slotsmith_gui.widgets.plain import Button, ElidedText, tooltip
from slotsmith_gui.workers import Job, Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage import assisting
from slotsmith_storage.edits import SetManyLabels
from slotsmith_storage.records import Change, Filter

if TYPE_CHECKING:
    from slotsmith.assist.clusters import Cluster, Grouping

_FEWEST = 4
_STEP = 1.5


@dataclass(frozen=True)
class _Groups:
    rows: list[Candidate]
    grouping: "Grouping"
    count: int
    clusters: list["Cluster"]
    pretrained: bool


class DiscoverTab(QWidget):
    """Groups stay as they are while they are named. Labelled rows drop out, and undo brings them back."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._groups: _Groups | None = None
        self._open: set[int] = set()
        self._listed: list[Cluster] = []
        self._stale = True
        self._moved = False  # rows were labelled, or lost their labels, while nobody was looking
        self._model = QStandardItemModel(self)
        self.groups = self._group_table()
        self.members = MemberList(workspace)
        self.message = Message()
        self.summary = ElidedText("", "muted")
        self.fewer = Button(self.tr("Fewer groups"), lambda: self._cut(1 / _STEP))
        self.more = Button(self.tr("More groups"), lambda: self._cut(_STEP))
        self.again = Button(self.tr("Group again"), self._group, icon="arrows-clockwise")
        self._worker = Worker(self)
        self._stop = Button(self.tr("Stop"), self._worker.cancel)
        self.empty = EmptyState("circles-three", "", "", self._stop)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.empty)
        self._stack.addWidget(holding(row((self.groups, 2), (self.members, 3), spacing=theme.L)))
        header = row((self.summary, 1), self.fewer, self.more, self.again)
        self.setLayout(column(header, self.message, (self._stack, 1), spacing=theme.M))
        self._worker.progress.connect(self._show_progress)
        self._worker.done.connect(self._take)
        self._worker.stopped.connect(self._list)
        self._worker.failed.connect(self._fail)
        self.groups.selectionModel().currentRowChanged.connect(self._show_members)
        self.groups.activated.connect(lambda: self.members.picker.setFocus())
        self.members.named.connect(self._label)
        workspace.changed.connect(self._refresh)

    def _group_table(self) -> QTableView:
        self._model.setHorizontalHeaderLabels([self.tr("Key phrases"), self.tr("Size")])
        view = table(self.tr("Groups"))
        view.setModel(self._model)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        view.setColumnWidth(1, 64)
        return view

    def working(self) -> bool:
        return self._worker.busy()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._group()
        elif self._moved:
            self._read_states()

    def _group(self) -> None:
        project, pretrained = self._workspace.project, self._workspace.engine.reader.encoder

        def group(job: Job) -> _Groups | None:
            from slotsmith.assist.clusters import Grouping

            if len(rows := assisting.pool(project)) < _FEWEST:
                return None
            encoder, keys = or_lexical(pretrained), [row.key for row in rows]
            # The engine may be reading the same rows from their start.
            read_ahead(encoder, reversed(keys), job.cancel, job.report)
            job.report(Progress("training"))
            grouping = Grouping(encoder, keys, job.cancel)
            count = grouping.natural_count
            return _Groups(rows, grouping, count, grouping.cut(count), pretrained is not None)

        self._stale, self._groups = False, None
        self.message.clear()
        self._worker.run(group)
        self._list()

    def _cut(self, factor: float) -> None:
        if old := self._groups:
            wanted = round(old.count * factor)
            count = min(max(wanted, 2), old.grouping.most)
            self._worker.run(
                lambda _: _Groups(old.rows, old.grouping, count, old.grouping.cut(count), old.pretrained)
            )

    def _show_progress(self, progress: Progress) -> None:
        self.empty.say(self.tr("Finding groups…"), progress_words(progress))

    def _fail(self, error: Exception) -> None:
        self.message.show_error(error)
        self._list()

    def _take(self, groups: _Groups | None) -> None:
        self._groups = groups
        self._model.setRowCount(0)
        self._read_states()
        reader = self._workspace.engine.reader
        if groups and not groups.pretrained and (reader.busy() or reader.encoder):
            words = self.tr("These groups go by the words alone. With the encoder ready, they get better.")
            self.message.say(words, "info", self.tr("Group again"), self._group)

    def _refresh(self, change: Change) -> None:
        # New rows are in no group. Other changes only take rows out or put them back.
        self._stale = self._stale or change.reshaped
        if self._stale and self.isVisible():
            self._group()
        elif change.rows and not self._stale:
            self._moved = True
            if self.isVisible():
                self._read_states()

    def _read_states(self) -> None:
        ids = [row.id for row in self._groups.rows] if self._groups else []
        self._open, self._moved = set(self._workspace.project.ids(Filter(state="unlabelled", ids=ids))), False
        self._list()

    def _members(self, cluster: "Cluster") -> list[Candidate]:
        rows = self._groups.rows if self._groups else []
        return [rows[place] for place in cluster.members if rows[place].id in self._open]

    def _list(self) -> None:
        place = max(self.groups.currentIndex().row(), 0)
        sizes = (
            [(cluster, len(self._members(cluster))) for cluster in self._groups.clusters]
            if self._groups
            else []
        )
        # What is left of a named group, its strays, sinks to the end.
        sizes = sorted((pair for pair in sizes if pair[1]), key=lambda pair: -pair[1])
        self._listed = []
        self._model.setRowCount(0)
        self._listed = [cluster for cluster, _ in sizes]
        for cluster, size in sizes:
            title = QStandardItem(self._title(cluster))
            title.setData(tooltip(title.text()), Qt.ItemDataRole.ToolTipRole)
            self._model.appendRow([title, QStandardItem(f"{size:,}")])
        self.groups.selectRow(min(place, len(sizes) - 1))
        self._stack.setCurrentIndex(1 if sizes else 0)
        self._describe(sum(size for _, size in sizes))

    def _title(self, cluster: "Cluster") -> str:
        return " · ".join(cluster.phrases) or with_question(*self._members(cluster)[0].key, 80)

    def _describe(self, grouped: int) -> None:
        groups, working, unlabelled = self._groups, self.working(), self._workspace.counts.unlabelled
        words = self.tr("Groups: {groups:,} · unlabelled utterances: {rows:,}")
        if grouped < unlabelled:
            words = self.tr("Groups: {groups:,} · a random {rows:,} of {all:,} unlabelled utterances")
        self.summary.setText(
            words.format(groups=len(self._listed), rows=grouped, all=unlabelled) if grouped else ""
        )
        self.fewer.setEnabled(bool(grouped) and groups is not None and groups.count > 2)
        self.more.setEnabled(bool(grouped) and groups is not None and groups.count < groups.grouping.most)
        self.again.setEnabled(not working and unlabelled >= _FEWEST)
        self._stop.setVisible(working)
        if working:
            self.empty.say(self.tr("Finding groups…"))
        elif unlabelled >= _FEWEST:
            self.empty.say(self.tr("No groups to show"), self.tr("“Group again” looks for new ones."))
        else:
            hint = self.tr("Import a log of unlabelled utterances, and those that are alike appear here.")
            self.empty.say(self.tr("Too few unlabelled utterances to group"), hint)

    def _show_members(self) -> None:
        if 0 <= (place := self.groups.currentIndex().row()) < len(self._listed):
            cluster = self._listed[place]
            self.members.show_group(self._title(cluster), self._members(cluster))

    def _label(self, ids: list[int], intents: tuple[str, ...]) -> None:
        name = ", ".join(intents) or self.tr("No intent")
        title = self.tr("Label a group of {count:,} as “{name}”").format(count=len(ids), name=name)
        labels = dict.fromkeys(ids, (intents, None))
        self._workspace.apply_large(SetManyLabels(labels, fill_only=True, name=title))
