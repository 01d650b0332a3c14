"""Accepting the suggestions for many rows at once."""

from collections.abc import Sequence

from PySide6.QtWidgets import QProgressBar, QWidget

from slotsmith.training.events import Progress
from slotsmith_gui.assist.sieve import LIKELY, suggest_all
from slotsmith_gui.assist.status import progress_words
from slotsmith_gui.draft import as_label
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import Message
from slotsmith_gui.widgets.plain import Text
from slotsmith_gui.workers import Job, Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.edits import Intents, SetManyLabels, Slots
from slotsmith_storage.records import Filter, Row

_Labels = dict[int, tuple[Intents, Slots]]
_MOST = 100_000


class AcceptDialog(Dialog):
    """Says what would be stored before it is: the table may have shown only a few of the rows."""

    def __init__(self, workspace: Workspace, ids: Sequence[int], parent: QWidget) -> None:
        super().__init__(parent, self.tr("Accept suggestions"), self.tr("Accept"))
        self._workspace, self._ids = workspace, ids
        self._labels: _Labels = {}
        self.summary = Text(self.tr("Working…"), wrap=True)
        self.message = Message(closable=False)
        self._bar = QProgressBar(maximum=0, textVisible=False)
        self._bar.setAccessibleName(self.tr("Progress"))
        self.lay_out(self.summary, self._bar, self.message, None)
        self.resize(480, 260)
        self._worker = Worker(self)
        self._worker.progress.connect(self._show_progress)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(self.message.show_error)
        # Slots that were proposed for one text must not be stored on its correction.
        workspace.changed.connect(self._gather)
        self._gather()

    def _gather(self) -> None:
        project, proposer, ids = self._workspace.project, self._workspace.engine.proposer, self._ids
        self.action.setEnabled(False)

        def gather(job: Job) -> tuple[_Labels, int, int, int]:
            waiting = project.ids(Filter(state="unfinished", ids=ids))
            rows = [row for row in project.rows(waiting[:_MOST]) if not row.conflict]
            free = [row for row in rows if not _chosen_for_test(row)]
            found = suggest_all(proposer, free, job) if proposer else {}
            labels: _Labels = {}
            for row_id, suggestion in found.items():
                given = suggestion.labels
                labels[row_id] = given.intents, given.slots and [as_label(slot) for slot in given.slots]
            unsure = sum(suggestion.confidence < LIKELY for suggestion in found.values())
            return labels, unsure, len(rows) - len(free), len(waiting)

        self._worker.run(gather)

    def _show_progress(self, progress: Progress) -> None:
        self.summary.setText(progress_words(progress))
        self._bar.setRange(0, progress.total)
        self._bar.setValue(progress.done)

    def _take(self, result: tuple[_Labels, int, int, int]) -> None:
        self._labels, unsure, tests, waiting = result
        count = len(self._labels)
        lines = [self.tr("None of the selected utterances has a suggestion to accept.")]
        if count:
            lines = [
                self.tr("Utterances with suggestions: {count:,}.").format(count=count),
                self.tr(
                    "No existing label changes. Rows accepted in bulk train models, but never test them."
                ),
            ]
        if waiting > _MOST:
            words = self.tr("Only the first {most:,} of {all:,} were read. Accept again for the next.")
            lines.append(words.format(most=_MOST, all=waiting))
        if tests:
            words = self.tr("Left out, because a model must not label its own test: {count:,}.")
            lines.append(words.format(count=tests))
        if unsure:
            words = self.tr("The model is less than {share:.0%} sure of {count:,} of them.")
            self.message.say(words.format(share=LIKELY, count=unsure), "warning")
        self._bar.hide()
        self.summary.setText("\n".join(lines))
        self.action.setText(self.tr("Accept {count:,}").format(count=count))
        self.action.setEnabled(count > 0)
        self.action.setDefault(True)
        self.action.setFocus()

    def accept(self) -> None:
        if self._workspace.notice_others():
            return
        title = self.tr("Accept suggestions ({count:,})").format(count=len(self._labels))
        super().accept()
        self._workspace.apply_large(SetManyLabels(self._labels, fill_only=True, name=title))

    def done(self, result: int) -> None:
        self._workspace.changed.disconnect(self._gather)
        self._worker.shutdown()
        super().done(result)


def _chosen_for_test(row: Row) -> bool:
    """Such a row would stay in the test set, or be lost to it, with the model's own answer as its label."""
    return row.marked or row.pinned or row.utterance.split == "test"
