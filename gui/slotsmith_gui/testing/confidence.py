"""Choosing how precise the model's answers must be, and seeing how many answers that costs."""

import math
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox

from slotsmith.evaluation.scores import percent
from slotsmith_gui import theme
from slotsmith_gui.testing.activity import Activity
from slotsmith_gui.testing.sources import model_of, save_precision
from slotsmith_gui.testing.tab import Tab
from slotsmith_gui.widgets.chart import Chart
from slotsmith_gui.widgets.panels import Card, column, row
from slotsmith_gui.widgets.plain import Button, Text
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace

if TYPE_CHECKING:
    from slotsmith.inference.calibration import Calibration

USUAL_PRECISION = 0.95


class ConfidenceTab(Tab):
    """The curve is from validation rows, so that no test row decides the threshold."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.calibration: Calibration | None = None
        self.aim = QCheckBox(self.tr("Answer only when sure enough for a precision of"))
        self.precision = QDoubleSpinBox(decimals=1, minimum=1, maximum=99.9, singleStep=0.5, suffix="%")
        self.precision.setAccessibleName(self.tr("Precision to reach"))
        self.save = Button(self.tr("Save with the model"), self._save, look="primary")
        self.expected, self.measured = Text(wrap=True), Text("", "muted", wrap=True)
        self.activity = Activity()
        self.chart = Chart(
            self.tr("Precision against coverage"),
            x_title=self.tr("Coverage: utterances that get an answer (%)"),
            y_title=self.tr("Precision: answers that are right (%)"),
        )
        self._curve = self.chart.add_curve("", theme.series_colour(0))
        self._marker = self.chart.add_curve(
            "",
            theme.series_colour(1),
            symbol="o",
            symbolSize=12,
            symbolBrush=theme.series_colour(1),
            symbolPen=None,
        )
        self.chart.plot.scene().sigMouseClicked.connect(self._pick)
        self._loader = Worker(self)
        self._loader.done.connect(self._show_calibration)
        self._loader.failed.connect(self.activity.message.show_error)
        self.aim.toggled.connect(self._preview)
        self.precision.valueChanged.connect(self._preview)
        self.activity.worker.done.connect(self._saved)
        self.activity.worker.busy_changed.connect(self._preview)
        why = self.tr(
            "Below a threshold of confidence the model gives no intents, so your bot can ask again. "
            "Click the curve, or type the precision that you need."
        )
        controls = row(self.aim, self.precision, None, self.save)
        parts = Text(why, "muted", wrap=True), controls, self.expected, (self.chart, 1), self.measured
        self.fill(column((Card(self.tr("When the model should not answer"), *parts, self.activity), 1)))

    def busy(self) -> bool:
        return self.activity.worker.busy()

    def present(self) -> None:
        run, details = self.tested.run, self.tested.report.details
        self._show_calibration(None)
        self.activity.message.clear()
        self._loader.run(lambda _: model_of(self.workspace, run).calibration)
        measured = self.tr(
            "In the test, the model as saved answers {coverage} with a precision of {precision}."
        ).format(coverage=percent(details["coverage"]), precision=percent(details["answer_precision"]))
        own = self.tested.scored.id == run.id and not self.tested.folds and details["coverage"]
        self.measured.setText(measured if own else "")

    def _show_calibration(self, calibration: "Calibration | None") -> None:
        self.calibration = calibration
        curve = calibration.curve if calibration else ()
        self._curve.setData([100 * point[2] for point in curve], [100 * point[1] for point in curve])
        self.chart.plot.setXRange(0, 100)
        self.chart.plot.setYRange(min([90, *(100 * point[1] for point in curve)]), 100)
        if calibration:
            self.precision.setValue(100 * (calibration.precision or USUAL_PRECISION))
            self.aim.setChecked(calibration.precision is not None)
        self._preview()

    def _wanted(self) -> float | None:
        return round(self.precision.value() / 100, 3) if self.aim.isChecked() else None

    def _preview(self) -> None:
        calibration, wanted, idle = self.calibration, self._wanted(), not self.busy()
        self.aim.setEnabled(calibration is not None and idle)
        self.precision.setEnabled(self.aim.isEnabled() and wanted is not None)
        self.save.setEnabled(idle and calibration is not None and wanted != calibration.precision)
        self._marker.setData([], [])
        self.expected.clear()
        if calibration is None:
            return
        threshold = calibration.aiming_at(wanted).threshold
        point = next((point for point in calibration.curve if point[0] >= threshold), None)
        if point:
            self._marker.setData([100 * point[2]], [100 * point[1]])
        if point and point[1] >= (wanted or 0):
            words = self.tr(
                "Expect an answer to {coverage} of utterances, {precision} of them right. "
                "The threshold is a confidence of {threshold}."
            ).format(coverage=percent(point[2]), precision=percent(point[1]), threshold=percent(threshold))
        else:
            words = self.tr(
                "The validation utterances do not show that this precision can be reached. "
                "The threshold would be a confidence of {threshold}."
            ).format(threshold=percent(threshold))
        self.expected.setText(words)

    def _pick(self, click: Any) -> None:
        if self.calibration and self.calibration.curve and self.aim.isEnabled():
            coverage = self.chart.plot.getViewBox().mapSceneToView(click.scenePos()).x() / 100
            nearest = min(self.calibration.curve, key=lambda point: abs(point[2] - coverage))
            self.precision.setValue(math.floor(nearest[1] * 1000) / 10)
            self.aim.setChecked(True)

    def _save(self) -> None:
        project, run, wanted = self.workspace.project, self.tested.run, self._wanted()
        self.activity.start(self.tr("Testing again…"), lambda job: save_precision(project, run, wanted, job))

    def _saved(self) -> None:
        self.workspace.refresh_runs(model_rewritten=True)
        self.workspace.announced.emit(self.tr("The threshold is saved with the model"))
