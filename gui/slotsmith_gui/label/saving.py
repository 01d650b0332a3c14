"""Storing what the editor holds."""

from dataclasses import dataclass

from slotsmith.utterance import Utterance
from slotsmith_storage.editing import Edit, Step
from slotsmith_storage.edits import EditText, ResolveConflict, SetLabels, SetQuestion


@dataclass(frozen=True)
class SaveRow(Edit):
    """A row's text, question and labels as one undo step. With `settles`, they also win any conflict.

    `seen` is the row as the person had it before them. Labels that have come since are not lost.
    """

    row_id: int
    utterance: Utterance
    seen: Utterance
    settles: bool = True

    @property
    def title(self) -> str:
        words = " ".join(self.utterance.text[:80].split())
        return f"Label “{words if len(words) <= 32 else words[:31] + '…'}”"

    def write(self, step: Step) -> None:
        row, slots = step.row(self.row_id), self.utterance.slots
        if (row.utterance.intents, row.utterance.slots) != (self.seen.intents, self.seen.slots):
            step.overtaken.append(self.row_id)
        if self.utterance.question != row.utterance.question:
            SetQuestion(self.row_id, self.utterance.question).write(step)
        if self.utterance.text != row.utterance.text:
            EditText(self.row_id, self.utterance.text, slots).write(step)
            # The text may have been trimmed, and its slots moved with it.
            slots = step.row(self.row_id).utterance.slots
        if row.conflict and self.settles:
            ResolveConflict(self.row_id, self.utterance.intents, slots).write(step)
        SetLabels(self.row_id, self.utterance.intents, slots).write(step)
