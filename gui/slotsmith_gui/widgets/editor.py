"""The editor for one utterance's intents and slots. It stores nothing itself.

editor = UtteranceEditor(workspace.labels, compact=True)
editor.load(utterance)
editor.propose(prediction)                  # drawn dashed, wherever the utterance is unlabelled
editor.submitted.connect(save)              # Enter; `editor.result()` is the corrected Utterance
"""

import time
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from slotsmith.limits import NAME_CHARACTERS, TEXT_CHARACTERS
from slotsmith.text.units import Span
from slotsmith.utterance import Prediction, Utterance
from slotsmith_gui import theme
from slotsmith_gui.draft import Draft
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.widgets.canvas import SlotCanvas
from slotsmith_gui.widgets.panels import Card, column, holding, row, scrolling
from slotsmith_gui.widgets.picker import NO_INTENT_KEY, SEARCH_KEYS, LabelPicker
from slotsmith_gui.widgets.pills import PillList, intent_names, intent_pills
from slotsmith_gui.widgets.plain import Button, ElidedText, Field
from slotsmith_gui.widgets.question_line import QuestionLine
from slotsmith_gui.widgets.text_box import TextBox

_NOTHING = Draft.of(Utterance("…"))
_TYPING_SECONDS = 0.6


class _Keyed(NamedTuple):
    """A slot that was tagged by its key a moment ago."""

    key: str
    span: Span
    before: Draft
    at: float


