"""One utterance at a time: select, pick a label, Enter."""

from contextlib import suppress

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from slotsmith.errors import SlotsmithError
from slotsmith.utterance import Utterance
from slotsmith_gui import theme
from slotsmith_gui.assist.proposing import Proposing
from slotsmith_gui.assist.status import SuggestionStatus
from slotsmith_gui.draft import Draft
from slotsmith_gui.label.conflict import ConflictPanel
from slotsmith_gui.label.new_field import NewUtteranceField
from slotsmith_gui.label.queue import ORDERS, Order, Queue
from slotsmith_gui.label.saving import SaveRow
from slotsmith_gui.titles import state_title
from slotsmith_gui.widgets.editor import UtteranceEditor
from slotsmith_gui.widgets.panels import EmptyState, Message, column, row
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.edits import AddUtterance, DeleteRows, ResolveConflict
from slotsmith_storage.records import Change, Row, Version

_ORDER_SETTING = "queue_order"
_PLACE_SETTING = "queue_place"


class LabelPage(QWidget):
    """Changes to a row that is left unsaved are put aside, and are there again when the row is."""

    state_changed = Signal()  # which actions make sense

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.row: Row | None = None
        self._drafts: dict[int, Draft] = {}
        self._behind: list[int] = []
        self._ahead: list[int] = []
        self._saving = False
        self._filter = workspace.filter
        self.queue = Queue(workspace, self._saved_order(), self)
        self.editor = UtteranceEditor(workspace.labels)
        self.message = Message()
        self.conflict = ConflictPanel(workspace.labels)
        self.new_text = NewUtteranceField(
            self.tr("New utterance"), self.tr("Type a new utterance"), icon="plus"
        )
        self.order = QComboBox()
        self.status = SuggestionStatus(workspace)
        self._proposing = Proposing(workspace, self.editor)
        self._build()
        self._proposing.shown.connect(self.status.show_confidence)
        workspace.engine.source_changed.connect(self._follow_source)
        self.editor.submitted.connect(self.save)
        self.editor.changed.connect(self._edited)
        self.conflict.chosen.connect(self._choose)
        self.new_text.submitted.connect(self._add)
        self.new_text.escaped.connect(self.editor.setFocus)
        self.order.activated.connect(self._reorder)
        self.queue.ranked.connect(self._fill)
        workspace.changed.connect(self._refresh)
        workspace.stepped.connect(self._follow)
        self.queue.rank()
        self._resume()

    def _build(self) -> None:
        workspace = self._workspace
        self.order.setAccessibleName(self.tr("Order of the queue"))
        self._offer_orders(self.queue.order)
        self._progress = ElidedText("", "muted")
        self._state = Text("", "badge")
        self._facts = ElidedText("", "caption")
        tools = (
            Button("", self._find_similar, look="quiet", icon="intersect", tip=self.tr("Find similar")),
            Button("", self.edit_text, look="quiet", icon="pencil-simple", tip=self.tr("Edit the text (F2)")),
            Button("", self.delete_row, look="quiet", icon="trash", tip=self.tr("Delete this utterance")),
        )
        self.editor.card.body.insertLayout(
            0, row(column(None, self._state, None, spacing=0), (self._facts, 1), *tools)
        )
        self._import = Button(self.tr("Import a file…"), workspace.import_asked.emit, look="primary")
        self._again = Button(self.tr("Go through the skipped ones"), self._start_again)
        self._train = Button(self.tr("Go to Train"), lambda: workspace.show_page("train"), look="primary")
        self.empty = EmptyState("chat-centered-text", "", "", self._import, self._again, self._train)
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

    # The queue's order

    def _orders(self) -> list[Order]:
        return [order for order in ORDERS if self._workspace.engine.on or not order.aim]

    def _saved_order(self) -> Order:
        saved = self._workspace.project.setting(_ORDER_SETTING)
        return next((order for order in self._orders() if order.name == saved), self._orders()[0])

    def _offer_orders(self, chosen: Order) -> None:
        self.order.clear()
        self.order.addItems([QCoreApplication.translate("queue", str(o.title)) for o in self._orders()])
        self.order.setCurrentIndex(self._orders().index(chosen))

    def _follow_source(self) -> None:
        """Orders that need a model come and go with suggestions. The open row stays."""
        order = self.queue.order if self.queue.order.reviews else self._saved_order()
        self._offer_orders(order)
        if not order.reviews:
            self.queue.set_order(order)

    # The place in the queue, from one sitting to the next

    def _resume(self) -> None:
        place = self._workspace.project.setting(_PLACE_SETTING, {})
        self.queue.skipped.update(self.queue.waiting(place.get("skipped", [])))
        self._show(self._pop(self.queue.waiting(place.get("open", []))))

    def shutdown(self) -> None:
        project = self._workspace.project
        place = {"open": [self.row.id] if self.row else [], "skipped": sorted(self.queue.skipped)}
        # No failure to note the place is worth keeping the project open for.
        with suppress(SlotsmithError):
            if not project.read_only and place != project.setting(_PLACE_SETTING):
                project.set_setting(_PLACE_SETTING, place)

    # Moving about

    def open_row(self, row_id: int) -> None:
        """Turn to this row. The one that was open comes next."""
        if (self.row and self.row.id == row_id) or (wanted := self._workspace.project.row(row_id)) is None:
            return
        self._behind = [i for i in self._behind if i != row_id]
        self._ahead = [i for i in self._ahead if i != row_id] + ([self.row.id] if self.row else [])
        self._show(wanted)

    def skip(self) -> None:
        if self.row:
            self._move_on(self.row, skipped=self.row.state != "labelled")

    def can_go_back(self) -> bool:
        return bool(self._behind)

    def back(self) -> None:
        if earlier := self._pop(self._behind):
            self.open_row(earlier.id)

    def _move_on(self, left: Row, *, skipped: bool) -> None:
        self.queue.passed(left.id, skipped=skipped)
        self._behind.append(left.id)
        self._show(self._next())

    def _next(self) -> Row | None:
        return self._pop(self._ahead) or self.queue.peek()

    def _pop(self, ids: list[int]) -> Row | None:
        while ids:
            if found := self._workspace.project.row(ids.pop()):
                return found
        return None

    def _fill(self) -> None:
        if self.row is None:
            self._show(self._next())

    def _start_again(self) -> None:
        self.queue.start_again()
        self._fill()

    def _reorder(self) -> None:
        order = self._orders()[self.order.currentIndex()]
        self._filter = self._workspace.filter
        self._ahead.clear()
        self.queue.set_order(order)
        self._show(None)
        # A filter does not outlast the window, so neither does the order that follows it.
        if not order.reviews and not self._workspace.project.read_only:
            self._workspace.project.set_setting(_ORDER_SETTING, order.name)

    def follow_filter(self) -> None:
        """Serve the rows that the Data page lists."""
        self.order.setCurrentIndex([order.name for order in self._orders()].index("filter"))
        self._reorder()

    def showEvent(self, event: QShowEvent) -> None:
        if self.queue.order.reviews and self._filter != self._workspace.filter:
            self._reorder()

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
        edit = SaveRow(current.id, utterance if confirms else self.editor.draft.own_work())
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
            self._workspace.announced.emit(self.tr("Deleted the utterance. Undo brings it back."))

    def _add(self) -> None:
        text = self.new_text.committed_text()
        if not text.strip():
            return
        try:
            edit = AddUtterance(Utterance(text))
        except SlotsmithError as error:
            self.message.show_error(error)
            return
        change = self._workspace.apply(edit, self.message)
        if change is not None and change.row_id is not None:
            self.new_text.clear()
            self.open_row(change.row_id)
            self.editor.setFocus()
            if not change:
                self.message.say(self.tr("That utterance was in the project already. Here it is."))

    def _choose(self, version: Version) -> None:
        if current := self.row:
            self._saving = True
            change = self._workspace.apply(
                ResolveConflict(current.id, version.intents, version.slots), self.message
            )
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
                edit = SaveRow(row_id, self.editor.draft.own_work(), settles=False)
            except SlotsmithError as error:
                self.message.show_error(error)
                return False
            if self._workspace.apply(edit, self.message) is None:
                return False
        return True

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
                self.row = None
                self._show(self._next())
            elif fresh.state == "labelled" and self.row.state != "labelled" and self._idle():
                self._move_on(fresh, skipped=False)
            elif fresh != self.row:
                self._show(fresh)
        elif self.row is None and change.rows:
            self._fill()
        self._show_status()

    def _idle(self) -> bool:
        return not self.isVisible() and not self.editor.draft.dirty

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
            if shown.conflict:
                self.conflict.show_versions(shown, self._workspace.project.conflicts(shown.id))
        self._stack.setCurrentWidget(self.editor if shown else self.empty)
        if had_focus and self.isVisible():
            self.take_focus()
        self._proposing.follow(has_row=shown is not None)
        self._show_status()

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
            self._describe(self.row)
        else:
            self._explain_emptiness()
        self.state_changed.emit()

    def _describe(self, shown: Row) -> None:
        self._state.setText(self.tr("Not saved yet") if self.editor.draft.dirty else state_title(shown.state))
        facts = {
            self.tr("said {count:,} times").format(count=shown.occurrences): shown.occurrences > 1,
            self.tr("pinned test") if shown.pinned else self.tr("set aside for testing"): shown.test,
            self.tr("labelled in bulk"): shown.how == "bulk",
        }
        self._facts.setText(" · ".join(fact for fact, true in facts.items() if true))

    def _explain_emptiness(self) -> None:
        total, skipped, waiting = self._workspace.counts.total, len(self.queue.skipped), self.queue.ranking()
        self._import.setVisible(not total)
        self._again.setVisible(bool(total and skipped) and not waiting)
        self._train.setVisible(bool(total) and not waiting)
        if not total:
            hint = self.tr("Drop a file on this window, paste some lines, or type an utterance above.")
            self.empty.say(self.tr("No utterances yet"), hint)
        elif waiting:
            self.empty.say(self.tr("Finding the next utterance…"))
        elif skipped:
            self.empty.say(self.tr("End of the queue"), self.tr("Skipped: {count:,}.").format(count=skipped))
        else:
            hint = self.tr("Train a model on what you have, or type another utterance above.")
            self.empty.say(self.tr("Nothing left in this queue"), hint)
