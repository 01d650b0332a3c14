"""The endless supply of training examples: shuffled, augmented and grouped by length."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from slotsmith.text.alignment import Aligner
from slotsmith.training.augment import Swapper
from slotsmith.training.batching import Example, by_length
from slotsmith.training.compose import Composer
from slotsmith.training.job import Job
from slotsmith.utterance import Utterance

# Batches whose rows are sorted by length together. More would pad less, and mix less.
_POOL = 6


class Stream:
    def __init__(self, job: Job, rows: Sequence[Utterance], aligner: Aligner, chance: random.Random) -> None:
        self._rows, self._aligner, self._chance = rows, aligner, chance
        self._most = max(job.labels.sizes)
        self._swapper = Swapper(rows, job.swap_lists, chance)
        self._composer = Composer(rows, job.settings.conjunctions, chance) if job.composed else None

    def compose(self, row: Utterance) -> Utterance:
        """Half of the time, where the job composes intents."""
        return (
            self._composer.extend(row, self._most) if self._composer and self._chance.random() < 0.5 else row
        )

    def steps(self, size: int) -> Iterator[list[Example]]:
        rows = self._forever()
        while True:
            varied = (self._swapper.swap(self.compose(row)) for row in islice(rows, size * _POOL))
            pool = by_length(varied, self._aligner)
            for start in self._chance.sample(range(0, len(pool), size), _POOL):
                yield pool[start : start + size]

    def _forever(self) -> Iterator[Utterance]:
        while True:
            yield from self._chance.sample(self._rows, len(self._rows))
