"""The best legal BIO sequence, and how likely its slots are."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from slotsmith.arrays import Floats, log_softmax
from slotsmith.text.tags import runs

# A text with more slots than this is a document, where kinds repeat anyway.
_MOST_SLOTS = 12


def viterbi(scores: Floats) -> list[int]:
    """[units, tags] -> a tag a unit, where I only follows a B or an I of its own kind."""
    greedy: list[int] = scores.argmax(axis=1).tolist()
    pairs = pairwise([0, *greedy])
    if all(tag == 0 or tag % 2 or before in (tag - 1, tag) for before, tag in pairs):
        return greedy
    best = scores.astype(np.float64)
    best[0, 2::2] = -np.inf
    for before, row in pairwise(best):
        inside = row[2::2] + np.maximum(before[1::2], before[2::2])
        row += before.max()
        row[2::2] = inside
    path = [int(best[-1].argmax())]
    for row in best[-2::-1]:
        tag = path[-1]
        path.append(int(row.argmax()) if tag == 0 or tag % 2 else tag - int(row[tag - 1] >= row[tag]))
    return path[::-1]


def best_tags(scores: Floats, repeats: Floats, requests: int) -> list[int]:
    """`viterbi`, where a kind that occurs more than once a request scores `repeats[kind]` each further time.

    That cost is not local, so this mends one repeat at a time for as long as the total rises.
    """

    def total(tags: list[int]) -> float:
        kinds = Counter(kind for _, _, kind in runs(tags))
        cost = sum(repeats[kind] * max(count - requests, 0) for kind, count in kinds.items())
        return float(scores[np.arange(len(tags)), tags].sum() + cost)

    tags, allowed = viterbi(scores), scores
    while trials := [(viterbi(fewer), fewer) for fewer in _without_a_repeat(allowed, tags, requests)]:
        mended, allowed = max(trials, key=lambda trial: total(trial[0]))
        if total(mended) <= total(tags):
            break
        tags = mended
    return tags


def _without_a_repeat(scores: Floats, tags: list[int], requests: int) -> Iterator[Floats]:
    """Scores that rule out one of the repeated slots, or make it join the one before."""
    slots = list(runs(tags))
    counts = Counter(kind for _, _, kind in slots)
    previous: dict[int, int] = {}
    for first, after, kind in slots if len(slots) <= _MOST_SLOTS else ():
        if counts[kind] > requests:
            dropped = scores.copy()
            dropped[first:after, 2 * kind + 1 : 2 * kind + 3] = -np.inf
            yield dropped
            if kind in previous:
                joined = scores.copy()
                joined[previous[kind] : after, 2 * kind + 1] = -np.inf
                yield joined
        previous[kind] = after


def slot_chances(scores: Floats, tags: list[int]) -> list[float]:
    """For each slot in `tags`, the share of all legal sequences' probability that has exactly that slot.

    A unit's own softmax would not do: training never lowers the score of a tag where it is illegal.
    """
    slots = list(runs(tags))
    if not slots:
        return []
    logs = log_softmax(scores.astype(np.float64))
    chances = np.exp(logs) + 1e-300
    begins, insides = chances[:, 1::2], chances[:, 2::2]
    free = (chances[:, 0] + begins.sum(axis=1)).tolist()  # O and B may follow anything
    # The log mass of all legal starts up to each unit, and of all legal ends from it that open with O or B.
    starts, ends = [0.0], [0.0]
    opened = continuing = np.zeros(begins.shape[1])
    for unit in range(len(tags)):
        mass = free[unit] + opened @ insides[unit]
        opened = (begins[unit] + opened * insides[unit]) / mass
        starts.append(starts[-1] + math.log(mass))
        mass = free[~unit] + continuing @ begins[~unit]
        continuing = insides[~unit] * (1 + continuing) / mass
        ends.append(ends[-1] + math.log(mass))
    own = logs[np.arange(len(tags)), tags].tolist()
    return [
        math.exp(min(starts[first] + sum(own[first:after]) + ends[len(tags) - after] - starts[-1], 0))
        for first, after, _ in slots
    ]
