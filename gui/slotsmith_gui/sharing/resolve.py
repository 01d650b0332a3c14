"""Going through the conflicts, one key for each."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QMenu, QStackedWidget, QWidget

from slotsmith.errors import SlotsmithError
from slotsmith_gui import theme
from slotsmith_gui.sharing.versions import SideBySide
from slotsmith_gui.widgets.editor import UtteranceEditor
from slotsmith_gui.widgets.panels import Card, EmptyState, Message, column, holding, row, scrolling
from slotsmith_gui.widgets.plain import Button, Text
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Change, Filter, Row, Version
from slotsmith_storage.sharing.resolving import ResolveAll, TakeVersion

_KEYS = ("M", "T", "2", "3", "4")
_HEIGHTS = 400, 700  # without the editor, and with it
_DISPUTED = Filter(state="conflict")


class ResolveDialog(QDialog):
    """Show it with `open()`. Each choice is stored at once, as an undo step."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Resolve conflicts"))
        self._workspace = workspace
        self.row: Row | None = None
        self._shown: list[Version] = []
        self.message, self.left = Message(), Text("", "muted")
        self.versions = SideBySide(workspace.labels, _KEYS, 20)
        self.versions.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.editor = UtteranceEditor(workspace.labels, compact=True)
        self._editing = Card("", scrolling(column(self.editor)))
        self._empty = EmptyState(
            "check-circle", self.tr("No conflicts"), self.tr("Every labelled utterance can be used again.")
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(holding(column((self.versions, 1), (self._editing, 2), spacing=theme.M)))
        self._pages.addWidget(self._empty)
        self._lay_out()
        self.versions.chosen.connect(self._take)
        self.editor.submitted.connect(self._save)
        # Queued, so that the same key press does not go on to close the dialog.
        self.editor.escaped.connect(self._leave, Qt.ConnectionType.QueuedConnection)
        workspace.changed.connect(self._follow)
        workspace.stepped.connect(self._return_to)
        workspace.failed.connect(self.message.show_error)
        QShortcut(QKeySequence.StandardKey.Undo, self, lambda: self._step(back=True))
        QShortcut(QKeySequence.StandardKey.Redo, self, lambda: self._step(back=False))
        self._show(workspace.project.next_id(None, _DISPUTED))

    def _lay_out(self) -> None:
        self.edit = Button(self.tr("Edit") + "  (E)", self._edit, icon="pencil-simple")
        self.skip = Button(self.tr("Skip"), self._move, icon="skip-forward", tip=self.tr("Page Down"))
        self.earlier = Button(
            self.tr("Back"), lambda: self._move(backwards=True), icon="arrow-left", tip=self.tr("Page Up")
        )
        self.everything = Button(self.tr("All the rest"), look="quiet")
        menu = QMenu(self)
        for title, theirs in (
            (self.tr("Keep mine"), False),
            (self.tr("Take theirs, where there is one"), True),
        ):
            menu.addAction(title, partial(self._workspace.apply_large, ResolveAll(theirs)))
        self.everything.setMenu(menu)
        self.everything.setText(self.everything.text() + "   ")
        # Not the buttons' own shortcuts, which act a moment later.
        for key, button in (("E", self.edit), ("PgDown", self.skip), ("PgUp", self.earlier)):
            QShortcut(QKeySequence(key), self.versions, button.click)
        self.save = Button(self.tr("Save and next"), self._save, look="primary", icon="check")
        self._close = Button("", self._leave)
        head = row(Text(self.windowTitle(), "title"), (self.left, 1), self.everything, spacing=theme.M)
        foot = row(self.earlier, self.skip, None, self.edit, self._close, self.save)
        self.setLayout(column(head, self.message, (self._pages, 1), foot, spacing=theme.M, margin=theme.XL))
        self.resize(940, _HEIGHTS[0])

    def editing(self) -> bool:
        return not self._editing.isHidden()

    def _show(self, row_id: int | None) -> None:
        project = self._workspace.project
        self.row = None if row_id is None else project.row(row_id)
        self._shown = project.conflicts(self.row.id) if self.row else []
        if self.row:
            self.versions.show_versions(self.row, self._shown)
        self._pages.setCurrentIndex(self.row is None)
        self._set_editing(False)

    def _set_editing(self, editing: bool) -> None:
        """The editor has its own use for letters, so the keys that choose are off meanwhile."""
        count = self._workspace.counts.conflicts
        self.left.setText(self.tr("Left: {count:,}").format(count=count) if count else "")
        was = self.editing()
        self._editing.setVisible(editing)
        if editing != was and (layout := self.layout()):
            layout.activate()
            self.resize(self.width(), min(_HEIGHTS[editing], self.screen().availableSize().height()))
        self.save.setVisible(editing)
        for shortcut in self.versions.findChildren(QShortcut):
            shortcut.setEnabled(not editing)
        for button in (self.edit, self.everything, self.skip, self.earlier):
            button.setVisible(self.row is not None and not editing)
        for button in (self.skip, self.earlier):
            button.setEnabled(count > 1)
        self._close.setText(self.tr("Cancel") if editing else self.tr("Close"))
        (self.editor if editing else self.versions if self.row else self._close).setFocus()

    def _move(self, *, backwards: bool = False) -> None:
        here = self.row.id if self.row else None
        found = self._workspace.project.next_id(here, _DISPUTED, backwards=backwards)
        self._show(here if found is None and self._workspace.counts.conflicts else found)

    def _edit(self) -> None:
        if self.row:
            self.editor.load(self.row.utterance)
            self._set_editing(True)

    def _save(self) -> None:
        try:
            given = self.editor.result()
        except SlotsmithError as error:
            self.message.show_error(error)
        else:
            self._take(Version(given.intents, given.slots, None, None, given.text, given.question))

    def _take(self, version: Version) -> None:
        if self.row and not self._workspace.busy():
            self.message.clear()
            self._workspace.apply(TakeVersion(self.row.id, version), self.message)

    def _step(self, *, back: bool) -> None:
        project = self._workspace.project
        if self.editing():
            self.editor.step(back)
        elif project.undo_title if back else project.redo_title:
            (self._workspace.undo if back else self._workspace.redo)()

    def _follow(self, _: Change) -> None:
        project = self._workspace.project
        fresh = self.row and project.row(self.row.id)
        if not fresh or not fresh.conflict:
            self._move()
        elif not self.editing() or (fresh, project.conflicts(fresh.id)) != (self.row, self._shown):
            self._show(fresh.id)

    def _return_to(self, change: Change) -> None:
        """The conflict that an undo has brought back."""
        if len(change.rows) == 1 and self._workspace.project.conflicts(change.rows[0]):
            self._show(change.rows[0])

    def _leave(self) -> None:
        if self.editing():
            self._set_editing(False)
        else:
            self.reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.editing() and event.key() == Qt.Key.Key_Escape):
            super().keyPressEvent(event)
