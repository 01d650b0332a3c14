"""Predicting a whole file with the current model."""

import time
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from slotsmith.errors import DataError
from slotsmith.formats import ALL_SHEETS, FORMATS, NO_COLUMN, Ambiguous, Reading, ReadOptions, Written
from slotsmith.formats.predictions import write_predictions
from slotsmith.utterance import Prediction
from slotsmith_gui.deploy.frame import ModelDialog
from slotsmith_gui.train import wording
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import row
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_gui.workers import Job
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.project import SUFFIX

_REPORT_SECONDS = 0.1


class _Unreadable(DataError):
    """Some rows are lost, and the person may want the rest."""


class PredictFileDialog(ModelDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace, self.tr("Predict a file"), self.tr("Predict and save…"))
        self._source = self._target = Path()
        self._answers: dict[str, str] = {}
        self._asked = ""
        self._name = ElidedText(self.tr("No file chosen"))
        self.choose = Button(self.tr("Choose a file…"), self._choose_source)
        self.format = QComboBox()
        self.format.setAccessibleName(self.tr("Save as"))
        for name in ("xlsx", "csv", "jsonl"):
            self.format.addItem(in_language(FORMATS[name].title), name)
        self.answer = QComboBox(placeholderText=self.tr("Choose…"))
        self.answer.hide()
        self.answer.activated.connect(self._answered)
        hint = self.tr(
            "One prediction for each utterance, in the file's order, with its other columns. The project "
            "does not change, and importing the result gives no labels."
        )
        self.action.setEnabled(False)
        self.lay_out(
            Text(hint, "muted", wrap=True),
            row((self._name, 1), self.choose),
            row(Text(self.tr("Save as")), (self.format, 1)),
            self.answer,
        )
        self.choose.setFocus()
        self.worker.progress.connect(self._advance)
        self.worker.done.connect(self._written)
        self.worker.failed.connect(self._failed)

    def _choose_source(self) -> None:
        chooser = QFileDialog(self, self.windowTitle(), str(self.workspace.project.path.parent))
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        self.ask_path(chooser, self.set_source)

    def set_source(self, path: Path) -> None:
        self._source, self._answers = path, {}
        self._name.setText(str(path))
        self.answer.hide()
        self.message.clear()
        self.action.setEnabled(True)
        self.action.setFocus()

    def accept(self) -> None:
        format = FORMATS[self.format.currentData()]
        suggested = self._source.with_name(f"{self._source.stem}-predictions{format.extension}")
        chooser = QFileDialog(self, self.tr("Save as"), str(suggested), f"*{format.extension}")
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix(format.extension)
        self.ask_path(chooser, self.predict_to)

    def predict_to(self, target: Path, skip_bad: bool = False) -> None:
        source, workspace, format = self._source, self.workspace, self.format.currentData()
        if target.suffix.lower() == SUFFIX or target.resolve() == source.resolve():
            words = self.tr("That would replace a project, or the file being read. Choose another name.")
            self.message.say(words, "error")
            return
        self._target = target
        # The file's own intents stay beside the predicted ones, as one more of its columns.
        options = ReadOptions(intent_column=NO_COLUMN, **self._answers)  # type: ignore[arg-type]

        def work(job: Job) -> tuple[Written, int]:
            reading = Reading(source, options, job.cancel)
            rows = [found.utterance for found in reading]
            if reading.unreadable and not skip_bad:
                raise _Unreadable(len(reading.unreadable), reading.unreadable[0])
            answers = workspace.model().predict_stream(each.key for each in rows)
            watched = _watched(answers, len(rows), job)
            return write_predictions(rows, watched, target, format, job.cancel), len(reading.unreadable)

        self.answer.hide()
        self.worker.run(work)

    def _advance(self, progress: tuple[int, int, float]) -> None:
        done, total, seconds_left = progress
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        words = self.tr("{done:,} of {total:,}. Time left: {left}")
        self.message.say(words.format(done=done, total=total, left=wording.estimate(seconds_left)))

    def _written(self, result: tuple[Written, int]) -> None:
        written, unreadable = result
        lines = [
            self.tr("Predictions written to {path}: {count:,}").format(path=self._target, count=written.rows)
        ]
        if unreadable:
            lines.append(self.tr("Unreadable rows left out: {count:,}").format(count=unreadable))
        self.succeed("\n".join([*lines, *map(in_language, written.notes)]), self._target.parent)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, Ambiguous):
            self._asked = error.option
            self.answer.clear()
            for choice in error.choices:
                title = {ALL_SHEETS: self.tr("All sheets"), NO_COLUMN: self.tr("None of them")}.get(choice)
                self.answer.addItem(title or choice, choice)
            self.answer.setCurrentIndex(-1)
            self.answer.setAccessibleName(in_language(error.question))
            self.answer.show()
            self.answer.setFocus()
            self.message.say(in_language(error.question), "warning")
        elif isinstance(error, _Unreadable):
            words = self.tr("Rows that cannot be read: {0:,}. The first is {1}").format(
                error.args[0], in_language(str(error.args[1]))
            )
            self.message.say(
                words, "error", self.tr("Leave them out"), lambda: self.predict_to(self._target, True)
            )
        else:
            self.message.show_error(error)

    def _answered(self) -> None:
        self._answers[self._asked] = self.answer.currentData()
        self.predict_to(self._target)


def _watched(predictions: Iterator[Prediction], total: int, job: Job) -> Iterator[Prediction]:
    started = reported = time.monotonic()
    for done, prediction in enumerate(predictions, 1):
        if (now := time.monotonic()) - reported > _REPORT_SECONDS:
            reported = now
            job.report((done, total, (now - started) * (total - done) / done))
        yield prediction
