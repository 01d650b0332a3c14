"""Groups of utterances that probably share an intent."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from slotsmith.arrays import Floats, Ints, unit_length
from slotsmith.assist.learner import Encoder
from slotsmith.assist.likeness import embed
from slotsmith.assist.phrases import key_phrases
from slotsmith.cancel import CancelToken
from slotsmith.text.alignment import Query, as_key

# Ward's method takes memory in the square of its rows, so it sees a sample and the rest join afterwards.
_SAMPLE = 3000
_NEIGHBOURS = 8
_BLOCK = 500
_SMALLEST_MEAN_SIZE = 6


@dataclass(frozen=True)
class Cluster:
    # Places among the texts. The most typical comes first, so strays are at the end.
    members: Sequence[int]
    phrases: Sequence[str]


class Grouping:
    """Takes its time once. After that it can be cut into any number of clusters."""

    def __init__(self, encoder: Encoder, texts: Sequence[Query], cancel: CancelToken) -> None:
        """There are at least two texts."""
        from scipy.cluster.hierarchy import linkage
        from scipy.spatial.distance import squareform

        # The question comes first, as only the start of a long text is read for phrases.
        self._texts = [f"{question} | {text}" if question else text for text, question in map(as_key, texts)]
        self._points = embed(encoder, texts, cancel)
        self._smooth = _smoothed(_smoothed(self._points, cancel), cancel)
        self._sample = np.random.default_rng(0).permutation(len(texts))[:_SAMPLE]
        self._tree = linkage(squareform(_distances(self._smooth[self._sample]), checks=False), "ward")
        self.most = max(2, len(self._sample) // 2)
        self.natural_count = self._natural_count(cancel)

    def cut(self, count: int) -> list[Cluster]:
        """About `count` clusters, largest first."""
        groups = self._groups(count)
        centres = _centres(self._smooth[self._sample], groups)
        for _ in range(3):
            groups = np.unique((self._smooth @ centres.T).argmax(axis=1), return_inverse=True)[1]
            centres = _centres(self._smooth, groups)
        typical = np.einsum("nd,nd->n", self._points, _centres(self._points, groups)[groups])
        order = np.argsort(-typical, kind="stable")
        members = sorted((order[groups[order] == g].tolist() for g in range(len(centres))), key=len)[::-1]
        phrases = key_phrases([[self._texts[place] for place in places] for places in members])
        return [Cluster(*parts) for parts in zip(members, phrases, strict=True)]

    def _groups(self, count: int) -> Ints:
        from scipy.cluster.hierarchy import fcluster

        return np.unique(fcluster(self._tree, count, "maxclust"), return_inverse=True)[1]

    def _natural_count(self, cancel: CancelToken) -> int:
        """The fewest clusters whose silhouette is close to the best. It creeps up as clusters get tiny."""
        distances = _distances(self._points[self._sample])
        most = max(2, min(len(self._sample) // _SMALLEST_MEAN_SIZE, round(4 * len(self._sample) ** 0.5)))
        scores = {}
        for count in np.unique(np.geomspace(2, most, 30).round().astype(int)).tolist():
            cancel.check()
            scores[count] = _silhouette(distances, self._groups(count))
        best = max(scores.values())
        return int(next(count for count, score in scores.items() if score >= best - 0.03 * abs(best)))


def _smoothed(points: Floats, cancel: CancelToken) -> Floats:
    """Each point moved to the middle of its nearest neighbours, which tightens clusters."""
    count = max(1, min(_NEIGHBOURS, len(points) // 15))
    blocks = []
    for start in range(0, len(points), _BLOCK):
        cancel.check()
        similarity = points[start : start + _BLOCK] @ points.T
        total = np.zeros((len(similarity), points.shape[1]), np.float32)
        # For so few neighbours, this is twenty times as fast as `argpartition`.
        for _ in range(count):
            nearest = similarity.argmax(axis=1)
            total += points[nearest]
            similarity[np.arange(len(nearest)), nearest] = -np.inf
        blocks.append(total)
    return unit_length(np.concatenate(blocks))


def _distances(points: Floats) -> Floats:
    distances: Floats = np.sqrt(np.maximum(2 - 2 * points @ points.T, 0))
    np.fill_diagonal(distances, 0)
    return distances


def _membership(groups: Ints) -> Floats:
    return np.eye(groups.max() + 1, dtype=np.float32)[groups]


def _centres(points: Floats, groups: Ints) -> Floats:
    return unit_length(_membership(groups).T @ points)


def _silhouette(distances: Floats, groups: Ints) -> float:
    """As scikit-learn's, which goes row by row and takes longer to import than all of these do to run."""
    sizes, own = np.bincount(groups), (np.arange(len(groups)), groups)
    if not 1 < len(sizes) < len(groups):
        return -1.0
    sums = distances @ _membership(groups)
    within = sums[own] / np.maximum(sizes[groups] - 1, 1)
    sums[own] = np.inf
    nearest = (sums / sizes).min(axis=1)
    scores = (nearest - within) / np.maximum(np.maximum(nearest, within), 1e-12)
    return float(np.where(sizes[groups] > 1, scores, 0).mean())
