"""The labels that a model learns, and which of them occur together."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from slotsmith.arrays import Floats
from slotsmith.inference.intent_sets import IMPOSSIBLE
from slotsmith.inference.one_span import OneSpan
from slotsmith.text.units import units
from slotsmith.utterance import SlotKind, Utterance


@dataclass(frozen=True)
class Labels:
    intents: dict[str, int]
    kinds: dict[SlotKind, int]
    # The sizes that a predicted set of intents may have.
    sizes: frozenset[int]
    questions: bool = False
    # Above 0 where rows have questions and none has two slots: the units of the longest slot.
    longest_answer: int = 0

    @classmethod
    def of(cls, rows: Sequence[Utterance], composed: int = 0) -> "Labels":
        """`composed` is the most intents that joining rows may bring together."""
        intents = sorted({intent for row in rows for intent in row.intents or ()})
        kinds = sorted(
            {slot.kind for row in rows for slot in row.slots or ()}, key=lambda k: (k[0], k[1] or "")
        )
        seen = {len(row.intents) for row in rows if row.intents is not None} or {0}
        most = max(*seen, min(composed, len(intents)))
        sizes = seen | set(range(min(seen - {0}, default=1), most + 1))
        questions = any(row.question for row in rows)
        single = questions and all(len(row.slots or ()) <= 1 for row in rows)
        answers = {row.text[s.start : s.end] for row in rows for s in row.slots or ()} if single else ()
        return cls(
            {name: index for index, name in enumerate(intents)},
            {kind: index for index, kind in enumerate(kinds)},
            frozenset(sizes),
            questions,
            max((max(len(units(answer)), 1) for answer in answers), default=0),
        )

    def one_span(self, rows: Sequence[Utterance], pointers: bool) -> OneSpan | None:
        """`Decoder.one_span`. An answer may be well longer than any that was seen."""
        optional = not all(row.slots for row in rows)
        return OneSpan(2 * self.longest_answer + 8, optional, pointers) if self.longest_answer else None

    @property
    def tags(self) -> int:
        return 2 * len(self.kinds) + 1

    @cached_property
    def size_bias(self) -> Floats:
        """0 for each size that is allowed."""
        return np.array([0 if size in self.sizes else IMPOSSIBLE for size in range(max(self.sizes) + 1)])

    def intent_matrix(self, rows: Sequence[Utterance]) -> Floats:
        """[rows, intents], 1 where a row has the intent."""
        matrix = np.zeros((len(rows), len(self.intents)), np.float32)
        for index, row in enumerate(rows):
            matrix[index, [self.intents[intent] for intent in row.intents or ()]] = 1
        return matrix

    def intent_targets(self, rows: Sequence[Utterance]) -> Floats:
        """[rows, intents + sizes]: a row's intents, then how many it has."""
        intents = self.intent_matrix(rows)
        sizes = np.eye(len(self.size_bias), dtype=np.float32)[intents.sum(axis=1).astype(np.int64)]
        return np.hstack([intents, sizes])

    def leaning(self, rows: Sequence[Utterance]) -> Floats:
        """`Decoder.leaning`. The more rows an intent has without a kind, the less that kind is expected."""
        together = np.zeros((len(self.intents), len(self.kinds)), bool)
        seen = np.zeros(len(self.intents))
        found, repeated = np.zeros((2, len(self.kinds)))
        for row in rows:
            if row.slots is not None:
                intents = [self.intents[intent] for intent in row.intents or ()]
                seen[intents] += 1
                for kind, count in Counter(self.kinds[slot.kind] for slot in row.slots).items():
                    together[intents, kind] = True
                    found[kind] += 1
                    repeated[kind] += count > max(len(intents), 1)
        apart = np.where(together, 0, -np.log1p(seen)[:, None])
        return np.vstack([apart, np.log((repeated + 0.1) / (found + 1))]).astype(np.float32)
