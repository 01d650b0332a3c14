"""`slotsmith compare`"""

import tempfile
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from slotsmith.errors import SlotsmithError
from slotsmith.training.events import Finished, Summary
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList
from slotsmith_cli.console import console, explain, note, print_json, printable, progress
from slotsmith_cli.flags import AsJson, grouped
from slotsmith_cli.inputs import DataArgument, ReadFlags, is_project, read_data
from slotsmith_cli.progress import Reporter, duration
from slotsmith_cli.training import TestOption, TrainFlags, read_test, split_file

if TYPE_CHECKING:
    from slotsmith_storage.project import Project

_SCORES = ("intent_accuracy", "slot_f1", "frame_accuracy")


@dataclass(frozen=True)
class _Outcome:
    result: Summary | SlotsmithError
    run: int | None = None


@grouped
def compare(
    data: DataArgument,
    encoders: Annotated[
        list[str],
        typer.Option(
            "--encoder", metavar="NAME", help="One for each row. NAME:frozen trains its heads only."
        ),
    ],
    test: TestOption = None,
    as_json: AsJson = False,
    *,
    flags: TrainFlags,
    read: ReadFlags,
) -> None:
    """Train each encoder on the same split, and print one table. A project keeps each as a run.

    Example: slotsmith compare nlu.yml --encoder minilm --encoder minilm:frozen --encoder biblosan
    """
    candidates = [
        replace(flags.settings(name.removesuffix(":frozen")), frozen=flags.frozen or name.endswith(":frozen"))
        for name in encoders
    ]
    test_rows = read_test(test, read)
    if not is_project(data):
        loaded = read_data(data, read)
        events = _compare_rows(split_file(loaded, test_rows), loaded.word_lists, candidates)
        outcomes = _follow(events, encoders)
    else:
        with read.project(data) as project:
            if project.read_only:
                events = _compare_rows(project.split(test=test_rows), project.word_lists(), candidates)
            else:
                events = _compare_project(project, candidates, test_rows)
            with closing(events):
                outcomes = _follow(events, encoders)
    if as_json:
        print_json(
            [_record(settings, outcome) for settings, outcome in zip(candidates, outcomes, strict=True)]
        )
    else:
        _print_table(candidates, outcomes)
    if any(isinstance(outcome.result, SlotsmithError) for outcome in outcomes):
        raise typer.Exit(1)


def _compare_rows(
    split: Split, word_lists: Sequence[WordList], candidates: Sequence[Settings]
) -> Generator[object, None, None]:
    from slotsmith.training.plan import plan
    from slotsmith.training.run import train

    # Data that nothing could train on is one error, not one for each encoder.
    plan(split.train, Settings())
    for settings in candidates:
        try:
            with tempfile.TemporaryDirectory(prefix="slotsmith-") as scratch:
                for event in train(split, settings, Path(scratch, "model"), word_lists=word_lists):
                    yield _Outcome(event.summary) if isinstance(event, Finished) else event
        except SlotsmithError as error:
            yield _Outcome(error)


def _compare_project(
    project: "Project", candidates: Sequence[Settings], test: list[Utterance] | None
) -> Generator[object, None, None]:
    from slotsmith_storage.training import RunFailed, RunFinished, compare_project

    with closing(compare_project(project, candidates, test=test)) as events:
        for event in events:
            if isinstance(event, RunFinished | RunFailed):
                yield _Outcome(event.error if isinstance(event, RunFailed) else event.summary, event.run.id)
            else:
                yield event


def _follow(events: Iterator[object], names: Sequence[str]) -> list[_Outcome]:
    outcomes: list[_Outcome] = []
    with progress() as show:
        for event in events:
            prefix = f"{len(outcomes) + 1}/{len(names)} {names[len(outcomes)]}: "
            Reporter(show, prefix).take(event)
            if isinstance(event, _Outcome):
                outcomes.append(event)
                if isinstance(event.result, SlotsmithError):
                    note(f"Error: {prefix}{explain(event.result)}")
    return outcomes


def _record(settings: Settings, outcome: _Outcome) -> dict[str, Any]:
    record: dict[str, Any] = {"encoder": settings.encoder, "frozen": settings.frozen, "run": outcome.run}
    if isinstance(outcome.result, SlotsmithError):
        return {**record, **dict.fromkeys(_SCORES), "error": str(outcome.result)}
    facts = outcome.result.to_dict()
    return {**record, **facts.pop("scores"), **facts, "error": None}


def _print_table(candidates: Sequence[Settings], outcomes: Sequence[_Outcome]) -> None:
    from rich import box
    from rich.table import Table

    from slotsmith.evaluation.scores import percent

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("Encoder", overflow="fold")
    table.add_column("Weights")
    for title in ("Intent accuracy", "Slot F1", "Frame accuracy", "Training", "Latency", "Size"):
        table.add_column(title, justify="right")
    for settings, outcome in zip(candidates, outcomes, strict=True):
        summary = outcome.result
        if isinstance(summary, SlotsmithError):
            table.add_row(printable(settings.encoder), "failed")
            continue
        table.caption = f"Trained on {summary.train_rows:,} utterances and tested on {summary.test_rows:,}."
        table.add_row(
            printable(summary.encoder),
            "frozen" if summary.frozen else "trained",
            *(percent(summary.scores[name]) for name in _SCORES),
            duration(summary.seconds),
            f"{summary.latency_ms:.1f} ms",
            f"{summary.size_bytes / 1e6:,.1f} MB",
        )
    console().print(table)
