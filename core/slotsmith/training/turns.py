"""One torch job at a time: they share the random state and the threads."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from slotsmith.cancel import CancelToken

_LOCK = threading.Lock()


@contextmanager
def torch_turn(cancel: CancelToken) -> Iterator[None]:
    while not _LOCK.acquire(timeout=0.1):
        cancel.check()
    try:
        yield
    finally:
        _LOCK.release()
