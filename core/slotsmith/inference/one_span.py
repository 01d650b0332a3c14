"""Decoding for models that find at most one slot, such as the answer to a question."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from slotsmith.arrays import Floats


@dataclass(frozen=True)
class OneSpan:
    longest: int  # in units
    # Whether some training row has no slot. If none has, there is always an answer.
    optional: bool
    # Whether a kind's two columns score its first and its last unit. If not, they are BIO tags.
    pointers: bool

    def best(self, scores: Floats) -> list[tuple[int, int, int, float]]:
        """[units, tags] -> no slot, or one as (first unit, unit after the last, kind, probability)."""
        starts, ends, nothing = self._edges(scores.astype(np.float64))
        reach = min(self.longest, len(starts))
        padded = np.pad(ends, ((0, reach - 1), (0, 0)), constant_values=-np.inf)
        spans = starts[:, :, None] + sliding_window_view(padded, reach, axis=0)  # [first, kind, length - 1]
        first, kind, more = map(int, np.unravel_index(spans.argmax(), spans.shape))
        top = spans[first, kind, more]
        if nothing > top:
            return []
        return [
            (first, first + more + 1, kind, float(1 / (np.exp(spans - top).sum() + np.exp(nothing - top))))
        ]

    def _edges(self, scores: Floats) -> tuple[Floats, Floats, float]:
        """A span scores its start plus its end. The third is the score of having none."""
        if self.pointers:
            starts, ends, nothing = scores[:, 1::2], scores[:, 2::2], float(scores[:, 0].mean())
        else:
            gains = scores[:, 1:] - scores[:, :1]
            if not self.optional:
                # Where every unit is likelier outside than in, the best span would always be one unit long.
                gains -= min((gains.max() + np.median(gains)) / 2, 0)
            ends = gains[:, 1::2].cumsum(axis=0)
            starts, nothing = gains[:, 0::2] - ends, 0.0
        return starts, ends, nothing if self.optional else -np.inf
