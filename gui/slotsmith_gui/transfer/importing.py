"""The import preview. Nothing changes until a person confirms it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFileDialog, QProgressBar, QWidget

from slotsmith.formats import Ambiguous, Reading, ReadOptions, Row
from slotsmith.formats.files import File
from slotsmith.utterance import SplitName, Utterance
from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.preferences import free_project_path
from slotsmith_gui.transfer.choices import ReadChoices
from slotsmith_gui.transfer.preview import Preview
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import Message, column, holding, row
from slotsmith_gui.widgets.plain import Button, ElidedText, Field, Text, tooltip
from slotsmith_gui.workers import Job, Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.importing import SAMPLE, Import, Imported
from slotsmith_storage.project import SUFFIX, Project

Data = Sequence[Path] | str
_STEPS = 1000
_SIZE = 1040, 660
_LONG_MS = 700


class _Watched(Reading):
    """Hands over the first rows as soon as they are read, long before a large file is counted."""

    on_first: Callable[[object], None] | None = None

    def __iter__(self) -> Iterator[Row]:
        first: list[Utterance] = []
        for found in super().__iter__():
            if len(first) < SAMPLE:
                first.append(found.utterance)
                if len(first) == SAMPLE and self.on_first:
                    self.on_first(first)
            yield found


class ImportDialog(QDialog):
    """Imports paths or pasted text into the workspace or, without one, into a new project.

    Show it with `show()`, so that labelling can go on beside it. It deletes itself.
    """

    created = Signal(object)  # the path of the new project, to open
    disputed = Signal()  # the import is in, and has brought conflicts

    def __init__(self, parent: QWidget, data: Data, workspace: Workspace | None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._data, self._workspace = data, workspace
        self._reading: Reading = Reading([])
        self._skip_bad = self._ready = self._corrected = False
        self._author: str | None = None
        names = [self.tr("pasted text")] if isinstance(data, str) else [path.name for path in data]
        name = names[0] if len(names) == 1 else self.tr("{count} files").format(count=len(names))
        self.setWindowTitle(self.tr("Import {name}").format(name=name))
        stem = self.tr("My assistant") if isinstance(data, str) else data[0].stem
        self.path = None if workspace else free_project_path(stem)

        labels = LabelSet(self)  # a copy: labels that are only previewed must not use up colours
        labels.replace_all(workspace.labels.of("slot") if workspace else ())
        self.choices, self.preview, self.message = (
            ReadChoices(),
            Preview(labels, File.pasted("").name if isinstance(data, str) else name),
            Message(closable=False),
        )
        self.as_test = QCheckBox(self.tr("Import as the test set"))
        self.as_test.setToolTip(
            tooltip(self.tr("Models are then scored on these rows, and never learn them."))
        )
        self.author = Field(self.tr("Labelled by"), self.tr("Labelled by (optional)"))
        self.author.setToolTip(tooltip(self.tr("With a name, agreement can be measured on these labels.")))
        self.removals = QCheckBox()
        self.removals.hide()
        # Another project has no format or columns to choose, and says itself who labelled its rows.
        self._merging = not isinstance(data, str) and all(path.suffix.lower() == SUFFIX for path in data)
        self.progress = QProgressBar(maximum=_STEPS)
        self.progress.setAccessibleName(self.tr("Progress"))
        self.status = Text("", "muted")
        self.cancel = Button(self.tr("Cancel"), self._cancel)
        self.action = Button(self.tr("Import"), self._import, look="primary")
        self._place = ElidedText("", "muted")
        self._move = Button(self.tr("Change…"), self._choose_path, look="link")
        self._lay_out()

        self._previewer, self._importer = Worker(self), Worker(self)
        self._previewer.done.connect(self._previewed)
        self._previewer.failed.connect(self._preview_failed)
        self._importer.done.connect(self._imported)
        self._importer.failed.connect(self.message.show_error)
        self._importer.stopped.connect(lambda: self.message.say(self.tr("Stopped. Nothing was imported.")))
        for worker in (self._previewer, self._importer):
            worker.progress.connect(self._advance)
            worker.busy_changed.connect(self._refresh)
        self.choices.changed.connect(self._read)
        self.author.editingFinished.connect(self._sign)
        self._read()

    def _lay_out(self) -> None:
        self._side = holding(column(self.choices, self.author, self.as_test, None, spacing=theme.M))
        self._side.setFixedWidth(240)
        self._move.setVisible(self.path is not None)
        self._show_path()
        self.progress.setFixedWidth(180)
        found = column(self.message, (self.preview, 1), self.removals, spacing=theme.M)
        if self._merging:
            self._side.hide()
            found.addWidget(self.as_test)
        self._body = holding(row(self._side, (found, 1), spacing=theme.XL))
        foot = row(self._place, self._move, None, self.status, self.progress, self.cancel, self.action)
        title = ElidedText(self.windowTitle(), "title")
        self.setLayout(column(title, (self._body, 1), foot, spacing=theme.L, margin=theme.XL))
        self.resize(*_SIZE)

    def _show_path(self) -> None:
        if self.path:
            self._place.setText(self.tr("New project: {path}").format(path=self.path))

    def _choose_path(self) -> None:
        # A project that exists is refused, so replacing it is not offered.
        options = QFileDialog.Option.DontConfirmOverwrite
        name, _ = QFileDialog.getSaveFileName(
            self, self.tr("New project"), str(self.path), f"*{SUFFIX}", options=options
        )
        if name:
            self.path = Path(name if name.endswith(SUFFIX) else name + SUFFIX)
            self._show_path()

    def busy(self) -> bool:
        """Whether rows are being stored."""
        return self._importer.busy()

    def done(self, result: int) -> None:
        self._previewer.shutdown()
        if self.busy():
            # Stopping may come too late, and then the window must still hear of the new rows.
            self._importer.cancel()
            self._importer.stopped.connect(self.reject)
        else:
            super().done(result)

    def _sign(self) -> None:
        """A batch spreadsheet counts differently when it is somebody else's."""
        if self._author != (author := self.author.committed_text().strip() or None):
            self._author = author
            if self._ready and self._corrected:
                self._read()

    def _cancel(self) -> None:
        if self.busy():
            self._importer.cancel()
        else:
            self.reject()

    @contextmanager
    def _sources(self, job: Job, options: ReadOptions) -> Iterator[list[Reading | Project]]:
        """On the job's thread. Another project among the paths is merged in."""
        if isinstance(data := self._data, str):
            paths, reading = [], _Watched.of_text(data, options, job.cancel)
        else:
            paths = [path for path in data if path.suffix.lower() == SUFFIX]
            reading = _Watched([path for path in data if path not in paths], options, job.cancel)
        reading.on_first = job.report
        self._reading = reading
        with ExitStack() as stack:
            yield [reading, *(stack.enter_context(Project.open(path)) for path in paths)]

    def _read(self) -> None:
        options, project = self.choices.options, self._workspace.project if self._workspace else None
        author = self._author

        def work(job: Job) -> Imported:
            with self._sources(job, options) as sources:
                return Import(sources, progress=job.report, cancel=job.cancel, author=author).preview(project)

        self._ready = False
        self.message.clear()
        self.preview.clear()
        self._previewer.run(work)
        self._refresh()

    def _advance(self, progress: float | list[Utterance]) -> None:
        if not isinstance(progress, list):
            self.progress.setRange(0, _STEPS)
            self.progress.setValue(round(progress * _STEPS))
        elif not self.busy():
            self.preview.show_rows(progress)
            self.choices.show_found(self._reading.formats, self._reading.layout, progress)

    def _previewed(self, imported: Imported) -> None:
        reading = self._reading
        if len(imported.sample) < SAMPLE or len(reading.formats) > 1:
            self.choices.show_found(reading.formats, reading.layout, imported.sample)
        self.preview.show_counts(imported, reading)
        self._ready, self._skip_bad = True, bool(reading.unreadable)
        self._corrected = bool(imported.corrected)
        words = self.tr("Also remove the utterances and labels that they removed ({count})")
        self.removals.setText(words.format(count=f"{imported.removed:,}"))
        self.removals.setVisible(bool(imported.removed))
        if self._skip_bad:
            words = self.tr("Rows that cannot be read will be left out: {count}.")
            show = self.tr("Show them"), lambda: self.preview.tabs.setCurrentIndex(1)
            self.message.say(words.format(count=f"{len(reading.unreadable):,}"), "warning", *show)
        self._refresh()

    def _preview_failed(self, error: Exception) -> None:
        self.choices.show_found(self._reading.formats, self._reading.layout, ())
        self.preview.show_rows(())
        self.preview.show_problems(self._reading.problems)
        if isinstance(error, Ambiguous):
            self.message.say(in_language(error.question))
            self.choices.ask(error)
        else:
            self.message.show_error(error)

    def _refresh(self) -> None:
        storing, working = self.busy(), self.busy() or self._previewer.busy()
        if not storing:
            self._fold()
        self._side.setEnabled(not storing)
        self._move.setEnabled(not storing)
        self.progress.setRange(0, 0)
        self.progress.setVisible(working)
        self.status.setText(self.tr("Importing…") if storing else self.tr("Reading…") if working else "")
        self.cancel.setText(self.tr("Stop") if storing else self.tr("Cancel"))
        skipping = self._ready and self._skip_bad
        self.action.setText(self.tr("Import the rest") if skipping else self.tr("Import"))
        self.action.setEnabled(self._ready and not working)
        # Enter in the filter's value means "filter", not "import".
        self.action.setDefault(self.choices.options.where is None)

    def _import(self) -> None:
        options, skip_bad, path, workspace = self.choices.options, self._skip_bad, self.path, self._workspace
        split: SplitName | None = "test" if self.as_test.isChecked() else None
        author, removals = self.author.committed_text().strip() or None, self.removals.isChecked()

        def work(job: Job) -> Imported:
            with self._sources(job, options) as sources:
                adding = Import(
                    sources,
                    split,
                    skip_bad,
                    progress=job.report,
                    cancel=job.cancel,
                    author=author,
                    removals=removals,
                )
                if workspace:
                    return adding.into(workspace.project)
                assert path is not None
                return adding.create(path)

        self.message.clear()
        self._importer.run(work)
        QTimer.singleShot(_LONG_MS, self, self._fold)

    def _fold(self) -> None:
        """A long import shrinks to its progress bar, out of the way of the window behind it."""
        if self._body.isHidden() != self.busy():
            self._body.setHidden(self.busy())
            if layout := self.layout():
                layout.activate()
            self.resize(*((520, 0) if self.busy() else _SIZE))

    def _imported(self, imported: Imported) -> None:
        self.accept()
        if self._workspace is None:
            self.created.emit(self.path)
            return
        if imported.change is not None:
            self._workspace.refresh(imported.change)
        words = self.tr(
            "Imported. New: {new}. Given labels: {filled}. Already there: {present}. "
            "Conflicts: {conflicting}."
        )
        counts = {
            name: f"{getattr(imported, name):,}" for name in ("new", "filled", "present", "conflicting")
        }
        if imported.corrected:
            words += " " + self.tr("Corrected: {count}.").format(count=f"{imported.corrected:,}")
        self._workspace.announced.emit(words.format(**counts))
        if imported.conflicting:
            self.disputed.emit()
