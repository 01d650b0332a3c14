"""In what way a predicted slot differs from its label."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from slotsmith.evaluation.labels import kind_name
from slotsmith.evaluation.scores import spans
from slotsmith.utterance import Slot

Fault = Literal["missed", "spurious", "wrong_label", "wrong_edge"]
FAULTS: dict[Fault, str] = {
    "missed": "Missed",
    "spurious": "Spurious",
    "wrong_label": "Wrong label",
    "wrong_edge": "Wrong edge",
}


@dataclass(frozen=True, slots=True)
class SlotError:
    fault: Fault
    labelled: Slot | None
    predicted: Slot | None

    def describe(self, text: str) -> str:
        sides = [slot for slot in (self.labelled, self.predicted) if slot]
        shown = " → ".join(f"{kind_name(slot.kind)} “{text[slot.start : slot.end]}”" for slot in sides)
        return f"{FAULTS[self.fault]}: {shown}"


def slot_errors(labelled: Sequence[Slot], predicted: Sequence[Slot]) -> list[SlotError]:
    """Every slot that is not exactly right, on either side, is in one error. They come in text order.

    Overlapping slots are paired: the same span first, then the same label, then the longest overlap.
    A pair whose label and edges both differ is a wrong label.
    """
    right = spans(labelled) & spans(predicted)
    missed, spurious = (
        [slot for slot in side if (slot.start, slot.end, slot.kind) not in right]
        for side in (labelled, predicted)
    )
    errors = []
    pairs = [(gold, found) for gold in missed for found in spurious if _overlap(gold, found) > 0]
    for gold, found in sorted(pairs, key=_closeness, reverse=True):
        if gold in missed and found in spurious:
            missed.remove(gold)
            spurious.remove(found)
            errors.append(SlotError("wrong_edge" if gold.kind == found.kind else "wrong_label", gold, found))
    errors += [SlotError("missed", slot, None) for slot in missed]
    errors += [SlotError("spurious", None, slot) for slot in spurious]
    return sorted(errors, key=lambda error: min(s.start for s in (error.labelled, error.predicted) if s))


def _overlap(one: Slot, other: Slot) -> int:
    return min(one.end, other.end) - max(one.start, other.start)


def _closeness(pair: tuple[Slot, Slot]) -> tuple[bool, bool, int]:
    gold, found = pair
    return (gold.start, gold.end) == (found.start, found.end), gold.kind == found.kind, _overlap(gold, found)
