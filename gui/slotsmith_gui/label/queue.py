"""Which row the Label page serves next."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP, QObject, Signal

from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.project import Project
from slotsmith_storage.records import Change, Filter, Row, State
from slotsmith_storage.records import Order as SortKey

if TYPE_CHECKING:
    from slotsmith.assist.queue import Aim

_TO_DO: tuple[State, ...] = ("unlabelled", "conflict", "partly")
_LOOK_AHEAD = 32


@dataclass(frozen=True)
class Order:
    """`rank` runs on a thread. It is given the Data page's filter, and returns row ids, first to last.

    An order that needs the suggestions' model has that model's aim there instead.
    """

    name: str
    title: object  # translated in the context "queue"
    rank: "Callable[[Project, Filter], list[int]] | Aim"
    # Serve rows that are labelled already, too.
    reviews: bool = False

    @property
    def aim(self) -> "Aim | None":
        return None if callable(self.rank) else self.rank


def _to_do(key: SortKey, *, descending: bool = False) -> Callable[[Project, Filter], list[int]]:
    def rank(project: Project, _: Filter) -> list[int]:
        waiting = (Filter(state=state, out=False) for state in _TO_DO)
        return [i for wanted in waiting for i in project.ids(wanted, key, descending=descending)]

    return rank


ORDERS = (
    Order("informative", QT_TRANSLATE_NOOP("queue", "Teaches most first"), "informative"),
    Order("confident", QT_TRANSLATE_NOOP("queue", "Most confident first"), "confident"),
    Order("file", QT_TRANSLATE_NOOP("queue", "File order"), _to_do("file")),
    Order(
        "frequent", QT_TRANSLATE_NOOP("queue", "Most frequent first"), _to_do("occurrences", descending=True)
    ),
    Order("filter", QT_TRANSLATE_NOOP("queue", "Current filter"), Project.ids, reviews=True),
)


class Queue(QObject):
    """Ranks on a thread and serves from the last ranking meanwhile, so Enter never waits for it."""

    ranked = Signal()

    def __init__(self, workspace: Workspace, order: Order, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.order = order
        self.skipped: set[int] = set()
        self._saved: set[int] = set()
        self._ids: list[int] = []
        self._place = 0
        self._stale = False
        self._worker = Worker(self)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(workspace.failed)
        workspace.engine.ranked.connect(self._take)
        workspace.changed.connect(self._notice)

    def ranking(self) -> bool:
        return self._worker.busy() or self._workspace.engine.ranking()

    def set_order(self, order: Order) -> None:
        self.order, self._ids, self._place = order, [], 0
        self._saved.clear()
        self.rank()

    def rank(self) -> None:
        """`ranked` follows."""
        project, wanted, rank = self._workspace.project, self._workspace.filter, self.order.rank
        self._stale = False
        self._workspace.engine.aim_at(self.order.aim)
        if callable(rank):
            self._worker.run(lambda _: rank(project, wanted))
        else:
            self._worker.forget()

    def peek(self) -> Row | None:
        """The first row that has not been passed. None while `ranking()` may still turn out to be one."""
        while self._place < len(self._ids):
            ahead = self._ids[self._place : self._place + _LOOK_AHEAD]
            waiting = [i for i in ahead if i not in self._saved and i not in self.skipped]
            for row in self._workspace.project.rows(waiting):
                if self.order.reviews or self._is_waiting(row):
                    self._place += ahead.index(row.id)
                    return row
            self._place += len(ahead)
        if self._stale:
            self.rank()
        return None

    def upcoming(self) -> list[int]:
        """The ranking from here on."""
        return self._ids[self._place :]

    def passed(self, row_id: int, *, skipped: bool) -> None:
        self.skipped.discard(row_id)
        (self.skipped if skipped else self._saved).add(row_id)

    def waiting(self, ids: Iterable[int]) -> list[int]:
        """Those of these rows that are still to be labelled."""
        return [row.id for row in self._workspace.project.rows(ids) if self._is_waiting(row)]

    def _is_waiting(self, row: Row) -> bool:
        return row.state in _TO_DO and not row.out

    def start_again(self) -> None:
        """Serve the skipped rows once more."""
        self.skipped.clear()
        self._place = 0

    def _take(self, ids: list[int]) -> None:
        self._ids, self._place = ids, 0
        self.ranked.emit()

    def _notice(self, change: Change) -> None:
        if not self.order.reviews:
            self._saved.difference_update(change.rows)
        if self.order.aim:
            return  # the engine ranks again by itself
        if change.reshaped or len(change.rows) > _LOOK_AHEAD:
            if not self.order.reviews:
                self._ids, self._place = self._ids[self._place : self._place + _LOOK_AHEAD], 0
            self.rank()
        elif change.rows:
            # A row may have lost its labels. That can wait until the others have run out.
            self._stale = True
