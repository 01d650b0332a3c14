"""One utterance at a time: select, pick a label, Enter."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from slotsmith.errors import SlotsmithError
from slotsmith.utterance import Utterance
from slotsmith_gui import theme
from slotsmith_gui.assist.proposing import Proposing
from slotsmith_gui.assist.status import SuggestionStatus
from slotsmith_gui.draft import Draft
from slotsmith_gui.label.captions import QueueEnd, RowCaption
from slotsmith_gui.label.conflict import ConflictPanel
from slotsmith_gui.label.new_field import NewUtteranceField
from slotsmith_gui.label.order_box import OrderBox, saved_order
from slotsmith_gui.label.queue import Queue
from slotsmith_gui.label.saving import SaveRow
from slotsmith_gui.label.trail import Trail
from slotsmith_gui.widgets.editor import UtteranceEditor
from slotsmith_gui.widgets.panels import Message, column, row
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.edits import AddUtterance, DeleteRows
from slotsmith_storage.records import Change, Row, Version
from slotsmith_storage.sharing.resolving import TakeVersion


class LabelPage(QWidget):
    """Changes to a row that is left unsaved are put aside, and are there again when the row is."""

    state_changed = Signal()  # which actions make sense

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.row: Row | None = None
        self._drafts: dict[int, Draft] = {}
        self._saving = False
        self.queue = Queue(workspace, saved_order(workspace), self)
        self._trail = Trail(workspace, self.queue)
        self.editor = UtteranceEditor(workspace.labels)
        self.message = Message()
        self.conflict = ConflictPanel(workspace.labels)
        self.new_text = NewUtteranceField(
            self.tr("New utterance"), self.tr("Type a new utterance"), icon="plus"
        )
        self.order = OrderBox(workspace, self.queue)
        self.status = SuggestionStatus(workspace)
        self._proposing = Proposing(workspace, self.editor)
        self._build()
        self._proposing.shown.connect(self.status.show_confidence)
        self.editor.submitted.connect(self.save)
        self.editor.changed.connect(self._edited)
        self.conflict.chosen.connect(self._choose)
        self.new_text.submitted.connect(self._add)
        self.new_text.escaped.connect(self.editor.setFocus)
        self.order.reordered.connect(self._start_afresh)
        self.queue.ranked.connect(self._fill)
        workspace.changed.connect(self._refresh)
        workspace.stepped.connect(self._follow)
        self.queue.rank()
        self._show(self._trail.resume())

    def _build(self) -> None:
        self._progress = ElidedText("", "muted")
        ask = self.tr("Add or edit the question that this text answers (Shift+F2)")
        self.caption = RowCaption(
            self._workspace,
            Button("", self._find_similar, look="quiet", icon="intersect", tip=self.tr("Find similar")),
            Button("", self.editor.edit_question, look="quiet", icon="question", tip=ask),
            Button("", self.edit_text, look="quiet", icon="pencil-simple", tip=self.tr("Edit the text (F2)")),
            Button("", self.delete_row, look="quiet", icon="trash", tip=self.tr("Delete this utterance")),
        )
        self.editor.card.body.insertWidget(0, self.caption)
        self.empty = QueueEnd(self._workspace, self.queue, self._start_again)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.empty)
        self._stack.addWidget(self.editor)
        self._back = Button(self.tr("Back"), self.back, icon="arrow-left", tip=self.tr("Page Up"))
        self._skip = Button(self.tr("Skip"), self.skip, icon="skip-forward", tip=self.tr("Page Down"))
        self._save = Button(
            self.tr("Save and next"), self.save, look="primary", icon="check", tip=self.tr("Enter")
        )
        self.unsaved = Button("", self._open_unsaved, look="link", tip=self.tr("Go to unsaved changes"))
        self.new_text.setMinimumWidth(200)
        header = row(
            Text(self.tr("Label"), "title"),
            (self._progress, 3),
            (self.new_text, 3),
            self.order,
            spacing=theme.M,
        )
        footer = row(self._back, self.unsaved, (self.status, 1), self._skip, self._save)
        parts = (header, self.message, self.conflict, (self._stack, 1), footer)
        self.setLayout(column(*parts, spacing=theme.L, margin=theme.XL))

    def shutdown(self) -> None:
        self._trail.note_place(self.row)

    # Moving about

    def open_row(self, row_id: int) -> None:
        """Turn to this row. The one that was open comes next."""
        if (self.row and self.row.id == row_id) or (wanted := self._workspace.project.row(row_id)) is None:
            return
        self._trail.jump(self.row, row_id)
        self._show(wanted)

    def skip(self) -> None:
        if self.row:
            self._move_on(self.row, skipped=self.row.state != "labelled")

    def can_go_back(self) -> bool:
        return bool(self._trail.behind)

    def back(self) -> None:
        if earlier := self._trail.previous():
            self.open_row(earlier.id)

    def _move_on(self, left: Row, *, skipped: bool) -> None:
        self._trail.leave(left.id, skipped=skipped)
        self._show(self._trail.next())

    def _fill(self) -> None:
        if self.row is None:
            self._show(self._trail.next())

    def _start_again(self) -> None:
        self.queue.start_again()
        self._fill()

    def _start_afresh(self) -> None:
        self._trail.ahead.clear()
        self._show(None)

    def follow_filter(self) -> None:
        """Serve the rows that the Data page lists."""
        self.order.choose_filter()

    def showEvent(self, event: QShowEvent) -> None:
        self.order.catch_up()

    def take_focus(self) -> None:
        (self.editor if self.row else self.new_text).setFocus()

    # Editing

    def save(self) -> None:
        if (current := self.row) is None:
            return
        try:
            utterance = self.editor.result()
        except SlotsmithError as error:
            self.message.show_error(error)
            return
        labels = self._workspace.labels
        slots_only = labels.of("slot") and not labels.of("intent")
        if (
            utterance.intents is None
            and not utterance.slots
            and not slots_only
            and not self.editor.draft.dirty
        ):
            self.message.say(self.tr("Pick an intent first, or “No intent”. To leave it for later, skip it."))
            return
        # A corrected text alone says nothing about the slots.
        confirms = utterance.intents is not None or utterance.slots or slots_only
        self._saving = True
        edit = SaveRow(current.id, utterance if confirms else self.editor.draft.own_work(), current.utterance)
        change = self._workspace.apply(edit, self.message)
        self._saving = False
        if change is not None:
            self.row = None
            if confirms:
                self._move_on(current, skipped=False)
            else:
                self._show(self._workspace.project.row(current.id))

    def edit_text(self) -> None:
        self.editor.edit_text()

    def _find_similar(self) -> None:
        if self.row:
            self._workspace.show_similar(self.row)

    def delete_row(self) -> None:
        if self.row and self._workspace.apply(DeleteRows([self.row.id]), self.message) is not None:
            self.message.clear()
            self._workspace.announced.emit(self.tr("Deleted the utterance. Undo brings it back."))

    def _add(self) -> None:
        text = self.new_text.committed_text()
        if not text.strip():
            return
        try:
            utterance = Utterance(text)
        except SlotsmithError as error:
            self.message.show_error(error)
            return
        if self._add_and_open(utterance):
            self.new_text.clear()

    def _add_and_open(self, utterance: Utterance) -> bool:
        change = self._workspace.apply(AddUtterance(utterance), self.message)
        if change is None or change.row_id is None:
            return False
        self.open_row(change.row_id)
        self.editor.setFocus()
        self.message.clear()
        if not change:
            self.message.say(self.tr("That utterance was in the project already. Here it is."))
        return True

    def _choose(self, version: Version) -> None:
        if current := self.row:
            self._saving = True
            change = self._workspace.apply(TakeVersion(current.id, version), self.message)
            self._saving = False
            if change is not None:
                self.row = None
                self._move_on(current, skipped=False)

    # Work that is not stored yet

    def pending(self) -> dict[int, Draft]:
        current = {self.row.id: self.editor.draft} if self.row and self.editor.draft.dirty else {}
        return self._drafts | current

    def save_pending(self) -> bool:
        """Store what the person did, and none of the proposals. On a failure, stop at that row."""
        for row_id in self.pending():
            self.open_row(row_id)
            if self.row is None or self.row.id != row_id:
                continue
            try:
                edit = SaveRow(row_id, self.editor.draft.own_work(), self.row.utterance, settles=False)
            except SlotsmithError as error:
                self.message.show_error(error)
                return False
            if self._workspace.apply(edit, self.message) is None:
                return False
        return True

    def adopt(self, drafts: dict[int, Draft]) -> None:
        """Take over unsaved work from another view of the same rows."""
        alive = {found.id: drafts[found.id] for found in self._workspace.project.rows(drafts)}
        self._drafts |= alive
        if self.row and self.row.id in alive:
            self._show(self.row)
        elif not (self.row and self.editor.draft.dirty):
            self._open_unsaved()
        self._show_status()

    def _open_unsaved(self) -> None:
        if self._drafts:
            self.open_row(next(iter(self._drafts)))

    # Following the project

    def _refresh(self, change: Change) -> None:
        if self._saving:
            return
        if self._drafts and change.reshaped:
            alive = {found.id for found in self._workspace.project.rows(self._drafts)}
            self._drafts = {i: draft for i, draft in self._drafts.items() if i in alive}
        if self.row and (change.reshaped or self.row.id in change.rows):
            fresh = self._workspace.project.row(self.row.id)
            if fresh is None:
                self._lose_row()
            elif self._taken_care_of(self.row, fresh):
                self._move_on(fresh, skipped=False)
            elif fresh != self.row:
                self._show(fresh)
        elif self.row is None and change.rows:
            self._fill()
        self._show_status()

    def _lose_row(self) -> None:
        draft, self.row = self.editor.draft, None
        self._show(self._trail.next())
        if draft.dirty and draft.text.strip():
            words = self.tr("The utterance that you were editing was deleted elsewhere.")
            self.message.say(
                words, "warning", self.tr("Add it again"), lambda: self._add_and_open(draft.own_work())
            )

    def _taken_care_of(self, old: Row, fresh: Row) -> bool:
        """Whether the open row was handed out, or labelled on another page, with no work on it here."""
        labelled = fresh.state == "labelled" and old.state != "labelled" and not self.isVisible()
        return (labelled or (fresh.out and not old.out)) and not self.editor.draft.dirty

    def _follow(self, change: Change) -> None:
        """Show the row that an undo or a redo has just changed."""
        if self.isVisible() and len(change.rows) == 1:
            self.open_row(change.rows[0])

    def _edited(self) -> None:
        self.message.clear()
        self._show_status()

    # Drawing

    def _show(self, shown: Row | None) -> None:
        self._drafts = self.pending()
        focus = self.window().focusWidget()
        had_focus = focus is None or (self.isAncestorOf(focus) and not self.new_text.text())
        self.row = shown
        self.message.clear()
        self.conflict.hide()
        if shown:
            draft = self._drafts.pop(shown.id, None)
            self.editor.resume(draft.rebased(shown.utterance) if draft else Draft.of(shown.utterance))
            if draft and draft.clashes_with(shown.utterance):
                self._warn_of_clash(shown)
            if shown.conflict:
                self.conflict.show_versions(shown, self._workspace.project.conflicts(shown.id))
        self._stack.setCurrentWidget(self.editor if shown else self.empty)
        if had_focus and self.isVisible():
            self.take_focus()
        self._proposing.follow(has_row=shown is not None)
        self._show_status()

    def _warn_of_clash(self, shown: Row) -> None:
        words = self.tr(
            "This utterance was changed elsewhere while you were editing it. Saving replaces that change."
        )
        self.message.say(words, "warning", self.tr("Take theirs"), partial(self._drop_draft, shown))

    def _drop_draft(self, shown: Row) -> None:
        self.editor.load(shown.utterance)
        self._show(shown)

    def _show_status(self) -> None:
        counts = self._workspace.counts
        done = self.tr("{done:,} of {total:,} labelled")
        done = done.format(done=counts.total - counts.unlabelled, total=counts.total)
        self._progress.setText(done if counts.total else "")
        self._back.setEnabled(self.can_go_back())
        self._skip.setEnabled(self.row is not None)
        self._save.setEnabled(self.row is not None)
        self.unsaved.setVisible(bool(self._drafts))
        self.unsaved.setText(self.tr("Unsaved elsewhere: {count}").format(count=len(self._drafts)))
        if self.row:
            self.caption.describe(self.row, dirty=self.editor.draft.dirty)
        else:
            self.empty.explain()
        self.state_changed.emit()
