"""What a person can decide about an import: format, sheet, columns, filter, masking."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from slotsmith.formats import ALL_SHEETS, FORMATS, MARKED_COLUMNS, NO_COLUMN, Ambiguous, Layout, ReadOptions
from slotsmith.utterance import Utterance
from slotsmith_gui import theme
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import column, holding
from slotsmith_gui.widgets.plain import Text, tooltip

_COLUMNS = ("text_column", "intent_column", "slots_column", "question_column")
_SHOWN_VALUES = 30


class ReadChoices(QWidget):
    """Shows what the reading found. Only what a person has chosen goes into `options`."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.options = ReadOptions()
        self.boxes: dict[str, QComboBox] = {}
        self._fields: dict[str, QWidget] = {}
        self._values: dict[str, dict[str, None]] = {}
        titles = {
            "format": self.tr("Format"),
            "sheet": self.tr("Sheet"),
            "text_column": self.tr("Text"),
            "intent_column": self.tr("Intent"),
            "slots_column": self.tr("Slots"),
            "question_column": self.tr("Question"),
            "where": self.tr("Keep only rows by"),
        }
        for option, title in titles.items():
            self.boxes[option] = box = self._box(title)
            box.activated.connect(lambda _, option=option: self._choose(option))
            self._fields[option] = holding(column(Text(title, "caption"), box, spacing=theme.XS))
            self._fields[option].setVisible(option == "format")
        self.value = self._box(self.tr("Value to keep"))
        self.value.setEditable(True)
        self.value.hide()
        self.value.textActivated.connect(self._filter)
        if line := self.value.lineEdit():
            line.setPlaceholderText(self.tr("Value to keep"))
            line.editingFinished.connect(self._filter)
        self.header = QCheckBox(self.tr("The table has a header"))
        self.header.hide()
        self.header.clicked.connect(lambda on: self._set(header=on, where=None, **dict.fromkeys(_COLUMNS)))
        self.masking = QCheckBox(self.tr("Mask phone, card and e-mail"))
        self.masking.setToolTip(
            tooltip(
                self.tr("Digits of long numbers become 0, and letters of addresses x. Names are not masked.")
            )
        )
        self.masking.clicked.connect(lambda on: self._set(mask=on))
        self._fill("format", self._formats(), None)
        first, second, *rest = self._fields.values()
        self.setLayout(column(first, second, self.header, *rest, self.value, self.masking, spacing=theme.M))

    def _box(self, name: str) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(name)
        box.setPlaceholderText(self.tr("Choose…"))
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        return box

    def _formats(self, found: Sequence[str] = ()) -> list[tuple[str, str | None]]:
        titles = ", ".join(in_language(FORMATS[name].title) for name in found)
        automatic = (
            self.tr("{format} (recognised)").format(format=titles) if found else self.tr("Recognise it")
        )
        named = sorted(
            ((in_language(format.title), name) for name, format in FORMATS.items()),
            key=lambda it: it[0].lower(),
        )
        return [(automatic, None), *named]

    def show_found(self, formats: Sequence[str], layout: Layout, sample: Iterable[Utterance]) -> None:
        options = self.options
        self._fill("format", self._formats(() if options.format else formats), options.format)
        sheets = [(name, name) for name in layout.sheets] + [(self.tr("All sheets"), ALL_SHEETS)]
        self._fill("sheet", sheets if len(layout.sheets) > 1 else [], layout.sheet or options.sheet)
        examples = dict(zip(layout.columns, layout.examples, strict=False))
        columns = [(self._column_title(name, examples.get(name, "")), name) for name in layout.columns]
        for option in _COLUMNS:
            chosen = getattr(layout, option)
            none = [(self.tr("No column"), NO_COLUMN)] * (option != "text_column")
            if (
                option == "intent_column"
                and chosen
                and chosen not in layout.columns
                and (chosen == MARKED_COLUMNS or "+" in chosen)
            ):
                none.insert(0, (self._choice_title(chosen), chosen))
            elif chosen is not None and chosen not in layout.columns:
                chosen = NO_COLUMN
            shown = columns and (chosen is not None or layout.header is not None)
            if option == "question_column":
                # Most tables have no column to spare for one.
                spare = set(layout.columns) - {getattr(layout, other) for other in _COLUMNS[:-1]}
                shown, chosen = bool(shown and spare), chosen or NO_COLUMN
            self._fill(option, columns + none if shown else [], chosen)
        self.header.setVisible(layout.header is not None)
        self.header.setChecked(bool(layout.header))
        if options.where is None:
            self._offer_filters(sample)

    def _column_title(self, name: str, example: str) -> str:
        if not name.isdecimal():
            return name
        return self.tr("Column {number}: {example}").format(
            number=name, example=" ".join(example[:40].split())
        )

    def _choice_title(self, choice: str) -> str:
        titles = {NO_COLUMN: self.tr("None of them"), MARKED_COLUMNS: self.tr("One column per intent")}
        return titles.get(choice, choice)

    def _offer_filters(self, sample: Iterable[Utterance]) -> None:
        self._values = {}
        for utterance in sample:
            for key, value in utterance.meta.items() if isinstance(utterance.meta, dict) else ():
                if isinstance(value, str | int):
                    self._values.setdefault(key, {})[str(value)] = None
        columns = [(key, key) for key in self._values]
        self._fill("where", [(self.tr("Keep every row"), None), *columns] if columns else [], None)
        self.value.hide()

    def ask(self, question: Ambiguous) -> None:
        box = self.boxes[question.option]
        for choice in question.choices:
            if box.findData(choice) < 0:
                box.addItem(self._choice_title(choice), choice)
        box.setCurrentIndex(-1)
        self._fields[question.option].show()
        box.setFocus()

    def _fill(self, option: str, items: Sequence[tuple[str, str | None]], chosen: str | None) -> None:
        box = self.boxes[option]
        box.clear()
        for title, value in items:
            box.addItem(title, value)
        box.setCurrentIndex(next((index for index, (_, value) in enumerate(items) if value == chosen), -1))
        self._fields[option].setVisible(bool(items))

    def _choose(self, option: str) -> None:
        value = self.boxes[option].currentData()
        if option == "format":
            self.options = ReadOptions(mask=self.options.mask, format=value)
            self.changed.emit()
        elif option == "sheet":
            self._set(sheet=value, header=None, where=None, **dict.fromkeys(_COLUMNS))
        elif option == "where":
            self.value.clear()
            self.value.addItems(list(self._values.get(value, ()))[:_SHOWN_VALUES])
            self.value.setCurrentIndex(0)
            self.value.setVisible(value is not None)
            self._filter()
        else:
            self._set(**{option: value})

    def _filter(self) -> None:
        name = self.boxes["where"].currentData()
        self._set(where=None if name is None else (name, self.value.currentText()))

    def _set(self, **chosen: Any) -> None:
        options = replace(self.options, **chosen)
        if options != self.options:
            self.options = options
            self.changed.emit()
