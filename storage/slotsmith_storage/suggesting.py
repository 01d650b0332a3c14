"""A project's suggestions and queue. The window and `slotsmith suggest` both take these steps."""

from collections.abc import Callable
from contextlib import suppress

from slotsmith.assist.learner import Encoder
from slotsmith.assist.queue import Aim, Ranker
from slotsmith.assist.suggester import FEWEST_UNSEEN, Proposer, Suggester
from slotsmith.cancel import CancelToken
from slotsmith.errors import ModelError
from slotsmith.inference.model import Model
from slotsmith_storage import assisting
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter

# Ranking reads this many new rows itself. More are left at the end until they have been read ahead.
_READ_IN_PASSING = 100


class ProjectSuggester:
    """For one thread at a time."""

    def __init__(self, project: Project, encoder: Encoder) -> None:
        self.encoder = encoder
        self._project = project
        self._suggester = Suggester(encoder)
        self._ranker = Ranker(encoder)
        self._lesson = assisting.Lesson([], [])

    def learn(self, cancel: CancelToken) -> Proposer:
        self._lesson = assisting.lesson(self._project)
        return self._suggester.learn(self._lesson.rows, self._project.word_lists(), cancel)

    def refine(self, load_model: Callable[[], Model], cancel: CancelToken) -> Proposer:
        """The slower part of learning: calibrate, and see whether the current model should take part."""
        self._suggester.calibrate(cancel)
        model, unseen, checked = None, [], self._lesson.checked
        if run := self._project.runs.current():
            seen = self._project.runs.trained_on(run.id, checked)
            unseen = [row for row, trained in zip(checked, seen, strict=True) if not trained]
        if len(unseen) >= FEWEST_UNSEEN:
            # Suggestions go on without a model that is missing or damaged. The pages that need it say so.
            with suppress(ModelError):
                model = load_model()
        return self._suggester.judge(model, unseen, cancel)

    def rank(self, proposer: Proposer, aim: Aim, cancel: CancelToken) -> list[int]:
        """Row ids: the ranked pool, then rows in conflict, then the partly labelled ones."""
        project = self._project
        pool, counts = assisting.open_rows(project), project.counts()
        unread = [row for row in pool if not row.test and not self.encoder.knows(row.key)]
        later = dict.fromkeys(row.id for row in unread if len(unread) > _READ_IN_PASSING)
        done = counts.total - counts.unlabelled if counts.unlabelled else counts.labelled
        test_share = sum(row.test for row in pool) / max(len(pool), 1)
        ready = [row for row in pool if row.id not in later]
        ranked = self._ranker.rank(ready, proposer, aim, done, test_share, cancel)
        conflicts = project.ids(Filter(state="conflict", out=False)) if counts.conflicts else []
        partly = assisting.pool(project, "partly") if counts.unlabelled and counts.partly else []
        return list(dict.fromkeys([*ranked, *later, *conflicts, *(row.id for row in partly)]))
