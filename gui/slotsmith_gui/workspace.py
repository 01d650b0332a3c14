"""The open project, as the pages share it."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, QTimer, Signal

import slotsmith
from slotsmith.errors import SlotsmithError
from slotsmith_gui.assist.engine import Engine
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import Message
from slotsmith_gui.workers import Worker, after_orphans
from slotsmith_storage.editing import Edit
from slotsmith_storage.project import Project
from slotsmith_storage.records import Change, Filter, Row

if TYPE_CHECKING:
    from slotsmith.inference.model import Model

PageName = Literal["label", "data", "train", "test"]
_POLL_MS = 1500
_UNNOTICED_MS = 60  # an edit that ends within this never shows as work in progress


class Workspace(QObject):
    """One for each open project. Pages edit through it, refresh from its signals, and never call each other.

    `labels`, `counts` and `run` (the current one, or None) are up to date before any signal goes out.
    """

    changed = Signal(object)  # a Change. When `reshaped`, any row may be different
    stepped = Signal(object, bool)  # the same Change again after an undo (True) or a redo (False)
    runs_changed = Signal()
    model_changed = Signal()  # another run is current, or its folder was rewritten
    busy_changed = Signal(bool)  # a large edit is under way
    failed = Signal(object)  # an error that no page shows itself
    announced = Signal(str)  # for the status bar

    # What a page may ask of the window, through the `show_...` methods.
    page_asked = Signal(str)
    row_asked = Signal(int)
    filter_asked = Signal(object)
    similar_asked = Signal(object)  # a Row
    try_asked = Signal(str)
    import_asked = Signal()
    export_asked = Signal(object)  # a Filter

    def __init__(self, project: Project, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.labels = LabelSet(self)
        self.labels.replace_all(project.labels())
        self.counts = project.counts()
        self.run = project.runs.current()
        self.filter = Filter()  # the Data page's
        self._model: tuple[Path, Model] | None = None
        self._model_lock = threading.Lock()
        self._undoing: bool | None = None
        self._unreachable = False
        self._editor = Worker(self)
        self._editor.done.connect(self._edited)
        self._editor.failed.connect(self._edit_failed)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._notice_others)
        self._poll.start()
        self.engine = Engine(self)

    def close(self) -> None:
        """Once every worker that reads the project has been shut down."""
        self._poll.stop()
        self.engine.shutdown()
        self._editor.finish()
        after_orphans(self.project.close)

    # Editing

    def apply(self, edit: Edit, message: Message | None = None) -> Change | None:
        """Store `edit` now. None means that it failed, and that `message` or else the window says why.

        Test the result with `is None`: an edit that had nothing to do gives a Change that is false.
        """
        try:
            change = self.project.apply(edit)
        except Exception as error:
            (message.show_error if message else self.failed.emit)(error)
            return None
        self.refresh(change)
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

    def refresh(self, change: Change) -> None:
        """Tell the views of a change that was made on the project directly, such as an import."""
        try:
            self.counts = self.project.counts()
            if change.labels or change.reshaped:
                self.labels.replace_all(self.project.labels())
        except SlotsmithError as error:
            self.failed.emit(error)
        self.changed.emit(change)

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

    def _notice_others(self) -> None:
        """The command line, or another window, may have the same file open."""
        if self.busy():
            return
        try:
            if self.project.changed_elsewhere():
                self.refresh(Change("", reshaped=True, labels=True, word_lists=True))
            if self.project.runs.current() != self.run:
                self.refresh_runs()
        except SlotsmithError as error:
            if not self._unreachable:  # said once, not at every poll
                self.failed.emit(error)
            self._unreachable = True
        else:
            self._unreachable = False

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

    def show_try(self, text: str = "") -> None:
        """Open Try it, with `text` typed in if there is any."""
        self.try_asked.emit(text)
