"""Fitting a model's confidence on rows that it did not train on. Test rows never come here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from slotsmith.arrays import Floats, Ints, log_softmax, unit_length
from slotsmith.inference.calibration import Calibration, Territory
from slotsmith.inference.decoding import Guess, guess
from slotsmith.inference.heads import Logits
from slotsmith.inference.intent_sets import size_sums
from slotsmith.training.labels import Labels
from slotsmith.utterance import Utterance

# By default the threshold may cost this share of the right answers, where "no intent" is a label.
_GIVEN_UP = 0.01


@dataclass(frozen=True, slots=True)
class HeldOut:
    """A row with known intents, and what a model that never saw it made of it."""

    row: Utterance
    logits: Logits
    territory: Territory | None


def uncalibrated(labels: Labels) -> Calibration:
    return Calibration(1.0, 1.0, labels.size_bias.tolist())


def fit_territory(vectors: Floats, intents: Floats) -> Territory | None:
    """From [rows, width] and [rows, intents]. A row with several intents lies amid their centres."""
    placed = intents.any(axis=1)
    if placed.sum() < 2:
        return None
    points = unit_length(vectors[placed]).astype(np.float64)
    shares = intents[placed] / intents[placed].sum(axis=1, keepdims=True)
    middle = points.mean(axis=0)
    centres = middle + np.linalg.solve(
        shares.T @ shares + 1e-3 * np.eye(shares.shape[1]), shares.T @ (points - middle)
    )
    gaps = points - shares @ centres
    count, width = gaps.shape
    covariance = gaps.T @ gaps / count
    # With few rows, most directions would seem never to vary.
    floor = (np.trace(covariance) + 1e-3 * points.var(axis=0).sum() + 1e-9) / width * (0.1 + width / count)
    whitening = np.linalg.inv(np.linalg.cholesky(covariance + floor * np.eye(width))).T
    return Territory((centres @ whitening).astype(np.float32), whitening.astype(np.float32))


def calibrate(held: Sequence[HeldOut], labels: Labels, *, final: bool = True) -> Calibration:
    """Every fit leans on a prior, so that a handful of rows cannot push it far.

    A model that is not `final` goes on training, and grows surer faster than it grows right.
    """
    calibration = uncalibrated(labels)
    if not held or not labels.intents:
        return calibration
    truth = labels.intent_matrix([item.row for item in held])
    calibration = _fit_scales(calibration, held, truth)
    guesses = [guess(item.logits, calibration, item.territory) for item in held]
    right = np.array([set(g.intents) == set(np.flatnonzero(t)) for g, t in zip(guesses, truth, strict=True)])
    calibration = _fit_distances(calibration, guesses, held)

    evidence = np.array([calibration.evidence(g.probability, g.distance) for g in guesses])
    options = np.stack([np.zeros_like(evidence), evidence], axis=1)
    bias, bias_firmness = (0.0, 2.0) if final else (-0.35, 40.0)
    prior, firmness = np.array([1.0, -0.2, bias]), np.array([8.0, 8.0, bias_firmness])
    weights, _ = fit_choice(options, 0, right.astype(np.int64), prior, firmness)
    # A higher probability, or a shorter distance, never lowers confidence.
    calibration = replace(calibration, weights=(max(weights[0], 0.1), min(weights[1], 0), weights[2]))

    answered = np.array([len(g.intents) > 0 for g in guesses])
    confidences = np.array([calibration.confidence(g.probability, g.distance) for g in guesses])
    kept = np.sort(confidences[answered & right])
    # With no example of "no intent" the user has not asked for refusals, and confidence alone warns.
    refuses = 0 in labels.sizes and len(kept) > 0
    # Among few answers even the least confident one is above that share, so go part of the way to it.
    given_up = _GIVEN_UP * len(kept)
    threshold = min(float(kept[int(given_up)]) * min(given_up, 1), 0.5) if refuses else 0.0
    curve = _coverage_curve(confidences[answered], right[answered], len(held))
    return replace(calibration, default_threshold=threshold, curve=curve)


def _fit_scales(start: Calibration, held: Sequence[HeldOut], truth: Floats) -> Calibration:
    """The temperature of the intent scores, and the weight and bias of the count, by likelihood."""
    intents = np.array([item.logits.intents for item in held], np.float64)
    counts = np.array([item.logits.counts for item in held], np.float64)
    sizes = truth.sum(axis=1).astype(np.int64)
    allowed = np.asarray(start.count_bias)
    number = len(allowed)
    features = np.concatenate(
        [counts[..., None], np.broadcast_to(np.eye(number), (len(held), number, number))], 2
    )
    true_sums = (intents * truth).sum(axis=1)

    def fit(scale: float) -> tuple[float, Calibration]:
        sums = size_sums(scale * intents, number - 1)
        prior, firmness = np.array([scale, *np.zeros(number)]), np.array([8.0, *np.full(number, 0.5)])
        weights, likelihood = fit_choice(features, sums + allowed, sizes, prior, firmness)
        # That was the likelihood of the right size. This adds that of the right set among its size.
        likelihood += float((scale * true_sums - sums[np.arange(len(held)), sizes]).sum())
        fitted = Calibration(scale, weights[0], (allowed + weights[1:]).tolist())
        return likelihood - 4 * np.log(scale) ** 2, fitted

    best = 1.0
    for step in (2.0, 1.41, 1.19, 1.09):
        fits = {scale: fit(scale) for scale in (best / step, best, best * step)}
        best = max(fits, key=lambda scale: fits[scale][0])
    return fits[best][1]


def _fit_distances(
    calibration: Calibration, guesses: Sequence[Guess], held: Sequence[HeldOut]
) -> Calibration:
    pairs = zip(guesses, held, strict=True)
    distances = [best.distance for best, item in pairs if item.row.intents and best.distance is not None]
    if len(distances) < 4:
        return calibration
    low, middle, high = np.quantile(distances, [0.16, 0.5, 0.84])
    # A few rows understate the spread as often as not, and a narrow one would doubt good answers.
    spread = (high - low) / 2 * (1 + 1.5 / len(distances) ** 0.5) + 1e-3
    # Rows made from a few templates lie far closer than what people say, which would then all seem strange.
    # Natural text lies within a factor of e of the root of the width.
    nearest = 0.5 * np.log(len(held[0].logits.utterance)) - 1
    return replace(calibration, usual_distance=float(max(middle, nearest)), distance_spread=float(spread))


def _coverage_curve(confidences: Floats, right: Floats, rows: int) -> list[tuple[float, float, float]]:
    """Precision is the mean of what was seen and what the confidences promise; the first alone is noisy."""
    order = np.argsort(-confidences)
    answers = np.arange(1, len(order) + 1)
    precision = np.cumsum((right[order] + confidences[order]) / 2) / answers
    precision = np.maximum.accumulate(precision[::-1])[::-1]
    picks = np.unique(np.linspace(0, len(order) - 1, min(len(order), 200)).astype(np.int64))[::-1]
    thresholds = np.append(confidences[order][:-1], 0.0)
    return [(float(thresholds[i]), float(precision[i]), float(answers[i] / rows)) for i in picks]


def fit_choice(
    features: Floats, offsets: Floats | float, chosen: Ints, prior: Floats, firmness: Floats
) -> tuple[list[float], float]:
    """Softmax regression over [rows, options, features] with a Gaussian prior, by Newton's method.

    Returns the weights and their log posterior.
    """
    rows = np.arange(len(chosen))

    def posterior(weights: Floats) -> tuple[float, Floats]:
        logs = log_softmax(features @ weights + offsets)
        return float(logs[rows, chosen].sum() - firmness @ (weights - prior) ** 2 / 2), np.exp(logs)

    weights = prior
    value, chances = posterior(weights)
    for _ in range(30):
        centred = features - np.einsum("ro,rof->rf", chances, features)[:, None]
        gradient = centred[rows, chosen].sum(axis=0) - firmness * (weights - prior)
        flat = (centred * np.sqrt(chances)[..., None]).reshape(-1, len(prior))
        step = np.linalg.solve(flat.T @ flat + np.diag(firmness), gradient)
        if gradient @ step < 1e-3:
            break
        while (trial := posterior(weights + step))[0] < value - 1e-9:
            step /= 2
        weights, (value, chances) = weights + step, trial
    return weights.tolist(), value
