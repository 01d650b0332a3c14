"""The Test page: which run is shown, whether its scores still hold, and the tabs."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QStackedWidget, QTabWidget, QWidget

from slotsmith.evaluation.page import write_html
from slotsmith.evaluation.report import Report
from slotsmith_gui import theme
from slotsmith_gui.testing.confidence import ConfidenceTab
from slotsmith_gui.testing.errors import ErrorsTab
from slotsmith_gui.testing.experiments import ExperimentsTab
from slotsmith_gui.testing.matrix import MatrixTab
from slotsmith_gui.testing.overview import OverviewTab
from slotsmith_gui.testing.per_label import LabelsTab
from slotsmith_gui.testing.sources import Tested, load_run
from slotsmith_gui.testing.tab import Tab
from slotsmith_gui.testing.versus import VersusTab
from slotsmith_gui.widgets.panels import EmptyState, Message, column, holding, row
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_gui.workers import Job, Worker, explain
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.runs import Run

SomeTab = TypeVar("SomeTab", bound=Tab)
_SETTLE_MS = 300


class TestPage(QWidget):
    """Does nothing while it is hidden, and catches up when it is shown."""

    __test__ = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.tested: Tested | None = None
        self._runs: list[Run] = []
        self._folded: Tested | None = None
        self._wanted: Run | Tested | None = workspace.run
        self._loading: tuple[Run, Run] | None = None
        self._built: dict[type[Tab], Tab] = {}
        self._titles: dict[type[Tab], str] = {
            OverviewTab: self.tr("Overview"),
            ErrorsTab: self.tr("Errors"),
            LabelsTab: self.tr("Labels"),
            MatrixTab: self.tr("Confusions"),
            ConfidenceTab: self.tr("Confidence"),
            VersusTab: self.tr("Compare"),
            ExperimentsTab: self.tr("More data"),
        }
        self._lay_out()
        self._loader, self._checker, self._writer = Worker(self), Worker(self), Worker(self)
        self._loader.done.connect(self._show)
        self._loader.failed.connect(self._cannot_show)
        self._checker.done.connect(self._show_staleness)
        self._writer.done.connect(workspace.announced.emit)
        self._writer.failed.connect(self.message.show_error)
        self._check_soon = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._check_soon.timeout.connect(self._check_data)
        self._current_id = workspace.run and workspace.run.id
        workspace.runs_changed.connect(self._list_runs)
        workspace.changed.connect(self._data_changed)

    def _lay_out(self) -> None:
        self.choice = QComboBox()
        self.choice.setAccessibleName(self.tr("Run to show"))
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.setMinimumContentsLength(18)
        self.choice.activated.connect(self._choose)
        self.facts = ElidedText("", "muted")
        self.save = Button(self.tr("Save as HTML…"), self._ask_path, icon="export")
        self.message, self.borrowed, self.stale = Message(), Message(closable=False), Message(closable=False)
        self.tabs = QTabWidget()
        for title in self._titles.values():
            self.tabs.addTab(holding(column()), title)
        self.tabs.currentChanged.connect(self._fill_tab)
        self.train = Button(self.tr("Go to Train"), lambda: self.workspace.show_page("train"), look="primary")
        self.empty = EmptyState("chart-bar", "", "", self.train)
        self._body = QStackedWidget()
        self._body.addWidget(self.empty)
        self._body.addWidget(self.tabs)
        top = row(Text(self.tr("Test"), "title"), self.choice, (self.facts, 1), self.save, spacing=theme.M)
        parts = top, self.message, self.borrowed, self.stale, (self._body, 1)
        self.setLayout(column(*parts, spacing=theme.M, margin=theme.XL))

    def take_focus(self) -> None:
        (self.tabs if self.tested else self).setFocus()

    def busy(self) -> bool:
        return any(tab.busy() for tab in self._built.values())

    def shutdown(self) -> None:
        self._check_soon.stop()
        workers = self.findChildren(Worker)
        for worker in workers:
            worker.forget()
        for worker in workers:
            worker.shutdown()

    def showEvent(self, event: QShowEvent) -> None:
        self._list_runs()
        self._check_data()

    # Which report

    def _list_runs(self) -> None:
        if not self.isVisible():
            return
        current = self.workspace.run
        self._runs = [run for run in self.workspace.project.runs.all() if run.summary]
        if self._current_id != (current_id := current and current.id):
            self._current_id, self._wanted = current_id, current
        names = [
            self.tr("{name} (current)").format(name=run.name) if run.id == current_id else run.name
            for run in self._runs
        ]
        ids = [run.id for run in self._runs]
        if self._folded and self._folded.run.id not in ids:
            self._folded = None
        self.choice.clear()
        self.choice.addItems([*names, self.tr("Cross-validation")] if self._folded else names)
        self.choice.setVisible(bool(names))
        if self._folded and self._wanted is self._folded:
            self._choose(len(ids))
        elif ids:
            preferred = [run.id for run in (self._wanted, current) if isinstance(run, Run) and run.id in ids]
            self._choose(ids.index(preferred[0]) if preferred else 0)
        else:
            self._show_nothing(
                self.tr("No model has been tested yet"),
                self.tr("Label some utterances, then press Train and test. Scores and errors appear here."),
            )
            self.train.show()

    def _choose(self, index: int) -> None:
        self.choice.setCurrentIndex(index)
        if index == len(self._runs) and self._folded:
            self._wanted, self._loading = self._folded, None
            self._loader.forget()
            self._show(self._folded)
            return
        self._wanted = run = self._runs[index]
        lender = next((other for other in self._runs if other.id == run.scores_from), run)
        if self._loading != (run, lender):
            if self.tested is None:
                self._show_nothing(self.tr("Reading the results…"), "")
            self._loading, project = (run, lender), self.workspace.project
            self._loader.run(lambda _: load_run(project, run))

    def _show_folds(self, tested: Tested) -> None:
        self._folded = tested
        # Someone who has gone on to another tab is not pulled away from it.
        if self._built[ExperimentsTab].isVisibleTo(self):
            self._wanted = tested
            self.tabs.setCurrentIndex(0)
        self.workspace.announced.emit(self.tr("Cross-validation is in the list of runs on the Test page"))
        self._list_runs()

    def _cannot_show(self, error: Exception) -> None:
        self._show_nothing(self.tr("The results cannot be shown"), explain(error))

    def _show_nothing(self, title: str, hint: str) -> None:
        self.tested = self._loading = None
        self._loader.forget()
        self.empty.say(title, hint)
        for part in (self.train, self.save, self.borrowed, self.stale):
            part.hide()
        self.facts.clear()
        self._body.setCurrentWidget(self.empty)

    def _show(self, tested: Tested) -> None:
        self.tested, report = tested, tested.report
        self.facts.setText(
            self.tr("{encoder}, tested on {count:,} utterances").format(
                encoder=Path(tested.run.summary.encoder).name if tested.run.summary else "", count=report.rows
            )
        )
        self.borrowed.clear()
        if tested.run.everything and not tested.folds:
            self.borrowed.say(self._whose_scores(tested))
        self.tabs.setTabText(1, f"{self._titles[ErrorsTab]} ({len(report.wrong):,})")
        needed = {
            ErrorsTab: report.rows,
            LabelsTab: report.intents or report.slots,
            MatrixTab: report.confusions,
            # The threshold withholds intents, so a model of slots alone has no use for it.
            ConfidenceTab: not report.rows or any(each.intent_scores for each in report.predicted),
        }
        for index, kind in enumerate(self._titles):
            self.tabs.setTabEnabled(index, bool(needed.get(kind, True)))
        self.save.show()
        self._fill_tab()
        self._body.setCurrentWidget(self.tabs)
        if self.hasFocus():
            self.take_focus()
        self.stale.clear()
        self._check_soon.start()

    def _whose_scores(self, tested: Tested) -> str:
        if tested.scored.id == tested.run.id:
            return self.tr(
                "“{run}” trained on everything, so it has no scores of its own. "
                "Press Train and test with the same settings, or cross-validate under More data."
            ).format(run=tested.run.name)
        return self.tr(
            "“{run}” trained on everything, so it has no scores of its own. "
            "These are from “{other}”, which had the same settings and held utterances out."
        ).format(run=tested.run.name, other=tested.scored.name)

    # Tabs

    def open_tab(self, kind: type[SomeTab]) -> SomeTab:
        self.tabs.setCurrentIndex(list(self._titles).index(kind))
        tab = self._built[kind]
        assert isinstance(tab, kind)
        return tab

    def _fill_tab(self) -> None:
        if self.tested is None:
            return
        kind = list(self._titles)[self.tabs.currentIndex()]
        if (tab := self._built.get(kind)) is None:
            tab = self._built[kind] = kind(self.workspace)
            tab.rows_asked.connect(self._list_rows)
            if isinstance(tab, ExperimentsTab):
                tab.cross_validated.connect(self._show_folds)
            box = self.tabs.currentWidget().layout()
            assert box is not None
            box.addWidget(tab)
        tab.show_tested(self.tested)
        tab.show()

    def _list_rows(self, title: str, rows: Sequence[int]) -> None:
        self.open_tab(ErrorsTab).show_rows(title, rows)

    # Whether the data has changed

    def _data_changed(self) -> None:
        self._check_soon.start()

    def _check_data(self) -> None:
        if self.tested and self.isVisible():
            project = self.workspace.project
            self._checker.run(lambda _: project.fingerprint())

    def _show_staleness(self, fingerprint: str) -> None:
        if self.tested and fingerprint != self.tested.fingerprint:
            self.stale.say(
                self.tr("The data has changed since. These scores are for the labels as they were."),
                "info",
                self.tr("Train again"),
                lambda: self.workspace.show_page("train"),
            )
        else:
            self.stale.clear()

    # HTML

    def _ask_path(self) -> None:
        project = self.workspace.project
        suggested = project.path.with_name(f"{project.name}-report.html")
        path, _ = QFileDialog.getSaveFileName(
            self.window(), self.tr("Save the report"), str(suggested), self.tr("Web page (*.html)")
        )
        if path:
            self.save_html(Path(path))

    def save_html(self, path: Path) -> None:
        assert self.tested
        # The page goes to people who cannot see this window, so it carries the window's warnings.
        warnings = [message.text() for message in (self.borrowed, self.stale) if message.text()]
        report, title = self.tested.report, f"{self.workspace.project.name}: {self.tested.run.name}"
        saved = self.tr("Saved {path}").format(path=path)

        pinned = [result for result in self.tested.pinned if not result.tested]
        untested = Report([result.gold for result in pinned], [result.predicted for result in pinned])

        def work(_: Job) -> str:
            write_html(report, title, path, warnings, untested)
            return saved

        self.message.clear()
        self._writer.run(work)
