"""`slotsmith evaluate`"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slotsmith.errors import DataError
from slotsmith.utterance import Prediction, Utterance
from slotsmith_cli.console import note, print_json, progress
from slotsmith_cli.flags import AsJson, grouped
from slotsmith_cli.inputs import (
    DataArgument,
    ModelArgument,
    ReadFlags,
    is_project,
    load_model,
    open_project,
    read_data,
)
from slotsmith_cli.predict import IGNORED

if TYPE_CHECKING:
    from slotsmith.evaluation.labels import Seen
    from slotsmith.inference.model import Model


def _fraction(mark: float | None) -> float | None:
    if mark is not None and not 0 <= mark <= 100:
        raise typer.BadParameter("Give a fraction such as 0.85, or a percentage such as 85.")
    return mark / 100 if mark and mark > 1 else mark


@grouped
def evaluate(
    model: ModelArgument,
    data: DataArgument,
    as_json: AsJson = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Also write the report as one page.")
    ] = None,
    fail_under: Annotated[
        float | None,
        typer.Option(
            metavar="N", callback=_fraction, help="Exit with 1 if frame accuracy is below 0.85, or 85."
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(metavar="P", help="Score as if the model aimed at this precision. Saves nothing."),
    ] = None,
    *,
    read: ReadFlags,
) -> None:
    """Test a model on the labelled rows of DATA.

    Example: slotsmith evaluate my-model test.jsonl --html report.html --fail-under 0.85
    """
    from slotsmith.evaluation.page import write_html
    from slotsmith.evaluation.report import Report
    from slotsmith_cli.report import print_report

    loaded = load_model(model)
    if precision is not None:
        loaded = loaded.with_precision(precision)
    rows, pinned = _labelled_rows(data, read)
    predicted = _predict(loaded, rows)
    seen, notes = _training(model, loaded, rows, predicted)
    if not loaded.reads_questions and any(row.question for row in rows):
        notes.append(IGNORED)
    report = Report(rows, predicted, seen, pinned=pinned, notes=notes)
    if html:
        write_html(report, f"{model.resolve().name} on {data.resolve().name}", html)
        note(f"Wrote {html}")
    if as_json:
        print_json(report.to_dict())
    else:
        print_report(report)
    frame = report.headline["frame_accuracy"]
    if fail_under is not None and frame and round(frame.value - fail_under, 9) < 0:
        note(f"Frame accuracy is {frame.value:.2%}, which is under {fail_under:.2%}.")
        raise typer.Exit(1)


def _labelled_rows(data: Path, read: ReadFlags) -> tuple[list[Utterance], list[int]]:
    """With the positions of the pinned ones."""
    if is_project(data):
        with read.project(data) as project:
            testable, in_bulk = project.fold_rows()
            left_out = len(in_bulk) + project.counts().conflicts
        if left_out:
            note(f"Left out, as their labels were accepted in bulk or are in conflict: {left_out:,}.")
        rows = [row.utterance for row in testable]
        pinned = [index for index, row in enumerate(testable) if row.pinned]
    else:
        rows, pinned = [row for row in read_data(data, read).utterances if row.labelled], []
    if not rows:
        raise DataError(f"{data} has no labelled utterances to test on.")
    return rows, pinned


def _predict(model: "Model", rows: Sequence[Utterance]) -> list[Prediction]:
    predicted: list[Prediction] = []
    with progress() as show:
        for prediction in model.predict_stream(row.key for row in rows):
            show("Testing", len(predicted) / len(rows), "")
            predicted.append(prediction)
    return predicted


def _training(
    path: Path, model: "Model", rows: Sequence[Utterance], predicted: Sequence[Prediction]
) -> tuple["Seen", list[str]]:
    """What is known of the training data. Only a project records which rows it was."""
    from slotsmith.evaluation.advice import counted
    from slotsmith.evaluation.labels import Seen
    from slotsmith.evaluation.scores import frame_right, percent, share

    if not is_project(path):
        return Seen(dict.fromkeys(model.intents), dict.fromkeys(model.slot_kinds)), []
    with open_project(path) as project:
        run = project.runs.current()
        assert run
        seen, trained = project.runs.seen(run.id), project.runs.trained_on(run.id, rows)
    if not any(trained):
        return seen, []
    caution = (
        f"The model trained on {sum(trained):,} of these {len(rows):,} utterances, which flatters its scores."
    )
    fresh = [
        frame_right(row, found)
        for row, found, known in zip(rows, predicted, trained, strict=True)
        if not known
    ]
    if fresh:
        caution += (
            f" On the other {counted(len(fresh), 'utterance')}, frame accuracy is {percent(share(fresh))}."
        )
    return seen, [caution]
