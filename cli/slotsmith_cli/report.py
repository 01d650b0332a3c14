"""The test report in a terminal, for `evaluate` and `train`."""

from collections.abc import Sequence

from rich import box
from rich.table import Table as RichTable

from slotsmith.evaluation.advice import counted
from slotsmith.evaluation.labels import intent_names
from slotsmith.evaluation.report import Report
from slotsmith.evaluation.tables import Table, detail_tables, headline_table
from slotsmith.training.settings import Settings
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList
from slotsmith_cli.console import console, printable, progress, say

MOST_LINES = 10
MOST_ERRORS = 5
LONGEST_TEXT = 160


def print_report(report: Report) -> None:
    """The worst of everything. `--json` and `--html` have it all."""
    if report.rows:
        _print_table(headline_table(report), f"Scores on {counted(report.rows, 'utterance')}")
    for caution in report.cautions:
        say(f"Note: {caution}")
    for table in detail_tables(report):
        _print_table(table, table.title)
    failed = [index for index in report.pinned if not report.frames_right[index]]
    if report.pinned:
        say(f"\nPinned utterances: {len(report.pinned) - len(failed)} of {len(report.pinned)} right")
        _print_errors(report, failed)
    if others := [index for index in report.wrong if index not in failed]:
        say(f"\nWrong utterances: {len(report.wrong):,}, the most confident first")
        _print_errors(report, others[:MOST_ERRORS])
    if report.advice:
        say("\nWhat to do next")
        for advice in report.advice:
            say(f"  - {advice.text}")


def _print_table(table: Table, title: str) -> None:
    shown = RichTable(box=box.SIMPLE_HEAD, show_edge=False)
    for column, name in enumerate(table.header):
        shown.add_column(name, justify="left" if column < table.names else "right", overflow="fold")
    for cells in table.rows[:MOST_LINES]:
        shown.add_row(*map(printable, cells))
    more = len(table.rows) > MOST_LINES
    say(f"\n{title} ({MOST_LINES} of {len(table.rows):,})" if more else f"\n{title}")
    console().print(shown)


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return f"{line[:LONGEST_TEXT]}…" if len(line) > LONGEST_TEXT else line


def _print_errors(report: Report, rows: Sequence[int]) -> None:
    for index in rows:
        gold, predicted = report.gold[index], report.predicted[index]
        if gold.question is not None:
            say(f"  Question: {_shortened(gold.question)}")
        say(f"  {_shortened(gold.text)}")
        if report.intents_right[index] is False:
            labelled, found = intent_names(gold.intents or ()), intent_names(predicted.intents)
            say(f"    Intents: {labelled} → {found} ({predicted.confidence:.0%})")
        for error in report.slot_errors.get(index, ()):
            say(f"    {error.describe(gold.text)}")


def run_folds(
    rows: Sequence[Utterance],
    settings: Settings,
    folds: int,
    *,
    train_only: Sequence[Utterance] = (),
    word_lists: Sequence[WordList] = (),
) -> Report:
    from slotsmith.evaluation.folds import Round, cross_validate
    from slotsmith_cli.progress import Reporter

    with progress() as show:
        for event in cross_validate(rows, settings, folds, train_only=train_only, word_lists=word_lists):
            if isinstance(event, Round):
                Reporter(show, f"Fold {event.number} of {event.rounds}: ").take(event.progress)
    assert isinstance(event, Report)
    return event
