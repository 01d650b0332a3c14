"""`slotsmith train`"""

import shutil
import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from slotsmith.atomic import refuse_working_folder, replacing
from slotsmith.errors import DataError
from slotsmith.training.events import Finished
from slotsmith.training.idle_gpu import has_idle_gpu
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList
from slotsmith_cli.console import note, print_json, progress, say
from slotsmith_cli.flags import AsJson, grouped
from slotsmith_cli.inputs import DataArgument, ReadFlags, is_project, read_data
from slotsmith_cli.progress import Reporter, duration
from slotsmith_cli.training import AllOption, EncoderOption, TestOption, TrainFlags, read_test, split_file

if TYPE_CHECKING:
    from slotsmith.evaluation.report import Report
    from slotsmith_storage.project import Project


@dataclass(frozen=True)
class _Trained:
    finished: Finished
    # None when nothing was tested.
    report: "Report | None"
    model: Path | None
    remarks: Sequence[str] = ()
    facts: dict[str, Any] = field(default_factory=dict)


@grouped
def train(
    data: DataArgument,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to save the model. A project keeps it anyway.")
    ] = None,
    test: TestOption = None,
    use_all: AllOption = False,
    folds: Annotated[
        int | None, typer.Option(metavar="N", min=2, help="Cross-validate instead. Saves no model.")
    ] = None,
    encoder: EncoderOption = "auto",
    as_json: AsJson = False,
    *,
    flags: TrainFlags,
    read: ReadFlags,
) -> None:
    """Train a model and test it, by default on a fifth of the rows that it has not seen.

    A folder from `slotsmith prepare` brings its own split and settings, and keeps the model.

    Example: slotsmith train nlu.yml --out my-model
    """
    from slotsmith_storage.sharing.jobs import is_job

    if is_job(data) and (test or use_all or folds):
        raise typer.BadParameter(f"{data} has its own split, so it takes no --test, --all or --folds.")
    if (test is not None) + use_all + (folds is not None) > 1:
        raise typer.BadParameter("Give only one of --test, --all and --folds.")
    if folds and out:
        raise typer.BadParameter("--folds saves no model, so it takes no --out.")
    if use_all and not out and not is_project(data):
        raise typer.BadParameter("--all tests nothing, so give --out to keep the model.")
    settings = flags.settings(encoder)
    if settings.device == "auto" and has_idle_gpu():
        note("This machine has an NVIDIA GPU, and this is the CPU flavour. The CUDA one trains faster on it.")
    if folds:
        _cross_validate(data, read, settings, folds, as_json)
        return
    if out:
        _check_out(out, [data, test or data])
    test_rows = read_test(test, read)
    if is_job(data):
        trained, use_all = _train_job(data, settings, out)
    elif not is_project(data):
        loaded = read_data(data, read)
        trained = _train_rows(split_file(loaded, test_rows, use_all), loaded.word_lists, settings, out)
    else:
        with read.project(data) as project:
            if project.read_only:
                note(f"{data} is read-only, so this run is not recorded in it.")
                split = project.split(everything=use_all, test=test_rows)
                trained = _train_rows(split, project.word_lists(), settings, out)
            else:
                trained = _train_project(project, settings, use_all, test_rows, out)
    _print(trained, use_all, as_json)


def _check_out(out: Path, inputs: Sequence[Path]) -> None:
    from slotsmith.training.run import check_target

    check_target(out)
    for path in inputs:
        if path.resolve().is_relative_to(out.resolve()):
            raise DataError(f"The model would replace {out}, and {path} is in there. Give another --out.")
    refuse_working_folder(out)


def _train_rows(
    split: Split, word_lists: Sequence[WordList], settings: Settings, out: Path | None
) -> _Trained:
    from slotsmith.evaluation.report import Report
    from slotsmith.training import run
    from slotsmith_storage.sharing.jobs import write_record
    from slotsmith_storage.training import left_out_notices, with_notices

    if out is None:
        note("The model will be tested but not kept. To keep it, give --out DIR.")
    with tempfile.TemporaryDirectory(prefix="slotsmith-") as scratch, progress() as show:
        reporter = Reporter(show)
        notices = left_out_notices(split)
        for event in chain(
            notices, run.train(split, settings, out or Path(scratch, "model"), word_lists=word_lists)
        ):
            reporter.take(event)
    assert isinstance(event, Finished)
    if out:
        event = with_notices(event, notices, out)
        write_record(out, settings, split)
    report = Report(split.test, event.predictions, split.train) if split.test else None
    return _Trained(event, report, out, facts={"left_out": split.left_out})


