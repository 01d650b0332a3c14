"""The quick model, kept up to date one label at a time."""

import copy
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

import numpy as np

from slotsmith.arrays import Floats
from slotsmith.cancel import CancelToken
from slotsmith.inference.decoding import Decoder
from slotsmith.inference.graph import Encoding
from slotsmith.inference.heads import LinearHeads, Logits, utterance_features
from slotsmith.text.alignment import Query
from slotsmith.training.calibrate import uncalibrated
from slotsmith.training.labels import Labels
from slotsmith.training.quick import INTENT_PENALTY, TAG_PENALTY, add_tags, linear_heads
from slotsmith.training.ridge import Ridge, regress
from slotsmith.training.split import row_hash
from slotsmith.utterance import Key, Prediction, SlotKind, Utterance

# Each addition to a regression's sums passes over all of them, however few vectors it brings.
_VECTORS_AT_ONCE = 2000
# Fewer rows than these are solved for afresh, which is less work than solving the sums.
_FEW_ROWS = 1000

_Row = TypeVar("_Row")
# All that intents are learnt from. Thousands are counted at each fit, and a tuple is quick to make and hash.
_IntentRow = tuple[Key, tuple[str, ...]]


class Encoder(Protocol):
    def knows(self, query: Query) -> bool:
        """Whether `encode` will answer at once."""

    def encode(self, query: Query) -> Encoding: ...


@dataclass(frozen=True)
class QuickModel:
    """Never changes, so any thread may use it while the next one is fitted."""

    encoder: Encoder
    labels: Labels
    heads: LinearHeads
    decoder: Decoder

    def logits(self, key: Key) -> Logits:
        return self.heads(self.encoder.encode(key))

    def predict(self, text: str, question: str | None = None) -> Prediction:
        return self.decoder.decode(text, self.logits((text, question)), question)

    def understands(self, question: str | None) -> bool:
        """A model that has seen no question would label a reply as if it stood alone."""
        return question is None or self.labels.questions


