"""Progress events with the time left."""

import time
from collections.abc import Generator, Iterable
from typing import TypeVar

from slotsmith.cancel import CancelToken
from slotsmith.training.events import Progress, Stage

T = TypeVar("T")


class Pace:
    def __init__(self, stage: Stage, total: int) -> None:
        self._stage, self._total = stage, total
        self._started = time.monotonic()
        self._reported = 0.0

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    def report(self, done: int) -> list[Progress]:
        """At most ten events a second, and always the last."""
        seconds = self.seconds
        if 0 < done < self._total and seconds - self._reported < 0.1:
            return []
        self._reported = seconds
        left = seconds * (self._total - done) / done if done and seconds > 0.5 else None
        return [Progress(self._stage, done, self._total, left)]


def gather(
    stage: Stage, items: Iterable[T], total: int, cancel: CancelToken
) -> Generator[Progress, None, list[T]]:
    """`list(items)`, with progress, and stoppable."""
    pace = Pace(stage, total)
    yield from pace.report(0)
    gathered = []
    for item in items:
        cancel.check()
        gathered.append(item)
        yield from pace.report(len(gathered))
    return gathered
