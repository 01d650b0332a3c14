"""Training a project and recording the run. The window and the command line both consume these generators."""

import uuid
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import slotsmith
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.errors import SlotsmithError
from slotsmith.training.events import Event, Finished, Notice
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split
from slotsmith.utterance import Utterance
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.project import Project
from slotsmith_storage.runs import Result, Run
from slotsmith_storage.sharing.jobs import write_record
from slotsmith_storage.splitting import ProjectSplit


@dataclass(frozen=True)
class RunStarted:
    run: Run


@dataclass(frozen=True)
class RunFinished(Finished):
    """Takes the place of `Finished`, once the run is recorded."""

    run: Run


@dataclass(frozen=True)
class RunFailed:
    """In a comparison only, which goes on with the next settings."""

    run: Run
    error: SlotsmithError


RunEvent = RunStarted | Event | RunFailed


def train_project(
    project: Project,
    settings: Settings,
    *,
    everything: bool = False,
    test: Iterable[Utterance] | None = None,
    make_current: bool = True,
    cancel: CancelToken | None = None,
) -> Generator[RunEvent, None, None]:
    """Yields RunStarted, the events of `train`, and RunFinished. See `Project.split` for the rows used.

    Raises what `train` does. Data or settings that cannot work are refused before a run is recorded.
    """
    from slotsmith.training.plan import plan

    split = project.split(everything=everything, test=test)
    plan(split.train, settings)
    yield from _train(project, project.runs.start(settings, split), split, make_current, cancel)


def compare_project(
    project: Project,
    candidates: Sequence[Settings],
    *,
    test: Iterable[Utterance] | None = None,
    cancel: CancelToken | None = None,
) -> Generator[RunEvent, None, None]:
    """One run for each of `candidates`, in order, on one split. None of them becomes current.

    Each starts with RunStarted and ends with RunFinished or RunFailed. Raises Cancelled when stopped.
    """
    from slotsmith.training.plan import plan

    split = project.split(test=test)
    # Data that nothing could train on is one error, not a failed run for each candidate.
    plan(split.train, Settings())
    comparison = uuid.uuid4().hex
    for settings in candidates:
        run = project.runs.start(settings, split, comparison)
        try:
            yield from _train(project, run, split, False, cancel)
        except ProjectError:
            raise
        except SlotsmithError as error:
            yield RunFailed(project.runs.get(run.id), error)


def _train(
    project: Project, run: Run, split: ProjectSplit, make_current: bool, cancel: CancelToken | None
) -> Generator[RunEvent, None, None]:
    from slotsmith.training.run import train

    try:
        yield RunStarted(run)
        yield from (notices := left_out_notices(split))
        events = train(split, run.settings, run.folder, word_lists=project.word_lists(), cancel=cancel)
        # Closed here, so that a consumer who walks away frees the training lock at once.
        with closing(events):
            for event in events:
                if isinstance(event, Finished):
                    finished = event
                else:
                    yield event
        finished = with_notices(finished, notices, run.folder)
        write_record(run.folder, run.settings, split)
        outcomes = run_results(run, split, finished)
        run = project.runs.finish(run, finished.summary, outcomes, make_current=make_current)
    except BaseException as error:
        # The first error is the one to report, even if the project cannot take note of it.
        with suppress(ProjectError):
            if isinstance(error, Cancelled | GeneratorExit | KeyboardInterrupt):
                project.runs.abandon(run, "stopped")
            else:
                project.runs.abandon(run, "failed", str(error) or type(error).__name__)
        raise
    yield RunFinished(finished.summary, finished.predictions, run)


def left_out_notices(split: Split) -> list[Notice]:
    notices = []
    if isinstance(split, ProjectSplit) and split.conflicted:
        notices.append(f"Left out for an unresolved conflict: {split.conflicted:,} rows.")
    if isinstance(split, ProjectSplit) and split.unchecked:
        notices.append(
            f"Imported test rows not tested on, as they were relabelled in bulk: {split.unchecked:,}. "
            "Mark them as test on the Data page to use them again."
        )
    return [Notice(words, warning=True) for words in notices]


def with_notices(finished: Finished, notices: Sequence[Notice], model: Path) -> Finished:
    """A run goes on saying what it left out, in the project and in its model's folder."""
    from slotsmith.inference.folder import SUMMARY, write_json

    if not notices:
        return finished
    summary = replace(finished.summary, notices=(*notices, *finished.summary.notices))
    write_json(model / SUMMARY, summary.to_dict())
    return replace(finished, summary=summary)


def run_results(run: Run, split: ProjectSplit, finished: Finished) -> list[Result]:
    pinned = {row.id: row.utterance for row in split.pinned}
    results = [
        Result(row_id, gold, predicted, row_id in pinned)
        for row_id, gold, predicted in zip(split.test_ids, split.test, finished.predictions, strict=True)
    ]
    if untested := sorted(pinned.keys() - set(split.test_ids)):
        predictions = slotsmith.load(run.folder).predict_many([pinned[row_id].key for row_id in untested])
        results += [
            Result(row_id, pinned[row_id], predicted, pinned=True, tested=False)
            for row_id, predicted in zip(untested, predictions, strict=True)
        ]
    return results
