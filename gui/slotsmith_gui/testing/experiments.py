"""Questions that take several trainings to answer: the learning curve and cross-validation."""

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox

from slotsmith.evaluation.report import HEADLINES
from slotsmith_gui import theme
from slotsmith_gui.testing.activity import Activity
from slotsmith_gui.testing.sources import cross_validated
from slotsmith_gui.testing.tab import Tab
from slotsmith_gui.train.wording import estimate
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.chart import Chart
from slotsmith_gui.widgets.panels import Card, Message, column, row
from slotsmith_gui.widgets.plain import Button, Text
from slotsmith_gui.workers import Job
from slotsmith_gui.workspace import Workspace

if TYPE_CHECKING:
    from slotsmith.evaluation.folds import Round
    from slotsmith.evaluation.learning import LearningCurve


class _Trainings(Activity):
    """Says which training is under way, and how long the rest should take."""

    def __init__(self) -> None:
        super().__init__()
        self._started = 0.0
        self.worker.busy_changed.connect(self._reset)
        self.worker.progress.connect(self._show_round)

    def _reset(self) -> None:
        self._started = time.monotonic()

    def _show_round(self, step: "Round") -> None:
        caption = self.tr("Training {number} of {rounds}").format(number=step.number, rounds=step.rounds)
        if step.progress.stage == "downloading":
            caption = self.tr("Downloading the encoder")
        elif step.number > 1:
            left = (time.monotonic() - self._started) * (1 - step.fraction) / step.fraction
            caption += self.tr(", {time} left").format(time=estimate(left))
        self.say(caption, step.fraction)


class ExperimentsTab(Tab):
    """Both use the project's labels as they are now, and the settings of the run that is shown."""

    cross_validated = Signal(object)  # a Tested

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.curve: LearningCurve | None = None
        self.draw = Button(self.tr("Draw the learning curve"), self._start_curve, look="primary")
        self.learning, self.validating = _Trainings(), _Trainings()
        self.verdict = Message(closable=False)
        self.chart = Chart(
            self.tr("Learning curve"),
            x_title=self.tr("Training utterances"),
            y_title=self.tr("Score (%)"),
            legend=True,
        )
        self.chart.hide()
        self.folds = QSpinBox(minimum=2, maximum=20, value=5, suffix=self.tr(" folds"))
        self.folds.setAccessibleName(self.tr("Number of folds"))
        self.validate = Button(self.tr("Cross-validate"), self._start_folds)
        self.learning.worker.done.connect(self._show_curve)
        self.validating.worker.done.connect(self.cross_validated)
        self.learning.worker.busy_changed.connect(self.draw.setDisabled)
        self.validating.worker.busy_changed.connect(self.validate.setDisabled)
        how = self.tr(
            "Trains quick models on growing shares of your training utterances, and scores them on "
            "others. Read the slope: a full run scores higher."
        )
        self._curve_card = Card(
            self.tr("Will more labelling help?"),
            row((Text(how, "muted", wrap=True), 1), self.draw, spacing=theme.L),
            self.learning,
            self.verdict,
            (self.chart, 1),
        )
        why = self.tr(
            "Cross-validation tests every labelled utterance once, so a small project gets narrower "
            "intervals and all of its errors. It trains once for each fold, and keeps no model."
        )
        folds = Card(
            self.tr("Too few test utterances?"),
            row((Text(why, "muted", wrap=True), 1), self.folds, self.validate),
            self.validating,
        )
        self._cards = column(self._curve_card, folds, None, spacing=theme.M)
        self.fill(self._cards)

    def busy(self) -> bool:
        return self.learning.worker.busy() or self.validating.worker.busy()

    def present(self) -> None:
        """A curve is about the data, so it stays when another run is shown."""

    def _start_curve(self) -> None:
        project, settings = self.workspace.project, self.tested.run.settings

        def work(job: Job) -> object:
            from slotsmith.evaluation.learning import LearningCurve, learning_curve

            rows, word_lists = project.split().train, project.word_lists()
            for event in learning_curve(rows, settings, word_lists=word_lists, cancel=job.cancel):
                if not isinstance(event, LearningCurve):
                    job.report(event)
            return event

        self.learning.start(self.tr("Starting…"), work)

    def _start_folds(self) -> None:
        project, run, folds = self.workspace.project, self.tested.run, self.folds.value()
        self.validating.start(self.tr("Starting…"), lambda job: cross_validated(project, run, folds, job))

    def _show_curve(self, curve: "LearningCurve") -> None:
        self.curve = curve
        self.verdict.say(in_language(curve.verdict))
        self.chart.clear()
        for number, (key, title) in enumerate(HEADLINES.items()):
            points = [(p.rows, 100 * e.value) for p in curve.points if (e := p.report.headline[key])]
            if points:
                colour = theme.series_colour(number)
                line = self.chart.add_curve(
                    in_language(title),
                    colour,
                    symbol="osd"[number],
                    symbolSize=8,
                    symbolBrush=colour,
                    symbolPen=None,
                )
                line.setData(*zip(*points, strict=True))
        self.chart.plot.legend.setOffset((-theme.S, -theme.S))
        self.chart.plot.setXRange(0, curve.points[-1].rows * 1.03)
        self.chart.show()
        self._cards.setStretchFactor(self._curve_card, 1000)
