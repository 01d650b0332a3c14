"""Gets the pretrained encoder, and has it read the project's rows ahead of their use."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from slotsmith.assist.source import LEXICAL, OFF, open_encoder, pick_encoder, read_ahead
from slotsmith.encoders.table import EncoderInfo
from slotsmith.training.events import Progress
from slotsmith_gui.workers import Job, Worker, explain
from slotsmith_storage import assisting

if TYPE_CHECKING:
    from slotsmith.encoders.cache import CachedEncoder
    from slotsmith_gui.workspace import Workspace

# Suggestions turn to the encoder once it has read the labelled rows and this many of the others.
_HEAD_START = 300


@dataclass(frozen=True)
class _Opened:
    info: EncoderInfo
    encoder: "CachedEncoder"
    caught_up: bool


class Reader(QObject):
    settled = Signal()  # `caught_up` is what to learn with now, even if that is None
    finished = Signal()
    changed = Signal()  # `progress` or `problem`

    def __init__(self, workspace: "Workspace", parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._source = OFF
        self._opened: _Opened | None = None
        self._again = False
        self._total_at_choice = 0
        self.progress: Progress | None = None
        # Why there is no pretrained encoder, though one was wanted.
        self.problem = ""
        self._worker = Worker(self)
        self._worker.progress.connect(self._take)
        self._worker.done.connect(self._end)
        self._worker.failed.connect(self._fail)

    @property
    def encoder(self) -> "CachedEncoder | None":
        return self._opened.encoder if self._opened else None

    @property
    def caught_up(self) -> "CachedEncoder | None":
        return self.encoder if self._opened and self._opened.caught_up else None

    def busy(self) -> bool:
        return self._worker.busy()

    def start(self, source: str) -> None:
        self.save()
        self._worker.forget()
        self._source, self._opened, self.progress, self.problem = source, None, None, ""
        self._read()
        self.changed.emit()

    def catch_up(self) -> None:
        """Many rows came or went. A download that is under way is left to finish first."""
        if self.busy() and self._opened is None:
            self._again = True
        else:
            self._read()

    def save(self) -> None:
        if self._opened:
            self._opened.encoder.save()

    def _read(self) -> None:
        self._again = False
        project, source, opened = self._workspace.project, self._source, self._opened
        total = self._workspace.counts.total
        if source in (LEXICAL, OFF) or self.problem or not total:
            return
        # The language is judged anew only when the project has doubled, so one odd row changes nothing.
        settled = opened is not None and total < 2 * self._total_at_choice
        if not settled:
            self._total_at_choice = total

        def read(job: Job) -> None:
            info = (
                opened.info
                if opened and settled
                else pick_encoder(source, assisting.language_sample(project))
            )
            if info is None:
                return
            same = opened is not None and opened.info == info
            encoder = opened.encoder if opened and same else open_encoder(info, job.cancel, job.report)
            waiting = [row.key for row in assisting.open_rows(project)]
            first = [*(row.key for row in assisting.lesson(project).rows), *waiting[:_HEAD_START]]
            if not same or sum(not encoder.knows(key) for key in first) > 2 * _HEAD_START:
                job.report(_Opened(info, encoder, caught_up=False))
            read_ahead(encoder, first, job.cancel, job.report)
            job.report(_Opened(info, encoder, caught_up=True))
            read_ahead(encoder, waiting, job.cancel, job.report)

        self._worker.run(read)

    def _take(self, news: Progress | _Opened) -> None:
        if isinstance(news, Progress):
            self.progress = news
        else:
            before, self._opened = self.caught_up, news
            if self.caught_up is not before:
                self.settled.emit()
        self.changed.emit()

    def _end(self) -> None:
        read_some, self.progress = self.progress is not None and self.progress.stage == "encoding", None
        if self._opened is None:
            self.settled.emit()
        elif read_some:
            self.finished.emit()
        if self._again:
            self._read()
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        self.problem = explain(error)
        self._end()
