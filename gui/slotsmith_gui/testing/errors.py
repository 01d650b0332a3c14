"""The wrong utterances, each with its label above its prediction, and the means to put a label right."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QComboBox

from slotsmith.evaluation.advice import rows_with_fault
from slotsmith.evaluation.scores import frame_right, sureness
from slotsmith.evaluation.slot_errors import FAULTS
from slotsmith.utterance import Prediction, Slot, Utterance
from slotsmith_gui import theme
from slotsmith_gui.testing.frames import CAPTION, NOTE, FrameList, Line
from slotsmith_gui.testing.nearest import NearestPanel
from slotsmith_gui.testing.tab import Tab
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.editor import UtteranceEditor
from slotsmith_gui.widgets.panels import Card, Message, column, row, scrolling
from slotsmith_gui.widgets.plain import Button, ElidedText, tooltip
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.edits import SetLabels
from slotsmith_storage.records import Row


def with_prediction(labelled: Utterance, predicted: Prediction) -> Utterance:
    """Parts that nobody labelled were not judged, and stay unknown. A slot that was right keeps its value."""
    own = {(slot.start, slot.end, slot.kind): slot for slot in labelled.slots or ()}
    slots = tuple(
        own.get((slot.start, slot.end, slot.kind)) or Slot(slot.start, slot.end, slot.label, role=slot.role)
        for slot in predicted.slots
    )
    return replace(
        labelled,
        intents=None if labelled.intents is None else predicted.intents,
        slots=None if labelled.slots is None else slots,
    )


class ErrorsTab(Tab):
    """Labels are shown as they are now. The scores stay those of the labels that were tested."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._lists: list[Sequence[int]] = []
        self._standing = 0
        self._rows: Sequence[int] = ()
        self._editing: int | None = None
        self.choice = QComboBox()
        self.choice.setAccessibleName(self.tr("Which errors to list"))
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.setMinimumContentsLength(22)
        self.choice.activated.connect(self._choose)
        self.frames = FrameList(self.tr("Wrong utterances"), workspace.labels, 2)
        self.frames.moved.connect(lambda: self._moved())
        self.frames.opened.connect(lambda: self._edit())
        self.reason = ElidedText("", "muted")
        self.correct = Button(self.tr("Correct the label"), self._edit, icon="pencil-simple")
        self.accept = Button(
            self.tr("The model is right"),
            self._accept,
            icon="check",
            tip=self.tr("Replace the label with the prediction"),
        )
        self.message = Message()
        self.nearest = NearestPanel(workspace)
        self.editor = UtteranceEditor(workspace.labels, compact=True)
        self.editor.submitted.connect(self._save)
        self.editor.escaped.connect(self._close_editor)
        self.save = Button(self.tr("Save"), self._save, look="primary")
        buttons = row(None, Button(self.tr("Cancel"), self._close_editor), self.save)
        self._panel = Card(self.tr("Correct the label"), (scrolling(column(self.editor)), 1), buttons)
        self._panel.setFixedWidth(340)
        self._panel.hide()
        top = row(self.choice, None, self.accept, self.correct)
        listing = column(top, self.message, (self.frames, 1), self.reason, self.nearest)
        self.fill(row((listing, 1), self._panel, spacing=theme.M))
        workspace.changed.connect(self._rows_changed)

    def present(self) -> None:
        report = self.tested.report
        lists: dict[str, Sequence[int]] = {
            self.tr("Wrong intents"): [i for i in report.wrong if report.intents_right[i] is False],
            **{
                self.tr("Slots: {fault}").format(fault=in_language(title).lower()): rows_with_fault(
                    report, fault
                )
                for fault, title in FAULTS.items()
            },
            self.tr("Pinned"): report.pinned,
        }
        self.frames.suit(report.gold)
        self.choice.clear()
        self._lists = []
        self._offer(self.tr("All errors"), report.wrong)
        for title, rows in lists.items():
            if rows:
                self._offer(title, rows)
        self._standing = len(self._lists)
        self.nearest.show_tested(self.tested)
        self._choose(0)

    def show_rows(self, title: str, rows: Sequence[int]) -> None:
        """List what another tab picked, in place of what one picked before."""
        del self._lists[self._standing :]
        self.choice.removeItem(self._standing)
        self._offer(title if len(title) < 60 else f"{title[:56]}…", rows)
        self._choose(self._standing)
        self.frames.setFocus()

    def _offer(self, title: str, rows: Sequence[int]) -> None:
        self._lists.append(rows)
        self.choice.addItem(f"{title} ({len(rows):,})")

    def _choose(self, index: int) -> None:
        self.choice.setCurrentIndex(index)
        self._rows = self._lists[index]
        self.frames.show_frames(len(self._rows), self._lines)
        if self._rows:
            self.frames.select(0)
        else:
            self._moved()

    def _stored(self, position: int | None) -> Row | None:
        row_id = None if position is None else self.tested.row_ids[position]
        return None if row_id is None else self.workspace.project.row(row_id)

    def _position(self) -> int | None:
        return None if self.frames.current is None else self._rows[self.frames.current]

    def _lines(self, number: int) -> list[Line]:
        position, report = self._rows[number], self.tested.report
        gold, predicted, stored = report.gold[position], report.predicted[position], self._stored(position)
        label, against = Line(self.tr("Label"), gold), gold
        if stored is None:
            label = replace(label, note=self.tr("Not in project"))
        elif ((now := stored.utterance).key, now.intents, now.slots) != (gold.key, gold.intents, gold.slots):
            agrees = now.key == gold.key and frame_right(now, predicted)
            note = (self.tr("Now agrees"), "success") if agrees else (self.tr("Changed"), "warning")
            label, against = Line(label.caption, now, *note), now
        sure = (
            "" if (share := sureness(predicted)) is None else self.tr("{share:.0%} sure").format(share=share)
        )
        return [label, Line(self.tr("Model"), predicted, sure, against=against)]

    def _moved(self) -> None:
        position = self._position()
        if self._editing is not None:
            # As on the Label page, work that was not confirmed is kept rather than dropped.
            if self.editor.draft.dirty:
                self._store_draft()
            self._close_editor()
        self._describe(position)
        self.nearest.look_near(position)

    def _describe(self, position: int | None) -> None:
        stored, report = self._stored(position), self.tested.report
        self.correct.setEnabled(stored is not None)
        if position is None:
            self.accept.setEnabled(False)
            self.reason.setText(self.tr("There are no errors to list."))
            return
        gold, predicted = report.gold[position], report.predicted[position]
        now = stored.utterance if stored else None
        self.accept.setEnabled(
            now is not None and now.key == gold.key and frame_right(now, predicted) is False
        )
        reasons = [in_language(error.describe(gold.text)) for error in report.slot_errors.get(position, ())]
        if report.intents_right[position] is False:
            likeliest = [f"{name} {chance:.0%}" for name, chance in predicted.intent_scores.items()][:2]
            reasons.insert(0, self.tr("Likeliest: {intents}").format(intents=", ".join(likeliest)))
        self.reason.setText("  ·  ".join(reasons))
        self.reason.setToolTip(tooltip("\n".join(reasons)))

    def _rows_changed(self) -> None:
        self.frames.redraw()
        self._describe(self._position())
        if self._editing is not None:
            if stored := self.workspace.project.row(self._editing):
                self.editor.resume(self.editor.draft.rebased(stored.utterance))
            else:
                self._close_editor()

    def _edit(self) -> None:
        if self._editing is None and (stored := self._stored(self._position())):
            self._editing = stored.id
            self.editor.load(stored.utterance)
            self._show_editor(True)
        self.editor.setFocus()

    def _close_editor(self) -> None:
        self._editing = None
        self._show_editor(False)
        self.frames.setFocus()

    def _show_editor(self, shown: bool) -> None:
        self._panel.setVisible(shown)
        for button in (self.accept, self.correct):
            button.setVisible(not shown)
        for section in (CAPTION, NOTE):
            self.frames.view.setColumnHidden(section, shown)
        self.nearest.frames.view.setColumnHidden(NOTE, shown)

    def _store_draft(self) -> bool:
        self.editor.result()  # takes in what an input method is still composing
        assert self._editing is not None
        return self._store(self._editing, self.editor.draft.own_work())

    def _save(self) -> None:
        if self._store_draft():
            self._close_editor()

    def _accept(self) -> None:
        position = self._position()
        if position is not None and (stored := self._stored(position)):
            self._store(stored.id, with_prediction(stored.utterance, self.tested.report.predicted[position]))
            self.frames.setFocus()

    def _store(self, row_id: int, labelled: Utterance) -> bool:
        self.message.clear()
        return (
            self.workspace.apply(SetLabels(row_id, labelled.intents, labelled.slots), self.message)
            is not None
        )
