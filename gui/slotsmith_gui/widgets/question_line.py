"""The question that a text answers, drawn above it."""

from PySide6.QtWidgets import QWidget

from slotsmith_gui.widgets.panels import Glyph, column, row
from slotsmith_gui.widgets.plain import Text, tooltip

_SHOWN, _IN_TOOLTIP = 240, 2000


class QuestionLine(QWidget):
    """Hidden when there is no question."""

    def __init__(self, look: str) -> None:
        super().__init__()
        self.words = Text("", look, wrap=True)
        self.words.setMinimumWidth(1)
        self.setLayout(row(column(Glyph("question", "accent", 20)), (self.words, 1)))

    def show_question(self, question: str | None) -> None:
        whole = " ".join((question or "")[:_IN_TOOLTIP].split())
        long = len(whole) > _SHOWN
        self.words.setText(f"{whole[:_SHOWN]}…" if long else whole)
        self.words.setToolTip(tooltip(whole if long else ""))
        self.words.setAccessibleName(self.tr("Question: {question}").format(question=whole))
        self.setVisible(bool(question))
