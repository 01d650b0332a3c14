"""How far two people agree, and on which labels least."""

from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from slotsmith.evaluation.agreement import FEW_ROWS, Agreement, Disputed, agreements
from slotsmith.evaluation.scores import percent
from slotsmith_gui import theme
from slotsmith_gui.testing.figures import Figures
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import Card, EmptyState, Message, column, holding, row
from slotsmith_gui.widgets.plain import Text
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Filter
from slotsmith_storage.sharing.opinions import opinions


class AgreementDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, self.tr("Agreement"), self.tr("Show the utterances"))
        self._workspace = workspace
        self._found: list[Agreement] = []
        self.cancel.setText(self.tr("Close"))
        self.people = QComboBox()
        self.people.setAccessibleName(self.tr("People"))
        titles = self.tr("Labelled by both"), self.tr("Intent kappa"), self.tr("Slot span F1")
        self.figures = [Text("", "display") for _ in titles]
        self._remarks = [Text("", "caption", wrap=True) for _ in titles]
        tiles = [
            Card("", column(Text(title, "muted"), figure, remark, None, spacing=0))
            for title, figure, remark in zip(titles, self.figures, self._remarks, strict=True)
        ]
        words = self.tr("Label"), self.tr("Kind"), self.tr("The other mostly gave")
        amounts = self.tr("Only one gave it"), self.tr("Both gave it")
        self.labels = Figures(self.tr("Most disagreed on"), (*words, *amounts), self, names=len(words))
        self.message = Message(closable=False)
        self.empty = EmptyState("users", self.tr("Reading…"))
        heading = Text(self.labels.view.accessibleName(), "heading")
        parts = row(self.people, None), row(*((tile, 1) for tile in tiles)), heading, (self.labels.view, 1)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(holding(column(*parts, spacing=theme.M)))
        self.lay_out(self.message, (self._pages, 1))
        self.resize(820, 620)
        self.action.hide()
        self.people.currentIndexChanged.connect(self._show_pair)
        self.labels.view.activated.connect(self.accept)
        self._reader = Worker(self)
        self._reader.done.connect(self._show)
        self._reader.failed.connect(self.message.show_error)
        self._reader.run(lambda _: agreements(opinions(workspace.project)))

    def _show(self, found: list[Agreement]) -> None:
        self._found = found
        hint = self.tr(
            "Hand out a batch with an overlap, or labelled rows with their labels left out, and merge it. "
            "A correction does not count, as whoever makes it has seen the other's labels."
        )
        self.empty.say(self.tr("No utterance has been labelled by two people"), hint)
        self._pages.setCurrentIndex(bool(found))
        self.people.addItems([self.tr("{0} and {1}").format(*pair.people) for pair in found])
        self.people.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

    def _show_pair(self, index: int) -> None:
        pair = self._found[index]
        kappa = percent(None) if pair.intent_kappa is None else f"{pair.intent_kappa:.2f}"
        same = self.tr("The same on {share} of {count:,}. Kappa is 0 by chance, and 1 at best.")
        remarks = (
            self.tr("So few make the figures rough.") if pair.rows < FEW_ROWS else "",
            same.format(share=percent(pair.intent_agreement), count=pair.intent_rows),
            self.tr("Exact spans, on {count:,}.").format(count=pair.slot_rows),
        )
        figures = f"{pair.rows:,}", kappa, percent(pair.span_f1)
        for part, text in zip((*self.figures, *self._remarks), (*figures, *remarks), strict=True):
            part.setText(text)
        kinds = {"intent": self.tr("Intent"), "slot": self.tr("Slot")}
        self.labels.show_figures(
            [
                (it.name or self.tr("No intent"), kinds[it.kind], self._instead(it), it.disagreed, it.agreed)
                for it in pair.labels
            ]
        )
        self.labels.view.selectRow(0)
        self.labels.view.setFocus()
        self.action.setVisible(bool(pair.labels))

    def _instead(self, label: Disputed) -> str:
        if label.instead is None:
            return self.tr("Nothing")
        return (
            self.tr("Other edges") if label.instead == label.name else label.instead or self.tr("No intent")
        )

    def accept(self) -> None:
        if selected := self.labels.view.selectionModel().selectedRows():
            label = self._found[self.people.currentIndex()].labels[self.labels.position(selected[0])]
            self._workspace.show_rows(Filter(ids=label.rows))
            super().accept()

    def done(self, result: int) -> None:
        self._reader.shutdown()
        super().done(result)
