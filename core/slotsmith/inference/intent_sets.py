"""Probabilities of sets of intents.

A set's score is the sum of its intents' scores plus the score of its size, and its probability is the
softmax of that over all sets. So the likeliest set of a given size is the top intents, and one model
covers "no intent", one intent, and combinations that training never saw. The sum over all sets of one
size is an elementary symmetric polynomial, which takes one cumulative pass for each size.
"""

import numpy as np

from slotsmith.arrays import Floats, Ints

# Stands for log 0, and stays finite when added to itself.
IMPOSSIBLE = -1e9


def _prefix_sums(scores: Floats, most: int) -> Floats:
    """[..., n] -> [most + 1, ..., n + 1]: at [k, ..., i], the log sum over k-sets of the first i intents."""
    sums = np.full((most + 1, *scores.shape[:-1], scores.shape[-1] + 1), IMPOSSIBLE)
    sums[0] = 0
    for size in range(1, most + 1):
        np.logaddexp.accumulate(sums[size - 1, ..., :-1] + scores, axis=-1, out=sums[size, ..., 1:])
    return sums


def size_sums(scores: Floats, most: int) -> Floats:
    """[..., n] -> [..., most + 1]: for each size, the log of the sum over all sets of that size."""
    return np.moveaxis(_prefix_sums(scores, most)[..., -1], 0, -1)


def likeliest(scores: Floats, counts: Floats) -> tuple[Ints, float, Floats]:
    """The likeliest set (best intent first), its probability, and each intent's chance of being in it."""
    most = len(counts) - 1
    top = np.argsort(-scores)[:most]
    totals = np.concatenate([[0], np.cumsum(scores[top], dtype=np.float64)]) + counts
    size = int(totals.argmax())
    before, after = _prefix_sums(np.stack([scores, scores[::-1]]), most).swapaxes(0, 1)
    everything = np.logaddexp.reduce(before[:, -1] + counts)
    before, after = before[:, :-1], after[:, -2::-1]  # [size, intent]: sets on either side of each intent
    chances = np.zeros(len(scores))
    for left in range(most):
        rest = after[: most - left] + counts[left + 1 :, None]
        chances += np.exp(before[left] + scores + rest - everything).sum(axis=0)
    return top[:size], min(float(np.exp(totals[size] - everything)), 1.0), np.minimum(chances, 1)
