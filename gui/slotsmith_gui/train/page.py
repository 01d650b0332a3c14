"""The Train page. It keeps its tabs up to date, remembers their settings, and lets one of them train."""

from contextlib import suppress
from importlib import import_module
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from slotsmith.errors import SettingsError
from slotsmith.training.settings import Settings
from slotsmith_gui import theme
from slotsmith_gui.train.compare import Comparison
from slotsmith_gui.train.history import Entry, read_history
from slotsmith_gui.train.outlook import Forecaster, Outlook
from slotsmith_gui.train.past import PastRuns
from slotsmith_gui.train.single import SingleRun
from slotsmith_gui.widgets.panels import column, holding, row
from slotsmith_gui.widgets.plain import Text
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.project import Project
from slotsmith_storage.queries import TEST_ROWS
from slotsmith_storage.records import Change

_SETTING = "train_page"
_TYPING_MS = 250


class TrainPage(QWidget):
    def __init__(self, workspace: Workspace, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._forecaster = Forecaster(workspace.project)
        self.single = SingleRun(workspace)
        self.comparison = Comparison(workspace, self.single.form.settings)
        self.past = PastRuns(workspace)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(self.tr("Train"))
        titles = (self.tr("One model"), self.tr("Compare"), self.tr("Past runs"))
        frames = [column() for _ in titles]
        for frame, title in zip(frames, titles, strict=True):
            frame.setContentsMargins(0, theme.L, 0, 0)
            self.tabs.addTab(holding(frame), title)
        self.rows = Text("", "muted")
        self.setLayout(
            column(row(Text(self.tr("Train"), "title"), None, self.rows), self.tabs, margin=theme.XL)
        )
        # Last, as Qt styles a widget and all within it anew each time that it gets another ancestor.
        for frame, tab in zip(frames, (self.single, self.comparison, self.past), strict=True):
            frame.addWidget(tab)
        self.setFocusProxy(self.single.start)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self._press_start)

        self._recall()
        self._remembered = self._choices()
        self.single.form.test_rows.currentIndexChanged.connect(self._choose_test_rows)
        self._outlook, self._history = Worker(self), Worker(self)
        self._outlook.done.connect(self._show_outlook)
        self._history.done.connect(self._show_history)
        for worker in (self._outlook, self._history):
            worker.failed.connect(workspace.failed)
        self._timer = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._timer.timeout.connect(self._refresh)
        for signal in (self.single.form.changed, self.comparison.candidates.changed, workspace.changed):
            signal.connect(self._refresh_soon)
        workspace.runs_changed.connect(self._refresh)
        self.single.worker.busy_changed.connect(self._allow)
        self.comparison.worker.busy_changed.connect(self._allow)
        self._allow()

    def busy(self) -> bool:
        return self.single.worker.busy() or self.comparison.worker.busy()

    def shutdown(self) -> None:
        self._remember()
        # Training first: its end sets the other two going.
        for worker in (self.single.worker, self.comparison.worker, self._outlook, self._history):
            worker.shutdown()
        self._timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start(0)

    def _press_start(self) -> None:
        for tab in (self.single, self.comparison):
            if tab.isVisible():
                tab.start.click()

    def _allow(self) -> None:
        counts = self._workspace.counts
        for tab in (self.single, self.comparison):
            if self.busy() and tab.start.hasFocus():
                self.tabs.setFocus()  # Qt would hand it on to a widget outside the page.
            tab.allow(counts.unlabelled < counts.total and not self.busy())

    def _refresh_soon(self) -> None:
        self._allow()
        self._timer.start(_TYPING_MS)

    def _refresh(self) -> None:
        self._remember()
        # Both workers read every labelled row, which labelling on another page should not pay for.
        if not self.isVisible():
            return
        project = self._workspace.project
        self._history.run(lambda _: _history_for_charts(project))
        try:
            settings = self.single.form.settings()
        except SettingsError as error:
            self._outlook.forget()
            self.single.form.encoder.facts.hide()
            self.single.refuse(error)
            return
        questions = [*self.single.questions(settings), *self.comparison.questions(settings)]
        self._outlook.run(lambda job: self._forecaster.outlook(questions, job.cancel))

    def _show_outlook(self, outlook: Outlook) -> None:
        rows = self.tr("{0:,} utterances to train on · {1:,} to test on")
        rows = rows if outlook.exact else f"≈ {rows}"
        self.rows.setText(rows.format(outlook.train_rows, outlook.test_rows) if outlook.train_rows else "")
        self.single.show_outlook(outlook)
        self.comparison.show_outlook(outlook)

    def _show_history(self, entries: list[Entry]) -> None:
        self.single.monitor.show_history(entries)
        self.comparison.show_history(entries)
        self.past.show_history(entries)

    def _choices(self) -> dict[str, Any] | None:
        """None while the form holds something impossible."""
        candidates = self.comparison.candidates
        try:
            settings = self.single.form.settings().to_dict()
        except SettingsError:
            return None
        return {"settings": settings, "compare": candidates.ticked(), "effort": candidates.effort.value()}

    def _remember(self) -> None:
        choices = self._choices()
        if choices not in (None, self._remembered):
            self._remembered = choices
            self._workspace.remember(_SETTING, choices)

    def _choose_test_rows(self) -> None:
        self._workspace.remember(TEST_ROWS, self.single.form.test_rows.value())
        self._workspace.refresh(Change("", reshaped=True))

    def _recall(self) -> None:
        project = self._workspace.project
        self.single.form.test_rows.setEnabled(not project.read_only)
        # Another version of the app may have saved choices that this one does not have.
        with suppress(SettingsError, KeyError, TypeError, ValueError):
            self.single.form.test_rows.set_value(project.setting(TEST_ROWS, "auto"))
            if saved := project.setting(_SETTING):
                self.single.form.set_settings(Settings.from_dict(saved["settings"]))
                self.comparison.candidates.tick(saved["compare"])
                self.comparison.candidates.effort.set_value(saved["effort"])


def _history_for_charts(project: Project) -> list[Entry]:
    # Otherwise the first curve would import it on the main thread.
    import_module("pyqtgraph")
    return read_history(project)
