"""How far a score could move with another sample of test rows. Intervals are 95%."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from slotsmith.evaluation.scores import percent

Z = 1.959964
RESAMPLES = 2000


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    rows: int

    @property
    def interval(self) -> str:
        return f"{percent(self.low)} – {percent(self.high)}"


def wilson(right: int, total: int) -> tuple[float, float]:
    """Unlike the normal approximation, this stays honest with few rows and near 0 or 1."""
    centre = right + Z**2 / 2
    spread = Z * math.sqrt(right * (total - right) / total + Z**2 / 4)
    low, high = (centre - spread) / (total + Z**2), (centre + spread) / (total + Z**2)
    return low if right else 0.0, high if right < total else 1.0


def proportion(outcomes: Iterable[bool | None]) -> Estimate | None:
    """The share of true outcomes, leaving out unknown ones."""
    counts = Counter(outcomes)
    total = counts[True] + counts[False]
    return Estimate(counts[True] / total, *wilson(counts[True], total), total) if total else None


def micro_f1(tallies: Iterable[tuple[int, int, int]]) -> Estimate | None:
    """F1 from each row's numbers of right, labelled and predicted items."""
    alike = Counter(tallies)
    rows = alike.total()
    # [kinds of row, (twice right, labelled + predicted)], whose column sums divide to F1
    terms = np.array([(2 * right, gold + found) for right, gold, found in alike]).reshape(-1, 2)
    weights = np.array(list(alike.values()))
    top, bottom = (int(total) for total in weights @ terms)
    if not bottom:
        return None
    # Items in one utterance fail together, so whole rows are resampled.
    sums = np.random.default_rng(0).multinomial(rows, weights / rows, RESAMPLES) @ terms
    sums = sums[sums[:, 1] > 0]
    low, high = np.quantile(sums[:, 0] / sums[:, 1], [0.025, 0.975])
    # Resampling a few perfect rows gives no spread at all. F1 = 2J / (1 + J), where the overlap J
    # is a proportion, so Wilson's interval on J sets the least width.
    floor, ceiling = (2 * j / (1 + j) for j in wilson(top // 2, bottom - top // 2))
    return Estimate(top / bottom, min(float(low), floor), max(float(high), ceiling), rows)
