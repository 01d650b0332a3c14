"""Exporting everything or the current filter, and saying what the format could not hold."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QProgressBar, QRadioButton, QWidget

from slotsmith.formats import FORMATS, Format, Written, write_utterances
from slotsmith.utterance import Utterance
from slotsmith_gui import theme
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import Message, column, holding
from slotsmith_gui.widgets.plain import Text
from slotsmith_gui.workers import Job, Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.project import ALL, SUFFIX
from slotsmith_storage.records import Filter


class ExportDialog(Dialog):
    """Show it with `open()`. It stays open afterwards, to say what was written."""

    def __init__(self, parent: QWidget, workspace: Workspace, wanted: Filter) -> None:
        super().__init__(parent, "", "")
        self.setWindowTitle(self.tr("Export"))
        self.action.setText(self.tr("Export…"))
        self.action.setDefault(True)
        self._workspace, self._wanted = workspace, wanted
        self._path = Path()
        self.everything = QRadioButton(
            self.tr("Everything ({count})").format(count=f"{workspace.counts.total:,}")
        )
        self.filtered = QRadioButton(self.tr("The current filter"))
        self.filtered.setEnabled(wanted != ALL)
        (self.everything if wanted == ALL else self.filtered).setChecked(True)
        self.format = QComboBox()
        self.format.setAccessibleName(self.tr("Format"))
        for name in self._hints():
            self.format.addItem(in_language(FORMATS[name].title), name)
        self.hint = Text("", "muted", wrap=True)
        self.keep_meta = QCheckBox(self.tr("Include the extra columns that were imported"))
        self.progress = QProgressBar()
        self.progress.setAccessibleName(self.tr("Progress"))
        self.progress.hide()
        self.message, self.lost = Message(closable=False), Message(closable=False)
        parts = (self.everything, self.filtered, self.format, self.hint, self.keep_meta)
        self._form = holding(column(*parts, spacing=theme.M))
        self.lay_out(self._form, self.progress, self.message, self.lost, None)
        self.setMinimumWidth(520)
        self.format.currentIndexChanged.connect(self._describe)
        self._describe()

        self._counter, self._writer = Worker(self), Worker(self)
        self._counter.done.connect(self._counted)
        self._counter.failed.connect(self.message.show_error)
        if wanted != ALL:
            self._counter.run(lambda _: workspace.project.count(wanted))
        self._writer.progress.connect(self.progress.setValue)
        self._writer.busy_changed.connect(self._show_busy)
        self._writer.done.connect(self._written)
        self._writer.failed.connect(self.message.show_error)
        self._writer.stopped.connect(lambda: self.message.say(self.tr("Stopped. Nothing was written.")))

    def _hints(self) -> dict[str, str]:
        return {
            "jsonl": self.tr("Slotsmith's own format. It keeps every field of an utterance."),
            "csv": self.tr("A table with the slots as markup, which any spreadsheet opens."),
            "xlsx": self.tr("A table with the slots as markup. Edit it and import it again."),
            "rasa": self.tr("NLU training data for Rasa 3, with synonyms, lookups and regexes."),
            "clu": self.tr("A conversation project, with list and regex entities."),
            "doccano": self.tr("For an intent detection and slot filling project."),
            "label-studio": self.tr("Tasks with choices named intent and labels named slots."),
            "conll": self.tr("A token and its BIO tag on each line."),
            "seq": self.tr("A folder of tokens, BIO tags and intents, as research code expects."),
            "text": self.tr("One utterance a line, without labels."),
        }

    def _chosen(self) -> Format:
        return FORMATS[self.format.currentData()]

    def _describe(self) -> None:
        format = self._chosen()
        self.hint.setText(self._hints()[format.name])
        self.keep_meta.setEnabled("meta" in format.holds and format.name != "jsonl")

    def _counted(self, count: int) -> None:
        self.filtered.setText(self.tr("The current filter ({count})").format(count=f"{count:,}"))

    def busy(self) -> bool:
        return self._writer.busy()

    def accept(self) -> None:
        format, project = self._chosen(), self._workspace.project
        suggested = project.path.with_name(project.name + (format.extension or "-seq"))
        chooser = QFileDialog(
            self, self.windowTitle(), str(suggested), f"{in_language(format.title)} (*{format.extension})"
        )
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix(format.extension)
        chooser.fileSelected.connect(lambda name: self.export_to(Path(name)))
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def export_to(self, path: Path) -> None:
        self.message.clear()
        self.lost.clear()
        if path.suffix.lower() == SUFFIX:
            self.message.say(self.tr("That is the name of a project. Choose another name."), "error")
            return
        project, name, self._path = self._workspace.project, self._chosen().name, path
        wanted = self._wanted if self.filtered.isChecked() else ALL
        keep_meta = self.keep_meta.isEnabled() and self.keep_meta.isChecked()

        def work(job: Job) -> tuple[Written, int]:
            total, disputed = project.count(wanted), 0

            def utterances() -> Iterator[Utterance]:
                nonlocal disputed
                for count, row in enumerate(project.stream(wanted)):
                    if not count % 1000:
                        job.report(100 * count // max(total, 1))
                    disputed += row.conflict
                    yield row.utterance

            lists = project.word_lists()
            written = write_utterances(
                utterances(), path, name, word_lists=lists, keep_meta=keep_meta, cancel=job.cancel
            )
            return written, disputed

        self._writer.run(work)

    def _show_busy(self, busy: bool) -> None:
        self._form.setEnabled(not busy)
        self.action.setEnabled(not busy)
        self.progress.setValue(0)
        self.progress.setVisible(busy)
        self.cancel.setText(self.tr("Stop") if busy else self.tr("Close"))

    def _written(self, result: tuple[Written, int]) -> None:
        written, disputed = result
        words = self.tr("Utterances written to {path}: {count}")
        self.message.say(words.format(count=f"{written.rows:,}", path=self._path), "success")
        notes = [in_language(note) for note in written.notes]
        if disputed:
            words = self.tr("Unresolved conflicts, written with their first labels only: {count}")
            notes.append(words.format(count=f"{disputed:,}"))
        if notes:
            self.lost.say("\n".join(notes), "warning")
        self.cancel.setFocus()
        self.adjustSize()

    def reject(self) -> None:
        if self.busy():
            self._writer.cancel()
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._counter.shutdown()
        self._writer.shutdown()
        super().done(result)
