"""Keeping the window fluid while a worker imports torch."""

import gc
import sys

_MANY_MODULES = 200


class CollectorPause:
    """A full garbage collection holds every thread, and importing torch sets off several long ones.

    So the collector rests while the encoder loads. What a large import made is then frozen, as it lives for
    ever and would only make each later collection slow.
    """

    def __init__(self) -> None:
        self._modules: int | None = None

    def set_paused(self, paused: bool) -> None:
        if paused and self._modules is None and gc.isenabled():
            self._modules = len(sys.modules)
            gc.disable()
        elif not paused and self._modules is not None:
            if len(sys.modules) - self._modules > _MANY_MODULES:
                gc.freeze()
            self._modules = None
            gc.enable()

    def close(self) -> None:
        self.set_paused(False)
