"""Suggestions: the quick model, known values, and a trained model once it has proved better."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from slotsmith.assist.learner import Encoder, Learner, QuickModel, cross_fit
from slotsmith.assist.values import KnownValues
from slotsmith.cancel import CancelToken
from slotsmith.evaluation.scores import intents_right, slots_right
from slotsmith.inference.calibration import Calibration
from slotsmith.inference.model import Model
from slotsmith.training.calibrate import HeldOut, calibrate
from slotsmith.utterance import Prediction, Utterance
from slotsmith.wordlist import WordList

FIRST_LABELS = 3
# A trained model is judged on between this many and that many labels that it has not seen.
FEWEST_UNSEEN, _MOST_UNSEEN = 20, 200
_CALIBRATION_ROWS = 600
# Calibrating and judging take a few fits each, so they wait until there are this many times the rows.
_GROWTH = 1.25


@dataclass(frozen=True, slots=True)
class Suggestion:
    prediction: Prediction
    # False for a part that no label has taught yet. An empty answer there does not mean "there are none".
    has_intents: bool
    has_slots: bool

    @property
    def labels(self) -> Utterance:
        """In the form of a row, where a part that is not suggested is None."""
        found = self.prediction
        return Utterance(
            found.text, found.intents if self.has_intents else None, found.slots if self.has_slots else None
        )

    @property
    def confidence(self) -> float:
        """That of its least sure part."""
        parts = [slot.confidence for slot in self.prediction.slots]
        return min([self.prediction.confidence, *parts] if self.has_intents else parts or [0.0])

    def for_row(self, row: Utterance) -> "Suggestion":
        """Without the parts that the row has labels for."""
        has_slots = self.has_slots and row.slots is None
        prediction = self.prediction if has_slots else replace(self.prediction, slots=())
        return Suggestion(prediction, self.has_intents and row.intents is None, has_slots)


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

    def suggest(self, text: str) -> Suggestion:
        found = Prediction(text, (), (), 0.0, {})
        has_intents = has_slots = False
        if quick := self.quick:
            found = quick.predict(text)
            found = replace(found, confidence=round(found.confidence * self.coverage, 6))
            has_intents, has_slots = bool(quick.labels.intents), bool(quick.labels.kinds)
            if self.rival:
                found = _merged(found, quick, self.rival)
        found = replace(found, slots=self.values.complete(text, found.slots))
        return Suggestion(found, has_intents, has_slots or bool(found.slots))


def _merged(own: Prediction, quick: QuickModel, rival: Rival) -> Prediction:
    """The trained model gives way wherever a label has been added, renamed or deleted since it trained."""
    model = rival.model
    other = model.predict(own.text)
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
        self._calibration: Calibration | None = None
        self._calibrated_on = 0
        self._judged: tuple[Model | None, int] = (None, 0)

    def learn(
        self, rows: Sequence[Utterance], word_lists: Sequence[WordList], cancel: CancelToken
    ) -> Proposer:
        quick = None
        if len(rows) >= FIRST_LABELS:
            quick = self.learner.fit(rows, cancel)
            quick = self._calibrated(replace(quick, decoder=replace(quick.decoder, word_lists=word_lists)))
        # Good and Turing: a new intent is about as likely as one that has been seen just once.
        uses = Counter(intent for row in rows for intent in row.intents or ())
        coverage = 1 - (sum(count == 1 for count in uses.values()) + 1) / (uses.total() + 2)
        self.proposer = Proposer(KnownValues(rows, word_lists), rows, quick, self.proposer.rival, coverage)
        return self.proposer

    def calibrate(self, cancel: CancelToken) -> Proposer:
        """Fit the confidence by cross-fitting, if the labels have changed enough since the last time."""
        quick = self.proposer.quick
        rows = [Utterance(row.text, row.intents) for row in self.proposer.rows if row.intents is not None]
        if quick is None or len(quick.labels.intents) < 2 or not _differs(len(rows), self._calibrated_on):
            return self.proposer
        judged = rows[:: len(rows) // _CALIBRATION_ROWS + 1]
        held = [
            HeldOut(row, model.logits(row.text), None)
            for row, model in cross_fit(self.learner.fork(), rows, judged, 4, cancel)
            # Scores line up only where the fold left every intent an example.
            if model.labels.intents == quick.labels.intents and model.labels.sizes == quick.labels.sizes
        ]
        # A suggestion is the best guess however unsure, so there is no threshold.
        self._calibration = replace(calibrate(held, quick.labels), default_threshold=0.0)
        self._calibrated_on = len(rows)
        self.proposer = replace(self.proposer, quick=self._calibrated(quick))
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
                own, other = quick.predict(row.text), model.predict(row.text)
                intents += bool(intents_right(row, other)) - bool(intents_right(row, own))
                slots += bool(slots_right(row, other)) - bool(slots_right(row, own))
            # One row's lead is luck.
            if intents > 1 or slots > 1:
                rival = Rival(model, intents > 1, slots > 1)
        self._judged = model, len(unseen) if len(unseen) >= FEWEST_UNSEEN else 0
        self.proposer = replace(self.proposer, rival=rival)
        return self.proposer

    def _calibrated(self, quick: QuickModel) -> QuickModel:
        if (calibration := self._calibration) is None:
            return quick
        allowed = quick.decoder.calibration.count_bias
        if [bias > -1e6 for bias in calibration.count_bias] != [bias > -1e6 for bias in allowed]:
            calibration = replace(calibration, count_bias=allowed)
        return replace(quick, decoder=replace(quick.decoder, calibration=calibration))


def _differs(now: int, before: int) -> bool:
    return max(now, before) > _GROWTH * min(now, before)
