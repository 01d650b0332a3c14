"""Suggestions: the quick model, known values, and a trained model once it has proved better."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from slotsmith.assist.confidence import Confidence, fit_confidence
from slotsmith.assist.learner import Encoder, Learner, QuickModel, cross_fit
from slotsmith.assist.values import KnownValues
from slotsmith.cancel import CancelToken
from slotsmith.evaluation.scores import intents_right, slots_right, spans
from slotsmith.inference.model import Model
from slotsmith.utterance import Prediction, Utterance
from slotsmith.wordlist import WordList

FIRST_LABELS = 3
# A trained model is judged on between this many and that many labels that it has not seen.
FEWEST_UNSEEN, _MOST_UNSEEN = 20, 200
# Calibrating and judging take a few fits each, so they wait until there are this many times the rows.
_GROWTH = 1.25


@dataclass(frozen=True, slots=True)
class Suggestion:
    prediction: Prediction
    # False for a part that no label has taught yet. An empty answer there does not mean "there are none".
    has_intents: bool
    has_slots: bool
    slot_confidence: float

    @property
    def labels(self) -> Utterance:
        """In the form of a row, where a part that is not suggested is None."""
        found = self.prediction
        return Utterance(
            found.text,
            found.intents if self.has_intents else None,
            found.slots if self.has_slots else None,
            question=found.question,
        )

    @property
    def confidence(self) -> float:
        """The chance that it can be accepted as it is."""
        return (self.prediction.confidence if self.has_intents else 1) * (
            self.slot_confidence if self.has_slots else 1
        )

    def for_row(self, row: Utterance) -> "Suggestion":
        """Without the parts that the row has labels for."""
        return replace(
            self,
            has_intents=self.has_intents and row.intents is None,
            has_slots=self.has_slots and row.slots is None,
        )


@dataclass(frozen=True)
class Rival:
    """A trained model, and the parts at which it beat the quick one."""

    model: Model
    intents: bool
    slots: bool


@dataclass(frozen=True)
class Proposer:
    """What has been learnt so far. It never changes, so any thread may ask it."""

    values: KnownValues
    rows: Sequence[Utterance]
    quick: QuickModel | None = None
    rival: Rival | None = None
    # The chance that a text's intent is one of those labelled so far.
    coverage: float = 1.0
    confidence: Confidence = field(default_factory=Confidence)

    def suggest(self, text: str, question: str | None = None) -> Suggestion:
        found = Prediction(text, (), (), 0.0, {}, question=question)
        has_intents = has_slots = False
        # With no model of slots there are only word lists, which say nothing of the other words.
        slot_confidence = 0.5
        if (quick := self.quick) and quick.understands(question):
            logits = quick.logits((text, question))
            found = quick.decoder.decode(text, logits, question)
            found = replace(found, confidence=round(found.confidence * self.coverage, 6))
            has_intents, has_slots = bool(quick.labels.intents), bool(quick.labels.kinds)
            if has_slots:
                slot_confidence = self.confidence.of_slots(logits)
            if self.rival and (question is None or self.rival.model.reads_questions):
                found = _merged(found, quick, self.rival)
        slots = self.values.complete(found)
        if spans(slots) != spans(found.slots):
            # The model and the known values disagree, so one of them is wrong.
            slot_confidence = min(slot_confidence, 0.5)
        return Suggestion(replace(found, slots=slots), has_intents, has_slots or bool(slots), slot_confidence)


def _merged(own: Prediction, quick: QuickModel, rival: Rival) -> Prediction:
    """The trained model gives way wherever a label has been added, renamed or deleted since it trained."""
    model = rival.model
    other = model.predict(own.text, own.question)
    intents = set(model.intents).intersection(quick.labels.intents)
    if rival.intents and other.intents and intents >= {*own.intents, *other.intents}:
        own = replace(other, slots=own.slots)
    kinds = set(model.slot_kinds).intersection(quick.labels.kinds)
    if rival.slots and all(slot.kind in kinds for slot in (*own.slots, *other.slots)):
        own = replace(own, slots=other.slots)
    return own


class Suggester:
    """For one thread at a time. Give it training rows only: what it proposes may become training data."""

    def __init__(self, encoder: Encoder) -> None:
        self.learner = Learner(encoder)
        self.proposer = Proposer(KnownValues(()), ())
        self._calibrated_on = 0
        self._judged: tuple[Model | None, int] = (None, 0)

    def learn(
        self, rows: Sequence[Utterance], word_lists: Sequence[WordList], cancel: CancelToken
    ) -> Proposer:
        quick = None
        if len(rows) >= FIRST_LABELS:
            quick = self.learner.fit(rows, cancel)
            quick = replace(quick, decoder=replace(quick.decoder, word_lists=word_lists))
            quick = self.proposer.confidence.applied_to(quick)
        # Good and Turing: a new intent is about as likely as one that has been seen just once.
        uses = Counter(intent for row in rows for intent in row.intents or ())
        coverage = 1 - (sum(count == 1 for count in uses.values()) + 1) / (uses.total() + 2)
        values = KnownValues(rows, word_lists)
        self.proposer = replace(self.proposer, values=values, rows=rows, quick=quick, coverage=coverage)
        return self.proposer

    def calibrate(self, cancel: CancelToken) -> Proposer:
        """Fit the confidence by cross-fitting, if the labels have changed enough since the last time."""
        quick, rows = self.proposer.quick, self.proposer.rows
        if quick and _differs(len(rows), self._calibrated_on):
            fitted = fit_confidence(self.learner.fork(), quick, rows, cancel)
            self._calibrated_on = len(rows)
            self.proposer = replace(self.proposer, quick=fitted.applied_to(quick), confidence=fitted)
        return self.proposer

    def judge(self, model: Model | None, unseen: Sequence[Utterance], cancel: CancelToken) -> Proposer:
        """Let `model` take part if it does better on `unseen`: those of the rows that it did not train on."""
        if model is self._judged[0] and not _differs(len(unseen), self._judged[1]):
            return self.proposer
        rival = None
        if model and self.proposer.quick and len(unseen) >= FEWEST_UNSEEN:
            intents = slots = 0
            rows = self.proposer.rows
            for row, quick in cross_fit(self.learner.fork(), rows, unseen[-_MOST_UNSEEN:], 4, cancel):
                own, other = quick.predict(*row.key), model.predict(*row.key)
                intents += bool(intents_right(row, other)) - bool(intents_right(row, own))
                slots += bool(slots_right(row, other)) - bool(slots_right(row, own))
            # One row's lead is luck.
            if intents > 1 or slots > 1:
                rival = Rival(model, intents > 1, slots > 1)
        self._judged = model, len(unseen) if len(unseen) >= FEWEST_UNSEEN else 0
        self.proposer = replace(self.proposer, rival=rival)
        return self.proposer


def _differs(now: int, before: int) -> bool:
    return max(now, before) > _GROWTH * min(now, before)
