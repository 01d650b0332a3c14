"""What the Label page says about the open row, or about having none."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from slotsmith_gui.label.queue import Queue
from slotsmith_gui.titles import state_title
from slotsmith_gui.widgets.panels import EmptyState, column, row
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Row


class RowCaption(QWidget):
    def __init__(self, workspace: Workspace, *tools: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self.state, self.facts = Text("", "badge"), ElidedText("", "caption")
        self.setLayout(row(column(None, self.state, None, spacing=0), (self.facts, 1), *tools))

    def describe(self, shown: Row, *, dirty: bool) -> None:
        state, me = shown.state, self._workspace.project.author
        self.state.setText(self.tr("Not saved yet") if dirty else state_title(state))
        facts = {
            self.tr("said {count:,} times").format(count=shown.occurrences): shown.occurrences > 1,
            self.tr("pinned test") if shown.pinned else self.tr("set aside for testing"): shown.test,
            self.tr("labelled in bulk"): shown.how == "bulk",
            self.tr("labelled by {name}").format(name=shown.author): shown.author not in (None, "", me),
            self.tr("out in a batch"): shown.out,
        }
        self.facts.setText(" · ".join(fact for fact, true in facts.items() if true))


class QueueEnd(EmptyState):
    def __init__(self, workspace: Workspace, queue: Queue, start_again: Callable[[], None]) -> None:
        buttons = (
            Button("", workspace.import_asked.emit, look="primary"),
            Button("", start_again),
            Button("", lambda: workspace.show_page("train"), look="primary"),
        )
        super().__init__("chat-centered-text", "", "", *buttons)
        self._workspace, self._queue = workspace, queue
        self._import, self._again, self._train = buttons
        self._import.setText(self.tr("Import a file…"))
        self._again.setText(self.tr("Go through the skipped ones"))
        self._train.setText(self.tr("Go to Train"))

    def explain(self) -> None:
        total, skipped, waiting = (
            self._workspace.counts.total,
            len(self._queue.skipped),
            self._queue.ranking(),
        )
        self._import.setVisible(not total)
        self._again.setVisible(bool(total and skipped) and not waiting)
        self._train.setVisible(bool(total) and not waiting)
        if not total:
            hint = self.tr("Drop a file on this window, paste some lines, or type an utterance above.")
            self.say(self.tr("No utterances yet"), hint)
        elif waiting:
            self.say(self.tr("Finding the next utterance…"))
        elif skipped:
            self.say(self.tr("End of the queue"), self.tr("Skipped: {count:,}.").format(count=skipped))
        else:
            hint = self.tr("Train a model on what you have, or type another utterance above.")
            self.say(self.tr("Nothing left in this queue"), hint)