class Learner:
    """Holds the sums of both regressions, and changes them only by the rows that came or went.

    For one thread at a time. A cancelled `fit` leaves the sums true to the rows that it got through.
    """

    def __init__(self, encoder: Encoder, smoothing: float = 1) -> None:
        """`smoothing` multiplies the penalty for intents, so that a single row counts for less."""
        self.encoder = encoder
        self._penalty = smoothing * INTENT_PENALTY
        self._features: dict[Key, Floats] = {}
        self._intents = Ridge(self._penalty)
        self._intent_rows: Counter[_IntentRow] = Counter()
        self._intent_columns: object = None
        self._intent_weights: Floats | None = None
        self._tags = Ridge(TAG_PENALTY)
        self._tag_rows: Counter[Utterance] = Counter()
        # In order of arrival, and never dropped, so that a column keeps its meaning.
        self._kinds: dict[SlotKind, int] = {}
        self._tag_weights: Floats | None = None

    def fit(self, rows: Sequence[Utterance], cancel: CancelToken) -> QuickModel:
        """`rows` are labelled, and there is at least one."""
        labels = Labels.of(rows)
        heads = linear_heads(
            self._fit_intents(rows, labels, cancel), self._fit_tags(rows, labels, cancel), labels
        )
        decoder = Decoder(
            list(labels.intents),
            list(labels.kinds),
            labels.leaning(rows),
            uncalibrated(labels),
            reads_questions=labels.questions,
            one_span=labels.one_span(rows, pointers=False),
        )
        return QuickModel(self.encoder, labels, heads, decoder)

    def features(self, key: Key) -> Floats:
        if key not in self._features:
            self._features[key] = utterance_features(self.encoder.encode(key))
        return self._features[key]

    def intent_logits(self, model: QuickModel, key: Key) -> Logits:
        """`model.logits` with no units, from the features that are kept here instead of from the encoder."""
        features, weights = self.features(key), model.heads.weights
        return Logits(
            [], features @ weights["intents"], features @ weights["counts"], features[:0], features[:0]
        )

    def fork(self) -> "Learner":
        """One that can be fitted on other rows without disturbing this one."""
        twin = copy.copy(self)
        twin._intents, twin._tags = copy.deepcopy((self._intents, self._tags))
        twin._intent_rows, twin._tag_rows = self._intent_rows.copy(), self._tag_rows.copy()
        twin._kinds = dict(self._kinds)
        return twin

    def _fit_intents(self, rows: Sequence[Utterance], labels: Labels, cancel: CancelToken) -> Floats:
        wanted = Counter((row.key, row.intents) for row in rows if row.intents is not None)
        if not wanted:
            return np.zeros((len(self.features(rows[0].key)), 1), np.float32)

        def examples(batch: Sequence[_IntentRow]) -> tuple[Floats, Floats]:
            inputs = []
            for key, _ in batch:
                cancel.check()
                inputs.append(self.features(key))
            return np.array(inputs), labels.intent_targets([Utterance(key[0], named) for key, named in batch])

        if wanted.total() < _FEW_ROWS:
            return regress(*examples(list(wanted.elements())), self._penalty)
        if (columns := (labels.intents, len(labels.size_bias))) != self._intent_columns:
            self._intents, self._intent_rows = Ridge(self._penalty), Counter()
            self._intent_columns = columns
        for batch, weight in _changes(self._intent_rows, wanted, lambda _: 1):
            self._intents.add(*examples(batch), weight)
            self._intent_weights = None
        if self._intent_weights is None:
            self._intent_weights = self._intents.solve()
        return self._intent_weights

    def _fit_tags(self, rows: Sequence[Utterance], labels: Labels, cancel: CancelToken) -> Floats | None:
        if not labels.kinds:
            return None
        for kind in labels.kinds:
            self._kinds.setdefault(kind, len(self._kinds))
        ever = replace(labels, kinds=self._kinds)
        wanted = Counter(row for row in rows if row.slots is not None)
        for batch, weight in _changes(self._tag_rows, wanted, lambda row: len(row.text) // 3 + 1):
            examples = []
            for row in batch:
                cancel.check()
                examples.append((row, self.encoder.encode(row.key)))
            add_tags(self._tags, examples, ever, weight)
            self._tag_weights = None
        if self._tag_weights is None:
            cancel.check()
            self._tag_weights = self._tags.solve()
        columns = [0, *(2 * self._kinds[kind] + edge for kind in labels.kinds for edge in (1, 2))]
        return self._tag_weights[:, columns]


def _changes(
    held: Counter[_Row], wanted: Counter[_Row], vectors: Callable[[_Row], int]
) -> Iterator[tuple[list[_Row], int]]:
    """Batches to take back, then to add. `held` follows as each one is done. `vectors` may be rough."""
    for rows, weight in ((held - wanted, -1), (wanted - held, 1)):
        batch: list[_Row] = []
        size, left = 0, rows.total()
        for row in rows.elements():
            batch.append(row)
            size, left = size + vectors(row), left - 1
            if size >= _VECTORS_AT_ONCE or not left:
                yield batch, weight
                (held.update if weight > 0 else held.subtract)(batch)
                batch, size = [], 0


def cross_fit(
    learner: Learner,
    rows: Sequence[Utterance],
    judged: Sequence[Utterance],
    folds: int,
    cancel: CancelToken,
    by_fold: dict[int, Learner] | None = None,
) -> Iterator[tuple[Utterance, QuickModel]]:
    """Each of `judged`, with a model fitted on `rows` without it or any other row of its group.

    `by_fold` keeps each fold's sums, so that a second call with much the same rows has little to add.
    """
    parts: dict[int, list[Utterance]] = {}
    hashes = {row.key: row_hash(*row.key) for row in (*rows, *judged)}
    # Dealt out intent by intent, so that no fold takes all the examples of one.
    order = sorted(judged, key=lambda row: (row.intents or (), hashes[row.key]))
    fold_of = {key: i % folds for i, key in enumerate(dict.fromkeys(hashes[row.key] for row in order))}
    for row in judged:
        parts.setdefault(fold_of[hashes[row.key]], []).append(row)
    for fold, part in parts.items():
        if others := [row for row in rows if fold_of.get(hashes[row.key]) != fold]:
            if by_fold is not None:
                learner = by_fold[fold] = by_fold.get(fold) or learner.fork()
            model = learner.fit(others, cancel)
            for row in part:
                cancel.check()
                yield row, model
