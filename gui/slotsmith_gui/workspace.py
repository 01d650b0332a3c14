"""The open project, as the pages share it."""

import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, QTimer, Signal

import slotsmith
from slotsmith.errors import SlotsmithError
from slotsmith_gui.assist.engine import Engine
from slotsmith_gui.desktop.rolling import RollingBackups
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import Message
from slotsmith_gui.workers import Worker, after_orphans
from slotsmith_storage.editing import Edit
from slotsmith_storage.errors import ProjectDamaged, ProjectGone
from slotsmith_storage.project import Project
from slotsmith_storage.records import Change, Filter, Row

if TYPE_CHECKING:
    from slotsmith.inference.model import Model

PageName = Literal["label", "data", "train", "test"]
_POLL_MS = 1000
_UNNOTICED_MS = 60  # an edit that ends within this never shows as work in progress


class Workspace(QObject):
    """One for each open project. Pages edit through it, refresh from its signals, and never call each other.

    `labels`, `counts`, `has_questions` and `run` (the current one, or None) are up to date before any signal.
    """

    changed = Signal(object)  # a Change. When `reshaped`, any row may be different
    stepped = Signal(object, bool)  # the same Change again after an undo (True) or a redo (False)
    runs_changed = Signal()
    model_changed = Signal()  # another run is current, or its folder was rewritten
    busy_changed = Signal(bool)  # a large edit is under way
    failed = Signal(object)  # an error that no page shows itself
    recovered = Signal()  # the file had gone, and is back
    history_ended = Signal()  # another program has edited, so earlier edits can no longer be undone
    announced = Signal(str)  # for the status bar

    # What a page may ask of the window, through the `show_...` methods.
    page_asked = Signal(str)
    row_asked = Signal(int)
    filter_asked = Signal(object)
    similar_asked = Signal(object)  # a Row
    import_asked = Signal()
    export_asked = Signal(object)  # a Filter

    def __init__(self, project: Project, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.labels = LabelSet(self)
        self.labels.replace_all(project.labels())
        self.counts = project.counts()
        self.has_questions = project.has_questions()
        self._slots_suffice = project.slots_suffice()
        self.run = project.runs.current()
        self.filter = Filter()  # the Data page's
        self._model: tuple[Path, Model] | None = None
        self._model_lock = threading.Lock()
        self._undoing: bool | None = None
        self._history_endings = project.history_endings
        self.trouble: SlotsmithError | None = None  # why the file could not be read at the last poll
        self._editor = Worker(self)
        self._editor.done.connect(self._edited)
        self._editor.failed.connect(self._edit_failed)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self.notice_others)
        self._poll.start()
        self._backups = RollingBackups(project, self)
        self._backups.failed.connect(self.failed)
        self.engine = Engine(self)

    def close(self) -> None:
        """Once every worker that reads the project has been shut down."""
        self._poll.stop()
        self._backups.shutdown()
        self.engine.shutdown()
        self.finish_editing()
        after_orphans(self.project.close)

    def finish_editing(self) -> None:
        """A large edit that is under way is stored whole, however long that takes."""
        self._editor.finish()

    # Editing

    def apply(self, edit: Edit, message: Message | None = None) -> Change | None:
        """Store `edit` now. None means that it failed, and that `message` or else the window says why.

        Test the result with `is None`: an edit that had nothing to do gives a Change that is false.
        """
        conflicts = self.counts.conflicts
        try:
            change = self.project.apply(edit)
        except Exception as error:
            if message and not isinstance(error, ProjectGone | ProjectDamaged):
                message.show_error(error)
                return None
            # The window offers a way out of these.
            self.failed.emit(error)
            if message:
                message.say(self.tr("This edit was not stored."), "error")
            return None
        self.refresh(change)
        if self.counts.conflicts > conflicts:
            self.announced.emit(self.tr("Labels from elsewhere disagree, and are kept as a conflict."))
        return change

    def apply_large(self, edit: Edit) -> None:
        """For an edit that may touch every row. It is stored on a thread; `changed` or `failed` follows."""
        self._edit_aside(lambda: self.project.apply(edit), undoing=None)

    def undo(self) -> None:
        self._edit_aside(self.project.undo, undoing=True)

    def redo(self) -> None:
        self._edit_aside(self.project.redo, undoing=False)

    def busy(self) -> bool:
        return self._editor.busy()

    def remember(self, setting: str, value: object) -> None:
        """Keep a choice in the project. If that fails, the window says so and the choice still holds."""
        try:
            if not self.project.read_only:
                self.project.set_setting(setting, value)
        except SlotsmithError as error:
            self.failed.emit(error)

    def refresh(self, change: Change) -> None:
        """Tell the views of a change that was made on the project directly, such as an import."""
        try:
            self.counts, self.has_questions = self.project.counts(), self.project.has_questions()
            if change.labels or change.reshaped:
                self.labels.replace_all(self.project.labels())
            if self._slots_suffice != (self.has_questions and self.project.slots_suffice()):
                # The state of every answered row turns on it.
                self._slots_suffice, change = not self._slots_suffice, replace(change, reshaped=True)
        except SlotsmithError as error:
            self.failed.emit(error)
        self.changed.emit(change)
        if self.project.history_endings != self._history_endings:
            self._history_endings = self.project.history_endings
            self.history_ended.emit()

    def _edit_aside(self, work: Callable[[], Change | None], *, undoing: bool | None) -> None:
        if self.busy():
            self.failed.emit(
                SlotsmithError(self.tr("Another edit is still being stored. Try again after it."))
            )
            return
        self._undoing = undoing
        self._editor.run(lambda _: work())
        self._editor.settle(_UNNOTICED_MS)
        if self.busy():
            self.busy_changed.emit(True)

    def _edited(self, change: Change | None) -> None:
        self.busy_changed.emit(False)
        if change is None:
            return
        self.refresh(change)
        if self._undoing is not None:
            self.stepped.emit(change, self._undoing)
        else:
            self.announced.emit(in_language(change.title) if change else self.tr("Nothing needed changing"))

    def _edit_failed(self, error: Exception) -> None:
        self.busy_changed.emit(False)
        self.failed.emit(error)

    def notice_others(self) -> bool:
        """Refresh the views if the command line, or another window, has edited the file. Says whether."""
        if self.busy():
            return False
        try:
            if edited := self.project.changed_elsewhere():
                self.refresh(Change("", reshaped=True, labels=True, word_lists=True))
            if self.project.written_elsewhere():
                run, before = self.project.runs.current(), self.run
                self.refresh_runs(model_rewritten=(run and run.settings) != (before and before.settings))
        except SlotsmithError as error:
            before_now, self.trouble = self.trouble, error
            if before_now is None:  # said once, not at every poll
                self.failed.emit(error)
            return False
        if self.trouble:
            self.trouble = None
            self.recovered.emit()
        return edited

    # Runs and the current model

    def refresh_runs(self, *, model_rewritten: bool = False) -> None:
        """Call after a run has started, ended, been renamed, deleted or made current."""
        before, self.run = self.run, self.project.runs.current()
        self.runs_changed.emit()
        if model_rewritten or (before and before.id) != (self.run and self.run.id):
            self._model = None
            self.model_changed.emit()

    def model(self) -> "Model":
        """The current model. Call it from a worker: it loads the first time. Raises a ModelError."""
        with self._model_lock:
            folder, loaded = self.project.runs.model_folder(), self._model
            if loaded is None or loaded[0] != folder:
                self._model = loaded = folder, slotsmith.load(folder)
            return loaded[1]

    # Requests

    def show_page(self, name: PageName) -> None:
        self.page_asked.emit(name)

    def show_row(self, row_id: int) -> None:
        """Open it on the Label page."""
        self.row_asked.emit(row_id)

    def show_rows(self, wanted: Filter) -> None:
        """List them on the Data page."""
        self.filter_asked.emit(wanted)

    def show_similar(self, row: Row) -> None:
        """List the rows that are most like it on the Data page."""
        self.similar_asked.emit(row)
