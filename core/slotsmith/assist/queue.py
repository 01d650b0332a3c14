"""The order in which rows are best labelled. It depends on the rows and their labels, and on nothing else."""

import heapq
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from slotsmith.arrays import Floats, Ints, log_softmax, unit_length
from slotsmith.assist.candidate import Candidate
from slotsmith.assist.confidence import slot_doubt
from slotsmith.assist.learner import Encoder, QuickModel
from slotsmith.assist.suggester import Proposer
from slotsmith.cancel import CancelToken
from slotsmith.inference.heads import utterance_features
from slotsmith.training.split import text_hash
from slotsmith.utterance import Key

Aim = Literal["informative", "confident"]

# The rows whose gain is counted, those that are weighed as the next, and those whose slots are looked at.
_REFERENCE, _CANDIDATES, _SHORTLIST = 4000, 1000, 300
# This many are picked with regard to each other. The next label brings a new ranking anyway.
_PICKS = 100
# The first labels all teach, so that suggestions start as soon as they can.
_BEFORE_TESTS = 5


class Ranker:
    """Keeps each text's features between rankings. For one thread at a time."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._features: dict[Key, Floats] = {}
        self._width = 0

    def rank(
        self,
        pool: Sequence[Candidate],
        proposer: Proposer,
        aim: Aim,
        done: int,
        test_share: float,
        cancel: CancelToken,
    ) -> list[int]:
        """The ids of `pool`, which is in random order. `done` rows have been labelled so far.

        No model looks at a test row. They keep their random order, and take random places in the queue.
        """
        rows = [row for row in pool if not row.test]
        order: list[int] = []
        if rows:
            keys, taught = [row.key for row in rows], [row.key for row in proposer.rows]
            features = self._read([*keys, *taught], cancel)
            doubt = _intent_doubt(proposer.quick, features[: len(rows)])
            if aim == "confident" and proposer.quick:
                order = _confident(proposer.quick, keys, doubt, cancel)
            else:
                vectors = features[:, : self._width]
                order = _informative(proposer.quick, rows, vectors, doubt, cancel)
        tests = [row.id for row in pool if row.test]
        return list(_mixed([rows[place].id for place in order], tests, done, test_share))

    def _read(self, keys: Sequence[Key], cancel: CancelToken) -> Floats:
        for key in keys:
            if key not in self._features:
                cancel.check()
                encoding = self._encoder.encode(key)
                self._features[key], self._width = utterance_features(encoding), len(encoding.utterance)
        self._features = {key: self._features[key] for key in keys}
        return np.stack([self._features[key] for key in keys])


def _intent_doubt(quick: QuickModel | None, features: Floats) -> Floats:
    """From 0 to 1: how close the nearest other set of intents comes to the one that the model would give."""
    if quick is None or len(quick.labels.intents) < 2:
        return np.ones(len(features), np.float32)
    chances = np.sort(np.exp(log_softmax(features @ quick.heads.weights["intents"])), axis=1)
    margin = chances[:, -1] - chances[:, -2]
    if max(quick.labels.sizes) > 1:
        # Two intents that are both right score alike, so there each is judged against "no" on its own.
        margin = np.tanh(np.abs(features @ quick.heads.weights["intents"]).min(axis=1) / 2)
    doubt: Floats = 1 - margin
    return doubt


def _slot_doubts(quick: QuickModel | None, keys: Sequence[Key], cancel: CancelToken) -> Floats:
    doubt = np.zeros(len(keys), np.float32)
    if quick and quick.labels.kinds:
        for place, key in enumerate(keys):
            cancel.check()
            doubt[place] = slot_doubt(quick.logits(key))
    return doubt


def _confident(quick: QuickModel, keys: Sequence[Key], doubt: Floats, cancel: CancelToken) -> list[int]:
    order = np.argsort(doubt, kind="stable")
    head = order[:_SHORTLIST]
    whole = doubt[head] + _slot_doubts(quick, [keys[place] for place in head], cancel)
    return [*head[np.argsort(whole, kind="stable")].tolist(), *order[_SHORTLIST:].tolist()]


def _informative(
    quick: QuickModel | None, rows: Sequence[Candidate], vectors: Floats, doubt: Floats, cancel: CancelToken
) -> list[int]:
    """Each pick is the row that brings the most doubtful rows closer to a label than they were.

    With no model all are equally doubtful, so the picks spread over the typical rows. `vectors` are those
    of `rows`, then those of the labelled rows.
    """
    points = unit_length(vectors - vectors.mean(axis=0))
    points, labelled = points[: len(rows)], points[len(rows) :]
    reference = points[:_REFERENCE]
    covered = _closeness((reference @ labelled.T).max(axis=1, initial=0))
    weights = np.sqrt(doubt * [row.occurrences for row in rows], dtype=np.float32)[:_REFERENCE]

    # A weighted draw, so that doubtful rows are likelier to be weighed and every row has a chance.
    luck = np.random.default_rng(len(labelled)).exponential(size=len(rows))
    places: Ints = np.argsort(luck / (doubt**2 + 1e-6), kind="stable")[:_CANDIDATES]
    cancel.check()
    closeness = _closeness(points[places] @ reference.T)
    # A row is no evidence that there are others like it.
    inside = np.flatnonzero(places < len(reference))
    closeness[inside, places[inside]] = 0
    own = np.sqrt(doubt[places] + 0.2)
    best = np.argsort(-(np.maximum(closeness - covered, 0) @ weights + 1e-3) * own, kind="stable")[
        :_SHORTLIST
    ]
    places, closeness = places[best], closeness[best]
    own = own[best] * (_slot_doubts(quick, [rows[place].key for place in places], cancel) + 0.3) ** 0.75

    def gain(index: int) -> float:
        return float((np.maximum(closeness[index] - covered, 0) @ weights + 1e-3) * own[index])

    # Gains only fall, so one that still leads after being counted again is the best.
    waiting = sorted((-gain(index), index) for index in range(len(places)))
    picks: list[int] = []
    while waiting and len(picks) < _PICKS:
        _, index = heapq.heappop(waiting)
        entry = -gain(index), index
        if waiting and entry > waiting[0]:
            heapq.heappush(waiting, entry)
        else:
            picks.append(int(places[index]))
            covered = np.maximum(covered, _closeness(reference @ points[picks[-1]]))
    return list(dict.fromkeys([*picks, *np.argsort(-doubt, kind="stable").tolist()]))


def _closeness(similarity: Floats) -> Floats:
    """Falls quickly, so that a label stands only for rows that are much like it."""
    closeness: Floats = np.square(np.square(np.maximum(similarity, 0)))
    return closeness


def _mixed(train: Sequence[int], test: Sequence[int], done: int, test_share: float) -> Iterator[int]:
    """Whether the n-th row to be labelled is a test row depends on n alone, so a new ranking keeps it."""
    training, testing = deque(train), deque(test)
    while training and testing:
        drawn = done >= _BEFORE_TESTS and text_hash(str(done)) % 1000 < 1000 * test_share
        yield (testing if drawn else training).popleft()
        done += 1
    yield from training or testing
