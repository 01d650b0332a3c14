"""A report's figures as rows of text, for the terminal and the HTML page alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from slotsmith.evaluation.labels import NO_INTENT, LabelScore
from slotsmith.evaluation.report import TITLES, Report
from slotsmith.evaluation.scores import percent
from slotsmith.evaluation.slot_errors import FAULTS

# A key of `Report.details`: its title and its meaning.
DETAILS = {
    "intent_micro_f1": ("Intent micro F1", "Counts each intent of an utterance on its own"),
    "precision_at_1": ("Precision at 1", "How often the likeliest intent is a labelled one"),
    "precision_at_3": ("Precision at 3", "The share of the 3 likeliest intents that are labelled"),
    "precision_at_5": ("Precision at 5", "The share of the 5 likeliest intents that are labelled"),
    "in_scope_accuracy": ("In-scope accuracy", "Intent accuracy on utterances that have an intent"),
    "out_of_scope_recall": ("Out-of-scope recall", "“No intent” utterances that got no answer"),
    "answer_precision": ("Precision of answers", "How often an answer has the right intents"),
    "coverage": ("Coverage", "The share of utterances that got an answer"),
    "calibration_error": (
        "Calibration error",
        "The mean gap between the confidence of answers and their accuracy",
    ),
}


@dataclass(frozen=True)
class Table:
    """The first `names` columns hold words; the others hold numbers."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    names: int = 1


def shown_details(report: Report) -> dict[str, float]:
    """The further scores that say more than intent accuracy does on this test set."""
    details = {key: value for key, value in report.details.items() if value is not None}
    if not report.multi_intent:
        details = {key: value for key, value in details.items() if not key.startswith("precision_at")}
    if details.get("coverage") == 1:
        del details["coverage"], details["answer_precision"]
    return details


def headline_table(report: Report) -> Table:
    rows = [
        (TITLES[key], percent(estimate.value), estimate.interval) if estimate else (TITLES[key], "n/a", "")
        for key, estimate in report.leading.items()
    ]
    return Table("Scores", ("Score", "Value", "95% interval"), rows)


def detail_tables(report: Report) -> list[Table]:
    """Those that have any rows."""
    details = [(*DETAILS[key], percent(value)) for key, value in shown_details(report).items()]
    confused = [(a or NO_INTENT, b or NO_INTENT, f"{len(rows):,}") for (a, b), rows in report.confused]
    faults = [(FAULTS[fault], f"{count:,}") for fault, count in report.faults.items() if report.slot_errors]
    tables = [
        Table("More scores", ("Score", "Meaning", "Value"), details, names=2),
        _label_table("Intents, weakest first", "Intent", report.intents),
        Table("Confused intents", ("Labelled", "Predicted", "Utterances"), confused, names=2),
        _label_table("Slots, weakest first", "Slot", report.slots),
        Table("Slot errors", ("Kind", "Slots"), faults),
    ]
    return [table for table in tables if table.rows]


def _label_table(title: str, first: str, lines: Sequence[LabelScore[Any]]) -> Table:
    header = [first, "Precision", "Recall", "F1", "In test"]
    rows = [[x.name, percent(x.precision), percent(x.recall), percent(x.f1), f"{x.support:,}"] for x in lines]
    if all(line.trained is not None for line in lines):
        header.append("In training")
        rows = [[*row, f"{line.trained:,}"] for row, line in zip(rows, lines, strict=True)]
    return Table(title, header, rows)
