"""Precision, recall and F1 for each intent and each slot label."""

from PySide6.QtCore import QModelIndex

from slotsmith.evaluation.advice import rows_with_intent, rows_with_slot
from slotsmith_gui import theme
from slotsmith_gui.testing.figures import Figures
from slotsmith_gui.testing.tab import Tab
from slotsmith_gui.widgets.panels import column
from slotsmith_gui.widgets.plain import Text
from slotsmith_gui.workspace import Workspace


class LabelsTab(Tab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        scores = self.tr("Precision"), self.tr("Recall"), self.tr("F1")
        numbers = *scores, self.tr("Errors"), self.tr("In test"), self.tr("In training")
        self.intents = Figures(self.tr("Scores of intents"), (self.tr("Intent"), *numbers), self)
        self.slots = Figures(self.tr("Scores of slots"), (self.tr("Slot"), *numbers), self)
        self.intents.view.activated.connect(self._open_intent)
        self.slots.view.activated.connect(self._open_slot)
        hint = Text(self.tr("Weakest first. Double-click a label, or press Enter, for its errors."), "muted")
        self.fill(column(hint, (self.intents.view, 1), (self.slots.view, 1), spacing=theme.M))

    def present(self) -> None:
        report = self.tested.report
        for figures, lines in ((self.intents, report.intents), (self.slots, report.slots)):
            figures.show_figures(
                [(x.name, x.precision, x.recall, x.f1, x.errors, x.support, x.trained) for x in lines]
            )
            figures.view.setVisible(bool(lines))

    def _open_intent(self, index: QModelIndex) -> None:
        line = self.tested.report.intents[self.intents.position(index)]
        self.list_rows(line.name, rows_with_intent(self.tested.report, line.key))

    def _open_slot(self, index: QModelIndex) -> None:
        line = self.tested.report.slots[self.slots.position(index)]
        self.list_rows(line.name, rows_with_slot(self.tested.report, line.key))
