"""Slot values that are known already: those that were labelled, and those in word lists."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from slotsmith.text.matching import Match, ValueMatcher
from slotsmith.text.normal import normalise
from slotsmith.utterance import PredictedSlot, Prediction, SlotKind, Utterance
from slotsmith.wordlist import WordList


@dataclass(slots=True)
class Value:
    """How often it was tagged as each kind, and how often it stood untagged in a row with checked slots."""

    kinds: Counter[SlotKind] = field(default_factory=Counter)
    untagged: int = 0
    # Those of the rows in which it was tagged.
    intents: set[str] = field(default_factory=set)
    # Its normal form under each label that gives it one.
    normal: dict[str, str] = field(default_factory=dict)

    @property
    def reliability(self) -> float:
        """The chance that it is a slot where it stands next."""
        return (self.kinds.total() + 0.5) / (self.kinds.total() + self.untagged + 1)


class KnownValues:
    def __init__(self, rows: Sequence[Utterance], word_lists: Sequence[WordList] = ()) -> None:
        values: dict[str, Value] = {}

        def count(words: str, kind: SlotKind, normal: str | None, intents: Sequence[str] = ()) -> None:
            value = values.setdefault(normalise(words), Value())
            value.kinds[kind] += 1
            value.intents.update(intents)
            if normal:
                value.normal[kind[0]] = normal

        for words in word_lists:
            for entry in words.entries if words.label else ():
                for said in (entry.value, *entry.synonyms):
                    count(said, (words.label or "", None), entry.value)
        for row in rows:
            for slot in row.slots or ():
                count(row.text[slot.start : slot.end], slot.kind, slot.value, row.intents or ())
        self._matcher = ValueMatcher(values.items())
        for row in rows if values else ():
            for match in self.untagged(row):
                match.payload.untagged += 1

    def untagged(self, row: Utterance) -> list[Match[Value]]:
        """The known values that stand outside every slot of a row whose slots were checked."""
        if row.slots is None:
            return []
        return self._matcher.find(row.text, [(slot.start, slot.end) for slot in row.slots])

    def complete(self, found: Prediction) -> tuple[PredictedSlot, ...]:
        """A model's slots with the known values added. A value gives way to a slot that reaches beyond it."""
        text, slots = found.text, list(found.slots)
        for start, end, value in self._reliable(text):
            touching = [slot for slot in slots if slot.start < end and start < slot.end]
            if any(slot.start < start or end < slot.end for slot in touching):
                continue
            # The same words may be one thing or another, which the model tells from their context.
            labels = {label for label, _ in value.kinds}
            seen = next((slot for slot in touching if slot.label in labels), None)
            foreign = value.intents and value.intents.isdisjoint(found.intents)
            if not seen and foreign and any(_covers(slot, start, end) for slot in touching):
                continue
            label, role = seen.kind if seen else value.kinds.most_common(1)[0][0]
            words = text[start:end]
            agreed = seen.confidence if seen and (seen.start, seen.end) == (start, end) else 0.0
            confidence = round(max(agreed, value.reliability if seen else value.reliability * 0.7), 6)
            normal = value.normal.get(label, seen.value if seen and agreed else words)
            slots = [slot for slot in slots if slot not in touching]
            slots.append(PredictedSlot(start, end, label, normal, role, text=words, confidence=confidence))
        return tuple(sorted(slots, key=lambda slot: slot.start))

    def _reliable(self, text: str) -> Iterator[Match[Value]]:
        return (match for match in self._matcher.find(text) if match.payload.reliability >= 0.5)


def _covers(slot: PredictedSlot, start: int, end: int) -> bool:
    """Whether the model has its own, fairly sure, reading of just these words."""
    return (slot.start, slot.end) == (start, end) and slot.confidence >= 0.2
