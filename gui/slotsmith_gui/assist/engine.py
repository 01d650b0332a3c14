"""Keeps suggestions and the queue's ranking up to date, off the main thread."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, QTimer, Signal

from slotsmith.assist.source import LEXICAL, OFF
from slotsmith_gui.assist.reader import Reader
from slotsmith_gui.workers import Job, Worker
from slotsmith_storage import assisting
from slotsmith_storage.records import Change

if TYPE_CHECKING:
    from slotsmith.assist.learner import Encoder
    from slotsmith.assist.queue import Aim
    from slotsmith.assist.suggester import Proposer
    from slotsmith_gui.workspace import Workspace
    from slotsmith_storage.suggesting import ProjectSuggester

# Learning waits this long after an edit, so that the next utterance is drawn first.
_PAUSE_MS = 40
# How long the start may wait for the pretrained encoder, and the queue for its first ranking.
_ENCODER_PATIENCE_MS, _RANKING_PATIENCE_MS = 1000, 1500


@dataclass(frozen=True)
class _Learnt:
    suggester: "ProjectSuggester"
    proposer: "Proposer"


class Engine(QObject):
    """`workspace.engine`. It reads the project and never writes a label to it."""

    learned = Signal()  # `proposer` is another
    ranked = Signal(object)  # row ids, in the order that `aim_at` asked for
    source_changed = Signal()

    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.source = assisting.source(workspace.project)
        self.reader = Reader(workspace, self)
        self._learnt: _Learnt | None = None
        self._aim: Aim | None = None
        self._stage: Literal["learning", "ranking", "resting"] = "resting"
        self._again = False
        self._worker, self._shuffler = Worker(self), Worker(self)
        self._pause, self._patience = (QTimer(self, singleShot=True) for _ in range(2))
        self._pause.timeout.connect(self._update)
        self._patience.timeout.connect(self._shuffle)
        self._worker.progress.connect(self._take)
        self._worker.done.connect(self._adopt)
        self._shuffler.done.connect(self.ranked)
        for worker in (self._worker, self._shuffler):
            worker.failed.connect(self._give_up)
        self.reader.settled.connect(self._update)
        self.reader.finished.connect(self._update)
        workspace.changed.connect(self._notice)
        workspace.model_changed.connect(self._update)
        self._start()

    @property
    def on(self) -> bool:
        return self.source != OFF

    @property
    def proposer(self) -> "Proposer | None":
        return self._learnt.proposer if self._learnt else None

    def learning(self) -> bool:
        """Whether `proposer` is behind the project."""
        return self._pause.isActive() or self._stage == "learning"

    def ranking(self) -> bool:
        return self._aim is not None and (self.learning() or self._stage == "ranking")

    def busy(self) -> bool:
        return self.learning() or self._worker.busy() or self.reader.busy()

    def set_source(self, source: str) -> None:
        """Remembered in the project. Choosing it again tries a failed download again."""
        self._workspace.remember(assisting.SOURCE, source if source in (LEXICAL, OFF) else "")
        self.source = source
        self._stop()
        self._learnt = None
        self._start()
        self.learned.emit()
        self.source_changed.emit()

    def aim_at(self, aim: "Aim | None") -> None:
        """`ranked` follows, and again after every change."""
        self._aim = aim
        self._shuffler.forget()
        self._patience.stop()
        if aim:
            slow = self._learnt is None and self._workspace.counts.total > assisting.POOL
            self._patience.start(0 if slow else _RANKING_PATIENCE_MS)
            if not self._pause.isActive():
                self._update()

    def shutdown(self) -> None:
        self.source = OFF
        self._stop()
        for worker in self.findChildren(Worker):
            worker.shutdown()
        self.reader.save()

    def _start(self) -> None:
        self.reader.start(self.source)
        if self.on:
            self._pause.start(_ENCODER_PATIENCE_MS if self.reader.busy() else 0)

    def _stop(self) -> None:
        self._stage, self._again = "resting", False
        self._pause.stop()
        self._patience.stop()
        for worker in self.findChildren(Worker):
            worker.forget()

    def _give_up(self, error: Exception) -> None:
        self._stage, self._again = "resting", False
        self._workspace.failed.emit(error)

    def _notice(self, change: Change) -> None:
        if self.on and change:
            if self._stage != "learning":
                self._worker.forget()
            self._pause.start(_PAUSE_MS)
            if change.reshaped or len(change.rows) > 1:
                self.reader.catch_up()

    def _update(self) -> None:
        """Learn, rank, then refine. A fit that is under way may finish, or quick labelling would see none."""
        self._pause.stop()
        self._again = self._stage == "learning"
        if self._again or not self.on:
            return
        project, load_model, encoder = self._workspace.project, self._workspace.model, self.reader.caught_up
        earlier, aim = self._learnt.suggester if self._learnt else None, self._aim

        def update(job: Job) -> _Learnt:
            from slotsmith_storage.suggesting import ProjectSuggester

            reading = or_lexical(encoder)
            suggester = (
                earlier if earlier and earlier.encoder is reading else ProjectSuggester(project, reading)
            )
            proposer = suggester.learn(job.cancel)
            job.report(_Learnt(suggester, proposer))
            job.report(suggester.rank(proposer, aim, job.cancel) if aim else [])
            return _Learnt(suggester, suggester.refine(load_model, job.cancel))

        self._stage = "learning"
        self._worker.run(update)

    def _take(self, news: _Learnt | list[int]) -> None:
        if isinstance(news, _Learnt):
            self._stage = "ranking"
            if self._again:
                self._update()
            self._adopt(news)
            return
        self._stage = "resting"
        if self._aim:
            self._patience.stop()
            self._shuffler.forget()
            self.ranked.emit(news)

    def _adopt(self, learnt: _Learnt) -> None:
        before, self._learnt = self.proposer, learnt
        if learnt.proposer is not before:
            self.learned.emit()

    def _shuffle(self) -> None:
        """Until there is a ranking, a random row is a fair one to label."""
        project = self._workspace.project
        self._shuffler.run(lambda _: [row.id for row in assisting.open_rows(project)])


def or_lexical(encoder: "Encoder | None") -> "Encoder":
    """For a worker: it imports what the window does not start with."""
    from slotsmith.assist.lexical import LEXICAL_ENCODER

    return encoder or LEXICAL_ENCODER
