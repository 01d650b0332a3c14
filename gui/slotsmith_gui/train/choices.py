"""Drop-down lists for the settings."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QFrame, QHeaderView, QWidget

from slotsmith.encoders.table import ENCODERS
from slotsmith.training.settings import EFFORTS, Settings
from slotsmith_gui import theme
from slotsmith_gui.train import wording
from slotsmith_gui.train.outlook import Forecast
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import column, holding, row, table
from slotsmith_gui.widgets.plain import Button, Field, Text

NAMED_ENCODERS = ("auto", *ENCODERS)


class Choice(QComboBox):
    """One of `titles`' keys."""

    def __init__(self, name: str, titles: Mapping[Any, str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self._values = list(titles)
        self.addItems(list(titles.values()))

    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def set_value(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the form must not change a setting on the way."""
        event.ignore()


def effort_choice() -> Choice:
    titles = {
        "quick": QCoreApplication.translate("train", "Quick"),
        "standard": QCoreApplication.translate("train", "Standard"),
        "thorough": QCoreApplication.translate("train", "Thorough"),
    }
    choice = Choice(QCoreApplication.translate("train", "Effort"), {name: titles[name] for name in EFFORTS})
    choice.set_value(Settings().effort)
    return choice


class EncoderPicker(QWidget):
    """The list opens as a table, so that languages, download and time can be weighed side by side."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        titles = {name: wording.encoder_title(name) for name in NAMED_ENCODERS}
        self.choice = Choice(self.tr("Encoder"), {**titles, None: self.tr("Another model…")})
        self.choice.setMaxVisibleItems(self.choice.count())
        model = self.choice.model()
        assert isinstance(model, QStandardItemModel)
        self._table = model
        self._table.setColumnCount(4)
        self._view = table(self.tr("Encoders"))
        self._view.setFrameShape(QFrame.Shape.NoFrame)
        self._view.horizontalHeader().hide()
        self._view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._view.horizontalHeader().setStretchLastSection(True)
        self._view.verticalHeader().setDefaultSectionSize(30)
        self.choice.setView(self._view)
        self.other = Field(self.tr("Hugging Face id or folder"))
        browse = Button("", self._browse, icon="folder-open", tip=self.tr("Choose an encoder's folder"))
        self._other_row = holding(row((self.other, 1), browse))
        self._other_row.hide()
        self.facts = Text("", "caption", wrap=True)
        self.setLayout(column(self.choice, self._other_row, self.facts, spacing=theme.XS))
        self.setFocusProxy(self.choice)
        self.choice.currentIndexChanged.connect(self._chosen)
        self.other.textChanged.connect(self.changed)

    def value(self) -> str:
        return str(self.choice.value() or self.other.text().strip())

    def set_value(self, name: str) -> None:
        if name not in NAMED_ENCODERS:
            self.other.setText(name)
        self.choice.set_value(name if name in NAMED_ENCODERS else None)

    def show_forecasts(self, forecasts: Mapping[str, Forecast], chosen: Forecast | None) -> None:
        """`forecasts` lacks the encoders that cannot train as things stand."""
        for place, name in enumerate(NAMED_ENCODERS):
            cells = [in_language(ENCODERS[name].languages) if name in ENCODERS else "", "", ""]
            if forecast := forecasts.get(name):
                cells = [
                    in_language(forecast.plan.info.languages),
                    forecast.download,
                    wording.estimate(forecast.plan.seconds),
                ]
            for across, text in enumerate(cells, start=1):
                self._table.setItem(place, across, QStandardItem(text))
        self._view.setMinimumWidth(sum(map(self._view.sizeHintForColumn, range(4))) + theme.XL)
        lines = []
        if chosen:
            info = chosen.plan.info
            lines = [self.tr("Language: {0} · {1}").format(in_language(info.languages), chosen.download)]
            if chosen.plan.reason:
                lines = [in_language(chosen.plan.reason), *lines]
        self.facts.setText("\n".join(lines))
        self.facts.setVisible(bool(lines))

    def _chosen(self) -> None:
        self._other_row.setVisible(self.choice.value() is None)
        self.changed.emit()

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Choose an encoder's folder")):
            self.other.setText(folder)
