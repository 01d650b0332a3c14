"""A report's findings in plain words: when not to trust it, and what to do next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from slotsmith.evaluation.labels import LabelScore

if TYPE_CHECKING:
    from slotsmith.evaluation.report import Report

TOO_FEW_ROWS = 30
WIDE_INTERVAL = 0.15
WEAK_F1 = 0.85
SURE = 0.9
MOST_NAMES = 8


@dataclass(frozen=True)
class Advice:
    text: str
    # The positions of the wrong rows that it rests on.
    rows: Sequence[int]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def cautions(report: "Report") -> Iterator[str]:
    frame = report.headline["frame_accuracy"]
    if frame is None:
        yield (
            "There is too little to test on: no labelled utterance was held out, so there are no scores. "
            "Label more utterances and train again."
        )
        return
    spread = f"the true frame accuracy could be anywhere from {frame.low:.0%} to {frame.high:.0%}"
    if frame.rows < TOO_FEW_ROWS:
        yield (
            f"There is too little to test on: with {counted(frame.rows, 'test utterance')}, {spread}. "
            "Label more before you trust these scores."
        )
    elif frame.high - frame.low > WIDE_INTERVAL:
        yield f"The test set is small: with {frame.rows} utterances, {spread}."
    for part, names in report.unseen.items():
        if names:
            yield (
                f"Training never saw these {part}, so every test example of them counts as an error: "
                f"{_listed([f'“{name}”' for name in names])}."
            )
    whole = sum(row.intents is not None and row.slots is not None for row in report.gold)
    if 0 < whole < frame.rows:
        yield (
            f"Only intents or only slots are labelled on {counted(frame.rows - whole, 'test utterance')}. "
            "Frame accuracy judges those on the labelled part alone."
        )


def advise(report: "Report") -> list[Advice]:
    """What to do next, most pressing first."""
    sources = _pinned, _confused_pairs, _weak_intents, _weak_slots, _scope, _edges, _sure_and_wrong
    return [advice for source in sources for advice in source(report)]


def rows_with_intent(report: "Report", name: str) -> list[int]:
    """The rows where this intent was missed or wrongly predicted."""
    rows = {index for cell, members in report.confused if name in cell for index in members}
    return [index for index in report.wrong if index in rows]


def rows_with_slot(report: "Report", kind: object) -> list[int]:
    """The rows where a slot of this kind is part of an error."""
    return [
        index
        for index, errors in report.slot_errors.items()
        if any(slot and slot.kind == kind for error in errors for slot in (error.labelled, error.predicted))
    ]


def rows_with_fault(report: "Report", fault: str) -> list[int]:
    return [index for index, errors in report.slot_errors.items() if any(e.fault == fault for e in errors)]


def _pinned(report: "Report") -> Iterator[Advice]:
    if failed := [index for index in report.pinned if report.frames_right[index] is False]:
        total = counted(len(report.pinned), "pinned utterance")
        yield Advice(f"The model fails {len(failed)} of {total}. Label more utterances like them.", failed)


def _confused_pairs(report: "Report") -> Iterator[Advice]:
    pairs: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for (labelled, found), rows in report.confused:
        if labelled is not None and found is not None:
            pairs[tuple(sorted((labelled, found)))] += rows
    remedy = " Add examples that tell them apart, or merge them if they mean the same."
    for (one, other), rows in sorted(pairs.items(), key=lambda item: -len(item[1]))[:3]:
        if len(rows) > 1:
            yield Advice(f"“{one}” and “{other}” were confused {len(rows):,} times.{remedy}", rows)
            remedy = ""


def _weak_intents(report: "Report") -> Iterator[Advice]:
    if weak := _needing_examples(report.intents):
        rows = {index for line in weak for index in rows_with_intent(report, line.key)}
        yield Advice(f"The intents that most need examples: {_with_counts(weak)}.", sorted(rows))


def _weak_slots(report: "Report") -> Iterator[Advice]:
    # Where every slot is the answer, naming that label says nothing.
    if (len(report.slots) > 1 or not report.answers) and (weak := _needing_examples(report.slots)):
        rows = {index for line in weak for index in rows_with_slot(report, line.key)}
        yield Advice(f"The slots that most need examples: {_with_counts(weak)}.", sorted(rows))


def _needing_examples(lines: Sequence[LabelScore[Any]]) -> list[LabelScore[Any]]:
    """Weak labels, by misses for each example that they have: there a new example does the most."""
    weak = [line for line in lines if line.f1 < WEAK_F1 and line.right < line.support]
    # The 5 keeps one miss of a rare label from outranking many misses of a label that is nearly as rare.
    return sorted(weak, key=lambda line: (line.right - line.support) / ((line.trained or 0) + 5))[:4]


def _with_counts(lines: Sequence[LabelScore[Any]]) -> str:
    def trained(line: LabelScore[Any]) -> str:
        return "" if line.trained is None else f", {line.trained:,} in training"

    return _listed([f"“{line.name}” ({line.right} of {line.support} found{trained(line)})" for line in lines])


def _scope(report: "Report") -> Iterator[Advice]:
    answered, silent = [], []
    for index in report.wrong:
        labelled, found = report.gold[index].intents, report.predicted[index].intents
        if labelled == () and found:
            answered.append(index)
        elif labelled and not found:
            silent.append(index)
    if len(answered) > 1:
        yield Advice(
            f"{len(answered):,} out-of-scope utterances got an answer. "
            "Label more utterances as “no intent”, or ask for a higher precision.",
            answered,
        )
    if len(silent) > 1:
        yield Advice(
            f"{len(silent):,} utterances that have an intent got no answer. "
            "Add examples like them, or lower the precision if you set one.",
            silent,
        )


def _edges(report: "Report") -> Iterator[Advice]:
    edges, total = report.faults["wrong_edge"], sum(report.faults.values())
    if edges >= max(3, total / 4):
        yield Advice(
            f"{edges:,} of {total:,} slot errors have the right label and a wrong edge. "
            "Check that your labels agree on where a slot starts and ends.",
            rows_with_fault(report, "wrong_edge"),
        )


def _sure_and_wrong(report: "Report") -> Iterator[Advice]:
    rows = [
        index
        for index in report.wrong
        if report.intents_right[index] is False and report.predicted[index].confidence >= SURE
    ]
    if rows:
        yield Advice(
            f"On {counted(len(rows), 'utterance')} the model was at least {SURE:.0%} sure of other intents. "
            "Check whether the label is the one that is wrong.",
            rows,
        )


def _listed(items: Sequence[str]) -> str:
    more = len(items) - MOST_NAMES
    return ", ".join(items[:MOST_NAMES]) + (f" and {more:,} more" if more > 0 else "")
