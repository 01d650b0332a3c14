"""The Compare tab: several encoders on one split."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QWidget

from slotsmith.errors import SettingsError
from slotsmith.training.events import CurvePoint
from slotsmith.training.settings import Settings
from slotsmith_gui import theme
from slotsmith_gui.train import wording
from slotsmith_gui.train.candidates import Candidates
from slotsmith_gui.train.charts import ComparisonBars, Curves, Series
from slotsmith_gui.train.history import Entry
from slotsmith_gui.train.outlook import Forecast, Outlook
from slotsmith_gui.train.progress import TrainingProgress
from slotsmith_gui.train.run_table import RunTable
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import Card, Message, column, row, scrolling
from slotsmith_gui.widgets.plain import Button, Text
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.training import RunEvent, RunFailed, RunStarted, compare_project

_COLUMNS = ("encoder", "intent_accuracy", "slot_f1", "frame_accuracy", "seconds", "latency", "size", "status")


class Comparison(QWidget):
    """Shows the project's latest comparison. `base` gives the settings that all candidates share."""

    def __init__(self, workspace: Workspace, base: Callable[[], Settings]) -> None:
        super().__init__()
        self._workspace, self._base = workspace, base
        self._allowed = False
        self._planned = self._failures = 0
        self._live: dict[int, list[CurvePoint]] = {}
        self.candidates = Candidates()
        self.start = Button(self.tr("Compare"), self._start, look="primary", icon="play")
        self.expected = Text("", "caption", wrap=True)
        self.problem = Message(closable=False)
        self.progress = TrainingProgress(workspace)
        self.message = Message()
        go = row(self.start, (self.expected, 1), spacing=theme.M)
        choose = Card("", self.candidates, self.problem, go, self.progress, self.message)

        self.runs = RunTable(workspace, self.tr("Comparison"), _COLUMNS)
        self.runs.view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.runs.view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.caption = Text("", "caption")
        self.bars = ComparisonBars()
        self.curves = Curves(overlay=True)
        self.curves.setFixedHeight(240)
        self.results = Card(self.tr("Results"), self.runs, self.bars, self.curves)
        self.results.header.addWidget(self.caption)
        self.results.hide()
        self._area = scrolling(column(choose, self.results, None, spacing=theme.L))
        self.setLayout(column(self._area))

        self.worker = self.progress.worker
        self.progress.happened.connect(self._take)
        self.worker.done.connect(self._finished)
        self.worker.failed.connect(self.message.show_error)
        self.worker.stopped.connect(lambda: self.message.say(self.tr("Stopped. Finished runs are kept.")))
        self.candidates.changed.connect(lambda: self.allow(self._allowed))

    def allow(self, allowed: bool) -> None:
        self._allowed = allowed
        self.start.setEnabled(allowed and bool(self.candidates.ticked()))

    def questions(self, base: Settings) -> list[tuple[object, Settings]]:
        # Sizes and rates that were chosen for one encoder would be unfair to the others.
        shared = replace(base, effort=self.candidates.effort.value(), advanced={})
        return [
            ((name, frozen), replace(shared, encoder=name, frozen=frozen))
            for name, frozen in self.candidates.ticked()
        ]

    def show_outlook(self, outlook: Outlook) -> None:
        answers = [outlook.answers[key] for key in self.candidates.ticked() if key in outlook.answers]
        forecasts = [answer for answer in answers if isinstance(answer, Forecast)]
        if refusal := next((answer for answer in answers if not isinstance(answer, Forecast)), None):
            self.problem.show_error(refusal)
        else:
            self.problem.clear()
        if not forecasts:
            self.expected.setText(self.tr("Tick the encoders to train and test on the same split."))
            return
        seconds = sum(one.plan.seconds for one in forecasts)
        sentences = [self.tr("Takes {0} on a CPU.").format(wording.estimate(seconds))]
        missing = {one.plan.encoder: one.plan.info.download_bytes for one in forecasts if not one.downloaded}
        if missing:
            amount = wording.size(sum(missing.values())) if all(missing.values()) else ", ".join(missing)
            sentences.append(self.tr("Downloads {0} first.").format(amount))
        sentences.append(self.tr("Device, seed and composed intents are as under One model."))
        self.expected.setText(" ".join(sentences))

    def show_history(self, history: Sequence[Entry]) -> None:
        latest = next((entry.run.comparison for entry in history if entry.run.comparison), None)
        entries = [entry for entry in reversed(history) if latest and entry.run.comparison == latest]
        self.results.setVisible(bool(entries))
        if entries == self.runs.model.entries:
            return
        colours = {entry.run.id: theme.series_colour(place) for place, entry in enumerate(entries)}
        self.runs.model.colours = colours
        self.runs.show_entries(entries)
        view = self.runs.view
        chrome = view.horizontalHeader().sizeHint().height() + view.horizontalScrollBar().sizeHint().height()
        view.setFixedHeight(view.verticalHeader().length() + chrome + 2 * view.frameWidth())
        finished = [(colours[entry.run.id], entry.run.summary) for entry in entries if entry.run.summary]
        self.bars.setVisible(bool(finished))
        self.caption.clear()
        if finished:
            self.bars.show_runs(finished)
            rows = self.tr("Each trained on {0:,} utterances and was tested on {1:,}")
            self.caption.setText(rows.format(finished[0][1].train_rows, finished[0][1].test_rows))
        self._show_curves()

    def _show_curves(self) -> None:
        model = self.runs.model
        runs = [entry.run for entry in model.entries]
        self.curves.show_series(
            [
                Series(
                    model.colours[run.id], run.summary.curve if run.summary else self._live.get(run.id, ())
                )
                for run in runs
            ]
        )

    def _start(self) -> None:
        try:
            candidates = [settings for _, settings in self.questions(self._base())]
        except SettingsError as error:
            self.problem.show_error(error)
            return
        self._planned, self._failures = len(candidates), 0
        self.message.clear()
        project = self._workspace.project
        self.progress.follow(lambda cancel: compare_project(project, candidates, cancel=cancel))

    def _take(self, event: RunEvent) -> None:
        if isinstance(event, RunStarted):
            self._live = {event.run.id: []}
            prefix = self.tr("{0} of {1} · {2}: ")
            self.progress.prefix = prefix.format(
                self.progress.started, self._planned, wording.run_encoder(event.run)
            )
        elif isinstance(event, CurvePoint):
            next(iter(self._live.values())).append(event)
            self._show_curves()
        elif isinstance(event, RunFailed):
            self._failures += 1
            self.message.say(f"{wording.run_encoder(event.run)}: {in_language(str(event.error))}", "error")

    def _finished(self) -> None:
        news = self.tr("The comparison has finished: {0} of {1} trained")
        self._workspace.announced.emit(news.format(self._planned - self._failures, self._planned))
        if not self._failures:
            self._area.verticalScrollBar().setValue(self.results.y())
