"""How far a score could move with another sample of test rows. Intervals are 95%."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from slotsmith.evaluation.scores import percent

Z = 1.959964


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    rows: int

    @property
    def interval(self) -> str:
        return f"{percent(self.low)} – {percent(self.high)}"


def wilson(right: float, total: float) -> tuple[float, float]:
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


def mean(scores: Sequence[float]) -> Estimate:
    """Of scores from 0 to 1. They vary less than a proportion does, so its interval is safe."""
    return Estimate(sum(scores) / len(scores), *wilson(sum(scores), len(scores)), len(scores))


def micro_f1(tallies: Iterable[tuple[int, int, int]]) -> Estimate | None:
    """F1 from each row's numbers of right, labelled and predicted items."""
    # F1 = 2J / (1 + J), where J is a proportion: the right items among all that either side has.
    rows = [(right, gold + found - right) for right, gold, found in tallies]
    right, items = sum(row[0] for row in rows), sum(row[1] for row in rows)
    if not items:
        return None
    overlap = right / items
    # Items in one utterance fail together, so they are worth fewer independent ones. The variance of J
    # between rows says how many; when all are right or all wrong, it is taken to be one a row.
    variance = sum((hits - overlap * size) ** 2 for hits, size in rows) / items**2
    worth = overlap * (1 - overlap) / variance if variance > 1e-15 else sum(size > 0 for _, size in rows)
    worth = min(worth, items)
    value, low, high = (2 * j / (1 + j) for j in (overlap, *wilson(overlap * worth, worth)))
    return Estimate(value, low, high, len(rows))
