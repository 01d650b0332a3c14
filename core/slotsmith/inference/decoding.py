"""From scores to a prediction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from slotsmith.arrays import Floats, Ints
from slotsmith.inference.calibration import Calibration, Territory
from slotsmith.inference.heads import Logits
from slotsmith.inference.intent_sets import likeliest
from slotsmith.inference.one_span import OneSpan
from slotsmith.inference.viterbi import best_tags, slot_chances
from slotsmith.text.normal import normalise
from slotsmith.text.tags import runs
from slotsmith.utterance import PredictedSlot, Prediction, SlotKind
from slotsmith.wordlist import WordList

TOP_INTENTS = 5


@dataclass(frozen=True, slots=True)
class Guess:
    """The likeliest set of intents, before any threshold."""

    intents: Ints
    probability: float
    chances: Floats
    distance: float | None


def guess(logits: Logits, calibration: Calibration, territory: Territory | None) -> Guess:
    chosen, probability, chances = likeliest(*calibration.scale(logits.intents, logits.counts))
    distance = territory.distance(logits.utterance, chosen) if territory and len(chosen) else None
    return Guess(chosen, probability, chances, distance)


@dataclass(frozen=True)
class Decoder:
    intents: Sequence[str]
    slot_kinds: Sequence[SlotKind]
    # [intents + 1, slot kinds]: 0 where the two occur together in training, and below 0 where they never do.
    # The last row is the log chance that a kind occurs again in one request.
    leaning: Floats
    calibration: Calibration
    territory: Territory | None = None
    word_lists: Sequence[WordList] = ()
    reads_questions: bool = False
    one_span: OneSpan | None = None

    def decode(self, text: str, logits: Logits, question: str | None = None) -> Prediction:
        best = guess(logits, self.calibration, self.territory)
        confidence = self.calibration.confidence(best.probability, best.distance)
        answered = best.intents if confidence >= self.calibration.threshold else ()
        chances = best.chances * self.calibration.familiarity(best.distance)
        top = np.argsort(-logits.intents)[: max(TOP_INTENTS, len(best.intents))]
        return Prediction(
            text,
            tuple(self.intents[index] for index in answered),
            self._slots(text, logits, best.intents),
            round(confidence, 6),
            {self.intents[index]: round(float(chances[index]), 6) for index in top},
            question,
        )

    def _slots(self, text: str, logits: Logits, intents: Ints) -> tuple[PredictedSlot, ...]:
        if not self.slot_kinds or not logits.units:
            return ()
        scores = logits.tags.copy()
        if len(intents):
            scores[:, 1:] += np.repeat(self.leaning[intents].max(axis=0), 2)
        slots = []
        for first, after, kind, chance in self._spans(scores, max(len(intents), 1)):
            start, end = logits.units[first][0], logits.units[after - 1][1]
            label, role = self.slot_kinds[kind]
            words = text[start:end]
            value = self._value(label, words)
            slots.append(
                PredictedSlot(start, end, label, value, role, text=words, confidence=round(chance, 6))
            )
        return tuple(slots)

    def _spans(self, scores: Floats, requests: int) -> list[tuple[int, int, int, float]]:
        if self.one_span:
            return self.one_span.best(scores)
        tags = best_tags(scores, self.leaning[-1], requests)
        return [(*run, chance) for run, chance in zip(runs(tags), slot_chances(scores, tags), strict=True)]

    def _value(self, label: str, words: str) -> str:
        if not self._synonyms:
            return words
        said = normalise(words)
        return self._synonyms.get((label, said)) or self._synonyms.get((None, said)) or words

    @cached_property
    def _synonyms(self) -> Mapping[tuple[str | None, str], str]:
        return {
            (words.label, normalise(said)): entry.value
            for words in self.word_lists
            for entry in words.entries
            for said in (entry.value, *entry.synonyms)
        }
