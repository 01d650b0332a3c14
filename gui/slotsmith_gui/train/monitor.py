"""One run: live while it trains, and its scores afterwards."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout

from slotsmith.evaluation.report import HEADLINES, TITLES
from slotsmith.evaluation.scores import percent
from slotsmith.training.events import CurvePoint, Notice
from slotsmith_gui import theme
from slotsmith_gui.train import wording
from slotsmith_gui.train.charts import Curves, Series
from slotsmith_gui.train.history import Entry
from slotsmith_gui.train.progress import TrainingProgress
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import Card, EmptyState, Glyph, Message, column, holding, row, scrolling
from slotsmith_gui.widgets.plain import Button, ElidedText, Text, tooltip
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.runs import Run
from slotsmith_storage.training import RunEvent, RunStarted


class Monitor(Card):
    """Between runs it shows the current one."""

    everything_asked = Signal(object)  # the Settings to train with

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._points: list[CurvePoint] = []
        self._shown: Run | None = None
        self.notices: list[Notice] = []
        self.message = Message()
        self.offline = Button(self.tr("Train from scratch, with no download"), icon="wifi-slash")
        self.offline.hide()
        self.title = ElidedText("", "heading")
        self.outdated = Text(self.tr("Data changed since"), "badge")
        self.progress = TrainingProgress(workspace)
        self.progress.happened.connect(self._take)
        self.progress.worker.busy_changed.connect(self._restart)

        self.scores = {key: Text("", "display") for key in TITLES}
        self._tiles = {
            key: holding(column(Text(in_language(TITLES[key]), "muted"), text, spacing=0))
            for key, text in self.scores.items()
        }
        self.facts = Text("", "caption", wrap=True)
        self.report = Button(
            self.tr("Open the report"), lambda: workspace.show_page("test"), icon="arrow-right"
        )
        self.everything = Button(self.tr("Train on everything"), self._ask_for_everything)
        self.everything.setToolTip(
            tooltip(self.tr("Train again with these settings and the test rows too, for the model to ship"))
        )
        self._result = holding(
            column(
                row(*self._tiles.values()),
                self.facts,
                row(self.report, self.everything, None),
                spacing=theme.M,
            )
        )
        self.curves = Curves(overlay=False)
        self._notice_list = column(spacing=theme.XS)
        self._live = scrolling(
            column(self._result, (self.curves, 100), self._notice_list, None, spacing=theme.M)
        )
        self._heading = holding(row((self.title, 1), self.outdated))
        self._label = Button(self.tr("Go to Label"), lambda: workspace.show_page("label"))
        self.empty = EmptyState("graduation-cap", "", "", self._label)
        for part in (self.message, self.offline, self._heading, self.progress):
            self.body.addWidget(part)
        self.body.addWidget(self._live, 1)
        self.body.addWidget(self.empty, 1)
        self._restart(False)

    def show_history(self, entries: Sequence[Entry]) -> None:
        if not self.progress.worker.busy():
            self.outdated.setVisible(any(entry.current and entry.outdated for entry in entries))
            self._show_current()

    def _restart(self, training: bool) -> None:
        self._shown = None
        self.outdated.hide()
        if training:
            self.message.clear()
            self.offline.hide()
            self.title.setText(self.tr("New run"))
            self._show_parts(live=True, result=False)
            self._show_details((), ())
        else:
            self._show_current()

    def _show_parts(self, *, live: bool, result: bool) -> None:
        self._heading.setVisible(live)
        self._live.setVisible(live)
        self._result.setVisible(result)
        self.empty.setVisible(not live)

    def _show_current(self) -> None:
        run = self._workspace.run
        if run is None or run.summary is None:
            self._show_empty()
            return
        if run == self._shown:
            return
        self._shown, summary = run, run.summary
        self.title.setText(f"{run.name} · {wording.run_encoder(run)}")
        took = wording.duration(summary.seconds)
        facts = self.tr("Trained on {0:,} utterances in {1} ({2}).")
        sentences = [facts.format(summary.train_rows, took, summary.device.upper())]
        scores = summary.scores
        if summary.test_rows:
            sentences.append(self.tr("Tested on {0:,} others.").format(summary.test_rows))
        elif not run.everything:
            sentences.append(self.tr("There is too little to test on. Label more utterances."))
        elif run.scores_from and (lender := self._workspace.project.runs.get(run.scores_from)).summary:
            scores = lender.summary.scores
            borrowed = self.tr("None was left to test on, so these are the scores of “{0}”.")
            sentences.append(borrowed.format(lender.name))
        else:
            sentences.append(self.tr("None was left to test on."))
        self.facts.setText(" ".join(sentences))
        reading = scores.get("exact_match") is not None and scores["intent_accuracy"] is None
        for key, text in self.scores.items():
            text.setText(percent(scores.get(key)))
            self._tiles[key].setVisible((key in HEADLINES) != reading)
        self.everything.setVisible(summary.test_rows > 0)
        self._show_parts(live=True, result=True)
        self._show_details(summary.curve, summary.notices)

    def _show_empty(self) -> None:
        counts = self._workspace.counts
        nothing = counts.unlabelled == counts.total
        if nothing:
            self.empty.say(self.tr("Nothing to learn from yet"), self.tr("Label a few utterances first."))
        else:
            hint = self.tr(
                "Press Train and test. The defaults suit most projects, and you can label meanwhile."
            )
            self.empty.say(self.tr("No model yet"), hint)
        self._label.setVisible(nothing)
        self._shown = None
        self._show_parts(live=False, result=False)

    def _show_details(self, points: Sequence[CurvePoint], notices: Sequence[Notice]) -> None:
        self._points, self.notices = list(points), []
        self.curves.show_series([Series(theme.series_colour(0), self._points)])
        _empty(self._notice_list)
        for notice in notices:
            self._add_notice(notice)

    def _add_notice(self, notice: Notice) -> None:
        self.notices.append(notice)
        glyph = Glyph("warning", "warning", 16) if notice.warning else Glyph("info", "faint", 16)
        text = Text(in_language(notice.message), "warning" if notice.warning else "caption", wrap=True)
        self._notice_list.addWidget(holding(row(column(glyph, None, spacing=0), (text, 1))))

    def _take(self, event: RunEvent) -> None:
        if isinstance(event, RunStarted):
            self.title.setText(event.run.name)
        elif isinstance(event, Notice):
            self._add_notice(event)
        elif isinstance(event, CurvePoint):
            self._points.append(event)
            self.curves.show_series([Series(theme.series_colour(0), self._points)])

    def _ask_for_everything(self) -> None:
        if self._shown:
            self.everything_asked.emit(self._shown.settings)


def _empty(box: QVBoxLayout) -> None:
    while item := box.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
