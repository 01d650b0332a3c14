"""A prediction, with how sure the model is of each part."""

from PySide6.QtWidgets import QProgressBar, QWidget

from slotsmith.utterance import Prediction
from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.widgets.chips import slot_name
from slotsmith_gui.widgets.chips_view import ChipsView
from slotsmith_gui.widgets.panels import column, row
from slotsmith_gui.widgets.plain import ElidedText, Text, tooltip

_INTENT_LINES, _SLOT_LINES = 4, 8
_PASSAGE_CHARACTERS = 160


def _percent(chance: float) -> str:
    """Never 100%: no model is that sure."""
    return f"{min(chance, 0.99):.0%}"


class _Line(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self._figure = ElidedText(), Text("", "muted")
        self._bar = QProgressBar(maximum=100, textVisible=False)
        self.setLayout(column(row((self.name, 1), self._figure), self._bar, spacing=theme.XS))

    def fill(self, name: str, chance: float, chosen: bool) -> None:
        self.name.setText(name)
        self.name.setToolTip(tooltip(name))
        self._figure.setText(_percent(chance))
        self._bar.setValue(round(chance * 100))
        self._bar.setAccessibleName(name)
        theme.set_style(self.name, "" if chosen else "muted")
        theme.set_style(self._bar, "" if chosen else "faint")


class AnswerView(QWidget):
    def __init__(self, labels: LabelSet) -> None:
        super().__init__()
        self.chips = ChipsView(labels, 17)
        self.verdict, self.note = Text("", "heading", wrap=True), Text("", "caption", wrap=True)
        self._slots_title = Text(self.tr("Slots"), "heading")
        self.intent_lines = [_Line() for _ in range(_INTENT_LINES)]
        self.slot_lines = [_Line() for _ in range(_SLOT_LINES)]
        intents = column(column(self.verdict, self.note, spacing=0), *self.intent_lines)
        self._parts = column(
            self.chips, intents, column(self._slots_title, *self.slot_lines), spacing=theme.L
        )
        self.setLayout(self._parts)

    def show_prediction(self, prediction: Prediction) -> None:
        self.chips.show_text(prediction.text, prediction.slots)
        # A passage would push its answer out of sight, so it goes underneath.
        place = self._parts.count() - 1 if len(prediction.text) > _PASSAGE_CHARACTERS else 0
        if self._parts.indexOf(self.chips) != place:
            self._parts.removeWidget(self.chips)
            self._parts.insertWidget(place, self.chips)
        # A model that learnt slots alone has no view on intents.
        for label in (self.verdict, self.note):
            label.setVisible(bool(prediction.intent_scores))
        if prediction.intents:
            self.verdict.setText(" + ".join(prediction.intents))
            self.note.setText(
                self.tr("{chance} likely to be right").format(chance=_percent(prediction.confidence))
            )
        else:
            self.verdict.setText(self.tr("No intent"))
            self.note.setText(self.tr("Out of scope, or too unsure to say. The nearest:"))
        scores = sorted(prediction.intent_scores.items(), key=lambda score: -score[1])
        _fill(self.intent_lines, [(name, chance, name in prediction.intents) for name, chance in scores])
        self._slots_title.setVisible(bool(prediction.slots) or not prediction.intent_scores)
        nothing = self.tr("No slots") if prediction.question is None else self.tr("No answer in the text")
        self._slots_title.setText(self.tr("Slots") if prediction.slots else nothing)
        slots = [
            (f"{slot_name(slot)}: {slot.value or slot.text}", slot.confidence, True)
            for slot in prediction.slots
        ]
        _fill(self.slot_lines, slots)


def _fill(lines: list[_Line], entries: list[tuple[str, float, bool]]) -> None:
    for index, line in enumerate(lines):
        line.setVisible(index < len(entries))
        if index < len(entries):
            line.fill(*entries[index])
