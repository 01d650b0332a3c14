"""Adding files, pasted text or another project to a project: all of it as one undo step, or none of it."""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from slotsmith.atomic import replacing
from slotsmith.cancel import CancelToken
from slotsmith.formats import Reading
from slotsmith.formats.bulk import collector_paused
from slotsmith.utterance import SplitName, Utterance
from slotsmith_storage.database import refuse_existing
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.offers import Offer, offer
from slotsmith_storage.project import Project
from slotsmith_storage.records import Change
from slotsmith_storage.staging import CHUNK, Publish, Stage, staging

SAMPLE = 200
_READING_SHARE = 0.8

Source = Reading | Project
Report = Callable[[float], None]


@dataclass(frozen=True)
class Imported:
    """Every row read is counted once. Problems are on the `Reading`."""

    new: int
    # Gave labels to a text that lacked them.
    filled: int
    # In the project already, with nothing to add to its labels.
    present: int
    # The same, but the text came earlier in this import.
    repeated: int
    # Disagreed with the labels of their text, and are kept beside them.
    conflicting: int
    # The first rows read.
    sample: Sequence[Utterance]
    # None for a preview.
    change: Change | None = None


@dataclass(frozen=True)
class Import:
    """Call one of the three methods, on any thread.

    `split` overrides the rows' own. Unreadable rows refuse the import unless `skip_bad`; `advice` ends that
    message. `progress` is called with a number from 0 to 1. Stopping raises Cancelled.
    """

    sources: Sequence[Source]
    split: SplitName | None = None
    skip_bad: bool = False
    advice: str = ""
    progress: Report = lambda fraction: None
    cancel: CancelToken | None = None

    def preview(self, project: Project | None) -> Imported:
        """What `into` would do, or `create` if there is no project. Unreadable rows are no error here."""
        if project is None:
            with tempfile.TemporaryDirectory() as scratch, Project.create(Path(scratch, "empty")) as empty:
                return self.preview(empty)
        with staging(project) as stage:
            sample, _ = self._read(stage, 1)
            return _counted(stage, sample)

    def into(self, project: Project) -> Imported:
        project.discard_hidden()
        with staging(project) as stage:
            sample, name = self._read(stage, _READING_SHARE)
            word_lists = []
            for source in self.sources:
                if isinstance(source, Reading) and not self.skip_bad:
                    source.refuse_unreadable(self.advice)
                word_lists += source.word_lists if isinstance(source, Reading) else source.word_lists()
            try:
                stage.store(name, lambda done: self._advance(_READING_SHARE + done * (1 - _READING_SHARE)))
                self._advance(1)
                change = project.apply(Publish(stage, name, word_lists))
            except BaseException:
                if stage.batch is not None:
                    # If this fails too, the rows stay hidden and a later session deletes them.
                    with suppress(ProjectError):
                        project.discard_hidden(stage.batch)
                raise
            return replace(_counted(stage, sample), change=change)

    def create(self, path: Path) -> Imported:
        """A new project, which appears only if the import succeeds. Open it afterwards."""
        refuse_existing(path)
        try:
            with replacing(path) as draft:
                with Project.create(draft) as project:
                    imported = self.into(project)
                refuse_existing(path)
        except OSError as error:
            raise ProjectError(f"{path} cannot be created: {error.strerror}.") from error
        return imported

    @collector_paused()
    def _read(self, stage: Stage, share: float) -> tuple[list[Utterance], str]:
        sample: list[Utterance] = []
        names: dict[str, None] = {}
        for number, source in enumerate(self.sources):
            offers = self._offers(source, sample)
            while chunk := list(islice(offers, CHUNK)):
                stage.add(chunk)
                names.update(dict.fromkeys(offered.source for offered in chunk))
                done = source.progress if isinstance(source, Reading) else 1
                self._advance(share * (number + done) / len(self.sources))
        return sample, next(iter(names), "word lists") if len(names) < 2 else f"{len(names):,} files"

    def _offers(self, source: Source, sample: list[Utterance]) -> Iterator[Offer]:
        now = time.time()
        if isinstance(source, Reading):
            for utterance, file, _ in source:
                if len(sample) < SAMPLE:
                    sample.append(utterance)
                yield offer(utterance, self.split, file, now)
            return
        name = source.path.name
        for row in source.stream():
            if len(sample) < SAMPLE:
                sample.append(row.utterance)
            kept = ("how", "author", "labelled_at", "occurrences", "marked", "pinned")
            yield offer(row.utterance, self.split, name, now)._replace(**{k: getattr(row, k) for k in kept})
            for version in source.conflicts(row.id) if row.conflict else ():
                other = replace(row.utterance, intents=version.intents, slots=version.slots)
                yield offer(other, self.split, name, now)._replace(author=version.author, occurrences=0)

    def _advance(self, fraction: float) -> None:
        self.progress(fraction)
        if self.cancel is not None:
            self.cancel.check()


def _counted(stage: Stage, sample: Sequence[Utterance]) -> Imported:
    count = stage.outcomes
    return Imported(
        count["new"], count["filled"], count["present"], count["repeated"], count["conflicting"], sample
    )
