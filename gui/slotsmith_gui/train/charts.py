"""Training curves, and the bars of a comparison."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from slotsmith.evaluation.report import HEADLINES
from slotsmith.training.events import CurvePoint, Summary
from slotsmith_gui import theme
from slotsmith_gui.train import wording
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.chart import Chart
from slotsmith_gui.widgets.panels import row

_REDRAW_MS = 200


@dataclass(frozen=True)
class Series:
    colour: QColor
    points: Sequence[CurvePoint]


class Curves(QWidget):
    """Loss, and validation accuracy once a point has it. Hidden while there is no point at all.

    One run is drawn by step. An overlay is drawn by time, as a step costs each encoder something different.
    """

    def __init__(self, *, overlay: bool) -> None:
        super().__init__()
        across = self.tr("Seconds") if overlay else self.tr("Step")
        self._x: Callable[[CurvePoint], float] = attrgetter("seconds" if overlay else "step")
        self.loss = Chart(self.tr("Training loss"), x_title=across, y_title=self.tr("Loss"))
        title = self.tr("Validation, % right")
        self.accuracy = Chart(title, x_title=across, y_title=title)
        for chart in (self.loss, self.accuracy):
            # A plot asks for 600 by 480, which would push the other one out of sight.
            chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = row((self.loss, 1), (self.accuracy, 1), spacing=theme.L)
        if not overlay:
            layout.setDirection(QBoxLayout.Direction.TopToBottom)
        self.setLayout(layout)
        self._series: Sequence[Series] = ()
        self._lines: list[tuple[Any, Any]] = []
        self._timer = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._timer.timeout.connect(self._draw)
        self.hide()

    def show_series(self, series: Sequence[Series]) -> None:
        """Cheap to call for every new point: drawing is put off, and left out while nobody is looking."""
        if [one.colour for one in series] != [one.colour for one in self._series]:
            self._lines = []
        self._series = series
        points = [point for one in series for point in one.points]
        self.accuracy.setVisible(any(point.accuracy is not None for point in points))
        self.setVisible(bool(points))
        if not self._timer.isActive():
            self._timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start(0)

    def _draw(self) -> None:
        self._timer.setInterval(_REDRAW_MS)
        if not self.isVisible():
            return
        if not self._lines:
            self.loss.clear()
            self.accuracy.clear()
            self.accuracy.plot.setYRange(0, 100)
            self._lines = [self._add_lines(one.colour) for one in self._series]
        for one, (loss, accuracy) in zip(self._series, self._lines, strict=True):
            loss.setData([self._x(point) for point in one.points], [point.loss for point in one.points])
            checked = [(self._x(p), 100 * p.accuracy) for p in one.points if p.accuracy is not None]
            accuracy.setData([x for x, _ in checked], [y for _, y in checked])

    def _add_lines(self, colour: QColor) -> tuple[Any, Any]:
        dots = {"symbol": "o", "symbolSize": 6, "symbolPen": None, "symbolBrush": colour}
        return self.loss.add_curve("", colour), self.accuracy.add_curve("", colour, **dots)


class ComparisonBars(Chart):
    """A group of bars for each score and each cost. A cost is drawn as a share of the largest."""

    def __init__(self) -> None:
        super().__init__(self.tr("Scores and costs of each encoder"))
        self.setFixedHeight(220)

    def show_runs(self, runs: Sequence[tuple[QColor, Summary]]) -> None:
        from pyqtgraph import BarGraphItem

        summaries = [summary for _, summary in runs]
        groups = [
            (in_language(title), [one.scores[key] or 0.0 for one in summaries])
            for key, title in HEADLINES.items()
        ]
        for title, field, worded in (
            (self.tr("Training time"), "seconds", wording.duration),
            (self.tr("Latency"), "latency_ms", wording.latency),
            (self.tr("Size"), "size_bytes", wording.size),
        ):
            costs = [getattr(one, field) for one in summaries]
            most = max(costs) or 1
            groups.append((f"{title}\n100% = {worded(most)}", [cost / most for cost in costs]))

        self.clear()
        width = min(0.8 / len(runs), 0.2)
        for index, (colour, _) in enumerate(runs):
            shift = (index - (len(runs) - 1) / 2) * width
            places = [place + shift for place in range(len(groups))]
            heights = [values[index] for _, values in groups]
            self.plot.addItem(
                BarGraphItem(x=places, height=heights, width=width * 0.88, brush=colour, pen=colour)
            )
        self.plot.setRange(xRange=(-0.5, len(groups) - 0.5), yRange=(0, 1.06), padding=0)
        self.plot.getAxis("left").setTicks([[(quarter / 4, f"{25 * quarter}%") for quarter in range(1, 5)]])
        bottom = self.plot.getAxis("bottom")
        bottom.setTicks([[(place, title) for place, (title, _) in enumerate(groups)]])
        bottom.setHeight(2 * self.fontMetrics().height() + theme.M)
