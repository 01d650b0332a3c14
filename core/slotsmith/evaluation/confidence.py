"""Scores of a model's confidence and of its ranking of intents."""

from collections.abc import Sequence
from statistics import fmean

from slotsmith.utterance import Prediction, Utterance

BINS = 10
RANKS = (1, 3, 5)


def calibration_error(answers: Sequence[tuple[float, bool]]) -> float | None:
    """The gap between confidence and accuracy, in ten bins of equal width, weighted by their rows."""
    if not answers:
        return None
    gaps = [0.0] * BINS
    for stated, right in answers:
        gaps[min(int(stated * BINS), BINS - 1)] += stated - right
    return sum(map(abs, gaps)) / len(answers)


def precision_at(pairs: Sequence[tuple[Utterance, Prediction]]) -> dict[int, float | None]:
    """For each k, the share of the k likeliest intents that are labelled, over the rows that have any."""
    hits = []
    for row, prediction in pairs:
        if row.intents:
            scores = prediction.intent_scores
            ranked = sorted(scores, key=scores.__getitem__, reverse=True)
            hits.append([name in row.intents for name in ranked[: max(RANKS)]])
    return {k: fmean(sum(row[:k]) / k for row in hits) if hits else None for k in RANKS}
