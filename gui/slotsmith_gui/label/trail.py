"""The rows that a person has come through, those put off by a jump, and the place kept between sittings."""

from contextlib import suppress

from slotsmith.errors import SlotsmithError
from slotsmith_gui.label.queue import Queue
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Row

_SETTING = "queue_place"


class Trail:
    def __init__(self, workspace: Workspace, queue: Queue) -> None:
        self._workspace, self._queue = workspace, queue
        self.behind: list[int] = []
        self.ahead: list[int] = []

    def resume(self) -> Row | None:
        place = self._workspace.project.setting(_SETTING, {})
        self._queue.skipped.update(self._queue.waiting(place.get("skipped", [])))
        return self._pop(self._queue.waiting(place.get("open", [])))

    def note_place(self, current: Row | None) -> None:
        project = self._workspace.project
        place = {"open": [current.id] if current else [], "skipped": sorted(self._queue.skipped)}
        # No failure to note the place is worth keeping the project open for.
        with suppress(SlotsmithError):
            if not project.read_only and place != project.setting(_SETTING):
                project.set_setting(_SETTING, place)

    def jump(self, current: Row | None, row_id: int) -> None:
        """The row that was open comes next."""
        self.behind = [i for i in self.behind if i != row_id]
        self.ahead = [i for i in self.ahead if i != row_id] + ([current.id] if current else [])

    def leave(self, row_id: int, *, skipped: bool) -> None:
        self._queue.passed(row_id, skipped=skipped)
        self.behind.append(row_id)

    def next(self) -> Row | None:
        return self._pop(self.ahead) or self._queue.peek()

    def previous(self) -> Row | None:
        return self._pop(self.behind)

    def _pop(self, ids: list[int]) -> Row | None:
        while ids:
            if found := self._workspace.project.row(ids.pop()):
                return found
        return None
