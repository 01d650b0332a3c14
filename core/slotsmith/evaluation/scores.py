"""The three headline scores. A label that nobody has given (`None`) counts for nothing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from slotsmith.evaluation.answers import answer_outcomes
from slotsmith.utterance import Prediction, Slot, SlotKind, Utterance


@dataclass(frozen=True)
class Scores:
    """Fractions. A score is None where there was nothing to measure it on."""

    intent_accuracy: float | None
    slot_f1: float | None
    frame_accuracy: float | None
    # Those of `ANSWER_SCORES`, for reading data only.
    answers: Mapping[str, float] = field(default_factory=dict)

    def to_dict(self) -> dict[str, float | None]:
        return {
            "intent_accuracy": self.intent_accuracy,
            "slot_f1": self.slot_f1,
            "frame_accuracy": self.frame_accuracy,
            **self.answers,
        }


def score(gold: Sequence[Utterance], predicted: Sequence[Prediction]) -> Scores:
    pairs = list(zip(gold, predicted, strict=True))
    return Scores(
        share(intents_right(row, prediction) for row, prediction in pairs),
        _slot_f1([(row.slots, prediction.slots) for row, prediction in pairs if row.slots is not None]),
        share(frame_right(row, prediction) for row, prediction in pairs),
        {key: fmean(outcomes) for key, outcomes in answer_outcomes(gold, predicted).items()},
    )


def intents_right(gold: Utterance, predicted: Prediction) -> bool | None:
    """Whether the whole set is right; None if the row's intents are not labelled."""
    return None if gold.intents is None else set(gold.intents) == set(predicted.intents)


def slots_right(gold: Utterance, predicted: Prediction) -> bool | None:
    """Whether every span, label and role is right; None if the row's slots are not labelled."""
    return None if gold.slots is None else spans(gold.slots) == spans(predicted.slots)


def frame_right(gold: Utterance, predicted: Prediction) -> bool | None:
    """Whether all that is labelled on the row is right; None if nothing is."""
    if not gold.labelled:
        return None
    return intents_right(gold, predicted) is not False and slots_right(gold, predicted) is not False


def spans(slots: Iterable[Slot]) -> set[tuple[int, int, SlotKind]]:
    """What must match for a slot to be right. Its normalised value need not."""
    return {(slot.start, slot.end, slot.kind) for slot in slots}


def sureness(predicted: Prediction) -> float | None:
    """A model that knows no intents is as sure as it is of its weakest slot."""
    if predicted.intent_scores or predicted.intents:
        return predicted.confidence
    return min((slot.confidence for slot in predicted.slots), default=None)


def share(outcomes: Iterable[bool | None]) -> float | None:
    known = [outcome for outcome in outcomes if outcome is not None]
    return fmean(known) if known else None


def percent(fraction: float | None) -> str:
    return "n/a" if fraction is None else f"{fraction:.1%}"


def _slot_f1(pairs: Sequence[tuple[Sequence[Slot], Sequence[Slot]]]) -> float | None:
    # seqeval trims hyphens from names and reserves some, so it gets generated ones.
    names: dict[SlotKind, str] = {}
    true_tags, predicted_tags = [], []
    for gold, predicted in pairs:
        # One tag for each piece between span edges scores the same as one for each character.
        edges = sorted({edge for slot in (*gold, *predicted) for edge in (slot.start, slot.end)})
        if edges:
            true_tags.append(_tags(gold, edges, names))
            predicted_tags.append(_tags(predicted, edges, names))
    if not true_tags:
        return None

    from seqeval.metrics import f1_score
    from seqeval.scheme import IOB2

    return float(f1_score(true_tags, predicted_tags, mode="strict", scheme=IOB2, zero_division=0))


def _tags(slots: Sequence[Slot], edges: list[int], names: dict[SlotKind, str]) -> list[str]:
    tags = ["O"] * (len(edges) - 1)
    for slot in slots:
        name = names.setdefault(slot.kind, f"s{len(names)}")
        first, last = edges.index(slot.start), edges.index(slot.end)
        tags[first:last] = [f"B-{name}"] + [f"I-{name}"] * (last - first - 1)
    return tags
