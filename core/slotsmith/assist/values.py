"""Slot values that are known already: those that were labelled, and those in word lists."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from slotsmith.text.matching import Match, ValueMatcher
from slotsmith.text.normal import normalise
from slotsmith.text.units import Span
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
    """A value is known only after the question that it was labelled under: "Oslo" answers many.

    Word lists name no question, so they serve the rows that have none.
    """

    def __init__(self, rows: Sequence[Utterance], word_lists: Sequence[WordList] = ()) -> None:
        values: defaultdict[str | None, dict[str, Value]] = defaultdict(dict)

        def count(asked: str | None, words: str, kind: SlotKind, normal: str | None) -> Value:
            value = values[asked].setdefault(normalise(words), Value())
            value.kinds[kind] += 1
            if normal:
                value.normal[kind[0]] = normal
            return value

        for words in word_lists:
            for entry in words.entries if words.label else ():
                for said in (entry.value, *entry.synonyms):
                    count(None, said, (words.label or "", None), entry.value)
        for row in rows:
            for slot in row.slots or ():
                value = count(_asked(row.question), row.text[slot.start : slot.end], slot.kind, slot.value)
                value.intents.update(row.intents or ())
        self._matchers = {asked: ValueMatcher(known.items()) for asked, known in values.items()}
        # One list for each of the rows.
        self.untagged = [self._untagged(row) for row in rows]
        for matches in self.untagged:
            for match in matches:
                match.payload.untagged += 1

    def _untagged(self, row: Utterance) -> list[Match[Value]]:
        """The known values that stand outside every slot of a row whose slots were checked."""
        if row.slots is None:
            return []
        return self._find(row.text, row.question, [(slot.start, slot.end) for slot in row.slots])

    def complete(self, found: Prediction) -> tuple[PredictedSlot, ...]:
        """A model's slots with the known values added. A value gives way to a slot that reaches beyond it."""
        text, slots = found.text, list(found.slots)
        for start, end, value in self._find(text, found.question):
            if value.reliability < 0.5:
                continue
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

    def _find(self, text: str, question: str | None, taken: Sequence[Span] = ()) -> list[Match[Value]]:
        matcher = self._matchers.get(_asked(question))
        return matcher.find(text, taken) if matcher else []


def _asked(question: str | None) -> str | None:
    return question and normalise(question)


def _covers(slot: PredictedSlot, start: int, end: int) -> bool:
    """Whether the model has its own, fairly sure, reading of just these words."""
    return (slot.start, slot.end) == (start, end) and slot.confidence >= 0.2
