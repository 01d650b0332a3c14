"""The best legal BIO sequence."""

import numpy as np

from slotsmith.arrays import Floats


def viterbi(scores: Floats) -> list[int]:
    """[units, tags] -> a tag a unit, where I only follows a B or an I of its own kind."""
    greedy: list[int] = scores.argmax(axis=1).tolist()
    pairs = zip([0, *greedy], greedy, strict=False)
    if all(tag == 0 or tag % 2 or before in (tag - 1, tag) for before, tag in pairs):
        return greedy
    best = scores.astype(np.float64)
    best[0, 2::2] = -np.inf
    for before, row in zip(best[:-1], best[1:], strict=True):
        inside = row[2::2] + np.maximum(before[1::2], before[2::2])
        row += before.max()
        row[2::2] = inside
    path = [int(best[-1].argmax())]
    for row in best[-2::-1]:
        tag = path[-1]
        path.append(int(row.argmax()) if tag == 0 or tag % 2 else tag - int(row[tag - 1] >= row[tag]))
    return path[::-1]
