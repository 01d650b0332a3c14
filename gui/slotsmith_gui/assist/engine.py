"""Keeps suggestions and the queue's ranking up to date, off the main thread."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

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
        self._must_learn = self._must_rank = self._refining = False
        self._learner, self._ranker, self._shuffler = Worker(self), Worker(self), Worker(self)
        self._pause, self._patience = (QTimer(self, singleShot=True) for _ in range(2))
        self._pause.timeout.connect(self._learn)
        self._patience.timeout.connect(self._shuffle)
        self._learner.done.connect(self._take_lesson)
        self._ranker.done.connect(self._take_ranking)
        self._shuffler.done.connect(self.ranked)
        for worker in (self._learner, self._ranker, self._shuffler):
            worker.failed.connect(self._give_up)
        self.reader.settled.connect(self._learn)
        self.reader.finished.connect(self._rank)
        workspace.changed.connect(self._notice)
        workspace.model_changed.connect(self._learn)
        self._start()

    @property
    def on(self) -> bool:
        return self.source != OFF

    @property
    def proposer(self) -> "Proposer | None":
        return self._learnt.proposer if self._learnt else None

    def learning(self) -> bool:
        """Whether `proposer` is behind the project."""
        return self._pause.isActive() or self._must_learn or (self._learner.busy() and not self._refining)

    def ranking(self) -> bool:
        return self._aim is not None and (self.learning() or self._ranker.busy())

    def busy(self) -> bool:
        return self.learning() or self._learner.busy() or self._ranker.busy() or self.reader.busy()

    def set_source(self, source: str) -> None:
        """Remembered in the project. Choosing it again tries a failed download again."""
        if not self._workspace.project.read_only:
            self._workspace.project.set_setting(assisting.SOURCE, source if source in (LEXICAL, OFF) else "")
        self.source = source
        self._stop()
        self._learnt = None
        self._start()
        self.learned.emit()
        self.source_changed.emit()

    def aim_at(self, aim: "Aim | None") -> None:
        """`ranked` follows, and again after every change."""
        self._aim = aim
        self._ranker.forget()
        self._shuffler.forget()
        self._patience.stop()
        if aim:
            self._patience.start(_RANKING_PATIENCE_MS)
            self._rank()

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
        self._must_learn = self._must_rank = False
        self._pause.stop()
        self._patience.stop()
        for worker in self.findChildren(Worker):
            worker.forget()

    def _give_up(self, error: Exception) -> None:
        self._must_learn = self._must_rank = False
        self._workspace.failed.emit(error)

    def _notice(self, change: Change) -> None:
        if self.on and change:
            self._pause.start(_PAUSE_MS)
            if change.reshaped or len(change.rows) > 1:
                self.reader.catch_up()

    def _learn(self) -> None:
        """A fit that is under way may finish, or quick labelling would never see one."""
        self._pause.stop()
        self._must_learn = self.on and self._learner.busy() and not self._refining
        if self._must_learn or not self.on:
            return
        project, encoder = self._workspace.project, self.reader.caught_up
        earlier = self._learnt.suggester if self._learnt else None

        def learn(job: Job) -> _Learnt:
            from slotsmith_storage.suggesting import ProjectSuggester

            reading = or_lexical(encoder)
            same = earlier is not None and earlier.encoder is reading
            suggester = earlier if earlier and same else ProjectSuggester(project, reading)
            return _Learnt(suggester, suggester.learn(job.cancel))

        self._refining = False
        self._learner.run(learn)

    def _take_lesson(self, learnt: _Learnt) -> None:
        refined, news = self._refining, learnt.proposer is not self.proposer
        self._learnt, self._refining = learnt, False
        if self._must_learn:
            self._learn()
        elif not refined:
            suggester, load = learnt.suggester, self._workspace.model
            self._refining = True
            self._learner.run(lambda job: _Learnt(suggester, suggester.refine(load, job.cancel)))
        if not refined:
            self._rank()
        if news:
            self.learned.emit()

    def _rank(self) -> None:
        learnt, aim = self._learnt, self._aim
        if learnt and aim:
            if self._ranker.busy() and not self._patience.isActive():
                self._must_rank = True
            else:
                self._must_rank = False
                self._ranker.run(lambda job: learnt.suggester.rank(learnt.proposer, aim, job.cancel))

    def _take_ranking(self, ids: list[int]) -> None:
        self._patience.stop()
        self._shuffler.forget()
        if self._must_rank:
            self._rank()
        self.ranked.emit(ids)

    def _shuffle(self) -> None:
        """Until there is a ranking, a random row is a fair one to label."""
        project = self._workspace.project
        self._shuffler.run(lambda _: [row.id for row in assisting.open_rows(project)])


def or_lexical(encoder: "Encoder | None") -> "Encoder":
    """For a worker: it imports what the window does not start with."""
    from slotsmith.assist.lexical import LEXICAL_ENCODER

    return encoder or LEXICAL_ENCODER
