"""Run against run, on the rows that neither trained on."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox

from slotsmith.evaluation.paired import SIGNIFICANCE, Paired
from slotsmith.evaluation.report import TITLES
from slotsmith_gui import theme
from slotsmith_gui.testing.activity import Activity
from slotsmith_gui.testing.figures import Figures
from slotsmith_gui.testing.frames import FrameList, Line
from slotsmith_gui.testing.sources import compare_runs
from slotsmith_gui.testing.tab import Tab
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import EmptyState, Level, Message, column, holding, row
from slotsmith_gui.widgets.plain import Button, Text
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.runs import Run


class VersusTab(Tab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._others: list[Run] = []
        self.paired: Paired | None = None
        self.other = QComboBox()
        self.other.setAccessibleName(self.tr("Run to compare with"))
        self.other.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.other.setMinimumContentsLength(20)
        self.other.activated.connect(self._compare)
        self.activity = Activity()
        self.activity.worker.done.connect(self._show)
        self.verdict = Message(closable=False)
        header = self.tr("On the same utterances"), self.tr("That run"), self.tr("This run")
        self.scores = Figures(self.tr("Scores of both runs"), header, self)
        self.scores.view.setSortingEnabled(False)
        self.scores.view.setFixedHeight(3 * 30 + self.scores.view.horizontalHeader().sizeHint().height() + 4)
        self.broken = Button("", self._list, look="quiet")
        self.fixed = Button("", self._list, look="quiet")
        for button in (self.broken, self.fixed):
            button.setCheckable(True)
            button.setAutoExclusive(True)
        self.frames = FrameList(self.tr("Utterances that changed"), workspace.labels, 3)
        self.frames.opened.connect(self._open)
        lists = row(self.broken, self.fixed, None)
        self._outcome = holding(column(self.scores.view, lists, (self.frames, 1)))
        top = row(Text(self.tr("Compare with")), self.other, (self.activity, 1))
        self._both = holding(column(top, self.verdict, (self._outcome, 1000), None, spacing=theme.M))
        self._alone = EmptyState(
            "scales",
            self.tr("There is no other run yet"),
            self.tr("Train again, and this tab shows what got fixed, what broke, and whether that is noise."),
        )
        self.fill(column(self._both, self._alone))
        workspace.runs_changed.connect(self._runs_changed)

    def _finished_others(self) -> list[Run]:
        return [
            run for run in self.workspace.project.runs.all() if run.summary and run.id != self.tested.run.id
        ]

    def _runs_changed(self) -> None:
        if self.isVisible() and self._finished_others() != self._others:
            self.present()

    def showEvent(self, event: QShowEvent) -> None:
        self._runs_changed()

    def present(self) -> None:
        self._others = self._finished_others()
        self._both.setVisible(bool(self._others))
        self._alone.setVisible(not self._others)
        self.other.clear()
        self.other.addItems([run.name for run in self._others])
        if self._others:
            earlier = (index for index, run in enumerate(self._others) if run.id < self.tested.run.id)
            self.other.setCurrentIndex(next(earlier, len(self._others) - 1))
            self._compare(self.other.currentIndex())

    def _compare(self, index: int) -> None:
        project, other, run = self.workspace.project, self._others[index], self.tested.run
        self.paired = None
        self.verdict.clear()
        self._outcome.hide()
        self.activity.start(self.tr("Comparing…"), lambda job: compare_runs(project, other, run, job))

    def _show(self, paired: Paired) -> None:
        self.paired = paired
        fixed, broken = len(paired.fixed), len(paired.broken)
        level: Level = (
            "info" if paired.p_value >= SIGNIFICANCE else "success" if fixed > broken else "warning"
        )
        self.verdict.say(in_language(paired.verdict), level)
        sides = paired.before.leading, paired.after.leading
        self.scores.show_figures(
            [
                (in_language(TITLES[key]), *(e.value if (e := side.get(key)) else None for side in sides))
                for key in paired.after.leading
            ]
        )
        self.frames.suit(paired.after.gold)
        self.broken.setText(self.tr("Broke ({count:,})").format(count=broken))
        self.fixed.setText(self.tr("Fixed ({count:,})").format(count=fixed))
        (self.broken if broken else self.fixed).setChecked(True)
        self._list()
        self._outcome.setVisible(bool(paired.after.rows))

    def _list(self) -> None:
        if (paired := self.paired) is None:
            return
        rows = paired.broken if self.broken.isChecked() else paired.fixed
        outcomes = {True: (self.tr("Right"), "success"), False: (self.tr("Wrong"), "error")}

        def lines(number: int) -> list[Line]:
            at, sides = rows[number], {self.tr("That run"): paired.before, self.tr("This run"): paired.after}
            answers = [
                Line(name, r.predicted[at], *outcomes[bool(r.frames_right[at])], r.gold[at])
                for name, r in sides.items()
            ]
            return [Line(self.tr("Label"), paired.after.gold[at]), *answers]

        self.frames.show_frames(len(rows), lines)

    def _open(self, number: int) -> None:
        gold = self.frames.lines(number)[0].record
        if (row_id := self.workspace.project.find(gold.text, gold.question)) is not None:
            self.workspace.show_row(row_id)
