"""Everything that can be said from a model's predictions for labelled rows."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from slotsmith.evaluation import confidence, intervals, labels
from slotsmith.evaluation.advice import Advice, advise, cautions
from slotsmith.evaluation.answers import ANSWER_SCORES, answer_outcomes
from slotsmith.evaluation.intervals import Estimate
from slotsmith.evaluation.labels import Cell, LabelScore, Seen
from slotsmith.evaluation.scores import frame_right, intents_right, score, share, spans, sureness
from slotsmith.evaluation.slot_errors import FAULTS, Fault, SlotError, slot_errors
from slotsmith.utterance import Prediction, SlotKind, Utterance

HEADLINES = {"intent_accuracy": "Intent accuracy", "slot_f1": "Slot F1", "frame_accuracy": "Frame accuracy"}
TITLES = ANSWER_SCORES | HEADLINES


class Report:
    """Rows are referred to by their position in `gold`. Only `to_dict` imports seqeval.

    `train` is the model's training rows, or as much as is known of their labels. `notes` are the
    caller's own cautions, such as that some rows were trained on.
    """

    def __init__(
        self,
        gold: Sequence[Utterance],
        predicted: Sequence[Prediction],
        train: Sequence[Utterance] | Seen | None = None,
        *,
        pinned: Collection[int] = (),
        notes: Sequence[str] = (),
    ) -> None:
        self.gold, self.predicted = gold, predicted
        self.seen = Seen.in_rows(train) if isinstance(train, Sequence) else train
        self.pinned = sorted(pinned)
        self.notes = notes
        self._pairs = list(zip(gold, predicted, strict=True))
        self.intents_right = [intents_right(row, prediction) for row, prediction in self._pairs]
        self.frames_right = [frame_right(row, prediction) for row, prediction in self._pairs]
        self._spans = {
            index: (spans(row.slots), spans(prediction.slots))
            for index, (row, prediction) in enumerate(self._pairs)
            if row.slots is not None
        }
        self.slot_errors: dict[int, list[SlotError]] = {
            index: slot_errors(gold[index].slots or (), predicted[index].slots)
            for index, (labelled, found) in self._spans.items()
            if labelled != found
        }
        self._with_intents = [pair for pair in self._pairs if pair[0].intents is not None]

    @property
    def rows(self) -> int:
        return len(self.gold) - self.frames_right.count(None)

    @cached_property
    def headline(self) -> dict[str, Estimate | None]:
        """The scores that `HEADLINES` names, with their intervals."""
        slots = intervals.micro_f1((len(g & p), len(g), len(p)) for g, p in self._spans.values())
        return {
            "intent_accuracy": intervals.proportion(self.intents_right),
            "slot_f1": slots,
            "frame_accuracy": intervals.proportion(self.frames_right),
        }

    @cached_property
    def answers(self) -> dict[str, Estimate]:
        """The scores that `ANSWER_SCORES` names, if this is reading data."""
        return {key: intervals.mean(each) for key, each in answer_outcomes(self.gold, self.predicted).items()}

    @property
    def leading(self) -> dict[str, Estimate | None]:
        """The scores to show first, under keys of `TITLES`. Reading data is not expected to have intents."""
        return {**self.answers, **{key: e for key, e in self.headline.items() if e or not self.answers}}

    @cached_property
    def wrong(self) -> list[int]:
        """The most confident first: where the model is sure, it is often the label that is wrong."""
        rows = [index for index, right in enumerate(self.frames_right) if right is False]
        sure = {index: sureness(self.predicted[index]) or 0 for index in rows}
        return sorted(rows, key=lambda index: (self.intents_right[index] is not False, -sure[index]))

    @cached_property
    def confusions(self) -> dict[Cell, list[int]]:
        return labels.confusions(self.gold, self.predicted)

    @cached_property
    def confused(self) -> list[tuple[Cell, list[int]]]:
        """The cells off the diagonal, fullest first."""
        cells = [(cell, rows) for cell, rows in self.confusions.items() if cell[0] != cell[1]]
        return sorted(cells, key=lambda item: (-len(item[1]), item[0][0] or "", item[0][1] or ""))

    @cached_property
    def intents(self) -> list[LabelScore[str]]:
        support = Counter(name for row, _ in self._with_intents for name in row.intents or ())
        found = Counter(name for _, prediction in self._with_intents for name in prediction.intents)
        right = Counter({name: len(self.confusions.get((name, name), ())) for name in support})
        names = {name: name for name in support | found}
        return labels.label_scores(right, support, found, names, self.seen.intents if self.seen else None)

    @cached_property
    def slots(self) -> list[LabelScore[SlotKind]]:
        sides = self._spans.values()
        support = Counter(kind for labelled, _ in sides for _, _, kind in labelled)
        found = Counter(kind for _, predicted in sides for _, _, kind in predicted)
        right = Counter(kind for labelled, predicted in sides for _, _, kind in labelled & predicted)
        names = {kind: labels.kind_name(kind) for kind in support | found}
        return labels.label_scores(right, support, found, names, self.seen.slots if self.seen else None)

    @cached_property
    def faults(self) -> dict[Fault, int]:
        counts = Counter(error.fault for errors in self.slot_errors.values() for error in errors)
        return {fault: counts[fault] for fault in FAULTS}

    @property
    def unseen(self) -> dict[str, list[str]]:
        """Test labels that training never saw. The model cannot predict them, so they count as errors."""
        return {
            "intents": sorted(line.name for line in self.intents if line.trained == 0 and line.support),
            "slots": sorted(line.name for line in self.slots if line.trained == 0 and line.support),
        }

    @cached_property
    def details(self) -> dict[str, float | None]:
        """Further scores of intents. An answer is a prediction with at least one intent."""
        pairs = self._with_intents
        right = [outcome for outcome in self.intents_right if outcome is not None]
        in_scope = [bool(row.intents) for row, _ in pairs]
        answered = [bool(prediction.intents) for _, prediction in pairs]
        # A withheld answer carries the confidence of the guess that it withheld, which is not on record.
        answers = [(p.confidence, outcome) for (_, p), outcome in zip(pairs, right, strict=True) if p.intents]
        items = sum(line.support + line.predicted for line in self.intents)

        def right_among(chosen: list[bool], wanted: bool = True) -> float | None:
            return share(outcome for outcome, mark in zip(right, chosen, strict=True) if mark == wanted)

        return {
            "intent_micro_f1": 2 * sum(line.right for line in self.intents) / items if items else None,
            **{f"precision_at_{k}": value for k, value in confidence.precision_at(pairs).items()},
            "in_scope_accuracy": None if all(in_scope) else right_among(in_scope),
            "out_of_scope_recall": right_among(in_scope, False),
            "answer_precision": right_among(answered),
            "coverage": share(answered),
            "calibration_error": confidence.calibration_error(answers),
        }

    @property
    def multi_intent(self) -> bool:
        return any(len(row.intents or ()) > 1 for row in self.gold)

    @cached_property
    def cautions(self) -> list[str]:
        """When not to trust the scores, in plain words."""
        return [*self.notes, *cautions(self)]

    @cached_property
    def advice(self) -> list[Advice]:
        return advise(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            **score(self.gold, self.predicted).to_dict(),
            "rows": self.rows,
            "intervals": {key: e and [e.low, e.high] for key, e in (self.headline | self.answers).items()},
            **self.details,
            "cautions": self.cautions,
            "advice": [advice.text for advice in self.advice],
            "unseen": self.unseen,
            "intents": [line.to_dict() for line in self.intents],
            "slots": [line.to_dict() for line in self.slots],
            "confusions": [
                {"labelled": labelled, "predicted": found, "rows": len(rows)}
                for (labelled, found), rows in self.confused
            ],
            "slot_errors": self.faults,
            "pinned": [self._row_dict(index) for index in self.pinned],
            "errors": [self._row_dict(index) for index in self.wrong],
        }

    def _row_dict(self, index: int) -> dict[str, Any]:
        return {
            "right": self.frames_right[index],
            "labelled": self.gold[index].to_dict(),
            "predicted": self.predicted[index].to_dict(),
        }
