"""What the Test page reads, computes and saves. All of it runs on workers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import slotsmith
from slotsmith.evaluation.paired import Paired
from slotsmith.evaluation.report import Report
from slotsmith.evaluation.scores import score
from slotsmith.utterance import Key, Prediction
from slotsmith_storage.project import Project
from slotsmith_storage.runs import Result, Run

if TYPE_CHECKING:
    from slotsmith.inference.model import Model
    from slotsmith_gui.workers import Job
    from slotsmith_gui.workspace import Workspace


@dataclass(frozen=True)
class Tested:
    """A report, with the project's row for each of its rows."""

    run: Run
    report: Report
    row_ids: Sequence[int | None]
    # The run that the report is about: for a model trained on everything, another one.
    scored: Run
    # Of the project's data when the report was made.
    fingerprint: str
    pinned: Sequence[Result] = ()
    # Set where the report is from cross-validation with the run's settings.
    folds: int | None = None


def model_of(workspace: "Workspace", run: Run) -> "Model":
    """The current one is in memory already."""
    if workspace.run and workspace.run.id == run.id:
        return workspace.model()
    return slotsmith.load(workspace.project.runs.model_folder(run.id))


def load_run(project: Project, run: Run) -> Tested:
    scored = project.runs.get(run.scores_from) if run.scores_from else run
    results = project.runs.results(scored.id)
    report = Report(
        [result.gold for result in results],
        [result.predicted for result in results],
        project.runs.seen(scored.id),
        pinned=[index for index, result in enumerate(results) if result.pinned],
    )
    # These are cached, and would otherwise be computed on the main thread.
    _ = report.leading, report.details, report.advice
    row_ids = [result.row_id for result in results]
    return Tested(run, report, row_ids, scored, scored.fingerprint, project.runs.pinned(run.id))


def cross_validated(project: Project, run: Run, folds: int, job: "Job") -> Tested:
    from slotsmith.evaluation.folds import cross_validate

    fingerprint = project.fingerprint()
    rows, train_only = project.fold_rows()
    events = cross_validate(
        [row.utterance for row in rows],
        run.settings,
        folds,
        train_only=train_only,
        word_lists=project.word_lists(),
        cancel=job.cancel,
    )
    for event in events:
        if not isinstance(event, Report):
            job.report(event)
    assert isinstance(event, Report)
    _ = event.leading, event.details, event.advice
    return Tested(run, event, [row.id for row in rows], run, fingerprint, folds=folds)


def compare_runs(project: Project, other: Run, run: Run, job: "Job") -> Paired:
    """A row that only one of the runs was tested on is predicted now by the other's model."""
    rows = project.runs.unseen(other.id, run.id)
    gold = [row[0] for row in rows]

    def report(of: Run, stored: Sequence[Prediction | None]) -> Report:
        missing = [row.key for row, prediction in zip(gold, stored, strict=True) if prediction is None]
        fresh = _predict(lambda: slotsmith.load(project.runs.model_folder(of.id)), missing, job)
        return Report(gold, [old or fresh[row.key] for row, old in zip(gold, stored, strict=True)])

    return Paired(report(other, [row[1] for row in rows]), report(run, [row[2] for row in rows]))


def save_precision(project: Project, run: Run, precision: float | None, job: "Job") -> None:
    """Save the threshold with the model, and test again so that the run's scores are that model's."""
    from slotsmith.inference.folder import set_precision

    folder = project.runs.model_folder(run.id)
    model = slotsmith.load(folder)
    results = project.runs.results(run.id)
    keys = {result.gold.key for result in (*results, *project.runs.pinned(run.id))}
    predictions = _predict(lambda: model.with_precision(precision), keys, job)
    scores = score([r.gold for r in results], [predictions[r.gold.key] for r in results])
    job.cancel.check()
    set_precision(folder, precision, scores.to_dict())
    try:
        project.runs.rescore(run.id, precision, scores.to_dict(), predictions)
    except Exception:
        set_precision(folder, model.calibration.precision, run.summary.scores if run.summary else None)
        raise


def _predict(load: Callable[[], "Model"], keys: Iterable[Key], job: "Job") -> dict[Key, Prediction]:
    """No model is loaded for no texts: its folder may be gone."""
    wanted = list(keys)
    predictions = {}
    for number, prediction in enumerate(load().predict_stream(wanted) if wanted else ()):
        job.cancel.check()
        predictions[wanted[number]] = prediction
        if number % 100 == 0:
            job.report(number / len(wanted))
    return predictions
