"""Puts the engine's suggestion into the Label page's editor."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from slotsmith.utterance import Key
from slotsmith_gui.widgets.editor import UtteranceEditor
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace

if TYPE_CHECKING:
    from slotsmith.assist.suggester import Suggestion

# A text up to this long takes a few milliseconds, so it opens with its suggestion already drawn.
_AT_ONCE = 300


class Proposing(QObject):
    shown = Signal(object)  # the suggestion's confidence, or None if there is none to accept

    def __init__(self, workspace: Workspace, editor: UtteranceEditor) -> None:
        super().__init__(editor)
        self._engine, self._editor = workspace.engine, editor
        self._open = False
        self._key: Key = "", None
        self._worker = Worker(self)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(workspace.failed)
        self._engine.learned.connect(self._propose)
        editor.changed.connect(self._edited)

    def follow(self, *, has_row: bool) -> None:
        """Call when the editor has been given another row, or none."""
        self._open = has_row
        self.shown.emit(None)
        self._propose()

    def _edited(self) -> None:
        draft = self._editor.draft
        if draft.key != self._key or not draft.has_proposals:
            self._propose()

    def _propose(self) -> None:
        proposer, draft = self._engine.proposer, self._editor.draft
        text, question = self._key = draft.key
        self._worker.forget()
        settled = draft.intents_settled and draft.slots_settled
        if proposer is None or not self._open or settled or not text.strip():
            self._take(None)
        elif len(text) + len(question or "") <= _AT_ONCE:
            self._take(proposer.suggest(text, question))
        else:
            self._worker.run(lambda _: proposer.suggest(text, question))

    def _take(self, suggestion: "Suggestion | None") -> None:
        self._editor.propose(suggestion.labels if suggestion else None)
        draft = self._editor.draft
        self.shown.emit(
            suggestion.for_row(draft.stored).confidence if suggestion and draft.has_proposals else None
        )