class UtteranceEditor(QWidget):
    """`compact` stacks the parts for a dock or a side panel; otherwise they fill a page."""

    changed = Signal()  # by the person, not by `load` or `propose`
    submitted = Signal()
    escaped = Signal()

    def __init__(self, labels: LabelSet, *, compact: bool = False) -> None:
        super().__init__()
        self.labels = labels
        self.draft = _NOTHING
        self._earlier: list[Draft] = []
        self._later: list[Draft] = []
        self._compact = compact
        self._keyed: _Keyed | None = None
        self._before_typing = _NOTHING
        self._asking = False  # whether the text box is open on the question
        self.canvas = SlotCanvas(labels, 17 if compact else 28)
        self.text_box = TextBox(self.tr("Text of the utterance"))
        self.chosen = PillList(self.tr("Intents of this utterance"), lines=3)
        self.role = Field(self.tr("Role"))
        self.value = Field(self.tr("Normal value"))
        self.role.setMaxLength(NAME_CHARACTERS)
        self.value.setMaxLength(TEXT_CHARACTERS)
        self.intent_picker = LabelPicker(labels, "intent", lines=3 if compact else 0)
        self.slot_picker = LabelPicker(labels, "slot", lines=3 if compact else 0)
        self.question = QuestionLine("muted" if compact else "question")
        self._hint = ElidedText("", "muted")
        self._remove = Button(
            "", self._remove_selected, icon="trash", tip=self.tr("Remove the slot (Delete)")
        )
        self._details = holding(row(self.role, self.value, self._remove))
        self._scroller = scrolling(column(self.canvas, None))
        self._lay_out()
        self._connect()
        self.setFocusProxy(self.canvas)
        self.text_box.hide()
        self._show()

    def _lay_out(self) -> None:
        if self._compact:
            self._scroller.setFixedHeight(60)
            parts = (self.question, self.text_box, self._scroller, self._details, self._hint, self.chosen)
            self.setLayout(column(*parts, self.intent_picker, self.slot_picker, None))
            return
        self._scroller.setMinimumHeight(72)
        self._details.setMaximumWidth(380)
        footer = row((self.chosen, 1), self._details, self._hint, spacing=theme.M)
        self.card = Card("", self.question, self.text_box, (self._scroller, 1), footer)
        pickers = row(
            (Card(self.tr("Intents"), (self.intent_picker, 1)), 1),
            (Card(self.tr("Slots"), (self.slot_picker, 1)), 1),
            spacing=theme.L,
        )
        self._page = column(self.card, pickers, spacing=theme.L)
        self.setLayout(self._page)

    def _connect(self) -> None:
        self.canvas.selected.connect(self._show_selection)
        self.canvas.resize_asked.connect(self._resize)
        self.canvas.remove_asked.connect(self._remove_selected)
        self.canvas.typed.connect(self._type)
        self.canvas.submitted.connect(self.submitted)
        self.canvas.escaped.connect(self.escaped)
        self.chosen.picked.connect(lambda pill: self._toggle_intent(pill.name))
        self.intent_picker.picked.connect(self._toggle_intent)
        self.slot_picker.picked.connect(self._tag)
        for picker in (self.intent_picker, self.slot_picker):
            picker.finished.connect(self.canvas.setFocus)
            picker.field.escaped.connect(self.canvas.setFocus)
        for field in (self.role, self.value):
            field.textEdited.connect(self._describe_slot)
            field.submitted.connect(self.canvas.setFocus)
            field.escaped.connect(self.canvas.setFocus)
        self.text_box.edited.connect(self._retext)
        self.text_box.submitted.connect(self._finish_text)
        self.text_box.escaped.connect(self._abandon_text)

    def load(self, utterance: Utterance) -> None:
        self.resume(Draft.of(utterance))

    def resume(self, draft: Draft) -> None:
        """Go on with a draft that was put aside."""
        self.draft = draft
        self._earlier = [Draft.of(draft.stored)] if draft.dirty else []
        self._later = []
        self.canvas.selection = None
        if not self.text_box.isHidden():
            self._close_text()
        self.intent_picker.field.clear()
        self.slot_picker.field.clear()
        self._show()
        self.canvas.rewind()
        self._scroller.verticalScrollBar().setValue(0)
        self._reveal_answer_soon()

    def _reveal_answer_soon(self) -> None:
        """Enter confirms the answer, so a long passage opens at it. The layout has to settle first."""
        if self.draft.question is not None:
            QTimer.singleShot(0, self, self._reveal_answer)

    def _reveal_answer(self) -> None:
        for slot in (self.draft.slots + self.draft.proposed_slots)[:1] if not self.canvas.selection else ():
            for rect in self.canvas.chip_layout().rects(slot.start, slot.end)[:1]:
                self._scroller.ensureVisible(0, round(rect.center().y()), 0, round(2 * rect.height()))

    def propose(self, proposal: Utterance | Prediction | None) -> None:
        """Safe at any moment: a part that is labelled, or that the person has touched, is left alone."""
        draft = self.draft.propose(proposal)
        if draft != self.draft:
            self.draft = draft
            self._show()
            self._reveal_answer_soon()

    def result(self) -> Utterance:
        """The labels with the proposals accepted. Raises a DataError if the text was edited to nothing."""
        self.text_box.commit()
        self.role.committed_text()
        self.value.committed_text()
        return self.draft.result()

    def can_step(self, back: bool) -> bool:
        return bool(self._earlier if back else self._later)

    def step(self, back: bool) -> None:
        """Undo or redo one change that has not been stored yet."""
        source, target = (self._earlier, self._later) if back else (self._later, self._earlier)
        if source:
            target.append(self.draft)
            self.draft = source.pop()
            self.canvas.selection = None
            if not self.text_box.isHidden():
                self._close_text()
            self._show()
            self.canvas.select(None)
            self.changed.emit()

    def edit_text(self) -> None:
        self._open_text(asking=False)

    def edit_question(self) -> None:
        self._open_text(asking=True)

    def _open_text(self, *, asking: bool) -> None:
        if self.text_box.isHidden() or asking != self._asking:
            self.text_box.commit()
            self._before_typing, self._asking = self.draft, asking
            self.text_box.load((self.draft.question or "") if asking else self.draft.text)
            self.text_box.setAccessibleName(
                self.tr("Question") if asking else self.tr("Text of the utterance")
            )
            self.text_box.setPlaceholderText(self.tr("The question that this text answers") if asking else "")
            self.text_box.show()
            self.canvas.select(None)
            self._show()
        self.text_box.setFocus()

    def _retext(self, text: str) -> None:
        """Always from the text before the typing began, so a slot outlives its word being retyped."""
        start = self._before_typing
        if not self._earlier or self._earlier[-1] is not start:
            self._earlier.append(start)
        self._later.clear()
        if self._asking:
            self.draft = start.ask(text)
        else:
            self.draft = start if text == start.text else start.retext(text)
        self.canvas.selection = None
        self._show()
        self.changed.emit()

    def _finish_text(self) -> None:
        if self.draft.text.strip():
            self._close_text()

    def _abandon_text(self) -> None:
        if self._earlier and self._earlier[-1] is self._before_typing:
            self.step(back=True)
        self._close_text()

    def _close_text(self) -> None:
        if self.text_box.hasFocus():
            self.canvas.setFocus()
        self.text_box.hide()
        self._asking = False
        self._show()

    def _change(self, draft: Draft) -> None:
        if draft != self.draft:
            self._earlier.append(self.draft)
            self._later.clear()
            self.draft = self._before_typing = draft
            self._show()
            self.changed.emit()

    def _type(self, typed: str) -> None:
        """A label's key applies it. Any other starts a search: for a slot label if words are selected."""
        label, selection = self.labels.for_key(typed.lower()), self.canvas.selection
        keyed, self._keyed = self._keyed, None
        if label and label.kind == "intent":
            self._toggle_intent(label.name)
        elif label and selection:
            before = self.draft
            self._tag(label.name)
            self._keyed = _Keyed(typed, selection, before, time.monotonic())
        elif keyed and typed.isalpha() and time.monotonic() - keyed.at < _TYPING_SECONDS:
            # That was not a label's key but the first letter of a name.
            if self.draft != keyed.before:
                self.step(back=True)
            self.canvas.select(keyed.span)
            self.slot_picker.start(keyed.key + typed)
        elif typed == NO_INTENT_KEY:
            self._toggle_intent("")
        else:
            (self.slot_picker if selection else self.intent_picker).start(
                "" if typed in SEARCH_KEYS else typed
            )

    def _toggle_intent(self, name: str) -> None:
        self._change(self.draft.toggle_intent(name))
        self.canvas.setFocus()

    def _tag(self, label: str) -> None:
        self.canvas.setFocus()
        if span := self.canvas.selection:
            self._change(self.draft.tag(span, label))
            self.canvas.select(None, anchor=span)
        else:
            self._hint.setText(self.tr("Select the words first, then pick their label."))
            theme.set_style(self._hint, "warning")
            self._hint.show()

    def _resize(self, old: Span, new: Span) -> None:
        if (slot := self.draft.slot_at(old)) and new != old:
            self._change(self.draft.put(replace(slot, start=new[0], end=new[1]), instead_of=slot))
            self.canvas.select(new)

    def _remove_selected(self) -> None:
        if span := self.canvas.selection:
            self.canvas.setFocus()
            self._change(self.draft.remove(span))
            self.canvas.select(None)

    def _describe_slot(self) -> None:
        if slot := self.draft.slot_at(self.canvas.selection):
            # Only the field that was typed in: the other may hold more than a line edit can show.
            if self.role.isModified():
                slot = replace(slot, role=self.role.text().strip() or None)
            if self.value.isModified():
                slot = replace(slot, value=self.value.text().strip() or None)
            self._change(self.draft.put(slot))

    def _show(self) -> None:
        draft = self.draft
        self.question.show_question(None if self._asking else draft.question)
        self.canvas.show_text(draft.text, draft.slots, draft.proposed_slots)
        self.chosen.set_pills(intent_pills(draft.intents, draft.proposed_intents))
        self.intent_picker.mark(intent_names(draft.intents), intent_names(draft.proposed_intents))
        self._fit_text()
        self._show_selection()

    def _show_selection(self) -> None:
        self._keyed = None
        span = self.canvas.selection
        slot = self.draft.slot_at(span)
        self.slot_picker.mark([slot.label] if slot else [], in_use=[s.label for s in self.draft.slots])
        if slot:
            for field, text in ((self.role, slot.role), (self.value, slot.value)):
                if not field.hasFocus():
                    field.setText(text or "")
        elif self._details.isAncestorOf(self.focusWidget() or self):
            self.canvas.setFocus()
        self._details.setVisible(slot is not None)
        self._hint.setVisible(slot is None)
        theme.set_style(self._hint, "muted")
        if self._asking:
            self._hint.setText(self.tr("Enter keeps the new question, Esc the old. Empty is none"))
        elif not self.text_box.isHidden():
            self._hint.setText(self.tr("Enter keeps the new text, Esc the old"))
        elif span:
            self._hint.setText(self.tr("Press a label's key, or Space to find or create one"))
        elif self.draft.has_proposals:
            self._hint.setText(self.tr("Dashed labels are suggestions until you save"))
        else:
            self._hint.setText(self.tr("Select words to tag a slot"))
        if rect := self.canvas.selection_rect():
            self._scroller.ensureVisible(0, round(rect.center().y()), 0, round(rect.height() / 2) + theme.XS)

    def _fit_text(self) -> None:
        if self._compact:
            self._scroller.setFixedHeight(min(240, self.canvas.heightForWidth(self.width())))
            return
        # Enter accepts every proposal, so the text takes room from the pickers before it hides any.
        room = self.height() - theme.L
        around = self.card.minimumSizeHint().height() - self._scroller.minimumHeight() + theme.S
        needed = self.canvas.heightForWidth(self.width() - 2 * theme.L - 2) + around
        share = max(room * 4 // 9, min(needed, room * 2 // 3), 1)
        self._page.setStretch(0, share)
        self._page.setStretch(1, max(room - share, 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()