def _train_job(folder: Path, asked: Settings, out: Path | None) -> tuple[_Trained, bool]:
    """Options that were given override the job's. Also returns whether it holds nothing out."""
    from slotsmith_storage.sharing import jobs

    job, usual = jobs.read_job(folder), Settings()
    given = {name: value for name, value in vars(asked).items() if value != getattr(usual, name)}
    if asked.advanced:
        given["advanced"] = {**job.settings.advanced, **asked.advanced}
    model = folder / jobs.MODEL
    trained = _train_rows(job.split, job.word_lists, replace(job.settings, **given), model)
    jobs.write_predictions(job, trained.finished)
    if out and out.resolve() != model.resolve():
        _copy_model(model, out)
    remark = f"To add this run to the project, copy {folder} back and import it."
    facts = {**trained.facts, "conflicted": job.split.conflicted}
    return replace(trained, model=out or model, remarks=[remark], facts=facts), job.split.everything


def _copy_model(model: Path, out: Path) -> None:
    _check_out(out, [])
    with replacing(out) as draft:
        shutil.copytree(model, draft)


def _train_project(
    project: "Project", settings: Settings, use_all: bool, test: list[Utterance] | None, out: Path | None
) -> _Trained:
    from slotsmith.evaluation.report import Report
    from slotsmith.evaluation.scores import frame_right, percent
    from slotsmith_storage.training import RunFinished, train_project

    with (
        progress() as show,
        closing(train_project(project, settings, everything=use_all, test=test)) as events,
    ):
        reporter = Reporter(show)
        for event in events:
            reporter.take(event)
    assert isinstance(event, RunFinished)
    run, results = event.run, project.runs.results(event.run.id)
    if out:
        _copy_model(run.folder, out)
    report = None
    if results:
        gold, predicted = [r.gold for r in results], [r.predicted for r in results]
        pinned = [index for index, result in enumerate(results) if result.pinned]
        report = Report(gold, predicted, project.runs.seen(run.id), pinned=pinned)
    remarks = [f"“{run.name}” is now the current model of {project.path.name}."]
    facts: dict[str, Any] = {"run": run.id, "left_out": run.left_out, "conflicted": run.conflicted}
    if run.scores_from and (lender := project.runs.get(run.scores_from)).summary:
        accuracy = percent(lender.summary.scores["frame_accuracy"])
        remarks.append(f"With the same settings, “{lender.name}” had frame accuracy {accuracy}.")
        facts["scores_from"] = {"run": lender.id, **lender.summary.scores}
    for result in project.runs.pinned(run.id):
        if not result.tested and not frame_right(result.gold, result.predicted):
            remarks.append(f"Wrong on a pinned utterance: {result.gold.text}")
    return _Trained(event, report, out or run.folder, remarks, facts)


def _cross_validate(data: Path, read: ReadFlags, settings: Settings, folds: int, as_json: bool) -> None:
    from slotsmith_cli.report import print_report, run_folds

    if is_project(data):
        with read.project(data) as project:
            rows, train_only = project.fold_rows()
            word_lists = project.word_lists()
        report = run_folds(
            [r.utterance for r in rows], settings, folds, train_only=train_only, word_lists=word_lists
        )
    else:
        loaded = read_data(data, read)
        report = run_folds(loaded.utterances, settings, folds, word_lists=loaded.word_lists)
    if as_json:
        print_json({**report.to_dict(), "folds": folds})
    else:
        print_report(report)


def _print(trained: _Trained, use_all: bool, as_json: bool) -> None:
    from slotsmith.evaluation.advice import counted
    from slotsmith_cli.report import print_report

    untested = (
        "No utterance was held out, so this model has no scores of its own."
        if use_all
        else "There are too few labelled utterances to test on. Label more, and train again."
    )
    summary = trained.finished.summary
    if as_json:
        facts = {name: value for name, value in summary.to_dict().items() if name != "scores"}
        scores = trained.report.to_dict() if trained.report else {**summary.scores, "cautions": [untested]}
        print_json({**scores, **facts, **trained.facts, "model": trained.model and str(trained.model)})
        return
    encoder = f"{summary.encoder}{' (frozen)' if summary.frozen else ''}"
    say(f"Trained {encoder} on {counted(summary.train_rows, 'utterance')} in {duration(summary.seconds)}.")
    if trained.report:
        print_report(trained.report)
    else:
        say(untested)
    for remark in trained.remarks:
        say(remark)
    if trained.model:
        say(f"The model is in {trained.model}")
