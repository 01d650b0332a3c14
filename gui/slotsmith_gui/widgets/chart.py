"""The base of every chart."""

import html
from typing import Any

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from slotsmith_gui import theme
from slotsmith_gui.widgets.panels import column


class Chart(QWidget):
    """A still, themed plot. pyqtgraph is imported on the first use of `plot`, so an unused chart is free.

    A subclass that draws in the theme's own colours overrides `restyle` and calls it.
    """

    def __init__(self, name: str, *, x_title: str = "", y_title: str = "", legend: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(160)
        self._box = column()
        self.setLayout(self._box)
        self._titles = {"bottom": x_title, "left": y_title}
        self._has_legend = legend
        self._plot: Any = None
        theme.signals.changed.connect(self._theme_changed)

    @property
    def plot(self) -> Any:
        """The `pyqtgraph.PlotItem`."""
        if self._plot is None:
            import pyqtgraph

            pyqtgraph.setConfigOptions(antialias=True)
            view = pyqtgraph.PlotWidget(background=None, enableMenu=False)
            view.setStyleSheet("background: transparent")
            view.setAccessibleName(self.accessibleName())
            self._box.addWidget(view)
            self._plot = view.getPlotItem()
            self._plot.setMouseEnabled(False, False)
            self._plot.hideButtons()
            self._plot.showGrid(y=True, alpha=0.5)
            if self._has_legend:
                self._plot.addLegend(offset=(-theme.S, theme.S))
            self.restyle()
        return self._plot

    def add_curve(self, name: str, colour: QColor, **options: Any) -> Any:
        """An empty line; fill it with `setData(xs, ys)`. The legend shows `name` as plain text."""
        return self.plot.plot(name=html.escape(name) or None, pen={"color": colour, "width": 2}, **options)

    def clear(self) -> None:
        if self._plot is not None:
            self._plot.clear()

    def restyle(self) -> None:
        colours = theme.colours()
        for side, title in self._titles.items():
            axis = self._plot.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(colours.border)
            axis.setTextPen(colours.muted)
            if title:
                axis.setLabel(html.escape(title), color=colours.muted)
        if legend := self._plot.legend:
            legend.setLabelTextColor(colours.text)
            for _, label in legend.items:
                label.setText(label.text)

    def _theme_changed(self) -> None:
        if self._plot is not None:
            self.restyle()
