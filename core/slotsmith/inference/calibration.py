"""From a model's raw scores to the chance that it is right. `training.calibrate` fits these."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from slotsmith.arrays import Floats, Ints, unit_length
from slotsmith.errors import SettingsError


@dataclass(frozen=True)
class Territory:
    """Where the training utterances lie: a centre for each intent, and the spread around the centres."""

    centres: Floats  # [intents, width], whitened
    whitening: Floats  # [width, width]

    def distance(self, vector: Floats, intents: Ints) -> float:
        """The log of the Mahalanobis distance from where utterances with these intents lie."""
        gap = unit_length(vector) @ self.whitening - self.centres[intents].mean(axis=0)
        return 0.5 * math.log(float(gap @ gap) + 1e-9)


@dataclass(frozen=True)
class Calibration:
    intent_scale: float
    count_scale: float
    # Also rules out the set sizes that training never saw.
    count_bias: Sequence[float]
    # The middle and the spread of the distances of held-out rows.
    usual_distance: float = 0.0
    distance_spread: float = 1e9
    # Logistic weights for `evidence`.
    weights: Sequence[float] = (1.0, 0.0, 0.0)
    # (threshold, precision, coverage) on held-out rows, by rising threshold.
    curve: Sequence[Sequence[float]] = ()
    # The threshold that applies until the user asks for a precision.
    default_threshold: float = 0.0
    precision: float | None = None

    def scale(self, intents: Floats, counts: Floats) -> tuple[Floats, Floats]:
        return intents * self.intent_scale, counts * self.count_scale + np.asarray(self.count_bias)

    def strangeness(self, distance: float | None) -> float:
        """In spreads beyond the usual distance. "No intent" has no place to be far from."""
        return 0.0 if distance is None else (distance - self.usual_distance) / self.distance_spread

    def evidence(self, probability: float, distance: float | None) -> tuple[float, float, float]:
        clipped = min(max(probability, 1e-4), 1 - 1e-4)
        return math.log(clipped / (1 - clipped)), self.strangeness(distance), 1.0

    def familiarity(self, distance: float | None) -> float:
        """Near 1 over the range of held-out rows, and falling to 0 beyond it.

        Held-out rows hold no nonsense, so no fit on them can learn this.
        """
        return _sigmoid(4 * (2.5 - self.strangeness(distance)))

    def confidence(self, probability: float, distance: float | None) -> float:
        evidence = self.evidence(probability, distance)
        fitted = _sigmoid(sum(w * x for w, x in zip(self.weights, evidence, strict=True)))
        return fitted * self.familiarity(distance)

    @property
    def threshold(self) -> float:
        """Below this confidence a prediction has no intents."""
        if self.precision is None:
            return self.default_threshold
        reached = (point[0] for point in self.curve if point[1] >= self.precision)
        return max(next(reached, self.precision), self.default_threshold)

    def aiming_at(self, precision: float | None) -> "Calibration":
        if precision is not None and not 0 < precision < 1:
            raise SettingsError(f"The precision must be between 0 and 1, such as 0.95, not {precision}.")
        return replace(self, precision=precision)


def _sigmoid(value: float) -> float:
    return 0.5 + 0.5 * math.tanh(value / 2)
