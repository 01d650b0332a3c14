"""How sure a suggestion is, fitted on rows that the model was made to forget."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from slotsmith.arrays import log_softmax
from slotsmith.assist.learner import Learner, QuickModel, cross_fit
from slotsmith.cancel import CancelToken
from slotsmith.evaluation.scores import intents_right, slots_right
from slotsmith.inference.calibration import Calibration
from slotsmith.inference.heads import Logits
from slotsmith.inference.intent_sets import IMPOSSIBLE
from slotsmith.training.calibrate import HeldOut, calibrate, fit_choice
from slotsmith.utterance import Utterance

_MOST_ROWS = 600
_SLOT_PRIOR = (-1.0, 0.0)


def slot_doubt(logits: Logits) -> float:
    """How many of the text's units are expected to get the wrong tag."""
    return float((1 - np.exp(log_softmax(logits.tags).max(axis=1))).sum())


@dataclass(frozen=True)
class Confidence:
    intents: Calibration | None = None
    # Logistic weights for `_evidence`.
    slots: Sequence[float] = _SLOT_PRIOR

    def applied_to(self, quick: QuickModel) -> QuickModel:
        if (calibration := self.intents) is None:
            return quick
        allowed = quick.decoder.calibration.count_bias
        if _sizes(calibration.count_bias) != _sizes(allowed):
            calibration = replace(calibration, count_bias=allowed)
        return replace(quick, decoder=replace(quick.decoder, calibration=calibration))

    def of_slots(self, logits: Logits) -> float:
        """The chance that all slots are right and none is missing, given that the intents are right."""
        return 0.5 + 0.5 * math.tanh(float(np.dot(self.slots, _evidence(logits))) / 2)


def fit_confidence(
    learner: Learner, quick: QuickModel, rows: Sequence[Utterance], cancel: CancelToken
) -> Confidence:
    """`quick` was fitted on `rows`. This changes `learner`."""
    labels = quick.labels
    held, evidence, right = [], [], []
    for row, model in cross_fit(learner, rows, rows[:: len(rows) // _MOST_ROWS + 1], 4, cancel):
        logits, known = model.logits(row.key), model.labels.intents
        # A fold that holds all of an intent's rows says nothing about the model that has them.
        comparable = len(logits.counts) == len(labels.size_bias) and set(row.intents or ()) <= known.keys()
        if row.intents is not None and known and comparable:
            scores = np.full(len(labels.intents), logits.intents.min())
            scores[[labels.intents[name] for name in known]] = logits.intents
            held.append(HeldOut(row, replace(logits, intents=scores), None))
        if row.slots is not None and model.labels.kinds:
            found = model.decoder.decode(row.text, logits, row.question)
            if intents_right(row, found) is not False:
                evidence.append(_evidence(logits))
                right.append(int(bool(slots_right(row, found))))
    weights: Sequence[float] = _SLOT_PRIOR
    if evidence:
        options = np.stack([np.zeros_like(evidence), np.array(evidence)], axis=1)
        weights, _ = fit_choice(options, 0, np.array(right), np.array(_SLOT_PRIOR), np.array([4.0, 1.0]))
    # A suggestion is the best guess however unsure, so there is no threshold.
    return Confidence(replace(calibrate(held, labels), default_threshold=0.0), weights)


def _evidence(logits: Logits) -> tuple[float, float]:
    return math.log(slot_doubt(logits) + 0.02), 1.0


def _sizes(count_bias: Sequence[float]) -> list[bool]:
    return [bias > IMPOSSIBLE / 2 for bias in count_bias]
